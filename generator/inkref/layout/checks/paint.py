"""What a shape or a picture paints at each point of a face."""

import io
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from PIL import Image

from inkref.layout.boxes import Bounds, Contour, Picture, Point, Shape, Transform

_CURVE_STEPS = 6
_THUMBNAIL = 96
_OPAQUE = 128


class Painted:
    """A shape or a picture as it is placed on a face, which can tell its colour at any point."""

    def __init__(self, box: Shape | Picture, place: Transform) -> None:
        self.box = box
        self.place = place
        self._reach = 0.0
        if isinstance(box, Picture):
            self.bounds = Bounds.of(box.frame, place)
            return
        self._reach = box.weight * place.scale / 2 if box.stroke else 0
        points = [place.point(*point) for contour in box.contours for point in contour.points()]
        self.bounds = Bounds.around(points, self._reach)

    @cached_property
    def _edges(self) -> list[tuple[Point, Point, bool, Bounds]]:
        """Each edge's two ends, whether it is stroked, and its bounds."""
        edges = []
        for contour in self.box.contours if isinstance(self.box, Shape) else ():
            points = [self.place.point(*point) for point in _flattened(contour)]
            edges += [(a, b, True) for a, b in pairwise(points)]
            edges.append((points[-1], points[0], contour.closed))
        return [(a, b, drawn, Bounds.around([a, b], self._reach)) for a, b, drawn in edges]

    @cached_property
    def inside(self) -> "Painted":
        """The same shape without its outline."""
        if isinstance(self.box, Shape) and self.box.stroke:
            return Painted(self.box._replace(stroke=None), self.place)
        return self

    def share_of(self, area: Bounds) -> Literal["none", "some", "all"]:
        """Returns how much of the area it paints in one colour, or “some” if that is unsure."""
        if not self.bounds.meets(area):
            return "none"
        if isinstance(self.box, Picture) or any(area.meets(edge[3]) for edge in self._edges):
            return "some"
        return "all" if self.colour_at(area[:2]) else "none"

    def colour_at(self, point: Point, least_reach: float = 0) -> str | None:
        """Returns the colour that it paints there, or None.

        A stroke counts as `least_reach` wide on each side, so that a thin one is not missed.
        """
        if isinstance(self.box, Picture):
            pixel = _pixel(self.box, unplaced(point, self.place))
            return "#" + pixel[:3].hex() if pixel[3] >= _OPAQUE else None
        reach, (x, y), winding = max(self._reach, least_reach), point, 0
        for (ax, ay), (bx, by), is_stroked, (_, top, _, bottom) in self._edges:
            if not top - reach <= y <= bottom + reach:
                continue
            if self.box.stroke and is_stroked and _distance(point, (ax, ay), (bx, by)) <= reach:
                return self.box.stroke
            if (ay <= y) != (by <= y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                winding += 1 if by > ay else -1
        return self.box.fill if (winding if self.box.nonzero else winding % 2) else None


painted = lru_cache(maxsize=1024)(Painted)


def unplaced(point: Point, place: Transform) -> Point:
    """The point that `place` takes to this one."""
    x, y, area = point[0] - place.x, point[1] - place.y, place.a * place.d - place.b * place.c
    return (place.d * x - place.c * y) / area, (place.a * y - place.b * x) / area


def _flattened(contour: Contour) -> list[Point]:
    points = [complex(*contour.start)]
    for step in contour.segments:
        start, ends = points[-1], [complex(*step[n : n + 2]) for n in range(0, len(step), 2)]
        if len(ends) == 3:
            b, c, d = ends
            shares = (n / _CURVE_STEPS for n in range(1, _CURVE_STEPS + 1))
            ends = [
                (1 - t) ** 3 * start + 3 * t * (1 - t) * (b + t * (c - b)) + t**3 * d
                for t in shares
            ]
        points += ends
    return [(point.real, point.imag) for point in points]


def _distance(point: Point, start: Point, end: Point) -> float:
    to_point, along = complex(*point) - complex(*start), complex(*end) - complex(*start)
    share = min(max((to_point / along).real, 0), 1) if along else 0
    return abs(to_point - share * along)


def opacity_at(picture: Picture, point: Point) -> float:
    return _pixel(picture, point)[3] / 255


def _pixel(picture: Picture, point: Point) -> bytes:
    """Red, green, blue and opacity."""
    x, y, width, height = picture.frame
    across, down = (point[0] - x) / width, (point[1] - y) / height
    if not (0 <= across < 1 and 0 <= down < 1):
        return bytes(4)
    at = 4 * (int(down * _THUMBNAIL) * _THUMBNAIL + int(across * _THUMBNAIL))
    return _thumbnail(picture.data)[at : at + 4]


@lru_cache(maxsize=128)
def _thumbnail(data: bytes) -> bytes:
    image, size = Image.open(io.BytesIO(data)), (_THUMBNAIL, _THUMBNAIL)
    image.draft(None, size)
    return image.convert("RGBA").resize(size, Image.Resampling.BOX).tobytes()
