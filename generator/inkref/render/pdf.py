"""Draws a document's boxes as a PDF that is the same, byte for byte, for the same boxes."""

import io
import zlib
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader, asBytes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFFormXObject, PDFPage, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from inkref.layout.boxes import (
    Box,
    Document,
    Group,
    Label,
    Picture,
    Point,
    Shape,
    Stamp,
    TextBlock,
)
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.glyphs import glyph_outline
from inkref.render.pdf_paths import path_operators
from inkref.render.pdf_text import TextWriter, fill_colour

_FAR = 30_000
"""Beyond any page or glyph, so that a stored drawing is not clipped."""
_UNIT = 1 / MM_PER_POINT
_VERSION = 1, 7
"""The first that has the key `Duplex`."""
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

rl_config.useA85 = 0  # Binary streams are a fifth smaller, and quicker to write.
# Every page names its canvas's first font unless that is a dynamic one, and the default would not
# be embedded. No text is set in this: pdf_text.py writes it all.
_NO_FONT: Any = SimpleNamespace(
    fontName="inkref-none", face=SimpleNamespace(name="inkref-none"), _dynamicFont=1, _multiByte=0
)
pdfmetrics.registerFont(_NO_FONT)
# Twice as quick as reportlab's own filter, for pages that are a seventh larger.
_QUICK_ZIP = SimpleNamespace(
    pdfname="FlateDecode", encode=lambda text: zlib.compress(asBytes(text), 3)
)


def render_pdf(document: Document, paper: Point) -> bytes:
    """The document's area goes in the middle of the paper, unless a page has a size of its own."""
    file = io.BytesIO()
    canvas = Canvas(
        file,
        pagesize=(paper[0] / MM_PER_POINT, paper[1] / MM_PER_POINT),
        invariant=True,
        pageCompression=0,
        pdfVersion=_VERSION,
        initialFontName=_NO_FONT.fontName,
    )
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("inkref")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[document.flip])
    pdf = canvas._doc  # type: ignore[attr-defined]
    pdf.defaultStreamFilters = [_QUICK_ZIP]
    text = TextWriter(pdf)
    painter = _Painter(canvas, text)
    for number, page in enumerate(document.pages):
        if page.size:
            _set_boxes(canvas, page.size, page.bleed)
        if page.bookmark:
            canvas.bookmarkPage(f"page-{number}")
            canvas.addOutlineEntry(page.bookmark, f"page-{number}")
        (width, height), used = page.size or paper, page.size or document.area
        left, top = (width - used[0]) / 2, (height - used[1]) / 2
        canvas.transform(_UNIT, 0, 0, -_UNIT, left * _UNIT, (height - top) * _UNIT)
        painter.paint(page.boxes)
        canvas.showPage()
    text.finish()
    painter.finish(pdf)
    canvas.save()
    return file.getvalue()


def _set_boxes(canvas: Canvas, size: Point, bleed: float) -> None:
    width, height, inset = size[0] * _UNIT, size[1] * _UNIT, bleed * _UNIT
    canvas.setPageSize((width, height))
    canvas.setBleedBox((0, 0, width, height))
    canvas.setTrimBox((inset, inset, width - inset, height - inset))


class _Painter:
    def __init__(self, canvas: Canvas, text: TextWriter) -> None:
        self._canvas = canvas
        self._forms: dict[Hashable, str] = {}
        self._opacities: dict[float, str] = {}
        self._text = text
        # Operators are written directly: reportlab's bookkeeping costs more than all of layout.
        self._write = canvas.addLiteral
        self._path = lru_cache(maxsize=64)(path_operators)
        self._matrix = cache("{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f}".format)

    def paint(self, boxes: Iterable[Box]) -> None:
        for box in boxes:
            match box:
                case Group():
                    self._group(box)
                case TextBlock():
                    self.paint(box.boxes)
                case Label():
                    self._label(box)
                case Stamp():
                    self._stored(box, partial(self.paint, box.boxes))
                case Shape():
                    self._shape(box)
                case Picture():
                    self._picture(box)

    def finish(self, pdf: Any) -> None:
        """reportlab would leave the opacities out of each form's resources."""
        if not self._opacities:
            return
        states = {name: PDFDictionary({"ca": n, "CA": n}) for n, name in self._opacities.items()}
        for each in list(pdf.idToObject.values()):
            if isinstance(each, PDFPage | PDFFormXObject):
                resources: Any = PDFResourceDictionary()
                resources.basicFonts()
                resources.allProcs()
                resources.XObject, resources.ExtGState = each.XObjects or {}, states
                each.Resources = resources

    def _group(self, group: Group) -> None:
        clip = f" 0 0 {group.clip[0]:.3f} {group.clip[1]:.3f} re W n" if group.clip else ""
        self._write(f"q {self._matrix(*group.transform)} cm{clip}")
        if group.opacity < 1:
            name = self._opacities.setdefault(group.opacity, f"o{len(self._opacities)}")
            self._write(f"/{name} gs")
        self.paint(group.boxes)
        self._write("Q")

    def _label(self, label: Label) -> None:
        operators, may_have_marks = self._text.operators(label)
        self._write(operators)
        if may_have_marks:
            self._marks(label)

    def _marks(self, label: Label) -> None:
        run, scale = label.run, label.unit
        for glyph, right, up in run.places():
            if not glyph.text and (outline := glyph_outline(run.font, glyph.id)):
                x, y = label.x + right * scale, label.y - up * scale
                self._write(f"q {scale:.8f} 0 0 {-scale:.8f} {x:.3f} {y:.3f} cm")
                self._stored((run.font, glyph.id), partial(self._write, f"{self._path(outline)} f"))
                self._write("Q")

    def _shape(self, shape: Shape) -> None:
        paint, rule = "n", "" if shape.nonzero else "*"
        if shape.fill:
            self._write(fill_colour(shape.fill))
            paint = f"f{rule}"
        if shape.stroke:
            dash = " ".join(f"{length:g}" for length in shape.dash)
            colour = fill_colour(shape.stroke).upper()
            self._write(f"{colour} {shape.weight:.4f} w [{dash}] 0 d 1 j 1 J")
            paint = f"B{rule}" if shape.fill else "S"
        if shape.contours:
            self._write(f"{self._path(shape.contours)} {paint}")

    def _picture(self, picture: Picture) -> None:
        def draw() -> None:
            self._canvas.drawImage(ImageReader(io.BytesIO(picture.data)), 0, 0, 1, 1, mask="auto")

        x, y, width, height = picture.frame
        self._write(f"q {width:.4f} 0 0 {-height:.4f} {x:.4f} {y + height:.4f} cm")
        self._stored(picture.data, draw)
        self._write("Q")

    def _stored(self, key: Hashable, draw: Callable[[], None]) -> None:
        if key not in self._forms:
            self._forms[key] = f"s{len(self._forms)}"
            self._canvas.beginForm(self._forms[key], -_FAR, -_FAR, _FAR, _FAR)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])
