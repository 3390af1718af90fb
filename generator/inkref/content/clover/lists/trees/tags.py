"""Finds the texts between the tags of XML or HTML, each as a browser would run it together."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from inkref.files.tables.delimited import MAX_COLUMNS
from inkref.files.tables.rows import Cell
from inkref.files.text import tidy
from inkref.files.yaml_file import MAX_DEPTH, check_depth
from inkref.problems import Spot, refusal

_WITHIN_A_LINE = frozenset(["a", "b", "em", "font", "i", "span", "strong", "u"])
_WITHIN_A_WORD = frozenset(["sub", "sup", "wbr"])
_FOOTNOTE = "sup class=reference"
_ASIDE = frozenset([_FOOTNOTE, "del", "rp", "rt", "s", "strike"])
"""Words that are struck out, and notes on a word."""
_WITHIN_A_LINE_OF_HTML = _WITHIN_A_WORD.union(
    _ASIDE,
    ["abbr", "acronym", "bdi", "bdo", "big", "cite", "code", "data", "dfn", "img", "ins", "kbd"],
    ["mark", "nobr", "o:p", "q", "rb", "ruby", "samp", "small", "time", "tt", "var"],
)
"""In XML, these may be the names of fields."""
_NEVER_CLOSED = frozenset(["br", "hr", "img", "input", "link", "meta", "wbr"])
_NOT_TEXT = ("script", "style")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SPAN = re.compile(r"[1-9]\d{0,2}")

CELLS = ("td", "th")
CLOSED_BY_THE_NEXT = frozenset([*CELLS, "dd", "dt", "li", "option", "p", "tr"])


@dataclass
class Element:
    tag: str
    number: int
    parent: int = 0
    """The number of the element around it."""
    column: int = 0
    """If it is a table's cell."""
    width: int = 0
    """If it is a row: how many columns are taken so far."""


@dataclass
class Text:
    element: Element
    item: Element | None
    """The list item or table cell that it lies in, however deep."""
    spot: Spot
    runs: list[tuple[str, str]] = field(default_factory=list)
    """Its pieces, each after the tag that marks it within the line, if any does."""

    @property
    def tag(self) -> str:
        return self.element.tag

    @property
    def cell(self) -> Cell:
        return Cell(tidy("".join(text for _, text in self.runs)), self.spot)


class TextFinder(HTMLParser):
    """It expands no entity that a file defines, and fetches nothing."""

    def __init__(self, text: str, file: str, is_html: bool) -> None:
        super().__init__()
        self.texts: list[Text] = []
        self.asides: set[str] = set()
        """The tags of those that were passed over."""
        self._file, self._lines, self._is_html = file, text.split("\n"), is_html
        self._open = [Element("", 0), Element("body", 1)]
        self._marks: list[str] = []
        """The tags that are open within the line. Some pages never close theirs."""
        self._elements = 1
        self._is_in_a_text = False
        self._row = 0
        self._free_from: dict[int, int] = {}
        """By column: the first row below a cell that spans several."""
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._is_within_a_line(tag):
            is_footnote = tag == "sup" and "reference" in (dict(attrs).get("class") or "")
            if tag not in _NEVER_CLOSED:
                self._marks = [*self._marks[-MAX_DEPTH:], _FOOTNOTE if is_footnote else tag]
            return
        self._is_in_a_text = False
        if tag in ("tr", *CELLS) and self._open[-1].tag in CELLS:
            self._open.pop()
        if tag in CLOSED_BY_THE_NEXT and self._open[-1].tag == tag:
            self._open.pop()
        check_depth(len(self._open), self._spot())
        if tag not in _NEVER_CLOSED:
            self._marks.clear()
            self._elements += 1
            column = self._column_of(tag, dict(attrs))
            self._open.append(Element(tag, self._elements, self._open[-1].number, column))

    def handle_endtag(self, tag: str) -> None:
        if mark := next((m for m in self._marks[::-1] if tag == m.split()[0]), ""):
            while self._marks.pop() != mark:
                pass
        elif any(element.tag == tag for element in self._open[2:]):
            self._is_in_a_text = False
            self._marks.clear()
            while self._open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        element, asides = self._open[-1], _ASIDE.intersection(self._marks)
        self.asides |= asides
        if asides or element.tag in _NOT_TEXT or not (self._is_in_a_text or data.strip()):
            return
        if not self._is_in_a_text:
            item = next((e for e in reversed(self._open) if e.tag in ("li", *CELLS)), None)
            self.texts.append(Text(element, item, self._spot()))
        if "sup" in self._marks:  # Else 10² would be 102.
            data = data.translate(_RAISED)
        self.texts[-1].runs.append((self._marks[-1] if self._marks else "", data))
        self._is_in_a_text = True

    def unknown_decl(self, data: str) -> None:
        self.handle_data(data.removeprefix("CDATA[") if data.startswith("CDATA[") else "")

    def _is_within_a_line(self, tag: str) -> bool:
        more = _WITHIN_A_LINE_OF_HTML if self._is_html else _WITHIN_A_WORD
        return tag in _WITHIN_A_LINE or (tag in more and (self._is_html or self._is_in_a_text))

    def _column_of(self, tag: str, attributes: dict[str, str | None]) -> int:
        """A cell that spans columns or rows pushes later ones to the right."""
        if tag in ("table", "tbody"):
            self._free_from.clear()
        self._row += tag == "tr"
        if tag not in CELLS:
            return 0
        row = self._open[-1]
        while self._free_from.get(row.width, 0) > self._row:
            row.width += 1
        spans = (_SPAN.match(attributes.get(name) or "") for name in ("colspan", "rowspan"))
        across, down = (int(span[0]) if span else 1 for span in spans)
        column, row.width = row.width, row.width + across
        if row.width > MAX_COLUMNS:
            message = f"this table has over {MAX_COLUMNS:,} columns"
            raise refusal("over-limit", message, self._spot(), "Give each keyword a row.")
        if down > 1:
            self._free_from |= dict.fromkeys(range(column, row.width), self._row + down)
        return column

    def _spot(self) -> Spot:
        line, offset = self.getpos()
        return Spot(self._file, line, offset + 1, line_text=self._lines[line - 1])
