"""Clause cards and official rules from a spreadsheet, as the entries that YAML would give."""

import re
from collections.abc import Mapping
from pathlib import Path

from inkref.content.headings import words_for, words_of
from inkref.files.nodes import Node
from inkref.files.tables.headed import HeadedTable, TableReader
from inkref.files.tables.rows import Cell
from inkref.problems import InputError, Problems, Spot, closest, counted, listed, quoted, refusal
from inkref.zendo.board import COLOURS, SPACES
from inkref.zendo.cards import COMPARISONS, DIRECTIONS, STANDARD_CARDS

CLAUSES, RULES = "clauses", "official-rules"
MEANINGS = ("colours", "spaces", "direction", "steps", "count", "number")

_KEYS = {
    CLAUSES: ("name", "copies", "text", "also", *MEANINGS),
    RULES: ("id", "name", "text", "tree", "difficulty", "practice", "retired"),
}
_NOUNS = {CLAUSES: "clause card", RULES: "official rule"}
_MEANT_BY = {
    "keyword": ("word", "words"),
    "other": ("cost", "picture", "back"),
    "name": ("name", "clause"),
    "copies": ("copies",),
    "text": ("text", "description", "wording"),
    "colours": ("colour",),
    "tree": ("tree",),
    "spaces": ("spaces",),
    "also": ("alias",),
}
_IN_OTHER_TABLES = {"keyword", "other"}
_TICKS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "n": "no", "0": "no"}


def sheet_entries(path: Path, problems: Problems, default: str) -> dict[str, list[Node]]:
    """For each kind, since a workbook may have a sheet of both. `default` is for a doubtful one."""
    reader = TableReader(_is_heading, problems)
    entries: dict[str, list[Node]] = {CLAUSES: [], RULES: []}
    for table in reader.tables_in(path):
        kind = kind_of(table) or default
        keys = _keys_of(table, kind, reader)
        for record in table.records:
            with problems.collecting():
                cells = {keys[n]: cell for n, cell in record.cells.items() if n in keys}
                if cells:
                    entries[kind].append(Node(_values(cells, kind, problems), record.spot))
    counts = [counted(len(found), _NOUNS[kind]) for kind, found in entries.items() if found]
    if not counts:
        remedy = "Check that it was saved, with a card in each row under the headings."
        problems.warn("deck-empty", "there are no cards in this file", Spot(str(path), 1), remedy)
        return entries
    account = " and ".join(counts)
    if left_out := reader.left_out:
        account += f"; {listed(left_out, 'and')} {'are' if left_out[1:] else 'is'} left out"
    problems.note(str(path), account)
    return entries


def is_our_sheet(path: Path, is_named_so: bool) -> bool:
    """By what it holds. One named like ours, as “clauses-words.csv” is, needs only our headings."""
    tables = list(TableReader(_is_heading, Problems()).tables_in(path))
    keys = {_key(heading.text) for table in tables for heading in table.headings.values()}
    has_our_headings = "keyword" not in keys and any(map(keys.intersection, _KEYS.values()))
    is_meant = is_named_so and (path.stem.casefold() in _KEYS or has_our_headings)
    return is_meant or any(map(kind_of, tables))


def kind_of(table: HeadedTable) -> str | None:
    columns = {_key(heading.text): column for column, heading in table.headings.items()}
    is_ours = not columns.keys() & _IN_OTHER_TABLES
    if "tree" in columns and columns.keys() & {"id", "name", "text"} and is_ours:
        return RULES
    rows = [
        {key: record.cells[n].text.casefold() for key, n in columns.items() if n in record.cells}
        for record in table.records
    ]
    are_clauses = len(columns) > 1 and 2 * sum(map(_is_clause, rows)) > len(rows)
    return CLAUSES if are_clauses and is_ours else None


def _is_clause(row: Mapping[str, str]) -> bool:
    """Other decks have colours, counts and numbers too, so these count only in a clause's form."""
    name, colours = row.get("name", ""), re.findall(r"\w+", row.get("colours", ""))
    return bool(name) and (
        any(name == card.name.casefold() for card in STANDARD_CARDS)
        or len(set(colours).intersection(COLOURS)) > 1
        or row.get("spaces", "")[:2] in SPACES
        or row.get("direction") in DIRECTIONS
        or bool(re.search(r"\d\D+\d", row.get("steps", "")))
        or row.get("count", "").replace(" ", "-") in COMPARISONS
        or (name.isdecimal() and row.get("number") == name)
    )


def _key(heading: str) -> str:
    word = re.sub(r"^(card|clause|rule)[ _]", "", heading.casefold().strip(" :*"))
    if any(word in keys for keys in _KEYS.values()):
        return word
    plain = " ".join(words_of(word)).replace("colors", "colour")
    return next((key for key, meant in _MEANT_BY.items() if plain in words_for(*meant)), word)


def _is_heading(text: str) -> bool:
    return any(_key(text) in keys for keys in _KEYS.values())


def _keys_of(table: HeadedTable, kind: str, reader: TableReader) -> dict[int, str]:
    keys: dict[int, str] = {}
    # Beside “Effect”, the column that is called “text” has the text.
    for column, heading in sorted(
        table.headings.items(), key=lambda pair: pair[1].text.casefold() not in _KEYS[kind]
    ):
        key, cells = _key(heading.text), table.cells_in(column)
        if key == "count" and cells and all(cell.text.isdecimal() for cell in cells):
            key = "copies"
        if key in _KEYS[kind] and key not in keys.values():
            keys[column] = key
        elif cells:
            reader.left_out.append(f"column {heading.letter} ({heading.text})")
            if match := closest(key, set(_KEYS[kind]) - set(keys.values()), 0.8):
                message = f"the column {quoted(heading.text)} is left out"
                reader.problems.warn(
                    "column-left-out", message, heading.spot, f"Did you mean “{match}”?"
                )
    needed = "name" if kind == CLAUSES else "tree"
    if table.records and not {needed, "copies", "id"} & set(keys.values()):
        raise refusal(
            "column-missing",
            f"this table has no column “{needed}”",
            table.records[0].spot,
            f"Put headings in its first row, from these: {', '.join(_KEYS[kind])}.",
        )
    return keys


def _values(cells: Mapping[str, Cell], kind: str, problems: Problems) -> dict[str, Node]:
    faults = [cell.problem for cell in cells.values() if cell.problem]
    if any(fault.severity == "error" for fault in faults):
        raise InputError(*faults)
    problems.add(*faults)
    values = {key: _value(key, cell) for key, cell in cells.items()}
    if kind == RULES and "id" not in values and (name := cells.get("name")):
        words = re.findall(r"\w+", re.sub("['’]", "", name.text.casefold()))
        values["id"] = Node("-".join(words)[:60], name.spot)
    return values


def _value(key: str, cell: Cell) -> Node:
    def node(text: str) -> Node:
        return Node(text, cell.spot, is_quoted=True)

    text = cell.text
    match key:
        case "colours" | "spaces":
            words = re.findall(r"[^\s,;/|&+\[\]]+", text)
            return Node([node(w) for w in words if w.casefold() not in ("and", "or")], cell.spot)
        case "also":
            names = re.split("[,;]", ",".join(cell.lines or [text]))
            return Node([node(name) for name in names if name.strip()], cell.spot)
        case "steps":
            numbers = list(map(node, re.findall(r"[^\s,;/|()\[\]]+", text.replace("−", "-"))))
            pairs = (numbers[first : first + 2] for first in range(0, len(numbers), 2))
            return Node([Node(pair, cell.spot) for pair in pairs], cell.spot)
        case "practice" | "retired":
            return node(_TICKS.get(text.casefold(), text))
    return node(text)
