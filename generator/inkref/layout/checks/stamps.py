"""The stamps on a face, and what would keep a camera from reading one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from inkref.layout.boxes import Bounds, Picture, Point, Shape
from inkref.layout.checks.faults import Layer, Text, is_checked
from inkref.layout.checks.paint import Painted, opacity_at, unplaced
from inkref.layout.codes import CELLS
from inkref.layout.contrast import WHITE
from inkref.problems import Problem

SMALLEST_STAMP = 6
"""Millimetres, across the black square."""

_FAINTEST_TINT = 0.08
_SLACK = 0.05


def stamps_in(layers: Sequence[Layer]) -> Iterator[tuple[Painted, Sequence[Layer]]]:
    """The white ground of each stamp, and all that is drawn after its code."""
    for number, layer in enumerate(layers):
        box = layer.box
        is_stamp = box.origin and box.origin.is_stamp
        if is_stamp and isinstance(layer, Painted) and isinstance(box, Shape) and box.fill == WHITE:
            yield layer, layers[number + 2 :]


def stamp_faults(layers: Sequence[Layer], size: Point) -> Iterator[Problem]:
    for stamp, above in stamps_in(layers):
        if not is_checked(stamp):
            continue
        if (side := CELLS * stamp.place.scale) < SMALLEST_STAMP - _SLACK:
            message = f"the stamp prints {side:.1f} mm wide, which is too small for a camera"
            remedy = f"Keep it at {SMALLEST_STAMP} mm or more, with “scale” counted in."
            yield _warning("stamp-small", message, remedy, stamp)
        elif stamp.bounds.clearance(size) < -_SLACK:
            message = "the stamp, with its white margin, runs off the edge"
            yield _warning("stamp-covered", message, "Move it further in.", stamp)
        elif cover := next((layer for layer in above if _touches(layer, stamp)), None):
            does = "covers or tints" if isinstance(cover.box, Picture) else "covers"
            message = f"this {does} the stamp or its white margin, so a camera may not read it"
            remedy = "Make room for both, or list the stamp later: elements are drawn in order."
            yield _warning("stamp-covered", message, remedy, cover, stamp)


@lru_cache(maxsize=64)  # Most cards have the same art round their stamps.
def _touches(layer: Layer, stamp: Painted) -> bool:
    if not layer.bounds.meets(stamp.bounds):
        return False
    cells = [n / 2 for n in range(-12, 13)]
    grid = (stamp.place.point(x, y) for x, y in product(cells, cells))
    points = (point for point in grid if stamp.colour_at(point))
    if isinstance(layer, Text):
        letters = [Bounds.around(letter.corners()) for letter in layer.letters]
        spots = (Bounds.around([unplaced(point, layer.place)]) for point in points)
        return any(spot.meets(letter) for spot in spots for letter in letters)
    if isinstance(picture := layer.box, Picture):
        return any(opacity_at(picture, unplaced(p, layer.place)) > _FAINTEST_TINT for p in points)
    return any(layer.colour_at(point, stamp.place.scale / 4) for point in points)


def _warning(kind: str, message: str, remedy: str, *blamed: Layer) -> Problem:
    origins = [layer.box.origin for layer in blamed if layer.box.origin]
    suspects = tuple(spot for origin in origins for spot in origin.suspects())
    spot = origins[0].whole.spot
    return Problem(kind, message, spot, remedy, "warning", suspects, cause=spot)
