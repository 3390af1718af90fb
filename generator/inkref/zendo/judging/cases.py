"""Judges a rule on many boards at once, each with one play, and without compiling the rule."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from inkref.zendo.board import COLOURS, GRIDS, SIDE, Board, Play
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.judge import Judgement, Position
from inkref.zendo.judging.lanes import Lanes
from inkref.zendo.judging.meaning import Rule
from inkref.zendo.summary import Summary


class Case(NamedTuple):
    board: Board
    play: Play


class Cases:
    def __init__(self, cases: Sequence[Case], house: HouseRules) -> None:
        self.count = len(cases)
        self._house = house
        self._lanes = Lanes(len(cases), house.board)
        self._before = _planes([board for board, _ in cases], self._lanes)
        self._after = _planes([board.after(play) for board, play in cases], self._lanes)

    def judge(self) -> Callable[[Rule], int]:
        """From a rule to one flag for each case that it forbids.

        A judge remembers every part of every rule, so like rules are cheap. Drop it after use.
        """
        lanes, house = self._lanes, self._house
        judgement = Judgement(
            Position(lanes, self._before, house), Position(lanes, self._after, house)
        )
        return lambda rule: lanes.any(judgement.offenders(rule))


def legal_game(rule: Summary, house: HouseRules, chance: Random) -> Iterator[Board]:
    """Each board of a game of random legal plays, from the empty one until none is left."""
    board = house.empty_board
    odds = _colour_odds(chance)
    yield board
    while plays := list(rule.legal_plays(board, house)):
        board = board.after(chance.choices(plays, [odds[play.colour] for play in plays])[0])
        yield board


def any_case(chance: Random, side: int = SIDE) -> Case:
    """A board that follows no rule, more often sparse than full, and a play on it."""
    grid = GRIDS[side]
    pieces = int(len(grid.spaces) * chance.random() ** 1.5)
    *spaces, last = chance.sample(grid.spaces, pieces + 1)
    masks = dict.fromkeys(COLOURS, 0)
    colours = chance.choices(COLOURS, list(_colour_odds(chance).values()), k=pieces)
    for colour, space in zip(colours, spaces, strict=True):
        masks[colour] |= grid.bits[space]
    return Case(Board(tuple(masks.values()), side), Play(chance.choice(COLOURS), last))


def _colour_odds(chance: Random) -> dict[str, float]:
    """Returns uneven odds: many trees forbid plays only where a colour is rare or plentiful."""
    return {colour: 0.02 + chance.random() ** 2 for colour in COLOURS}


def _planes(boards: list[Board], lanes: Lanes) -> list[int]:
    return [lanes.pack(board.masks[colour] for board in boards) for colour in range(len(COLOURS))]
