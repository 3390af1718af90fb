"""Judges by several trees at once, such as a summary and the official rule."""

from collections.abc import Mapping

from inkref.zendo.board import Board, Play
from inkref.zendo.breaches import Breach
from inkref.zendo.house import HouseRules
from inkref.zendo.plays import Plays
from inkref.zendo.summary import Summary

Trees = Mapping[str, Summary]
"""Each under the name that a verdict calls it by."""


def legal_by_all(trees: Trees, board: Board, house: HouseRules) -> Plays:
    legal = Plays.open_on(board)
    for tree in trees.values():
        legal &= tree.legal_plays(board, house)
    return legal


def breaches_of_all(
    trees: Trees, board: Board, play: Play, house: HouseRules
) -> list[tuple[str, Breach]]:
    return [
        (name, breach)
        for name, tree in trees.items()
        for breach in tree.breaches(board, play, house)
    ]
