import re
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from inkref.problems import InputError
from inkref.zendo import (
    STANDARD_CARDS,
    AmbiguousSummaryError,
    HouseRules,
    OtherCardsError,
    Play,
    Summary,
)
from inkref.zendo.analysis.prover import Question
from inkref.zendo.cards import PieceGroup, Relation
from tests.places import DATA, ROOT
from tests.zendo.samples import WITH_NEW_CARDS

CASES = [
    case
    for name in ("table-english.yaml", "more-table-english.yaml")
    for case in yaml.safe_load((DATA / name).read_text(encoding="utf-8"))
]
OFFICIAL_RULES = yaml.safe_load((ROOT / "content" / "official-rules.yaml").read_text("utf-8"))[
    "rules"
]
WORDS = (
    "red,blues,nothing,anything but,only,no,two,at most,or more,can't,can,has to,is,there,if,it,"
    "unless,that,above,below,touch,each other,and,or,neither,nor,(,),;,put,have,same colour,per row"
    ",both,not,so,to,except,neighbours,of each colour,alone"
)


def outcome(text, cards=STANDARD_CARDS, house=None):
    """A key of the cases, and the readings that go with it."""
    try:
        return "reads_as", [str(Summary.parse(text, cards, house))]
    except AmbiguousSummaryError as error:
        return "ambiguous", list(error.readings)
    except OtherCardsError as error:
        return "suggests" if error.suggestions else "invalid", list(error.suggestions)
    except InputError:
        return "invalid", []


def forbid_the_same(one, other, cards=STANDARD_CARDS):
    """The solver finds no board on which they differ."""
    one, other = (Summary.parse(reading, cards) for reading in (one, other))
    pairs = [] if one == other else [(one, other), (other, one)]
    return not any(Question(*pair, HouseRules(), 1000).on_any_board().case for pair in pairs)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_known_sentences(case):
    kind, readings = outcome(case["typed"])
    if "status" in case:
        assert kind == case["status"], readings
    else:
        assert kind in case, (kind, readings)
        assert all(forbid_the_same(reading, case[kind]) for reading in readings), readings


@pytest.mark.parametrize(
    ("typed", "kind", "first"),
    [
        ("yellow has to be below red", "reads_as", "Yellow South of Red"),
        ("no more than 2 warm pieces", "reads_as", "At most 2 of Warm"),
        (
            "nothing a knight's move from a blue",
            "reads_as",
            "not (Piece A knight's move from Blue)",
        ),
        ("only warm pieces may touch blue", "reads_as", "not ((not Warm) Adjacent to Blue)"),
        ("no reds in the corners", "reads_as", "not (Red and Corner)"),
        ("greens have to be in a corner", "reads_as", "not (Green and (not Corner))"),
        ("corners must be warm", "reads_as", "not (Corner and (not Warm))"),
        ("fewer than ten blues", "suggests", "At most 9 of Blue"),
        ("red needs a blue above it", "suggests", "Red South of Blue"),
        (
            "no two warm pieces a knight's move from each other",
            "suggests",
            "not (Warm A knight's move from Warm)",
        ),
    ],
)
def test_sentences_with_invented_cards(typed, kind, first):
    found, readings = outcome(typed, WITH_NEW_CARDS)
    assert (found, readings[0]) == (kind, first)


@pytest.mark.parametrize("rule", OFFICIAL_RULES, ids=lambda rule: rule["id"])
def test_an_official_rules_text_gives_its_tree(rule):
    kind, readings = outcome(rule["text"])
    assert kind in ("reads_as", "suggests")
    assert all(forbid_the_same(reading, rule["tree"]) for reading in readings), readings


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("red can't touch blue and green", "not (Red Adjacent to (Blue or Green))"),
        ("red can only be next to blue", "Red Adjacent to Blue"),
        ("you can't have red and green", "(Exactly 0 of Red) or (Exactly 0 of Green)"),
        ("everything is allowed but red next to blue", "not (Red Adjacent to Blue)"),
    ],
)
def test_a_likely_meaning_is_among_the_readings(typed, meant):
    kind, readings = outcome(typed)
    assert kind == "ambiguous"
    assert meant in readings


def test_a_meaning_that_needs_other_cards_is_shown_apart_from_the_readings():
    with pytest.raises(AmbiguousSummaryError) as raised:
        Summary.parse("red must touch blue but not green")
    meant = "(Red Adjacent to Blue) and (not (Red Adjacent to Green))"
    assert raised.value.problems[0].remedy.endswith(f"Or, with other cards:\n  {meant}")
    assert meant not in raised.value.readings


@pytest.mark.parametrize("word", ["corners", "like", "line", "colour", "order", "rest"])
def test_another_word_is_not_taken_for_a_slip(word):
    with pytest.raises(InputError) as raised:
        Summary.parse(f"red can't touch {word}")
    assert "Did you mean" not in raised.value.problems[0].remedy


def test_a_decks_own_names_come_before_the_usual_words():
    cards = (*STANDARD_CARDS, Relation("Above", steps=((0, 1),)), PieceGroup("Border", spaces=31))
    assert outcome("nothing above a border", cards) == ("reads_as", ["not (Piece Above Border)"])


def test_two_decks_that_differ_only_in_an_alias_are_told_apart():
    assert outcome("crimson") == ("invalid", [])
    cards = (replace(STANDARD_CARDS[0], aliases=("crimson",)), *STANDARD_CARDS[1:])
    assert outcome("anything but crimson", cards) == ("reads_as", ["not Red"])


@pytest.mark.parametrize("side", [4, 5, 6])
def test_a_row_is_as_long_as_the_board_is_wide(side):
    house = HouseRules(board=side)
    assert outcome("no two reds in the same row", house=house)[1][0] == "not (Red West of Red)"
    tree, board = Summary.parse(outcome("no row may be full", house=house)[1][0]), house.empty_board
    *others, last = (Play("red", f"{column}1") for column in "abcdef"[:side])
    for play in others:
        assert play in tree.legal_plays(board)
        board = board.after(play)
    assert last not in tree.legal_plays(board)


@pytest.mark.parametrize("reach", [4, 5])
def test_a_card_for_a_whole_row_is_found_by_its_steps(reach):
    level = Relation("Level with", steps=tuple((n, 0) for n in range(-reach, reach + 1) if n))
    tree = Summary.parse("red can't be in the same row as blue", (*STANDARD_CARDS, level))
    assert str(tree) == "not (Red Level with Blue)"


@pytest.mark.parametrize("typed", ["the board can't be full", "the board must be full"])
def test_a_full_board_is_not_taken_for_a_full_row(typed):
    assert outcome(typed) == ("invalid", [])


def test_a_suggestion_must_hold_under_the_house_rules():
    typed = "no red may be south of a blue"
    assert outcome(typed, house=HouseRules(judge="whole-board"))[1] == ["not (Blue North of Red)"]
    assert outcome(typed, house=HouseRules(judge="new-piece")) == ("invalid", [])
    whole_board = outcome("at most 2 reds", house=HouseRules(judge="whole-board"))
    assert whole_board[1] == ["not (At least 3 of Red)"]


@pytest.mark.parametrize(
    ("typed", "pointed_at", "said"),
    [
        ("nothing has to be next to gren", "gren", "Did you mean “Green”?"),
        ("reds can't touch each other", "reds can't touch each other", "another “Red”"),
        ("red can touch blue", "red can touch blue", "forbids nothing"),
        ("nothing next to (red or blue", "(", "never closed"),
        ("no three reds in a row", "no", "touching, or anywhere in one row"),
        ("either no reds or no blues", "either no reds or no blues", "piece by piece"),
        ("nothnig above red", "nothnig", "Did you mean “nothing”?"),
        ("yellow below red", "below", "“Red North of Yellow” is near"),
    ],
)
def test_a_refusal_points_at_its_cause(typed, pointed_at, said):
    with pytest.raises(InputError, match=said) as raised:
        Summary.parse(typed)
    [problem] = raised.value.problems
    assert typed[problem.spot.column - 1 :][: problem.spot.length] == pointed_at


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("nothing " + "only " * 300, "200 words"),
        ("; ".join(["nothing above red"] * 15), "64 cards"),
        ("nothing above " + "a red that is above " * 30 + "blue", "too involved"),
        ("(" * 60 + "only red" + ")" * 60, "too involved"),
        ("no red below blue" + " and vice versa" * 58, "no card “below”"),
    ],
    ids=["words", "cards", "clauses", "brackets", "vice-versas"],
)
def test_limits(text, limit):
    with pytest.raises(InputError, match=limit):
        Summary.parse(text)


@pytest.mark.slow
@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split(",")), min_size=1, max_size=9).map(" ".join))
def test_whatever_is_offered_reads_back_as_itself(text):
    for reading in outcome(text)[1]:
        assert outcome(reading) == ("reads_as", [reading])


@pytest.mark.parametrize(
    ("typed", "kind", "reading"),
    [
        ("every red has to be next to a blue", "reads_as", "Red Adjacent to Blue"),
        ("red can't touch blue or green", "reads_as", "not (Red Adjacent to (Blue or Green))"),
        ("only blue can be next to blue", "reads_as", "not ((not Blue) Adjacent to Blue)"),
        ("anything but green", "reads_as", "not Green"),
        ("don't play red or yellow", "reads_as", "not (Red or Yellow)"),
        ("there must be exactly 3 blues", "reads_as", "Exactly 3 of Blue"),
        (
            "every red needs two or more green neighbours",
            "reads_as",
            "Red Adjacent to (At least 2 of Green)",
        ),
        ("if it touches red it must be blue", "reads_as", "not ((not Blue) Adjacent to Red)"),
        ("red's neighbours must be blue", "reads_as", "not ((not Blue) Adjacent to Red)"),
        (
            "red can touch blue or green, but not both",
            "reads_as",
            "not (Red Adjacent to (Blue and Green))",
        ),
        ("anything goes except red next to blue", "reads_as", "not (Red Adjacent to Blue)"),
        ("I think it's illegal to put red above blue", "reads_as", "not (Red North of Blue)"),
        ("all plays are legal", "suggests", "Piece"),
        ("no two reds next to each other", "suggests", "not (Red Adjacent to Red)"),
        (
            "no piece north or south of a yellow",
            "suggests",
            "(not (Piece North of Yellow)) and vice-versa",
        ),
        (
            "red isn't next to blue or north of green",
            "suggests",
            "(not (Red Adjacent to Blue)) and (not (Red North of Green))",
        ),
        ("at most two reds per row", "suggests", "not (Red West of (At least 2 of Red))"),
        (
            "you can't have both red and green",
            "suggests",
            "(Exactly 0 of Red) or (Exactly 0 of Green)",
        ),
        (
            "red can't touch blue, and neither can green",
            "suggests",
            "(not (Red Adjacent to Blue)) and (not (Green Adjacent to Blue))",
        ),
    ],
)
def test_the_first_reading_of_each_form_of_sentence(typed, kind, reading):
    found, readings = outcome(typed)
    assert (found, readings[:1]) == (kind, [reading])


@pytest.mark.parametrize(
    "typed",
    [
        "red north of blue west of green",
        "red and blue or green",
        "red next to no blue",
        "exactly 2 reds aren't next to blue",
        "red can only be next to blue",
        "you can't have red and green",
    ],
)
def test_each_form_of_ambiguity(typed):
    assert outcome(typed)[0] == "ambiguous"


@pytest.mark.parametrize(
    ("heading", "kind"),
    [("Sentences", "reads_as"), ("Sentences that need other cards", "suggests")],
)
def test_the_manuals_sentences(heading, kind):
    rows = re.findall(r"^\| `(.+)` \| `(.+)` \|$", manual_section(heading), re.MULTILINE)
    assert rows
    for typed, reading in rows:
        found, readings = outcome(typed)
        assert (found, readings[:1]) == (kind, [reading]), typed


def test_the_manuals_ambiguous_words():
    examples = re.findall(r"\| `([^`]+)` \|$", manual_section("Ambiguous words"), re.MULTILINE)
    assert {outcome(typed)[0] for typed in examples} == {"ambiguous"}


def manual_section(heading):
    page = (ROOT / "docs" / "summaries.md").read_text(encoding="utf-8")
    return page.split(f"### {heading}\n")[1].split("\n#")[0]
