"""Keeps each board's words and attempts, and hides the words until that board is scored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from inkref.clover.faults import check_game
from inkref.clover.game import CARDS, Board, Game
from inkref.content.clover_record import record_text
from inkref.problems import Problems, counted, refusal
from inkref.table.form import Form, Json
from inkref.table.match import Seat
from inkref.zendo.game import check_names

_MOVES = ("write", "score", "lay-out")


@dataclass(frozen=True)
class CloverMatch:
    game: ClassVar[str] = "clover"
    simultaneous: ClassVar[tuple[str, ...]] = ("write",)
    lasting: ClassVar[tuple[str, ...]] = ("write",)

    state: Game
    latest: str = ""
    writers: Mapping[int, str] = field(default_factory=dict)
    """For each board with words, the ticket of the seat that wrote them."""

    @classmethod
    def open(cls, setup: Form) -> "CloverMatch":
        names = setup.texts("names")
        check_names(names)
        about = {key: setup.text(key) for key in ("language", "date", "id")}
        state = Game(tuple(map(Board, names)), setup.number("decoys"), **about)
        check_game(state, Problems())
        return cls(state)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(board.spectator for board in self.state.boards)

    @property
    def finished(self) -> bool:
        return self.state.is_finished

    @property
    def status(self) -> str:
        left = counted(sum(not board.is_finished for board in self.state.boards), "board")
        return (
            f"{self.state.total} of {self.state.maximum}" if self.finished else f"{left} to score"
        )

    def mover(self, move: Form) -> int | None:
        """Scoring a board shows its words to all, so that too is for its owner."""
        return None if move.choice("do", _MOVES) == "lay-out" else self._board_of(move)

    def after(self, move: Form) -> "CloverMatch":
        deed, at = move.choice("do", _MOVES), self._board_of(move)
        board = self.state.boards[at]
        name = board.spectator
        if deed == "write":
            solution, clues = _unless_blank(move, "solution"), _unless_blank(move, "clues")
            written = replace(self, writers={**self.writers, at: move.text("ticket")})
            attempts = board.attempts if solution == board.solution else ()
            board = replace(board, solution=solution, clues=clues, attempts=attempts)
            return written._with(at, board, f"{name} enters keywords and clues")
        if deed == "score":
            right = move.number("right", range(CARDS + 1))
            board = replace(board, right=(*board.right, right))
            return self._with(at, board, f"{counted(right, 'card')} right on {name}’s board")
        if not board.is_finished:  # The checks would tell a guesser which words are right.
            raise refusal(f"{name}’s board is not scored yet", remedy="Score it first.")
        attempts = tuple(Form(attempt).texts("words") for attempt in move.items("attempts", dict))
        board = replace(board, attempts=attempts)
        _require_scores_to_agree(self.state, board)
        return self._with(at, board, f"The attempts on {name}’s board are entered")

    def view_for(self, seat: Seat) -> Json:
        state = self._known_to(seat)
        return {
            "decoys": state.decoys,
            "language": state.language,
            "total": state.total,
            "maximum": state.maximum,
            "boards": [
                {
                    "name": shown.spectator,
                    "right": shown.counts,
                    "score": shown.score,
                    "scored": shown.is_finished,
                    "perfect": shown.is_perfect,
                    "written": bool(whole.solution or whole.clues),
                    "solution": shown.solution,
                    "clues": shown.clues,
                    "attempts": shown.attempts,
                }
                for shown, whole in zip(state.boards, self.state.boards, strict=True)
            ],
        }

    def record(self) -> str:
        return record_text(self._known_to(Seat()))

    def _board_of(self, move: Form) -> int:
        key = "seat" if move.text("do") == "write" else "board"
        return move.number(key, range(self.state.players))

    def _known_to(self, seat: Seat) -> Game:
        """A shared screen has no ticket, so it never gets back the words that were typed on it."""
        boards = (
            board
            if board.is_finished or (seat.ticket and seat.ticket == self.writers.get(at))
            else Board(board.spectator, board.right)
            for at, board in enumerate(self.state.boards)
        )
        return replace(self.state, boards=tuple(boards))

    def _with(self, at: int, board: Board, latest: str) -> "CloverMatch":
        boards = self.state.boards
        state = replace(self.state, boards=(*boards[:at], board, *boards[at + 1 :]))
        check_game(state, Problems())
        return replace(self, state=state, latest=latest)


def _require_scores_to_agree(game: Game, board: Board) -> None:
    check_game(replace(game, boards=(replace(board, right=()),)), Problems())
    if board.counts != board.right:
        laid, scored = (" and then ".join(map(str, n)) for n in (board.counts, board.right))
        message = f"these attempts have {laid} cards right, but the board was scored {scored}"
        raise refusal(message, remedy="Change both words of each card that was wrong.")


def _unless_blank(move: Form, key: str) -> tuple[str, ...]:
    words = move.texts(key)
    return words if any(words) else ()
