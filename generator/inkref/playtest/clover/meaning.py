"""Finds keywords so close in meaning that one clue would fit both. Needs the `meaning` extra."""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.meaning.model import Progress, load_embedder, unwatched
from inkref.problems import refusal

DEFAULT_CLOSENESS = 0.75
MAX_WORDS = 10_000
MOST_PAIRS = 500


class ClosePair(NamedTuple):
    first: str
    second: str
    similarity: float


def close_pairs(
    words: Sequence[str], model: str, closeness: float, progress: Progress = unwatched
) -> list[ClosePair]:
    """The closest pairs first, by the cosine of their embeddings."""
    if len(words) > MAX_WORDS:
        message = f"meanings can be compared for at most {MAX_WORDS:,} keywords"
        raise refusal("over-limit", message, remedy="Try a part of the list.")
    vectors = load_embedder(model, progress).vectors(words)
    found = []
    for index, word in enumerate(words):
        similarities = vectors[:index] @ vectors[index]
        found += [
            ClosePair(words[other], word, round(float(similarities[other]), 3))
            for other in (similarities >= closeness).nonzero()[0]
        ]
        if len(found) > 2 * MOST_PAIRS:
            found = _closest(found)
    return _closest(found)


def _closest(pairs: list[ClosePair]) -> list[ClosePair]:
    return sorted(pairs, key=lambda pair: (-pair.similarity, pair))[:MOST_PAIRS]
