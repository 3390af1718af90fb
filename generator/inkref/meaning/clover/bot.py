"""The bot as a player: it is given only what its seat may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from inkref.clover.cards import Card, OuterWords
from inkref.meaning.clover.context import in_context
from inkref.meaning.clover.giver import Giver
from inkref.meaning.clover.guesser import Guess, best_guess
from inkref.meaning.clover.lexicon import Lexicon
from inkref.meaning.embeddings import Vectors


@dataclass(frozen=True)
class Bot:
    """Its clues are English, and so must be the clues for it, unless its model knows more."""

    lexicon: Lexicon
    translations: Mapping[str, str]
    """The English for each keyword that has some."""

    def clues(self, cards: Sequence[Card], chance: Random) -> tuple[str, ...]:
        """Four clues, clockwise from the top, for four cards as they lie."""
        readings = {word: self.reading(word) for card in cards for word in card}
        meanings = self.together(list(readings), self.lexicon.read(list(readings.values())))
        return Giver(self.lexicon, readings, meanings).clues(cards, chance)

    def guess(
        self,
        clues: Sequence[str],
        cards: Sequence[Card],
        earlier: OuterWords = (),
        kept: Sequence[bool] = (),
    ) -> Guess:
        """For a second attempt, give the `earlier` one, and for each space if it was `kept`."""
        nearness = self.nearness(clues, [word for card in cards for word in card])
        return best_guess(clues, cards, nearness, earlier, kept)

    def nearness(self, clues: Sequence[str], keywords: Sequence[str]) -> Vectors:
        """A row for each clue and a column for each keyword, from -1 to 1."""
        meanings = self.lexicon.enriched(self.lexicon.read([*clues, *map(self.reading, keywords)]))
        return meanings[: len(clues)] @ meanings[len(clues) :].T

    def together(self, keywords: Sequence[str], vectors: Vectors) -> Vectors:
        """The meanings of keywords that are seen together, from their `vectors` when read alone."""
        words, is_unfamiliar = map(self.reading, keywords), map(self.is_unfamiliar, keywords)
        return self.lexicon.enriched(in_context(self.lexicon, [*words], vectors, [*is_unfamiliar]))

    def is_unfamiliar(self, keyword: str) -> bool:
        """It is English, and yet the bot has no associations for it."""
        english = self.translations.get(keyword)
        return english is not None and not self.lexicon.links_of(english).any()

    def reading(self, keyword: str) -> str:
        """The keyword as the model is to read it."""
        return self.translations.get(keyword, keyword)
