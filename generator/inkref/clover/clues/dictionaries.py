"""Looks words up with simplemma, pyspellchecker and snowballstemmer.

Each is loaded when it is first needed, so that scoring a game pays for none of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from inkref.clover.spelling import folded
from inkref.languages import ENGLISH, NAMES, upper

RARE_COUNT = 100
"""An `english_count` of about once in 16 million words."""

_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs"}
_STEMMER_NAMES = NAMES | {
    "eu": "Basque",
    "ga": "Irish",
    "ne": "Nepali",
    "st": "Sesotho",
    "ta": "Tamil",
    "yi": "Yiddish",
}
_NEIGHBOURS = ("fr", "es", "de", "it")
_EVERYDAY_SHARE = 1e-5
_SPELLING_LISTS = ("ar", "de", "es", "fa", "fr", "it", "lv", "nl", "pt", "ru")
_STRESSED = dict(zip("αεηιουω", "άέήίόύώ", strict=True))


def english_count(word: str) -> int:
    """How often the word occurs in about 1.6 billion words of film subtitles."""
    return _counts(ENGLISH).get(word, 0)


def lemma(word: str, language: str = ENGLISH) -> str | None:
    """The word's dictionary form, or None if the dictionary lacks the word."""
    found = _look_up(word, language, _forms(language))
    return folded(found, language) if found else None


def is_listed(word: str, language: str) -> bool:
    """The spelling lists add words that have no forms, such as “déjà”."""
    return lemma(word, language) is not None or (
        language in _SPELLING_LISTS and word in _counts(language)
    )


def known_share(words: Sequence[str], language: str) -> float:
    """How many of the folded words the language has, from 0 to 1."""
    forms = _forms(language) if language == ENGLISH else open_forms(language)
    return sum(_look_up(word, language, forms) is not None for word in words) / len(words)


def load(language: str) -> None:
    """Load all that a clue in this language can need."""
    stem("", language)
    _forms(language)
    if language in (ENGLISH, *_SPELLING_LISTS):
        _counts(language)
    for neighbour in _NEIGHBOURS if language == ENGLISH else ():
        _everyday_words(neighbour)


def is_english_name(word: str) -> bool:
    return word.capitalize() in _forms(ENGLISH)


def has_dictionary(language: str) -> bool:
    return bool(_forms(language))


@lru_cache(maxsize=20_000)
def stem(word: str, language: str = ENGLISH) -> str:
    from snowballstemmer import stemmer

    try:
        # A stemmer is cheap to make, and must not be shared between threads.
        return str(stemmer(_STEMMER_NAMES.get(language, language).lower()).stemWord(word))
    except (KeyError, UnicodeError):
        return word


def everyday_language(word: str) -> str | None:
    """A language near English in which this is an everyday word."""
    return next((code for code in _NEIGHBOURS if word in _everyday_words(code)), None)


def _look_up(word: str, language: str, forms: Mapping[str, str]) -> str | None:
    if language == ENGLISH:
        return forms.get(word) or forms.get(word.capitalize())
    return next(filter(None, map(forms.get, _spellings(word, language))), None)


def _spellings(word: str, language: str) -> Iterator[str]:
    yield word
    yield upper(word[:1], language) + word[1:]
    if language == "el":  # A word that was written in capitals has lost its stress mark.
        for index, letter in enumerate(word):
            if letter in _STRESSED:
                yield word[:index] + _STRESSED[letter] + word[index + 1 :]


@cache
def _counts(language: str) -> Mapping[str, int]:
    from spellchecker import SpellChecker

    return SpellChecker(language=language).word_frequency.dictionary


@cache
def _everyday_words(language: str) -> frozenset[str]:
    from spellchecker import SpellChecker

    counts = SpellChecker(language=language).word_frequency
    least = counts.total_words * _EVERYDAY_SHARE
    return frozenset(word for word, count in counts.dictionary.items() if count >= least)


@cache
def _forms(language: str) -> Mapping[str, str]:
    from simplemma import strategies

    if language == ENGLISH:
        return strategies.DEFAULT_DICTIONARY_FACTORY.get_dictionary(ENGLISH)
    return open_forms(language)


@lru_cache(maxsize=2)
def open_forms(language: str) -> Mapping[str, str]:
    """Each form with its lemma, left packed: some languages have millions of forms."""
    from simplemma.strategies import StreamDictionaryFactory

    factory = StreamDictionaryFactory(cache_max_size=0)
    try:
        return factory.get_dictionary(_SIMPLEMMA_CODES.get(language, language))
    except ValueError:
        return {}
