"""Finds text that a shop's cut, which wanders, may go through."""

from collections.abc import Callable, Iterable, Iterator

from inkref.layout.boxes import (
    Face,
    Point,
    TextBlock,
    Transform,
)
from inkref.layout.checks.faults import Text, layers_of
from inkref.layout.pages.parts import Pile
from inkref.layout.text.fonts import MM_PER_INCH
from inkref.problems import Problems, Spot, counted, quoted

SAFE_MARGIN = MM_PER_INCH / 8

_SLACK = 0.05


def check_safe_zone(pile: Pile, is_users: Callable[[Spot], bool], problems: Problems) -> None:
    """One warning for the whole pile, about its worst text."""
    different = {id(cutout): cutout for cutout in pile.cutouts}  # Copies are one object.
    found = [
        (distance, text, cutout)
        for cutout in different.values()
        for face in filter(None, (cutout.front, cutout.back))
        for distance, text in _unsafe(face)
    ]
    if not found:
        return
    at_risk = {id(cutout) for *_, cutout in found}
    count = sum(id(cutout) in at_risk for cutout in pile.cutouts)
    distance, text, cutout = min(found, key=lambda each: each[0])
    spots = [text.origin.spot, pile.spot] if text.origin else [pile.spot]
    problems.warn(
        "text-unsafe",
        f"text is outside the safe zone on {counted(count, pile.noun)}: on {quoted(cutout.name)}, "
        f"{quoted(text.text)} is {max(distance, 0):.1f} mm from the edge",
        next(filter(is_users, spots), None),
        f"A shop’s cut may wander by {SAFE_MARGIN:.1f} mm (1/8 inch). "
        "Keep text that far inside, or choose a larger --size.",
    )


def _unsafe(face: Face) -> Iterator[tuple[float, TextBlock]]:
    texts = (layer for layer in layers_of(face.boxes) if isinstance(layer, Text))
    for text in texts:
        if _from_edge(text.box.frame.corners(), text.place, face) < SAFE_MARGIN:
            ink = [corner for frame, _ in text.ink() for corner in frame.corners()[::2]]
            if (distance := _from_edge(ink, text.place, face)) < SAFE_MARGIN - _SLACK:
                yield distance, text.box


def _from_edge(points: Iterable[Point], place: Transform, face: Face) -> float:
    placed = (place.point(*point) for point in points)
    distances = (min(x, y, face.width - x, face.height - y) for x, y in placed)
    return min(distances, default=SAFE_MARGIN)
