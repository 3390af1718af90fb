"""Stores in a PDF the glyphs that it uses, each once, and the characters that they stand for.

A glyph gets a code for each text that it stands for, so that copying gives back what was typed.
"""

import re
import struct
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from hashlib import blake2b
from itertools import islice
from typing import Any

import uharfbuzz as harfbuzz
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFStream

from inkref.layout.text.fonts import Font
from inkref.layout.text.glyphs import glyph_outline
from inkref.problems import quoted, refusal
from inkref.render.pdf_paths import figures, path_operators

_SYMBOLIC = 4
_MOST_IN_A_MAP_BLOCK = 100
_SHAPING_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "JSTF", "MATH", "kern")


def store_for(font: Font, name: str, document: PDFDocument) -> "StoredFont":
    is_plain = "glyf" in font.face.table_tags and not (font.is_variable or font.is_coloured)
    kind = _TrueType if is_plain and _subset(font, {0}) else _Drawn
    return kind(font, name, document)


class StoredFont(ABC):
    """When its codes run out, it goes on in a further font of the PDF."""

    digits: int
    """Hexadecimal ones, in a code."""

    def __init__(self, font: Font, name: str, document: PDFDocument) -> None:
        self.font = font
        self._name = name
        self._document: Any = document
        self._numbers: dict[tuple[int, str], int] = {}
        self._codes_in_a_font: int = 16**self.digits - 1  # Code 0 means a missing glyph.

    def code(self, glyph: int, text: str) -> tuple[str, str]:
        """The name of a font in the PDF, and the code there."""
        number = self._numbers.setdefault((glyph, text), len(self._numbers))
        part, code = divmod(number, self._codes_in_a_font)
        return f"{self._name}x{part}", f"{code + 1:0{self.digits}x}"

    def width(self, glyph: int) -> float:
        """In thousandths of the size."""
        return self._scaled(self.font.shaper.get_glyph_h_advance(glyph))

    def write(self) -> None:
        waiting = iter(self._numbers)
        fonts = self._document.idToObject["BasicFonts"].dict
        for part, _ in enumerate(range(0, len(self._numbers), self._codes_in_a_font)):
            glyphs, texts = zip(*islice(waiting, self._codes_in_a_font), strict=True)
            to_unicode = self._stream(self._unicode_map(texts).encode())
            entries = self._entries(glyphs) | {"Type": "/Font", "ToUnicode": to_unicode}
            fonts[f"{self._name}x{part}"] = self._object(entries)

    @abstractmethod
    def _entries(self, glyphs: tuple[int, ...]) -> dict[str, object]:
        """For a font whose codes, from 1, draw these glyphs."""

    def _descriptor(self, glyphs: tuple[int, ...]) -> dict[str, object]:
        extents = self.font.shaper.get_font_extents("ltr")
        # Readers take a line to be one size tall, from the descent upwards.
        descent = max(self._scaled(extents.descender), -350)
        return {
            "Type": "/FontDescriptor",
            "FontName": self._subset_name(glyphs),
            "Flags": _SYMBOLIC,
            "FontBBox": _array(self._bounds(glyphs)),
            "ItalicAngle": 0,
            "Ascent": self._scaled(extents.ascender),
            "Descent": descent,
            "CapHeight": 700,
            "StemV": round(self.font.weight / 5),
        }

    def _subset_name(self, glyphs: tuple[int, ...]) -> str:
        """Its tag tells apart two fonts that have one name."""
        digest = blake2b(f"{self.font.identity} {glyphs}".encode(), digest_size=6).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
        return f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', self.font.postscript_name)[:60] or 'Font'}"

    def _bounds(self, glyphs: tuple[int, ...]) -> list[float]:
        boxes = [self.font.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0) for glyph in glyphs]
        across = [x for left, _, width, _ in boxes for x in (left, left + width)]
        up = [y for _, top, _, height in boxes for y in (top, top + height)]
        return [self._scaled(edge) for edge in (min(across), min(up), max(across), max(up))]

    def _unicode_map(self, texts: tuple[str, ...]) -> str:
        pairs = [
            f"<{code:0{self.digits}x}> <{text.encode('utf-16-be').hex()}>\n"
            for code, text in enumerate(texts, 1)
        ]
        starts = range(0, len(pairs), _MOST_IN_A_MAP_BLOCK)
        blocks = (pairs[start : start + _MOST_IN_A_MAP_BLOCK] for start in starts)
        return (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
            f"1 begincodespacerange <{'0' * self.digits}> <{'f' * self.digits}> endcodespacerange\n"
            + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
            + "endcmap CMapName currentdict /CMap defineresource pop end end"
        )

    def _scaled(self, units: float) -> float:
        return round(units * 1000 / self.font.units_per_em, 2)

    def _object(self, entries: dict[str, object]) -> Any:
        return self._document.Reference(PDFDictionary(entries))

    def _stream(self, data: bytes, **entries: object) -> Any:
        packed = entries | {"Filter": "/FlateDecode"}
        return self._document.Reference(PDFStream(PDFDictionary(packed), zlib.compress(data)))


class _TrueType(StoredFont):
    """A subset of the font's own file."""

    digits = 4

    def _entries(self, glyphs: tuple[int, ...]) -> dict[str, object]:
        subset = _subset(self.font, set(glyphs))
        if subset is None:
            message = f"the font {quoted(self.font.name)} cannot be embedded: it is damaged"
            raise refusal(
                "font-unusable", message, remedy="Download it again, or choose another font."
            )
        file, new_ids = subset
        name = self._subset_name(glyphs)
        stored = {"FontFile2": self._stream(file, Length1=len(file))}
        ids = struct.pack(f">{len(glyphs) + 1}H", 0, *(new_ids[glyph] for glyph in glyphs))
        inner = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": self._object(self._descriptor(glyphs) | stored),
            "W": f"[1 {_array(map(self.width, glyphs))}]",
            "CIDToGIDMap": self._stream(ids),
        }
        return {
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([self._object(inner)]),
        }


class _Drawn(StoredFont):
    """A Type 3 font, made of outlines: for PostScript, variable and colour fonts alike."""

    digits = 2

    def __init__(self, font: Font, name: str, document: PDFDocument) -> None:
        super().__init__(font, name, document)
        self._drawings: dict[int, object] = {}

    def _entries(self, glyphs: tuple[int, ...]) -> dict[str, object]:
        for glyph in glyphs:
            if glyph not in self._drawings:
                self._drawings[glyph] = self._stream(self._drawing(glyph).encode())
        names = " ".join(f"/g{glyph}" for glyph in glyphs)
        return {
            "Subtype": "/Type3",
            "Name": self._subset_name(glyphs),
            "FontBBox": _array(self._bounds(glyphs)),
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "FontDescriptor": self._object(self._descriptor(glyphs)),
            "CharProcs": PDFDictionary({f"g{glyph}": self._drawings[glyph] for glyph in glyphs}),
            "Encoding": f"<< /Type /Encoding /Differences [1 {names}] >>",
            "FirstChar": 1,
            "LastChar": len(glyphs),
            "Widths": _array(map(self.width, glyphs)),
            "Resources": "<< >>",
        }

    def _drawing(self, glyph: int) -> str:
        bounds = figures(self._bounds((glyph,)))
        path = path_operators(glyph_outline(self.font, glyph), 1000 / self.font.units_per_em)
        return f"{self.width(glyph):g} 0 {bounds} d1 {path}{' f' if path else ''}"


def _subset(font: Font, glyphs: set[int]) -> tuple[bytes, dict[int, int]] | None:
    """A file of just these glyphs, and each one's number there."""
    wanted = harfbuzz.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _SHAPING_TABLES})
    wanted.flags = harfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    try:
        plan = harfbuzz.SubsetPlan(font.face, wanted)
        return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())
    except (RuntimeError, MemoryError):
        return None


def _array(numbers: Iterable[float]) -> str:
    return f"[{figures(numbers)}]"
