"""Where a summary and a rule disagree: found by search, and settled by a solver if there is one."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from inkref.zendo.analysis.prover import Question, solver_installed
from inkref.zendo.analysis.reachability import Route, find_route
from inkref.zendo.board import Board, Play
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.cases import any_case, legal_game
from inkref.zendo.judging.plays import Plays
from inkref.zendo.summary import Summary

DEFAULT_BUDGET = 200_000

_GAMES_SEARCHED = 80
_BOARDS_SEARCHED = 2000
_EXAMPLES_SHRUNK = 12
_POLISHING_BUDGET = 4000
_LONGEST_DETOUR = 4


class Example(NamedTuple):
    board: Board
    play: Play
    route: Route

    @property
    def pieces(self) -> int:
        return self.board.occupied.bit_count()


class Finding(NamedTuple):
    """About one direction. It is `settled` by an example, or by a proof that there is none."""

    example: Example | None
    settled: bool


class Comparison(NamedTuple):
    forbids_legal: Finding
    allows_illegal: Finding

    @property
    def proved(self) -> bool:
        return self.forbids_legal.settled and self.allows_illegal.settled


def compare(
    summary: Summary,
    official: Summary,
    house: HouseRules = DEFAULT_HOUSE,
    budget: int = DEFAULT_BUDGET,
    seed: int = 0,
) -> Comparison:
    """`budget` is how many conflicts the solver may meet in each direction. 0 is search alone."""
    budget = budget if solver_installed() else 0
    return Comparison(
        _Search(summary, official, official, house).finding(budget, Random(seed)),
        _Search(official, summary, official, house).finding(budget, Random(seed)),
    )


class _Search:
    """For a play that `strict` forbids and `lax` allows, best on a board that `rule` can reach."""

    def __init__(self, strict: Summary, lax: Summary, rule: Summary, house: HouseRules) -> None:
        self._strict, self._lax, self._rule, self._house = strict, lax, rule, house

    def finding(self, budget: int, chance: Random) -> Finding:
        if self._strict.rule is self._lax.rule:
            return Finding(None, settled=True)
        found = self._best_on(self._in_legal_play(chance)) or self._best_on(
            any_case(chance, self._house.board).board for _ in range(_BOARDS_SEARCHED)
        )
        if budget and found is None:
            case, settled = self._question(budget).on_any_board()
            if case is None:
                return Finding(None, settled)
            found = self._shrunk(self._example(case.board))
        if budget and found:
            found = self._polished(found, self._question(min(budget, _POLISHING_BUDGET)))
        return Finding(found, settled=found is not None)

    def _question(self, budget: int) -> Question:
        return Question(self._strict, self._lax, self._house, budget)

    def _in_legal_play(self, chance: Random) -> Iterator[Board]:
        """The boards of no piece and of one, then the first telling board of each random game."""
        yield (empty := self._house.empty_board)
        yield from map(empty.after, self._rule.legal_plays(empty, self._house))
        for _ in range(_GAMES_SEARCHED):
            yield from islice(
                filter(self._disputed, legal_game(self._rule, self._house, chance)), 1
            )

    def _best_on(self, boards: Iterable[Board]) -> Example | None:
        telling = islice(filter(self._disputed, boards), _EXAMPLES_SHRUNK)
        examples = [self._shrunk(self._example(board)) for board in telling]
        return min(examples, key=_awkwardness, default=None)

    def _shrunk(self, example: Example) -> Example:
        """Take pieces away for as long as that leaves a better example."""
        for piece in example.board.pieces():
            if self._disputed(board := example.board.without(piece)):
                smaller = self._example(board)
                if smaller.route.reachable or not example.route.reachable:
                    return self._shrunk(smaller)
        return example

    def _polished(self, example: Example, question: Question) -> Example:
        """Ask the solver for a board that legal play reaches, and then for ever smaller ones."""
        most = example.pieces - 1 if example.route.reachable else example.pieces + _LONGEST_DETOUR
        while most >= 0:
            case = question.after_legal_plays(self._rule, min(most, self._house.board**2 - 1)).case
            if case is None:
                break
            found = self._shrunk(self._example(case.board))
            example = min(example, found, key=_awkwardness)
            most = found.pieces - 1
        return example

    def _disputed(self, board: Board) -> Plays:
        house = self._house
        return self._lax.legal_plays(board, house) - self._strict.legal_plays(board, house)

    def _example(self, board: Board) -> Example:
        play = min(self._disputed(board))
        return Example(board, play, find_route(board, self._rule, self._house))


def _awkwardness(example: Example) -> tuple[bool, int]:
    return not example.route.reachable, example.pieces
