"""What is wrong with the texts of one face, judged from its boxes alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from inkref.layout.boxes import (
    IN_PLACE,
    Bounds,
    Box,
    Frame,
    Group,
    Label,
    Picture,
    Point,
    Shape,
    Stamp,
    TextBlock,
    Transform,
)
from inkref.layout.checks.paint import Painted, painted, unplaced
from inkref.layout.contrast import WHITE, contrast
from inkref.layout.text.colour_glyphs import glyph_frame
from inkref.layout.text.fonts import MM_PER_POINT

LEAST_CONTRAST = 3
SMALLEST_SIZE, SMALLEST_MARK = 5, 3.5
"""Points, for words and for one character, such as the letter on a small piece."""

_SHARES = (0.14, 0.32, 0.5, 0.68, 0.86)
"""A letter is looked at in a grid of points, at these shares of its width and height."""
_SPOILT = len(_SHARES)
"""A letter is unreadable if so many of its points, a whole row, are affected."""
_SHADOW = 0.15
"""Of the size: the same words again within this distance are a shadow."""
_SLACK = 0.05


class Text:
    """A text in its place."""

    def __init__(self, block: TextBlock, place: Transform) -> None:
        self.box = block
        self.place = place
        self.size = block.size * place.scale
        self.labels = [box for box in block.boxes if isinstance(box, Label)]

    @cached_property
    def bounds(self) -> Bounds:
        """A rectangle that holds all its letters, with room to spare."""
        corners = []
        for run, x, y, size, _ in self.labels:
            em = size * MM_PER_POINT
            corners += Frame(x, y - em, run.width * size, 1.3 * em).corners()
        corners = corners or self.box.frame.corners()
        return Bounds.around([self.place.point(*corner) for corner in corners])

    @cached_property
    def letters(self) -> list[Frame]:
        """The frame of each letter's ink, before the text is placed."""
        return [frame for frame, is_letter in self.ink() if is_letter]

    def ink(self) -> Iterator[tuple[Frame, bool]]:
        """The frame of each glyph's ink, and whether it is a letter and not a mark on one."""
        for label in self.labels:
            unit = label.unit
            for glyph, right, up in label.run.places():
                if frame := glyph_frame(label.run.font, glyph.id):
                    x, y, width, height = frame
                    x, y = label.x + (right + x) * unit, label.y + (y - up) * unit
                    yield Frame(x, y, width * unit, height * unit), bool(glyph.text)

    def is_shadow_of(self, other: "Text") -> bool:
        apart = max(abs(a - b) for a, b in zip(self.bounds, other.bounds, strict=True))
        return self.box.text == other.box.text and apart <= _SHADOW * self.size * MM_PER_POINT


Layer = Text | Painted


class Fault(NamedTuple):
    kind: Literal["small", "outside", "covered", "overlap", "contrast", "astride"]
    other: Layer | None = None
    """What covers it, overlaps it or lies under it."""
    ground: str = WHITE


def layers_of(boxes: Iterable[Box], place: Transform = IN_PLACE) -> Iterator[Layer]:
    """Yields the texts, shapes and pictures in the order in which they are drawn."""
    for box in boxes:
        if isinstance(box, TextBlock):
            yield Text(box, place)
        elif isinstance(box, Group):
            # What is mostly clear hides nothing, and is not meant to be read.
            yield from layers_of(box.boxes * (box.opacity >= 0.5), place.around(box.transform))
        elif isinstance(box, Stamp):
            yield from _layers_of_stamp(box, place)
        elif isinstance(box, Picture) or (isinstance(box, Shape) and box.contours):
            yield painted(box, place)


@lru_cache(maxsize=64)
def _layers_of_stamp(stamp: Stamp, place: Transform) -> list[Layer]:
    return list(layers_of(stamp.boxes, place))


def is_checked(layer: Layer) -> bool:
    return layer.box.origin is None or layer.box.origin.is_checked


def fault_of(
    text: Text, below: Sequence[Layer], above: Sequence[Layer], size: Point
) -> Fault | None:
    """Returns the text's most obvious fault, or None if it has none."""
    if text.size < (SMALLEST_SIZE if len(text.box.text) > 1 else SMALLEST_MARK) - _SLACK:
        return Fault("small")
    if text.bounds.clearance(size) < -_SLACK and any(
        Bounds.of(letter, text.place).clearance(size) < -_SLACK for letter in text.letters
    ):
        return Fault("outside")
    near = [layer for layer in above if layer.bounds.meets(text.bounds) and is_checked(layer)]
    texts = [layer for layer in near if isinstance(layer, Text)]
    if any(text.is_shadow_of(other) for other in texts):
        return None
    for patch in reversed(near):
        if isinstance(patch, Painted) and _covers(patch, text):
            return Fault("covered", patch)
    for other in texts:
        if _overlap(text, other) or _overlap(other, text):
            return Fault("overlap", other)
    if is_outlined(text):
        return None
    grounds = grounds_of(text.bounds, below)
    return _faint(text, grounds) or _astride(text, grounds)


def is_outlined(text: Text) -> bool:
    """Whether its outline makes it readable on any ground."""
    style = text.box.style
    return bool(style.outline and contrast(style.colour, style.outline) >= LEAST_CONTRAST)


def has_clear_frame(
    text: Text, below: Sequence[Layer], above: Sequence[Layer], size: Point
) -> bool:
    """Whether any other words in its frame would be sound too."""
    block = text.box
    area = Bounds.of(block.frame, text.place)
    grounds = grounds_of(area, below)
    frames = (Bounds.of(t.box.frame, t.place) for t in above if isinstance(t, Text))
    return (
        min(block.size, block.style.smallest) * text.place.scale >= SMALLEST_SIZE
        and area.clearance(size) >= 0.2 * block.style.size * MM_PER_POINT * text.place.scale
        and not any(area.meets(frame) for frame in frames)
        and all(patch.share_of(area) == "none" for patch in above if isinstance(patch, Painted))
        and all(_reads_on(block.style.colour, ground) for ground in grounds)
        and not _are_stark(_paints(grounds))
    )


def grounds_of(area: Bounds, below: Sequence[Layer]) -> list[Painted | None]:
    """What may show in the area, from the top down. None is the bare paper."""
    grounds: list[Painted | None] = []
    for patch in reversed(below):
        if isinstance(patch, Painted) and (share := patch.share_of(area)) != "none":
            if share == "all":
                return [*grounds, patch.inside]
            grounds.append(patch)
    return [*grounds, None]


def _reads_on(colour: str, ground: Painted | None) -> bool:
    if ground and isinstance(ground.box, Picture):
        return False
    return all(contrast(colour, paint) >= LEAST_CONTRAST for paint in _paints([ground]))


def _covers(patch: Painted, text: Text) -> bool:
    if patch.share_of(text.bounds) == "none":
        return False
    for letter in text.letters:
        if patch.share_of(Bounds.of(letter, text.place)) != "none":
            reach = _reach(letter, text)
            if (
                sum(bool(patch.colour_at(p, reach)) for p in points_in(letter, text.place))
                >= _SPOILT
            ):
                return True
    return False


def _overlap(text: Text, other: Text) -> bool:
    for letter in text.letters:
        if Bounds.of(letter, text.place).meets(other.bounds):
            points = [unplaced(point, other.place) for point in points_in(letter, text.place)]
            area = Bounds.around(points)
            near = [f for f in other.letters if area.meets(Bounds.of(f, IN_PLACE))]
            if sum(any(_holds(frame, point) for frame in near) for point in points) >= _SPOILT:
                return True
    return False


def _faint(text: Text, grounds: Sequence[Painted | None]) -> Fault | None:
    colour = text.box.style.colour
    if all(label.run.font.is_coloured for label in text.labels):
        return None
    if all(_reads_on(colour, ground) for ground in grounds):
        return None
    patches = [ground for ground in grounds if ground]
    for letter in text.letters:
        under = grounds_of(Bounds.of(letter, text.place), patches[::-1])
        if all(_reads_on(colour, ground) for ground in under):
            continue
        seen = [_seen_at(point, under) for point in points_in(letter, text.place)]
        faint = [fault for fault in seen if contrast(colour, fault.ground) < LEAST_CONTRAST]
        # A photo's speckles behind a letter do less harm than an edge through it.
        on_photo = faint and faint[0].other and isinstance(faint[0].other.box, Picture)
        if len(faint) >= (len(seen) / 2 if on_photo else _SPOILT):
            return min(faint, key=lambda fault: contrast(colour, fault.ground))
    return None


def _astride(text: Text, grounds: Sequence[Painted | None]) -> Fault | None:
    """Returns a fault if the text lies across an edge between two very different colours."""
    if not _are_stark(
        p for p in _paints(grounds) if contrast(p, text.box.style.colour) >= LEAST_CONTRAST
    ):
        return None
    seen = Counter(
        _seen_at(p, grounds) for letter in text.letters for p in points_in(letter, text.place)
    )
    on_shapes = [
        fault
        for fault, count in seen.items()
        if count >= 2 * _SPOILT and not (fault.other and isinstance(fault.other.box, Picture))
    ]
    if not _are_stark(fault.ground for fault in on_shapes):
        return None
    return Fault("astride", next(g for g in grounds if any(g is f.other for f in on_shapes)))


def _paints(grounds: Sequence[Painted | None]) -> set[str]:
    shapes = [ground.box for ground in grounds if ground and isinstance(ground.box, Shape)]
    paints = {paint for shape in shapes for paint in (shape.fill, shape.stroke) if paint}
    return paints | {WHITE} if None in grounds else paints


def _are_stark(paints: Iterable[str]) -> bool:
    return any(contrast(*pair) >= LEAST_CONTRAST for pair in combinations(paints, 2))


def _seen_at(point: Point, grounds: Sequence[Painted | None]) -> Fault:
    for ground in grounds:
        if ground and (paint := ground.colour_at(point)):
            return Fault("contrast", ground, paint)
    return Fault("contrast")


def _reach(letter: Frame, text: Text) -> float:
    """Half the gap between two rows of its points."""
    return letter.height * text.place.scale * (_SHARES[1] - _SHARES[0]) / 2


def points_in(frame: Frame, place: Transform) -> list[Point]:
    x, y, width, height = frame
    return [place.point(x + a * width, y + b * height) for a in _SHARES for b in _SHARES]


def _holds(frame: Frame, point: Point) -> bool:
    return 0 <= point[0] - frame.x <= frame.width and 0 <= point[1] - frame.y <= frame.height
