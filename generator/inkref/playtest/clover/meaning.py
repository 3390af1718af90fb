"""Finds keywords so close in meaning that one clue would fit both. Needs the `meaning` extra."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from inkref.problems import refusal

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
PINNED_REVISIONS = {DEFAULT_MODEL: "751bff37182d3f1213fa05d7196b954e230abad9"}
"""So that a change on the hub changes no report."""
DEFAULT_CLOSENESS = 0.75
MAX_WORDS = 10_000
MOST_PAIRS = 500


class ClosePair(NamedTuple):
    first: str
    second: str
    similarity: float


def close_pairs(words: Sequence[str], model: str, closeness: float) -> list[ClosePair]:
    """The closest pairs first, by the cosine of their embeddings."""
    if len(words) > MAX_WORDS:
        message = f"meanings can be compared for at most {MAX_WORDS:,} keywords"
        raise refusal("over-limit", message, remedy="Try a part of the list.")
    # From the moment of its import, ONNX Runtime would report to Microsoft under a lasting id.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from inkref.playtest.clover.embeddings import Embedder
    except ImportError:
        remedy = 'In the inkref folder, run: pip install ".[meaning]"'
        raise refusal(
            "extra-missing", "comparing meanings needs the “meaning” extra", remedy=remedy
        ) from None
    vectors = Embedder(model, PINNED_REVISIONS.get(model)).vectors(words)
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
