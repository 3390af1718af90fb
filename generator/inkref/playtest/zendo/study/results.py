"""Plays a study, and keeps running totals. Games are added in order, whoever plays them."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from inkref.kits.zendo.parts import Stock
from inkref.playtest.statistics import (
    CONFIDENCE,
    Difference,
    Estimate,
    Observation,
    Ratio,
    confidence_for_all,
)
from inkref.playtest.zendo.progress import Stage
from inkref.playtest.zendo.study.figures import FIGURES, FIGURES_OF, LEADS, Breakdown, Key
from inkref.playtest.zendo.study.observer import FiguresOfGame, watch
from inkref.playtest.zendo.study.plan import Study

FEWEST_GAMES = 20
"""Below this, intervals are rough, and nothing is called beyond noise."""

DISAGREEMENT_FROM = (0.10, 0.20, 0.27, 0.35)
"""The share of plays misjudged at which each of the difficulties 2, 3, 4 and 5 begins."""

_UNSEEN = (0, 0)


class Peak(NamedTuple):
    """The most that any game needed, and the number of the first game that did."""

    needed: int
    game: int


class Change(NamedTuple):
    """`difference` is the figure with the other content or house rules, less this one."""

    key: Key
    own: Estimate
    other: Estimate
    difference: Estimate
    beyond_noise: bool


class Results:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.games_by_rule = Counter[str]()
        self.peaks: dict[str, dict[str, Peak]] = {}
        self._ratios: defaultdict[Key, Ratio] = defaultdict(Ratio)
        self._leads: defaultdict[Key, Difference] = defaultdict(Difference)
        self._changes: defaultdict[Key, Difference] = defaultdict(Difference)
        self._other_leads = {Key("overall", "", lead): Difference() for lead in LEADS}
        self.extra_games = 0

    def add(self, own: FiguresOfGame | None, other: FiguresOfGame | None) -> None:
        if own:
            self._count(own)
        if self.study.against:
            self._compare(*(seen.figures if seen else {} for seen in (own, other)))
        if other:
            for key, lead in self._other_leads.items():
                lead.add(*other.leads[key])

    def add_for_rule(self, own: FiguresOfGame, other: FiguresOfGame | None) -> None:
        """An extra game counts for its rule alone, or that rule would outweigh the others."""
        ours, theirs = (
            {key: seen for key, seen in game.figures.items() if key.scope == "rule"} if game else {}
            for game in (own, other)
        )
        self.extra_games += 1
        self.games_by_rule[own.rule_id] += 1
        for key, observation in ours.items():
            self._ratios[key].add(observation)
        if self.study.against:
            self._compare(ours, theirs)

    def add_for_cards(self, names: Collection[str], seen: FiguresOfGame) -> None:
        """The game was chosen for holding such a card, so it tells only of the card's holders."""
        self.extra_games += 1
        for key, observation in seen.figures.items():
            if key.scope == "card" and key.subject in names:
                self._ratios[key].add(observation)
        for name in names:
            key = Key("card", name, "winning_edge")
            self._leads[key].add(seen.leads[key][0], _UNSEEN)

    def subjects(self, scope: Breakdown) -> list[str]:
        study = self.study
        names = {
            "overall": [""],
            "bot": study.lineup.bots,
            "seat": [str(seat + 1) for seat in range(study.lineup.players)],
            "card": [card.name for card in study.content.deck],
            "rule": self.games_by_rule,
        }
        return list(dict.fromkeys(names[scope]))

    def estimate(self, key: Key, confidence: float = CONFIDENCE) -> Estimate:
        if FIGURES[key.figure].kind == "lead":
            lead = self._leads[key].estimate(confidence)
            return lead._replace(low=max(lead.low, -1), high=min(lead.high, 1))
        return _estimate(key, self._ratios[key], confidence)

    def overall(self, figure: str) -> Estimate:
        return self.estimate(Key("overall", "", figure))

    def standing_out(self, scope: Breakdown, figure: str, usual: float) -> dict[str, Estimate]:
        """Highest first, the subjects that differ from the usual by more than luck would give."""
        keys = [Key(scope, subject, figure) for subject in self.subjects(scope)]
        strict = confidence_for_all(len(keys))
        keys = [key for key in keys if _beyond_noise(self.estimate(key, strict), usual)]
        keys.sort(key=lambda key: -self.estimate(key).value)
        return {key.subject: self.estimate(key) for key in keys}

    def above(self, scope: Breakdown, figure: str, level: float) -> dict[str, Estimate]:
        """Those that stand out on the high side."""
        found = self.standing_out(scope, figure, level)
        return {subject: each for subject, each in found.items() if each.value > level}

    def difficulty(self, rule_id: str) -> int | None:
        """None unless the greedy bot speaks for the deck, and in enough games."""
        disagreement = self.estimate(Key("rule", rule_id, "disagreement"))
        if self.study.lineup.bots[0] != "greedy" or disagreement.samples < FEWEST_GAMES:
            return None
        return difficulty_of(disagreement.value)

    def most_needed(self) -> dict[str, Peak]:
        return {
            part: max((peaks[part] for peaks in self.peaks.values()), key=lambda p: p.needed)
            for part in Stock._fields
        }

    def changes(self) -> list[Change]:
        """Each figure that both sides of the comparison have."""
        repeats = {Key("bot", self.study.lineup.bots[0], name) for name in FIGURES_OF["overall"]}
        shared = {
            key: difference
            for key, difference in self._changes.items()
            if difference.first.samples and difference.second.samples and key not in repeats
        }
        strict = confidence_for_all(len(shared) + len(LEADS))
        leads = [
            Change(
                key,
                self.estimate(key),
                lead.estimate(),
                _gap(lead, self._leads[key], CONFIDENCE),
                _beyond_noise(_gap(lead, self._leads[key], strict), 0),
            )
            for key, lead in self._other_leads.items()
            if lead.estimate().samples and self.estimate(key).samples
        ]
        changes = [
            Change(
                key,
                _estimate(key, difference.second),
                _estimate(key, difference.first),
                difference.estimate(),
                _beyond_noise(difference.estimate(strict), 0),
            )
            for key, difference in shared.items()
        ]
        return sorted(changes + leads, key=lambda change: list(FIGURES_OF).index(change.key.scope))

    def _compare(self, ours: dict[Key, Observation], theirs: dict[Key, Observation]) -> None:
        for key in ours | theirs:
            self._changes[key].add(theirs.get(key, _UNSEEN), ours.get(key, _UNSEEN))

    def _count(self, seen: FiguresOfGame) -> None:
        self.games_by_rule[seen.rule_id] += 1
        for key, observation in seen.figures.items():
            self._ratios[key].add(observation)
        for key, sides in seen.leads.items():
            self._leads[key].add(*sides)
        peaks = self.peaks.setdefault(seen.rule_id, {})
        for part, needed in Stock(*seen.needed)._asdict().items():
            if part not in peaks or needed > peaks[part].needed:
                peaks[part] = Peak(needed, self.games_by_rule.total())


def play_study(study: Study, stage: Stage) -> Results:
    results = Results(study)
    for own, other in stage.workers.map(watch, study.pairings()):
        results.add(own, other)
        if own:
            stage.advance()
    stage.finish()
    return results


def difficulty_of(disagreement: float) -> int:
    """By how far the greedy bot's summaries, its best from a draft, fall from a rule."""
    return 1 + bisect_right(DISAGREEMENT_FROM, disagreement)


def _estimate(key: Key, ratio: Ratio, confidence: float = CONFIDENCE) -> Estimate:
    if FIGURES[key.figure].kind == "share":
        return ratio.share(confidence)
    mean = ratio.mean(confidence)
    return mean._replace(low=max(mean.low, 0))


def _gap(first: Difference, second: Difference, confidence: float) -> Estimate:
    """One lead less another. Luck that they share is not taken off, so the interval is wide."""
    one, other = first.estimate(confidence), second.estimate(confidence)
    gap, margin = (
        one.value - other.value,
        math.hypot(one.high - one.value, other.high - other.value),
    )
    return Estimate(gap, gap - margin, gap + margin, min(one.samples, other.samples))


def _beyond_noise(estimate: Estimate, usual: float) -> bool:
    return estimate.samples >= FEWEST_GAMES and estimate.excludes(usual)
