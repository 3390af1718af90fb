"""Finds the way of laying the cards that should score most, given how well each clue fits.

A *lie* is one card turned one way: card `lie // 4`, turned `lie % 4` quarters clockwise.
"""

import operator
from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from inkref.clover.cards import (
    CARDS,
    WORDS_ON_A_CARD,
    Card,
    OuterWords,
    cards_of,
    outer_words,
    pairs_of,
)
from inkref.clover.state import PERFECT_SCORE
from inkref.meaning.embeddings import Vectors

_TRUST = 15
"""Turns the nearness of a clue and a keyword into the log of the odds that it was meant."""
_MOST_LIES = 32
"""For each space. That is all of them up to eight cards, and the likeliest beyond."""


class Guess(NamedTuple):
    """Spaces count clockwise from the top left, and clues from the top."""

    spaces: tuple[int, ...]
    """Which of the given cards goes on each space."""
    cards: tuple[Card, ...]
    """Those cards, turned as they are to lie."""
    reasons: tuple[str, ...]
    """For each clue, such as “Honey: Bee and Toast”."""

    @property
    def words(self) -> OuterWords:
        return outer_words(self.cards)


def best_guess(
    clues: Sequence[str],
    cards: Sequence[Card],
    nearness: Vectors,
    earlier: OuterWords = (),
    kept: Sequence[bool] = (),
) -> Guess:
    """`nearness` has a row for each clue, and a column for each keyword, card by card."""
    lies = [turned for card in cards for turned in card.turns()]
    possible = numpy.ones((CARDS, len(lies)), bool)
    for space, (shown, is_right) in enumerate(zip(cards_of(earlier), kept, strict=False)):
        is_as_before = numpy.array([(lie[space - 1], lie[space]) == shown for lie in lies])
        possible[space] &= is_as_before == is_right
        if is_right:  # Its card can lie nowhere else.
            card = numpy.arange(len(lies)) // WORDS_ON_A_CARD
            possible[numpy.arange(CARDS) != space] &= card != card[is_as_before.argmax()]
    best = _best_lies(_TRUST * nearness, possible, not earlier)
    laid = tuple(lies[lie] for lie in best)
    pairs = zip(clues, pairs_of(outer_words(laid)), strict=True)
    reasons = tuple(f"{clue}: {first} and {second}" for clue, (first, second) in pairs)
    return Guess(tuple(lie // WORDS_ON_A_CARD for lie in best), laid, reasons)


def _best_lies(odds: Vectors, possible: NDArray[numpy.bool_], is_first: bool) -> list[int]:
    """One lie for each space. `possible[space, lie]` is what an earlier attempt has left open."""
    lies, fits = [], []
    for space in range(CARDS):
        some = possible[space].nonzero()[0]
        before = (space - 1) % CARDS
        fit = odds[space, _word_at(some, space)] + odds[before, _word_at(some, before)]
        likeliest = numpy.argsort(-fit, kind="stable")[:_MOST_LIES]
        lies.append(some[likeliest])
        fits.append(numpy.exp(fit[likeliest] - fit.max(), dtype=float))
    # From here on, an array has an axis for each space, and so a cell for each way to lay all.
    cards = numpy.ix_(*(some // WORDS_ON_A_CARD for some in lies))
    can_be = reduce(operator.and_, (one != other for one, other in combinations(cards, 2)))
    chances = reduce(operator.mul, numpy.ix_(*fits)) * can_be
    points = chances * ((PERFECT_SCORE - CARDS) * is_first)
    for space in range(CARDS):
        points += chances.sum(axis=tuple(set(range(CARDS)) - {space}), keepdims=True)
    best = numpy.unravel_index((points * can_be).argmax(), points.shape)
    return [int(some[at]) for some, at in zip(lies, best, strict=True)]


def _word_at(lies: NDArray[numpy.intp], side: int) -> NDArray[numpy.intp]:
    """Which keyword, counting card by card, each lie shows on this side."""
    return lies - lies % WORDS_ON_A_CARD + (side - lies) % WORDS_ON_A_CARD
