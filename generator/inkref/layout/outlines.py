"""The outlines of rectangles, circles, lines and drawn paths."""

import re
from collections.abc import Sequence

from inkref.layout.boxes import Contour, Frame, Point, Segment
from inkref.problems import quoted, refusal

# How far from its corner a Bézier control point sits when the curve is a quarter circle.
_ROUNDING = 1 - 0.5522847498
_NUMBERS_TAKEN = {"M": 2, "L": 2, "C": 6, "Z": 0}
_NUMBER = r"-?(?:\d{1,4}\.?\d*|\.\d+)"


def rectangle(frame: Frame, radius: float = 0) -> tuple[Contour, ...]:
    radius = min(radius, frame.width / 2, frame.height / 2)
    if radius <= 0:
        return line(frame.corners(), closed=True)
    near = radius * _ROUNDING
    (left, top), _, (right, bottom), _ = frame.corners()
    segments = (
        (right - radius, top),
        (right - near, top, right, top + near, right, top + radius),
        (right, bottom - radius),
        (right, bottom - near, right - near, bottom, right - radius, bottom),
        (left + radius, bottom),
        (left + near, bottom, left, bottom - near, left, bottom - radius),
        (left, top + radius),
        (left, top + near, left + near, top, left + radius, top),
    )
    return (Contour((left + radius, top), segments),)


def circle(x: float, y: float, radius: float) -> tuple[Contour, ...]:
    return rectangle(Frame(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def line(points: Sequence[Point], closed: bool = False) -> tuple[Contour, ...]:
    return (Contour(points[0], tuple(points[1:]), closed),)


def drawn_path(text: str) -> tuple[Contour, ...]:
    """The absolute M, L, C and Z commands of an SVG path."""
    remedy = (
        "Write M x y to start, then L x y for a line, C and six numbers for a curve, Z to close."
    )
    if not text.startswith("M"):
        raise refusal("a path starts with M", remedy=remedy)
    contours: list[Contour] = []
    for command, arguments in re.findall("([A-Za-z])([^A-Za-z]*)", text):
        words = re.findall(r"-?[^\s,-]+|-", arguments)
        if len(words) != _NUMBERS_TAKEN.get(command) or not all(
            re.fullmatch(_NUMBER, word) for word in words
        ):
            raise refusal(f"{quoted(command + arguments)} is not a step of a path", remedy=remedy)
        numbers: Segment = tuple(map(float, words))
        if command == "M":
            contours.append(Contour((numbers[0], numbers[1]), (), closed=False))
        elif command == "Z":
            contours[-1] = contours[-1]._replace(closed=True)
        else:
            contours[-1] = contours[-1]._replace(segments=(*contours[-1].segments, numbers))
    return tuple(contours)
