"""Statements that keep two kinds from sharing the board: “red or yellow, but not both”."""

from inkref.zendo.cards import OR
from inkref.zendo.parsing.sentences.arrangements import Arrangements
from inkref.zendo.parsing.sentences.chart import Found
from inkref.zendo.parsing.sentences.nouns import Amount
from inkref.zendo.parsing.sentences.phrases import EXACTLY
from inkref.zendo.parsing.sentences.verbs import Force
from inkref.zendo.tree import Tree, glued

_TOGETHER = {"both", "at once"}


class Presence(Arrangements):
    def not_both(self, at: int) -> Found[Tree]:
        """With counts, since `not (Red and Yellow)` would forbid each of them."""
        none = Amount(self.vocabulary.in_deck(EXACTLY), Tree(self.vocabulary.number(0)))
        for pair, end in (*self._after_an_opening(at), *self._as_the_subject(at)):
            yield glued(OR, map(none.of, pair)), end

    def _after_an_opening(self, at: int) -> Found[tuple[Tree, Tree]]:
        for verbs, after in (*self.holding(at), *self.ordering(at)):
            if verbs.force is Force.MAY_NOT:
                for pair, last in self.pair(self.past(after, "both"), "and"):
                    end = self.past_each(last, "overall", "at once")
                    # “You can't have red and blue” may mean this too, but “don't play” bans each.
                    if self.words(after, end) & _TOGETHER or not verbs.has("put"):
                        yield pair, end
            elif verbs.force is Force.MAY and not verbs.has("only"):
                for pair, last in self.pair(self.past(after, "either"), "or"):
                    yield from (
                        (pair, end) for end in self.but_not_both(self.past(last, "overall"))
                    )

    def _as_the_subject(self, at: int) -> Found[tuple[Tree, Tree]]:
        """“Red and blue can't both be played”."""
        for pair, after in self.pair(at, "and"):
            for verbs, last in self.verbs(after):
                end = self.past_each(last, "both", "be", "put", "overall", "at once")
                said = self.words(after, end)
                if verbs.force is Force.MAY_NOT and said & _TOGETHER and said & {"put", "overall"}:
                    yield pair, end
