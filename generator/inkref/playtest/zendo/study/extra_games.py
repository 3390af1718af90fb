"""Plays on for a designer's own rules and cards, which get few of a study's games."""

from functools import partial

from inkref.playtest.zendo.progress import NewStage
from inkref.playtest.zendo.study.figures import Key
from inkref.playtest.zendo.study.observer import observe_if_drafted, watch
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Results

ENOUGH_GAMES = 200
"""A rule's difficulty settles in about so many."""
_MOST_FOR_RULES, _MOST_FOR_CARDS = 2, 4
"""So many times the study's own games, to keep a short run short. Those for cards are drafts."""


def play_extra_games(results: Results, new_stage: NewStage) -> None:
    """Brings each up to `ENOUGH_GAMES`, or to the study's number of games if that is less."""
    if results.study.games >= FEWEST_GAMES:
        wanted = min(ENOUGH_GAMES, results.study.games)
        _for_rules(results, wanted, new_stage)
        _for_cards(results, wanted, new_stage)


def _for_rules(results: Results, wanted: int, new_stage: NewStage) -> None:
    study, rules = results.study, results.study.content.new_rules
    most = _MOST_FOR_RULES * study.games // max(len(rules), 1)
    pairings = [
        study.pairing(rule, lap)
        for rule in rules
        for lap in range(results.games_by_rule[rule], wanted)[:most]
    ]
    if pairings:
        stage = new_stage("Playing your new rules", len(pairings))
        for own, other in stage.map(watch, pairings):
            assert own
            results.add_for_rule(own, other)
        stage.finish()


def _for_cards(results: Results, wanted: int, new_stage: NewStage) -> None:
    study, cards = results.study, results.study.content.new_cards
    seen = {name: results.estimate(Key("card", name, "stranded")).samples for name in cards}
    if not (names := frozenset(name for name in cards if seen[name] < wanted)):
        return
    fewest = max(min(seen.values()), 1)
    drafts = min(study.games * (wanted - fewest) // fewest, _MOST_FOR_CARDS * study.games)
    stage = new_stage("Playing your new cards", drafts)
    games = map(study.game, range(study.games + 1, study.games + 1 + drafts))
    for game in filter(None, stage.map(partial(observe_if_drafted, names), games)):
        results.add_for_cards(names, game)
    stage.finish()
