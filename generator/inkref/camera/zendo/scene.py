"""The cards as they lie on the table, in millimetres, and the photo that shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from inkref.camera.zendo.reading import Outline
from inkref.photo.plane import Plane, Points, Pose, Values
from inkref.zendo.cards import Card

_SOCKETS = {0: (), 1: (0.5,), 2: (0.2, 0.8)}
"""Along a card's foot, as shares of its width."""


@dataclass(frozen=True, eq=False)
class Laid:
    """One card. Of a rule card, or one that the content lacks, only the place is known."""

    card: Card | None
    corners: Points
    """Clockwise from its own top left."""

    @cached_property
    def plug(self) -> complex:
        return complex(self.corners[:2].mean())

    @cached_property
    def foot(self) -> complex:
        return complex(self.corners[2:].mean())

    @cached_property
    def sockets(self) -> list[complex]:
        right, left = self.corners[2:]
        shares = _SOCKETS[len(self.card.blanks) if self.card else 0]
        return [complex(left + (right - left) * share) for share in shares]

    @cached_property
    def width(self) -> float:
        return float(abs(self.corners[1] - self.corners[0]))

    @cached_property
    def height(self) -> float:
        return abs(self.foot - self.plug)

    @cached_property
    def axis(self) -> complex:
        """One millimetre to its right. Dividing by it gives a step as the card sees it."""
        return complex(self.corners[1] - self.corners[0]) / self.width

    def turn_from(self, other: "Laid") -> float:
        return abs(float(np.angle(self.axis / other.axis, deg=True)))

    def holds(self, points: Points, margin: float = 0) -> NDArray[np.bool_]:
        own = (points - (self.plug + self.foot) / 2) / self.axis
        across, down = self.width / 2 + margin, self.height / 2 + margin
        return (abs(own.real) < across) & (abs(own.imag) < down)


@dataclass(frozen=True)
class Scene:
    pixels: NDArray[np.uint8]
    plane: Plane
    cards: Sequence[Laid]
    others: Sequence[Laid]
    """Rule cards and the board."""
    card_size: complex
    """The width and the height of a clause card."""

    def brightness(self, points: Points) -> Values:
        brightness: Values = self.plane.view(self.pixels, points) @ np.array([0.3, 0.5, 0.2])
        return brightness

    def outline(self, points: Points) -> Outline:
        return outline_of(points, self.plane)

    def mark(self, at: complex, axis: complex) -> Outline:
        """A small square, upright to a card with this axis."""
        return self.outline(Pose(at, 7 * axis).place(np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])))


def outline_of(points: Points, plane: Plane) -> Outline:
    return tuple((round(p.real, 1), round(p.imag, 1)) for p in plane.in_photo(points).tolist())
