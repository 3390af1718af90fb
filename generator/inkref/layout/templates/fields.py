"""What a template is told about the thing that it draws."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from inkref.layout.codes import Code
from inkref.layout.translation.phrases import Phrase, SourcedText
from inkref.problems import InputError, Spot, quoted, refusal


class Missing(NamedTuple):
    """A field that other cards have and this one lacks. Only a condition may ask for it."""

    name: str
    spot: Spot

    def refusal(self) -> InputError:
        return refusal(
            "field-missing",
            f"this card has no {quoted(self.name)}, which the template prints",
            self.spot,
            f"Add it, or give that element of the template “if: {self.name}”.",
        )


Fields = Mapping[str, "FieldValue"]
FieldValue = str | float | SourcedText | Phrase | Missing | Code | Sequence[Fields]

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


def field_name(written: str) -> str:
    """“Mana Cost”, “mana cost” and “mana_cost” are one field."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in written.casefold())
    return "_".join("".join(kept).split())


def number_in(value: FieldValue) -> float | None:
    if isinstance(value, int | float):
        return value
    text = str(value).replace("−", "-")
    return float(text) if _NUMBER.fullmatch(text) else None


def spot_of(value: object) -> Spot | None:
    return value.spot if isinstance(value, SourcedText | Phrase | Missing) else None
