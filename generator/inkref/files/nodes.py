"""Values from a YAML file that know their place, and how to read them as types."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from inkref.files.text import tidy
from inkref.languages import language_code
from inkref.problems import (
    InputError,
    Problem,
    Problems,
    Spot,
    located_at,
    not_a_choice,
    quoted,
    refusal,
    suggest,
)

FORMAT = 1
"""Of every kind of file whose `Keys` name no newer one."""
MAX_TEXT = 4000

IN_DIGITS = "Write it in digits, with a point for a fraction."


class Keys:
    """The keys of one kind of mapping. A test checks that the docs list every one."""

    all: ClassVar[list["Keys"]] = []

    def __init__(
        self, what: str, required: str = "", optional: str = "", newest_format: int = FORMAT
    ) -> None:
        self.what = what
        self.newest_format = newest_format
        self.required = tuple(required.split())
        self.names = (*self.required, *optional.split())
        Keys.all.append(self)


@dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or a mapping. YAML's guesses are off, so `No` and `007` stay text."""

    value: "str | list[Node] | dict[str, Node]"
    spot: Spot
    key_spot: Spot | None = None
    is_quoted: bool = False
    repeated_key: str = ""
    """Its key as written, if its mapping has that twice and so gave this one a number."""

    @property
    def is_blank(self) -> bool:
        return not self.is_quoted and self.value in ("", "~", "null")

    @property
    def children(self) -> Collection["Node"]:
        """A list's items or a mapping's values. A text has none."""
        if isinstance(self.value, dict):
            return self.value.values()
        return () if isinstance(self.value, str) else self.value

    @property
    def is_nested(self) -> bool:
        """Whether it holds a list or a mapping."""
        return any(not isinstance(child.value, str) for child in self.children)

    def plain(self) -> Any:
        """The value as plain texts, lists and dicts, with None for a blank."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return None if self.is_blank else self.value

    def walk(self) -> Iterator["Node"]:
        """Yields this node, and then every node inside it."""
        yield self
        for child in self.children:
            yield from child.walk()

    def refusal(self, kind: str, message: str, remedy: str = "") -> InputError:
        return refusal(kind, message, self.spot, remedy)

    def text(self, limit: int = MAX_TEXT, prose: bool = False) -> str:
        if isinstance(self.value, dict):
            raise self.refusal(
                "value-shape",
                "expected text, but YAML reads a mapping here, because of the colon or the braces",
                'Put the text in quotes, like "Time: out".',
            )
        if isinstance(self.value, list):
            raise self.refusal(
                "value-shape",
                "expected text, but YAML reads a list here",
                'If the brackets or the dash are part of the text, put it in "quotes".',
            )
        if len(self.value) > limit:
            raise self.refusal(
                "over-limit", f"this text is longer than {limit:,} characters", "Shorten it."
            )
        return tidy(self.value, prose)

    def number(self, low: float, high: float, remedy: str = IN_DIGITS) -> float:
        text = self.text()
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text) or not low <= float(text) <= high:
            raise self.refusal(
                "number-invalid",
                f"{quoted(text)} is not a number from {low:g} to {high:g}",
                remedy,
            )
        return float(text)

    def integer(self, low: int, high: int) -> int:
        number = self.number(low, high, "Write a whole number, in digits.")
        if number != math.floor(number):
            raise self.refusal(
                "number-invalid", f"{number:g} is not a whole number", "Leave out the fraction."
            )
        return int(number)

    def choice(self, choices: Iterable[str], what: str) -> str:
        by_folded = {choice.casefold(): choice for choice in choices}
        text = self.text()
        if text.casefold() not in by_folded:
            raise not_a_choice("choice-unknown", text, what, by_folded.values(), self.spot)
        return by_folded[text.casefold()]

    def flag(self) -> bool:
        answer = self.choice(("yes", "no", "true", "false", "on", "off"), "yes or no")
        return answer in ("yes", "true", "on")

    def language(self) -> str:
        """The code of the language that it names."""
        with located_at(self.spot):
            return language_code(self.text())

    def items(self, limit: int = 10_000) -> list["Node"]:
        if self.is_blank:
            return []
        if not isinstance(self.value, list):
            raise self.refusal(
                "value-shape",
                "expected a list here",
                "Start each item on a new line with “- ”, or write [a, b].",
            )
        if len(self.value) > limit:
            message = f"this list has more than {limit:,} items"
            raise self.value[limit].refusal("over-limit", message, "Shorten it.")
        return self.value

    def one_or_more(self, limit: int = 10_000) -> list["Node"]:
        """The items of a list, where a single item may stand without the brackets."""
        return self.items(limit) if isinstance(self.value, list) or self.is_blank else [self]

    def entries(self) -> dict[str, "Node"]:
        if self.is_blank:
            return {}
        if not isinstance(self.value, dict):
            raise self.refusal(
                "value-shape",
                "expected keys and values here",
                "Write each as “key: value”, with the space.",
            )
        return self.value

    def fields(self, keys: Keys, problems: Problems) -> dict[str, "Node"]:
        """The entries, checked against the keys. A blank optional one counts as left out."""
        self._check_format(keys)
        found: dict[str, Node] = {}
        for written, node in self.entries().items():
            key = _plain_key(written)
            if key not in keys.names:
                message = f"{quoted(written)} is not a key of {keys.what}"
                remedy = suggest(written, keys.names)
                if node.is_blank and node.key_spot and "{" in node.key_spot.line_text:
                    remedy = (
                        'If it belongs to the text before the comma, put that text in "quotes".'
                    )
                problems.error("key-unknown", message, node.key_spot, remedy)
            elif key in found:
                problems.error(
                    "key-repeated", f"{quoted(key)} is given twice", node.key_spot, "Keep one."
                )
            elif key in keys.required or not node.is_blank:
                found[key] = node
        lacking = [
            Problem(
                "key-missing",
                f"{keys.what} needs “{key}”",
                self.spot,
                f"Add “{key}:” and its value.",
            )
            for key in keys.required
            if key not in found
        ]
        if lacking:
            raise InputError(*lacking)
        return found

    def _check_format(self, keys: Keys) -> None:
        """This comes first, since the keys of a later format are no mistakes."""
        if "format" not in keys.names:
            return
        for written, node in self.entries().items():
            is_format = _plain_key(written) == "format" and not node.is_blank
            if is_format and node.integer(1, 1_000_000) > keys.newest_format:
                raise node.refusal(
                    "format-newer",
                    f"this file is in format {node.text()}, "
                    f"and this inkref reads format {keys.newest_format}",
                    "Update inkref.",
                )

    def laid_over(self, base: "Node") -> "Node":
        """Mappings merge key by key; a list or a text replaces what was there."""
        if self.is_blank and isinstance(base.value, dict):
            return base  # Everything under the key was deleted, or commented out.
        if not (isinstance(self.value, dict) and isinstance(base.value, dict)):
            return self
        merged = dict(base.value)
        spellings = {_plain_key(key): key for key in merged}
        for written, node in self.value.items():
            key = spellings.get(_plain_key(written), written)
            merged[key] = node.laid_over(merged[key]) if key in merged else node
        return Node(merged, self.spot, self.key_spot)


def _plain_key(written: str) -> str:
    key = re.sub("[ _]", "-", written.casefold())
    return key.replace("color", "colour") if key in ("color", "colors") else key
