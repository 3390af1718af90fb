"""Faults planted in the built-in deck are found, and the deck itself is left alone."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import groupby

import pytest

from inkref.files.folders import content_folder
from inkref.kits.zendo.parts import Stock
from inkref.playtest.workers import Workers
from inkref.playtest.zendo.advice import deck
from inkref.playtest.zendo.advice.trials import Trial
from inkref.playtest.zendo.progress import Stage
from inkref.playtest.zendo.run import load_content, run_playtest
from inkref.playtest.zendo.study.plan import Content, Study
from inkref.problems import Problems
from inkref.zendo import Summary
from inkref.zendo.bots.bot_game import Lineup
from inkref.zendo.cards import STANDARD_CARDS, Count, Number, Relation

CARD = {card.name: card for card in STANDARD_CARDS}
CONTENT = load_content(content_folder(), 4, Problems(), ["red-ceiling", "green-hermits"])
SOUND = Study(CONTENT, Lineup(), Stock(25, 20, 48), games=20)
LATE = Number("23", 23)
NEW_STAGE = partial(Stage, Workers(1), watcher=lambda _: None)


def advice_with(copies, study=SOUND):
    return deck.advise_on_deck(study.with_copies(copies), NEW_STAGE)


def under(rule, study=SOUND):
    return replace(
        study,
        content=Content(study.content.deck, {"mine": Summary.parse(rule, (*STANDARD_CARDS, LATE))}),
    )


def test_a_sound_deck_and_sound_rules_are_left_alone():
    shown = []
    assert run_playtest(SOUND, on_progress=shown.append).advice == []
    for _, steps in groupby(shown, key=lambda progress: progress.stage):
        shares = [progress.done / progress.total for progress in steps]
        assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize("players", [2, 6])
def test_the_deck_is_sound_for_few_players_and_for_many(players):
    assert advice_with({}, replace(SOUND, lineup=Lineup(players), seed=players)) == []


def test_too_many_counts_are_cut_and_the_mended_deck_is_left_alone():
    planted = {Count("At most", "at-most"): 12}
    [advice] = advice_with(planted)
    assert (advice.subject, advice.fault) == ("At most", "stranded")
    assert "fewer “At most”" in advice.change
    assert advice.effect.high < 0 and advice.tried.value < 0
    assert advice_with(planted | advice.copies) == []


def test_counts_without_numbers_get_some():
    advice = advice_with({CARD[name]: 0 for name in "01234"}, under("not Green"))
    assert advice[0].change.startswith("Add") and list(advice[0].copies) == [CARD["2"]]


@pytest.mark.parametrize("card", [Number("9", 9), Relation("Far from", steps=((4, 4),))])
def test_a_card_that_decides_next_to_nothing_gives_way_to_one_of_its_kind(card):
    [advice] = advice_with({card: 2})
    dropped, successor = advice.copies
    assert advice.reason == f"“{card}” hardly ever changes a verdict."
    assert (dropped, advice.copies[card], successor.kind) == (card, 0, card.kind)
    assert advice.copies[successor] == Counter(CONTENT.deck)[successor] + 2
    assert advice.effect.low > 0


def test_a_card_that_a_rule_needs_is_added():
    [advice] = advice_with({CARD["Green"]: 0}, under("not Green"))
    assert (advice.change, advice.figure) == ("Add three “Green”.", "disagreement")


def test_a_card_that_floods_the_deck_is_cut():
    [advice] = advice_with({CARD["Blue"]: 80})
    assert (advice.fault, advice.copies) == ("glut", {CARD["Blue"]: 6})


def test_a_gain_that_fresh_seeds_do_not_bear_out_is_not_advised(monkeypatch):
    # On the fresh seeds alone, the changed deck is never dealt.
    compare = Trial.compare

    def lucky(trial, before, after, copies):
        return compare(trial, before, after, {} if trial.study.fresh else copies)

    monkeypatch.setattr(Trial, "compare", lucky)
    assert advice_with({Count("At most", "at-most"): 12}) == []


def test_a_rule_won_by_forbidding_everything_is_retired_and_its_number_is_not_blamed():
    # The rule bites only at the end, when whoever forbids most collects from everyone.
    [advice] = run_playtest(under("not (At least 23 of Piece)").with_copies({LATE: 1})).advice
    assert (advice.fault, advice.effect.high < 0) == ("walkover", True)
    assert "forbidding everything" in advice.reason


def test_a_rule_won_by_forbidding_nothing_is_retired_unless_it_is_for_practice():
    content = load_content(content_folder(), 4, Problems(), ["red-needs-three"])
    assert run_playtest(replace(SOUND, content=content)).advice == []
    unmarked = under(str(content.rules["red-needs-three"]))
    [advice] = run_playtest(unmarked).advice
    assert (advice.subject, "forbidding nothing" in advice.reason) == ("mine", True)


def test_a_rule_that_ends_in_ties_is_retired():
    # Every hand makes the very rule, with seven cards.
    alike = Content((CARD["Piece"],) * 28, {})
    [advice] = run_playtest(
        under("Piece", replace(SOUND, content=alike, lineup=Lineup(bots=("greedy",))))
    ).advice
    assert (advice.fault, advice.before) == ("ties", 1)
