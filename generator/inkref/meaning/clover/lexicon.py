"""The bot's own words, their associations, and what any other word means in their terms."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy
from numpy.typing import NDArray
from platformdirs import user_cache_path

from inkref.clover.clues.dictionaries import lemma
from inkref.clover.spelling import folded
from inkref.meaning.embeddings import Embedder, Vectors, unit
from inkref.meaning.model import Progress, unwatched
from inkref.storage import write_safely

_PHRASE = "things associated with {}"
"""The model was trained on sentences. Given a bare word, it goes too much by the spelling."""
_FOCUS = 15
"""How far a word takes after the nearest of the bot's words, and not after many."""
_WEIGHT_OF_ASSOCIATIONS = 1.5
_STEP = 128


def read_associations() -> list[list[str]]:
    """Each line has a word, and then those that it calls to mind."""
    text = Path(__file__).with_name("associations.txt").read_text("utf-8")
    return [line.replace(":", "").split() for line in text.splitlines() if line[0] != "#"]


class Lexicon:
    def __init__(self, embedder: Embedder, lines: list[list[str]], progress: Progress) -> None:
        self.embedder = embedder
        self.words = sorted({word for line in lines for word in line})
        place = self._place = {word: at for at, word in enumerate(self.words)}
        self._links = numpy.zeros((len(place), len(place)), bool)
        for head, *others in ([place[word] for word in line] for line in lines):
            self._links[head, others] = self._links[others, head] = True
        self.breadth = numpy.log(self._links.sum(axis=1).clip(1))
        """For each word, the log of how many associations it has."""
        vectors = self._kept_vectors(progress)
        # What all words have in common would make any two seem near.
        self._common = vectors.mean(axis=0)
        self._vectors = unit(vectors - self._common)
        # A word with few links says less by them.
        self._associations = numpy.stack(
            [self._vectors[row].sum(axis=0) / (int(row.sum()) + 2) for row in self._links]
        )
        self.meanings = self.enriched(self._vectors)
        """A row for each of its words."""

    def read(self, words: Sequence[str], progress: Progress = unwatched) -> Vectors:
        """A row for each word: its meaning by the model alone."""
        return unit(self._embed(words, "Reading the keywords", progress) - self._common)

    def enriched(self, vectors: Vectors) -> Vectors:
        """Those meanings, with the associations of the bot's words that are nearest to each."""
        shares = numpy.exp(_FOCUS * vectors @ self._vectors.T)
        shares /= shares.sum(axis=1, keepdims=True)
        return unit(vectors + _WEIGHT_OF_ASSOCIATIONS * (shares @ self._associations))

    def links_of(self, keyword: str) -> NDArray[numpy.bool_]:
        """Which of the bot's words are written down as its associations."""
        word = folded(keyword)
        at = self._place.get(word, self._place.get(lemma(word) or word))
        return numpy.zeros(len(self.words), bool) if at is None else self._links[at]

    def _embed(self, words: Sequence[str], step: str, progress: Progress) -> Vectors:
        parts = []
        for start in range(0, len(words), _STEP):
            phrases = [_PHRASE.format(word.lower()) for word in words[start : start + _STEP]]
            parts.append(self.embedder.vectors(phrases))
            progress(step, (start + len(phrases)) / len(words))
        return numpy.concatenate(parts)

    def _kept_vectors(self, progress: Progress) -> Vectors:
        """They take seconds to work out, so the user's cache keeps them."""
        sample = self.embedder.vectors([_PHRASE])  # It tells one model from another.
        digest = hashlib.sha256(sample.tobytes() + " ".join(self.words).encode()).hexdigest()
        path = user_cache_path("inkref") / "meanings" / f"{digest[:24]}.f32"
        with suppress(OSError, ValueError):
            return numpy.fromfile(path, numpy.float32).reshape(len(self.words), sample.size)
        vectors = self._embed(self.words, "Learning words", progress)
        with suppress(OSError):
            write_safely(path, vectors.tobytes())
        return vectors
