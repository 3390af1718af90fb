"""The strongest bot. It tries its trees and its plays in imagined games, and keeps what wins.

It knows no rule in advance. Its work is counted in games, never in time, so a seed fixes its play.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean, stdev
from typing import TypeVar

from inkref.zendo.board import Play
from inkref.zendo.bots.playout import Playout
from inkref.zendo.bots.rule_sample import Aim, Costs, RuleSample, sample_of
from inkref.zendo.bots.simple import ForbidAllBot, GreedyBot, LenientBot, StrictBot, appealing_card
from inkref.zendo.bots.tree_search import best_tree
from inkref.zendo.cards import PIECE, Card
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import Pick
from inkref.zendo.play.hand import most_usable
from inkref.zendo.play.state import GameState
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

Option = TypeVar("Option")

_AIMS = (Aim(0.05), Aim(0.25), Aim(1), Aim(4))
"""From very strict to very lenient. Forbidding everything, and nothing, are tried as well."""
_SEARCHES = 3
_RIVALS = {GreedyBot: 8, StrictBot: 8, LenientBot: 2, ForbidAllBot: 2}
"""Trees are built in secret, so it imagines so many of each way."""
_GAMES_FOR_A_TREE = 4
_GAMES_FOR_A_PLAY = 1
_GAMES_FOR_A_DISCARD = 12
_BEST_PLAYS, _LESSER_PLAYS = 5, 3
_HARM_WORTH_A_LOOK = 0.02
"""A card is in doubt if it makes the tree misjudge this much more of the plays."""
_TOKENS_OF_DOUBT = 3


class ExpertBot(GreedyBot):
    def pick(self, game: GameState) -> Pick:
        """Until the last card, which is no choice, there is nearly always one worth taking."""
        card = super().pick(game).card
        is_last = len(game.hands[self.seat]) == 1
        return Pick(self.seat, card, keep=not (is_last and self._is_better_without(card, game)))

    def build(self, game: GameState) -> Tree | None:
        return self._best_summary(self._drafted(game), game).tree

    @staticmethod
    def wanted(rule: Summary) -> list[Card]:
        return [*rule.clause_cards, PIECE]  # With `Piece`, spare cards can always be made harmless.

    def _preferred(self, game: GameState, plays: Plays) -> Plays:
        """A play that collects less now may offer the next players less, or end the game ahead."""
        best = super()._preferred(game, plays)
        options = self._some_of(best, _BEST_PLAYS) + self._some_of(plays - best, _LESSER_PLAYS)

        def outcome(play: Play, seed: float) -> float:
            playout = Playout.from_here(game)
            playout.place(play, game.negative)
            return _prospect(playout.played_out(Random(seed)), self.seat)

        return Plays.of([self._winner(options, outcome, _GAMES_FOR_A_PLAY)], plays.side)

    def _is_better_without(self, card: Card, game: GameState) -> bool:
        """A card that can go in the tree must, and its one token may not be worth the harm."""
        without = self._drafted(game)
        hands, sample = (without, (*without, card)), sample_of(game.official, game.house)
        if not 0 < most_usable(hands[0]) < most_usable(hands[1]):
            return False

        def harm(aim: Aim) -> float:
            costs = Costs(sample, aim)
            trees = (self._searched(hand, costs) for hand in hands)
            cost_without, cost_with = (costs.of(tree) for tree in trees if tree)
            return (cost_with - cost_without) / sample.cases.count

        if all(harm(aim) < _HARM_WORTH_A_LOOK for aim in (_AIMS[0], Aim(1))):
            return False
        fewer, more = (self._best_summary(hand, game) for hand in hands)
        seeds = [self.chance.random() for _ in range(_GAMES_FOR_A_DISCARD)]
        gains = [
            self._outcome(fewer, seed, game) - self._outcome(more, seed, game) for seed in seeds
        ]
        return fmean(gains) > stdev(gains) / math.sqrt(len(gains))  # Beyond its standard error.

    def _best_summary(self, hand: Sequence[Card], game: GameState) -> Summary:
        sample = sample_of(game.official, game.house)
        trees = [self._searched(hand, Costs(sample, aim)) for aim in _AIMS]
        trees += [way.tree_of(hand, sample, self.chance) for way in (LenientBot, ForbidAllBot)]
        judge = sample.cases.judge()
        unlike = {judge(summary.rule): summary for summary in map(Summary, trees)}
        return self._winner(
            list(unlike.values()),
            lambda summary, seed: self._outcome(summary, seed, game),
            _GAMES_FOR_A_TREE,
        )

    def _searched(self, hand: Sequence[Card], costs: Costs) -> Tree | None:
        trees = (best_tree(hand, costs.sample, costs.aim, self.chance) for _ in range(_SEARCHES))
        return min(filter(None, trees), key=costs.of, default=None)

    def _outcome(self, summary: Summary, seed: float, game: GameState) -> float:
        """Of one whole game with this summary, against imagined rivals."""
        chance, sample = Random(seed), sample_of(game.official, game.house)
        table = chance.sample(_imagined_rivals(sample, self.deck, game.house.hand), len(game.names))
        table[self.seat] = summary
        return _prospect(Playout(sample.rule, table, game.house).played_out(chance), self.seat)

    def _winner(
        self, options: list[Option], outcome: Callable[[Option, float], float], games: int
    ) -> Option:
        """All options play the same few games, the worse half drops out, and so on."""
        totals = dict.fromkeys(options, 0.0)
        while len(options) > 1:
            for seed in [self.chance.random() for _ in range(games)]:
                for option in options:
                    totals[option] += outcome(option, seed)
            options = sorted(options, key=lambda each: -totals[each])[: (len(options) + 1) // 2]
            games += games // 2
        return options[0]

    def _some_of(self, plays: Plays, most: int) -> list[Play]:
        return self.chance.sample(list(plays), min(len(plays), most))


def _prospect(tokens: list[int], seat: int) -> float:
    """Returns the seat's share of the win, smoothed so that a near miss counts for something."""
    odds = [math.exp(each / _TOKENS_OF_DOUBT) for each in tokens]
    return odds[seat] / sum(odds)


@lru_cache(maxsize=64)
def _imagined_rivals(sample: RuleSample, deck: tuple[Card, ...], hand: int) -> list[Summary]:
    chance = Random(str(sample.rule))
    return [
        Summary(
            way.tree_of(
                _imagined_draft(deck, hand, way.wanted(sample.rule), chance), sample, chance
            )
        )
        for way, number in _RIVALS.items()
        for _ in range(number)
    ]


def _imagined_draft(
    deck: Sequence[Card], hand: int, wanted: Sequence[Card], chance: Random
) -> list[Card]:
    """What a rival might end up with, from ever smaller hands."""
    taken: list[Card] = []
    for size in range(hand, 0, -1):
        taken.append(appealing_card(chance.choices(deck, k=size), taken, wanted, chance))
    return taken
