from random import Random

import pytest

from inkref.problems import InputError
from inkref.zendo import STANDARD_CARDS, HouseRules, OtherCardsError, Summary
from inkref.zendo.judging.cases import Cases, any_case
from tests.zendo.samples import WITH_NEW_CARDS, random_tree


@pytest.mark.parametrize(
    ("reading", "sentence"),
    [
        ("not (At least 3 of Green)", "The board may hold at most 2 green pieces."),
        ("not ((not Blue) Adjacent to Blue)", "No non-blue piece may be adjacent to a blue piece."),
        (
            "not (Red Adjacent to (Piece Adjacent to (At least 2 of Blue)))",
            "No red piece may be adjacent to a piece that is adjacent to 2 or more blue pieces.",
        ),
        (
            "(Red North of (Blue or Green)) West of (Exactly (0 or 2) of Yellow)",
            "Every red piece that is north of a green or blue piece "
            "must be west of exactly 0 or 2 yellow pieces.",
        ),
        (
            "(not (Red North of Blue)) or (Red Adjacent to Green)",
            "No red piece may be north of a blue piece unless it is adjacent to a green piece.",
        ),
        (
            "(Red Adjacent to Blue) or (Exactly 2 of Green)",
            "Every red piece must be adjacent to a blue piece "
            "unless the board holds exactly 2 green pieces.",
        ),
        (
            "not (Red and (At least 2 of Blue))",
            "While the board holds at least 2 blue pieces, no red piece may be played.",
        ),
        (
            "(Red Adjacent to Blue) or (Green Adjacent to Yellow)",
            "Any piece may go on any empty space.",
        ),
        (
            "At least 3 of (At least (not 0) of Piece)",
            "This asks for a count that no board can meet.",
        ),
        (
            "Blue North of (not Piece)",
            "No piece may be blue.",
        ),
    ],
)
def test_meanings(reading, sentence):
    assert Summary.parse(reading).sentence == sentence


@pytest.mark.slow
@pytest.mark.parametrize("cards", [STANDARD_CARDS, WITH_NEW_CARDS], ids=["standard", "invented"])
def test_a_meaning_typed_back_is_the_same_rule_or_is_refused(cards):
    chance = Random(0)
    plays = [any_case(chance) for _ in range(2000)]
    cases, whole = Cases(plays, HouseRules()), Cases(plays, HouseRules(judge="whole-board"))
    read = 0
    for _ in range(400):
        summary = Summary(random_tree(chance, chance.randint(2, 4), cards))
        assert "(" not in summary.sentence and "exist" not in summary.sentence
        try:
            typed_back = Summary.parse(summary.sentence, cards)
        except InputError:
            continue
        read += 1
        # A meaning leaves out a count of nothing, which can only change what adds to an old breach.
        forbidden = (whole if "not Piece" in str(summary) else cases).judge()
        assert forbidden(typed_back.rule) == forbidden(summary.rule), (summary, typed_back)
    assert read > 150


@pytest.mark.slow
def test_a_suggestion_for_a_meaning_is_broken_by_the_same_boards():
    """Judged by the whole board, since a meaning does not say what adds to an old breach."""
    chance, house = Random(1), HouseRules(judge="whole-board")
    cases = Cases([any_case(chance) for _ in range(2000)], house)
    suggested = 0
    for _ in range(400):
        summary = Summary(random_tree(chance, 3))
        try:
            Summary.parse(summary.sentence, house=house)
        except OtherCardsError as error:
            forbidden = cases.judge()
            for reading in error.suggestions:
                suggested += 1
                assert forbidden(Summary.parse(reading).rule) == forbidden(summary.rule), summary
        except InputError:
            pass
    assert suggested > 10


def test_a_count_that_changes_no_breach_but_adds_to_them_stays_in_the_meaning():
    assert "red pieces" in Summary.parse("((not Piece) and (Exactly 2 of Red)) or Green").sentence
