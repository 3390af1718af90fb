"""Carries a face on past its cut, so that a cut that wanders shows no white and no line.

Shapes and pictures go on as they really are. An edge is stretched only where it has no more.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import ceil, dist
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
_PICTURE_STEP = 4
_OUTWARDS = -1, -1, 1, 1
"""For the left, top, right and bottom."""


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
    opacity: float = 1

    @property
    def drawn(self) -> Group:
        return Group((self.box,), self.place, opacity=self.opacity)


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
    art = _unlined(face.boxes, IN_PLACE, size)
    if not any(margins):
        return Group(art, clip=size)
    rim = _at_the_rim(art, IN_PLACE, size)
    left, top = CUT_LINE * bool(margins.left), CUT_LINE * bool(margins.top)
    right, bottom = CUT_LINE * bool(margins.right), CUT_LINE * bool(margins.bottom)
    inner = Bounds(left, top, face.width - right, face.height - bottom)
    outer = Bounds(
        -margins.left, -margins.top, face.width + margins.right, face.height + margins.bottom
    )
    if (
        rim
        and isinstance(last := rim[-1].box, Shape)
        and last.contours == _ground(size)
        and rim[-1].opacity == 1
    ):
        # Nothing but the ground reaches the edge, and that goes on by itself.
        boxes = [_clipped([last], outer)]
    else:
        pieces = [piece for each in rim for piece in _pieces(each, inner, outer)]
        boxes = [
            _clipped(shown, band)
            for band in _bands(inner, outer, _OVERLAP * all(each.opacity == 1 for each in rim[:1]))
            if (shown := [piece for piece, bounds in pieces if bounds.meets(band)])
        ]
    return Group((*boxes, _clipped(art, inner)))


def enlarged(face: Face, bleed: float) -> Face:
    """A larger face, which is this one with bleed all round."""
    if not bleed:
        return face
    drawn = with_bleed(face, Margins.all_round(bleed))
    inside = drawn._replace(transform=Transform(x=bleed, y=bleed))
    return Face(face.width + 2 * bleed, face.height + 2 * bleed, (inside,))


def _bands(inner: Bounds, outer: Bounds, overlap: float) -> list[Bounds]:
    between = outer._replace(left=inner.left, right=inner.right)
    bands = (
        outer._replace(right=inner.left + overlap),
        between._replace(bottom=inner.top + overlap),
        outer._replace(left=inner.right - overlap),
        between._replace(top=inner.bottom - overlap),
    )
    return [band for band, own, far in zip(bands, inner, outer, strict=True) if own != far]


def _pieces(placed: _Placed, inner: Bounds, outer: Bounds) -> Iterator[tuple[Group, Bounds]]:
    """The box as it is, and then the strips that carry it on, each with what it covers."""
    placed, shown = _uncropped(placed, inner, outer)
    ends = [_end(placed, side, inner[side], shown[side]) for side in range(4)]
    overlap = _OVERLAP * (placed.opacity == 1)
    across, down = (_spans(shown[n], shown[n + 2], ends[n], ends[n + 2], overlap) for n in (0, 1))
    for x, y in product(across, down):
        source = Bounds(x.source_start, y.source_start, x.source_end, y.source_end)
        if placed.bounds.meets(source):
            left, top = x.start - x.source_start * x.scale, y.start - y.source_start * y.scale
            stretched = Group((placed.drawn,), Transform(x.scale, 0, 0, y.scale, left, top))
            covered = Bounds(x.start, y.start, x.end, y.end)
            yield _clipped([stretched], covered), covered


def _uncropped(placed: _Placed, inner: Bounds, outer: Bounds) -> tuple[_Placed, Bounds]:
    """With how far it may show. A picture gains what its frame crops, where that is at the cut."""
    box, place, bounds, _ = placed
    if not (isinstance(box, Picture) and box.wider and place.a * place.b == 0):
        return placed, outer
    sides = zip(_OUTWARDS, bounds, inner, outer, strict=True)
    shown = Bounds(*(far if way * (own - cut) > -_STRIP else own for way, own, cut, far in sides))
    # In whole steps, so that sheets with slightly different margins share one picture.
    beyond = _PICTURE_STEP * ceil(
        max(-outer.left, -outer.top, outer.right - inner.right, outer.bottom - inner.bottom)
        / _PICTURE_STEP
    )
    wider = box.wider(beyond / place.scale)
    return placed._replace(box=wider, bounds=Bounds.of(wider.frame, place)), shown


def _end(placed: _Placed, side: int, cut: float, far: float) -> float | None:
    """Where its edge is stretched from on this side. None if it needs no more, or has no edge."""
    way, own = _OUTWARDS[side], placed.bounds[side]
    if way * (own - cut) < -_STRIP or way * (own - far) > -_SLACK:
        return None
    if way * (own - cut) <= 2 * CUT_LINE:
        return cut
    if isinstance(placed.box, Shape):  # A circle or a point that ends in the bleed ends there.
        steps = (step for each in placed.box.contours for step in (each.start, *each.segments))
        corners = {placed.place.point(*step[-2:]) for step in steps}
        furthest = max(way * corner[side % 2] for corner in corners)
        level = [each for each in corners if furthest - way * each[side % 2] < _SLACK]
        if max(dist(level[0], each) for each in level) < _STRIP:
            return None
    return own - way * _STRIP


def _spans(
    low: float, high: float, start: float | None, end: float | None, overlap: float
) -> list[_Span]:
    """From `low` to `high`: what is drawn as it is, and then what is stretched from each end."""
    first, last = low if start is None else start, high if end is None else end
    spans = [_Span(first, last, first, last)] * (first < last)
    if start is not None:
        spans.append(_Span(low, start + overlap, start, start + _STRIP))
    if end is not None:
        spans.append(_Span(end - overlap, high, end - _STRIP, end))
    return spans


def _clipped(boxes: Iterable[Box], to: Bounds) -> Group:
    inside = Group(tuple(boxes), Transform(x=-to.left, y=-to.top))
    size = to.right - to.left, to.bottom - to.top
    return Group((inside,), Transform(x=to.left, y=to.top), size)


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
        elif isinstance(box, Shape) and box.origin and box.origin.is_trim:
            continue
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
            inner = _at_the_rim(box.boxes, place.around(box.transform), size)
            found += (each._replace(opacity=each.opacity * box.opacity) for each in inner)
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
