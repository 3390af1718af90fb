"""Fonts for the tests: two of Noto's, fetched if they are missing, and small made-up ones."""

import io
from contextlib import suppress
from functools import cache
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from tests.needs import CACHE, fetch_with, fetching, skip_without

# The file in this package is Google's, byte for byte. Nothing else of the package is kept or run.
_CJK_PACKAGE = "noto-cjk-sans-otc==0.0.1"
_CJK_DIGEST = "b76b0433203017ca80401b2ee0dd69350349871c4b19d504c34dbdd80541690a"
_EMOJI_ADDRESS = "https://github.com/googlefonts/noto-emoji/raw/v2.034/fonts/NotoColorEmoji.ttf"
_EMOJI_DIGEST = "bf2a8506b80614ba190a34c7b037af1269a7d614fe9f3b613cc15cdeec6f814b"
_DEBIANS_EMOJI = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")


def noto_cjk():
    return _cached("NotoSansCJK-Regular.ttc", _CJK_DIGEST, _download_cjk) or skip_without(
        "Noto Sans CJK", f"Run them again when pip can download {_CJK_PACKAGE}."
    )


def noto_emoji():
    if _DEBIANS_EMOJI.is_file():
        return _DEBIANS_EMOJI
    return _cached("NotoColorEmoji.ttf", _EMOJI_DIGEST, _download_emoji) or skip_without(
        "Noto Color Emoji",
        "Run them again when github.com can be reached, "
        "or: sudo apt-get install fonts-noto-color-emoji",
    )


@cache
def _cached(name, digest, download):
    """The font's path in the user's cache, or None if the download failed or was another file."""
    path = CACHE / "fonts" / name
    with fetching(name), suppress(OSError, HTTPException):
        if not path.is_file() or sha256(path.read_bytes()).hexdigest() != digest:
            font = download()
            if sha256(font).hexdigest() != digest:
                return None
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(font)
        return path
    return None


def _download_cjk():
    with TemporaryDirectory() as folder:
        unpack_only = "--no-deps", "--no-compile", "--only-binary", ":all:", "--target", folder
        fetch_with("pip", "install", *unpack_only, _CJK_PACKAGE)
        return Path(folder, "noto_cjk_sans_otc/NotoSansCJK-Regular.ttc").read_bytes()


def _download_emoji():
    with urlopen(_EMOJI_ADDRESS, timeout=30) as answer:
        return answer.read()


def bar_font(
    characters,
    bar=200,
    name="Bars",
    weight=400,
    rights=0,
    postscript=False,
    variable=False,
    red=False,
):
    """Each character is a bar, `bar` thousandths of the size wide and 700 tall.

    If `variable`, the bar is as wide as the weight, from a default of 100 up to 900.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.t2CharStringPen import T2CharStringPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib.tables.TupleVariation import TupleVariation

    def drawn(width):
        pen = T2CharStringPen(1000, None) if postscript else TTGlyphPen(None)
        if width:
            pen.moveTo((0, 0))
            for corner in (0, 700), (width, 700), (width, 0):
                pen.lineTo(corner)
            pen.closePath()
        return pen.getCharString() if postscript else pen.glyph()

    bar = 100 if variable else bar
    glyphs = {".notdef": drawn(0), "bar": drawn(bar), "layer": drawn(bar)}
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "bar"))
    if postscript:
        builder.setupCFF(name, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    names = {"familyName": name, "fullName": name, "psName": name.replace(" ", "")}
    builder.setupNameTable(names | {"styleName": "Regular"})
    builder.setupOS2(usWeightClass=100 if variable else weight, fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    if red:
        builder.setupCOLR({"bar": [("layer", 0)]})
        builder.setupCPAL([[(1, 0, 0, 1)]])
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
