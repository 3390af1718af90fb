"""Asks a SAT solver for a board and a play that one tree forbids and another allows."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from inkref.zendo.analysis.formula import Cells, Formula, Literal
from inkref.zendo.board import COLOURS, Board, Play
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.cases import Case
from inkref.zendo.judging.judge import Judgement, Position
from inkref.zendo.summary import Summary

_CONFLICTS_AT_A_TIME = 2000

_Colours = Sequence[Cells]


class SolverAnswer(NamedTuple):
    """With no case, `settled` tells a proof that there is none from a budget that ran out."""

    case: Case | None
    settled: bool


def solver_installed() -> bool:
    return find_spec("pysat") is not None


class Question:
    """Is there a play that `strict` forbids and `lax` allows? Each answer has a budget."""

    def __init__(self, strict: Summary, lax: Summary, house: HouseRules, budget: int) -> None:
        self._strict, self._lax, self._house, self._budget = strict, lax, house, budget

    def on_any_board(self) -> SolverAnswer:
        formula = Formula(self._house.board)
        spaces = [formula.at_most_one_of(len(COLOURS)) for _ in range(formula.size)]
        board = [Cells(formula, colour) for colour in zip(*spaces, strict=True)]
        return self._answer(formula, board)

    def after_legal_plays(self, rule: Summary, most_plays: int) -> SolverAnswer:
        formula = Formula(self._house.board)
        board: _Colours = [formula.spaces(0)] * len(COLOURS)
        for _ in range(most_plays):
            board, made, judgement = self._one_more(formula, board)
            formula.require(-formula.both(made, _forbids(formula, judgement, rule)))
        return self._answer(formula, board)

    def _one_more(
        self, formula: Formula, board: _Colours
    ) -> tuple[_Colours, Literal, Judgement[Cells]]:
        """The board after a play that may not be made, whether it is, and its judgement."""
        before = Position(formula, board, self._house)
        space = Cells(formula, formula.at_most_one_of(formula.size))
        colour = formula.at_most_one_of(len(COLOURS))
        formula.require(formula.any(colour))
        formula.require(-formula.any((space & before.pieces).literals))
        after = [
            pieces | space & Cells(formula, [chosen] * formula.size)
            for pieces, chosen in zip(board, colour, strict=True)
        ]
        judgement = Judgement(before, Position(formula, after, self._house))
        judgement.placed = space
        return after, formula.any(space.literals), judgement

    def _answer(self, formula: Formula, board: _Colours) -> SolverAnswer:
        after, made, judgement = self._one_more(formula, board)
        formula.require(made)
        formula.require(_forbids(formula, judgement, self._strict))
        formula.require(-_forbids(formula, judgement, self._lax))
        model, settled = _solve(formula, self._budget)
        if model is None:
            return SolverAnswer(None, settled)
        before = _board_in(model, board)
        [play] = set(_board_in(model, after).pieces()) - set(before.pieces())
        return SolverAnswer(self._rechecked(before, play), settled=True)

    def _rechecked(self, board: Board, play: Play) -> Case:
        lax, strict = (tree.legal_plays(board, self._house) for tree in (self._lax, self._strict))
        if play not in lax - strict:
            raise AssertionError(f"the referee does not accept the solver's {play} on {board}")
        return Case(board, play)


def _forbids(formula: Formula, judgement: Judgement[Cells], tree: Summary) -> Literal:
    return formula.any(judgement.offenders(tree.rule).literals)


def _solve(formula: Formula, budget: int) -> tuple[set[Literal] | None, bool]:
    from pysat.solvers import Solver  # An optional extra.

    with Solver(name="glucose4", bootstrap_with=formula.clauses) as solver:
        # Python sees Ctrl-C only between calls, so each call is kept short.
        while (left := budget - solver.accum_stats()["conflicts"]) > 0:
            solver.conf_budget(min(left, _CONFLICTS_AT_A_TIME))
            if (satisfied := solver.solve_limited(expect_interrupt=True)) is not None:
                return set(solver.get_model()) if satisfied else None, True
    return None, False


def _board_in(model: set[Literal], colours: _Colours) -> Board:
    masks = (
        sum(1 << index for index, literal in enumerate(colour.literals) if literal in model)
        for colour in colours
    )
    return Board(tuple(masks), colours[0].formula.side)
