"""Which pieces break which part of a tree, when a play is illegal."""

from collections.abc import Iterator
from typing import NamedTuple

from inkref.problems import listed
from inkref.zendo.board import Board, Play
from inkref.zendo.cards import NOT, Joiner, ViceVersa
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


class Part(NamedTuple):
    """A piece on this `side` of the `rule` offends. `cards` are its places in `Tree.cards()`."""

    rule: Rule
    side: bool
    cards: tuple[int, ...]


def judgement_of(board: Board, play: Play, house: HouseRules) -> Judgement[int]:
    house.require_size_of(board)
    after, lanes = board.after(play), ONE_BOARD[board.side]
    return Judgement(Position(lanes, board.masks, house), Position(lanes, after.masks, house))


def find_breaches(rule: Rule, board: Board, play: Play, house: HouseRules) -> list[Breach]:
    judgement, after = judgement_of(board, play, house), board.after(play)
    breaches: dict[str, Breach] = {}
    for part, side, _ in parts_of(rule):
        if not judgement.offenders(part, side):
            continue
        reading = str(Tree(NOT, (part.source,)) if side == FITS else part.source)
        pieces = tuple(after.pieces(_to_blame(judgement, part, side)))
        breaches.setdefault(reading, Breach(pieces, reading, sentence(part, wanted=not side)))
    return list(breaches.values())


def parts_of(rule: Rule) -> Iterator[Part]:
    """The smallest parts that can each forbid a play alone."""
    seen = set[tuple[Rule, bool]]()

    def walk(rule: Rule, side: bool, above: tuple[int, ...], at: int, size: int) -> Iterator[Part]:
        """The rule's cards are the `size` that start `at`. Those `above` it bear on it too."""
        if (rule, side) in seen:
            return
        seen.add((rule, side))
        card, blanks = rule.source
        if isinstance(rule, Opposite):
            yield from walk(rule.inner, not side, (*above, at), at + 1, size - 1)
        elif not isinstance(rule, Pair) or rule.needs_both(side):
            yield Part(rule, side, (*above, *range(at, at + size)))
        elif isinstance(card, Joiner):
            left = len(list(blanks[0].cards()))
            yield from walk(rule.left, side, above, at + 1, left)
            yield from walk(rule.right, side, above, at + 1 + left, size - 1 - left)
        elif isinstance(card, ViceVersa):
            yield from walk(rule.left, side, above, at + 1, size - 1)
            yield from walk(rule.right, side, (*above, at), at + 1, size - 1)
        else:  # A relation that is shared out over its right blank is marked whole.
            yield from walk(rule.left, side, above, at, size)
            yield from walk(rule.right, side, above, at, size)

    return walk(rule, BREAKS, (), 0, len(list(rule.source.cards())))


def _to_blame(judgement: Judgement[int], rule: Rule, side: bool) -> int:
    offenders = judgement.offenders(rule, side)
    if isinstance(rule, Tally):
        # Every piece breaks a count of the whole board, but those counted show why.
        return offenders & judgement.after.that(FITS, rule.group) or judgement.placed
    return offenders
