"""The table's plane, worked out from flat things of known shape that lie on it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complexfloating]
Values = NDArray[np.floating]

_ROUNDS = 8
_NUDGE = 1e-6
_DOUBT_OF_TILT = 0.01
"""Keeps the tilt small where the things say little about it."""


class Sighting(NamedTuple):
    """Points of one thing, in its own millimetres and in the photo's pixels."""

    own: Points
    seen: Points
    batch: Hashable = None
    """Things of one batch were printed at one scale, which need not be 100%."""


class Pose(NamedTuple):
    """Where a thing's own origin lies on the table, and its own millimetre to the right."""

    origin: complex
    axis: complex

    def place(self, own: Points) -> Points:
        return self.origin + self.axis * own


@dataclass(frozen=True)
class Plane:
    """Takes pixels to millimetres on the table, and back."""

    centre: complex
    span: float
    tilt: complex = 0
    """Which way things get smaller, and how fast."""
    squash: complex = 0
    """Along which line squares are foreshortened, and how much."""
    scale: float = 1

    def on_table(self, pixels: Points) -> Points:
        near = (pixels - self.centre) / self.span
        flat = near / (1 + (near * self.tilt).real)
        return np.asarray(self.scale * (flat + self.squash * flat.conj()))

    def in_photo(self, points: Points) -> Points:
        flat = (points - self.squash * points.conj()) / (1 - abs(self.squash) ** 2) / self.scale
        depth = np.maximum(1 - (flat * self.tilt).real, 1e-3)
        pixels: Points = self.centre + self.span * flat / depth
        return pixels

    def view(self, pixels: NDArray[np.uint8], points: Points) -> Values:
        """The photo's colours at these points of the table, from 0 to 1. Off its edge, NaN."""
        at = self.in_photo(points)
        height, width, _ = pixels.shape
        rows, columns = at.imag.clip(0, height - 1), at.real.clip(0, width - 1)
        colours: Values = pixels[rows.astype(int), columns.astype(int)] / np.float32(255)
        colours[(rows != at.imag) | (columns != at.real)] = np.nan
        return colours


def grid(left: float, top: float, right: float, bottom: float, step: float) -> Points:
    """The middles of square cells, in rows."""
    across, down = np.arange(left + step / 2, right, step), np.arange(top + step / 2, bottom, step)
    points: Points = across + 1j * down[:, None]
    return points


def fit_plane(sightings: Sequence[Sighting], size: tuple[int, int]) -> tuple[Plane, list[Pose]]:
    """The plane on which all have most nearly their own shapes. Each has as many points."""
    own, seen = np.array([s.own for s in sightings]), np.array([s.seen for s in sightings])
    shapes = own - own.mean(1, keepdims=True)
    same_batch = np.array([[a.batch == b.batch for a in sightings] for b in sightings])
    upright = Plane(complex(seen.mean()), max(size))

    def tilted(guess: Values) -> Plane:
        return replace(upright, tilt=complex(*guess[:2]), squash=complex(*guess[2:]))

    def laid(plane: Plane) -> tuple[Points, Points]:
        points = plane.on_table(seen)
        axes = (points * shapes.conj()).sum(1) / (abs(shapes) ** 2).sum(1)
        return points, axes / abs(axes) * (same_batch @ abs(axes)) / same_batch.sum(1)

    def errors(guess: Values) -> Values:
        points, axes = laid(tilted(guess))
        wrong = ((points - points.mean(1, keepdims=True)) / axes[:, None] - shapes).ravel()
        return np.concatenate([wrong.real, wrong.imag, _DOUBT_OF_TILT * guess])

    guess: Values = np.zeros(4)
    for _ in range(_ROUNDS):  # Gauss and Newton's method.
        now = errors(guess)
        slopes = np.array([errors(guess + nudge) - now for nudge in _NUDGE * np.eye(4)]) / _NUDGE
        guess = guess - np.linalg.lstsq(slopes.T, now, rcond=None)[0].clip(-0.3, 0.3)
    plane = tilted(guess)
    plane = replace(plane, scale=float(1 / np.median(abs(laid(plane)[1]))))
    points, axes = laid(plane)
    origins = points.mean(1) - axes * own.mean(1)
    return plane, [Pose(complex(o), complex(a)) for o, a in zip(origins, axes, strict=True)]
