"""What a photograph was found to show."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from inkref.content.zendo.official_rules import OfficialRule
from inkref.layout.boxes import Point
from inkref.problems import Problem
from inkref.zendo.board import Board
from inkref.zendo.cards import Card
from inkref.zendo.summary import Summary

Status = Literal["valid", "unsure", "invalid"]
Outline = tuple[Point, ...]
"""Four corners in the pixels of the upright photo, clockwise from the thing's own top left."""


class SeenCard(NamedTuple):
    card: Card | None
    """None if it is a designer's card that the content lacks."""
    outline: Outline
    parts: tuple[int | None, ...] = ()
    """For each socket, the index in its tree's `cards` of the card below it, if there is one."""

    @property
    def name(self) -> str:
        return self.card.name if self.card else "?"


@dataclass(frozen=True)
class SeenTree:
    status: Status
    summary: Summary | None
    """None if the cards make no tree. For an unsure one, it is only the best guess."""
    cards: tuple[SeenCard, ...]
    """The top card first, and each card before those below it. Any that join nothing are last."""
    problems: tuple[Problem, ...]
    """The facts of each have the `outline` to mark, the index of a `card`, and maybe a `socket`."""


@dataclass(frozen=True)
class SeenBoard:
    board: Board
    """An unsure space holds the best guess."""
    spaces: dict[str, Outline]
    unsure: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    size: tuple[int, int]
    """Of the upright photo, as the outlines measure it. A very large one has been scaled down."""
    trees: tuple[SeenTree, ...]
    """The nearest to the middle of the photo first."""
    spares: tuple[SeenCard, ...]
    board: SeenBoard | None
    official: OfficialRule | None
    official_outline: Outline | None
    problems: tuple[Problem, ...]
    """Those that are about no one tree."""
