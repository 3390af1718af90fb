"""Chooses clues from the bot's own words."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from random import Random

import numpy

from inkref.clover import Verdict, check_clue
from inkref.clover.cards import Card, outer_words, pairs_of
from inkref.clover.clues.families import kinship
from inkref.meaning.clover.lexicon import Lexicon
from inkref.meaning.embeddings import Vectors

_LINK = 0.35
"""What a written association adds to the nearness of two words."""
_STRONGER_WORD = 0.4
"""Beside 1 for the weaker. With more, clues are mere synonyms of one word; with less, vague."""
_BREADTH = 0.04
"""Favours words with many associations: for Porcupine, a person says Animal and not Giraffe."""
_RIVAL = 0.4
"""The cost of being nearer to another keyword on the cards than to the weaker of the pair."""
_WHIM = 0.02
_ALIKE = 0.55


class Giver:
    def __init__(self, lexicon: Lexicon, readings: Mapping[str, str], meanings: Vectors) -> None:
        """`readings` has each keyword in English, and `meanings` an enriched row for each."""
        self._words, self._readings = lexicon.words, list(readings.values())
        self._place = {keyword: at for at, keyword in enumerate(readings)}
        self._links = numpy.stack([lexicon.links_of(word) for word in self._readings])
        self._ties = meanings @ lexicon.meanings.T
        self._ties[self._links] += _LINK
        self._breadth = _BREADTH * lexicon.breadth

    def clues(self, cards: Sequence[Card], chance: Random) -> tuple[str, ...]:
        """Each leads to both its keywords, and away from the other keywords on the four cards."""
        on_cards = [self._place[word] for card in cards for word in card]
        whims = numpy.random.default_rng(chance.getrandbits(32))
        clues: list[str] = []
        for pair in pairs_of(outer_words(cards)):
            meant = [self._place[word] for word in pair]
            weaker, stronger = self._ties[meant].min(axis=0), self._ties[meant].max(axis=0)
            others = [at for at in on_cards if at not in meant]
            rival = self._ties[others].max(axis=0)
            worth = weaker + _STRONGER_WORD * stronger - _RIVAL * (rival - weaker).clip(0)
            worth += self._breadth + _WHIM * whims.random(len(worth), numpy.float32)
            clues.append(
                next(
                    self._words[clue]
                    for clue in numpy.argsort(-worth)
                    if self._words[clue] not in clues
                    and all(self._may_give(clue, at) for at in meant)
                    and all(kinship(self._words[clue], self._readings[at]) is None for at in others)
                )
            )
        return tuple(clue.capitalize() for clue in clues)

    def reach(self, keyword: str) -> float:
        """How strongly the best clue for this keyword alone leads to it."""
        at = self._place[keyword]
        ranked = numpy.argsort(-self._ties[at])
        return float(self._ties[at, next(clue for clue in ranked if self._may_give(clue, at))])

    def _may_give(self, clue: int, keyword: int) -> bool:
        words = self._words[clue], self._readings[keyword]
        return _is_allowed(*words) and (self._links[keyword, clue] or not _look_alike(*words))


@lru_cache(maxsize=50_000)
def _is_allowed(clue: str, keyword: str) -> bool:
    return check_clue(clue, keyword, keyword).verdict == Verdict.ALLOWED


def _look_alike(clue: str, keyword: str) -> bool:
    """The model takes a word that it hardly knows for one that is spelt like it."""
    word = keyword.lower()
    return clue[:2] == word[:2] or SequenceMatcher(None, clue, word).ratio() > _ALIKE
