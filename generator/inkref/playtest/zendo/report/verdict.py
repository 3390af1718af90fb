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
"""Of an even share. A seat that may gain or lose less is only a finding, and may be luck."""


class Verdict(NamedTuple):
    headline: str
    points: list[str]


def verdict(report: Report) -> Verdict:
    results = report.results
    if results.study.games < FEWEST_GAMES:
        return Verdict(findings(results)[0], list(on_ways_of_building(report)))
    topics = _wins, _unfair_seats, _many_ties, dead_time, _new, how_many_differ
    points = [point for topic in topics for point in topic(results)]
    return Verdict(_headline(report), [*points, *on_ways_of_building(report)])


def _headline(report: Report) -> str:
    results, advice = report.results, report.advice or ()
    even, lenient = results.study.even_share, results.overall("lenient_wins")
    lead = results.overall("greedy_lead")
    is_measured = lead.samples >= FEWEST_GAMES
    cards, rules = (
        sum(bool(each.copies) == is_card and not each.house for each in advice)
        for is_card in (True, False)
    )
    tests = {
        "skill is not shown to pay": is_measured and lead.low <= 0,
        "forbidding nothing wins too often": lenient.samples >= FEWEST_GAMES and lenient.low > even,
        "many games are tied": any(_many_ties(results)),
        "the seat matters": any(_unfair_seats(results)),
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


def _unfair_seats(results: Results) -> Iterator[str]:
    even = results.study.even_share
    shares = [
        f"{wins.value:.0%} from seat {seat}"
        for seat, wins in results.standing_out("seat", "wins", even).items()
        if max(wins.low - even, even - wins.high) > _UNFAIR * even
    ]
    if shares:
        yield f"Players win {listed(shares, 'and')}."


def _many_ties(results: Results) -> Iterator[str]:
    if (ties := results.overall("ties")).low > _OFTEN_TIED:
        yield f"{ties.value:.0%} of games are tied."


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
