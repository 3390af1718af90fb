from random import Random

import pytest

from inkref.zendo import HouseRules, Summary
from inkref.zendo.analysis.comparison import compare
from inkref.zendo.analysis.prover import Question
from inkref.zendo.bots.rule_sample import Aim, RuleSample
from inkref.zendo.bots.tree_growth import random_tree, rearranged
from inkref.zendo.bots.tree_search import best_tree, harmless_tree
from inkref.zendo.parsing.tokens import cards_in
from inkref.zendo.play.hand import check_against_hand
from tests.random_hands import CARDS, any_hand


def test_every_way_of_building_gives_a_tree_that_the_referee_accepts_and_can_read_back():
    chance = Random(1)
    sample = RuleSample(Summary.parse("not (Red Adjacent to (At least 2 of Piece))"), HouseRules())
    for _ in range(150):
        hand = any_hand(chance)
        tree = random_tree(hand, chance)
        best = best_tree(hand, sample, Aim(1), chance)
        for each in (
            tree,
            best,
            tree and rearranged(tree, chance),
            harmless_tree(hand, chance) or tree,
        ):
            summary = Summary(each)
            check_against_hand(summary, hand)
            assert Summary.parse(str(summary), CARDS) == summary


def test_a_harmless_tree_is_proved_to_forbid_nothing():
    chance = Random(2)
    trees = list(filter(None, (harmless_tree(any_hand(chance), chance) for _ in range(60))))
    assert len(trees) > 20
    for tree in trees:
        assert Question(Summary(tree), Summary(), HouseRules(), 10_000).on_any_board() == (
            None,
            True,
        )


@pytest.mark.parametrize(
    ("rule", "cards"),
    [
        ("not (Red Adjacent to Blue)", "Blue, Adjacent to, Red"),
        ("not (Red Adjacent to Blue)", "Blue, Adjacent to, Red, Piece, Green, North of, Yellow"),
        (
            "Red Adjacent to (Exactly 3 of Piece)",
            "Red, Adjacent to, Exactly, 3, Piece, Blue, Green",
        ),
        ("not Green", "Green, Exactly, 0"),
    ],
)
def test_a_hand_that_can_say_the_rule_does(rule, cards):
    sample = RuleSample(Summary.parse(rule), HouseRules())
    tree = best_tree(cards_in(cards, CARDS), sample, Aim(1), Random(0))
    assert compare(Summary(tree), sample.rule) == ((None, True), (None, True))
