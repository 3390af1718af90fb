"""Turns a worksheet's cell into the text that its owner sees."""

import datetime
import re

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape

from inkref.files.tables.number_formats import When, shown_number, shown_time
from inkref.files.tables.rows import Cell, column_letter, lines_in
from inkref.files.text import tidy
from inkref.problems import Problem, Spot

_TYPE_AS_TEXT = "Type the word again with an apostrophe in front, such as '1/2, to keep it as text."


def shown_cell(cell: ReadOnlyCell, file: str, sheet: str, has_dates: bool) -> Cell | None:
    """None for a cell that shows nothing."""
    value: object = cell.value
    number_format = cell.number_format or "General"
    if not has_dates and isinstance(value, datetime.time) and not value.second:
        number_format = "h:mm"  # Stored lists have always read so.
    text = _text(value, number_format)
    spot = cell_spot(file, sheet, cell.row, cell.column - 1, text or str(value or ""))
    if value is None and cell.data_type == "n":
        remedy = "Open the workbook in a spreadsheet and save it, or type the word itself."
        problem = Problem("cell-unsaved", "this formula has no saved result", spot, remedy)
        return Cell("", spot, problem)
    if cell.data_type == "e":
        return error_cell(str(value), spot)
    if text is None:
        message = f"this number is read as {value}, without its format"
        problem = Problem("cell-format", message, spot, _TYPE_AS_TEXT, "warning")
        return Cell(str(value), spot, problem)
    if hasattr(value, "year"):
        return date_cell(text, spot, has_dates)
    lines = lines_in(unescape(value)) if isinstance(value, str) else ()
    return Cell(text, spot, lines=lines) if text else None


def cell_spot(file: str, sheet: str, row: int, column: int, text: str) -> Spot:
    return Spot(file, row, line_text=f"{sheet}, cell {column_letter(column)}{row}: {text}")


def error_cell(shown: str, spot: Spot) -> Cell:
    message, remedy = f"this cell shows the error {shown}", "Mend its formula, or type the word."
    return Cell("", spot, Problem("cell-error", message, spot, remedy))


def date_cell(shown: str, spot: Spot, has_dates: bool) -> Cell:
    """A spreadsheet makes “2-Jan” of a typed 1/2. In a list of words, any date is such a slip."""
    message = "the spreadsheet has made a date of this cell"
    if not has_dates:
        return Cell("", spot, Problem("cell-date", message, spot, _TYPE_AS_TEXT))
    slip = Problem("cell-date", message, spot, _TYPE_AS_TEXT, "warning", cause=spot.file)
    return Cell(shown, spot, slip if re.fullmatch(r"\d\d?[-. ]+[^\W\d]{3}", shown) else None)


def _text(value: object, number_format: str) -> str | None:
    """None for a format that we cannot follow."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        shown = shown_number(value, number_format)
        return shown and tidy(shown)
    if isinstance(value, When):
        return tidy(shown_time(value, number_format))
    return tidy(unescape(str(value or "")))
