"""Reads the sheets of an XLSX workbook as rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import openpyxl

from inkref.content.lists.headings import ROWS_SEARCHED, find_header
from inkref.content.lists.keyword import Keyword
from inkref.content.lists.rows import Row
from inkref.content.lists.table import table_keywords
from inkref.content.lists.workbook_cells import shown_cell
from inkref.content.lists.workbook_size import Survey
from inkref.content.text import read_bytes
from inkref.problems import InputError, Problems, Spot, quoted, refusal

MAX_CELLS = 5_000_000


def workbook_keywords(path: Path, problems: Problems) -> Iterator[Keyword]:
    data = read_bytes(path)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about features that we skip.
            yield from _Workbook(data, str(path)).keywords(problems)
    except InputError:
        raise
    except Exception:  # A damaged file makes openpyxl raise almost anything.
        raise refusal(
            "this is not an XLSX workbook, or it is damaged or has a password",
            Spot(str(path)),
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

    def keywords(self, problems: Problems) -> Iterator[Keyword]:
        """Those of each visible sheet that has the header; else those of the first sheet."""
        sheets = {sheet.title: self._rows(sheet.title) for sheet in self._values.worksheets}
        tops = {name: top for name in sheets if (top := list(islice(sheets[name], ROWS_SEARCHED)))}
        visible = [name for name in tops if self._values[name].sheet_state == "visible"]
        chosen = [name for name in visible if find_header(tops[name]) is not None] or visible[:1]
        for name, top in tops.items():
            if name in chosen:
                yield from table_keywords(chain(top, sheets[name]), problems)
            else:
                problems.warn(
                    f"the {'' if name in visible else 'hidden '}sheet {quoted(name)} is left out",
                    top[0].first.spot,
                    "To print a sheet, show it and put the heading “keyword” above its words.",
                )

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
