"""Warns of names in a layout that nothing uses or matches, and so may be misspelt."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from inkref.files.folders import YAML_ENDINGS, Folder
from inkref.files.nodes import Node
from inkref.files.text import read_text
from inkref.files.yaml_file import read_yaml
from inkref.problems import InputError, Problem, Problems, Spot, closest, quoted, suggest

_NEAR_MISS = 0.8
_IMPLIED_FONTS = ("italic", "bold-italic")


class Choices:
    """What one template's tests and `colours` look for, and what its cards hold, by field."""

    def __init__(self) -> None:
        self.wanted: defaultdict[str, list[tuple[str, Spot]]] = defaultdict(list)
        self.held: defaultdict[str, set[str]] = defaultdict(set)

    def misspelt(self, is_own: Callable[[Spot], bool], is_deck: bool) -> Iterator[Problem]:
        """Yields a warning for each value that no card has, if some card has one much like it."""
        for field, wanted in self.wanted.items():
            held = self.held[field]
            # A deck with “Common” cards may just have no “Uncommon” ones yet.
            meant = held - {word for word, _ in wanted} if is_deck else held
            for word, spot in wanted:
                if word not in held and (match := _near_miss(word, meant)) and is_own(spot):
                    message = f"no card has {quoted(word)}, so this never applies"
                    yield Problem(
                        "condition-unmet", message, spot, f"Did you mean “{match}”?", "warning"
                    )


def unused_names(layouts: Folder, sources: Iterable[Path]) -> Iterator[Problem]:
    """Colours, fonts and drawings that nothing names. `sources` may hold a deck and a template."""
    if not (own := layouts.own_yaml()):
        return
    files = [path for role, path in own if role != "theme"]
    files += [path for path in sources if path.suffix.casefold() in (*YAML_ENDINGS, ".csv")]
    text = "\n".join(map(_without_comments, files))
    # Only a file of the user's own can have other names than the built-in one.
    roles = {role for role, _ in own} & {"theme", "art"}
    stocks = {role: read_yaml(layouts.built_in / f"{role}.yaml", Problems()) for role in roles}
    merged = {role: layouts.read(role, Problems()) for role in roles}
    for role, key in (("theme", "palette"), ("theme", "fonts"), ("art", "drawings")):
        if role not in roles:
            continue
        standard = [*_section(stocks[role], key), *_IMPLIED_FONTS * (key == "fonts")]
        for name, node in _section(merged[role], key).items():
            # Followed by a colon, it is being defined and not used.
            if name in standard or re.search(rf"(?i)(?<![\w-]){re.escape(name)}(?![\w:-])", text):
                continue
            # People keep spare drawings, and those for the templates of other decks.
            if role == "theme" or _near_miss(name, standard):
                message, remedy = f"no template uses {quoted(name)}", suggest(name, standard)
                yield Problem("name-unused", message, node.key_spot or node.spot, remedy, "warning")


def _without_comments(path: Path) -> str:
    try:
        return re.sub(r"(?m)(^|\s)#\s.*", "", read_text(path, Problems()))
    except InputError:  # Whatever needs the file reports that.
        return ""


def _section(file: Node, key: str) -> dict[str, Node]:
    return file.entries()[key].entries()


def _near_miss(word: str, choices: Iterable[str]) -> str | None:
    """“Level 2” is no misspelling of “Level 3”, nor “star2” for “star”."""
    digits = re.findall(r"\d", word)
    return closest(word, (c for c in choices if re.findall(r"\d", c) == digits), _NEAR_MISS)
