"""A game of So Clover!, and its score."""

from dataclasses import dataclass

from inkref.clover.spelling import folded

CARDS = 4
WORDS = 2 * CARDS
WORDS_ON_A_CARD = 4
MOST_ATTEMPTS = 2
PERFECT_SCORE = 6
USUAL_DECOYS = 1
MOST_DECOYS = 20

Words = tuple[str, ...]
"""A board's eight outer keywords, clockwise from the left one of the top pair."""

Pair = tuple[str, str]


def pairs_of(words: Words) -> list[Pair]:
    """The two keywords under each clue: top, right, bottom, left."""
    return list(zip(words[::2], words[1::2], strict=True))


def cards_of(words: Words) -> list[Pair]:
    """The two keywords that each card shows, clockwise from the top left card."""
    return pairs_of(words[-1:] + words[:-1])


def words_right(solution: Words, attempt: Words) -> list[bool]:
    return [folded(meant) == folded(put) for meant, put in zip(solution, attempt, strict=True)]


def cards_right(solution: Words, attempt: Words) -> list[bool]:
    """Both words match only when the card is in its space and turned the right way."""
    right = words_right(solution, attempt)
    return [right[first - 1] and right[first] for first in range(0, WORDS, 2)]


@dataclass(frozen=True)
class Board:
    """One Spectator's turn. Give the `attempts` in full, or only how many cards were `right`."""

    spectator: str = ""
    right: tuple[int, ...] = ()
    solution: Words = ()
    attempts: tuple[Words, ...] = ()
    clues: tuple[str, ...] = ()

    @property
    def counts(self) -> tuple[int, ...]:
        """The number of right cards at each attempt, however the board was written."""
        worked_out = tuple(sum(cards_right(self.solution, attempt)) for attempt in self.attempts)
        return worked_out or self.right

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


@dataclass(frozen=True)
class Game:
    """The scores hold for a game that `check_game` accepts."""

    boards: tuple[Board, ...]
    decoys: int = USUAL_DECOYS
    language: str = ""
    date: str = ""
    """As 2031-12-31, if it is known."""
    id: str = ""
    """Any text that tells this game from others."""

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def total(self) -> int:
        return sum(board.score for board in self.boards)

    @property
    def maximum(self) -> int:
        return PERFECT_SCORE * self.players

    @property
    def is_finished(self) -> bool:
        return bool(self.boards) and all(board.is_finished for board in self.boards)
