"""The keywords that players flagged, and those that made a decoy pass for a real card."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from inkref.clover.spelling import folded
from inkref.clover.state import FLAG_REASONS, Board, GameState


class Flagged(NamedTuple):
    keyword: str
    reasons: dict[str, int]
    """How often it was flagged for each."""


class Mistake(NamedTuple):
    instead_of: str
    clue: str


class TakenDecoy(NamedTuple):
    """A keyword on a decoy, and on how many of its boards the team laid it under a clue."""

    keyword: str
    taken: int
    offered: int
    mistakes: list[Mistake]


def flagged_keywords(games: Iterable[GameState]) -> list[Flagged]:
    """The most often flagged first."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        for flag in game.flags:
            counts[flag.keyword][flag.reason] += 1
    return [
        Flagged(word, {reason: counts[word][reason] for reason in FLAG_REASONS})
        for word in sorted(counts, key=lambda word: (-counts[word].total(), folded(word)))
    ]


def taken_decoys(games: Sequence[GameState]) -> list[TakenDecoy]:
    """The most often taken first."""
    boards = [board for game in games for board in game.boards if board.solution and board.attempts]
    offered = Counter(word for board in boards for card in board.decoys for word in card)
    taken = Counter[str]()
    mistakes: defaultdict[str, dict[Mistake, None]] = defaultdict(dict)
    for board in boards:
        laid = list(_laid_decoys(board))
        taken.update({word for word, _ in laid})
        for word, mistake in laid:
            mistakes[word][mistake] = None
    return [
        TakenDecoy(word, taken[word], offered[word], list(mistakes[word]))
        for word in sorted(taken, key=lambda word: (-taken[word], offered[word], folded(word)))
    ]


def _laid_decoys(board: Board) -> Iterator[tuple[str, Mistake]]:
    on_decoys = {folded(word): word for card in board.decoys for word in card}
    for attempt in board.attempts:
        for index, laid in enumerate(attempt):
            if word := on_decoys.get(folded(laid)):
                clue = board.clues[index // 2] if board.clues else ""
                yield word, Mistake(board.solution[index], clue)
