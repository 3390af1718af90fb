from random import Random

import pytest

from inkref.zendo import Board, HouseRules, Summary
from inkref.zendo.analysis.comparison import compare
from inkref.zendo.analysis.prover import Question
from inkref.zendo.judging.cases import any_case
from tests.random_hands import any_house, any_summary

RARELY_BROKEN = "not (Red Adjacent to (Exactly 4 of (Blue Adjacent to (Exactly 3 of Green))))"


def compared(summary, official, **settings):
    return compare(Summary.parse(summary), Summary.parse(official), **settings)


@pytest.mark.parametrize(
    ("summary", "official"),
    [
        ("not Green", "Exactly 0 of Green"),
        ("not (Red Adjacent to Blue)", "not (Blue Adjacent to Red)"),
        ("(Red North of Blue) or Piece", ""),
        ("Exactly 4 of (Red or Blue)", "Exactly 4 of (not (Green or Yellow))"),
    ],
)
def test_one_rule_in_two_wordings_is_proved_the_same(summary, official):
    assert compared(summary, official) == ((None, True), (None, True))


def test_house_rules_can_part_two_wordings():
    trees = "not (Red Adjacent to Blue)", "not (Blue Adjacent to Red)"
    comparison = compared(*trees, house=HouseRules(judge="new-piece"))
    assert [example.play.colour for example, _ in comparison] == ["red", "blue"]


def test_two_examples_settle_it_with_no_solver():
    comparison = compared("not Red", "not Blue", budget=0)
    assert comparison.proved
    assert [example.board for example, _ in comparison] == [Board(), Board()]


def test_search_alone_proves_no_absence():
    comparison = compared("not (Red or Blue)", "not Blue", budget=0)
    assert comparison.allows_illegal == (None, False)
    assert not comparison.proved


def test_the_solver_finds_the_smallest_board_where_search_finds_none():
    assert compared(RARELY_BROKEN, "Piece", budget=0).forbids_legal.example is None
    example = compared(RARELY_BROKEN, "Piece").forbids_legal.example
    assert (example.pieces, example.route.reachable) == (12, True)


def test_a_budget_that_runs_out_proves_nothing():
    trees = [f"not (At least 4 of (Piece North of {it}))" for it in ("Piece", "(Piece or Red)")]
    assert compared(*trees, budget=1).forbids_legal == (None, False)
    assert compared(*trees).forbids_legal == (None, True)


def test_a_reachable_board_is_preferred_to_a_smaller_one():
    example = compared("not (Green Adjacent to Red)", "Red Adjacent to Blue").forbids_legal.example
    assert (example.pieces, example.route.reachable) == (2, True)


def test_an_example_out_of_reach_says_so():
    example = compared("not (Green Adjacent to Red)", "not Green").forbids_legal.example
    assert (example.pieces, example.route.reachable) == (1, False)


@pytest.mark.slow
def test_examples_are_true_and_no_sample_contradicts_a_proof():
    chance = Random(3)
    boards = [any_case(chance).board for _ in range(300)]
    outcomes = set()
    for _ in range(25):
        summary, official, house = any_summary(chance), any_summary(chance), any_house(chance)
        directions = (summary, official), (official, summary)
        for finding, trees in zip(compare(summary, official, house), directions, strict=True):
            outcomes.add(finding.example is None)
            if finding.example is None:
                assert finding.settled
                assert not any(disputed(*trees, board, house) for board in boards)
                continue
            board, play, route = finding.example
            assert play in disputed(*trees, board, house)
            assert Question(*trees, house, 100_000).on_any_board().case
            if route.reachable:
                assert replayed(route.plays, official, house) == board
    assert outcomes == {True, False}


def disputed(strict, lax, board, house):
    return lax.legal_plays(board, house) - strict.legal_plays(board, house)


def replayed(plays, rule, house):
    board = Board()
    for play in plays:
        assert play in rule.legal_plays(board, house)
        board = board.after(play)
    return board
