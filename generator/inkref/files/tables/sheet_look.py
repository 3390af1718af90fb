"""What a sheet shows beyond the texts of its cells, in any kind of workbook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from inkref.files.tables.rows import Cell, Row, Stretch
from inkref.files.tables.workbook_cells import cell_spot
from inkref.problems import Problem, Spot, refusal

MAX_MERGED_CELLS = 200_000
FURTHEST_PICTURE = 2000
"""In rows or columns, from the cell that it is anchored to."""

Place = tuple[int, int]
"""A row from 1, and a column from 0."""


class Merge(NamedTuple):
    row: int
    column: int
    rows: int
    columns: int


@dataclass
class Axis:
    """The heights of a sheet's rows or the widths of its columns, counted from 0."""

    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def size(self, index: int) -> float:
        return self.sizes.get(index, self.usual)

    def under(self, first: int, start: float, end: float) -> int:
        """The one that a picture belongs to, by its ends' distances from where `first` starts.

        One that was dragged may stray over the edge of the cell before. One that was put in a
        cell belongs there, however far it overflows.
        """
        top = self._index_at(first, start)
        return min(self._index_at(first, (start + end) / 2), top + 1) if start else top

    def _index_at(self, first: int, distance: float) -> int:
        """The one that lies so far from where `first` starts."""
        for index in range(first, first + FURTHEST_PICTURE):
            if (distance := distance - self.size(index)) < 0:
                return index
        return first + FURTHEST_PICTURE


@dataclass
class SheetLook:
    file: str
    sheet: str
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    stretches: dict[Place, Sequence[Stretch]] = field(default_factory=dict)
    pictures: list[tuple[Place, str]] = field(default_factory=list)
    """Each with the name of its file inside the workbook."""

    def applied_to(self, rows: Iterable[Row]) -> list[Row]:
        grid = {row.number: dict(row.cells) for row in rows}
        for (row, column), stretches in self.stretches.items():
            if cell := grid.get(row, {}).get(column):
                grid[row][column] = _stressed(cell, stretches)
        self._paste(grid)
        self._merge(grid)
        columns = {column for cells in grid.values() for column in cells}
        hidden = {n for n in columns if any(n in each for each in self.hidden_columns)}
        for cells in grid.values():
            cells |= {n: cells[n]._replace(is_hidden=True) for n in hidden & cells.keys()}
        return [
            Row(number, dict(sorted(cells.items())), number in self.hidden_rows)
            for number, cells in sorted(grid.items())
        ]

    def _paste(self, grid: dict[int, dict[int, Cell]]) -> None:
        """Pictures that float over texts or over each other get a column of their own."""
        spare = 1 + max((max(cells) for cells in grid.values()), default=0)
        spare = max([spare, *(column + 1 for (_, column), _ in self.pictures)])
        texts = {(row, n) for row, cells in grid.items() for n in cells if cells[n].text}
        crowded = {place[1] for place, _ in self.pictures if place in texts}
        for (row, column), name in self.pictures:
            cells = grid.setdefault(row, {})
            at = spare if column in crowded else column
            while at in cells and cells[at].is_pasted:
                at = max(at + 1, spare)
            spot = cell_spot(self.file, self.sheet, row, column, "a pasted picture")
            cells[at] = Cell(f"{Path(self.file).name}/{name}", spot, is_pasted=True)

    def _merge(self, grid: dict[int, dict[int, Cell]]) -> None:
        """A merged cell counts for each row beside it that has something of its own."""
        last = max(grid, default=0)
        if sum(min(merge.rows, last) for merge in self.merges) > MAX_MERGED_CELLS:
            message = f"this sheet has more than {MAX_MERGED_CELLS:,} merged cells"
            raise refusal("over-limit", message, Spot(self.file), "Save it as CSV.")
        for row, column, rows, columns in self.merges:
            if cell := grid.get(row, {}).get(column):
                grid[row][column] = cell._replace(columns=columns)
                for below in filter(grid.__contains__, range(row + 1, min(row + rows, last + 1))):
                    spot = cell_spot(self.file, self.sheet, below, column, cell.text)
                    grid[below][column] = cell._replace(spot=spot, is_continued=True)


def _stressed(cell: Cell, stretches: Sequence[Stretch]) -> Cell:
    stretches = [each._replace(text=each.text or cell.text) for each in stretches]
    if any(each.is_struck for each in stretches) and not cell.problem:
        message = "text that is struck through prints as any other"
        remedy = "Delete it, or hide its row."
        problem = Problem("cell-struck", message, cell.spot, remedy, "warning", cause="struck")
        cell = cell._replace(problem=problem)
    is_stressed = any(each.is_bold or each.is_italic for each in stretches)
    return cell._replace(stretches=tuple(stretches)) if is_stressed else cell
