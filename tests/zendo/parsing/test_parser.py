import re
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from inkref.problems import InputError
from inkref.zendo import AmbiguousSummaryError, Summary
from tests.places import DATA
from tests.zendo.samples import WITH_NEW_CARDS, random_tree

TYPED = yaml.safe_load((DATA / "typed-summaries.yaml").read_text(encoding="utf-8"))
WORDS = "red,blue,piece,not,no,isn't,and,or,next to,north of,exactly,1,2,(,),and vice versa"


def outcome(text):
    try:
        return str(Summary.parse(text))
    except AmbiguousSummaryError:
        return "ambiguous"
    except InputError:
        return "invalid"


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["typed"])
def test_known_typed_summaries(case):
    assert outcome(case["typed"]) == (case.get("reading") or case["status"])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("“Reds” cannot be next to blues!", "not (Red Adjacent to Blue)"),
        ("red can’t be north-of blue", "not (Red North of Blue)"),
        ("red west of blue – and vice–versa", "(Red West of Blue) and vice-versa"),
        ("red, blue or green", "(Red or Blue) or Green"),
        ("exactly 1, 2 or 3 reds", "Exactly ((1 or 2) or 3) of Red"),
        ("at least one yellow piece", "At least 1 of Yellow"),
        ("not red or not blue", "(not Red) or (not Blue)"),
        ("red and not blue", "Red and (not Blue)"),
        ("red or exactly 2 blues", "Red or (Exactly 2 of Blue)"),
        ("red adj blue and green adj red", "(Red Adjacent to Blue) and (Green Adjacent to Red)"),
        (
            "red adj blue vice versa and not red",
            "((Red Adjacent to Blue) and vice-versa) and (not Red)",
        ),
        ("non-red pieces must be next to blue", "(not Red) Adjacent to Blue"),
        ("no non-blue pieces next to blue", "not ((not Blue) Adjacent to Blue)"),
        ("No red piece may be adjacent to a blue piece.", "not (Red Adjacent to Blue)"),
        ("every red is next to a blue (and vice versa)", "(Red Adjacent to Blue) and vice-versa"),
        ("red may be next to blue", "invalid"),
        ("not all reds are next to blue", "invalid"),
        ("red north of every blue", "invalid"),
        ("🚫 red", "invalid"),
        ("exactly 2 reds or blues", "ambiguous"),
        ("exactly not 1 or 3 of red", "ambiguous"),
        ("no green and no red next to blue", "ambiguous"),
        ("not red next to blue and green next to red", "ambiguous"),
        ("red isn't next to no blue", "ambiguous"),
        ("red blue", "invalid"),
        ("red or blue next to", "invalid"),
        ("exactly -1 of red", "invalid"),
        ("exactly 1.5 of red", "invalid"),
        ("only red", "Red"),
        ("red > blue", "invalid"),
        ("red )", "invalid"),
        ("()", "invalid"),
        ("...", "invalid"),
    ],
)
def test_other_ways_of_typing(typed, expected):
    assert outcome(typed) == expected


@pytest.mark.parametrize(
    ("typed", "pointed_at", "remedy"),
    [
        ("yellow south of red", "south", "North of"),
        ("gren next to blue", "gren", "Did you mean “Green”?"),
        ("not (red next to blue", "(", "Add a “)”"),
        ("exactly 7 of red", "7", "0, 1, 2, 3, 4"),
        ("at most 2 reds", "at most", "not (At least 3"),
    ],
)
def test_an_error_points_at_the_word_and_suggests_the_fix(typed, pointed_at, remedy):
    with pytest.raises(InputError) as raised:
        Summary.parse(typed)
    [problem] = raised.value.problems
    assert typed[problem.spot.column - 1 :][: problem.spot.length] == pointed_at
    assert remedy in problem.remedy


def test_readings_to_pick_from():
    with pytest.raises(AmbiguousSummaryError) as raised:
        Summary.parse("no red next to blue or green")
    assert raised.value.readings == (
        "(not (Red Adjacent to Blue)) or Green",
        "not (Red Adjacent to (Blue or Green))",
    )


def test_a_reading_reads_back_as_the_same_tree():
    chance = Random(0)
    for _ in range(500):
        tree = random_tree(chance, 4, WITH_NEW_CARDS)
        assert Summary.parse(str(tree), WITH_NEW_CARDS).tree == tree


@pytest.mark.slow
def test_without_its_brackets_a_reading_keeps_its_cards_or_offers_a_choice():
    chance = Random(1)
    for _ in range(300):
        summary = Summary(random_tree(chance, 3))
        bare = str(summary).replace("(", "").replace(")", "")
        if re.search("vice-versa [A-Z]", bare):  # Vice-versa binds loosest, so this is no tree.
            continue
        try:
            readings = [str(Summary.parse(bare))]
        except AmbiguousSummaryError as error:
            readings = error.readings
            assert 2 <= len(set(readings)) <= 4, bare
        for reading in readings:
            assert Summary.parse(reading).clauses == summary.clauses


@pytest.mark.slow
@settings(max_examples=400)
@given(st.lists(st.sampled_from(WORDS.split(",")), max_size=12).map(" ".join) | st.text())
def test_any_text_is_read_or_refused(text):
    result = outcome(text)
    assert result in ("ambiguous", "invalid") or outcome(result) == result


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("not " * 64 + "red", "64 cards"),
        ("(" * 900 + "red" + ")" * 900, "64 deep"),
        ("x" * 9999, "4,000"),
    ],
    ids=["cards", "brackets", "length"],
)
def test_limits(text, limit):
    with pytest.raises(InputError, match=limit):
        Summary.parse(text)


def test_the_largest_summaries_are_read():
    assert outcome("(" * 64 + "not " * 63 + "red" + ")" * 64).count("not") == 63
    assert outcome("red" + " next to red" * 31) == "ambiguous"
