"""When two spellings are the same word."""

import re
import unicodedata

from inkref.languages import lower, without_accents

_LAST_SIGMA = re.compile(r"(?<=\w)σ\b")
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
"""Hebrew and Arabic words are the same with them or without."""
_AS_UNPOINTED = str.maketrans({"\u05f3": "'", "\u05bb": "\u05d5"})
"""A geresh is typed as an apostrophe, and the point for “u” is spelt with a letter."""
_PLAIN_LETTERS = str.maketrans({"ı": "i", "ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae"})


def folded(word: str, language: str = "") -> str:
    """The word in small letters, as a dictionary has it: `Maße` and `Masse` stay apart."""
    small = lower(unicodedata.normalize("NFKC", word), language)
    small = _as_typed(small)
    return _LAST_SIGMA.sub("ς", small) if "σ" in small else small


def caseless(text: str) -> str:
    """Unicode's own folding. Saved files hold hashes of it, so it must never change."""
    return _as_typed(unicodedata.normalize("NFKC", text).casefold())


def _as_typed(text: str) -> str:
    return text.replace("’", "'").replace("\u200b", "")


def parts_of(text: str, language: str = "") -> list[str]:
    """The folded words in a text, without the spaces, hyphens and punctuation around them."""
    text = folded(text, language)
    if text.isalpha():
        return [text]
    text = _VOWEL_POINTS.sub("", text.translate(_AS_UNPOINTED))
    kept = (c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return [part for word in "".join(kept).split() if (part := word.strip("'"))]


def is_pointed(text: str) -> bool:
    return bool(_VOWEL_POINTS.search(folded(text)))


def bare_letters(text: str) -> str:
    """The word as it is typed in haste: with no accents, special letters, spaces or hyphens."""
    letters = without_accents("".join(parts_of(text))).casefold()
    return letters.translate(_PLAIN_LETTERS) or text
