"""Plays one way of building a summary against a whole table that builds another way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from inkref.playtest.statistics import CONFIDENCE, Estimate, Ratio, confidence_for_all
from inkref.playtest.zendo.progress import NewStage, Stage
from inkref.playtest.zendo.study.plan import PlannedGame, Study

THOUGHTLESS = {"lenient": "forbidding nothing", "forbid-all": "forbidding everything"}
FIXED_WAYS = ("greedy", "strict", *THOUGHTLESS)
WAYS = ("lenient", "greedy", "strict", "forbid-all", "expert")
"""From the way that forbids least to the one that forbids most, and then the one that chooses."""

FEWEST_LAPS = 5
"""A lap is one game of each rule. With fewer, no rule is judged."""

_FIRST_LOOK = 12
_PROMISING = 1.1
"""So many times an even share."""
_LEAST_LEAD = 0.08
"""Over an even share. A smaller lead still leaves a contest, however sure it is."""


class Match(NamedTuple):
    """One bot of `way`, among bots that all build as `table`."""

    way: str
    table: str
    rule_id: str


class Walkover(NamedTuple):
    """A thoughtless way's share of wins against each table: as first seen, and on fresh seeds."""

    rule_id: str
    way: str
    tried: dict[str, Estimate]
    confirmed: dict[str, Estimate]


class Matches:
    """The matches played so far on one run of seeds. No game is played twice."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self._by_rule: defaultdict[Match, Ratio] = defaultdict(Ratio)
        self._overall: defaultdict[tuple[str, str], Ratio] = defaultdict(Ratio)

    @cached_property
    def on_fresh_seeds(self) -> "Matches":
        return Matches(self.study.on_fresh_seeds())

    def play(self, matches: Iterable[Match], laps: int, stage: Stage) -> None:
        """Bring each match up to so many games."""
        laps_left = {match: range(self._by_rule[match].samples, laps) for match in matches}
        games = ((m, self._game(m, lap)) for m, left in laps_left.items() for lap in left)
        for match, won in stage.map(_won, games):
            self._by_rule[match].add((won, 1))
            self._overall[match.way, match.table].add((won, 1))

    def wins(self, match: Match, confidence: float = CONFIDENCE) -> Estimate:
        return self._by_rule[match].share(confidence)

    def overall(self, way: str, table: str) -> Estimate:
        return self._overall[way, table].share()

    def _game(self, match: Match, lap: int) -> PlannedGame:
        lineup = self.study.lineup
        bots = (match.way, *[match.table] * (lineup.players - 1))
        return self.study.planned_game(match.rule_id, lap)._replace(
            lineup=replace(lineup, bots=bots)
        )


@dataclass(frozen=True)
class Strategies:
    """Each way's share of wins against each other table: over all rules, and under each."""

    overall: dict[tuple[str, str], Estimate]
    by_rule: dict[Match, Estimate]


def compare_ways(matches: Matches, new_stage: NewStage) -> Strategies:
    """Call it on matches not yet played, so that every rule counts the same."""
    rules, laps = matches.study.content.rules, matches.study.laps
    # The expert takes several times as long over a game as a whole table of the others.
    plan = {pair: max(laps // (10 if "expert" in pair else 2), 1) for pair in permutations(WAYS, 2)}
    stage = new_stage("Comparing ways to build", sum(plan.values()) * len(rules))
    for pair, pair_laps in plan.items():
        matches.play([Match(*pair, rule) for rule in rules], pair_laps, stage)
    stage.finish()
    played = [Match(*pair, rule) for rule in rules for pair in plan]
    return Strategies(
        {pair: matches.overall(*pair) for pair in plan}, {m: matches.wins(m) for m in played}
    )


def find_walkovers(matches: Matches, rules: list[str], new_stage: NewStage) -> list[Walkover]:
    """The rules under which a thoughtless way beats a table of each other fixed way.

    Experts are not among those tables: where no thought is needed, they build the same way.
    """
    study = matches.study
    if study.laps < FEWEST_LAPS or not (suspects := _suspects(matches, rules, new_stage)):
        return []
    fresh, laps = matches.on_fresh_seeds, min(max(8 * study.laps, 160), 400)
    stage = new_stage("Confirming easy wins", len(suspects) * 2 * laps)
    looks = (laps // 5, laps)
    strict = confidence_for_all(len(suspects) * len(looks))

    def is_won(match: Match) -> bool:
        for games in looks:
            fresh.play([match], games, stage)
            wins, even = fresh.wins(match, strict), study.even_share
            if wins.low > even and wins.value > even + _LEAST_LEAD:
                return True
        return False

    found = []
    for rule, way in suspects:
        against_all = list(_against_all(rule, way))
        if all(map(is_won, sorted(against_all, key=lambda match: matches.wins(match).value))):
            tried, confirmed = (
                {match.table: run.wins(match) for match in against_all} for run in (matches, fresh)
            )
            found.append(Walkover(rule, way, tried, confirmed))
    stage.finish()
    return found


def _suspects(matches: Matches, rules: list[str], new_stage: NewStage) -> list[tuple[str, str]]:
    """Each rule and way that looks like a walkover on the study's own seeds."""
    study = matches.study
    even, laps = study.even_share, min(max(2 * study.laps, 24), 80)
    suspects = [(rule, way) for rule in rules for way in THOUGHTLESS]
    stage = new_stage("Looking for easy wins", len(suspects) * (2 * _FIRST_LOOK + laps // 2))
    # Most fall at the first or the second table, and within a few games.
    for games, needed in ((_FIRST_LOOK, even / 2), (laps, even * _PROMISING)):
        for turn in range(len(FIXED_WAYS) - 1):
            trials = {suspect: list(_against_all(*suspect))[turn] for suspect in suspects}
            matches.play(trials.values(), games, stage)
            suspects = [each for each in suspects if matches.wins(trials[each]).value > needed]
    stage.finish()
    return suspects


def _against_all(rule_id: str, way: str) -> Iterator[Match]:
    return (Match(way, table, rule_id) for table in FIXED_WAYS if table != way)


def _won(game: tuple[Match, PlannedGame]) -> tuple[Match, float]:
    match, planned = game
    bots, steps = planned.play()
    end = steps[-1].after
    return match, (end.names[bots.index(match.way)] in end.winners) / len(end.winners)
