"""Reads PDFs back, in millimetres from the top left of the paper."""

import io
import math
from functools import cached_property, reduce
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import ImageChops, ImageStat

MM = 25.4 / 72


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

    def __init__(self, page):
        self._page = page
        self.width, self.height = page.width * MM, page.height * MM

    @cached_property
    def runs(self):
        return _runs(self._page.chars)

    @cached_property
    def strokes(self):
        return [_outline(line) for line in self._page.lines]

    @cached_property
    def rects(self):
        return [_outline(rect) for rect in self._page.rects]

    @cached_property
    def images(self):
        return [(_outline(image), image["srcsize"]) for image in self._page.images]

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


def read_pdf(path):
    return [Page(page) for page in pdfplumber.open(io.BytesIO(Path(path).read_bytes())).pages]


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


def _outline(shape):
    box = [shape[side] * MM for side in ("x0", "top", "x1", "bottom")]
    fill = shape.get("non_stroking_color") if shape.get("fill") else None
    length = max(box[2] - box[0], box[3] - box[1])
    is_dark = max(shape.get("stroking_color") or [1]) < 0.3
    return Outline(*box, fill and tuple(round(c * 255) for c in fill), is_dark and length < 5)


def _runs(characters):
    groups, pen = [], None
    for character in characters:
        a, b, _, _, x, y = character["matrix"]
        # Kerning moves a letter along its line, by a small part of the size.
        along, aside = _from_pen(pen, x, y, a, b) if pen else (math.inf, math.inf)
        if aside > 0.05 or along > 0.2 * _size(character):
            groups.append([])
        groups[-1].append(character)
        pen = x + a * character["adv"], y + b * character["adv"]
    return [_run(group) for group in groups]


def _from_pen(pen, x, y, a, b):
    across, up, scale = x - pen[0], y - pen[1], math.hypot(a, b)
    return abs(across * a + up * b) / scale, abs(up * a - across * b) / scale


def _turn(character):
    return round(-math.degrees(math.atan2(character["matrix"][1], character["matrix"][0]))) % 360


def _size(character):
    return character["height" if _turn(character) % 180 == 0 else "width"]


def _run(characters):
    first = characters[0]
    turn, size = _turn(first), _size(first)
    edges = ((min, "x0"), (min, "top"), (max, "x1"), (max, "bottom"))
    box = tuple(pick(c[side] for c in characters) * MM for pick, side in edges)
    return Run("".join(c["text"] for c in characters), first["fontname"], size, turn, box)
