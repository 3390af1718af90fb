"""Reads a keyword list from XML or HTML: a table, records, or the commonest kind of element."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from inkref.content.clover.lists.cells import most
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import is_plainly_keyword
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.lists.tables.table import table_keywords
from inkref.content.clover.lists.texts.text import line_keywords
from inkref.content.clover.lists.trees.scripts import listing_program, program_keywords
from inkref.content.clover.lists.trees.tags import CELLS, CLOSED_BY_THE_NEXT, Text, TextFinder
from inkref.files.tables.rows import Cell, Row
from inkref.problems import quoted

_HTML = re.compile(r"<(?:html|[ou]l|li|td|div|p|br)\b", re.IGNORECASE)
_HTML_BLOCKS = CLOSED_BY_THE_NEXT | {"div", "title", "h1", "h2", "h3", "h4", "h5", "h6"}
_TERMS = ("dt", "h2", "h3", "h4", "h5", "h6")
_FEWEST_SIDE_BY_SIDE = 4
_COPY = "If that is wrong, copy the keywords into a text file, one on each line."


def markup_keywords(text: str, reading: Reading) -> list[Keyword]:
    is_xml = reading.path.suffix.casefold() == ".xml" or text.lstrip().startswith("<?xml")
    is_html = "<html" in text or bool(not is_xml and _HTML.search(text))
    found = TextFinder(text, str(reading.path), is_html)
    reading.left_out += (f"the text in <{tag}>" for tag in sorted(found.asides))
    texts = reading.within_limit(_unwrapped(_parted([t for t in found.texts if t.cell.text])))
    counts = Counter(one.tag for one in texts)
    [(commonest, count)] = counts.most_common(1) or [("", 0)]
    if program := listing_program(text, count, reading):
        return program_keywords(program, text, reading)
    if not texts:
        return []
    if commonest in CELLS:
        rows = map(_cells_of, _by_parent(_keeping(set(CELLS), texts, reading)))
        return table_keywords(_numbered(list(rows)), reading)
    # Each <word> may have several <taboo> words beside it.
    commonest = next((t for t in counts if is_plainly_keyword(t) and counts[t] > 1), commonest)
    records = [group for group in _by_parent(texts) if any(t.tag == commonest for t in group)]
    is_keyed = all(len({one.tag for one in group}) == len(group) for group in records)
    if is_keyed and len(records) > 1 and len(records[0]) > 1 and commonest not in _HTML_BLOCKS:
        tags = list(dict.fromkeys(one.tag for group in records for one in group))
        _keeping(set(tags), texts, reading)
        headings = {at: Cell(tag, records[0][0].spot) for at, tag in enumerate(tags)}
        fields = [{tags.index(one.tag): one.cell for one in group} for group in records]
        return body_keywords(headings, _numbered(fields), reading, Naming.KEYS)
    terms = [one for one in texts if one.tag in _TERMS and one.tag != commonest]
    are_long = [one.cell.text.count(" ") > 1 for one in texts if one.tag == commonest]
    if len(terms) > 2 and (commonest == "dd" or most(are_long, 0.5)):
        message = f"the text in <{commonest}> is read, but {quoted(terms[0].cell.text)} is left out"
        reading.problems.warn("reading-tags", message, terms[0].spot, _COPY)
    reading.sources.append(f"the <{commonest}> elements")
    return line_keywords([one.cell for one in _keeping({commonest}, texts, reading)], reading)


def _parted(texts: list[Text]) -> list[Text]:
    """Links or spans side by side are each a text, if most of the page's words stand so."""
    parted = []
    for one in texts:
        runs = [(tag, text) for tag, text in one.runs if any(map(str.isalnum, text))]
        tags = {tag for tag, _ in runs}
        if len(runs) >= _FEWEST_SIDE_BY_SIDE and len(tags) == 1 and all(tags):
            element = replace(one.element, tag=tags.pop())
            parted += [Text(element, None, one.spot, [run]) for run in runs]
        else:
            parted.append(one)
    return parted if len(parted) > 2 * len(texts) else texts


def _unwrapped(texts: list[Text]) -> list[Text]:
    """A paragraph that is all of an item or a cell is its text, as word processors save them."""
    shares = Counter(one.item.number for one in texts if one.item)
    return [
        replace(one, element=one.item)
        if one.item and shares[one.item.number] == 1 and one.tag in ("p", "div")
        else one
        for one in texts
    ]


def _keeping(tags: set[str], texts: list[Text], reading: Reading) -> list[Text]:
    """The texts in these tags. The others may be keywords, or parts of them."""
    kept = [one for one in texts if one.tag in tags]
    last_part = {one.element.number: at for at, one in enumerate(texts) if one.tag in tags}
    for at, one in enumerate(texts):
        if one.tag in tags:
            continue
        reading.left_out.append(f"the text in <{one.tag}>")
        # What follows an item's own text is a note on it.
        if one.item and one.item.tag in tags and last_part.get(one.item.number, at) >= at:
            message = f"{quoted(one.cell.text)} is left out, since it is in <{one.tag}>"
            reading.problems.warn("part-left-out", message, one.spot, _COPY, cause=reading.path)
    if most(list(map(_is_run_together, kept)), 0.5):
        first = next(filter(_is_run_together, kept))
        message = f"{quoted(first.cell.text)} and others are run together from several tags"
        reading.problems.warn("keyword-stray", message, first.spot, _COPY)
    return kept


def _is_run_together(one: Text) -> bool:
    """As a word and its badge are, which only the page's styles keep apart."""
    return any(len(a) > 2 and (a[-1] + b[:1]).isalnum() for (_, a), (_, b) in pairwise(one.runs))


def _by_parent(texts: list[Text]) -> list[list[Text]]:
    return [list(group) for _, group in groupby(texts, lambda one: one.element.parent)]


def _cells_of(row: list[Text]) -> dict[int, Cell]:
    """Where <br> parts a cell, it has several lines."""
    cells = {}
    for column, group in groupby(row, lambda one: one.element.column):
        own = [one.cell for one in group]
        lines = tuple(cell.text for cell in own)
        cells[column] = Cell(" ".join(lines), own[0].spot, lines=lines if lines[1:] else ())
    return cells


def _numbered(rows: list[dict[int, Cell]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(rows, 1)]
