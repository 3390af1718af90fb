"""What is to be played: the content, the line-up, and each game's seed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from inkref.zendo.bots.bot_game import BotGame, Lineup, play_bot_game
from inkref.zendo.cards import STANDARD_CARDS, Card
from inkref.zendo.house import HouseRules
from inkref.zendo.play.state import Phase
from inkref.zendo.summary import Summary

if TYPE_CHECKING:  # A process that only plays games is spared the print engine's imports.
    from inkref.kits.zendo.parts import Stock

Value = TypeVar("Value")


class Content(NamedTuple):
    deck: tuple[Card, ...]
    rules: dict[str, Summary]
    practice: frozenset[str] = frozenset()
    """The rules that are known to give little contest, and get no advice."""
    new_rules: tuple[str, ...] = ()
    """The designer's own, where they share the games with built-in ones."""

    @property
    def new_cards(self) -> list[str]:
        return list(dict.fromkeys(card.name for card in self.deck if card not in STANDARD_CARDS))


class PlannedGame(NamedTuple):
    """One game, with all that another process needs to play it."""

    lineup: Lineup
    deck: tuple[Card, ...]
    rule_id: str
    rule: Summary
    seed: str
    printed: tuple[int, ...]

    def play(self, until: Phase = Phase.OVER) -> BotGame:
        deck, rule = _first_seen(self.deck), _first_seen(self.rule)
        return play_bot_game(self.lineup, deck, rule, self.seed, until)


@lru_cache(maxsize=1024)
def _first_seen(value: Value) -> Value:
    """Each batch reaches a process as a fresh copy, and the bots find the same objects sooner."""
    return value


Pairing = tuple[PlannedGame | None, PlannedGame | None]
"""One seed, for the content and for what it is set against. Either may lack the rule."""


@dataclass(frozen=True)
class Study:
    content: Content
    lineup: Lineup
    printed: "Stock"
    games: int
    seed: int = 0
    against: Content | None = None
    fresh: bool = False
    """On seeds that no playtest uses, whatever its own seed."""
    against_house: HouseRules | None = None
    """For the games of `against`, where they differ from the line-up's."""

    @property
    def laps(self) -> int:
        """How many games each rule gets, at least."""
        return self.games // len(self.content.rules)

    @property
    def even_share(self) -> float:
        """Of the wins, for one player."""
        return 1 / self.lineup.players

    def on_fresh_seeds(self) -> "Study":
        return replace(self, fresh=True)

    def under(self, rule_ids: Iterable[str]) -> "Study":
        rules = {rule_id: self.content.rules[rule_id] for rule_id in rule_ids}
        return replace(self, content=self.content._replace(rules=rules))

    def with_copies(self, copies: Mapping[Card, int]) -> "Study":
        deck = Counter({**Counter(self.content.deck), **copies})
        return replace(self, content=self.content._replace(deck=tuple(deck.elements())))

    def pairings(self) -> Iterator[Pairing]:
        """The rules take turns. A rule meets the same seeds, whatever other rules there are."""
        ids = list(self.content.rules | (self.against.rules if self.against else {}))
        played = 0
        for lap in count():
            for rule_id in ids:
                played += rule_id in self.content.rules
                if played > self.games:
                    return
                yield self.pairing(rule_id, lap)

    def pairing(self, rule_id: str, lap: int) -> Pairing:
        own = self.planned_game(rule_id, lap) if rule_id in self.content.rules else None
        if not self.against or rule_id not in self.against.rules:
            return own, None
        lineup = replace(self.lineup, house=self.against_house or self.lineup.house)
        return own, replace(self, content=self.against, lineup=lineup).planned_game(rule_id, lap)

    def game(self, number: int) -> PlannedGame:
        """Games are numbered from 1."""
        lap, place = divmod(number - 1, len(self.content.rules))
        return self.planned_game(list(self.content.rules)[place], lap)

    def planned_game(self, rule_id: str, lap: int) -> PlannedGame:
        seed = f"{'fresh ' * self.fresh}{self.seed} {rule_id} {lap}"
        deck, rule = self.content.deck, self.content.rules[rule_id]
        return PlannedGame(self.lineup, deck, rule_id, rule, seed, tuple(self.printed))
