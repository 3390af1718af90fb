"""Reads the sheets of an XLSX workbook as rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl

from inkref.files.tables.rows import Row
from inkref.files.tables.workbook_cells import shown_cell
from inkref.files.tables.workbook_size import Survey
from inkref.files.text import read_bytes
from inkref.problems import InputError, Spot, refusal

MAX_CELLS = 5_000_000

_ROWS_AT_A_TIME = 100


class Worksheet(NamedTuple):
    name: str
    is_visible: bool
    rows: Iterator[Row]


def worksheets(path: Path) -> list[Worksheet]:
    """Each sheet's rows are read as they are asked for."""
    data = read_bytes(path)
    with _refusing_damage(str(path)):
        return _Workbook(data, str(path)).sheets()


def has_pasted_pictures(path: Path) -> bool:
    with _refusing_damage(str(path)), zipfile.ZipFile(io.BytesIO(read_bytes(path))) as archive:
        return any(name.startswith("xl/media/") for name in archive.namelist())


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
            "this is not an XLSX workbook, or it is damaged or has a password",
            Spot(file),
            "Open it in your spreadsheet, and save it again as .xlsx or .csv with no password.",
        ) from None


class _Workbook:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._cells_seen = 0
        self._survey = Survey(zipfile.ZipFile(io.BytesIO(data)), Spot(file))
        self._values = _load(data, values=True)
        # Only this second view tells an empty cell from a formula with no saved result.
        self._formulas = _load(data, values=False) if self._survey.has_formulas else None

    def sheets(self) -> list[Worksheet]:
        return [
            Worksheet(sheet.title, sheet.sheet_state == "visible", self._checked_rows(sheet.title))
            for sheet in self._values.worksheets
        ]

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
                if formula.value is not None and (shown := shown_cell(cell, self._file, name))
            }
            if cells:
                yield Row(number, cells)


def _load(data: bytes, values: bool) -> openpyxl.Workbook:
    stream = io.BytesIO(data)
    return openpyxl.load_workbook(stream, read_only=True, data_only=values, keep_links=False)


def _cells_by_row(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    yield from sheet.iter_rows()
