"""Reads CSV and TSV files as rows, whichever separator they use."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from inkref.files.tables.rows import Cell, Row, lines_in
from inkref.files.text import read_text, tidy
from inkref.problems import Problem, Problems, Spot, refusal

MAX_COLUMNS = 5000
MAX_CELLS = 1_000_000

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"  # A control code, which no text that was read can hold.
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_SIGN = re.compile(f"[{_SEPARATORS}]")
_QUOTED_CELL = re.compile(rf'(?<![^{_SEPARATORS}\n])"(?:[^"]|"")*+"(?![^{_SEPARATORS}\n])')
_KEPT_AS_TEXT = re.compile(r'="(.*)"')  # How exports stop a spreadsheet from changing 007.
_FORMULA_ERROR = re.compile(
    r"#(N/A|NV|DIV/0!|NAME\?|NOM\?|NULL!|NUM!|REF!|BEZUG!|VALUE!|VALEUR!|WERT!|SPILL!|CALC!|ERROR!)"
)
_SAMPLE_ROWS = 50
_SAMPLE_CHARACTERS = 100_000


def delimited_rows(
    path: Path, is_heading: Callable[[str], bool], problems: Problems, encoding: str = ""
) -> Iterator[Row]:
    """A heading that the caller knows settles which sign parts the cells."""
    text = read_text(path, problems, encoding)
    separator = separator_of(text, path, is_heading) or _NO_SEPARATOR
    if (declared := _DECLARED.match(text)) and declared[1] == separator:
        text = text[declared.end() :]
    return split_rows(text, separator, str(path), problems)


def separator_of(text: str, path: Path, is_heading: Callable[[str], bool]) -> str | None:
    """The one that the file declares, or else that its rows show. None for a single column."""
    if (declared := _DECLARED.match(text)) and declared[1] in _SEPARATORS:
        return declared[1]
    usual = "\t" if path.suffix.casefold() == ".tsv" else _SEPARATORS
    # A sign within a quoted cell parts nothing, whichever sign stands round that cell.
    plain = _QUOTED_CELL.sub(lambda cell: _SIGN.sub(" ", cell[0]), text[:_SAMPLE_CHARACTERS])
    return find_separator(plain, usual, is_heading)


def find_separator(text: str, usual: str, is_heading: Callable[[str], bool]) -> str | None:
    """The sign that parts the headings; else a `usual` one that parts most rows; else None."""
    samples = {separator: _sample(text, separator) for separator in _SEPARATORS}
    headed = {
        separator: [
            n for n, row in enumerate(rows) if row[1:] and any(map(is_heading, map(tidy, row)))
        ]
        for separator, rows in samples.items()
    }
    if is_heading(tidy(text.lstrip().partition("\n")[0]).strip('"')):
        # Under a lone heading, “Paris, France” is one cell, unless nearly all rows are parted.
        lines = text[:_SAMPLE_CHARACTERS].split("\n")[1:]
        tight = (s for s in _SEPARATORS if not any(f"{s} " in line for line in lines[:1]))
        parted = (
            s
            for s in tight
            if sum(len(r) > 1 for r in samples[s]) > max(1, 0.8 * (len(samples[s]) - 1))
        )
        return next((s for s in parted if s in usual or headed[s]), None)
    if found := [separator for separator in _SEPARATORS if headed[separator]]:
        return min(found, key=lambda separator: headed[separator][0])
    parted = (s for s in usual if 2 * sum(len(row) > 1 for row in samples[s]) > len(samples[s]))
    return next(parted, None)


def _sample(text: str, separator: str) -> list[list[str]]:
    lines = text[:_SAMPLE_CHARACTERS].split("\n")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        return list(islice(filter(None, rows), _SAMPLE_ROWS))
    return []


def split_rows(text: str, separator: str, file: str, problems: Problems) -> Iterator[Row]:
    """The rows that hold anything."""
    lines = text.split("\n")
    space_after_quote = re.compile(f'"[ \u00a0]+(?={re.escape(separator)}|$)')
    fed = (
        space_after_quote.sub('"', line) + "\n" if '"' in line else line + "\n" for line in lines
    )
    reader = csv.reader(fed, delimiter=separator, skipinitialspace=True, strict=True)
    start = filled = 0
    try:
        for values in reader:
            filled += len(values) - values.count("")
            if filled > MAX_CELLS or any(values[MAX_COLUMNS:]):
                message = f"this table has over {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
                remedy = "Keep just the rows and columns that you need."
                raise refusal("over-limit", message, Spot(file, start + 1), remedy)
            if reader.line_num > start + 1 and _holds_rows(values, separator, lines[start]):
                message = f"quotes make one row of lines {start + 1} to {reader.line_num}"
                remedy = "If each line is a row, remove the quotes in the first and the last."
                spot = Spot(file, start + 1, line_text=lines[start])
                problems.warn("rows-joined", message, spot, remedy)
            if any(values) and (cells := _cells(values, file, start, lines[start])):
                yield Row(start + 1, cells)
            start = reader.line_num
    except csv.Error:
        raise refusal(
            "quote-unclosed",
            "a quote in this row is not closed where its cell ends, or the cell is far too long",
            Spot(file, start + 1, line_text=lines[start]),
            'Close the quote. To print one, double it and quote the cell: """Big"" Ben".',
        ) from None


def _holds_rows(values: list[str], separator: str, line: str) -> bool:
    """Whether a cell starts with the rest of one row, and ends with the start of another."""
    # The commas of prose have a space after them, stand in a number, or end a line of verse.
    prose = "" if re.search(', "(?!")', line) else r"(?<!,(?= ))(?<!\d,(?=\d{3}\b))"
    gaps = re.compile(re.escape(separator) + prose).findall
    return len(values) > 1 and any(
        len(gaps(lines[0])) == len(values) - 1 - column and len(gaps(lines[-1])) == column
        for column, value in enumerate(values)
        if (lines := value.split("\n"))[1:] and (column or not lines[0].endswith(separator))
    )


def _cells(values: list[str], file: str, index: int, line: str) -> dict[int, Cell]:
    cells = {}
    position = 0
    for column, value in enumerate(values):
        if not (value and (text := tidy(value))):
            continue
        found = line.find(value, position)
        position = max(position, found + len(value))
        spot = Spot(file, index + 1, found + 1 or None, len(value), line)
        kept = _KEPT_AS_TEXT.fullmatch(text)
        cells[column] = Cell(kept[1] if kept else text, spot, _fault(text, spot), lines_in(value))
    return cells


def _fault(text: str, spot: Spot) -> Problem | None:
    if not _FORMULA_ERROR.fullmatch(text):
        return None
    return Problem(
        "cell-error",
        f"this cell shows the error {text}",
        spot,
        "Mend its formula, or type the word.",
    )
