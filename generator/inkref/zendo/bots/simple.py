"""The bots that build in one fixed way, and look no further than the play in hand."""

from collections.abc import Sequence
from random import Random

from inkref.zendo.board import Play
from inkref.zendo.bots.rule_sample import (
    FORBID_EVERYTHING,
    FORBID_NOTHING,
    Aim,
    RuleSample,
    sample_of,
)
from inkref.zendo.bots.tree_growth import random_tree
from inkref.zendo.bots.tree_search import best_tree, harmless_tree
from inkref.zendo.cards import PIECE, Card
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import Attempt, Claim, Pick, Propose
from inkref.zendo.play.hand import most_usable
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree, negated


class Bot:
    """Takes any card, builds any tree and makes any permitted play. It breaks no rule.

    The other bots improve on it, and answer the same four requests.
    """

    def __init__(self, seat: int, deck: tuple[Card, ...], chance: Random, mistakes: float) -> None:
        self.seat, self.deck, self.chance, self.mistakes = seat, deck, chance, mistakes

    def pick(self, game: GameState) -> Pick:
        """In the draft: a card to take, or to discard."""
        return Pick(self.seat, self.chance.choice(game.hands[self.seat]))

    def build(self, game: GameState) -> Tree | None:
        """A tree of the drafted cards, or None if they make none."""
        return random_tree(self._drafted(game), self.chance)

    def move(self, game: GameState) -> Attempt | Claim:
        """On the bot's turn, also when its claim has been beaten."""
        if not (plays := game.plays_to_choose_from()):
            return Claim(self.seat, game.negative)
        return Attempt(self.seat, self._any_of(self._preferred(game, plays)), game.negative)

    def propose(self, game: GameState) -> Propose | None:
        """Against a rival's claim. None agrees to it."""
        if not (plays := game.permitted_plays()):
            return None
        return Propose(self.seat, self._any_of(self._to_propose(game, plays)), game.negative)

    def _drafted(self, game: GameState) -> tuple[Card, ...]:
        return game.drafted[self.seat] or ()

    def _preferred(self, game: GameState, plays: Plays) -> Plays:
        return plays

    def _to_propose(self, game: GameState, plays: Plays) -> Plays:
        return plays

    def _any_of(self, plays: Plays) -> Play:
        return self.chance.choice(list(plays))


class GreedyBot(Bot):
    """Drafts and builds to match the official rule, and makes the play that collects most now."""

    def pick(self, game: GameState) -> Pick:
        hand, wanted = game.hands[self.seat], self.wanted(game.official)
        return Pick(self.seat, appealing_card(hand, self._drafted(game), wanted, self.chance))

    def build(self, game: GameState) -> Tree | None:
        return self.tree_of(self._drafted(game), sample_of(game.official, game.house), self.chance)

    @staticmethod
    def wanted(rule: Summary) -> list[Card]:
        return rule.clause_cards

    @staticmethod
    def tree_of(hand: Sequence[Card], sample: RuleSample, chance: Random) -> Tree | None:
        # Under a rule that lets the board fill, negative plays are rare, so it is safe to allow
        # too much. Under one that leaves dead spaces, it is safer to forbid too much.
        return best_tree(hand, sample, Aim(overreach=0.5 + 1.5 * sample.filled), chance)

    def _preferred(self, game: GameState, plays: Plays) -> Plays:
        return plays.in_most_of(game.plays_that_catch(r) for r in game.rivals if game.tokens[r])

    def _to_propose(self, game: GameState, plays: Plays) -> Plays:
        return plays - game.plays_that_catch(self.seat) or plays


class SloppyBot(GreedyBot):
    """Greedy, but at a set rate it plays, claims or proposes without looking."""

    def move(self, game: GameState) -> Attempt | Claim:
        if game.phase is Phase.FORCED or self.chance.random() >= self.mistakes:
            return super().move(game)
        plays = game.possible_plays()
        if not plays or self.chance.random() < 0.25:
            return Claim(self.seat, game.negative)
        return Attempt(self.seat, self._any_of(plays), game.negative)

    def propose(self, game: GameState) -> Propose | None:
        if self.chance.random() >= self.mistakes:
            return super().propose(game)
        plays = game.possible_plays()
        if not plays or self.chance.random() < 0.75:
            return None
        return Propose(self.seat, self._any_of(plays), game.negative)


class StrictBot(GreedyBot):
    """Greedy, but it would rather forbid six legal plays than allow one illegal one."""

    @staticmethod
    def tree_of(hand: Sequence[Card], sample: RuleSample, chance: Random) -> Tree | None:
        return best_tree(hand, sample, Aim(overreach=0.15), chance)


class LenientBot(GreedyBot):
    """Plays as greedy does, but builds a summary that forbids nothing, such as `… or Piece`."""

    @staticmethod
    def wanted(rule: Summary) -> list[Card]:
        return [PIECE]

    @staticmethod
    def tree_of(hand: Sequence[Card], sample: RuleSample, chance: Random) -> Tree | None:
        return harmless_tree(hand, chance) or best_tree(hand, sample, FORBID_NOTHING, chance)


class ForbidAllBot(LenientBot):
    """The lenient bot's opposite: it forbids everything, as `not (… or Piece)` does."""

    @staticmethod
    def tree_of(hand: Sequence[Card], sample: RuleSample, chance: Random) -> Tree | None:
        if harmless := harmless_tree(hand, chance):
            return negated(harmless)
        return best_tree(hand, sample, FORBID_EVERYTHING, chance)


def appealing_card(
    hand: Sequence[Card], taken: Sequence[Card], wanted: Sequence[Card], chance: Random
) -> Card:
    """A wanted card is worth more than one that merely earns its token."""
    wanted_names, taken_names = [c.name for c in wanted], [c.name for c in taken]
    of_each_kind = {card.kind: card for card in hand}
    usable = {kind: most_usable([*taken, card]) for kind, card in of_each_kind.items()}

    def appeal(card: Card) -> float:
        is_wanted = wanted_names.count(card.name) > taken_names.count(card.name)
        return usable[card.kind] + 2 * is_wanted + chance.random()

    return max(hand, key=appeal)
