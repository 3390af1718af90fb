"""Reads PDFs back, in millimetres from the top left of the paper."""

import io
import math
import re
from functools import cached_property, reduce
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer, LTImage, LTLine, LTRect
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from PIL import ImageChops, ImageStat

MM = 25.4 / 72
_SUBPATH = re.compile(rb"(?<!\S)[-\d.]+ [-\d.]+ m(?:[-\d.\s]+[lc](?=\s))+(?:\sh)?")


class Run(NamedTuple):
    """A piece of text. `turn` is clockwise, and `box` is left, top, right, bottom."""

    text: str
    font: str
    size: float
    turn: int
    box: tuple

    @property
    def centre(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


class Page:
    """Parsing a page is slow, so it waits until a test looks at that page."""

    def __init__(self, page, resources):
        self._page, self._resources = page, resources
        left, bottom, right, top = page.mediabox
        self.width, self.height = (right - left) * MM, (top - bottom) * MM

    @cached_property
    def _layout(self):
        device = PDFPageAggregator(self._resources)
        _WithoutCurves(self._resources, device).process_page(self._page)
        return device.get_result()

    def _all(self, kind):
        """Each thing of that kind, with its left, top, right and bottom."""
        top = self._layout.height
        return [
            (each, (each.x0 * MM, (top - each.y1) * MM, each.x1 * MM, (top - each.y0) * MM))
            for each in _leaves(self._layout)
            if isinstance(each, kind)
        ]

    @cached_property
    def runs(self):
        return _runs(self._all(LTChar))

    @cached_property
    def strokes(self):
        return [_outline(*line) for line in self._all(LTLine)]

    @cached_property
    def rects(self):
        return [_outline(*rect) for rect in self._all(LTRect)]

    @cached_property
    def images(self):
        return [(Outline(*box, None, False), image.srcsize) for image, box in self._all(LTImage)]

    @property
    def text(self):
        return " ".join(run.text for run in self.runs)

    @property
    def words(self):
        """The texts other than the footer's two."""
        return self.runs[:-2]

    def cuts(self):
        """The x of each upright cut and the y of each level one, from the marks at both ends."""
        marks = [line for line in self.strokes if line.is_mark]
        upright = [round(m.left, 2) for m in marks if m.right - m.left < 0.01]
        level = [round(m.top, 2) for m in marks if m.bottom - m.top < 0.01]
        return [sorted({at for at in ends if ends.count(at) >= 2}) for ends in (upright, level)]


class Outline(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    fill: tuple | None
    is_mark: bool


class _WithoutCurves(PDFPageInterpreter):
    """Drawings are most of a page, and are neither lines nor rectangles, so they go unparsed."""

    def execute(self, streams):
        def if_plain(path):
            return b"" if b"c" in path[0] or path[0].count(b"l") > 5 else path[0]

        for stream in map(stream_value, streams):
            stream.data = _SUBPATH.sub(if_plain, stream.get_data())
        super().execute(streams)


def read_pdf(path):
    file, resources = io.BytesIO(Path(path).read_bytes()), PDFResourceManager()
    return [Page(page, resources) for page in PDFPage.get_pages(file)]


def page_texts(path):
    """Far quicker than `read_pdf`, for a test that needs no places."""
    pdf = pypdfium2.PdfDocument(Path(path).read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def render(path, dpi=50):
    pdf = pypdfium2.PdfDocument(path)
    try:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pdf]
    finally:
        pdf.close()


def inked_box(image, dpi):
    box = ImageChops.invert(image).point(lambda level: 255 * (level > 8)).getbbox()
    return [edge * 25.4 / dpi for edge in box]


def ink_cover(path, dpi=50):
    """Cyan, magenta, yellow and black added up, where one solid ink over the paper is 1."""
    covers = []
    for page in render(path, dpi):
        inks = ImageChops.invert(page).split()
        black = reduce(ImageChops.darker, inks)  # It stands in for equal parts of the three.
        *colours, black = (ImageStat.Stat(ink).mean[0] / 255 for ink in (*inks, black))
        covers.append(sum(colours) - 2 * black)
    return sum(covers) / len(covers)


def _leaves(item):
    if isinstance(item, LTContainer):
        for part in item:
            yield from _leaves(part)
    else:
        yield item


def _outline(shape, box):
    fill = shape.non_stroking_color if shape.fill else None
    length = max(box[2] - box[0], box[3] - box[1])
    is_dark = max(shape.stroking_color or [1]) < 0.3
    return Outline(*box, fill and tuple(round(c * 255) for c in fill), is_dark and length < 5)


def _runs(characters):
    groups, pen = [], None
    for character, box in characters:
        a, b, _, _, x, y = character.matrix
        # Kerning moves a letter along its line, by a small part of the size.
        along, aside = _from_pen(pen, x, y, a, b) if pen else (math.inf, math.inf)
        if aside > 0.05 or along > 0.2 * _size(character):
            groups.append([])
        groups[-1].append((character, box))
        pen = x + a * character.adv, y + b * character.adv
    return [_run(group) for group in groups]


def _from_pen(pen, x, y, a, b):
    across, up, scale = x - pen[0], y - pen[1], math.hypot(a, b)
    return abs(across * a + up * b) / scale, abs(up * a - across * b) / scale


def _turn(character):
    return round(-math.degrees(math.atan2(character.matrix[1], character.matrix[0]))) % 360


def _size(character):
    return character.height if _turn(character) % 180 == 0 else character.width


def _run(group):
    characters, boxes = zip(*group, strict=True)
    first, text = characters[0], "".join(each.get_text() for each in characters)
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    box = min(lefts), min(tops), max(rights), max(bottoms)
    return Run(text, first.fontname, _size(first), _turn(first), box)
