"""Tables in which a row of headings names the columns, and each row below it is one thing."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from inkref.files.choices import AS_WRITTEN, NO_CHOICES, ReadingChoices
from inkref.files.tables.delimited import delimited_rows
from inkref.files.tables.heading_row import (
    ROWS_SEARCHED,
    VALUE,
    IsHeading,
    could_be_headings,
    first_full_row,
    is_like_the_rest,
    labels_columns,
    row_of_known,
)
from inkref.files.tables.other_tables import report_other_tables
from inkref.files.tables.rows import Cell, Row, column_letter, is_comment
from inkref.files.text import tidy
from inkref.problems import Problems, Spot, quoted, refusal, suggest

MAX_ROWS = 20_000
MAX_HEADINGS = 200
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
TABLE_ENDINGS = (".csv", ".tsv", *WORKBOOK_ENDINGS)

_TOTAL = re.compile(r"(grand )?(totals?|totale|totaal|sum|summe|gesamt|suma|итого|合計)( cards)?:?")

Sheets = Mapping[str, Sequence[Row]]


class Heading(NamedTuple):
    """In a table with no headings, `text` is the column's letter."""

    text: str
    spot: Spot
    letter: str = ""
    is_hidden: bool = False

    @property
    def is_written(self) -> bool:
        return self.spot.line is not None

    @property
    def named(self) -> str:
        """As a message calls it."""
        return quoted(self.text) if self.is_written else f"column {self.letter}"


class Record(NamedTuple):
    spot: Spot
    cells: dict[int, Cell]
    """Only those that hold something, by column."""
    lacks: frozenset[int] = frozenset()
    """The columns that it does not even leave empty, as when a mapping has no such key."""

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))


@dataclass
class HeadedTable:
    name: str
    """That of its sheet or group, if the file has several."""
    headings: dict[int, Heading]
    records: list[Record]
    lacks_rows: bool = False
    """Whether a row among them was left out, such as a comment."""

    def cells_in(self, column: int) -> list[Cell]:
        return [record.cells[column] for record in self.records if column in record.cells]


@dataclass
class TableReader:
    """`is_heading` knows some headings, which tell their row from a title and from the data."""

    is_heading: IsHeading
    problems: Problems
    choices: ReadingChoices = NO_CHOICES
    left_out: list[str] = field(default_factory=list)
    """Singular phrases, such as “row 1 (“My cards”)”."""
    most_rows: int = MAX_ROWS
    sheets: dict[str, bool] = field(default_factory=dict)
    """Of the last workbook read: whether each was taken."""

    def tables_in(
        self, path: Path, is_aside: Callable[[str, Row], bool] = lambda name, headings: False
    ) -> list[HeadedTable]:
        """Of a workbook, as it looks: the sheets that have a known heading, or else the first.

        A sheet that `is_aside`, by its name and headings, is taken only if there is no other.
        """

        def with_headings(sheets: Sheets) -> list[str]:
            starts = {n: row_of_known(rows, self.is_heading) for n, rows in sheets.items()}
            main = [n for n in sheets if not is_aside(n, sheets[n][starts[n] or 0])] or list(sheets)
            return [name for name in main if starts[name] is not None] or main[:1]

        sheets = self.sheets_in(path, with_headings, as_shown=True)
        return [self.table_of(rows, name * (len(sheets) > 1)) for name, rows in sheets.items()]

    def sheets_in(
        self, path: Path, choose: Callable[[Sheets], Sequence[str]], as_shown: bool = False
    ) -> Sheets:
        """The user's sheets; or the visible ones that `choose` names; or else the first.

        A CSV file is one sheet.
        """
        if path.suffix.casefold() not in WORKBOOK_ENDINGS:
            self.named_sheets([], path)
            found = delimited_rows(path, self.is_heading, self.problems, self.choices.encoding)
            rows = self._within_limit(found)
            return {"": rows} if rows else {}
        # openpyxl loads slowly.
        from inkref.files.tables.workbook import worksheets

        every = worksheets(path, as_shown)
        sheets = {s: rows for s in every if (rows := self._within_limit(s.rows))}
        if any(sheet.has_unread_pictures for sheet in every):
            message = "pictures that are pasted into this workbook are left out"
            remedy = "Save each as a file beside it, and put the file’s name in the cell."
            self.problems.warn("pictures-pasted", message, Spot(str(path), 1), remedy)
        visible = {sheet.name: rows for sheet, rows in sheets.items() if sheet.is_visible}
        named = self.named_sheets([sheet.name for sheet in sheets], path)
        chosen = named or choose(visible) or list(visible)[:1]
        self.sheets = {sheet.name: sheet.name in chosen for sheet in sheets}
        for sheet, rows in sheets.items():
            if sheet.name not in chosen:
                name = f"the {'sheet' if sheet.is_visible else 'hidden sheet'} {quoted(sheet.name)}"
                self.left_out.append(name)
                if not named:
                    remedy = f'To use it, add --sheet "{sheet.name}", once for each sheet to take.'
                    self.problems.warn(
                        "sheet-left-out", f"{name} is left out", rows[0].first.spot, remedy
                    )
        return {sheet.name: rows for sheet, rows in sheets.items() if sheet.name in chosen}

    def named_sheets(self, names: Sequence[str], path: Path) -> list[str]:
        """Returns those that the user asked for, and refuses a request for any other."""
        known = {tidy(name).casefold(): name for name in names}
        for wanted in self.choices.sheets:
            if tidy(wanted).casefold() not in known:
                message = f"this file has no sheet {quoted(wanted)} with anything on it"
                remedy = suggest(wanted, names) if names else "It is one table: leave out --sheet."
                raise refusal("sheet-missing", message, Spot(str(path), 1), remedy)
        return [known[tidy(wanted).casefold()] for wanted in self.choices.sheets]

    def table_of(self, rows: Sequence[Row], name: str = "") -> HeadedTable:
        """For a table that is expected to have headings, even unknown ones."""
        every, rows = rows, self._visible(rows, name)
        start = row_of_known(rows, self.is_heading)
        start = self._row_of_unknown(rows) if start is None else start
        if start is not None:
            rows = _with_headings_joined(rows, start)
        if start is None:
            columns = sorted({column for row in rows for column in row.cells})
            nowhere = Spot(rows[0].first.spot.file)
            top = {column: Cell(column_letter(column), nowhere) for column in columns}
        else:
            top = {n: cell for n, cell in rows[start].cells.items() if not cell.is_pasted}
            for row in rows[start + 1 :]:
                pasted = [n for n, cell in row.cells.items() if cell.is_pasted and n not in top]
                top |= {n: Cell(column_letter(n), Spot(row.first.spot.file)) for n in pasted}
        if len(top) > MAX_HEADINGS:
            message = f"this table has more than {MAX_HEADINGS} columns"
            raise refusal(
                "over-limit", message, top[max(top)].spot, "Give each thing a row, not a column."
            )
        body = self.body_of(rows, start, name)
        records = [
            Record(_whole_row(row), cells)
            for row in body
            if (cells := {column: cell for column, cell in row.cells.items() if column in top})
        ]
        self.report_unheaded([(n, c) for row in body for n, c in row.cells.items() if n not in top])
        self._report_sideways(body, top)
        if not self.choices.read:
            report_other_tables(rows[: start or 0], body, top, self.is_heading, self.problems)
        headings = {
            n: Heading(c.text, c.spot, column_letter(n), c.is_hidden) for n, c in top.items()
        }
        below = [row for row in every if body and body[0].number < row.number < body[-1].number]
        return HeadedTable(name, headings, records, len(below) > len(body[1:-1]))

    def _visible(self, rows: Sequence[Row], sheet: str) -> Sequence[Row]:
        hidden = [row for row in rows if row.is_hidden]
        if self.choices.read == AS_WRITTEN or len(hidden) == len(rows):
            return rows
        for row in hidden:
            self.problems.warn(
                "row-hidden",
                f"{_named(row, sheet)} is hidden, so it is left out",
                row.first.spot,
                "To print it, show the row or clear the filter. Or add --read as-written.",
                facts={"name": f"row {row.number}"},
                cause=row.first.spot.file,
            )
        return [row for row in rows if not row.is_hidden]

    def _row_of_unknown(self, rows: Sequence[Row]) -> int | None:
        """The first full row, if it may be headings though it has none that we know."""
        first = first_full_row(rows)
        row, below = rows[first], rows[first + 1 :]
        if len(row.cells) < 2 or not below or not could_be_headings(row):
            return None
        if labels_columns(row, below):
            return first
        if self.choices.read == AS_WRITTEN or is_like_the_rest(row, below):
            return None
        if not self.choices.read and not self.choices.columns:
            self.problems.warn(
                "headings-guessed",
                f"{quoted(', '.join(row.texts))} is taken as the headings, and is not printed",
                _whole_row(row),
                "If it is a card, add --read as-written. If not, --read tidied says so.",
            )
        return first

    def body_of(
        self, rows: Sequence[Row], start: int | None, sheet: str = "", may_total: bool = True
    ) -> list[Row]:
        """The rows below the headings, without comments, repeated headings or a row of totals."""
        below = rows[0 if start is None else start + 1 :]
        headings = [] if start is None else [text.casefold() for text in rows[start].texts]

        def is_record(row: Row) -> bool:
            if len(row.cells) == 1:
                is_banner = len(headings) > 1 and 2 * row.first.columns > len(headings) + 1
                return not (is_comment(row.first.text) or is_banner)
            is_repeat = (
                len(row.cells) == len(headings) and [t.casefold() for t in row.texts] == headings
            )
            is_total = may_total and row is below[-1] and _is_total(row)
            return not (is_repeat or is_total)

        body = [row for row in below if self.choices.read == AS_WRITTEN or is_record(row)]
        kept = set(map(id, body))
        for row in (*rows[: start or 0], *below):
            if id(row) not in kept:
                self.left_out.append(_named(row, sheet))
        return body

    def report_unheaded(self, strays: Iterable[tuple[int, Cell]]) -> None:
        """Cells under no heading, each with its column."""
        for column, cell in strays:
            self.problems.warn(
                "cell-unheaded",
                f"{quoted(cell.text)} is under no heading, so it is left out",
                cell.spot,
                f"Give column {column_letter(column)} a heading. "
                'If this is the rest of a text with a comma in it, put that text in "quotes".',
                cause=cell.spot.file,
            )

    def _report_sideways(self, rows: Sequence[Row], top: dict[int, Cell]) -> None:
        across = sum(self.is_heading(cell.text) for cell in top.values())
        down = sum(self.is_heading(row.first.text) for row in rows[:ROWS_SEARCHED])
        if across == 1 < len(top) and down > 1 and 2 * down >= len(rows):
            self.problems.warn(
                "table-sideways",
                "the headings seem to run down the first column, but each row is read as a card",
                rows[0].first.spot,
                "Copy the table, and paste it “transposed”.",
            )

    def _within_limit(self, rows: Iterable[Row]) -> list[Row]:
        some = list(islice(rows, self.most_rows + 1))
        if len(some) > self.most_rows:
            message = f"this table has more than {self.most_rows:,} rows"
            raise refusal(
                "over-limit", message, some[-1].first.spot, "Split it into several files."
            )
        return [row for row in some if len(row.cells) == 1 or not _is_underline(row)]


def _named(row: Row, sheet: str) -> str:
    where = f"row {row.number}" + (f" of {quoted(sheet)}" if sheet else "")
    return f"{where} ({quoted(row.first.text)})"


def _with_headings_joined(rows: Sequence[Row], start: int) -> Sequence[Row]:
    """Headings take two rows where “Stats” is merged above “Attack” and “Defence”."""
    upper, *rest = rows[start:]
    if not rest or not any(cell.is_continued for cell in rest[0].cells.values()):
        return rows
    cells = dict(sorted((upper.cells | rest[0].cells).items()))
    return [*rows[:start], upper._replace(cells=cells), *rest[1:]]


def _is_underline(row: Row) -> bool:
    """As under the headings of a Markdown table."""
    return all(re.fullmatch(":?-{2,}:?", text) for text in row.texts)


def _is_total(row: Row) -> bool:
    words = [text for text in row.texts if not VALUE.fullmatch(text) or len(text) > 12]
    return len(words) == 1 and _TOTAL.fullmatch(words[0].casefold()) is not None


def _whole_row(row: Row) -> Spot:
    spot = row.first.spot
    return Spot(spot.file, spot.line, line_text=spot.line_text)
