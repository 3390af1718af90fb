"""Texts on their way to the page: those that print as they are, and those to translate first."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from inkref.files.nodes import Node
from inkref.layout.text.markup import Looks
from inkref.problems import Spot

PLACEHOLDER = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
"""A doubled brace matches too, and stands for the brace itself."""

_NOTE = re.compile(r"\s*(?<!\{)\{#[^{}]*\}")


class SourcedText(NamedTuple):
    """A text that prints as it is, and where it was written."""

    text: str
    spot: Spot | None = None
    language: str = ""
    """Where it is not the kit's own."""
    may_overrun: bool = False
    """Whether, if it is too long, it is set below the smallest size or broken, with a warning."""
    looks: Looks = ()
    """If it has bold, italics or pictures of its own, whatever the template says."""

    @classmethod
    def of(cls, node: Node) -> "SourcedText":
        return cls(node.text(prose=True), node.spot)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Phrase:
    """An English text that prints in the kit's language. Its translation is found by that text.

    Without `values` its braces are plain characters. With them, `{name}` is a placeholder and
    `{# …}` a note to the translator, which also parts two meanings of one word.
    """

    english: str
    values: "Mapping[str, str | int | SourcedText | Phrase] | None" = None
    spot: Spot | None = None
    singular: str = field(default="", kw_only=True)
    """If the wording depends on the value `count`: the English for one."""

    @classmethod
    def of(cls, node: Node) -> "Phrase":
        return cls(node.text(prose=True), spot=node.spot)

    @classmethod
    def counted(cls, count: int, noun: str) -> "Phrase":
        return cls(f"{{count}} {noun}s", {"count": count}, singular=f"{{count}} {noun}")

    @classmethod
    def joined(cls, separator: str, *parts: "str | SourcedText | Phrase") -> "Phrase":
        values = {f"part{number}": part for number, part in enumerate(parts)}
        return cls(separator.join(f"{{{name}}}" for name in values), values)

    @property
    def english_pattern(self) -> str:
        is_one = self.singular and self.values and self.values["count"] == 1
        return self.singular if is_one else self.english

    def __str__(self) -> str:
        """In English, which is what a template's `if` compares."""
        if self.values is None:
            return self.english
        return filled(self.english_pattern, {name: str(v) for name, v in self.values.items()})


def filled(pattern: str, values: Mapping[str, str]) -> str:
    def replacement(found: re.Match[str]) -> str:
        return found[0][0] if found[0] in ("{{", "}}") else values[found[0][1:-1].strip()]

    return PLACEHOLDER.sub(replacement, without_notes(pattern))


def without_notes(pattern: str) -> str:
    return _NOTE.sub("", pattern)


def placeholders(pattern: str) -> list[str]:
    found = PLACEHOLDER.findall(without_notes(pattern))
    return [each[1:-1].strip() for each in found if each not in ("{{", "}}")]


def has_words(pattern: str) -> bool:
    return any(map(str.isalpha, PLACEHOLDER.sub("", pattern)))
