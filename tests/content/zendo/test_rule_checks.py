import sys

import pytest

from inkref.content.zendo.official_rules import load_official_rules
from inkref.content.zendo.rule_checks import check_first_plays, check_official_rules, check_texts
from inkref.files.folders import content_folder
from inkref.problems import Problems
from inkref.zendo.cards import STANDARD_CARDS

ALMOST_NEVER = "not (Red Adjacent to (Exactly 4 of (Blue Adjacent to (Exactly 3 of Green))))"


@pytest.fixture
def checked(write):
    def check_trees(*trees, check=check_official_rules):
        lines = [f"  - {{id: rule-{n}, tree: {tree}}}\n" for n, tree in enumerate(trees, 1)]
        folder = write("mine/official-rules.yaml", "".join(["rules:\n", *lines])).parent
        problems = Problems()
        check(load_official_rules(content_folder(folder), STANDARD_CARDS, problems), problems)
        return list(problems)

    return check_trees


@pytest.mark.parametrize("check", [check_official_rules, check_first_plays])
def test_a_rule_with_no_first_play_is_an_error_at_its_line(checked, check):
    [problem] = checked("not Red", "Piece Adjacent to Piece", check=check)
    assert (problem.severity, problem.spot.line) == ("error", 3)
    assert "“rule-2” allows no first play" in problem.message


def test_one_rule_in_two_wordings_is_a_warning_that_names_both(checked):
    [problem] = checked("not Green", "not Red", "Exactly 0 of Green")
    assert (problem.severity, problem.spot.line) == ("warning", 4)
    assert "“rule-3” is the same rule as “rule-1”" in problem.message


def test_rules_that_differ_only_on_a_rare_board_are_told_apart(checked):
    assert checked("Piece", ALMOST_NEVER) == []


def test_without_the_solver_the_warning_claims_no_proof(checked, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat", None)
    [problem] = checked("not Green", "Exactly 0 of Green")
    assert "may be the same rule" in problem.message
    assert "not a proof" in problem.remedy


def test_a_long_list_of_one_rule_gets_a_warning_for_each_repeat(checked):
    assert len(checked(*["not Green"] * 300)) == 299


def test_the_built_in_rules_pass():
    problems = Problems()
    check_official_rules(load_official_rules(content_folder(), STANDARD_CARDS, problems), problems)
    assert list(problems) == []


@pytest.mark.parametrize(
    ("text", "tree", "differs"),
    [
        ("Red must be next to blue.", "not (Red Adjacent to Blue)", True),
        ("No more than two greens.", "not (At least 2 of Green)", True),
        ("Every yellow is south of a red.", "Red North of Yellow", True),
        ("Red can't touch blue and green.", "not Yellow", True),
        ("Red can't touch blue and green.", "not (Red Adjacent to (Blue or Green))", False),
        ("Blue can't touch red.", "not (Red Adjacent to Blue)", False),
        ("No more than two greens.", "Exactly 2 of Green", False),
        ("Any piece but red.", "not Red", False),
        ("Red!", "not Red", False),
        ("Only red.", "not Red", True),
        ("Rot mag kein Blau.", "not Green", False),
    ],
)
def test_a_text_that_contradicts_its_tree_is_a_warning(write, text, tree, differs):
    rules = f"rules:\n  - id: mine\n    tree: {tree}\n    text: {text}\n"
    folder, problems = content_folder(write("mine/official-rules.yaml", rules).parent), Problems()
    check_texts(load_official_rules(folder, STANDARD_CARDS, problems), STANDARD_CARDS, problems)
    assert [(p.kind, p.spot.line) for p in problems] == [("rule-text-differs", 4)] * differs
