"""Reads from an XLSX file what openpyxl does not stream: merges, hiding, stress and pictures."""

import posixpath
import zipfile
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from inkref.files.tables.rows import Stretch
from inkref.files.tables.sheet_look import FURTHEST_PICTURE, Axis, Merge, Place, SheetLook

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_YES = ("1", "true")
_POINT, _CHARACTER = 12_700, 66_675
"""In the units of a drawing. Rows are measured in the first, and columns in the second."""
_MOST_COLUMNS = 16_384


class XlsxLooks:
    """`fonts` has the font of each of the workbook's cell styles."""

    def __init__(self, archive: zipfile.ZipFile, fonts: Sequence[Any]) -> None:
        self._archive = archive
        self._styles = [Stretch("", bool(f.b), bool(f.i), bool(f.strike)) for f in fonts]

    def fill_in(self, look: SheetLook, part: str) -> None:
        down, across = Axis(15 * _POINT), Axis(9.14 * _CHARACTER)
        number = 0
        for _, element in iterparse(self._archive.open(part)):
            get = element.get
            match element.tag.rpartition("}")[2]:
                case "row":
                    number = int(get("r", number + 1))
                    down.sizes[number - 1] = float(get("ht", down.usual / _POINT)) * _POINT
                    if get("hidden") in _YES:
                        look.hidden_rows.add(number)
                        down.sizes[number - 1] = 0
                    self._read_row(element, number, look)
                    element.clear()
                case "col":
                    span = range(int(get("min", 1)) - 1, min(int(get("max", 1)), _MOST_COLUMNS))
                    width = float(get("width", 9.14)) * _CHARACTER * (get("hidden") not in _YES)
                    across.sizes |= dict.fromkeys(span[:FURTHEST_PICTURE], width)
                    look.hidden_columns += [span] * (get("hidden") in _YES)
                case "sheetFormatPr":
                    down.usual = float(get("defaultRowHeight", 15)) * _POINT
                    across.usual = float(get("defaultColWidth", 9.14)) * _CHARACTER
                case "mergeCell":
                    left, top, right, bottom = (n or 1 for n in range_boundaries(get("ref", "")))
                    look.merges.append(Merge(top, left - 1, bottom - top + 1, right - left + 1))
                case "drawing":
                    drawing = self._related(part)[get(f"{_RELATION}id", "")]
                    look.pictures += self._floating(drawing, down, across)

    def _read_row(self, row: Element, number: int, look: SheetLook) -> None:
        column = -1
        for cell in row.iterfind("{*}c"):
            column = coordinate_to_tuple(cell.attrib["r"])[1] - 1 if cell.get("r") else column + 1
            if picture := self._pictures_in_cells.get(cell.get("vm", "")):
                look.pictures.append(((number, column), picture))
            text = cell.find("{*}is")
            if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
                text = self._shared[int(index)]
            style = self._styles[int(cell.get("s", 0))]
            runs = [] if text is None else text.findall("{*}r")
            stretches = [_stretch(run, style) for run in runs if run.findtext("{*}t")] or [style]
            if len(cell) and any(any(each[1:]) for each in stretches):
                look.stretches[number, column] = stretches

    def _floating(self, drawing: str, down: Axis, across: Axis) -> list[tuple[Place, str]]:
        files = self._related(drawing)
        return [
            (
                (_under(anchor, down, "row", "cy") + 1, _under(anchor, across, "col", "cx")),
                files[name],
            )
            for anchor in self._xml(drawing)
            for picture in anchor.iterfind(".//{*}pic//{*}blip")
            if (name := picture.get(f"{_RELATION}embed", "")) in files
        ]

    @cached_property
    def _pictures_in_cells(self) -> dict[str, str]:
        """Excel's “Place in Cell” leads from a cell's `vm` through four lists to a file."""
        links = "xl/richData/richValueRel.xml"
        files, metadata = self._related(links), self._xml("xl/metadata.xml")
        names = [files.get(link.get(f"{_RELATION}id", "")) for link in self._xml(links)]
        kinds = self._xml("xl/richData/rdrichvaluestructure.xml")
        values = [
            names[int(value.findtext("{*}v", "0"))]
            if "LocalImage" in kinds[int(value.get("s", 0))][0].get("n", "")
            else None
            for value in self._xml("xl/richData/rdrichvalue.xml")
        ]
        blocks = [values[int(each.attrib["i"])] for each in metadata.iterfind(".//{*}rvb")]
        records = metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc") if any(blocks) else ()
        found = (blocks[int(record.attrib["v"])] for record in records)
        return {str(number): name for number, name in enumerate(found, 1) if name}

    @cached_property
    def _shared(self) -> Element:
        parts = self._related("xl/workbook.xml").values()
        return self._xml(next((p for p in parts if "sharedstrings" in p.casefold()), ""))

    def _related(self, part: str) -> Mapping[str, str]:
        """The parts that this one names, by id. What lies outside the workbook is not followed."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: posixpath.normpath(target).lstrip("/")
            for link in self._xml(f"{folder}/_rels/{name}.rels")
            if link.get("TargetMode") != "External"
            if (target := posixpath.join(folder, link.attrib["Target"]))
        }

    def _xml(self, part: str) -> Element:
        is_there = part in self._archive.namelist()
        return fromstring(self._archive.read(part)) if is_there else Element("none")


def _under(anchor: Element, axis: Axis, tag: str, extent: str) -> int:
    """The row or the column that a picture belongs to."""

    def corner(name: str) -> tuple[int, float]:
        path = f"{{*}}{name}/{{*}}{tag}"
        return int(anchor.findtext(path, "0")), int(anchor.findtext(f"{path}Off", "0"))

    (first, start), (last, end) = corner("from"), corner("to")
    end += sum(map(axis.size, range(first, last)[:FURTHEST_PICTURE]))
    if (corner_on_page := anchor.find("{*}pos")) is not None:
        start = int(corner_on_page.attrib[extent[1]])
    if (size := anchor.find("{*}ext")) is not None:
        end = start + int(size.attrib[extent])
    return axis.under(first, start, end)


def _stretch(run: Element, style: Stretch) -> Stretch:
    """A run with no font of its own has the cell's."""
    text, font = unescape(run.findtext("{*}t", "")), run.find("{*}rPr")
    if font is None:
        return style._replace(text=text)
    marks = (font.find(f"{{*}}{tag}") for tag in ("b", "i", "strike"))
    return Stretch(text, *(mark is not None and mark.get("val", "1") in _YES for mark in marks))
