"""Stamps an expansion's mark on finished cards, so that any layout gets it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from inkref.layout.boxes import Bounds, Box, Face, Frame, Group, Point, Shape, Stamp, Transform
from inkref.layout.checks.faults import Layer, Text, layers_of
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.pages.parts import Pile
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.translation.phrases import SourcedText

MARK = TemplateSpec("expansion-mark", "mark")

_FROM_THE_EDGE = 2.3
"""This keeps its letter within a print shop's safe zone."""
_LARGEST_DETAIL = 12
_STEPS_ALONG_AN_EDGE = 12


def marked(pile: Pile, mark: SourcedText, design: Design, best: Point) -> Pile:
    """`best` is the place for it, in shares of the card's sides, unless something is there."""
    if not pile.cutouts:
        return pile
    badge = design.template(MARK).front({"mark": mark})
    fronts = {id(cutout.front): cutout.front for cutout in pile.cutouts}
    details = {frame for front in fronts.values() for frame in _details_in(layers_of(front.boxes))}
    places = _places(pile.cutouts[0].front, badge, best)
    x, y, _, _ = min(places, key=lambda place: sum(map(place.overlap, details)))
    return _stamped(pile, [badge.placed(x, y)])


def marked_all_round(pile: Pile, mark: SourcedText, design: Design, inset: float) -> Pile:
    """In each corner of a square card that must look the same after a quarter turn."""
    if not pile.cutouts:
        return pile
    badge = design.template(MARK).front({"mark": mark})
    half = pile.cutouts[0].front.width / 2
    corner = badge.placed(inset - half - badge.width / 2, inset - half - badge.height / 2)
    turns = (Transform.of(half, half, 90 * quarter) for quarter in range(4))
    return _stamped(pile, [Group((corner,), turn) for turn in turns])


def _stamped(pile: Pile, boxes: Sequence[Box]) -> Pile:
    stamp = Stamp(tuple(boxes))
    cutouts = [
        c._replace(front=c.front._replace(boxes=(*c.front.boxes, stamp))) for c in pile.cutouts
    ]
    return replace(pile, cutouts=cutouts)


def _places(card: Face, badge: Face, best: Point) -> Iterator[Bounds]:
    across = card.width - badge.width - 2 * _FROM_THE_EDGE
    down = card.height - badge.height - 2 * _FROM_THE_EDGE
    x, y = best[0] * card.width - badge.width / 2, best[1] * card.height - badge.height / 2
    corners = [(min(x - _FROM_THE_EDGE, across), min(y - _FROM_THE_EDGE, down))]
    for step in range(_STEPS_ALONG_AN_EDGE, -1, -1):
        share = step / _STEPS_ALONG_AN_EDGE
        corners += [(across * share, down), (across * share, 0), (across, down * share)]
    for left, top in corners:
        x, y = left + _FROM_THE_EDGE, top + _FROM_THE_EDGE
        yield Bounds(x, y, x + badge.width, y + badge.height)


def _details_in(layers: Iterable[Layer]) -> Iterator[Bounds]:
    """Where the texts and the small drawings are. A large shape is a background."""
    for layer in layers:
        if isinstance(layer, Text):
            for run, x, y, size, _ in layer.labels:
                height = 0.8 * size * MM_PER_POINT
                yield Bounds.of(Frame(x, y - height, run.width * size, 1.2 * height), layer.place)
            yield from _details_in(layers_of(layer.box.boxes, layer.place))  # Its icons.
        elif isinstance(layer.box, Shape):
            ends = [end for c in layer.box.contours for end in (c.start, *c.segments)]
            area = Bounds.around([layer.place.point(*end[-2:]) for end in ends])
            if max(area.right - area.left, area.bottom - area.top) < _LARGEST_DETAIL:
                yield area
