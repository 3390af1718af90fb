from random import Random

import pytest

from inkref.zendo import HouseRules, Summary
from inkref.zendo.analysis import strictness as module
from inkref.zendo.analysis.any_space import prove_extremes
from inkref.zendo.analysis.prover import Question
from inkref.zendo.analysis.strictness import strictness
from tests.zendo import plain_reading
from tests.zendo.samples import WITH_NEW_CARDS, random_house, random_tree

THREE_REDS_DEEP = "Red Adjacent to (Exactly 4 of (Blue Adjacent to (Exactly 4 of Red)))"


@pytest.fixture
def without_solver(monkeypatch):
    monkeypatch.setattr(module, "solver_installed", lambda: False)
    strictness.cache_clear()
    yield
    strictness.cache_clear()


@pytest.mark.parametrize(
    ("text", "forbids"),
    [
        ("", "nothing"),
        ("Piece", "nothing"),
        ("Red or (not Red)", "nothing"),
        ("At least 3 of Green", "nothing"),
        ("At least 2 of (Red Adjacent to Blue)", "nothing"),
        ("(Red Adjacent to Blue) or (Green Adjacent to Yellow)", "nothing"),
        ("Red Adjacent to (At least 0 of Blue)", "nothing"),
        ("(Red Adjacent to Piece) or (not (Red Adjacent to Blue))", "nothing"),
        ("not (Red North of (At least 4 of (Piece North of Piece)))", "nothing"),
        ("not Piece", "everything"),
        ("Red and (not Red)", "everything"),
        ("Exactly 0 of Piece", "everything"),
        ("Piece Adjacent to (not Piece)", "everything"),
        ("Piece West of (Exactly (1 and 2) of Red)", "everything"),
        ("not Green", "some"),
        ("Exactly 4 of Red", "some"),
        ("Piece North of Piece", "some"),
        ("not (Red Adjacent to (At least 4 of Blue))", "some"),
    ],
)
def test_known_answers_need_no_solver(text, forbids, without_solver):
    assert strictness(Summary.parse(text)).forbids == forbids


def test_the_house_rules_count(without_solver):
    summary = Summary.parse("not (Red North of (At least 2 of Piece))")
    assert strictness(summary).forbids == "some"
    assert strictness(summary, HouseRules(direction="next")).forbids == "nothing"


def test_a_play_too_rare_to_find_is_not_called_nothing(without_solver):
    found = strictness(Summary.parse(f"not ({THREE_REDS_DEEP})"))
    assert (found.forbids, found.illegal) == ("unknown", None)
    assert "not a proof" in found.sentence


def test_the_plays_shown_are_right_by_the_plain_reading():
    chance = Random(0)
    for _ in range(80):
        summary, house = Summary(random_tree(chance, 3, WITH_NEW_CARDS)), random_house(chance)
        forbids, legal, illegal = strictness(summary, house)
        for case, expected in ((legal, True), (illegal, False)):
            if case:
                plays = plain_reading.legal_plays(summary, case.board, house)
                assert (case.play in plays) == expected
        assert (forbids == "some") == bool(legal and illegal)


def test_the_solver_finds_no_play_against_a_proof():
    chance, proofs = Random(1), 0
    for _ in range(200):
        summary, house = Summary(random_tree(chance, 3, WITH_NEW_CARDS)), random_house(chance)
        if forbids := prove_extremes(summary.rule, house):
            nothing = forbids == "nothing"
            proofs += 1
            trees = (summary, Summary()) if nothing else (Summary.parse("not Piece"), summary)
            assert Question(*trees, house, 2000).on_any_board().case is None, (summary, house)
    assert proofs > 30
