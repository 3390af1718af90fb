"""Decides whether a clue is a real word of a kind that the rules allow."""

import re

from inkref.clover.clues import dictionaries, english
from inkref.clover.clues.english_lists import BORROWED_PHRASES, NAMES_AND_SOUNDS
from inkref.clover.clues.families import UNSPACED
from inkref.clover.spelling import bare_letters, folded, parts_of
from inkref.languages import ENGLISH, NAMES, without_accents

_NUMBER = re.compile(r"[-+#$€£]?\d[\d.,:/-]*(%|°|st|nd|rd|th|'?s)?", re.IGNORECASE)
_INITIALS = re.compile(r"(\w\.){2,}\w?|\w{1,2}&\w{1,2}")
_SHORT_CODE = re.compile(r"[^\W_]{2,5}")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")
_JOINING_SIGNS = re.compile(r"[/\\,;:+&|_.…!?、，]+")
_AND = re.compile(r"['-]n['-]+|-'n'-")
_ELIDED = re.compile(r"^(\w{1,4})'(?=\w)")
_PARTICLE = re.compile("[一-鿿ァ-ー][のはがをにとでへも][一-鿿ァ-ー]|.を.|.(です|ます)$")
"""Between the words of a Japanese phrase, or at its end."""
_LONGEST_UNSPACED = {"zh": 4, "ko": 5, "ja": 8}
_LONGEST_IN_LETTERS = 12
_MOST_PARTS = 2
_LONGEST_SURE_ACRONYM = 3


def words_in(clue: str) -> list[str]:
    """A slash or a comma parts words as a space does, but not in `24/7` or `R&D`."""
    words: list[str] = []
    for chunk in clue.split():
        is_whole = _NUMBER.fullmatch(chunk) or _INITIALS.fullmatch(chunk)
        words += [chunk] if is_whole else _JOINING_SIGNS.split(chunk)
    return [word for word in words if parts_of(word)]


def doubt_about(clue: str, language: str) -> str | None:
    """Why the table should look at this word, to follow the clue in a sentence; or None."""
    parts = parts_of(_AND.sub("-", folded(clue, language)), language)
    name = NAMES.get(language, language)
    if _NUMBER.fullmatch(clue) or _INITIALS.fullmatch(clue):
        return None
    if not parts:
        return "is a sign, not a word"
    if not dictionaries.has_dictionary(language):
        if re.fullmatch(UNSPACED, word := "".join(parts)):
            is_long = len(word) > _LONGEST_UNSPACED.get(language, _LONGEST_IN_LETTERS)
            return "may be a phrase" if is_long or _PARTICLE.search(word) else None
        return f"cannot be looked up, as there is no dictionary for {name}"
    if language == ENGLISH and bare_letters(clue) in BORROWED_PHRASES:
        return None
    if _is_known("-".join(parts), language) or _is_known("".join(parts), language):
        return _foreignness(parts[0]) if language == ENGLISH and len(parts) == 1 else None
    if len(parts) > 1 and all(part.isdecimal() or _is_known(part, language) for part in parts):
        return "may be a phrase joined by hyphens" if len(set(parts)) > _MOST_PARTS else None
    if is_acronym(clue):  # Unless it is a foreign word that was written in capitals.
        is_wordlike = language == ENGLISH and len(parts[0]) > _LONGEST_SURE_ACRONYM
        return _foreignness(parts[0]) if is_wordlike else None
    if language == ENGLISH and _is_made_of_english("".join(parts)):
        return None
    return (
        f"is not in the {name} dictionary: it may be made up, misspelt or in another language "
        "(a name or a sound is fine)"
    )


def is_acronym(clue: str) -> bool:
    """By its looks alone: NASA, R2D2, mp3."""
    has_digit = any(map(str.isdecimal, clue))
    return _SHORT_CODE.fullmatch(clue.replace("-", "")) is not None and (
        clue.isupper() or has_digit
    )


def is_known_word(clue: str, language: str) -> bool:
    return all(_is_known(part, language) for part in parts_of(clue, language))


def _is_known(word: str, language: str) -> bool:
    if language == ENGLISH:
        bare = word.removesuffix("'s")
        return english.is_word(bare) or english.is_word(without_accents(bare))
    # A Hebrew word may end in an apostrophe, which was taken for a quotation mark.
    other = f"{word}'" if language == "he" else _ELIDED.sub("", word)
    return any(dictionaries.is_listed(form, language) for form in (word, other))


def _is_made_of_english(word: str) -> bool:
    """A compound such as “sandboard”, or a drawn-out sound such as “boooom”."""
    shortened = (_DRAWN_OUT.sub(letters, word) for letters in (r"\1", r"\1\1"))
    return any(english.compound_parts(word)) or any(map(english.is_word, shortened))


def _foreignness(word: str) -> str | None:
    """The English dictionaries list some foreign words, which no one uses as English."""
    spellings = (word, english.standard_spelling(word))
    if max(map(dictionaries.english_count, spellings)) > dictionaries.RARE_COUNT:
        return None
    is_borrowed = not word.isascii() and dictionaries.english_count(word)  # As “café” is.
    if (
        is_borrowed
        or dictionaries.is_english_name(word)
        or without_accents(word) in NAMES_AND_SOUNDS
    ):
        return None
    code = dictionaries.everyday_language(word)
    return code and f"is rare in English and common in {NAMES[code]}, so it may be a translation"
