"""The rules of So Clover!

>>> check_clue("sunny", "Sun", "Sand").verdict == "forbidden"
True
"""

from typing import TYPE_CHECKING

from inkref.clover.cards import Card
from inkref.clover.clues.check import Ruling, Verdict, check_clue

if TYPE_CHECKING:
    from inkref.clover.game import Game

__all__ = ["Card", "Game", "Ruling", "Verdict", "check_clue"]


def __getattr__(name: str) -> "type[Game]":
    """The referee is loaded when it is asked for, so that printing does not wait for it."""
    if name != "Game":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from inkref.clover.game import Game

    return Game
