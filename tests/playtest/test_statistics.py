import json
from random import Random

import pytest

from inkref.playtest.statistics import Difference, Ratio, confidence_for_all, share


def ratio_of(*observations):
    return Ratio.of(observations)


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(5, 10, 0.2366, 0.7634), (0, 20, 0, 0.1611), (81, 263, 0.2553, 0.3662), (0, 0, 0, 1)],
)
def test_a_share_has_wilsons_interval(hits, trials, low, high):
    assert share(hits, trials)[1:] == pytest.approx((low, high, trials), abs=1e-4)


@pytest.mark.parametrize(
    ("values", "margin"),
    [([1, 3], 12.706), ([1, 2, 3], 2.484), ([1, 2, 3, 4, 5], 1.963), (range(1, 12), 2.228)],
)
def test_a_mean_has_students_interval(values, margin):
    estimate = Ratio.of((value, 1) for value in values).mean()
    assert estimate.high - estimate.value == pytest.approx(margin, abs=2e-3)


def test_too_few_samples_give_no_interval_and_still_valid_json():
    assert ratio_of((3, 1)).mean().as_json() == {
        "value": 3,
        "low": None,
        "high": None,
        "samples": 1,
    }
    assert json.dumps(Ratio().mean().as_json(), allow_nan=False).count("null") == 3


def test_a_share_that_never_varies_is_not_taken_as_certain():
    assert ratio_of(*[(0, 4)] * 20).share() == share(0, 20)


def test_intervals_hold_when_events_in_a_game_go_together():
    chance = Random(1)
    held = 0
    for _ in range(400):
        games = [(10 * (chance.random() < 0.3), 10) for _ in range(40)]
        held += not ratio_of(*games).share().excludes(0.3)
    assert 370 <= held <= 396


def test_shared_luck_cancels_out_of_a_difference():
    chance = Random(2)
    difference = Difference()
    for _ in range(50):
        luck = chance.uniform(0, 100)
        difference.add((luck + 1 + chance.uniform(-1, 1), 1), (luck, 1))
    estimate = difference.estimate()
    assert 0.5 < estimate.low < 1 < estimate.high < 1.5


def test_intervals_of_a_difference_hold_when_either_side_may_be_missing():
    chance = Random(3)
    held = 0
    for _ in range(400):
        difference = Difference()
        for _ in range(60):
            holders, winner = chance.randrange(5), chance.randrange(4)
            won = winner < holders
            difference.add((won, holders), (not won, 4 - holders))
        held += not difference.estimate().excludes(0)
    assert 368 <= held <= 394


def test_many_figures_at_once_need_wider_intervals():
    assert confidence_for_all(10) == pytest.approx(0.995)
    assert share(5, 10, confidence_for_all(10)).low < share(5, 10).low
