"""A list of clause cards or of rules, as the text of its file, with changes made to it."""

import json
import re
from collections.abc import Mapping
from textwrap import wrap
from typing import Any

import yaml

from inkref.content.zendo.additions import read_with_additions
from inkref.files.folders import Folder
from inkref.files.nodes import FORMAT, Node
from inkref.files.text import read_text, tidy
from inkref.files.yaml_edit import with_yaml
from inkref.files.yaml_file import dump_yaml, parse_yaml
from inkref.problems import InputError, Problems


class EditedList:
    """The entries under `key` and under `add`, each known by its `label`.

    A file that cannot be edited in place, or that a spreadsheet adds to, is written afresh from
    its data, and `has_lost_its_comments`.
    """

    def __init__(self, content: Folder, file: str, key: str, label: str) -> None:
        self.file, self._key, self._label = file, key, label
        self.has_lost_its_comments = False
        self._remarks: list[str] = []
        self._built_in = read_text(content.built_in / f"{file}.yaml", Problems())
        own = [path for role, path in content.own_yaml() if role == file]
        text = read_text(own[-1], Problems()) if own else ""
        self._text = (text if _parse(text).entries() else self._built_in).rstrip() + "\n"
        if (whole := read_with_additions(content, file, Problems()).plain()) != self._data():
            self._write_afresh(whole)

    def set(self, name: str, field: str, value: str) -> None:
        """Sets one field of the entry. An entry that is not there is added."""
        key, place, entry = self._find(name)
        if entry:
            self._edit([key, place, field], value, list(entry).index(self._label) + 1)
        else:
            label = json.dumps(name, ensure_ascii=False)
            self._edit([key, place], f"{{{self._label}: {label}, {field}: {value}}}")

    def replace(self, name: str, entry: Mapping[str, object] | None) -> None:
        """Replaces the entry, or adds it if `name` is empty; with None, deletes it."""
        key, place, old = self._find(name)
        if not (old or entry):
            return
        if not name and key not in (own := _folded(_parse(self._text).plain())) and "add" in own:
            key, place = "add", len(own["add"] or [])
        flow = yaml.safe_dump(entry, default_flow_style=True, sort_keys=False, allow_unicode=True)
        self._edit([key, place], " ".join(map(str.strip, flow.splitlines())) if entry else None)

    def remark(self, words: str) -> None:
        """Adds to the list of changes at the top of the file."""
        self._remarks += wrap(words, 98, initial_indent="#   - ", subsequent_indent="#     ")

    def text(self) -> str:
        if "format" not in _folded(_parse(self._text).plain()):
            self._edit(["format"], str(FORMAT), 0)
        heading = ["# Changed on the advice of a playtest:", *self._remarks, ""]
        return "\n".join([*heading * bool(self._remarks), self._text])

    def _data(self) -> Any:
        return _parse(self._text).laid_over(_parse(self._built_in)).plain()

    def _find(self, name: str) -> tuple[str, int, dict[str, Any] | None]:
        """The list that has the entry, its place and its fields; or the end of the main list."""
        data = self._data()
        for key in (self._key, "add"):
            for place, entry in enumerate(map(_folded, data.get(key) or [])):
                if tidy(str(entry.get(self._label))).casefold() == name.casefold():
                    return key, place, entry
        return self._key, len(data[self._key] or []), None

    def _edit(self, path: list[str | int], written: str | None, place: int | None = None) -> None:
        data = self._data()
        if path[0] == self._key and self._key not in _folded(_parse(self._text).plain()):
            # The file leaves this list to the built-in one, so it is first copied from there.
            [built_in] = re.findall(rf"(?m)^{self._key}:.*(?:\n+ .*)*", self._built_in)
            self._text += f"\n{built_in}\n"
        try:
            self._text = with_yaml(self._text, path, written, place)
        except InputError:
            self._write_afresh(data)
            self._text = with_yaml(self._text, path, written, place)

    def _write_afresh(self, data: Any) -> None:
        self._text, self.has_lost_its_comments = dump_yaml(data, inline_lists=True), True


def _parse(text: str) -> Node:
    return parse_yaml(text, "", Problems())


def _folded(mapping: Any) -> dict[str, Any]:
    """The mapping with its keys in lower case. Anything else counts as empty."""
    return {k.casefold(): v for k, v in mapping.items()} if isinstance(mapping, dict) else {}
