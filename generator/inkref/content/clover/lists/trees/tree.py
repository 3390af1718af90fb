"""Finds the keywords among nested lists and mappings, and accounts for the other keys."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.cards import as_cards
from inkref.content.clover.lists.cells import most, piece_count, pieces
from inkref.content.clover.lists.keyword import Keyword, with_language
from inkref.content.clover.lists.pictures import keyword_in
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import Role, heading_of, role_of
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.lists.tables.guess import are_hints, may_be_hints
from inkref.content.clover.lists.tables.table import table_keywords
from inkref.content.clover.lists.texts.outline import listing_lines
from inkref.content.clover.lists.texts.text import line_keywords
from inkref.content.clover.lists.trees.hints import are_hinted_records, are_numbered, as_mapping
from inkref.content.clover.lists.trees.keys import chosen_keys
from inkref.content.clover.lists.trees.records import (
    flattened,
    is_near_miss,
    is_record,
    record_keywords,
)
from inkref.content.clover.yaml_words import word_of
from inkref.files.nodes import Keys, Node
from inkref.files.tables.rows import Cell, Row
from inkref.files.text import tidy
from inkref.problems import quoted

_LIST = Keys("a keyword list", optional="keywords format language")
_MOST_IN_A_TUPLE = 8
_FEWEST_IN_A_TEXT = 4


def tree_keywords(node: Node, reading: Reading, is_settled: bool = False) -> list[Keyword]:
    """`is_settled` is for what stands under the key `keywords`."""
    if isinstance(node.value, dict):
        return _in_mapping(node, reading)
    if isinstance(node.value, list):
        return _in_list(list(map(flattened, node.value)), reading, is_settled)
    return [] if node.is_blank else line_keywords(listing_lines(_lines(node), reading), reading)


def _lines(node: Node) -> list[Cell]:
    """The lines of a text. Those of a block stand in the file as they do in the text."""
    assert isinstance(node.value, str)
    spot, lines = node.spot, node.value.split("\n")
    opener = spot.line_text[(spot.column or 1) - 1 :]
    if len(lines) > 1 and opener.startswith(("|", "`", '"""', "'''")):
        first = (spot.line or 1) + opener.startswith("|")
        spots = [
            replace(spot, line=n, column=None, line_text=t) for n, t in enumerate(lines, first)
        ]
    else:
        spots = [spot] * len(lines)
    return [Cell(text, s) for line, s in zip(lines, spots, strict=True) if (text := tidy(line))]


def _in_list(all_items: Sequence[Node], reading: Reading, is_settled: bool) -> list[Keyword]:
    items = _without_slips(all_items, reading)
    plain = sum(isinstance(item.value, str) for item in items)
    records = sum(map(is_record, items))
    if (records and plain + records == len(items)) or are_hinted_records(items, reading):
        return record_keywords(items, reading)
    if entries := as_mapping(items):
        return _in_mapping(Node(entries, items[0].spot), reading)
    if 2 * plain > len(items) and not any(isinstance(item.value, dict) for item in items):
        return _words(items, reading, is_settled)
    if rows := _as_rows(items, reading):
        return table_keywords(rows, reading)
    groups = []
    for item in items:
        with reading.problems.collecting():
            if is_record(item):
                groups.append(record_keywords([item], reading))
            elif isinstance(item.value, str):
                groups.append(_words([item], reading, True))
            else:
                groups.append(tree_keywords(item, reading))
    return as_cards(groups)


def _without_slips(items: Sequence[Node], reading: Reading) -> Sequence[Node]:
    """Among plain words, `- Time: out` is a mapping that was meant as a word, and an error."""
    if not any(isinstance(item.value, str) for item in items):
        return items
    for item in filter(_is_slip, items):
        with reading.problems.collecting():
            item.text()
    return [item for item in items if not _is_slip(item)]


def _is_slip(item: Node) -> bool:
    if not isinstance(item.value, dict) or len(item.value) != 1:
        return False
    [(key, value)] = item.value.items()
    return isinstance(value.value, str) and key.casefold() not in ("keyword", "word", "picture")


def _words(items: Sequence[Node], reading: Reading, is_settled: bool) -> list[Keyword]:
    cells = []
    for item in items:
        with reading.problems.collecting():
            if text := word_of(item, reading.problems):
                cells.append(Cell(text, item.spot))
    are_lists = most([piece_count(cell) > 2 for cell in cells])
    are_cards = len(cells) > 1 and all(piece_count(cell) == WORDS_ON_A_CARD for cell in cells)
    if are_lists and reading.guesses(cells, "several keywords", are_cards or not is_settled):
        return as_cards([[keyword_in(word, reading) for word in pieces(cell)] for cell in cells])
    return [keyword_in(cell, reading) for cell in cells]


def _as_rows(items: Sequence[Node], reading: Reading) -> list[Row]:
    """Short lists of one length are a table: `[Cat, animal]`, or the four words of a card."""
    tuples = [item.value for item in items if isinstance(item.value, list)]
    sizes = {len(values) for values in tuples}
    if len(tuples) < max(len(items), 2) or len(sizes) > 1 or max(sizes) > _MOST_IN_A_TUPLE:
        return []
    if any(item.is_nested for item in items):
        return []
    rows = []
    for number, values in enumerate(tuples, 1):
        cells = [Cell(word_of(value, reading.problems), value.spot) for value in values]
        rows.append(Row(number, {n: cell for n, cell in enumerate(cells) if cell.text}))
    return [row for row in rows if row.cells]


def _in_mapping(node: Node, reading: Reading) -> list[Keyword]:
    entries = node.entries()
    lists = {key: value for key, value in entries.items() if _holds_several(key, value)}
    if _is_keyed_by_keyword(node, lists):
        return _keys_as_keywords(entries, reading)
    if _may_be_keyed_by_keyword(entries):
        if "A" in map(str.upper, reading.choices.columns):
            return _keys_as_keywords(entries, reading)
        key, value = next(iter(entries.items()))
        taken = f"{quoted(key)} is taken for a category, and the words beside it for keywords"
        reading.doubts_columns(taken, value.key_spot, "If it is the keyword, add --column A.")
    are_records = len(entries) > 1 and all(map(is_record, node.children))
    if are_records and Role.KEYWORD not in map(role_of, entries):
        return record_keywords(list(node.children), reading)
    chosen = chosen_keys(lists, reading)
    language = _own_keys(node, chosen, reading)
    keywords = []
    for key in chosen:
        known = len(reading.sources)
        with reading.problems.collecting():
            found = tree_keywords(lists[key], reading, is_settled=key == "keywords")
            keywords += with_language(found, heading_of(key).language or language)
        if len(reading.sources) == known:
            reading.sources.append(quoted(key))
    return keywords


def _holds_several(key: str, value: Node) -> bool:
    if not isinstance(value.value, str):
        return bool(value.value)
    role = role_of(key)
    if role == Role.KEYWORD:
        return not value.is_blank
    words = len(value.value.split())
    count = max(piece_count(Cell(value.value, value.spot)), value.value.strip().count("\n") + 1)
    is_named = role in (Role.GROUP, Role.IN_LANGUAGE) or (
        value.key_spot and "=" in value.key_spot.line_text
    )
    is_list = count >= _FEWEST_IN_A_TEXT and words < 2.5 * count
    return role != Role.NOTE and bool(is_list or (is_named and words > 2 * _FEWEST_IN_A_TEXT))


def _is_keyed_by_keyword(node: Node, lists: Mapping[str, Node]) -> bool:
    """As in `Cat: Chat`, `Cat: {level: 1}`, or many of `Cat: [pet, purr, fur]`."""
    entries = node.entries()
    if len(entries) < 2 or most([role_of(key) != Role.UNKNOWN for key in entries], 0.5):
        return False
    if all(map(is_record, node.children)):
        if are_numbered(entries):
            return False
        roles = {role_of(key) for value in node.children for key in value.entries()}
        return roles.isdisjoint((Role.KEYWORD, Role.LIKELY_KEYWORD, Role.IN_LANGUAGE)) and bool(
            roles - {Role.UNKNOWN}
        )
    if all(isinstance(value.value, list) for value in node.children):
        sizes = [len(value.value) for value in node.children]
        return not any(sizes) or (are_hints(list(entries), sizes) and not are_numbered(entries))
    return 2 * len(lists) < len(entries) and not node.is_nested


def _may_be_keyed_by_keyword(entries: Mapping[str, Node]) -> bool:
    sizes = [len(v.value) if isinstance(v.value, list) else 0 for v in entries.values()]
    return may_be_hints(list(entries), sizes) and not are_numbered(entries)


def _keys_as_keywords(entries: Mapping[str, Node], reading: Reading) -> list[Keyword]:
    rows = []
    for number, (key, value) in enumerate(entries.items(), 1):
        cells = {0: Cell(value.repeated_key or key, value.key_spot or value.spot)}
        if isinstance(value.value, str) and not value.is_blank and tidy(value.value):
            cells[1] = Cell(tidy(value.value), value.spot)
        elif isinstance(value.value, list) and not value.is_nested:
            if value.value:
                cells[1] = Cell(", ".join(v.text() for v in value.value), value.spot)
        elif not value.is_blank:
            reading.left_out.append("what each key holds")
        rows.append(Row(number, cells))
    if any(len(row.cells) > 1 for row in rows):
        reading.remarks.append("the keys are column A, and their values column B")
    return body_keywords({}, rows, reading, Naming.COLUMNS)


def _own_keys(node: Node, chosen: Sequence[str], reading: Reading) -> str:
    """Heed `format` and `language`, which is returned, and account for the other keys."""
    language = ""
    for key, value in node.entries().items():
        if key.casefold() == "format" and isinstance(value.value, str) and value.value.isdecimal():
            replace(node, value={key: value}).fields(_LIST, reading.problems)
        elif is_near_miss(key, value.key_spot or value.spot, _LIST, reading.problems):
            continue
        elif role_of(key) == Role.LANGUAGE and isinstance(value.value, str) and not value.is_blank:
            with reading.problems.collecting():
                language = value.language()
        elif key not in chosen and not value.is_blank:
            reading.left_out.append(quoted(key))
    return language
