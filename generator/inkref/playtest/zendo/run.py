"""A whole playtest, from content to a report. The command line and the browser both call this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from inkref.content.project import report_strays
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.content.zendo.rule_checks import check_first_plays
from inkref.files.folders import Folder
from inkref.playtest.workers import Workers
from inkref.playtest.zendo.advice.deck import advise_on_deck
from inkref.playtest.zendo.advice.evidence import Advice
from inkref.playtest.zendo.advice.house import advise_on_house
from inkref.playtest.zendo.advice.rules import advise_on_ties, advise_on_walkovers
from inkref.playtest.zendo.progress import NewStage, Progress, Stage
from inkref.playtest.zendo.strategies import (
    FEWEST_LAPS,
    Matches,
    Strategies,
    Walkover,
    compare_ways,
    find_walkovers,
)
from inkref.playtest.zendo.study.extra_games import play_extra_games
from inkref.playtest.zendo.study.plan import Content, Study
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Results, play_study
from inkref.problems import Problems, located_at
from inkref.zendo.cards import STANDARD_CARDS
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.play.state import check_deck_size, check_places

PLAYING = "Playing"
"""The first stage, which counts the study's games."""


@dataclass(frozen=True)
class Report:
    """What was not asked for is None. `report/` has it as text, JSON and PDF."""

    results: Results
    strategies: Strategies | None
    walkovers: list[Walkover]
    advice: list[Advice] | None


def load_content(
    folder: Folder,
    players: int,
    problems: Problems,
    official: Sequence[str] = (),
    house: HouseRules = DEFAULT_HOUSE,
) -> Content:
    """With `official`, only those rules, each given by its id, its name or its tree."""
    report_strays(folder, problems)
    deck = load_clause_deck(folder, problems)
    all_rules = load_official_rules(folder, deck.cards, problems)
    problems.raise_errors()
    with located_at(deck.spot):
        check_deck_size(len(deck.pile), players, house.hand)
        check_places(deck.pile, house)
    rules = [find_official(text, all_rules, deck.cards) for text in official] or all_rules
    check_first_plays(rules, problems, house)
    practice = frozenset(rule.id for rule in rules if rule.practice)
    built_in = load_official_rules(Folder(folder.built_in), STANDARD_CARDS, Problems())
    known = {(rule.id, rule.summary) for rule in built_in}
    new = tuple(rule.id for rule in rules if (rule.id, rule.summary) not in known)
    trees = {rule.id: rule.summary for rule in rules}
    return Content(deck.pile, trees, practice, new if len(new) < len(trees) else ())


def run_playtest(
    study: Study,
    jobs: int = 1,
    *,
    strategies: bool = False,
    advice: bool = True,
    on_progress: Callable[[Progress], object] = lambda _: None,
) -> Report:
    """The report depends on the study alone. To stop early, raise from `on_progress`."""
    with Workers(jobs) as workers:
        new_stage = partial(Stage, workers, watcher=on_progress)
        results = play_study(study, new_stage(PLAYING, study.games))
        play_extra_games(results, new_stage)
        matches = Matches(study)
        ways = compare_ways(matches, new_stage) if strategies else None
        walkovers = (
            find_walkovers(matches, list(study.content.rules), new_stage) if strategies else []
        )
        changes = _advice(results, matches, new_stage) if advice else None
        return Report(results, ways, walkovers, changes)


def _advice(results: Results, matches: Matches, new_stage: NewStage) -> list[Advice]:
    study = results.study
    if study.games < FEWEST_GAMES:
        return []
    advice = advise_on_deck(study, new_stage)
    # A rule is not to blame for a fault of the deck, so it is judged with the mended one.
    for each in advice:
        matches = Matches(matches.study.with_copies(each.copies))
    mended = matches.study
    if study.laps < FEWEST_LAPS and (new := study.content.new_rules):  # Only these have enough.
        games = sum(results.games_by_rule[rule] for rule in new)
        matches = Matches(replace(mended.under(new), games=games))
    rules = [rule for rule in matches.study.content.rules if rule not in study.content.practice]
    walkovers = find_walkovers(matches, rules, new_stage)
    advice += advise_on_walkovers(walkovers, study)
    others = [rule for rule in rules if rule not in {each.rule_id for each in walkovers}]
    advice += advise_on_ties(results, mended.under(others), new_stage)
    return advice + advise_on_house(results, mended, new_stage)
