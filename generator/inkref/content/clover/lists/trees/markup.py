"""Reads a keyword list from XML or HTML: a table, records, or the commonest kind of element."""

from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import groupby

from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.lists.tables.table import table_keywords
from inkref.content.clover.lists.texts.text import line_keywords
from inkref.content.clover.lists.trees.keys import program_lists
from inkref.content.clover.lists.trees.scripts import listing_program
from inkref.content.clover.lists.trees.tree import tree_keywords
from inkref.files.tables.rows import Cell, Row
from inkref.files.text import tidy
from inkref.files.yaml_file import check_depth
from inkref.problems import Spot

_WITHIN_A_LINE = frozenset(["a", "b", "em", "font", "i", "span", "strong", "u"])
_NEVER_CLOSED = frozenset(["br", "hr", "img", "input", "link", "meta"])
_CLOSED_BY_THE_NEXT = frozenset(["dd", "dt", "li", "option", "p", "td", "th", "tr"])
_NOT_TEXT = ("script", "style")
_HTML_BLOCKS = _CLOSED_BY_THE_NEXT | {"div", "title", "h1", "h2", "h3", "h4", "h5", "h6"}


@dataclass
class _Text:
    tag: str
    parent: int
    """Tells one enclosing element from another."""
    place: int
    """Of its element, within that one."""
    spot: Spot
    text: str = ""

    @property
    def cell(self) -> Cell:
        return Cell(tidy(self.text), self.spot)


@dataclass
class _Element:
    tag: str
    number: int
    children: int = 0


def markup_keywords(text: str, reading: Reading) -> list[Keyword]:
    parser = _Parser(text, str(reading.path))
    parser.feed(text)
    parser.close()
    texts = reading.within_limit(one for one in parser.texts if one.cell.text)
    [(commonest, count)] = Counter(one.tag for one in texts).most_common(1) or [("", 0)]
    if program := listing_program(text, count, reading):
        return tree_keywords(program_lists(program, reading), reading)
    if not texts:
        return []
    if commonest in ("td", "th"):
        cells = _keeping({"td", "th"}, texts, reading)
        rows = ({one.place: one.cell for one in row} for row in _by_parent(cells))
        return table_keywords(_numbered(list(rows)), reading)
    records = [group for group in _by_parent(texts) if any(t.tag == commonest for t in group)]
    is_keyed = all(len({one.tag for one in group}) == len(group) for group in records)
    if is_keyed and len(records) > 1 and len(records[0]) > 1 and commonest not in _HTML_BLOCKS:
        tags = list(dict.fromkeys(one.tag for group in records for one in group))
        _keeping(set(tags), texts, reading)
        headings = {at: Cell(tag, records[0][0].spot) for at, tag in enumerate(tags)}
        fields = [{tags.index(one.tag): one.cell for one in group} for group in records]
        return body_keywords(headings, _numbered(fields), reading, Naming.KEYS)
    reading.sources.append(f"the <{commonest}> elements")
    return line_keywords([one.cell for one in _keeping({commonest}, texts, reading)], reading)


def _keeping(tags: set[str], texts: list[_Text], reading: Reading) -> list[_Text]:
    reading.left_out += (f"the text in <{one.tag}>" for one in texts if one.tag not in tags)
    return [one for one in texts if one.tag in tags]


def _by_parent(texts: list[_Text]) -> list[list[_Text]]:
    return [list(group) for _, group in groupby(texts, lambda one: one.parent)]


def _numbered(rows: list[dict[int, Cell]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(rows, 1)]


class _Parser(HTMLParser):
    """It expands no entity that a file defines, and fetches nothing."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__()
        self.texts: list[_Text] = []
        self._file, self._lines = file, text.split("\n")
        self._open = [_Element("", 0), _Element("body", 1)]
        self._elements = 1
        self._is_in_a_text = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _WITHIN_A_LINE:
            return
        self._is_in_a_text = False
        if tag == "tr" and self._open[-1].tag in ("td", "th"):
            self._open.pop()
        if tag in _CLOSED_BY_THE_NEXT and self._open[-1].tag == tag:
            self._open.pop()
        check_depth(len(self._open), self._spot())
        if tag not in _NEVER_CLOSED:
            self._open[-1].children += 1
            self._elements += 1
            self._open.append(_Element(tag, self._elements))

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self._open[2:]):
            self._is_in_a_text = False
            while self._open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        parent, element = self._open[-2:]
        if element.tag in _NOT_TEXT or not (self._is_in_a_text or data.strip()):
            return
        if not self._is_in_a_text:
            self.texts.append(_Text(element.tag, parent.number, parent.children - 1, self._spot()))
        self.texts[-1].text += data
        self._is_in_a_text = True

    def unknown_decl(self, data: str) -> None:
        self.handle_data(data.removeprefix("CDATA[") if data.startswith("CDATA[") else "")

    def _spot(self) -> Spot:
        line, offset = self.getpos()
        return Spot(self._file, line, offset + 1, line_text=self._lines[line - 1])
