"""The parts of a kit. Each has piles of things to cut out, and pages to read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from inkref.layout.boxes import Face, Point, Stamp
from inkref.layout.templates.fields import Fields
from inkref.layout.templates.template import Template
from inkref.problems import Spot, refusal


class Cutout(NamedTuple):
    """One card, piece or board. `name` is how a person would tell it from the others."""

    name: str
    front: Face
    back: Face | None
    corner: float = 0
    """The radius to which its template has it cut."""


@dataclass(frozen=True)
class Pile:
    """Cutouts of one size. `spot` is where that size is set."""

    noun: str
    cutouts: list[Cutout]
    spot: Spot
    first_game: Callable[[int], int] | None = None
    """How many, from the top, a first game of so many players needs."""
    needs_cutting: bool = True
    """A board also works as a whole sheet."""
    offcut: Face | None = None
    """Prints below it on each of its sheets, where there is room."""
    fewest: Callable[[int], list[Cutout]] | None = None
    """If a first game that is printed by itself takes less than `first_game` says: what."""

    def needed(self, players: int | None) -> int:
        """How many a first game of so many players takes. With None, all."""
        if players is None:
            return len(self.cutouts)
        return min(len(self.cutouts), self.first_game(players)) if self.first_game else 0

    @property
    def size(self) -> Point:
        front = self.cutouts[0].front
        return front.width, front.height


@dataclass(frozen=True)
class Part:
    """Its title and its piles' nouns are English, and are translated where they print."""

    name: str
    title: str
    piles: list[Pile] = field(default_factory=list)
    pages: list[Face] = field(default_factory=list)
    most_players: int | None = None
    """The largest table that it is enough for, if there is a limit."""
    first_pages: int = 0
    """How many of its pages a first game needs."""
    joined_title: str = ""
    """If given, a whole kit puts its piles on the sheets of the part before it, and calls the
    two this."""

    @property
    def cutouts(self) -> list[Cutout]:
        return [cutout for pile in self.piles for cutout in pile.cutouts]


def cutouts(template: Template, name: str, fields: Fields, copies: int) -> list[Cutout]:
    """Copies of one thing, which a PDF stores once."""
    front, back = template.front(fields), template.back(fields)
    return [Cutout(name, _stamped(front), back and _stamped(back), template.corner)] * copies


def plain_pile(template: Template, noun: str, fields: Fields) -> Pile:
    """As many of one thing as its template asks for."""
    alike = cutouts(template, noun, fields, template.copies)
    return Pile(noun, alike, template.spot)


def whole_page(template: Template, fields: Fields, room: tuple[float, float]) -> Face:
    if template.width > room[0] or template.height > room[1]:
        raise refusal(
            "part-too-large",
            f"at {template.width:g} × {template.height:g} mm, this no longer fits on the page",
            template.spot,
            f"Make it at most {room[0]:g} × {room[1]:g} mm.",
        )
    return template.front(fields)


def _stamped(face: Face) -> Face:
    return face._replace(boxes=(Stamp(face.boxes),))
