"""Whether legal play can reach a board, and in what order."""

from typing import NamedTuple

from inkref.zendo.board import Board, Play
from inkref.zendo.house import HouseRules
from inkref.zendo.summary import Summary

_MOST_DEAD_ENDS = 2000


class Route(NamedTuple):
    """`reachable` is None when there were too many orders to try."""

    reachable: bool | None
    plays: tuple[Play, ...] = ()


def find_route(goal: Board, rule: Summary, house: HouseRules) -> Route:
    """An order in which the rule allows each of the board's pieces to be played."""
    dead_ends: set[Board] = set()

    def onwards(board: Board, left: list[Play]) -> list[Play] | None:
        if not left:
            return []
        if board in dead_ends or len(dead_ends) >= _MOST_DEAD_ENDS:
            return None
        legal = rule.legal_plays(board, house)
        for play in left:
            if play in legal:
                rest = onwards(board.after(play), [other for other in left if other != play])
                if rest is not None:
                    return [play, *rest]
        dead_ends.add(board)
        return None

    plays = onwards(house.empty_board, list(goal.pieces()))
    if plays is not None:
        return Route(True, tuple(plays))
    return Route(False if len(dead_ends) < _MOST_DEAD_ENDS else None)
