"""Carries a face's edge outwards, so that a cut that wanders shows no white and no line."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import dist
from typing import NamedTuple

from inkref.layout.boxes import (
    CUT_LINE,
    IN_PLACE,
    Bounds,
    Box,
    Contour,
    Face,
    Frame,
    Group,
    Picture,
    Point,
    Shape,
    Stamp,
    Transform,
)
from inkref.layout.checks.paint import Painted
from inkref.layout.outlines import rectangle
from inkref.layout.text.fonts import MM_PER_INCH

MAX_BLEED = 20
SHOP_BLEED = MM_PER_INCH / 8

_STRIP = 0.1
"""The width of the strip, just inside any cut line, that is stretched outwards."""
_OVERLAP = 0.1
"""Drawings that only touch would show a pale seam."""
_SLACK = 1e-3


class Margins(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def all_round(cls, width: float) -> "Margins":
        return cls(width, width, width, width)


class _Placed(NamedTuple):
    """A shape or picture, where it lands on the face, and the bounds of what it may cover."""

    box: Shape | Picture | Group
    place: Transform
    bounds: Bounds


class _Span(NamedTuple):
    """Along one direction: a stretch of the result, and the stretch of the face that fills it."""

    start: float
    end: float
    source_start: float
    source_end: float

    @property
    def scale(self) -> float:
        return (self.end - self.start) / (self.source_end - self.source_start)


def with_bleed(face: Face, margins: Margins) -> Group:
    """The face at 0, 0, with its bleed around it and no cut line. Text is not carried out."""
    size = face.width, face.height
    across = _spans(face.width, margins.left, margins.right)
    down = _spans(face.height, margins.top, margins.bottom)
    art = _unlined(face.boxes, IN_PLACE, size)
    if not any(margins):
        return Group(art, clip=size)
    rim = _at_the_rim(art, IN_PLACE, size)
    if rim and isinstance(top := rim[-1].box, Shape) and top.contours == _ground(size):
        # Nothing but the ground reaches the edge, and that goes on by itself.
        width = face.width + margins.left + margins.right
        height = face.height + margins.top + margins.bottom
        boxes = [_clipped([top], Frame(-margins.left, -margins.top, width, height))]
    else:
        _, *outer = product(across, down)
        boxes = [strip for x, y in outer if (strip := _stretched(rim, x, y))]
    return Group((*boxes, _clipped(art, _frame(across[0], down[0]))))


def enlarged(face: Face, bleed: float) -> Face:
    """A larger face, which is this one with bleed all round."""
    if not bleed:
        return face
    drawn = with_bleed(face, Margins.all_round(bleed))
    inside = drawn._replace(transform=Transform(x=bleed, y=bleed))
    return Face(face.width + 2 * bleed, face.height + 2 * bleed, (inside,))


def _spans(length: float, before: float, after: float) -> list[_Span]:
    """The face's own stretch comes first."""
    start, end = CUT_LINE * bool(before), length - CUT_LINE * bool(after)
    spans = [_Span(start, end, start, end)]
    if before:
        spans.append(_Span(-before, start + _OVERLAP, start, start + _STRIP))
    if after:
        spans.append(_Span(end - _OVERLAP, length + after, end - _STRIP, end))
    return spans


def _stretched(rim: Iterable[_Placed], x: _Span, y: _Span) -> Group | None:
    source = Bounds(x.source_start, y.source_start, x.source_end, y.source_end)
    shown = tuple(Group((each.box,), each.place) for each in rim if each.bounds.meets(source))
    left, top = x.start - x.source_start * x.scale, y.start - y.source_start * y.scale
    stretch = Transform(x.scale, 0, 0, y.scale, left, top)
    return _clipped([Group(shown, stretch)], _frame(x, y)) if shown else None


def _frame(x: _Span, y: _Span) -> Frame:
    return Frame(x.start, y.start, x.end - x.start, y.end - y.start)


def _clipped(boxes: Iterable[Box], frame: Frame) -> Group:
    inside = Group(tuple(boxes), Transform(x=-frame.x, y=-frame.y))
    return Group((inside,), Transform(x=frame.x, y=frame.y), (frame.width, frame.height))


def _unlined(boxes: Iterable[Box], place: Transform, size: Point) -> tuple[Box, ...]:
    """Without the line for the scissors, and with a ground that goes on past the edge, since
    saving ink would outline it there."""
    kept: list[Box] = []
    for box in boxes:
        if isinstance(box, Stamp):
            kept.append(_stamp_unlined(box, place, size))
        elif isinstance(box, Group):
            inner = _unlined(box.boxes, place.around(box.transform), size)
            kept.append(box._replace(boxes=inner))
        elif not (isinstance(box, Shape) and _is_whole(box, place, size)):
            kept.append(box)
        elif box.fill and not box.stroke and place == IN_PLACE:
            kept.append(box._replace(contours=_ground(size)))
        elif box.fill or box.weight * place.scale > 2 * CUT_LINE:
            kept.append(box)
    return tuple(kept)


@lru_cache(maxsize=64)
def _stamp_unlined(stamp: Stamp, place: Transform, size: Point) -> Stamp:
    boxes = _unlined(stamp.boxes, place, size)
    return stamp if boxes == stamp.boxes else Stamp(boxes)


def _at_the_rim(boxes: Iterable[Box], place: Transform, size: Point) -> list[_Placed]:
    found: list[_Placed] = []
    for box in boxes:
        if isinstance(box, Stamp):
            found += _stamp_at_the_rim(box, place, size)
        elif isinstance(box, Group) and box.clip is None:
            found += _at_the_rim(box.boxes, place.around(box.transform), size)
        elif isinstance(box, Shape | Picture | Group):
            bounds = _bounds(box, place)
            if bounds and bounds.clearance(size) < CUT_LINE + _STRIP:
                found.append(_Placed(box, place, bounds))
    return found


@lru_cache(maxsize=64)
def _stamp_at_the_rim(stamp: Stamp, place: Transform, size: Point) -> list[_Placed]:
    return _at_the_rim(stamp.boxes, place, size)


def _bounds(box: Shape | Picture | Group, place: Transform) -> Bounds | None:
    """Returns the most that the box may cover, or None for a shape with no outline."""
    if isinstance(box, Group):
        return Bounds.of(Frame(0, 0, *box.clip or (0, 0)), place.around(box.transform))
    return Painted(box, place).bounds if isinstance(box, Picture) or box.contours else None


def _ground(size: Point) -> tuple[Contour, ...]:
    beyond = MAX_BLEED + 1
    return rectangle(Frame(-beyond, -beyond, size[0] + 2 * beyond, size[1] + 2 * beyond))


def _is_whole(shape: Shape, place: Transform, size: Point) -> bool:
    """Whether its outline is the face's own."""
    corners = Frame(0, 0, *size).corners()
    outline = [point for contour in shape.contours for point in contour.points()]
    return len(outline) == len(corners) and all(
        dist(place.point(*point), corner) < _SLACK
        for point, corner in zip(outline, corners, strict=True)
    )
