"""The bot as a player: it is given only what its seat may see."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy

from inkref.clover import Verdict, check_clue
from inkref.clover.cards import (
    CARDS,
    WORDS_ON_A_CARD,
    Card,
    OuterWords,
    cards_of,
    outer_words,
    pairs_of,
)
from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover.lexicon import Lexicon
from inkref.meaning.clover.placing import best_lies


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


class Bot:
    def __init__(
        self, lexicon: Lexicon, deck: Sequence[Keyword], readings: Mapping[str, str]
    ) -> None:
        """`readings` has each keyword as the model is to read it."""
        self._lexicon, self._readings = lexicon, readings

    def clues(self, cards: Sequence[Card], chance: Random) -> tuple[str, ...]:
        """Four English clues, clockwise from the top, for four cards as they lie."""
        words = self._read([word for card in cards for word in card])
        near = self._lexicon.nearness(None, words)
        clues: list[str] = []
        for pair in pairs_of(outer_words(cards)):
            meant = [words.index(word) for word in self._read(pair)]
            both, rival = near[:, meant], numpy.delete(near, meant, axis=1).max(axis=1)
            worth = both.min(axis=1) + 0.3 * both.max(axis=1) - 0.3 * rival
            worth += 0.01 * numpy.random.default_rng(chance.getrandbits(32)).random(len(worth))
            ranked = (self._lexicon.words[at] for at in numpy.argsort(-worth))
            clues.append(
                next(
                    clue
                    for clue in ranked
                    if clue not in (*clues, *words)
                    and check_clue(clue, *self._read(pair)).verdict == Verdict.ALLOWED
                )
            )
        return tuple(clues)

    def guess(
        self,
        clues: Sequence[str],
        cards: Sequence[Card],
        earlier: OuterWords = (),
        kept: Sequence[bool] = (False,) * CARDS,
    ) -> Guess:
        """For a second attempt, give the `earlier` one and the spaces that were `kept`."""
        lies = [turned for card in cards for turned in card.turns()]
        possible = numpy.ones((CARDS, len(lies)), bool)
        for space, shown in enumerate(cards_of(earlier) if earlier else ()):
            possible[space] = [
                ((lie[space - 1], lie[space]) == shown) == kept[space] for lie in lies
            ]
        near = 12 * self._lexicon.nearness(clues, self._read([w for card in cards for w in card]))
        best = best_lies(near[:, :, None] + near[:, None, :], possible, not earlier)
        laid = tuple(lies[lie] for lie in best)
        pairs = zip(clues, pairs_of(outer_words(laid)), strict=True)
        reasons = tuple(f"{clue}: {first} and {second}" for clue, (first, second) in pairs)
        return Guess(tuple(lie // WORDS_ON_A_CARD for lie in best), laid, reasons)

    def _read(self, words: Sequence[str]) -> list[str]:
        return [self._readings.get(word, word) for word in words]
