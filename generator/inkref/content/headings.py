"""The one lexicon of headings, `headings.yaml`, and how a heading is split into its words."""

import re
from functools import cache
from pathlib import Path

from inkref.files.yaml_file import read_yaml
from inkref.languages import lower, without_accents
from inkref.problems import Problems

LONGEST_HEADING = 40

_WORD = re.compile(r"[^\s\U0001f300-\U0001faff\d_\-#@.:*?()\[\]/$'’：（）【】]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ORDINAL = re.compile(r"\b\d+(?:st|nd|rd|th|de|te|da|ra|ta|to)\b", re.IGNORECASE)
"""The “th” of “4th word” is not Thai."""


def words_of(heading: str) -> list[str]:
    """In small letters, without accents, digits or signs: “cardName #2” gives card and name."""
    return _WORD.findall(without_accents(lower(_HUMP.sub(" ", _ORDINAL.sub(" ", heading)))))


@cache
def words_for(*meanings: str) -> dict[str, int]:
    """The words that have any of these meanings, each with its rank. The usual ones come first."""
    words = dict.fromkeys(word for meaning in meanings for word in in_order(meaning))
    return {word: rank for rank, word in enumerate(words)}


def has_word(text: str, *meanings: str) -> bool:
    """Whether any of its words has one of these meanings."""
    return not words_for(*meanings).keys().isdisjoint(words_of(text))


def in_order(meaning: str) -> list[str]:
    return without_accents(lower(_lexicon()[meaning])).split()


@cache
def _lexicon() -> dict[str, str]:
    file = read_yaml(Path(__file__).with_suffix(".yaml"), Problems())
    return {meaning: str(node.value) for meaning, node in file.entries().items()}
