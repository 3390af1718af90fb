"""Looks through a workbook in constant memory, before openpyxl builds any of it."""

import zipfile
from contextlib import suppress
from typing import NoReturn
from xml.parsers import expat

from inkref.problems import Spot, refusal

MAX_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 40_000_000
"""Without its pictures."""
MAX_PARTS = 3000
MAX_ROWS = 101_000
MAX_ELEMENTS = 1_500_000
# openpyxl streams rows and shared strings, and holds whatever lies between two of them.
MAX_ELEMENTS_HELD = 100_000

_STREAMED = ("row", "si", "table-row")
_VALUES = ("v", "is")


class Survey:
    """Refuses a workbook that is too large, and notes whether it has formulas."""

    def __init__(self, archive: zipfile.ZipFile, spot: Spot) -> None:
        self.has_formulas = False
        self._spot = spot
        self._elements = self._held = self._rows = 0
        self._in_empty_row = False
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_BYTES:
            self.refuse()
        unpacked = 0
        for part in parts:
            self._held, self._in_empty_row = 0, False
            parser = expat.ParserCreate()
            parser.StartElementHandler = self._count
            parser.StartDoctypeDeclHandler = self._check_doctype
            with archive.open(part) as file, suppress(expat.ExpatError):  # Pictures are not XML.
                while chunk := file.read(1 << 20):
                    parser.Parse(chunk)
                    if (unpacked := unpacked + len(chunk)) > MAX_UNPACKED_BYTES:
                        self.refuse()

    def _check_doctype(self, name: str, _system: object, _public: object, has_own: bool) -> None:
        if has_own or name != "svg":  # Its entities could multiply.
            self.refuse()

    def _count(self, tag: str, _attributes: object) -> None:
        name = tag.rpartition(":")[2]
        self.has_formulas |= name == "f"
        self._elements += 1
        self._held = 0 if name in _STREAMED else self._held + 1
        if name == "row":
            self._in_empty_row = True
        elif self._in_empty_row and name in _VALUES:
            self._rows, self._in_empty_row = self._rows + 1, False
        if self._elements > MAX_ELEMENTS or self._held > MAX_ELEMENTS_HELD or self._rows > MAX_ROWS:
            self.refuse()

    def refuse(self, *_: object) -> NoReturn:
        raise refusal(
            "over-limit",
            f"this workbook holds too much for a list of at most {MAX_ROWS:,} rows",
            self._spot,
            "Copy just the list into a new workbook, or save their sheet as CSV.",
        )
