"""Writes shaped text as PDF operators."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDocument

from inkref.layout.boxes import Label
from inkref.layout.contrast import channels
from inkref.layout.text.fonts import MM_PER_POINT, Font
from inkref.layout.text.shaping import Glyph
from inkref.render.pdf_fonts import StoredFont, store_for

_UPRIGHT = f"{MM_PER_POINT:.6f} 0 0 {-MM_PER_POINT:.6f}"
_NO_GLYPH = 0


class _Setting(NamedTuple):
    """What a TJ array cannot change: the PDF’s font, and the rise as a share of the size."""

    font: str
    rise: float


class _Pieces(dict[Glyph, str]):
    """Each glyph of one font and direction, as part of a TJ array."""

    def __init__(self, store: StoredFont, right_to_left: bool) -> None:
        self._store = store
        self._right_to_left = right_to_left
        self.settings: dict[Glyph, _Setting] = {}
        self.kinds: set[_Setting] = set()
        self.has_marks = False

    def __missing__(self, glyph: Glyph) -> str:
        store, em = self._store, self._store.font.units_per_em
        if not glyph.text:
            self.has_marks = True
            # Even a move needs a font.
            self.settings[glyph] = _Setting(
                store.code(_NO_GLYPH, " ")[0] if glyph.advance else "", 0
            )
            return self.setdefault(glyph, _move(glyph.advance * 1000 / em))
        # Readers take right-to-left text as they see it, and turn it round letter by letter.
        font, code = store.code(glyph.id, glyph.text[::-1] if self._right_to_left else glyph.text)
        self.settings[glyph] = _Setting(font, glyph.up / em)
        self.kinds.add(self.settings[glyph])
        right, advance = glyph.right * 1000 / em, glyph.advance * 1000 / em
        piece = f"{_move(right)}<{code}>{_move(advance - right - store.width(glyph.id))}"
        return self.setdefault(glyph, piece)


class TextWriter:
    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._stores: dict[Font, StoredFont] = {}
        self._pieces = cache(self._new_pieces)

    def operators(self, label: Label) -> tuple[str, bool]:
        """Those for the glyphs that have text, and whether there may be others: the marks.

        A mark is drawn apart, since a reader would take its step aside for a space.
        """
        run, x, y, size, colour = label
        pieces = self._pieces(run.font, run.right_to_left)
        shown = "".join(map(pieces.__getitem__, run.glyphs))
        if len(pieces.kinds) == 1:
            [setting] = pieces.kinds
            shown = _shown(shown, setting, size)
        else:
            shown = " ".join(
                _shown("".join(map(pieces.__getitem__, glyphs)), setting, size)
                for setting, glyphs in groupby(run.glyphs, pieces.settings.__getitem__)
            )
        return (
            f"{fill_colour(colour)} BT {_UPRIGHT} {x:.3f} {y:.3f} Tm {shown} ET",
            pieces.has_marks,
        )

    def finish(self) -> None:
        for store in self._stores.values():
            store.write()

    def _new_pieces(self, font: Font, right_to_left: bool) -> _Pieces:
        if font not in self._stores:
            self._stores[font] = store_for(font, f"T{len(self._stores)}", self._document)
        return _Pieces(self._stores[font], right_to_left)


@lru_cache(maxsize=256)
def fill_colour(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*channels(colour))


def _shown(pieces: str, setting: _Setting, size: float) -> str:
    if not pieces:
        return ""
    shown = f"/{setting.font} {size:g} Tf [{pieces.replace('><', '')}]TJ"
    return f"{setting.rise * size:.3f} Ts {shown} 0 Ts" if setting.rise else shown


def _move(thousandths: float) -> str:
    """To the right."""
    return f"{round(-thousandths, 1):g} " if round(thousandths, 1) else ""
