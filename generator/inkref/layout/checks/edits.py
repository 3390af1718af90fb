"""Where a user's layout files differ from the built-in ones."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from inkref.files.folders import Folder, stray
from inkref.files.nodes import Node
from inkref.files.text import read_text
from inkref.files.yaml_file import parse_yaml, read_yaml
from inkref.problems import Problems, Spot

RELEASED_LINES = Path(__file__).with_name("released-lines.txt")
"""For each layout, the `line_digests` of the copies that earlier releases gave to their users."""


class Edit(NamedTuple):
    """`path` has the file's role and then the keys that lead to the value."""

    spot: Spot
    path: tuple[str, ...]
    is_gap: bool = False
    """Whether something was taken out of a list, next to this spot."""


def report_misnamed(layouts: Folder, problems: Problems) -> None:
    """Warns of a layout saved as “.txt”, an ending that Notepad adds and Windows hides."""
    for path in layouts.own_files():
        role, *endings = path.name.casefold().split(".")
        is_saved_as_text = not endings or endings[-1] in ("txt", "rtf", "doc", "docx")
        if layouts.has(role) and is_saved_as_text:
            remedy = f"Rename it to {role}.yaml. In Notepad, save it with the type “All files”."
            problems.add(stray(path, remedy))


def edits_of(file: Path, role: str, layouts: Folder) -> tuple[list[Edit], list[Edit]]:
    """Returns what the user changed; and, for a copy from an earlier release, all that differs."""
    text = read_text(file, Problems())
    own = parse_yaml(text, str(file), Problems())
    stock = read_yaml(layouts.built_in / f"{role}.yaml", Problems())
    edits = list(_edits_in(own, stock, (role,)))
    lines = {name: rest for name, *rest in map(str.split, RELEASED_LINES.read_text().splitlines())}
    released, digests = set(lines.get(role, ())), line_digests(text)
    is_new = {number for number, (line, _) in digests.items() if line not in released}
    is_dated = any(not edit.is_gap and edit.spot.line not in is_new for edit in edits)
    if not is_dated or 2 * len(is_new) > len(digests):
        return edits, []
    since = [edit for edit in edits if edit.spot.line in is_new]
    for above, number in pairwise(digests):
        if digests[number][1] not in released and is_new.isdisjoint((above, number)):
            since.append(
                Edit(
                    Spot(str(file), number, line_text=text.split("\n")[number - 1]),
                    (role,),
                    is_gap=True,
                )
            )
    return since, edits


def line_digests(text: str) -> dict[int, tuple[str, str]]:
    """By line number: a digest of the line, and one of it together with the line above."""
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1)}
    filled = [(n, line) for n, line in lines.items() if line and not line.startswith("#")]
    return {
        number: (_digest(line), _digest(above + line))
        for (_, above), (number, line) in pairwise([(0, ""), *filled])
    }


def _digest(text: str) -> str:
    return f"{crc32(text.encode()):x}"


def _edits_in(
    own: Node, stock: Node | None, path: tuple[str, ...], listed: bool = False
) -> Iterator[Edit]:
    """Yields each difference. A missing key counts only within a list, as mappings merge."""
    if stock and own.plain() == stock.plain():
        return
    before = stock.value if stock else None
    if isinstance(own.value, dict):
        entries = before if isinstance(before, dict) else {}
        for key, node in own.value.items():
            yield from _edits_in(node, entries.get(key), (*path, key), listed)
        if listed and (not entries or entries.keys() - own.value.keys()):
            yield Edit(own.spot, path)
    elif isinstance(own.value, list):
        yield from _edits_in_list(own, own.value, before if isinstance(before, list) else [], path)
    else:
        yield Edit(own.spot, path)


def _edits_in_list(
    whole: Node, own: list[Node], stock: list[Node], path: tuple[str, ...]
) -> Iterator[Edit]:
    before, after = ([json.dumps(n.plain(), sort_keys=True) for n in each] for each in (stock, own))
    matcher = SequenceMatcher(None, before, after, False)
    for change, start, end, own_start, own_end in matcher.get_opcodes():
        if change == "delete":
            beside = own[min(own_start, len(own) - 1)] if own else whole
            yield Edit(beside.spot, path, is_gap=True)
        elif change != "equal":
            is_paired = end - start == own_end - own_start
            for number, node in enumerate(own[own_start:own_end]):
                twin = stock[start + number] if is_paired else None
                yield from _edits_in(node, twin, path, True)
