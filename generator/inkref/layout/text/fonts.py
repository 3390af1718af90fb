"""One face of a font file, at one weight."""

import hashlib
import struct
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

import uharfbuzz as harfbuzz

from inkref.problems import quoted, refusal
from inkref.storage import write_safely

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
MAX_FONT_BYTES = 200_000_000
FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
REGULAR, BOLD = 400, 700

_PACKAGED = {
    "FiraGO": "figo",
    "FiraGO Bold": "figbo",
    "FiraGO Italic": "figit",
    "FiraGO Bold Italic": "figbi",
    "Noto Sans": "notos",
    "Noto Sans Bold": "notosbo",
    "Noto Sans Italic": "notosit",
    "Noto Sans Bold Italic": "notosbi",
    "Ubuntu": "ubuntu",
    "Ubuntu Bold": "ubuntubo",
    "Ubuntu Italic": "ubuntuit",
    "Ubuntu Bold Italic": "ubuntubi",
}
_FREDOKA = "Fredoka One"
BUILT_IN_FONTS = (*_PACKAGED, _FREDOKA)

_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_DRAWING_TABLES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}
_NAMES = harfbuzz.OTNameIdPredefined
# Bits of the OS/2 table's fsType.
_RESTRICTED, _PRINTABLE_OR_EDITABLE, _NO_SUBSETS_OR_OUTLINES = 0x2, 0xC, 0x300


class Font:
    """It is read when it is first used. With no `source`, `name` is that of a built-in font.

    `index` picks a face of a collection, and `wanted_weight` an instance of a variable font.
    """

    def __init__(
        self,
        name: str,
        source: bytes | Path | None = None,
        index: int = 0,
        wanted_weight: float = REGULAR,
    ) -> None:
        self.name = name
        self.is_built_in = source is None
        self._source = source
        self._index = index
        self._wanted_weight = wanted_weight
        self._characters: set[str] = set()

    @cached_property
    def data(self) -> bytes:
        if self._source is not None:
            return self._source.read_bytes() if isinstance(self._source, Path) else self._source
        if self.name in _PACKAGED:
            return _unpacked(_PACKAGED[self.name])
        from importlib.resources import files

        return (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()

    @cached_property
    def face(self) -> harfbuzz.Face:
        if isinstance(self._source, Path):  # Mapped, so that only the glyphs in use take memory.
            return harfbuzz.Face(harfbuzz.Blob.from_file_path(self._source), self._index)
        return harfbuzz.Face(self.data, self._index)

    @cached_property
    def shaper(self) -> harfbuzz.Font:
        shaper = harfbuzz.Font(self.face)
        if self.is_variable:
            shaper.set_variations({"wght": self._wanted_weight})
        return shaper

    @cached_property
    def identity(self) -> str:
        """Differs between fonts that draw differently, whatever they call themselves."""
        if isinstance(self._source, Path):  # The head table has the whole file's checksum.
            contents = self.table("head") + self.table("name")
        else:
            contents = self.data
        digest = hashlib.sha256(contents).hexdigest()[:12]
        return f"{digest}-{self._index}-{self.weight:g}"

    @cached_property
    def units_per_em(self) -> int:
        return int(self.face.upem)

    @cached_property
    def weight(self) -> float:
        if self.is_built_in:
            return BOLD if "Bold" in self.name or self.name == _FREDOKA else REGULAR
        return float(self.shaper.get_style_value(harfbuzz.StyleTag.WEIGHT))

    @cached_property
    def family(self) -> str:
        return self._called(_NAMES.TYPOGRAPHIC_FAMILY) or self._called(_NAMES.FONT_FAMILY)

    @property
    def full_name(self) -> str:
        return self._called(_NAMES.FULL_NAME) or self.family

    @property
    def postscript_name(self) -> str:
        return self._called(_NAMES.POSTSCRIPT_NAME)

    @property
    def is_variable(self) -> bool:
        return not self.is_built_in and bool(self.face.has_var_data)

    @cached_property
    def is_coloured(self) -> bool:
        face = self.face
        return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)

    @property
    def can_be_drawn(self) -> bool:
        try:
            return bool(self.face.glyph_count and _DRAWING_TABLES & set(self.face.table_tags))
        except UnicodeDecodeError:  # The list of tables is damaged.
            return False

    @property
    def forbids_embedding(self) -> bool:
        rights = int.from_bytes(self.table("OS/2")[8:10])
        restricted = rights & _RESTRICTED and not rights & _PRINTABLE_OR_EDITABLE
        return bool(restricted or rights & _NO_SUBSETS_OR_OUTLINES)

    def table(self, tag: str) -> bytes:
        return bytes(self.face.reference_table(tag).data) if tag in self.face.table_tags else b""

    def has(self, characters: str) -> bool:
        if self._characters.issuperset(characters):
            return True
        if all(self.shaper.get_nominal_glyph(ord(character)) for character in characters):
            self._characters.update(characters)
            return True
        return False

    def at_weight(self, weight: float) -> "Font":
        """Only a variable font can change."""
        return _instance(self.name, self._source, self._index, weight) if self.is_variable else self

    def _called(self, kind: int) -> str:
        return str(self.face.get_name(kind) or "")

    def __repr__(self) -> str:
        return f"Font({self.name!r})"


_instance = lru_cache(maxsize=32)(Font)


@cache
def built_in_font(name: str) -> Font:
    return Font(name)


def _unpacked(code: str) -> bytes:
    """Unpacking takes a thirtieth of a second, so a copy is kept in the user's cache."""
    import pymupdf_fonts
    from platformdirs import user_cache_path

    size = pymupdf_fonts.fontdescriptors[code]["size"]
    copy = user_cache_path("inkref") / "unpacked" / f"{code}-{size}.ttf"
    with suppress(OSError):
        if len(data := copy.read_bytes()) == size:
            return data
    data = bytes(pymupdf_fonts.myfont(code))
    with suppress(OSError):
        write_safely(copy, data)
    return data


def faces_in(name: str, data: bytes, weight: float) -> list[Font]:
    """The faces of a user's font file. Only a collection has more than one."""
    count = min(harfbuzz.Face(data).count, 200)
    fonts = [_instance(name, data, index, weight) for index in range(count)]
    if data.startswith(_SIGNATURES) and _is_cut_short(data):
        reason = "the file is cut short"
    elif not fonts or not all(font.can_be_drawn and font.face.unicodes for font in fonts):
        reason = "it is not a TrueType or OpenType font with Unicode characters"
    else:
        return fonts
    raise refusal(
        "font-unusable",
        f"the font {quoted(name)} cannot be embedded: {reason}",
        remedy="Download it again, as a .ttf, .otf or .ttc file.",
    )


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz takes such a file, and draws nothing for the glyphs that are lost."""
    try:
        starts = [0]
        if data.startswith(b"ttcf"):
            starts = list(struct.unpack_from(f">{int.from_bytes(data[8:12])}L", data, 12))
        return any(
            sum(struct.unpack_from(">2L", data, start + 20 + 16 * table)) > len(data)
            for start in starts
            for table in range(int.from_bytes(data[start + 4 : start + 6]))
        )
    except struct.error:
        return True
