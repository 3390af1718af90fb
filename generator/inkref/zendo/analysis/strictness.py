"""Whether a tree forbids nothing, everything or some plays, with a play of each kind to show."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from inkref.zendo.analysis.any_space import prove_extremes
from inkref.zendo.analysis.illustration import best_on, illustrate
from inkref.zendo.analysis.prover import Question, solver_installed
from inkref.zendo.analysis.sample import sample_boards
from inkref.zendo.board import Board
from inkref.zendo.cards import NOT, PIECE
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.cases import Case
from inkref.zendo.judging.plays import Plays
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

Forbids = Literal["nothing", "everything", "some", "unknown"]

# These keep the answer quick enough to show as someone types.
_GAMES_TRIED = 12
_BOARDS_SEARCHED = 1500
_SOLVER_BUDGET = 300
_MOST_CLAUSES_TO_SOLVE = 10

_NO_PLAY = Summary(Tree(NOT, (Tree(PIECE),)))


class Strictness(NamedTuple):
    """`nothing` and `everything` are proved for all boards, and `some` by the two plays.

    Each play comes with the board before it, which is one board wherever that could be found.
    """

    forbids: Forbids
    legal: Case | None
    illegal: Case | None

    @property
    def sentence(self) -> str:
        match self.forbids:
            case "nothing":
                return "This forbids nothing: every play is legal, on every board."
            case "everything":
                return "This forbids everything: no play is legal, on any board."
            case "some":
                return "This allows some plays and forbids others."
        kind, extreme = ("illegal", "nothing") if self.legal else ("legal", "everything")
        return f"This may forbid {extreme}: no {kind} play was found, though that is not a proof."


@lru_cache(maxsize=256)
def strictness(summary: Summary, house: HouseRules = DEFAULT_HOUSE) -> Strictness:
    """Any board counts, even one that breaks the tree, since rivals play by their own."""
    if proved := prove_extremes(summary.rule, house):
        return _shown(proved, summary, house)
    board, legal, illegal = illustrate(summary, house, _GAMES_TRIED)
    if legal and illegal:
        return Strictness("some", Case(board, legal), Case(board, illegal))

    def allowed(board: Board) -> Plays:
        return summary.legal_plays(board, house)

    def forbidden(board: Board) -> Plays:
        return Plays.open_on(board) - allowed(board)

    missing = forbidden if allowed(house.empty_board) else allowed
    rare = next(filter(missing, sample_boards(_BOARDS_SEARCHED, house.board)), None)
    if rare is None and solver_installed() and summary.clauses <= _MOST_CLAUSES_TO_SOLVE:
        strict, lax = (summary, Summary()) if missing is forbidden else (_NO_PLAY, summary)
        case, settled = Question(strict, lax, house, _SOLVER_BUDGET).on_any_board()
        if case is None and settled:
            return _shown("nothing" if missing is forbidden else "everything", summary, house)
        rare = case.board if case else None
    if rare is None:
        return _shown("unknown", summary, house)
    return _shown("some", summary, house, _shrunk(rare, missing))


def _shown(
    forbids: Forbids, summary: Summary, house: HouseRules, board: Board | None = None
) -> Strictness:
    """With plays from this board, or else from the empty one."""
    empty = house.empty_board
    found = [best_on(each, summary, house) for each in (board or empty, empty)]
    return Strictness(
        forbids,
        next((Case(each.board, each.legal) for each in found if each.legal), None),
        next((Case(each.board, each.illegal) for each in found if each.illegal), None),
    )


def _shrunk(board: Board, telling: Callable[[Board], Plays]) -> Board:
    """Returns the board less every piece that can go while it still has a telling play."""
    smaller = next(filter(telling, map(board.without, board.pieces())), None)
    return _shrunk(smaller, telling) if smaller else board
