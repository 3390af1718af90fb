"""Turns a worksheet's cell into the text that its owner sees."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape

from inkref.files.tables.rows import Cell, lines_in
from inkref.files.text import tidy
from inkref.problems import Problem, Severity, Spot

_PLAIN_NUMBER_FORMAT = re.compile(r"(?P<grouped>#,##)?(?P<whole>0+)(\.(?P<places>0+))?(?P<unit>%?)")
_TYPE_AS_TEXT = "Type the word again with an apostrophe in front, such as '1/2, to keep it as text."


def shown_cell(cell: ReadOnlyCell, file: str, sheet: str) -> Cell | None:
    """None for a cell that shows nothing."""
    value: object = cell.value
    text = _text(value, cell.number_format or "General")
    spot = Spot(file, cell.row, line_text=f"{sheet}, cell {cell.coordinate}: {text or value or ''}")

    def troubled(kind: str, message: str, remedy: str, severity: Severity = "error") -> Cell:
        usable = "" if severity == "error" else tidy(text or str(value))
        return Cell(usable, spot, Problem(kind, message, spot, remedy, severity))

    if value is None and cell.data_type == "n":
        remedy = "Open the workbook in a spreadsheet and save it, or type the word itself."
        return troubled("cell-unsaved", "this formula has no saved result", remedy)
    if cell.data_type == "e":
        return troubled(
            "cell-error",
            f"this cell shows the error {value}",
            "Mend its formula, or type the word.",
        )
    if text is None and isinstance(value, int | float):
        message = f"this number is read as {value}, without its format"
        return troubled("cell-format", message, _TYPE_AS_TEXT, "warning")
    if text is None:
        return troubled("cell-date", "the spreadsheet has made a date of this cell", _TYPE_AS_TEXT)
    lines = lines_in(unescape(value)) if isinstance(value, str) else ()
    return Cell(text, spot, lines=lines) if text else None


def _text(value: object, number_format: str) -> str | None:
    """None where the look depends on the spreadsheet and its country."""
    match value:
        case None:
            return ""
        case str():
            return tidy(unescape(value))
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, number_format)
        case datetime.time(second=0):
            return f"{value.hour}:{value.minute:02}"
        case _:
            return None


def _number(value: float, number_format: str) -> str | None:
    if number_format in ("General", "@"):
        return f"{value:.15g}"
    if not (plain := _PLAIN_NUMBER_FORMAT.fullmatch(number_format)):
        return None
    places = len(plain["places"] or "")
    width = len(plain["whole"]) + (places and places + 1)
    # A spreadsheet rounds the 15 digits that it shows, and rounds a half away from zero.
    scaled = Decimal(f"{value:.15g}") * (100 if plain["unit"] else 1)
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{scaled:0{width}{',' if plain['grouped'] else ''}.{places}f}{plain['unit']}"
