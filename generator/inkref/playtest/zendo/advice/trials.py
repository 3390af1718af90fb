"""Measures one figure with and without a change, on the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from inkref.playtest.statistics import Difference, Observation, Ratio
from inkref.playtest.zendo.progress import Stage
from inkref.playtest.zendo.study.figures import Key
from inkref.playtest.zendo.study.observer import observe
from inkref.playtest.zendo.study.plan import PlannedGame, Study
from inkref.zendo.cards import Card
from inkref.zendo.play.hand import most_usable, usable_cards
from inkref.zendo.play.state import Phase

Measure = Callable[[PlannedGame], Observation]


@dataclass(frozen=True)
class Trial:
    """So many games of a study. Greedy bots play them, whoever played the study itself."""

    study: Study
    games: int
    stage: Stage

    def on_fresh_seeds(self) -> "Trial":
        return replace(self, study=self.study.on_fresh_seeds(), games=2 * self.games)

    def measure(self, measure: Measure) -> Ratio:
        return Ratio.of(self.stage.map(measure, self._games({})))

    def compare(self, before: Measure, after: Measure, copies: Mapping[Card, int]) -> Difference:
        """`first` is the figure after the change, and `second` the figure before it."""
        difference = Difference()
        pairs = zip(self._games(copies), self._games({}), strict=True)
        for first, second in self.stage.map(partial(_both, after, before), pairs):
            difference.add(first, second)
        return difference

    def stranded_shares(self, copies: Mapping[Card, int]) -> dict[str, Ratio]:
        """For each kind of card. Which card of a kind is left out is the player's choice."""
        shares: defaultdict[str, Ratio] = defaultdict(Ratio)
        for seen_by_kind in self.stage.map(_stranded_by_kind, self._games(copies)):
            for kind, seen in seen_by_kind.items():
                shares[kind].add(seen)
        return shares

    def _games(self, copies: Mapping[Card, int]) -> Iterator[PlannedGame]:
        study = self.study.with_copies(copies)
        study = replace(study, lineup=replace(study.lineup, bots=("greedy",)))
        return map(study.game, range(1, self.games + 1))


def stranded_in_a_hand(planned: PlannedGame) -> Observation:
    hands = _drafted(planned)
    return sum(len(hand) - most_usable(hand) for hand in hands), len(hands)


def of_the_game(figure: str, planned: PlannedGame) -> Observation:
    return observe(planned).figures[Key("overall", "", figure)]


def _both(
    first: Measure, second: Measure, planned_games: tuple[PlannedGame, PlannedGame]
) -> tuple[Observation, Observation]:
    return first(planned_games[0]), second(planned_games[1])


def _stranded_by_kind(planned: PlannedGame) -> dict[str, Observation]:
    drafted, used = Counter[str](), Counter[str]()
    for hand in _drafted(planned):
        drafted.update(card.kind for card in hand)
        used.update({kind: len(cards) for kind, cards in usable_cards(hand).items()})
    return {kind: (copies - used[kind], copies) for kind, copies in drafted.items()}


def _drafted(planned: PlannedGame) -> list[tuple[Card, ...]]:
    steps = planned.play(until=Phase.SUMMARISE).steps
    return [hand or () for hand in steps[-1].after.drafted]
