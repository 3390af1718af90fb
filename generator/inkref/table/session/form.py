"""Reads the fields of a JSON object, whether a browser sent it or a saved game holds it."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from inkref.files.text import tidy
from inkref.problems import InputError, not_a_choice, quoted, refusal

Json = dict[str, Any]
T = TypeVar("T")

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class Form:
    """`used` gathers the fields that were read, so that nothing else gets saved."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise _invalid("expected a JSON object")
        self.fields: Json = fields
        self.used: Json = {}

    @classmethod
    def parse(cls, data: bytes) -> "Form":
        try:
            return cls(json.loads(data))
        except (ValueError, RecursionError):
            raise _invalid("this is not whole JSON text") from None

    def has(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def text(self, key: str, longest: int = 4000) -> str:
        text = self.used[key] = _short(self._get(key, str), longest)
        return text

    def verbatim(self, key: str) -> str:
        """For a file's text, whose lines and spaces must stay."""
        return self._get(key, str)

    def texts(self, key: str, longest: int = 200) -> tuple[str, ...]:
        texts = self.used[key] = [_short(text, longest) for text in self.items(key, str)]
        return tuple(texts)

    def choice(self, key: str, choices: Collection[str]) -> str:
        if (text := self.text(key)) not in choices:
            raise not_a_choice("request-invalid", text, f"a choice for “{key}”", choices)
        return text

    def number(self, key: str, among: range = range(2**53)) -> int:
        if (number := self._get(key, int)) not in among:
            raise _invalid(f"“{key}” must be a number from {among.start} to {among.stop - 1}")
        return number

    def flag(self, key: str) -> bool:
        return self._get(key, bool)

    def is_set(self, key: str) -> bool:
        """For a flag that may be left out."""
        return self.has(key) and self.flag(key)

    def form(self, key: str) -> "Form":
        return Form(self._get(key, dict))

    def items(self, key: str, kind: type[T]) -> list[T]:
        items = self._get(key, list)
        if any(type(item) is not kind for item in items):
            raise _invalid(f"“{key}” must be a list, with {_KINDS[kind]} for each item")
        return items

    def _get(self, key: str, kind: type[T]) -> T:
        value = self.used[key] = self.fields.get(key)
        if type(value) is not kind:
            raise _invalid(f"“{key}” must be {_KINDS[kind]}")
        return value


def _short(text: str, longest: int) -> str:
    # No record could hold these two code points.
    text = tidy(text.replace("\ufffe", "").replace("\uffff", ""))
    if len(text) > longest:
        message = f"{quoted(text)} is longer than {longest:,} characters"
        raise refusal("over-limit", message, remedy="Shorten it.")
    return text


def _invalid(message: str) -> InputError:
    return refusal("request-invalid", message, remedy="Reload the page, and try again.")
