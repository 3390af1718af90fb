import pytest

from inkref.content.clover.keywords import family_problems
from inkref.content.clover.lists.keyword import Keyword
from inkref.problems import Problems, Spot


def warnings(words, language="en"):
    deck = [Keyword(word, Spot("a.txt", n), (), language) for n, word in enumerate(words, 1)]
    problems = Problems()
    family_problems(deck, problems)
    return list(problems)


@pytest.mark.parametrize(
    "pair",
    [
        ("Sun", "Sunny"),
        ("Mice", "Mouse"),
        ("Snowman", "Snow"),
        ("Juggler", "Juggling"),
        ("Ice", "Ice cream"),
        ("Colour", "Color"),
    ],
)
def test_one_warning_names_both_lines(pair):
    [warning] = warnings([pair[0], "Anchor", pair[1]])
    assert (warning.severity, warning.spot.line) == ("warning", 3)
    assert f"“{pair[0]}”, on line 1" in warning.message


def test_look_alikes_pass():
    assert warnings(["Car", "Carpet", "Pet", "Corn", "Corner", "Snowman", "Fireman"]) == []


def test_signs_are_of_no_family():
    assert warnings(["🍕", "🐝", "???"]) == []


def test_a_list_is_judged_in_its_own_language():
    assert len(warnings(["Cheval", "Chevaux"], "fr")) == 1
    assert warnings(["Cheval", "Chevaux"], "en") == []
