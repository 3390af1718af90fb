"""Any SVG path, as lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache

from svg.path import Arc, Close, CubicBezier, Move, PathSegment, QuadraticBezier, parse_path

from inkref.layout.boxes import Contour, Segment
from inkref.problems import quoted, refusal

MAX_PATH = 100_000
"""Characters."""

_FURTHEST = 100_000
_NUMBER = r"(?>[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)[ ,]*+"
_ARC = rf"(?:(?!-){_NUMBER}){{2}}{_NUMBER}(?:[01][ ,]*+){{2}}(?:{_NUMBER}){{2}}"
_STEPS = {
    "M": "x y",
    "L": "x y",
    "H": "x",
    "V": "y",
    "C": "x1 y1 x2 y2 x y",
    "S": "x2 y2 x y",
    "Q": "x1 y1 x y",
    "T": "x y",
    "A": "rx ry turn large sweep x y",
    "Z": "",
}


@lru_cache(maxsize=256)
def drawn_path(text: str) -> tuple[Contour, ...]:
    _check_steps(text)
    try:
        contours = _contours(text)
    except (ArithmeticError, ValueError):  # An arc whose numbers overflow.
        contours = ()
    numbers = (n for start, segments, _ in contours for step in (start, *segments) for n in step)
    if not contours or not all(abs(number) <= _FURTHEST for number in numbers):
        raise refusal(
            "path-invalid",
            f"this path has a number that is beyond {_FURTHEST:,}, or too fine to draw",
            remedy="Lengths are in millimetres.",
        )
    return contours


def _check_steps(text: str) -> None:
    """Refuses a malformed step, after which the parser would silently drop the rest."""
    if not text.startswith(("M", "m")):
        remedy = 'Start with M x y, or copy what an SVG file has between the quotes of d="…".'
        raise refusal("path-invalid", "a path starts with M", remedy=remedy)
    for command, arguments in re.findall("([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", text):
        names = _STEPS.get(command.upper())
        one = _ARC if command in "Aa" else _NUMBER * len((names or "").split())
        # Before Python 3.11.5, “++” after a group would let half a step through.
        if names is None or not re.fullmatch(f"(?>(?:{one})+)", arguments.strip()):
            remedy = f"Write “{f'{command} {names}'.strip()}”."
            raise refusal(
                "path-invalid",
                f"{quoted((command + arguments).strip())} is not a step of a path",
                remedy=f"The steps are {', '.join(_STEPS)}." if names is None else remedy,
            )


def _contours(text: str) -> tuple[Contour, ...]:
    starts: list[complex] = []
    steps: list[list[Segment]] = []
    closed: list[bool] = []
    for step in parse_path(text):
        if isinstance(step, Move) or (closed[-1] and not isinstance(step, Close)):
            starts.append(step.start)
            steps.append([])
            closed.append(False)
        if isinstance(step, Close):
            closed[-1] = True
        elif not isinstance(step, Move):
            steps[-1] += [_flat(*points) for points in _points(step)]
    return tuple(
        Contour((start.real, start.imag), tuple(segments), is_closed)
        for start, segments, is_closed in zip(starts, steps, closed, strict=True)
    )


def _points(step: PathSegment) -> Iterator[tuple[complex, ...]]:
    if isinstance(step, CubicBezier):
        yield step.control1, step.control2, step.end
    elif isinstance(step, QuadraticBezier):
        yield (step.start + 2 * step.control) / 3, (step.end + 2 * step.control) / 3, step.end
    elif isinstance(step, Arc) and step.radius.real and step.radius.imag and step.start != step.end:
        yield from _arc_curves(step)
    else:
        yield (step.end,)


def _arc_curves(arc: Arc) -> Iterator[tuple[complex, ...]]:
    """A curve for each quarter turn, which strays by under 0.03% of the radius."""
    radius, tilt = arc.radius * arc.radius_scale, cmath.rect(1, math.radians(arc.rotation))
    count = max(1, math.ceil(abs(arc.delta) / 90 - 1e-6))
    sweep = math.radians(arc.delta) / count
    reach = 4 / 3 * math.tan(sweep / 4)
    for number in range(count):
        first, last = (
            cmath.rect(1, math.radians(arc.theta) + sweep * n) for n in (number, number + 1)
        )
        on_circle = first * complex(1, reach), last * complex(1, -reach), last
        yield tuple(
            arc.center + tilt * complex(point.real * radius.real, point.imag * radius.imag)
            for point in on_circle
        )


def _flat(*points: complex) -> Segment:
    return tuple(number for point in points for number in (point.real, point.imag))
