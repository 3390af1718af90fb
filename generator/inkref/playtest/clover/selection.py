"""Chooses the games that a list's report is made from, each once and in the list's spelling."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from inkref.clover.cards import Card
from inkref.clover.spelling import folded
from inkref.clover.state import Board, GameState
from inkref.content.clover.clue_checker import ClueChecker
from inkref.playtest.clover.coverage import keywords_shown

LEAST_SHARE_LISTED = 0.75
"""Lists change between games, so a game is known by its keywords and not by a file's name."""


class PlayedGame(NamedTuple):
    game: GameState
    source: str = ""
    is_named: bool = False
    """The user asked for this very game, so it counts whichever list it was played with."""


@dataclass(frozen=True)
class Selection:
    counted: list[PlayedGame]
    """Oldest first."""
    strangers: list[PlayedGame]
    """Counted, being named, though they seem to be of another list."""
    left_out: Counter[str]
    """How many games, by the name that the report's JSON has for the reason."""

    @classmethod
    def of(cls, played: Iterable[PlayedGame], deck: ClueChecker) -> "Selection":
        find = cache(deck.find)

        def as_listed(word: str) -> str:
            return keyword.text if (keyword := find(word)) else word

        given = [one._replace(game=_respelt(one.game, as_listed)) for one in played]
        distinct = _once_each(given)
        counted, strangers = [], []
        repeats = len(given) - len(distinct)
        left_out = Counter(other_lists=0, with_bots=0, no_keywords=0, repeats=repeats)
        for one in sorted(distinct, key=lambda one: one.game.date):
            words = keywords_shown(one.game)
            is_stranger = sum(bool(find(word)) for word in words) < LEAST_SHARE_LISTED * len(words)
            if one.game.with_bots:
                left_out["with_bots"] += 1
            elif one.is_named or (words and not is_stranger):
                counted.append(one)
                strangers += [one] * is_stranger
            else:
                left_out["other_lists" if is_stranger else "no_keywords"] += 1
        return cls(counted, strangers, left_out)

    @property
    def games(self) -> list[GameState]:
        return [one.game for one in self.counted]


def _once_each(played: Iterable[PlayedGame]) -> list[PlayedGame]:
    """Of several copies, the one that tells most; and of those, the last."""
    kept: dict[object, list[PlayedGame]] = {}
    for one in played:
        alike = kept.setdefault(_identity(one.game), [])
        for index, copy in enumerate(alike):
            if _share_a_player(one.game, copy.game):
                best = max(one, copy, key=lambda version: _fullness(version.game))
                alike[index] = best._replace(is_named=one.is_named or copy.is_named)
                break
        else:
            alike.append(one)
    return [one for alike in kept.values() for one in alike]


def _identity(game: GameState) -> object:
    """Without an id, only keywords tell a copy from another game that scored the same."""
    if game.id:
        return game.id, game.date
    return game if keywords_shown(game) else object()


def _share_a_player(game: GameState, other: GameState) -> bool:
    """Players come and go within a game, and two tables may both call theirs “1”."""
    return not set(map(folded, game.names)).isdisjoint(map(folded, other.names))


def _fullness(game: GameState) -> tuple[int, ...]:
    return (
        sum(board.is_finished for board in game.boards),
        sum(len(board.attempts) for board in game.boards if board.solution),
        len(keywords_shown(game)),
    )


def _respelt(game: GameState, as_listed: Callable[[str], str]) -> GameState:
    def respelt(board: Board) -> Board:
        return replace(
            board,
            solution=tuple(map(as_listed, board.solution)),
            attempts=tuple(tuple(map(as_listed, attempt)) for attempt in board.attempts),
            cards=tuple(Card(*map(as_listed, card)) for card in board.cards),
            decoys=tuple(Card(*map(as_listed, card)) for card in board.decoys),
        )

    flags = tuple(flag._replace(keyword=as_listed(flag.keyword)) for flag in game.flags)
    return replace(game, boards=tuple(map(respelt, game.counted_boards)), flags=flags)
