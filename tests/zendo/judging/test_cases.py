from random import Random

from inkref.zendo import HouseRules, Summary
from inkref.zendo.judging.cases import Cases, any_case, legal_game
from inkref.zendo.judging.lanes import ONE_BOARD
from tests.random_hands import any_house, any_summary


def test_many_boards_at_once_get_the_referees_verdicts():
    chance = Random(1)
    for _ in range(40):
        house, sample = any_house(chance), [any_case(chance) for _ in range(30)]
        judge = Cases(sample, house).judge()
        for summary in (any_summary(chance), any_summary(chance)):
            illegal = [play not in summary.legal_plays(board, house) for board, play in sample]
            assert judge(summary.rule) == ONE_BOARD[5].pack(flag << 25 for flag in illegal)


def test_a_legal_game_keeps_the_rule_until_no_play_is_left():
    rule = Summary.parse("not (At least 4 of Piece)")
    boards = list(legal_game(rule, HouseRules(), Random(0)))
    assert [board.occupied.bit_count() for board in boards] == [0, 1, 2, 3]
