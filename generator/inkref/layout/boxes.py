"""The boxes that layout makes and render draws. Lengths are mm from the top left, y downwards."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.shaping import Run
from inkref.layout.text.style import Style
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Spot

Point = tuple[float, float]
Segment = tuple[float, ...]
"""Two numbers draw a line to a point, and six a Bézier curve."""

CUT_LINE = 0.2
"""Millimetres at a face’s edge, where its template may draw a line for the scissors."""


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def corners(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


class Transform(NamedTuple):
    """A move, turn and scale, as PDF writes one."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @classmethod
    def of(cls, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> "Transform":
        """Turns clockwise, in degrees, about the point moved to."""
        cos = round(math.cos(math.radians(turn)), 9) * scale
        sin = round(math.sin(math.radians(turn)), 9) * scale
        return cls(cos, sin, -sin, cos, x, y)

    @property
    def scale(self) -> float:
        return math.hypot(self.a, self.b)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def around(self, inner: "Transform") -> "Transform":
        a, b, c, d, _, _ = self
        return Transform(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.point(inner.x, inner.y),
        )


IN_PLACE = Transform()


class Bounds(NamedTuple):
    """An upright rectangle, by its four edges."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: list[Point], margin: float = 0) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @classmethod
    def of(cls, frame: Frame, place: Transform) -> "Bounds":
        return cls.around([place.point(*corner) for corner in frame.corners()])

    def meets(self, other: "Bounds") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def clearance(self, size: Point) -> float:
        """How far it keeps from the nearest edge of a face. Below 0, it runs off."""
        return min(self.left, self.top, size[0] - self.right, size[1] - self.bottom)

    def overlap(self, other: "Bounds") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)


@dataclass(eq=False, repr=False)
class Origin:
    """The element of a template that drew a box, and all that it was worked out from."""

    spot: Spot
    outer: "Origin | None" = None
    """The group or the use of a drawing that holds it, and in the end the template."""
    is_checked: bool = True
    lines: list[Spot] = field(default_factory=list)
    paints: list[Spot] = field(default_factory=list)
    """The lines of its colours, apart from those of its place and size."""
    numbers: list[str] = field(default_factory=list)
    """The fields that its sums read."""
    values: dict[str, Spot] = field(default_factory=dict)
    """The `values` that it names."""
    drawing: str = ""
    """The name of the drawing that it uses."""
    is_stamp: bool = False
    """Whether it draws the code that a camera reads."""
    is_trim: bool = False
    """Whether it only shows where to cut, and so goes where there is bleed."""

    @cached_property
    def whole(self) -> "Origin":
        """The outermost use of a drawing that holds it, or else itself."""
        outer = self.outer and self.outer.whole
        return outer if outer and outer.drawing else self

    def suspects(self) -> tuple[Spot, ...]:
        return (*self.lines, *(self.outer.suspects() if self.outer else ()))


class Contour(NamedTuple):
    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True

    def points(self) -> list[Point]:
        """Its corners, and the control points of its curves."""
        steps = (self.start, *self.segments)
        return [(step[n], step[n + 1]) for step in steps for n in range(0, len(step), 2)]


class Shape(NamedTuple):
    """Colours are `#rrggbb`. A `solid` shape keeps its fill when ink is being saved."""

    contours: tuple[Contour, ...]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.25
    dash: tuple[float, ...] = ()
    solid: bool = False
    nonzero: bool = False
    """Whether it is filled by that rule, and not by the even-odd rule."""
    origin: Origin | None = None


class Label(NamedTuple):
    """One run of text, from the left end of its baseline. Its size is in points."""

    run: Run
    x: float
    y: float
    size: float
    colour: str

    @property
    def unit(self) -> float:
        """What one of its font's units comes to."""
        return self.size * MM_PER_POINT / self.run.font.units_per_em


class Picture(NamedTuple):
    """A PNG or JPEG file's bytes, already upright and at the print's resolution."""

    data: bytes
    frame: Frame
    origin: Origin | None = None
    source: SourcedText | None = None
    """Its name."""
    wider: "Callable[[float], Picture] | None" = None
    """Gives it with what its frame crops, for up to so many millimetres on each side."""


class TextBlock(NamedTuple):
    """A text as it was set: its labels, emoji and icons, and then what they were made from."""

    boxes: tuple["Box", ...]
    text: str
    lines: tuple[str, ...]
    size: float
    frame: Frame
    style: Style
    origin: Origin | None = None
    spot: Spot | None = None
    """Where its words were written."""


class Group(NamedTuple):
    """`clip` is the width and height, from the group's own origin, outside which nothing shows."""

    boxes: tuple["Box", ...]
    transform: Transform = IN_PLACE
    clip: Point | None = None
    opacity: float = 1
    """Below 1, the group holds one shape, text or picture."""


@dataclass(frozen=True, eq=False)
class Stamp:
    """Boxes that recur, and so are stored once in a PDF."""

    boxes: tuple["Box", ...]


Box = Shape | Label | Picture | TextBlock | Group | Stamp


class Face(NamedTuple):
    """One side of one component."""

    width: float
    height: float
    boxes: tuple[Box, ...]

    def placed(self, x: float, y: float, scale: float = 1) -> Group:
        return Group(self.boxes, Transform(scale, 0, 0, scale, x, y), (self.width, self.height))

    def centred(self, width: float) -> Group:
        """At the top of something so wide."""
        return self.placed((width - self.width) / 2, 0)


class Page(NamedTuple):
    """Boxes within the printed area, which sits in the middle of any paper."""

    boxes: tuple[Box, ...]
    bookmark: str | None = None
    size: Point | None = None
    """For a page that is one cutout and its `bleed`: its own size, in place of a paper's."""
    bleed: float = 0
    trims: tuple[Frame, ...] = ()
    """Where each cutout on a sheet is cut."""
    leaves_area: bool = False
    has_late_back: bool = False
    """Whether its other side prints after all the fronts."""


class Document(NamedTuple):
    title: str
    area: Point
    pages: list[Page]
    flip: Literal["long", "short"] | None = None
    """The edge on which a two-sided document turns."""
