"""A game that drags is offered a shorter one, but only one in which skill still pays."""

from dataclasses import replace
from functools import partial

import pytest

from inkref.files.folders import content_folder
from inkref.kits.zendo.parts import Stock
from inkref.playtest.workers import Workers
from inkref.playtest.zendo.advice import house
from inkref.playtest.zendo.progress import Stage
from inkref.playtest.zendo.run import load_content, run_playtest
from inkref.playtest.zendo.study.plan import Study
from inkref.problems import Problems
from inkref.zendo import STANDARD_CARDS, HouseRules
from inkref.zendo.bots.bot_game import Lineup

pytestmark = pytest.mark.slow
NEW_STAGE = partial(Stage, Workers(1), watcher=lambda _: None)


@pytest.fixture
def study(monkeypatch):
    monkeypatch.setattr(house, "FEWEST_GAMES_FOR_HOUSE", 20)
    monkeypatch.setattr(house, "_FIRST_LOOK", 5)
    content = load_content(content_folder(), 4, Problems(), ["even-company"])
    return Study(content, Lineup(), Stock(25, 20, 48), games=50)


def advice_on(study):
    results = run_playtest(study, advice=False).results
    return house.drags(results), house.advise_on_house(results, study, NEW_STAGE)


def test_a_game_that_drags_is_offered_the_short_game_which_does_not(study):
    is_dragging, [advice] = advice_on(study)
    assert (is_dragging, advice.house) == (True, "length=short")
    assert advice.after <= 24 < advice.before and advice.effect.high < 0
    short = replace(study, lineup=Lineup(house=HouseRules(length="short")), games=20)
    assert advice_on(short) == (False, [])


def test_a_shorter_game_that_nobody_can_win_is_not_advised(study):
    numbers = tuple(card for card in STANDARD_CARDS if card.kind == "number") * 6
    study = replace(study, content=study.content._replace(deck=numbers), games=20)
    assert advice_on(study) == (True, [])
