"""What a CSV file and a worksheet have in common."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inkref.files.text import tidy
from inkref.problems import Problem, Spot

_COMMENT = re.compile(r"(#+|//+) |[#/]{2,}$")


class Stretch(NamedTuple):
    """A piece of a workbook's cell that is all in one style."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False


class Cell(NamedTuple):
    text: str
    spot: Spot
    problem: Problem | None = None
    """Reported only if the cell is used: a date is fine in a column of notes."""
    lines: tuple[str, ...] = ()
    """The text line by line, if the cell has several."""
    stretches: tuple[Stretch, ...] = ()
    """The text piece by piece, if any of it is in bold or italics."""
    columns: int = 1
    """How many it is merged across."""
    is_continued: bool = False
    """Whether it is the lower part of a merged cell."""
    is_hidden: bool = False
    """Whether its column is."""
    is_pasted: bool = False
    """Whether it is a picture. Its text is then the picture's path, through the workbook."""


class Row(NamedTuple):
    number: int
    cells: dict[int, Cell]
    """Only the cells that hold something, by column."""
    is_hidden: bool = False

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]


class Worksheet(NamedTuple):
    name: str
    is_visible: bool
    rows: Iterator[Row]
    has_unread_pictures: bool = False


def by_column(rows: Sequence[Row]) -> dict[int, list[Cell]]:
    columns: dict[int, list[Cell]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def is_comment(line: str) -> bool:
    """“# Animals” is a comment, and “#hashtag” is not."""
    return _COMMENT.match(line) is not None


def lines_in(value: str) -> tuple[str, ...]:
    """What `Cell.lines` holds for this value."""
    lines = tuple(filter(None, map(tidy, value.split("\n")))) if "\n" in value else ()
    return lines if len(lines) > 1 else ()


def column_letter(column: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)
