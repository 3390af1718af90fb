"""Tables in which a row of headings names the columns, and each row below it is one thing."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from inkref.files.tables.delimited import delimited_rows
from inkref.files.tables.rows import Cell, Row, column_letter
from inkref.problems import Problems, Spot, counted, quoted, refusal

MAX_ROWS = 20_000
MAX_HEADINGS = 200
WORKBOOK_ENDINGS = (".xlsx", ".xlsm")
TABLE_ENDINGS = (".csv", ".tsv", *WORKBOOK_ENDINGS)

_ROWS_SEARCHED = 20
_LONGEST_HEADING = 40
_VALUE = re.compile(r"[-+]?[\d.,]+%?|#[0-9a-f]{6}|.*\.(png|jpe?g|webp|gif|bmp)|.{12,}[.!]", re.I)
_TOTAL = re.compile(r"(grand )?(totals?|totale|totaal|sum|summe|gesamt|suma|итого|合計)( cards)?:?")
_COMMENT = re.compile(r"(#+|//+)(\s|$)")

IsHeading = Callable[[str], bool]


class Heading(NamedTuple):
    """In a table with no headings, `text` is the column's letter."""

    text: str
    spot: Spot
    letter: str = ""

    @property
    def is_written(self) -> bool:
        return self.spot.line is not None


class Record(NamedTuple):
    spot: Spot
    cells: dict[int, Cell]
    """Only those that hold something, by column."""
    lacks: frozenset[int] = frozenset()
    """The columns that it does not even leave empty, as when a mapping has no such key."""


@dataclass
class HeadedTable:
    name: str
    """That of its sheet or group, if the file has several."""
    headings: dict[int, Heading]
    records: list[Record]

    def cells_in(self, column: int) -> list[Cell]:
        return [record.cells[column] for record in self.records if column in record.cells]


@dataclass
class TableReader:
    """`is_heading` knows some headings, which tell their row from a title and from the data."""

    is_heading: IsHeading
    problems: Problems
    left_out: list[str] = field(default_factory=list)
    """Singular phrases, such as “row 1 (“My cards”)”."""

    def tables_in(self, path: Path) -> list[HeadedTable]:
        if path.suffix.casefold() in WORKBOOK_ENDINGS:
            return self._sheets(path)
        found = delimited_rows(path, self.is_heading, self.problems)
        rows = _within_limit(row for row in found if not _is_underline(row))
        return [self.table_of(rows)] if rows else []

    def table_of(self, rows: Sequence[Row], name: str = "") -> HeadedTable:
        start = self._heading_row(rows)
        if start is None:
            columns = sorted({column for row in rows for column in row.cells})
            nowhere = Spot(rows[0].first.spot.file)
            top = {column: Cell(column_letter(column), nowhere) for column in columns}
        else:
            for row in rows[:start]:
                self._leave_out(row, name)
            top, rows = rows[start].cells, rows[start + 1 :]
        if len(top) > MAX_HEADINGS:
            message = f"this table has more than {MAX_HEADINGS} columns"
            raise refusal(
                "over-limit", message, top[max(top)].spot, "Give each thing a row, not a column."
            )
        records = []
        for row in rows:
            cells = {column: cell for column, cell in row.cells.items() if column in top}
            if _is_no_record(row, top, is_last=row is rows[-1]):
                self._leave_out(row, name)
            elif cells:
                records.append(Record(_whole_row(row), cells))
        self._report_unheaded(rows, top)
        self._report_sideways(rows, top)
        headings = {n: Heading(cell.text, cell.spot, column_letter(n)) for n, cell in top.items()}
        return HeadedTable(name, headings, records)

    def _sheets(self, path: Path) -> list[HeadedTable]:
        """Those with a known heading, or else the first."""
        # openpyxl loads slowly.
        from inkref.files.tables.workbook import has_pasted_pictures, worksheets

        sheets = {sheet: rows for sheet in worksheets(path) if (rows := _within_limit(sheet.rows))}
        if has_pasted_pictures(path):
            message = "the pictures that are pasted into this workbook are left out"
            remedy = "Save each as a file beside it, and put the file’s name in the cell."
            self.problems.warn("pictures-pasted", message, Spot(str(path), 1), remedy)
        visible = [sheet for sheet in sheets if sheet.is_visible]
        chosen = [s for s in visible if self._row_of_known(sheets[s]) is not None] or visible[:1]
        for sheet, rows in sheets.items():
            if sheet not in chosen:
                name = f"the {'sheet' if sheet.is_visible else 'hidden sheet'} {quoted(sheet.name)}"
                remedy = "To use a sheet, show it and give it headings, such as “name”."
                self.problems.warn(
                    "sheet-left-out", f"{name} is left out", rows[0].first.spot, remedy
                )
        return [self.table_of(sheets[s], s.name if len(chosen) > 1 else "") for s in chosen]

    def _heading_row(self, rows: Sequence[Row]) -> int | None:
        if (known := self._row_of_known(rows)) is not None:
            return known
        widest = max(len(row.cells) for row in rows[:_ROWS_SEARCHED])
        first = next(n for n, row in enumerate(rows) if 2 * len(row.cells) > widest)
        is_headed = widest > 1 and len(rows) > first + 1 and _could_be_headings(rows[first])
        return first if is_headed else None

    def _row_of_known(self, rows: Sequence[Row]) -> int | None:
        """The first row with a known heading, unless a full row of data comes before it."""
        top = rows[:_ROWS_SEARCHED]
        widest = max(len(row.cells) for row in top)
        full_rows = 0
        for number, row in enumerate(top):
            known = sum(self.is_heading(cell.text) for cell in row.cells.values())
            is_full = 2 * len(row.cells) > widest
            is_likely = known and is_full and not full_rows and _could_be_headings(row)
            if is_likely or 2 * known > len(row.cells) > 1:
                return number
            full_rows += len(row.cells) == widest and not _COMMENT.match(row.first.text)
            if full_rows > (widest == 2):  # One row of two may be a title and a date.
                break
        return 0 if self.is_heading(top[0].first.text) and _could_be_headings(top[0]) else None

    def _leave_out(self, row: Row, sheet: str) -> None:
        where = f"row {row.number}" + (f" of {quoted(sheet)}" if sheet else "")
        self.left_out.append(f"{where} ({quoted(row.first.text)})")

    def _report_sideways(self, rows: Sequence[Row], top: dict[int, Cell]) -> None:
        across = sum(self.is_heading(cell.text) for cell in top.values())
        down = sum(self.is_heading(row.first.text) for row in rows[:_ROWS_SEARCHED])
        if across == 1 < len(top) and down > 1 and 2 * down >= len(rows):
            self.problems.warn(
                "table-sideways",
                "the headings seem to run down the first column, but each row is read as a card",
                rows[0].first.spot,
                "Copy the table, and paste it “transposed”.",
            )

    def _report_unheaded(self, rows: Sequence[Row], top: dict[int, Cell]) -> None:
        strays = [(n, cell) for row in rows for n, cell in row.cells.items() if n not in top]
        if strays:
            column, first = strays[0]
            more = f", as are {counted(len(strays) - 1, 'more cell')}" if strays[1:] else ""
            self.problems.warn(
                "cell-unheaded",
                f"{quoted(first.text)} is under no heading, so it is left out{more}",
                first.spot,
                f"Give column {column_letter(column)} a heading. "
                'If this is the rest of a text with a comma in it, put that text in "quotes".',
            )


def _within_limit(rows: Iterable[Row]) -> list[Row]:
    some = list(islice(rows, MAX_ROWS + 1))
    if len(some) > MAX_ROWS:
        message = f"this table has more than {MAX_ROWS:,} rows"
        raise refusal("over-limit", message, some[-1].first.spot, "Split it into several files.")
    return some


def _is_underline(row: Row) -> bool:
    """As under the headings of a Markdown table."""
    return all(re.fullmatch(":?-{2,}:?", cell.text) for cell in row.cells.values())


def _could_be_headings(row: Row) -> bool:
    texts = [cell.text for cell in row.cells.values()]
    values = sum(len(text) > _LONGEST_HEADING or bool(_VALUE.fullmatch(text)) for text in texts)
    return 6 * values < len(texts)


def _is_no_record(row: Row, top: dict[int, Cell], is_last: bool) -> bool:
    """The headings again, a comment, or the totals."""
    texts = {column: cell.text.casefold() for column, cell in row.cells.items()}
    if len(top) > 1 and texts == {column: cell.text.casefold() for column, cell in top.items()}:
        return True
    words = [text for text in texts.values() if not _VALUE.fullmatch(text) or len(text) > 12]
    if is_last and len(texts) > 1 and len(words) == 1 and _TOTAL.fullmatch(words[0]):
        return True
    return len(texts) == 1 and bool(_COMMENT.match(row.first.text))


def _whole_row(row: Row) -> Spot:
    spot = row.first.spot
    return Spot(spot.file, spot.line, line_text=spot.line_text)
