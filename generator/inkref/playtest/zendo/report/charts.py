"""Draws a section as a chart: a row for each subject, and a small plot for each estimate."""

import math
from collections.abc import Iterator
from contextlib import suppress

from inkref.layout.boxes import Box, Frame, Shape
from inkref.layout.outlines import circle, line, rectangle
from inkref.layout.pages.flow import Strip
from inkref.layout.text.style import Style
from inkref.layout.text.typeset import TooLongError, fit_text
from inkref.layout.theme import Theme
from inkref.playtest.statistics import Estimate
from inkref.playtest.zendo.report.sections import FigureColumn, FigureSection

_ROW, _HEAD = 7.4, 7.5
_PADDING = 1.8
_TEXT_SIZE = 8.5
_NUMBER_WIDTH = 10.5
_PLOT_SHARE = 2.3
"""How much wider a column with a plot is than a column of plain text."""


class Chart:
    def __init__(self, section: FigureSection, theme: Theme, width: float) -> None:
        self._columns, self._theme, self._width = section.columns, theme, width
        longest = max(map(len, section.columns[0].texts))
        names = min(max(1.6 * longest + 2 * _PADDING, 20), width * 0.4)
        shares = [_PLOT_SHARE if column.estimates else 1 for column in section.columns[1:]]
        self._widths = [names, *((width - names) * share / sum(shares) for share in shares)]
        self._lefts = [sum(self._widths[:position]) for position in range(len(self._widths))]

    def head(self) -> Strip:
        band = Shape(rectangle(Frame(0, 0, self._width, _HEAD), 1), self._theme.palette["night"])
        style = self._style("bold", "paper")
        labels = [
            label
            for column, frame in zip(self._columns, self._cells(_HEAD), strict=True)
            for label in shortened_to_fit(column.label, frame, style)
        ]
        return Strip(_HEAD, (band, *labels), space_above=2.5, tied=True)

    def rows(self) -> Iterator[Strip]:
        for row in range(len(self._columns[0].texts)):
            wash = self._theme.palette["parchment" if row % 2 else "paper"]
            boxes: list[Box] = [Shape(rectangle(Frame(0, 0, self._width, _ROW)), wash)]
            for column, frame in zip(self._columns, self._cells(_ROW), strict=True):
                if column.estimates:
                    boxes += self._plot(column, row, frame)
                else:
                    font = "bold" if column is self._columns[0] else "body"
                    boxes += shortened_to_fit(column.texts[row], frame, self._style(font))
            yield Strip(_ROW, tuple(boxes))

    def _plot(self, column: FigureColumn, row: int, cell: Frame) -> Iterator[Box]:
        palette, estimate = self._theme.palette, column.estimates[row]
        yield from self._number(column.texts[row], cell._replace(width=_NUMBER_WIDTH))
        left, width, middle = cell.x + _NUMBER_WIDTH + 1, cell.width - _NUMBER_WIDTH - 2.5, _ROW / 2
        low, high = _extent(column)

        def x(value: float) -> float:
            return left + width * (min(max(value, low), high) - low) / (high - low)

        if estimate.samples:
            start, end = sorted((x(0), x(estimate.value)))
            yield Shape(rectangle(Frame(start, middle - 1.9, end - start, 3.8)), palette["sand"])
        if column.usual is not None:
            mark = line([(x(column.usual), 0), (x(column.usual), _ROW)])
            yield Shape(mark, None, palette["muted"], 0.2, dash=(_ROW / 10, _ROW / 10))
        if estimate.samples:
            colour = palette[_colour_of(estimate, column.usual)]
            span = Frame(x(estimate.low), middle - 0.4, x(estimate.high) - x(estimate.low), 0.8)
            yield Shape(rectangle(span, 0.4), colour)
            yield Shape(circle(x(estimate.value), middle, 1.2), colour, palette["paper"], 0.25)

    def _number(self, text: str, frame: Frame) -> Iterator[Box]:
        """The value, with its interval in small type below it."""
        value, _, interval = text.partition(" ")
        above = frame._replace(y=0.6, height=3.6) if interval else frame
        yield from shortened_to_fit(value, above, self._style("body"))
        small = self._style("body", "muted")._replace(size=6, min_size=4.5, prefer_one_line=True)
        yield from shortened_to_fit(interval.strip("()"), frame._replace(y=4.2, height=2.5), small)

    def _cells(self, height: float) -> Iterator[Frame]:
        for left, width in zip(self._lefts, self._widths, strict=True):
            yield Frame(left + _PADDING, 0, width - 1.5 * _PADDING, height)

    def _style(self, font: str, colour: str = "ink") -> Style:
        return self._theme.style(font, _TEXT_SIZE, colour)._replace(min_size=5.5, leading=1)


def shortened_to_fit(text: str, frame: Frame, style: Style) -> list[Box]:
    """A name too long for its cell ends in an ellipsis, rather than costing the whole report."""
    for length in range(len(text), 1, -1):
        with suppress(TooLongError):
            return list(fit_text(text[:length] + "…" * (length < len(text)), frame, style))
    return list(fit_text(text[:1], frame, style))


def _extent(column: FigureColumn) -> tuple[float, float]:
    """One scale for the whole column, which takes in zero."""
    ends = [end for each in column.estimates if each.samples for end in each[:3]]
    ends = [0, column.usual or 0, *filter(math.isfinite, ends)]
    return min(ends), max(*ends, column.most)


def _colour_of(estimate: Estimate, usual: float | None) -> str:
    if usual is None:
        return "plum"
    if not estimate.excludes(usual):
        return "muted"
    return "amber" if estimate.value > usual else "teal"
