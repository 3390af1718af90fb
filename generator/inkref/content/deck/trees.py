"""Reads the cards in YAML or JSON as tables: each mapping is a row, and each key a heading."""

from collections.abc import Iterator, Mapping, Sequence

from inkref.content.deck.headings import Purpose, purpose_of
from inkref.files.nodes import Keys, Node
from inkref.files.tables.headed import MAX_HEADINGS, HeadedTable, Heading, Record, TableReader
from inkref.files.tables.rows import Cell, Row, lines_in
from inkref.files.text import tidy
from inkref.problems import quoted

_FILE_KEYS = Keys("a deck’s file", optional="format title cards")
_LONGEST_IN_A_SERIES = 25

_Entries = Mapping[str, Node]


def title_in(top: Node) -> str:
    node = _settings(top).get("title")
    return node.text() if node else ""


def tree_tables(top: Node, reader: TableReader) -> list[HeadedTable]:
    """A list of cards; or such lists, each under a key; or each card under its name."""
    if not isinstance(top.value, dict):
        return [_listed_cards(top.items(), "", reader)]
    settings = _settings(top)
    Node(settings, top.spot).fields(_FILE_KEYS, reader.problems)
    entries = {key: node for key, node in top.value.items() if key.casefold() not in settings}
    groups = {key: node for key, node in entries.items() if _holds_cards(node)}
    if not groups:
        if _are_columns(entries, reader):
            return [_side_by_side(entries)]
        groups = {key: node for key, node in entries.items() if isinstance(node.value, list)}
    if not groups:
        is_one_card = all(isinstance(node.value, str) for node in entries.values()) and any(
            map(reader.is_heading, entries)
        )
        return [_table([(top, entries)] if is_one_card else _by_name(entries), "")]
    for key, node in entries.items():
        if key not in groups and not node.is_blank:
            remedy = "List each card with the others. The deck’s own name goes under “title”."
            reader.problems.warn(
                "key-left-out", f"{quoted(key)} is no card, and is left out", node.key_spot, remedy
            )
    return [_group(node, key if len(groups) > 1 else "", reader) for key, node in groups.items()]


def _settings(top: Node) -> dict[str, Node]:
    """A `title` is the deck's only if there is more in the file than one card's texts."""
    entries = top.value if isinstance(top.value, dict) else {}
    is_flat = all(isinstance(node.value, str) for node in entries.values())
    return {
        key.casefold(): node
        for key, node in entries.items()
        if key.casefold() in ("format", "" if is_flat else "title") and isinstance(node.value, str)
    }


def _holds_cards(node: Node) -> bool:
    if isinstance(node.value, dict):
        return bool(node.value) and all(isinstance(n.value, dict) for n in node.value.values())
    return isinstance(node.value, list) and any(not isinstance(n.value, str) for n in node.value)


def _are_columns(entries: _Entries, reader: TableReader) -> bool:
    lengths = {len(n.value) if isinstance(n.value, list) else 0 for n in entries.values()}
    return len(lengths) == 1 and lengths != {0} and any(map(reader.is_heading, entries))


def _side_by_side(columns: _Entries) -> HeadedTable:
    rows = zip(*(node.items() for node in columns.values()), strict=True)
    return _table([(row[0], dict(zip(columns, row, strict=True))) for row in rows], "")


def _group(node: Node, name: str, reader: TableReader) -> HeadedTable:
    if isinstance(node.value, dict):
        return _table(_by_name(node.value), name)
    return _listed_cards(node.items(), name, reader)


def _listed_cards(items: Sequence[Node], name: str, reader: TableReader) -> HeadedTable:
    if items and all(isinstance(item.value, list) for item in items):
        cells = ({n: c for n, c in enumerate(map(_cell, item.items())) if c.text} for item in items)
        rows = [Row(number, row) for number, row in enumerate(cells, 1) if row]
        return reader.table_of(rows, name) if rows else _table([], name)
    cards: list[tuple[Node, _Entries]] = []
    for item in items:
        if not isinstance(item.value, dict):
            cards.append((item, {"name": item}))
        elif len(item.value) == 1 and not reader.is_heading(next(iter(item.value))):
            cards += _by_name(item.value)
        else:
            cards.append((item, item.value))
    return _table(cards, name)


def _by_name(entries: _Entries) -> list[tuple[Node, _Entries]]:
    """`Goblin: {cost: 1}` or `Goblin: Steal a card.`"""
    cards: list[tuple[Node, _Entries]] = []
    for key, node in entries.items():
        label = Node(key, node.key_spot or node.spot, is_quoted=True)
        values = node.value if isinstance(node.value, dict) else {"text": node}
        has_name = any(each.casefold() in ("name", "title") for each in values)
        cards.append((label, {"key" if has_name else "name": label, **values}))
    return cards


def _table(cards: Sequence[tuple[Node, _Entries]], name: str) -> HeadedTable:
    columns: dict[str, int] = {}
    headings: dict[int, Heading] = {}
    rows = []
    for card, entries in cards:
        cells = {}
        for key, node in _flattened(entries):
            column = columns.setdefault(key.casefold(), len(columns))
            if column >= MAX_HEADINGS:
                message = f"these cards have more than {MAX_HEADINGS} different keys"
                raise node.refusal("over-limit", message, "Give all the cards the same few keys.")
            if column in cells:
                raise node.refusal(
                    "key-repeated", f"this card has {quoted(key)} twice", "Keep one."
                )
            headings.setdefault(column, Heading(key, node.key_spot or node.spot))
            cells[column] = _cell(node)
        rows.append((card.spot, cells))
    records = [
        Record(spot, filled, frozenset(headings.keys() - cells.keys()))
        for spot, cells in rows
        if (filled := {column: cell for column, cell in cells.items() if cell.text})
    ]
    return HeadedTable(name, headings, records)


def _flattened(entries: _Entries) -> Iterator[tuple[str, Node]]:
    """`stats: {attack: 2}` gives `attack`, and `cost: {gold: 2}` gives `cost gold`."""
    for key, node in entries.items():
        if not isinstance(node.value, dict):
            yield key, node
            continue
        is_wrapper = key.casefold() in ("stats", "attributes", "properties", "fields", "data")
        for inner, value in _flattened(node.value):
            yield inner if is_wrapper else f"{key} {inner}", value


def _cell(node: Node) -> Cell:
    text = _written_out(node)
    return Cell(tidy(text), node.spot, lines=lines_in(text))


def _written_out(node: Node) -> str:
    if isinstance(node.value, str):
        return "" if node.is_blank else node.value
    if isinstance(node.value, dict):
        return _written_pairs({key: _written_out(value) for key, value in node.value.items()})
    texts = list(filter(None, map(_written_out, node.value)))
    is_series = all(len(text) <= _LONGEST_IN_A_SERIES and text[-1] != "." for text in texts)
    return (", " if is_series else "\n").join(texts)


def _written_pairs(pairs: Mapping[str, str]) -> str:
    """`{name: Bite, range: 1, text: Deal 2.}` gives “Bite, range: 1 – Deal 2.”"""
    purposes = {key: purpose_of(key)[0] for key in pairs}
    texts = [key for key in pairs if purposes[key] == Purpose.TEXT]
    if len(texts) != 1:
        return ", ".join(f"{key}: {text}" for key, text in pairs.items())
    rest = (
        text if purposes[key] in (Purpose.NAME, Purpose.KIND) else f"{key}: {text}"
        for key, text in pairs.items()
        if key not in texts
    )
    return " – ".join(filter(None, [", ".join(rest), pairs[texts[0]]]))
