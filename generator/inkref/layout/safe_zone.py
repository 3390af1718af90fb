"""Finds text that a shop's cut, which wanders, may go through."""

from collections.abc import Iterable, Iterator

from inkref.files.folders import Folder
from inkref.layout.boxes import Bounds, Face, TextBlock
from inkref.layout.checks.faults import Text, layers_of
from inkref.layout.pages.parts import Part, Pile
from inkref.layout.text.fonts import MM_PER_INCH
from inkref.problems import Problems, counted, quoted

SAFE_MARGIN = MM_PER_INCH / 8

_SLACK = 0.05


def check_safe_zone(parts: Iterable[Part], layouts: Folder, problems: Problems) -> None:
    for part in parts:
        for pile in part.piles:
            _check_pile(pile, layouts, problems)


def _check_pile(pile: Pile, layouts: Folder, problems: Problems) -> None:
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
        next((spot for spot in spots if not layouts.is_built_in(spot)), None),
        f"A shop’s cut may wander by {SAFE_MARGIN:.1f} mm (1/8 inch). "
        "Keep text that far inside, or choose a larger --size.",
    )


def _unsafe(face: Face) -> Iterator[tuple[float, TextBlock]]:
    size = face.width, face.height
    texts = (layer for layer in layers_of(face.boxes) if isinstance(layer, Text))
    for text in texts:
        if Bounds.of(text.box.frame, text.place).clearance(size) < SAFE_MARGIN:
            ink = [text.place.point(*at) for frame, _ in text.ink() for at in frame.corners()[::2]]
            if ink and (distance := Bounds.around(ink).clearance(size)) < SAFE_MARGIN - _SLACK:
                yield distance, text.box
