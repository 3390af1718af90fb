"""One language's wording of the printed texts, and what it was asked for and lacks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from inkref.files.text import tidy
from inkref.languages import ENGLISH
from inkref.layout.text.shaping import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, is_right_to_left
from inkref.layout.translation.phrases import Phrase, SourcedText, filled, has_words
from inkref.layout.translation.plurals import form_for

_MIRRORED = {"start": "right", "left": "right", "right": "left"}
_PLAIN_SIGNS = str.maketrans("‘’“”–—", "''\"\"--")


class Entry(NamedTuple):
    """A text of a translation file. `wordings` is empty until someone has translated it."""

    english: SourcedText
    wordings: Mapping[str, SourcedText]
    """By plural form or by an exact number. A text with one wording has it under “other”."""
    is_faulty: bool = False


@dataclass
class Translation:
    """`Translation()` leaves everything in English."""

    language: str = ENGLISH
    right_to_left: bool = False
    entries: Mapping[str, Entry] = field(default_factory=dict)
    """By `key_of` their English."""
    asked: dict[str, Phrase] = field(default_factory=dict, init=False)
    """Each text that has been wanted so far, in order."""
    lacking: dict[str, Phrase] = field(default_factory=dict, init=False)
    names: set[str] = field(default_factory=set, init=False)
    """Titles that the user chose, which print as they are."""

    def say(self, phrase: Phrase) -> SourcedText:
        """Its spot is the translation's, so that one that will not fit is blamed on its line."""
        wording = self.wording(phrase)
        if phrase.values is None:
            return wording or SourcedText(phrase.english, phrase.spot)
        pattern = wording or SourcedText(phrase.english_pattern)
        values = {name: self.printed(value) for name, value in phrase.values.items()}
        longest_first = sorted([pattern, *values.values()], key=lambda part: -len(part.text))
        spot = next((part.spot for part in longest_first if part.spot), phrase.spot)
        texts = {name: self._kept_whole(value.text) for name, value in values.items()}
        return SourcedText(self._directed(filled(pattern.text, texts)), spot)

    def printed(self, value: "str | int | SourcedText | Phrase") -> SourcedText:
        if isinstance(value, Phrase):
            return self.say(value)
        return value if isinstance(value, SourcedText) else SourcedText(str(value))

    def wording(self, phrase: Phrase) -> SourcedText | None:
        """The translation as it was written, placeholders and all, if there is one."""
        if not has_words(phrase.english) or phrase.english in self.names:
            return None
        key = key_of(phrase.english)
        self.asked.setdefault(key, phrase)
        entry = self.entries.get(key)
        wordings = entry.wordings if entry else {}
        forms = ["other"]
        if phrase.singular and phrase.values and isinstance(count := phrase.values["count"], int):
            forms = [str(count), form_for(count, self.language), "other"]
        wording = next((wordings[form] for form in forms if form in wordings), None)
        if wording and wording.text:
            return wording._replace(text=self._directed(wording.text))
        if not (entry and entry.is_faulty):
            self.lacking.setdefault(key, phrase)
        return None

    def aligned(self, side: str) -> str:
        """Text that hangs from the left in English hangs from where this language starts."""
        return _MIRRORED.get(side, side) if self.right_to_left else side

    def _directed(self, text: str) -> str:
        """A Hebrew sentence that opens with a Latin name still runs from the right."""
        if self.right_to_left and not is_right_to_left(text) and any(map(is_right_to_left, text)):
            return RIGHT_TO_LEFT_MARK + text
        return text

    def _kept_whole(self, text: str) -> str:
        """Inside such a sentence, the “!” that ends a Latin name stays with it."""
        if self.right_to_left and text.endswith(("!", "?", ".")) and not is_right_to_left(text):
            return text + LEFT_TO_RIGHT_MARK
        return text


def key_of(english: str) -> str:
    """Editors change quotes, dashes and spaces unasked, which must not lose a translation."""
    return tidy(english).translate(_PLAIN_SIGNS).replace("...", "…")
