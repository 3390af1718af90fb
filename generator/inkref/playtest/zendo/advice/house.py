"""Advice on the house rules: a shorter game for one that drags, if skill still pays in it."""

from dataclasses import replace

from inkref.playtest.zendo.advice.evidence import Advice
from inkref.playtest.zendo.progress import NewStage
from inkref.playtest.zendo.study.figures import FIGURES
from inkref.playtest.zendo.study.plan import Study
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Change, Results, play_study
from inkref.zendo.board import GRIDS
from inkref.zendo.bots.bot_game import DEFAULT_BOTS

FEWEST_GAMES_FOR_HOUSE = 200
_OFTEN_QUIET = 1 / 3
_MOST_PLAYS_LEFT = 0.65
_LEAD_KEPT = {"greedy_lead": 0.75, "lead_over_lenient": 0.5}
_FIRST_LOOK, _MOST_FRESH_GAMES = 60, 500
_CHANGES = {"length": "Play the short game", "board": "Play on a smaller board"}


def drags(results: Results) -> bool:
    """Over a third of the plays move no token, and neither does the whole last round."""
    quiet, tail = results.overall("quiet_plays"), results.overall("tail")
    is_quiet = quiet.samples >= FEWEST_GAMES and quiet.low > _OFTEN_QUIET
    return is_quiet and tail.low > results.study.lineup.players


def advise_on_house(results: Results, study: Study, new_stage: NewStage) -> list[Advice]:
    """`study` has the deck as advised. The usual bots try it, whoever played the study itself."""
    if study.games < FEWEST_GAMES_FOR_HOUSE or not drags(results):
        return []
    house = study.lineup.house
    settings = ["length=short"] * (house.length == "full")
    settings += [f"board={house.board - 1}"] * (house.board - 1 in GRIDS and not _has_places(study))
    study = replace(study, lineup=replace(study.lineup, bots=DEFAULT_BOTS), against=study.content)
    for setting in settings:
        trial = replace(study, against_house=house.with_settings([setting]))
        tried = _overall(replace(trial, games=_FIRST_LOOK), f"Trying {setting}", new_stage)["plays"]
        if tried.other.low > _MOST_PLAYS_LEFT * tried.own.high:
            continue
        trial = replace(trial.on_fresh_seeds(), games=min(study.games, _MOST_FRESH_GAMES))
        fresh = _overall(trial, f"Confirming {setting}", new_stage)
        if _is_shorter_and_still_a_contest(fresh):
            return [_advice(setting, tried, fresh)]
    return []


def _has_places(study: Study) -> bool:
    """Cards that name spaces were made for one board."""
    cards = [card for rule in study.content.rules.values() for card in rule.clause_cards]
    return any(getattr(card, "spaces", None) for card in (*cards, *study.content.deck))


def _overall(trial: Study, stage: str, new_stage: NewStage) -> dict[str, Change]:
    changes = play_study(trial, new_stage(stage, trial.games)).changes()
    return {change.key.figure: change for change in changes if change.key.scope == "overall"}


def _is_shorter_and_still_a_contest(changes: dict[str, Change]) -> bool:
    def is_kept(lead: Change, share: float) -> bool:
        return lead.other.value >= min(share * lead.own.value, lead.own.value)

    plays = changes["plays"]
    return (
        plays.other.value <= _MOST_PLAYS_LEFT * plays.own.value
        and changes["greedy_lead"].other.low > 0
        and all(is_kept(changes[lead], share) for lead, share in _LEAD_KEPT.items())
    )


def _advice(setting: str, tried: Change, fresh: dict[str, Change]) -> Advice:
    def moved(name: str) -> str:
        before, after = (FIGURES[name].value(each.value) for each in fresh[name][1:3])
        return f"from {before} to {after}"

    reason = (
        f"Plays after the last payment go {moved('tail')}. Greedy’s lead over random goes "
        f"{moved('greedy_lead')} points, and over lenient {moved('lead_over_lenient')}."
    )
    change, plays = f"{_CHANGES[setting.partition('=')[0]]} ({setting}).", fresh["plays"]
    levels = plays.own.value, plays.other.value
    effects = tried.difference, plays.difference
    return Advice("drags", setting, change, reason, "plays", *levels, *effects, house=setting)
