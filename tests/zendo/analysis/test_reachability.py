from inkref.zendo import Board, HouseRules, Summary
from inkref.zendo.analysis.reachability import find_route


def route(board, rule):
    return find_route(Board.parse(board), Summary.parse(rule), HouseRules())


def test_pieces_are_put_in_an_order_that_the_rule_allows():
    reachable, plays = route("...../...../...../...../RB...", "Red Adjacent to Blue")
    assert (reachable, list(map(str, plays))) == (True, ["blue b1", "red a1"])


def test_a_board_that_keeps_the_rule_may_still_be_out_of_reach():
    assert route("...../...../...../...../RR...", "Red Adjacent to Red").reachable is False


def test_too_many_orders_leave_the_question_open():
    assert route("RRRRR/RRRRR/RRRRR/RRRRR/G....", "not Green").reachable is None
