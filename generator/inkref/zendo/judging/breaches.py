"""Which pieces break which part of a tree, when a play is illegal."""

from collections.abc import Iterator
from typing import NamedTuple

from inkref.problems import listed
from inkref.zendo.board import Board, Play
from inkref.zendo.cards import NOT
from inkref.zendo.english import sentence
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.judge import BREAKS, FITS, Judgement, Position
from inkref.zendo.judging.lanes import ONE_BOARD
from inkref.zendo.judging.meaning import Opposite, Pair, Rule, Tally
from inkref.zendo.tree import Tree


class Breach(NamedTuple):
    """`part` is the reading of the broken part, and `demand` says in English what it asks."""

    pieces: tuple[Play, ...]
    part: str
    demand: str

    def __str__(self) -> str:
        pieces = listed([str(piece) for piece in self.pieces], "and")
        return f"{pieces} {'breaks' if len(self.pieces) == 1 else 'break'} `{self.part}`"


def find_breaches(rule: Rule, board: Board, play: Play, house: HouseRules) -> list[Breach]:
    after = board.after(play)
    judgement = Judgement(
        Position(ONE_BOARD, board.masks, house), Position(ONE_BOARD, after.masks, house)
    )
    breaches: dict[str, Breach] = {}
    for part, side in _broken_parts(judgement, rule, BREAKS, set()):
        reading = str(Tree(NOT, (part.source,)) if side == FITS else part.source)
        pieces = tuple(after.pieces(_to_blame(judgement, part, side)))
        breaches.setdefault(reading, Breach(pieces, reading, sentence(part, wanted=not side)))
    return list(breaches.values())


def _broken_parts(
    judgement: Judgement[int], rule: Rule, side: bool, seen: set[tuple[Rule, bool]]
) -> Iterator[tuple[Rule, bool]]:
    """The smallest parts that would each forbid the play alone."""
    if (rule, side) in seen or not judgement.offenders(rule, side):
        return
    seen.add((rule, side))
    if isinstance(rule, Opposite):
        yield from _broken_parts(judgement, rule.inner, not side, seen)
    elif isinstance(rule, Pair) and not rule.needs_both(side):
        yield from _broken_parts(judgement, rule.left, side, seen)
        yield from _broken_parts(judgement, rule.right, side, seen)
    else:
        yield rule, side


def _to_blame(judgement: Judgement[int], rule: Rule, side: bool) -> int:
    offenders = judgement.offenders(rule, side)
    if isinstance(rule, Tally):
        # Every piece breaks a count of the whole board, but those counted show why.
        return offenders & judgement.after.that(FITS, rule.group) or judgement.placed
    return offenders
