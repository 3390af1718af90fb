"""Reads the sheets of an XLSX or ODS workbook as rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl

from inkref.files.tables.open_document import OpenDocument
from inkref.files.tables.rows import Row, Worksheet
from inkref.files.tables.sheet_look import SheetLook
from inkref.files.tables.workbook_cells import shown_cell
from inkref.files.tables.workbook_size import MAX_BYTES, Survey
from inkref.files.tables.xlsx_look import XlsxLooks
from inkref.files.text import read_bytes
from inkref.problems import InputError, Spot, refusal

MAX_CELLS = 5_000_000

_ROWS_AT_A_TIME = 100


def worksheets(path: Path, as_shown: bool = False) -> list[Worksheet]:
    """`as_shown` adds dates, pictures and all of a `SheetLook` to the cells' texts."""
    data, file = read_bytes(path, MAX_BYTES), str(path)
    with _refusing_damage(file):
        archive = zipfile.ZipFile(io.BytesIO(data))
        survey = Survey(archive, Spot(file))
        if "content.xml" in archive.namelist():
            return OpenDocument(archive, file, survey, as_shown).sheets()
        return _Workbook(data, file, survey, as_shown).sheets(archive)


@contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about features that we skip.
            yield
    except InputError:
        raise
    except Exception:  # A damaged file makes openpyxl raise almost anything.
        raise refusal(
            "file-damaged",
            "this is not an XLSX or ODS workbook, or it is damaged or has a password",
            Spot(file),
            "Open it in your spreadsheet, and save it again as .xlsx or .csv with no password.",
        ) from None


class _Workbook:
    def __init__(self, data: bytes, file: str, survey: Survey, as_shown: bool) -> None:
        self._file, self._survey, self._as_shown = file, survey, as_shown
        self._cells_seen = 0
        self._values = _load(data, values=True)
        # Only this second view tells an empty cell from a formula with no saved result.
        self._formulas = _load(data, values=False) if self._survey.has_formulas else None

    def sheets(self, archive: zipfile.ZipFile) -> list[Worksheet]:
        book: Any = self._values
        looks = XlsxLooks(archive, [book._fonts[style.fontId] for style in book._cell_styles])
        has_pictures = any(name.startswith("xl/media/") for name in archive.namelist())
        sheets = []
        for sheet in book.worksheets:
            rows = self._checked_rows(sheet.title)
            if self._as_shown:
                looks.fill_in(look := SheetLook(self._file, sheet.title), sheet._worksheet_path)
                rows = iter(look.applied_to(rows))
                has_pictures &= not look.pictures
            sheets.append(Worksheet(sheet.title, sheet.sheet_state == "visible", rows))
        return [sheet._replace(has_unread_pictures=has_pictures) for sheet in sheets]

    def _checked_rows(self, name: str) -> Iterator[Row]:
        rows = self._rows(name)
        while True:
            # Left before each yield, since warning filters must be put back in order.
            with _refusing_damage(self._file):
                some = list(islice(rows, _ROWS_AT_A_TIME))
            if not some:
                return
            yield from some

    def _rows(self, name: str) -> Iterator[Row]:
        formula_rows = _cells_by_row(self._formulas[name]) if self._formulas else iter(())
        for number, row in enumerate(_cells_by_row(self._values[name]), 1):
            formulas = next(formula_rows, row)
            self._cells_seen += len(row) or 1
            if self._cells_seen > MAX_CELLS:
                self._survey.refuse()
            cells = {
                column: shown
                for column, (cell, formula) in enumerate(zip(row, formulas, strict=True))
                if formula.value is not None
                if (shown := shown_cell(cell, self._file, name, self._as_shown))
            }
            if cells:
                yield Row(number, cells)


def _load(data: bytes, values: bool) -> openpyxl.Workbook:
    stream = io.BytesIO(data)
    return openpyxl.load_workbook(stream, read_only=True, data_only=values, keep_links=False)


def _cells_by_row(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    yield from sheet.iter_rows()
