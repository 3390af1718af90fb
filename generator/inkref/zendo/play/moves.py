"""Moves as people type them after a game: `A green c3`, `b: no positive play`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from inkref.languages import without_accents
from inkref.problems import InputError, Spot, located_at, not_a_choice, quoted, refusal
from inkref.zendo.board import LARGEST, SIDE, Play
from inkref.zendo.play.actions import Attempt, Claim, Propose
from inkref.zendo.play.referee import kind_of_play, play_name

Move = Attempt | Claim | Propose

_CLAIM = re.compile(
    r"(?:(?:claims?|has|says)\W+)?no\W+(?:permitted\W+)?(?:(pos(?:itive)?)|neg(?:ative)?|anti)"
    r"(?:\W+(?:play|move)s?)?\W*",
    re.IGNORECASE,
)
_PLAY = re.compile(
    r"(?:(?P<proposes>propos(?:es?|ed|al)|suggest(?:s|ed)?)\W+|(?:play(?:s|ed)?|tries)\W+)?"
    r"(?P<anti>anti(?:\W?piece)?\W*)?(?P<play>.*)",
    re.IGNORECASE,
)
_FORMS = (
    "After the name comes “red c3”, “anti red c3”, “proposes red c3”, “no positive play” or\n"
    "“no negative play”. A pass is those two claims, one after the other."
)


def parse_move(text: str, names: Sequence[str], side: int = SIDE) -> Move:
    errors = []
    for seat, start in _speakers(text, names):
        try:
            with located_at(Spot.in_text(text, start)):
                return _parse_deed(text[start:], seat, side)
        except InputError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    word = re.split(r"[\s:]", text)[0]
    spot = Spot.in_text(text, 0, len(word))
    raise not_a_choice("player-unknown", word, "one of the players", names, spot)


def write_move(move: Move, names: Sequence[str]) -> str:
    if isinstance(move, Claim):
        deed = f"no {kind_of_play(move.negative)} play"
    else:
        deed = "proposes " * isinstance(move, Propose) + play_name(move.play, move.negative)
    plain = f"{names[move.seat]} {deed}"
    with suppress(InputError):
        if parse_move(plain, names, LARGEST.side) == move:
            return plain
    return f"{names[move.seat]}: {deed}"  # The colon tells “Ann” from “Ann proposes”.


def _speakers(text: str, names: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each seat whose name may open the text, longest first, and where its deed starts."""
    breaks = list(re.finditer(r"\s*[:,–—]\s*|\s+(?:-\s+)?", text[:200]))
    for gap in reversed(breaks):
        for fold in (str.casefold, _loosely):
            seats = [s for s, name in enumerate(names) if fold(name) == fold(text[: gap.start()])]
            if len(seats) == 1:
                yield seats[0], gap.end()
                break


def _loosely(text: str) -> str:
    return without_accents(unicodedata.normalize("NFKC", text.casefold().replace("’", "'")))


def _parse_deed(text: str, seat: int, side: int) -> Move:
    if claim := _CLAIM.fullmatch(text):
        return Claim(seat, negative=not claim[1])
    deed = _PLAY.fullmatch(text)
    if deed is None or not re.search(r"\d", text):
        raise refusal("move-invalid", f"{quoted(text)} is not a move", Spot.in_text(text), _FORMS)
    with located_at(Spot.in_text(text, deed.start("play"))):
        play = Play.parse(deed["play"], side)
    return (Propose if deed["proposes"] else Attempt)(seat, play, bool(deed["anti"]))
