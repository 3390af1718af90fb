"""The state of a game, and its score. `referee.apply` is the only way from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from inkref.clover.cards import CARDS, Card, OuterWords, cards_of, cards_right, outer_words
from inkref.clover.spelling import caseless, folded

MOST_ATTEMPTS = 2
PERFECT_SCORE = 6
USUAL_DECOYS = 1
MOST_DECOYS = 20
FLAG_REASONS = ("unknown", "dull")


@dataclass(frozen=True)
class Board:
    """One Spectator's turn. Give the `attempts` in full, or only how many cards were `right`."""

    spectator: str = ""
    right: tuple[int, ...] = ()
    solution: OuterWords = ()
    attempts: tuple[OuterWords, ...] = ()
    clues: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    """As they were dealt onto the four spaces, if that is known."""
    decoys: tuple[Card, ...] = ()
    written: bool = False
    """Whether its owner has handed in words. That is no secret, though the words are."""
    away: bool = False
    """Its owner has left. Unless it was scored by then, it does not count."""
    bot: bool = False

    @property
    def counts(self) -> tuple[int, ...]:
        """The number of right cards at each attempt, however the board was written."""
        if not (self.solution and self.attempts):
            return self.right
        laid = tuple(sum(cards_right(self.solution, attempt)) for attempt in self.attempts)
        return laid + self.right[len(laid) :]  # A later attempt may be known by its count alone.

    @property
    def is_perfect(self) -> bool:
        return self.counts[:1] == (CARDS,)

    @property
    def is_finished(self) -> bool:
        return self.is_perfect or len(self.counts) == MOST_ATTEMPTS

    @property
    def score(self) -> int:
        if self.is_perfect:
            return PERFECT_SCORE
        return self.counts[-1] if self.is_finished else 0

    def with_attempts_respelt(self) -> "Board":
        """STRASSE in a typed attempt is the solution's Straße, unless the solution has both."""
        written = set(map(folded, self.solution))
        meant = {caseless(word): word for word in self.solution}
        attempts = tuple(
            tuple(
                word if folded(word) in written else meant.get(caseless(word), word) for word in one
            )
            for one in self.attempts
        )
        return replace(self, attempts=attempts)


class FlaggedKeyword(NamedTuple):
    keyword: str
    reason: str
    by: str = ""


@dataclass(frozen=True)
class Puzzle:
    """The board that is in the middle of the table, as everyone sees it."""

    spectator: int
    cards: tuple[Card, ...]
    """Its own and its decoys. Each keeps its place here, and shows how it is now turned."""
    spaces: tuple[int | None, ...] = (None,) * CARDS
    """Which of the cards lies on each space."""
    kept: tuple[bool, ...] = (False,) * CARDS
    """The spaces that were right at the latest attempt."""

    @property
    def outer_words(self) -> OuterWords:
        """As the cards lie now, with "" beside an empty space."""
        blank = Card("", "", "", "")
        return outer_words([blank if card is None else self.cards[card] for card in self.spaces])

    def known_wrong(self, attempts: Sequence[OuterWords]) -> list[bool]:
        """The spaces whose card lies just as it did when it was taken off."""
        earlier = [cards_of(attempt) for attempt in attempts]
        return [
            not self.kept[space] and any(cards[space] == shown for cards in earlier)
            for space, shown in enumerate(cards_of(self.outer_words))
        ]


@dataclass(frozen=True)
class GameState:
    """The scores hold for a game that `check_game` accepts."""

    boards: tuple[Board, ...]
    decoys: int = USUAL_DECOYS
    language: str = ""
    date: str = ""
    """As 2031-12-31, if it is known."""
    id: str = ""
    """Any text that tells this game from others."""
    flags: tuple[FlaggedKeyword, ...] = ()
    dealt_here: bool = False
    """Whether the referee holds the cards. If not, it is told how the real ones lay."""
    pile: tuple[Card, ...] = ()
    puzzle: Puzzle | None = None
    with_bots: bool = False
    """A bot has played in it, so it is not one of people's games."""
    redeals: bool = True
    """When the pile runs out, a leaver's cards go back. Not so in games saved in format 2."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(board.spectator for board in self.boards)

    @property
    def counted_boards(self) -> tuple[Board, ...]:
        return tuple(board for board in self.boards if board.is_finished or not board.away)

    @property
    def players(self) -> int:
        return len(self.counted_boards)

    @property
    def total(self) -> int:
        return sum(board.score for board in self.boards)

    @property
    def maximum(self) -> int:
        return PERFECT_SCORE * self.players

    @property
    def is_finished(self) -> bool:
        return bool(self.players) and all(board.is_finished for board in self.counted_boards)

    @property
    def present(self) -> list[int]:
        return [seat for seat, board in enumerate(self.boards) if not board.away]

    @property
    def still_to_write(self) -> list[int]:
        return [seat for seat in self.present if not self.boards[seat].written]

    @property
    def open_puzzle(self) -> Puzzle | None:
        """The puzzle, until it is scored."""
        puzzle = self.puzzle
        return puzzle if puzzle and not self.boards[puzzle.spectator].is_finished else None

    @property
    def next_spectator(self) -> int | None:
        waiting = (seat for seat in self.present if not self.boards[seat].is_finished)
        return next(waiting, None)

    @property
    def decider(self) -> int | None:
        """Who settles a disagreement over the open puzzle."""
        return self.left_of(self.open_puzzle.spectator) if self.open_puzzle else None

    def with_board(self, seat: int, board: Board) -> "GameState":
        return replace(self, boards=(*self.boards[:seat], board, *self.boards[seat + 1 :]))

    def left_of(self, seat: int) -> int:
        """A bot has the last word only on a board that no person may solve."""
        others = (other for other in self.present if other != seat)
        return min(others, key=lambda other: (self.boards[other].bot, other < seat, other))
