"""Finds a small board that shows a rule at work: one legal play, and one illegal."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from inkref.zendo.board import Board, Play
from inkref.zendo.cards import PieceGroup
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.plays import Plays
from inkref.zendo.summary import Summary

_GAMES_TRIED = 60


class Illustration(NamedTuple):
    """The board is reached by legal plays. A rule may have no play of one kind to show."""

    board: Board
    legal: Play | None
    illegal: Play | None


@lru_cache(maxsize=1024)
def illustrate(
    rule: Summary, house: HouseRules = DEFAULT_HOUSE, games: int = _GAMES_TRIED
) -> Illustration:
    """The same for a rule on every run, so that a reprinted card matches the old one."""
    found: list[Illustration] = []
    for _, boards in groupby(sorted(dict.fromkeys(_boards(rule, house, games)), key=_size), _size):
        found += (best_on(board, rule, house) for board in boards)
        if any(map(_shows_contrast, found)):
            break
    return min(found, key=_dullness)


def _boards(rule: Summary, house: HouseRules, games: int) -> Iterator[Board]:
    chance = Random(str(rule))
    groups = (card for card in rule.clause_cards if isinstance(card, PieceGroup))
    named = {colour for card in groups if card.is_colour for colour in card.colours}
    for game in range(games):
        board = house.empty_board
        yield board
        # Small examples are best, but a few games go on, for rules that bite late.
        for _ in range(house.board**2 if game % 10 == 0 else 5):
            if not (plays := list(rule.legal_plays(board, house))):
                break
            if game % 2:  # The colours that the rule names make the plainest examples.
                plays = [play for play in plays if play.colour in named] or plays
            offered = [plays[int(chance.random() * len(plays))] for _ in range(4)]
            board = board.after(min(offered, key=_off_centre))
            yield board


def best_on(board: Board, rule: Summary, house: HouseRules) -> Illustration:
    legal = rule.legal_plays(board, house)
    illegal = Plays.open_on(board) - legal
    either_way = {play.colour for play in legal} & {play.colour for play in illegal}

    def appeal(play: Play) -> tuple[bool, int]:
        return play.colour not in either_way, _off_centre(play)

    wrong = min(illegal, key=appeal, default=None)
    alike = [play for play in legal if wrong and play.colour == wrong.colour]
    return Illustration(board, min(alike or legal, key=_off_centre, default=None), wrong)


def _dullness(found: Illustration) -> tuple[bool, bool, int, int]:
    board, legal, illegal = found
    spread = sum(map(_off_centre, board.pieces()))
    return not (legal and illegal), not _shows_contrast(found), _size(board), spread


def _shows_contrast(found: Illustration) -> bool:
    """Best of all is one colour that is legal here and illegal there."""
    return bool(found.legal and found.illegal and found.legal.colour == found.illegal.colour)


def _size(board: Board) -> int:
    return board.occupied.bit_count()


@cache
def _off_centre(play: Play) -> int:
    return (ord(play.space[0]) - ord("c")) ** 2 + (int(play.space[1]) - 3) ** 2
