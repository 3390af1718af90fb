"""Lays further files over clauses.yaml and official-rules.yaml: spreadsheets, and expansions."""

from dataclasses import replace
from pathlib import Path

from inkref.content.zendo.sheets import CLAUSES, RULES, is_our_sheet, sheet_entries
from inkref.files.folders import YAML_ENDINGS, Folder, is_named_after
from inkref.files.nodes import Node
from inkref.files.tables.headed import TABLE_ENDINGS
from inkref.files.text import tidy
from inkref.files.yaml_file import read_yaml
from inkref.problems import InputError, Problems, quoted
from inkref.storage import require_finished

ADDITION = "addition"
"""The role of such a file among those that a content folder is given by name."""

_LIST_KEY = {CLAUSES: "clauses", RULES: "rules"}
_TELLING_KEYS = ("tree", "colours", "spaces", "direction", "steps")
_LABEL = {CLAUSES: "name", RULES: "id"}


def read_with_additions(content: Folder, kind: str, problems: Problems) -> Node:
    """The file `KIND.yaml`, as it would be with every further entry written into it."""
    if content.own:
        require_finished(content.own)
    file = content.read(kind, problems)
    named = [path for role, path in content.named if role == ADDITION]
    for path in [*content.own_sheets(_LIST_KEY), *named]:
        with problems.collecting():
            restated, added = _entries_in(path, kind, problems)
            file = _with(file, restated, kind, adds_copies=False)
            file = _with(file, added, kind, adds_copies=True)
    return file


def is_addition(path: Path) -> bool:
    """Whether a file holds clause cards or official rules, by its name or by what is in it."""
    ending = path.suffix.casefold()
    try:
        if ending in TABLE_ENDINGS:
            return is_our_sheet(path, is_named_so=bool(_kind_by_name(path)))
        if ending in YAML_ENDINGS and not _kind_by_name(path):
            top = read_yaml(path, Problems())
            if isinstance(top.value, list):
                return any(_value_of(entry, key) for entry in top.value for key in _TELLING_KEYS)
            return any(_listed_under(top, key) for key in ("add", *_LIST_KEY.values()))
    except InputError:
        return False
    return ending in YAML_ENDINGS


def _kind_by_name(path: Path) -> str | None:
    return next((kind for kind in _LIST_KEY if is_named_after(kind, path)), None)


def _entries_in(path: Path, kind: str, problems: Problems) -> tuple[list[Node], list[Node]]:
    """Those that say how the deck is, and those that are added to it."""
    if path.suffix.casefold() in TABLE_ENDINGS:
        rows = sheet_entries(path, problems, _kind_by_name(path) or CLAUSES)[kind]
        return (rows, []) if path.stem.casefold() == CLAUSES else ([], rows)
    top = read_yaml(path, problems)
    if isinstance(top.value, list):
        top = Node({"add": top}, top.spot)
    for key, node in top.entries().items():
        if key.casefold() not in ("format", "add", *_LIST_KEY.values()):
            remedy = "An expansion has clause cards and official rules, listed under “add”."
            problems.warn("key-left-out", f"{quoted(key)} is left out", node.key_spot, remedy)
    added = [
        entry
        for entry in _listed_under(top, "add")
        if any(_value_of(entry, key) for key in ("id", "tree")) == (kind == RULES)
    ]
    return _listed_under(top, _LIST_KEY[kind]), added


def _with(file: Node, entries: list[Node], kind: str, adds_copies: bool) -> Node:
    """An entry for a card that is there changes it, and any other goes at the end."""
    if not entries:
        return file
    lists = {key: list(_listed_under(file, key)) for key in (_LIST_KEY[kind], "add")}
    places = {
        _label(entry, kind): (listed, place)
        for listed in lists.values()
        for place, entry in enumerate(listed)
    }
    for entry in entries:
        # Each place is used once, so that the same card twice in one file is still refused.
        if (found := places.pop(_label(entry, kind), None)) is None:
            lists["add"].append(entry)
            continue
        listed, place = found
        if adds_copies and kind == CLAUSES:
            entry = _with_copies_of(listed[place], entry)
        listed[place] = entry.laid_over(listed[place])
    changed = {
        key: replace(_value_of(file, key) or file, value=listed) for key, listed in lists.items()
    }
    return replace(file, value=changed).laid_over(file)


def _with_copies_of(base: Node, entry: Node) -> Node:
    counts = [_value_of(each, "copies") for each in (base, entry)]
    total = sum(count.integer(0, 10_000) if count else 1 for count in counts)
    return Node({"copies": Node(str(total), (counts[1] or entry).spot)}, entry.spot).laid_over(
        entry
    )


def _listed_under(top: Node, key: str) -> list[Node]:
    node = _value_of(top, key)
    return node.items() if node else []


def _label(entry: Node, kind: str) -> str:
    node = _value_of(entry, _LABEL[kind])
    return tidy(node.value).casefold() if node and isinstance(node.value, str) else ""


def _value_of(mapping: Node, key: str) -> Node | None:
    entries = mapping.value.items() if isinstance(mapping.value, dict) else ()
    return next((n for written, n in entries if written.casefold() == key and not n.is_blank), None)
