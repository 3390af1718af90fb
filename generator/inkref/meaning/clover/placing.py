"""Finds the way of laying the cards that should score most, given how well each clue fits.

A *lie* is one card turned one way: card `lie // 4`, turned `lie % 4` quarters clockwise.
"""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from inkref.clover.cards import CARDS, WORDS_ON_A_CARD
from inkref.clover.state import PERFECT_SCORE
from inkref.meaning.embeddings import Vectors

_MOST_LIES = 32
"""For each space. That is all of them up to eight cards, and the likeliest beyond."""


def word_at(lies: NDArray[numpy.intp], side: int) -> NDArray[numpy.intp]:
    """Which of all the cards' words, counted card by card, each lie shows on this side."""
    return lies - lies % WORDS_ON_A_CARD + (side - lies) % WORDS_ON_A_CARD


def best_lies(fits: Vectors, possible: NDArray[numpy.bool_], is_first: bool) -> Sequence[int]:
    """One lie for each space.

    `fits[side, a, b]` is the log-likelihood of that side's clue for the words a and b, and
    `possible[space, lie]` says what an earlier attempt has left open.
    """
    lies = [_likeliest(fits, space, possible[space].nonzero()[0]) for space in range(CARDS)]
    grid = numpy.ix_(*lies)
    total = numpy.zeros([len(some) for some in lies], numpy.float32)
    for side in range(CARDS):
        total += fits[side, word_at(grid[side], side), word_at(grid[(side + 1) % CARDS], side)]
        for other in range(side):
            is_one_card = grid[side] // WORDS_ON_A_CARD == grid[other] // WORDS_ON_A_CARD
            total += numpy.where(is_one_card, -numpy.inf, 0).astype(numpy.float32)
    chances = numpy.exp(total - total.max())
    points = chances * (PERFECT_SCORE - CARDS) * is_first
    for space in range(CARDS):
        points += chances.sum(axis=tuple(set(range(CARDS)) - {space}), keepdims=True)
    points[numpy.isneginf(total)] = -1
    best = numpy.unravel_index(points.argmax(), points.shape)
    return [int(some[at]) for some, at in zip(lies, best, strict=True)]


def _likeliest(fits: Vectors, space: int, lies: NDArray[numpy.intp]) -> NDArray[numpy.intp]:
    sides = space, (space - 1) % CARDS
    promise = sum(fits[side, word_at(lies, side)].max(axis=1) for side in sides)
    return lies[numpy.argsort(-promise, kind="stable")[:_MOST_LIES]]
