"""What recorded games say about decoys, keywords and pairs."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from inkref.clover.cards import CARDS, WORDS, pairs_of, words_right
from inkref.clover.spelling import folded
from inkref.clover.state import Board, GameState
from inkref.playtest.statistics import Estimate, Ratio, share

FEWEST_TO_RANK = 5


@dataclass(frozen=True)
class DecoyScores:
    decoys: int
    boards: int
    points: Estimate
    """For a board. Each game is one sample, as its boards share their players."""
    perfect: Estimate


class Misplaced(NamedTuple):
    """A keyword or a pair, and on how many of its boards the first attempt got it wrong."""

    words: tuple[str, ...]
    misplaced: int
    seen: int

    @property
    def rate(self) -> Estimate:
        return share(self.misplaced, self.seen)


@dataclass(frozen=True)
class Misplacements:
    ranked: list[Misplaced]
    """Sorted by the low end of each rate's interval, the highest first."""
    unranked: list[Misplaced]
    """Seen too seldom to compare, so in alphabetical order."""

    @classmethod
    def of(cls, sightings: Iterable[tuple[tuple[str, ...], bool]]) -> "Misplacements":
        spellings: dict[tuple[str, ...], tuple[str, ...]] = {}
        seen, misplaced = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
        for words, is_right in sightings:
            key = tuple(sorted(map(folded, words)))
            spellings.setdefault(key, tuple(sorted(words, key=folded)))
            seen[key] += 1
            misplaced[key] += not is_right
        found = [Misplaced(spellings[key], misplaced[key], seen[key]) for key in sorted(+misplaced)]
        ranked = [one for one in found if one.seen >= FEWEST_TO_RANK]
        ranked.sort(key=lambda one: -one.rate.low)
        return cls(ranked, [one for one in found if one.seen < FEWEST_TO_RANK])

    def among(self, folded_words: Set[str]) -> "Misplacements":
        def kept(found: list[Misplaced]) -> list[Misplaced]:
            return [one for one in found if set(map(folded, one.words)) <= folded_words]

        return Misplacements(kept(self.ranked), kept(self.unranked))


@dataclass(frozen=True)
class GameFigures:
    games: int
    by_decoys: list[DecoyScores]
    boards: int
    traced_boards: int
    """Those that tell which keywords were misplaced."""
    keywords: Misplacements
    pairs: Misplacements

    @classmethod
    def of(cls, games: Sequence[GameState]) -> "GameFigures":
        boards = [board for game in games for board in game.boards]
        traced = [(board.solution, right) for board in boards if (right := _first_attempt(board))]
        keywords = (
            ((word,), is_right)
            for words, right in traced
            for word, is_right in zip(words, right, strict=True)
        )
        pairs = (
            (pair, all(right[2 * zone : 2 * zone + 2]))
            for words, right in traced
            for zone, pair in enumerate(pairs_of(words))
        )
        played = sorted({game.decoys for game in games if _finished_boards(game)})
        by_decoys = [_scores([game for game in games if game.decoys == n]) for n in played]
        misplacements = Misplacements.of(keywords), Misplacements.of(pairs)
        return cls(len(games), by_decoys, len(boards), len(traced), *misplacements)


def _first_attempt(board: Board) -> list[bool]:
    """Whether each keyword was right; empty if the record does not tell."""
    if board.solution and board.attempts:
        return words_right(board.solution, board.attempts[0])
    if board.solution and board.counts[:1] in ((0,), (CARDS,)):
        return [board.is_perfect] * WORDS
    return []


def _finished_boards(game: GameState) -> list[Board]:
    return [board for board in game.boards if board.is_finished]


def _scores(games: Sequence[GameState]) -> DecoyScores:
    played = list(map(_finished_boards, games))
    points = Ratio.of((sum(board.score for board in boards), len(boards)) for boards in played)
    perfect = Ratio.of((sum(b.is_perfect for b in boards), len(boards)) for boards in played)
    return DecoyScores(games[0].decoys, int(points.out_of), points.mean(), perfect.share())
