"""Notices items that each put a word above a short list, as Taboo cards and Spyfall places do."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from inkref.content.clover.lists.cells import most
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import Role, role_of
from inkref.content.clover.lists.tables.guess import are_hints
from inkref.files.nodes import Node
from inkref.files.yaml_file import MAX_VALUES
from inkref.problems import quoted

_MAY_BE_THE_WORD = (Role.LIKELY_KEYWORD, Role.UNKNOWN)
_HOLDS_KEYWORDS = (Role.KEYWORD, Role.LIKELY_KEYWORD, Role.GROUP, Role.IN_LANGUAGE)


def as_mapping(items: Sequence[Node]) -> dict[str, Node]:
    """Pairs such as `["Pizza", ["cheese", "oven"]]`, which say what a mapping would."""
    entries: dict[str, Node] = {}
    joined: dict[str, list[Node]] = {}  # A word may come twice.
    for item in items:
        if (pair := _as_pair(item)) is None:
            return {}
        word, words = pair
        joined.setdefault(word, []).extend(words.items(MAX_VALUES))
        entries.setdefault(word, replace(words, value=joined[word]))
    if len(entries) < 2:
        return {}
    # Mappings of one key each are read well one by one, unless their keys are the keywords.
    are_pairs = isinstance(items[0].value, list)
    return entries if are_pairs or _describe(list(entries), list(entries.values())) else {}


def are_hinted_records(items: Sequence[Node], reading: Reading) -> bool:
    """As in `{name: Pizza, avoid: [cheese, oven]}`, where no key tells a word from a category."""
    records = [item.value for item in items if isinstance(item.value, dict)]
    if not records or len(records) < len(items):
        return False
    first = records[0]
    nested = [key for key in first if not isinstance(first[key].value, str)]
    word_key = next((k for k in first if k not in nested and role_of(k) in _MAY_BE_THE_WORD), "")
    list_key = next((key for key in _lists_in(items[0]) if role_of(key) == Role.UNKNOWN), "")
    if not (word_key and list_key) or any(role_of(key) in _HOLDS_KEYWORDS for key in nested):
        return False
    if not all(word_key in record and list_key in record for record in records):
        return False
    words = [str(record[word_key].value) for record in records]
    if not _describe(words, [record[list_key] for record in records]):
        return False
    taken = f"{quoted(words[0])} is taken, and the words under {quoted(list_key)} are not"
    remedy = f"If those are the keywords, add --column {list_key}. If not, add --column {word_key}."
    reading.doubts_columns(taken, first[word_key].spot, remedy)
    return True


def are_numbered(keys: Iterable[str]) -> bool:
    """“Card 1” and “w17” only label what they hold."""
    return most([any(map(str.isdecimal, key)) for key in keys])


def _as_pair(item: Node) -> tuple[str, Node] | None:
    match item.value:
        case [Node(value=str(word)) as label, Node(value=list()) as words]:
            return word, replace(words, key_spot=label.spot)
        case dict() if len(item.value) == 1 and _lists_in(item):
            return next(iter(item.entries().items()))
    return None


def _lists_in(record: Node) -> list[str]:
    """The keys that hold plain words in a list."""
    return [k for k, v in record.entries().items() if isinstance(v.value, list) and not v.is_nested]


def _describe(words: Sequence[str], lists: Sequence[Node]) -> bool:
    return not are_numbered(words) and are_hints(words, [len(node.value) for node in lists])
