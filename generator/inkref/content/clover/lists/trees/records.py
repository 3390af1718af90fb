"""Reads the items of a list in YAML, JSON or a program as the rows of a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import Role, role_of
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.yaml_words import word_of
from inkref.files.nodes import Keys, Node
from inkref.files.tables.delimited import MAX_COLUMNS
from inkref.files.tables.rows import Cell, Row
from inkref.files.text import tidy
from inkref.problems import Problems, Spot, closest, quoted

ENTRY = Keys("an item of a keyword list", optional="keyword translations picture language card")

_WRAPPERS = ("fields", "attributes", "properties")
"""Databases export a row's cells under one of these, beside its id."""
_NO_COLON = re.compile(" *[,}]")
"""As after “France” in `{keyword: Paris, France}`."""
_ABOUT_A_KEYWORD = (Role.NOTE, Role.TRANSLATION, Role.PICTURE, Role.LANGUAGE)


def flattened(item: Node) -> Node:
    """`word: {en: Cat, fr: Chat}` as the two keys `word en` and `word fr`."""
    if not isinstance(item.value, dict):
        return item
    fields: dict[str, Node] = {}
    for key, node in item.value.items():
        inner = node.value if isinstance(node.value, dict) else {}
        is_by_language = set(map(role_of, inner)) == {Role.IN_LANGUAGE} and not node.is_nested
        if is_by_language and role_of(key) in (Role.KEYWORD, Role.LIKELY_KEYWORD):
            fields |= {f"{key} {code}": text for code, text in inner.items()}
        elif inner and key in _WRAPPERS:
            fields |= inner
        else:
            fields[key] = node
    return replace(item, value=fields)


def is_record(node: Node) -> bool:
    """Whether this mapping describes one keyword or one card, and is no group of them."""
    if not isinstance(node.value, dict):
        return False
    nested = [key for key, value in node.value.items() if not isinstance(value.value, str)]
    plain = [role_of(key) for key in node.value if key not in nested]
    if "keyword" in node.value:
        return True
    if any(role_of(key) == Role.KEYWORD for key in nested):
        return False
    return Role.KEYWORD in plain or all(role_of(key) in _ABOUT_A_KEYWORD for key in nested)


def record_keywords(items: Sequence[Node], reading: Reading) -> list[Keyword]:
    """A plain word among the records is one that has nothing more to say."""
    header: dict[str, Cell] = {}
    for item in items:
        for key, value in item.value.items() if isinstance(item.value, dict) else ():
            header.setdefault(key.casefold(), Cell(key, value.key_spot or value.spot))
        if len(header) > MAX_COLUMNS:
            raise item.refusal(
                "over-limit", f"these items have over {MAX_COLUMNS:,} keys", "Give them the same."
            )
    if "keyword" in header:
        for cell in list(header.values()):
            is_near_miss(cell.text, cell.spot, ENTRY, reading.problems)
    word_key = next((key for key in header if role_of(key) == Role.KEYWORD), None)
    if word_key is None and not all(isinstance(item.value, dict) for item in items):
        word_key = next((key for key in header if role_of(key) == Role.LIKELY_KEYWORD), "keyword")
        header.setdefault(word_key, Cell(word_key, items[0].spot))
    columns = {key: column for column, key in enumerate(header)}
    rows = []
    for item in items:
        fields = item.value if isinstance(item.value, dict) else {word_key or "": item}
        with reading.problems.collecting():
            cells = _cells_of(fields, columns, reading.problems)
            rows += [Row(item.spot.line or 1, cells)] if cells else []
    return body_keywords(dict(enumerate(header.values())), rows, reading, Naming.KEYS)


def is_near_miss(key: str, spot: Spot, keys: Keys, problems: Problems) -> bool:
    """Report a key that is all but one of inkref's own. Other keys are the writer's business."""
    match = closest(key, keys.names, 0.8)
    if match is None or key.casefold() in keys.names or role_of(key) in (Role.KEYWORD, Role.NOTE):
        return False
    message = f"{quoted(key)} is not a key of {keys.what}"
    problems.error("key-unknown", message, spot, f"Did you mean “{match}”?")
    return True


def _cells_of(
    fields: Mapping[str, Node], columns: Mapping[str, int], problems: Problems
) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    for key, value in fields.items():
        column, spot = columns[key.casefold()], value.key_spot
        if text := _text_of(key, value, problems):
            if (lost := cells.get(column)) and lost.text != text:
                message = f"this item has {quoted(key)} twice, so {quoted(lost.text)} is left out"
                remedy = "Capitals do not make a new key. Give each keyword an item of its own."
                problems.warn("key-repeated", message, lost.spot, remedy)
            cells[column] = Cell(text, value.spot)
        elif spot and _NO_COLON.match(spot.line_text, (spot.column or 1) - 1 + spot.length):
            message = f"YAML reads {quoted(key)} as a key, so it is left out"
            remedy = 'If it belongs to the text before the comma, put that text in "quotes".'
            problems.warn("key-unknown", message, spot, remedy)
    return cells


def _text_of(key: str, value: Node, problems: Problems) -> str:
    if role_of(key) == Role.KEYWORD:
        return word_of(value, problems)
    texts = (tidy(n.value) for n in value.walk() if isinstance(n.value, str) and not n.is_blank)
    return ", ".join(filter(None, texts))
