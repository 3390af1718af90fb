"""The results as pages, in the look of the kit: the verdict, the advice, and then the charts."""

from collections.abc import Iterator, Sequence

from inkref.layout.boxes import Box, Document, Frame, Shape
from inkref.layout.design import Design
from inkref.layout.outlines import rectangle
from inkref.layout.pages.flow import Strip, TextColumn, stack
from inkref.layout.pages.pagination import Side, paginate
from inkref.layout.pages.printing import Printing
from inkref.layout.translation.phrases import SourcedText
from inkref.playtest.zendo.advice.evidence import Advice
from inkref.playtest.zendo.report.charts import Chart, shortened_to_fit
from inkref.playtest.zendo.report.findings import about_the_advice, findings
from inkref.playtest.zendo.report.sections import (
    CAUTION,
    FigureSection,
    sections,
    setting,
    side_by_side,
)
from inkref.playtest.zendo.report.verdict import verdict
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.study.figures import DEAD_TIME, FIGURES
from inkref.playtest.zendo.study.results import Results

_TITLE = "VogonZendo playtest"
_HOW_TO_READ = (
    "In the charts, a dot is a figure and the line through it is its interval. Dashes mark an even "
    "share, no edge, or the number printed. An interval wholly above them is amber, and one wholly "
    "below is teal; luck alone colours about one in twenty."
)
_GAP = 4
_TILE = 44


def pdf_report(report: Report, design: Design) -> Document:
    results = report.results
    width, height = design.room
    prose = TextColumn(design, width, accent="plum", wash="parchment")
    pages = _Pages(height - 2, width)
    headline, points = verdict(report)

    def headed(heading: str, *paragraphs: str) -> list[Strip]:
        texts = [strip for text in paragraphs for strip in prose.paragraph(SourcedText(text))]
        return [*prose.heading(SourcedText(heading)), *texts]

    def add_chart(section: FigureSection) -> None:
        chart = Chart(section, design.theme, width)
        opening = headed(section.title, section.note)
        pages.add([*opening, chart.head(), *chart.rows()], head=[chart.head()])

    top = _banner(results, design), _headlines(results, design)
    pages.add([*top, *headed(headline), *prose.items(list(map(SourcedText, points)), False)])
    if report.advice is not None:
        pages.add(headed("Advice", about_the_advice(report)))
        for number, each in enumerate(report.advice, 1):
            pages.add([_panel(number, each, design)])
    for section in side_by_side(results):
        add_chart(section)
    found = prose.items(list(map(SourcedText, findings(results))), numbered=True)
    pages.add([*headed("Findings"), *found])
    pages.add(headed("How to read this", CAUTION, _HOW_TO_READ))
    for section in sections(report):
        add_chart(section)
    sides = [Side(stack(strips, width).boxes, setting(results)) for strips in pages.filled]
    return paginate(_TITLE, [("Findings", sides)], design, Printing())


class _Pages:
    def __init__(self, height: float, width: float) -> None:
        self._height, self._width = height, width
        self.filled: list[list[Strip]] = [[]]

    def add(self, strips: list[Strip], head: Sequence[Strip] = ()) -> None:
        """Strips stay together if any page can hold them. If not, each page repeats the head."""
        if self.filled[-1] and not self._fits([*self.filled[-1], *strips]):
            self.filled.append([])
        for strip in strips:
            if not self._fits([*self.filled[-1], strip]):
                self.filled.append(list(head))
            self.filled[-1].append(strip)

    def _fits(self, strips: list[Strip]) -> bool:
        return stack(strips, self._width).height <= self._height


def _banner(results: Results, design: Design) -> Strip:
    theme, width = design.theme, design.room[0]
    title = theme.style("title", 26, "paper")._replace(min_size=10)
    subtitle = theme.style("body", 10, "gold")._replace(min_size=6)
    boxes = (
        Shape(rectangle(Frame(0, 0, width, 28), 3), theme.palette["night"]),
        *shortened_to_fit(_TITLE, Frame(7, 4, width - 14, 13), title),
        *shortened_to_fit(setting(results), Frame(7, 17, width - 14, 7), subtitle),
    )
    return Strip(28, boxes)


def _panel(number: int, advice: Advice, design: Design) -> Strip:
    """The change and its evidence, beside a tile with the figure before and after."""
    theme, width, height = design.theme, design.room[0], 27
    figure, words = FIGURES[advice.figure], width - _TILE - 3 * _GAP
    boxes: list[Box] = [
        Shape(rectangle(Frame(0, 0, width, height), 2.5), theme.palette["parchment"]),
        Shape(rectangle(Frame(width - _TILE, 0, _TILE, height), 2.5), theme.palette["night"]),
    ]
    left, right = Frame(_GAP, 0, words, 0), Frame(width - _TILE + 2, 0, _TILE - 4, 0)
    levels = f"{figure.value(advice.before)} to {figure.value(advice.after)}"
    for text, frame, top, tall, style in (
        (f"{number}. {advice.change}", left, 2.5, 6.5, theme.style("title", 13, "plum")),
        (advice.reason, left, 9, 7.5, theme.style("bold", 9)),
        (advice.evidence, left, 16.5, 8.5, theme.style("body", 8, "muted")),
        (levels, right, 5, 9, theme.style("title", 16, "paper")._replace(align="centre")),
        (figure.label, right, 14, 8, theme.style("body", 8, "gold")._replace(align="centre")),
    ):
        place = frame._replace(y=top, height=tall)
        boxes += shortened_to_fit(text, place, style._replace(min_size=6))
    return Strip(height, tuple(boxes), space_above=3)


def _headlines(results: Results, design: Design) -> Strip:
    shown = [name for name in DEAD_TIME if results.overall(name).samples]
    width = (design.room[0] + _GAP) / len(shown) - _GAP
    boxes = [
        box
        for place, name in enumerate(shown)
        for box in _tile(results, name, Frame(place * (width + _GAP), 0, width, 24), design)
    ]
    return Strip(24, tuple(boxes), space_above=_GAP)


def _tile(results: Results, name: str, frame: Frame, design: Design) -> Iterator[Box]:
    theme, figure, estimate = design.theme, FIGURES[name], results.overall(name)
    yield Shape(rectangle(frame, 2.5), theme.palette["parchment"])
    for text, top, height, style in (
        (figure.value(estimate.value), 2, 11, theme.style("title", 24, "plum")),
        (figure.label, 13, 4.5, theme.style("bold", 9)),
        (f"({figure.interval(estimate)})", 17.5, 4, theme.style("body", 7.5, "muted")),
    ):
        centred = style._replace(align="centre", min_size=5)
        yield from shortened_to_fit(text, frame._replace(y=top, height=height), centred)
