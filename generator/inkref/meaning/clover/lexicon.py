"""The bot's own words, and how near any two words are."""

from collections.abc import Sequence
from pathlib import Path

import numpy

from inkref.content.clover.keywords import read_keywords
from inkref.files.folders import content_folder
from inkref.meaning.embeddings import Embedder, Vectors
from inkref.meaning.model import Progress
from inkref.problems import Problems

_STEP = 256


class Lexicon:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        lines = Path(__file__).with_name("clue-words.txt").read_text("utf-8").splitlines()
        built_in = read_keywords([content_folder().built_in / "keywords.yaml"], Problems())
        words = " ".join(lines[1:]).split() + [keyword.text for keyword in built_in]
        self.words = sorted({word.capitalize() for word in words})
        self._known: Vectors | None = None

    def learn(self, progress: Progress) -> None:
        if self._known is None:
            parts = []
            for start in range(0, len(self.words), _STEP):
                progress("Learning words", start / len(self.words))
                parts.append(self._embedder.vectors(self.words[start : start + _STEP]))
            self._mean = numpy.concatenate(parts).mean(axis=0)
            self._known = self._centred(numpy.concatenate(parts))

    def nearness(self, clues: Sequence[str] | None, words: Sequence[str]) -> Vectors:
        """A row for each clue, or for each of the bot's own words, and a column for each word."""
        rows = self._known if clues is None else self._centred(self._embedder.vectors(clues))
        assert rows is not None
        return rows @ self._centred(self._embedder.vectors(words)).T

    def _centred(self, vectors: Vectors) -> Vectors:
        centred: Vectors = vectors - self._mean
        centred /= numpy.linalg.norm(centred, axis=1, keepdims=True)
        return centred
