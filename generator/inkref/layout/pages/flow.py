"""Running text, lists and tables, poured into two columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from inkref.layout.boxes import Box, Face, Frame, Group, Shape, Transform
from inkref.layout.design import Design
from inkref.layout.outlines import circle, line, rectangle
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.style import Style
from inkref.layout.text.typeset import fit_text, wrap_text
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Spot, refusal

_GAP = 2.2
_ABOVE_HEADING = 5.3
_HEADING_BONUS = 20
_BELOW_HEADER = 5
_BETWEEN_BANDS = 4
_INDENT = 6
_CELL_PADDING = 1.2
_FIGURE_SHARE = 0.8
"""Of the page’s height. A taller figure is shrunk."""


class Strip(NamedTuple):
    """A band across a column that is never split. It may be `tied` to the one after it."""

    height: float
    boxes: tuple[Box, ...]
    space_above: float = 0
    tied: bool = False
    spot: Spot | None = None
    is_wide: bool = False
    """It runs across both columns."""


@dataclass(frozen=True)
class TextColumn:
    """Makes strips of this width, with headings and marks in the accent colour."""

    design: Design
    width: float
    accent: str
    wash: str
    type_scale: float = 1

    def style(self, font: str = "body", colour: str = "ink") -> Style:
        size, leading = (
            self.design.typography.size * self.type_scale,
            self.design.typography.leading,
        )
        style = self.design.theme.style(font, size, colour)
        return self.design.aligned(style._replace(leading=leading, min_size=size * 0.75), "start")

    def heading(self, words: SourcedText) -> list[Strip]:
        style = self.style("title", self.accent)._replace(size=self.design.typography.heading_size)
        *lines, last = self._lines(words, 0, self.width, style)
        bottom = last.height + 0.6
        colour = self.design.theme.palette[self.accent]
        rule = Shape(line([(0, bottom), (self.width, bottom)]), stroke=colour, weight=0.3)
        first, *rest = *lines, Strip(bottom, (*last.boxes, rule), tied=True)
        return [first._replace(space_above=_ABOVE_HEADING), *rest]

    def paragraph(self, words: SourcedText, indent: float = 0) -> list[Strip]:
        first, *rest = self._lines(words, indent, self.width - indent, self.style())
        *strips, last = first._replace(space_above=_GAP), *rest
        return [*strips, last._replace(tied=False)]

    def items(self, items: Sequence[SourcedText], numbered: bool) -> Iterator[Strip]:
        style, palette = self.style("bold", "paper"), self.design.theme.palette
        middle, radius = style.line_height / 2, min(style.line_height * 0.45, _INDENT * 0.4)
        for number, words in enumerate(items, 1):
            first, *rest = self.paragraph(words, _INDENT if numbered else _INDENT * 0.65)
            dot = circle(self._across(1.2), middle, 0.7)
            mark: list[Box] = [Shape(dot, palette[self.accent], solid=True)]
            if numbered:
                digit = style._replace(size=style.size * 0.8, min_size=3, align="centre")
                frame = Frame(
                    self._across(radius) - radius, middle - radius, 2 * radius, 2 * radius
                )
                disc = Shape(circle(self._across(radius), middle, radius), palette[self.accent])
                mark = [disc, *fit_text(str(number), frame, digit)]
            space = _GAP if number == 1 else _GAP * 0.6
            yield first._replace(boxes=(*mark, *first.boxes), space_above=space)
            yield from rest

    def table(
        self, rows: Sequence[Sequence[SourcedText]], shares: Sequence[float]
    ) -> Iterator[Strip]:
        """The first row is the head, and the first column is bold. Shares of the width add to 1."""
        palette = self.design.theme.palette
        for number, row in enumerate(rows):
            cells, x = [], 0.0
            for position, (words, share) in enumerate(zip(row, shares, strict=True)):
                font = "body" if number and position else "bold"
                style = self.style(font, "ink" if number else "paper")
                style = style._replace(size=style.size * 0.92, leading=1.2)
                room = share * self.width - 2 * _CELL_PADDING
                cells.append(stack(self._lines(words, x + _CELL_PADDING, room, style), self.width))
                x += share * self.width
            height = max(cell.height for cell in cells) + 2 * _CELL_PADDING * 0.8
            band = Shape(
                rectangle(Frame(0, 0, self.width, height), 0.8),
                palette[self.accent if number == 0 else "paper" if number % 2 else self.wash],
            )
            texts = (Group(cell.boxes, Transform(y=_CELL_PADDING * 0.8)) for cell in cells)
            tied = number < len(rows) - 1
            yield Strip(height, (band, *texts), 0 if number else _GAP, tied, row[0].spot)

    def figure(self, face: Face) -> Strip:
        tallest = self.design.room[1] * _FIGURE_SHARE
        scale = min(1, self.width / face.width, tallest / face.height)
        placed = face.placed((self.width - face.width * scale) / 2, 0, scale)
        return Strip(face.height * scale, (placed._replace(clip=None),), 1.4 * _GAP)

    def _across(self, x: float) -> float:
        """So far from the side on which lines start."""
        return self.design.mirrored(Frame(x, 0, 0, 0), self.width).x

    def _lines(self, words: SourcedText, x: float, width: float, style: Style) -> list[Strip]:
        frame = Frame(x, 0, width, max(style.line_height, style.size * MM_PER_POINT))
        frame = self.design.mirrored(frame, self.width)
        with self.design.setting_text_from(words.spot):
            return [
                Strip(frame.height, tuple(fit_text(text, frame, style)), tied=True)
                for text in wrap_text(words.text, width, style)
            ]
        return [Strip(frame.height, ())]  # It could not be set, which has been reported.


def column_width(design: Design) -> float:
    return (design.room[0] - design.typography.gutter) / 2


def stack(strips: Sequence[Strip], width: float) -> Face:
    boxes: list[Box] = []
    y = 0.0
    for number, strip in enumerate(strips):
        y += strip.space_above if number else 0
        boxes.append(Group(strip.boxes, Transform(y=y)))
        y += strip.height
    return Face(width, y, tuple(boxes))


def pour(strips: Sequence[Strip], first_header: Face, header: Face, design: Design) -> list[Face]:
    """Pages of two columns under a header. Where the columns end, they are about level."""
    width, height = design.room
    pages: list[Face] = []
    while strips or not pages:
        top = header if pages else first_header
        boxes: list[Box] = [top.centred(width)]
        y, waiting = top.height + _BELOW_HEADER, len(strips)
        for _, alike in groupby(strips, lambda strip: strip.is_wide):
            run = list(alike)
            band, used = _band(run, height - y - 2, design)
            boxes.append(Group(band.boxes, Transform(y=y)))
            strips = strips[used:]
            if used < len(run):
                break
            y += band.height + _BETWEEN_BANDS
        if strips and len(strips) == waiting and pages:
            raise refusal(
                "block-too-tall", "this is too tall for a page", strips[0].spot, "Make it shorter."
            )
        pages.append(Face(width, height, tuple(boxes)))
    return pages


def _band(strips: Sequence[Strip], room: float, design: Design) -> tuple[Face, int]:
    """As many strips as fit, all wide or all in columns, and how many those are."""
    width = design.room[0]
    left = _fill(strips, room)
    if strips[0].is_wide:
        return stack(strips[:left], width), left
    right = _fill(strips[left:], room)
    if left + right == len(strips):
        left = _level_break(strips, room) or left
        right = len(strips) - left
    starts = [0, width - column_width(design)]
    if design.translation.right_to_left:
        starts.reverse()
    columns = [stack(part, column_width(design)) for part in (strips[:left], strips[left:][:right])]
    boxes = (Group(each.boxes, Transform(x=x)) for x, each in zip(starts, columns, strict=True))
    return Face(width, max(each.height for each in columns), tuple(boxes)), left + right


def _level_break(strips: Sequence[Strip], room: float) -> int | None:
    """Where to start the second column so that the two are level. A heading is worth some slope."""
    costs = {}
    for at in _breaks(strips[:-1]):
        tallest = max(stack(side, 0).height for side in (strips[:at], strips[at:]))
        if tallest <= room:
            costs[at] = tallest - _HEADING_BONUS * (strips[at].space_above >= _ABOVE_HEADING)
    return min(costs, key=costs.__getitem__, default=None)


def _fill(strips: Sequence[Strip], room: float) -> int:
    """How many strips go in a column. Tied ones part only if they could never fit together."""
    heights = (strip.height + (strip.space_above if n else 0) for n, strip in enumerate(strips))
    fitting = sum(used <= room for used in accumulate(heights))
    return fitting if fitting == len(strips) else max(_breaks(strips[:fitting]), default=fitting)


def _breaks(strips: Sequence[Strip]) -> list[int]:
    return [number for number, strip in enumerate(strips, 1) if not strip.tied]
