"""Emoji. A coloured glyph is laid out as a picture, over a glyph that draws nothing."""

import io
from collections.abc import Iterator
from functools import lru_cache

import uharfbuzz as harfbuzz
from PIL import Image

from inkref.layout.boxes import Frame, Label, Picture
from inkref.layout.images import encoded
from inkref.layout.text.fonts import Font

_PIXELS_PER_EM = 256


def glyph_pictures(label: Label) -> Iterator[Picture]:
    scale = label.unit
    for glyph, right, up in label.run.places():
        if picture := glyph_picture(label.run.font, glyph.id):
            x, y, width, height = (length * scale for length in picture.frame)
            frame = Frame(label.x + right * scale + x, label.y - up * scale + y, width, height)
            yield Picture(picture.data, frame)


@lru_cache(maxsize=4096)
def glyph_frame(font: Font, glyph: int) -> Frame | None:
    """Of its ink, in the font's units from the glyph's origin. None if it has no ink."""
    x, y, width, height = font.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0)
    return Frame(x, -y, width, -height) if width > 0 and height < 0 else None


@lru_cache(maxsize=4096)
def glyph_picture(font: Font, glyph: int) -> Picture | None:
    """In the font's units, from the glyph's origin. None for a glyph that is just an outline."""
    if not font.is_coloured or not (frame := glyph_frame(font, glyph)):
        return None
    if font.face.has_color_png and (png := font.shaper.get_glyph_color_png(glyph).data):
        # A PDF cannot take transparency from a palette.
        image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
        return Picture(encoded(image, "PNG"), frame)
    if font.face.glyph_has_color_paint(glyph) or font.face.get_glyph_color_layers(glyph):
        return _painted(font, glyph)
    return None


def _painted(font: Font, glyph: int) -> Picture | None:
    """A glyph of coloured layers or gradients, as Windows and newer Noto fonts have them."""
    scale = _PIXELS_PER_EM / font.units_per_em
    painter = harfbuzz.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.set_glyph_extents(font.shaper.get_glyph_extents(glyph))
    painter.paint_glyph(font.shaper, glyph)
    if (raster := painter.render()) is None:
        return None
    left, bottom, width, height, stride = raster.extents
    # The rows run upwards, and each colour is already multiplied by its opacity.
    image = Image.frombytes(
        "RGBA", (width, height), bytes(raster.buffer), "raw", "BGRa", stride, -1
    )
    frame = Frame(left / scale, -(bottom + height) / scale, width / scale, height / scale)
    return Picture(encoded(image, "PNG"), frame)
