import pytest

from inkref.clover.state import Board, GameState
from inkref.playtest.clover.games import GameFigures

WORDS = ("Sun", "Sand", "Bee", "Toast", "King", "Stone", "Wind", "Rain")
PERFECT = Board(solution=WORDS, right=(4,))
MISSED = Board(solution=WORDS, attempts=((*WORDS[:3], "Lamp", "Frog", *WORDS[5:]), WORDS))


def figures(*boards):
    return GameFigures.of([GameState((board,)) for board in boards])


def test_scores_by_decoys_count_finished_boards_and_take_a_game_as_one_sample():
    games = [
        GameState((Board(right=(4,)), Board(right=(1, 2)), Board(right=(3,)))),
        GameState((Board(right=(0, 1)),)),
        GameState((Board(right=(4,)),), decoys=3),
        GameState((Board(),), decoys=2),
    ]
    usual, hard = GameFigures.of(games).by_decoys
    assert (usual.decoys, usual.boards, usual.points.samples, usual.points.value) == (1, 3, 2, 3)
    assert usual.perfect.value == pytest.approx(1 / 3)
    assert (hard.decoys, hard.points.value) == (3, 6)


def test_a_missed_card_counts_against_its_two_keywords_and_their_two_pairs():
    found = figures(MISSED, MISSED, PERFECT, PERFECT, PERFECT)
    assert found.keywords.ranked == [(("King",), 2, 5), (("Toast",), 2, 5)]
    assert found.pairs.ranked == [(("Bee", "Toast"), 2, 5), (("King", "Stone"), 2, 5)]


def test_the_surest_misplaced_ranks_first():
    found = figures(*[MISSED] * 4, Board(solution=WORDS, right=(0, 1)))
    assert [one.misplaced for one in found.keywords.ranked] == [5, 5, 1, 1, 1, 1, 1, 1]


def test_small_counts_are_not_ranked():
    found = figures(*[MISSED] * 4)
    assert found.keywords.ranked == []
    assert found.keywords.unranked == [(("King",), 4, 4), (("Toast",), 4, 4)]


def test_a_bare_count_blames_no_keyword():
    found = figures(Board(solution=WORDS, right=(2, 4)), Board(right=(0, 0)))
    assert (found.boards, found.traced_boards, found.keywords.unranked) == (2, 0, [])
