"""What a report opens with: one sentence, and the few points that bear it out."""

from collections.abc import Iterator
from typing import NamedTuple

from inkref.playtest.zendo.advice.house import drags
from inkref.playtest.zendo.report.findings import (
    dead_time,
    findings,
    how_many_differ,
    on_ways_of_building,
)
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.study.figures import FIGURES, Key
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Results
from inkref.problems import counted, listed

_MOST_NEW = 2
"""Of the new rules, and of the new cards, so that the verdict keeps to one screen."""
_OFTEN_TIED = 1 / 3
_UNFAIR = 0.2
"""Of an even share. A seat that gains or loses less is only a finding."""


class Verdict(NamedTuple):
    headline: str
    points: list[str]


def verdict(report: Report) -> Verdict:
    results = report.results
    if results.study.games < FEWEST_GAMES:
        return Verdict(findings(results)[0], list(on_ways_of_building(report)))
    points = [*_wins(results), *dead_time(results), *_new(results), *how_many_differ(results)]
    return Verdict(_headline(report), [*points, *on_ways_of_building(report)])


def _headline(report: Report) -> str:
    results, advice = report.results, report.advice or ()
    even, lenient = results.study.even_share, results.overall("lenient_wins")
    lead = results.overall("greedy_lead")
    is_measured = lead.samples >= FEWEST_GAMES
    seats = results.standing_out("seat", "wins", even).values()
    cards, rules = (
        sum(bool(each.copies) == is_card and not each.house for each in advice)
        for is_card in (True, False)
    )
    tests = {
        "skill is not shown to pay": is_measured and lead.low <= 0,
        "forbidding nothing wins too often": lenient.samples >= FEWEST_GAMES and lenient.low > even,
        "many games are tied": results.overall("ties").low > _OFTEN_TIED,
        "the seat matters": any(abs(wins.value - even) > _UNFAIR * even for wins in seats),
        f"the deck needs {counted(cards, 'change')}": cards,
        f"{counted(rules, 'rule gives', 'rules give')} no contest": rules,
        "the game drags": drags(results),
    }
    found = [fault for fault, is_found in tests.items() if is_found]
    faults = listed(found, "and") if found else ""
    if is_measured and lead.low > 0:
        return f"Skill pays, but {faults}." if faults else "Skill pays, and no fault stands out."
    return f"{faults[0].upper()}{faults[1:]}." if faults else "No fault stands out."


def _wins(results: Results) -> Iterator[str]:
    wins = {bot: results.estimate(Key("bot", bot, "wins")) for bot in results.subjects("bot")}
    shares = [f"{bot} {share.value:.0%}" for bot, share in wins.items() if share.samples]
    if shares[1:]:
        yield f"Wins: {', '.join(shares)}. An even share is {results.study.even_share:.0%}."


def _new(results: Results) -> Iterator[str]:
    content = results.study.content
    for rule in content.new_rules[:_MOST_NEW]:
        plays, ties, lenient = (
            results.estimate(Key("rule", rule, name)) for name in ("plays", "ties", "lenient_wins")
        )
        facts = [f"{plays.value:.0f} plays", f"{ties.value:.0%} tied"]
        facts += [f"lenient wins {lenient.value:.0%}"] * bool(lenient.samples)
        facts += [f"difficulty {level}" for level in [results.difficulty(rule)] if level]
        yield f"New rule “{rule}”, in {counted(plays.samples, 'game')}: {', '.join(facts)}."
    for card in content.new_cards[:_MOST_NEW]:
        stranded, edge = (
            results.estimate(Key("card", card, name)) for name in ("stranded", "winning_edge")
        )
        if stranded.samples:
            yield (
                f"New card “{card}”, in {counted(stranded.samples, 'game')}: stranded "
                f"{stranded.value:.0%}, winning edge {FIGURES['winning_edge'].written(edge)}."
            )
    if more := len(content.new_rules[_MOST_NEW:]) + len(content.new_cards[_MOST_NEW:]):
        yield f"The tables have {more} more of your own."
