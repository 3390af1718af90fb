"""One bot clues deal after deal, and another solves them."""

from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy

from inkref.clover.cards import Card, cards_right, outer_words
from inkref.clover.deal import keywords_needed
from inkref.clover.state import Board
from inkref.content.clover.list_writer import without
from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover.bot import Bot
from inkref.meaning.clover.giver import Giver
from inkref.meaning.clover.guesser import best_guess
from inkref.meaning.embeddings import Vectors
from inkref.meaning.model import Progress
from inkref.playtest.clover.bots.verdict import Change, ListVerdict
from inkref.playtest.clover.lists import dealt_boards
from inkref.playtest.statistics import Difference, Estimate, Ratio

_MISJUDGING = 0.08
"""The spread of the solver's error in each nearness. Without it, it would read the giver's mind."""
_MIXED_UP = 0.76
"""Sofa and Couch are just this near, and so are Cup and Mug."""
_OUT_OF_REACH = 0.42


class Trials:
    def __init__(
        self, bot: Bot, keywords: Sequence[Keyword], seed: int, boards: int, progress: Progress
    ) -> None:
        """`keywords` are all that any trial may deal."""
        self._bot, self._seed, self._boards, self._progress = bot, seed, boards, progress
        texts = list(dict.fromkeys(keyword.text for keyword in keywords))
        vectors = bot.lexicon.read(list(map(bot.reading, texts)), progress)
        self._vectors = dict(zip(texts, vectors, strict=True))

    def verdict(
        self, deck: Sequence[Keyword], built_in: Sequence[Keyword], to_mix: Sequence[Keyword]
    ) -> ListVerdict:
        own = self._play(deck, "Playing the list")
        is_built_in = [k.text for k in deck] == [k.text for k in built_in]
        usual = own if is_built_in else self._play(built_in, "Playing the built-in list")
        giver = self._giver(deck, self._bot.lexicon.enriched(self._read(deck)))
        unreached = [k.text for k in deck if giver.reach(k.text) < _OUT_OF_REACH]
        groups = self._groups(without(deck, unreached))
        weak = [word for group in groups for word in group[1:]] + unreached
        dropping = mixing = None
        if weak and len(deck) - len(weak) >= keywords_needed(1):
            scores = self._play(without(deck, weak), "Trying without the weakest")
            dropping = Change(weak, _mean(scores), _gain(scores, own))
        if len(to_mix) >= keywords_needed(1):
            scores = self._play([*deck, *to_mix], "Trying a mixed list")
            mixing = Change([k.text for k in to_mix], _mean(scores), _gain(scores, own))
        figures = _mean(own), _mean(usual), _gain(own, usual)
        unfamiliar = sum(self._bot.is_unfamiliar(keyword.text) for keyword in deck) / len(deck)
        has_pictures = any(keyword.picture for keyword in deck)
        return ListVerdict(
            *figures, groups, unreached, dropping, mixing, is_built_in, unfamiliar, has_pictures
        )

    def _play(self, deck: Sequence[Keyword], step: str) -> list[int]:
        """The points of each board. Each step has deals of its own."""
        lexicon, chance = self._bot.lexicon, Random(f"{self._seed} {step}")
        meanings = self._meanings(deck)
        giver = self._giver(deck, meanings)
        errors = numpy.random.default_rng(chance.getrandbits(32))
        of_keyword = dict(zip((keyword.text for keyword in deck), meanings, strict=True))
        of_clue = dict(zip(map(str.capitalize, lexicon.words), lexicon.meanings, strict=True))
        scores: list[int] = []
        for cards, shuffled in islice(dealt_boards(deck, chance), self._boards):
            clues = giver.clues(cards, chance)
            shown = numpy.stack([of_keyword[word] for card in shuffled for word in card])
            nearness = numpy.stack([of_clue[clue] for clue in clues]) @ shown.T
            nearness += errors.normal(0, _MISJUDGING, nearness.shape)
            scores.append(_points(cards, clues, shuffled, nearness))
            self._progress(step, len(scores) / self._boards)
        return scores

    def _groups(self, deck: Sequence[Keyword]) -> list[list[str]]:
        """The largest first. Each starts with the keyword that the others are near to."""
        if len(deck) < 2:
            return []
        meanings = self._meanings(deck)
        near = meanings @ meanings.T >= _MIXED_UP
        numpy.fill_diagonal(near, False)
        groups = []
        while near.any():
            first = near.sum(axis=1).argmax()
            group = [first, *near[first].nonzero()[0]]
            near[group] = near[:, group] = False
            groups.append([deck[at].text for at in group])
        return groups

    def _meanings(self, deck: Sequence[Keyword]) -> Vectors:
        return self._bot.together([keyword.text for keyword in deck], self._read(deck))

    def _read(self, deck: Sequence[Keyword]) -> Vectors:
        return numpy.stack([self._vectors[keyword.text] for keyword in deck])

    def _giver(self, deck: Sequence[Keyword], meanings: Vectors) -> Giver:
        return Giver(self._bot.lexicon, {k.text: self._bot.reading(k.text) for k in deck}, meanings)


def _points(
    cards: list[Card], clues: Sequence[str], shuffled: list[Card], nearness: Vectors
) -> int:
    first = best_guess(clues, shuffled, nearness).words
    board = Board(solution=outer_words(cards), attempts=(first,))
    if board.is_finished:
        return board.score
    second = best_guess(clues, shuffled, nearness, first, cards_right(board.solution, first)).words
    return Board(solution=board.solution, attempts=(first, second)).score


def _mean(scores: list[int]) -> Estimate:
    return Ratio.of((score, 1) for score in scores).mean()


def _gain(scores: list[int], others: list[int]) -> Estimate:
    difference = Difference()
    for score, other in zip(scores, others, strict=True):
        difference.add((score, 1), (other, 1))
    return difference.estimate()
