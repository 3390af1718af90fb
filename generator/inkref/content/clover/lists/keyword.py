"""A keyword that remembers where it was written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from inkref.languages import ENGLISH
from inkref.problems import Spot

MAX_KEYWORDS = 100_000


@dataclass(frozen=True, slots=True)
class Keyword:
    text: str
    spot: Spot
    translations: tuple[str, ...] = ()
    language: str = ENGLISH
    picture: Path | None = None
    shows_text: bool = True
    """False for a picture alone, whose text is its file's name."""
    card: tuple[str, ...] = ()
    """The four keywords that its list keeps together on one card, clockwise from the top."""

    def in_language(self, language: str) -> "Keyword":
        # `replace` is slow, and whole decks come through here.
        return Keyword(
            self.text,
            self.spot,
            self.translations,
            language,
            self.picture,
            self.shows_text,
            self.card,
        )

    def also_translated_as(self, more: tuple[str, ...]) -> "Keyword":
        return replace(self, translations=tuple(dict.fromkeys(self.translations + more)))

    def place_from(self, other: "Keyword") -> str:
        """Where this keyword is, for a message that points at the other."""
        elsewhere = "" if self.spot.file == other.spot.file else f" of {self.spot.file}"
        return f"line {self.spot.line}{elsewhere}"


def with_language(keywords: Iterable[Keyword], language: str) -> list[Keyword]:
    """Those that have a language keep it."""
    return [k.in_language(language) if language and not k.language else k for k in keywords]


def split_translations(text: str) -> list[str]:
    return [word for part in re.split("[,;/|]", text) if (word := part.strip())]
