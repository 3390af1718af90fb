import re
from random import Random

import pytest

from inkref.problems import InputError
from inkref.table.session.form import Form
from inkref.table.zendo.builder import Builder
from inkref.zendo import Summary
from inkref.zendo.cards import STANDARD_CARDS
from inkref.zendo.parsing.tokens import cards_in

HAND_SIZE = 7

NUMBERS = {"0", "1", "2", "3", "4"}
GLUE = {"and", "or", "not"}


def ask(**fields):
    return Builder(STANDARD_CARDS, HAND_SIZE).answer(Form(fields))


def tapping(*names):
    state = ask(row=[""])
    for name in names:
        state = ask(row=list(state["offers"][name]))
    return state


def spoken(reading):
    names = sorted({card.name for card in STANDARD_CARDS} | GLUE, key=len, reverse=True)
    return re.findall("|".join(names), reading)


def test_a_tree_can_be_tapped_from_the_root_or_as_it_is_read():
    from_root = tapping("not", "Adjacent to", "Red", "Blue")
    as_read = tapping("Red", "Adjacent to", "Blue", "not")
    assert from_root["reading"] == as_read["reading"] == "not (Red Adjacent to Blue)"


@pytest.mark.parametrize(
    "reading",
    [
        "(not (Red Adjacent to Blue)) and (not (Green North of Yellow))",
        "((Red North of Blue) or (Green West of Yellow)) and vice-versa",
        "(Exactly 2 of Red) and (not (Green Adjacent to Blue))",
        "not (Red Adjacent to (At least 2 of Blue))",
        "(Exactly 2 of Red) North of Blue",
        "Exactly (1 or 3) of Red",
        "Red Adjacent to (not Blue)",
    ],
)
def test_cards_tapped_as_they_are_spoken_make_that_tree(reading):
    state = tapping(*spoken(reading))
    assert (state["reading"], state["others"]) == (reading, [])


@pytest.mark.parametrize(
    "readings",
    [
        {"(Red or Blue) Adjacent to Green", "Red or (Blue Adjacent to Green)"},
        {"Red Adjacent to (Blue or Green)", "(Red Adjacent to Blue) or Green"},
        {"not (Red or Blue)", "(not Red) or Blue"},
    ],
)
def test_spoken_cards_that_make_two_trees_offer_the_other(readings):
    state = tapping(*spoken(min(readings)))
    assert {state["reading"], *state["others"]} == readings


def test_a_chosen_card_is_built_on_whatever_was_said_last():
    state = ask(row=["not", "Blue"], at=0)
    assert state["offers"]["Adjacent to"] == ("Adjacent to", "not", "Blue", "")


def test_the_reading_and_the_tokens_grow_with_the_tree():
    state = tapping("Red", "Adjacent to", "Exactly")
    assert state["reading"] == "Red Adjacent to (Exactly … of …)"
    assert (state["tokens"], state["whole"]) == (3, False)


def test_numbers_fit_number_blanks_and_nothing_else():
    assert not NUMBERS & set(tapping()["offers"])
    assert set(tapping("Exactly")["offers"]) == NUMBERS | GLUE
    assert set(tapping("Exactly", "or", "1")["offers"]) == NUMBERS | GLUE


def test_a_vice_versa_always_gets_its_relation():
    assert "and vice-versa" not in tapping("Red")["offers"]
    assert "Red" in tapping("and vice-versa", "or")["offers"]
    assert "Blue" not in tapping("and vice-versa", "or", "Red")["offers"]


def test_a_full_hand_takes_no_more_clauses():
    state = ask(text="(red or blue or green) north of (exactly 2 of yellow)")
    assert (state["tokens"], set(state["offers"])) == (7, {"not"})


def test_a_card_in_the_middle_can_be_wrapped_or_removed():
    state = ask(row=["North of", "Red", "Blue"], at=2)
    assert ask(row=list(state["offers"]["not"]))["reading"] == "Red North of (not Blue)"
    assert ask(row=list(state["without"]))["reading"] == "Red North of …"


@pytest.mark.parametrize("seed", range(12))
def test_tapping_what_is_offered_always_ends_in_a_valid_tree(seed):
    chance, state = Random(seed), tapping()
    while not state["whole"] or (state["tokens"] < 5 and len(state["row"]) < 12):
        state = ask(row=list(chance.choice(list(state["offers"].values()))))
    assert Summary.parse(state["reading"]).clauses == state["tokens"] <= HAND_SIZE


def test_an_ambiguous_sentence_offers_its_readings():
    assert set(ask(text="not red or blue")["readings"]) == {
        "(not Red) or Blue",
        "not (Red or Blue)",
    }


def test_a_sentence_that_needs_other_cards_is_a_tap_from_its_tree():
    answer = ask(text="no two reds next to each other")
    assert answer["question"]["message"].startswith("understood")
    assert answer["readings"] == ["not (Red Adjacent to Red)"]
    assert ask(text="no two reds in a row")["readings"] == (
        "not (Red Adjacent to Red)",
        "not (Red West of Red)",
    )


def test_a_but_that_may_mean_except_is_asked_about():
    assert list(ask(text="any colour but red")["readings"]) == ["not Red", "Piece and Red"]


@pytest.mark.parametrize("row", [[], ["Mauve"], ["Red", "Blue"], ["not"], ["not"] * 500 + [""]])
def test_a_row_that_is_no_tree_is_refused(row):
    with pytest.raises(InputError):
        ask(row=row)


def with_hand(cards, **fields):
    return Builder(STANDARD_CARDS, HAND_SIZE, cards_in(cards)).answer(Form(fields))


def test_one_card_is_lifted_out_and_what_is_below_it_stays():
    assert ask(text="not (red next to blue)")["lifts"] == [
        {"keeps": "Red Adjacent to Blue", "row": ("Adjacent to", "Red", "Blue")}
    ]
    assert [lift["keeps"] for lift in ask(text="red or blue")["lifts"]] == ["Red", "Blue"]
    assert [lift["keeps"] for lift in ask(text="exactly 2 of red")["lifts"]] == ["Red"]


def test_one_card_is_swapped_for_another_with_the_same_blanks():
    swaps = ask(text="red north of blue")["swaps"]
    assert set(swaps) == {"West of", "Adjacent to", "and", "or"}
    assert swaps["West of"] == ("West of", "Red", "Blue")


def test_two_drafted_cards_in_the_tree_change_places():
    state = with_hand("Red, Blue, North of", row=["North of", "Red", "Blue"], at=1)
    assert state["swaps"] == {"Blue": ("North of", "Blue", "Red")}


def test_a_drafted_card_is_offered_as_often_as_it_is_held_and_only_if_it_can_be_used():
    hand = "Red, Red, Blue, At least, and vice-versa"
    assert set(with_hand(hand, row=[""])["offers"]) == {"Red", "Blue"} | GLUE
    state = with_hand(hand, row=["or", "Red", "or", "Red", ""])
    assert set(state["offers"]) == {"Blue", "not"}
    assert state["hand"]["left"] == ["Blue", "At least", "and vice-versa"]


def test_a_whole_tree_says_which_drafted_cards_it_leaves_out():
    assert with_hand("Red, Blue", text="red")["hand"]["fault"]["message"].endswith("out Blue")
    assert with_hand("Red, Blue, 3", text="red or blue")["hand"]["fault"] is None


def test_an_ambiguous_word_is_marked():
    question = ask(text="red or blue next to green")["question"]
    assert question["text"][question["column"] - 1 :][: question["length"]] == "or"


def test_a_sentence_that_needs_other_cards_offers_those_that_are_held():
    assert "not (At least 3 of Green)" in ask(text="no more than two greens")["readings"]
    held = with_hand("At least, 3, Green", text="no more than two greens")
    assert held["readings"] == ["not (At least 3 of Green)"]
    with pytest.raises(InputError):
        with_hand("Red", text="no more than two greens")
