"""Reads the sheets of an ODS workbook, which stores each cell's text as it is shown."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from inkref.files.tables.rows import Cell, Row, Stretch, Worksheet, lines_in
from inkref.files.tables.sheet_look import FURTHEST_PICTURE, Axis, Merge, Place, SheetLook
from inkref.files.tables.workbook_cells import cell_spot, date_cell, error_cell
from inkref.files.tables.workbook_size import MAX_ELEMENTS, MAX_ROWS, Survey
from inkref.files.text import tidy

_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "pc": 25.4 / 6, "px": 25.4 / 96}
_PLAIN = Stretch("")


class OpenDocument:
    def __init__(self, archive: zipfile.ZipFile, file: str, survey: Survey, as_shown: bool) -> None:
        self._file, self._survey, self._as_shown = file, survey, as_shown
        self._parts = set(archive.namelist())
        self._content = _without_prefixes(fromstring(archive.read("content.xml")))
        self._styles = {style.get("name"): style for style in self._content.iter("style")}
        self._cells_seen = 0
        self._frames: list[tuple[Place, Element]] = []
        """Those of the sheet that is being read, each with the cell that it is anchored to."""

    def sheets(self) -> list[Worksheet]:
        return [self._sheet(table) for table in self._content.iterfind("body/spreadsheet/table")]

    def _sheet(self, table: Element) -> Worksheet:
        look = SheetLook(self._file, table.get("name", ""))
        down, across = Axis(4.5), Axis(22.6)
        columns, start = [], 0
        for column in table.iter("table-column"):
            span = range(start, start := start + _count(column, "columns-repeated"))
            columns.append((span, column.get("default-cell-style-name")))
            look.hidden_columns += [span] * _is_hidden(column)
            self._measure(column, "column-width", span, across)
        self._frames = [((1, 0), frame) for frame in table.iterfind("shapes//frame")]
        rows, start = [], 0
        for row in _rows_in(table):
            span = range(start, start := start + _count(row, "rows-repeated"))
            self._measure(row, "row-height", span, down)
            # Empty rows repeat to the sheet's end.
            for number in (index + 1 for index in span) if any(map(len, row)) else ():
                look.hidden_rows |= {number} if _is_hidden(row) else set()
                if cells := dict(self._cells(row, number, columns, look)):
                    rows.append(Row(number, cells))
        for (number, first), frame in self._frames:
            if (image := frame.find("image")) is not None and image.get("href") in self._parts:
                x, y, width, height = (_mm(frame.get(key)) for key in ("x", "y", "width", "height"))
                place = down.under(number - 1, y, y + height) + 1, across.under(first, x, x + width)
                look.pictures.append((place, image.attrib["href"]))
        is_visible = self._property(table.get("style-name"), "display") != "false"
        if self._as_shown:
            return Worksheet(look.sheet, is_visible, iter(look.applied_to(rows)))
        return Worksheet(look.sheet, is_visible, iter(rows), bool(look.pictures))

    def _measure(self, element: Element, key: str, span: range, axis: Axis) -> None:
        size = _mm(self._property(element.get("style-name"), key)) or axis.usual
        within = range(span.start, min(span.stop, MAX_ROWS))[:FURTHEST_PICTURE]
        axis.sizes |= dict.fromkeys(within, size * (not _is_hidden(element)))

    def _cells(
        self, row: Element, number: int, columns: list[tuple[range, str | None]], look: SheetLook
    ) -> Iterator[tuple[int, Cell]]:
        start = 0
        for element in row:
            span = range(start, start := start + _count(element, "columns-repeated"))
            self._cells_seen += len(span) if len(element) else 1
            if self._cells_seen > MAX_ELEMENTS // 3:
                self._survey.refuse()
            self._frames += [((number, span.start), frame) for frame in element.iter("frame")]
            for column in span if len(element) and element.tag == "table-cell" else ():
                size = _count(element, "rows-spanned"), _count(element, "columns-spanned")
                look.merges += [Merge(number, column, *size)] * (size != (1, 1))
                usual = next((style for each, style in columns if column in each), None)
                style = self._styled(_PLAIN, element.get("style-name", usual))
                stretches = [s for p in element.iterfind("p") for s in self._paragraph(p, style)]
                if any(any(each[1:]) for each in stretches):
                    look.stretches[number, column] = stretches
                written = "".join(each.text for each in stretches)
                if text := tidy(written):
                    spot = cell_spot(self._file, look.sheet, number, column, text)
                    yield column, self._cell(element, Cell(text, spot, lines=lines_in(written)))

    def _cell(self, element: Element, cell: Cell) -> Cell:
        if element.get("value-type") == "error":
            return error_cell(cell.text, cell.spot)
        is_date = element.get("value-type") == "date"
        return date_cell(cell.text, cell.spot, self._as_shown) if is_date else cell

    def _paragraph(self, element: Element, style: Stretch) -> Iterator[Stretch]:
        style = self._styled(style, element.get("style-name"))
        if text := _SPACES.get(element.tag, element.text):
            yield style._replace(text=text)
        for inner in element:
            yield from self._paragraph(inner, style)
            if inner.tail:
                yield style._replace(text=inner.tail)
        if element.tag == "p":
            yield _PLAIN._replace(text="\n")

    def _styled(self, outer: Stretch, name: str | None) -> Stretch:
        keys = "font-weight", "font-style", "text-line-through-style"
        values = (self._property(name, key) for key in keys)
        marks = zip(values, outer[1:], strict=True)
        return Stretch("", *(v not in ("normal", "none") if v else was for v, was in marks))

    def _property(self, style: str | None, key: str) -> str | None:
        return next((each.get(key) for each in self._styles.get(style, ()) if each.get(key)), None)


def _without_prefixes(root: Element) -> Element:
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


def _rows_in(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == "table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows_in(child)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"number-{what}", 1))


def _mm(length: str | None) -> float:
    return float(length[:-2]) * _MILLIMETRES[length[-2:]] if length else 0


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"
