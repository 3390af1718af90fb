"""Reads keywords in the light of their list: among shoes, a player takes Oxford for a shoe."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy

from inkref.meaning.clover.lexicon import Lexicon
from inkref.meaning.embeddings import Vectors, unit

_WEIGHT_OF_NEIGHBOURS = 10
_WEIGHT_OF_TOPIC = 7
_HANDFUL = 8
"""Given this many words in a row, the model finds the sense that they share."""
_PAIRS_OF_HANDFULS = 20


def in_context(
    lexicon: Lexicon, words: Sequence[str], vectors: Vectors, is_unfamiliar: Sequence[bool]
) -> Vectors:
    """A familiar word keeps its meaning, and so does any word in a list of unlike ones."""
    if not any(is_unfamiliar) or len(words) < 2:
        return vectors
    neighbours = (vectors @ (vectors.T @ vectors) - vectors) / (len(words) - 1)
    # By itself, a rare word says little to the model but how it is spelt.
    is_rare = [lexicon.embedder.is_broken_up(word.lower()) for word in words]
    topic = numpy.outer(is_rare, _topic(lexicon, words))
    pull = _WEIGHT_OF_NEIGHBOURS * neighbours + _WEIGHT_OF_TOPIC * topic
    return unit((vectors + pull * numpy.array(is_unfamiliar)[:, None]).astype(numpy.float32))


def _topic(lexicon: Lexicon, words: Sequence[str]) -> Vectors:
    """What the words are about. Its length is how far two handfuls of them agree on that."""
    handfuls = unit(_handfuls(lexicon, words) - _any_handful(lexicon))
    agreement = (handfuls[::2] * handfuls[1::2]).sum(axis=1).mean()
    topic: Vectors = max(agreement, 0) * unit(handfuls.mean(axis=0, keepdims=True))
    return topic


@cache
def _any_handful(lexicon: Lexicon) -> Vectors:
    """What a row of words means to the model just by being one."""
    mean: Vectors = _handfuls(lexicon, lexicon.words, 2 * _PAIRS_OF_HANDFULS).mean(axis=0)
    return mean


def _handfuls(lexicon: Lexicon, words: Sequence[str], pairs: int = _PAIRS_OF_HANDFULS) -> Vectors:
    """Two rows for each pair, which share no word. The order of `words` makes no difference."""
    chance, size, ordered = Random(0), min(_HANDFUL, len(words) // 2), sorted(words)
    texts = []
    for _ in range(pairs):
        drawn = chance.sample(ordered, 2 * size)
        texts += [", ".join(drawn[:size]).lower(), ", ".join(drawn[size:]).lower()]
    return lexicon.embedder.vectors(texts)
