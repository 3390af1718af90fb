"""Advice on the official rules: retire those that give no contest."""

from collections.abc import Iterator
from functools import partial

from inkref.playtest.statistics import Estimate, Ratio, confidence_for_all
from inkref.playtest.zendo.advice.evidence import Advice, Fault
from inkref.playtest.zendo.advice.trials import of_the_game
from inkref.playtest.zendo.progress import NewStage
from inkref.playtest.zendo.strategies import FEWEST_LAPS, THOUGHTLESS, Walkover
from inkref.playtest.zendo.study.figures import Key
from inkref.playtest.zendo.study.plan import Study
from inkref.playtest.zendo.study.results import Results

MOSTLY_TIED = 0.6
"""The easiest rules, which are there to learn with, tie about half of their games."""


def advise_on_walkovers(walkovers: list[Walkover], study: Study) -> Iterator[Advice]:
    for rule_id, way, tried, confirmed in {each.rule_id: each for each in walkovers}.values():
        table = min(confirmed, key=lambda each: confirmed[each].value)
        reason = (
            f"It is won by {THOUGHTLESS[way]}, which beats every table of another fixed way, and "
            f"does least well against {table} bots."
        )
        yield _retire("walkover", rule_id, reason, study.even_share, tried[table], confirmed[table])


def advise_on_ties(results: Results, study: Study, new_stage: NewStage) -> Iterator[Advice]:
    """`study` has the deck as advised, and the rules still in question."""
    seen = {rule: results.estimate(Key("rule", rule, "ties")) for rule in study.content.rules}
    suspects = [rule for rule, ties in seen.items() if ties.value > MOSTLY_TIED]
    if not (suspects := [rule for rule in suspects if seen[rule].samples >= FEWEST_LAPS]):
        return
    games = min(max(3 * results.study.laps, 60), 200)
    stage = new_stage("Confirming ties", len(suspects) * games)
    for rule in suspects:
        planned_games = map(study.on_fresh_seeds().under([rule]).game, range(1, games + 1))
        ties = Ratio.of(stage.map(partial(of_the_game, "ties"), planned_games))
        if ties.share(confidence_for_all(len(suspects))).low > MOSTLY_TIED:
            reason = "Most of its games end in a tie."
            yield _retire("ties", rule, reason, MOSTLY_TIED, seen[rule], ties.share())
    stage.finish()


def _retire(
    fault: Fault, rule_id: str, reason: str, sound: float, tried: Estimate, confirmed: Estimate
) -> Advice:
    def effect(seen: Estimate) -> Estimate:
        return Estimate(sound - seen.value, sound - seen.high, sound - seen.low, seen.samples)

    change = f"Retire the rule “{rule_id}”, or mark it for practice."
    figure, before = "easy_wins" if fault == "walkover" else "ties", confirmed.value
    return Advice(
        fault, rule_id, change, reason, figure, before, sound, effect(tried), effect(confirmed)
    )
