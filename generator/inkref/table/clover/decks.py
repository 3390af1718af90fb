"""The table's keywords. They are read again for each new game, so a list may change meanwhile."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from inkref.clover.spelling import bare_letters
from inkref.content.clover.clue_checker import ClueChecker
from inkref.content.clover.keywords import deck_keywords
from inkref.content.clover.lists.keyword import Keyword
from inkref.languages import language_code
from inkref.problems import Note, Problems
from inkref.table.http.service import TableOptions

_MOST_COMPLETIONS = 5
_LOADING = threading.Lock()
"""Several phones ask for a language at once, and only one need load its dictionaries."""


class KeywordDeck(NamedTuple):
    keywords: list[Keyword]
    checker: ClueChecker
    notes: list[str]
    """How each list was read."""

    @classmethod
    def of(
        cls, keywords: Sequence[Keyword], language: str = "", notes: Sequence[Note] = ()
    ) -> "KeywordDeck":
        checker = ClueChecker(keywords)
        with _LOADING:
            checker.warm_up(language)
        return cls(list(keywords), checker, [note.message for note in notes])

    @property
    def language(self) -> str:
        """Empty if the lists are in several."""
        languages = {keyword.language for keyword in self.keywords}
        return languages.pop() if len(languages) == 1 else ""

    def completions(self, typed: str) -> list[str]:
        start = bare_letters(typed)
        texts = (keyword.text for keyword in self.keywords if start and keyword.text != typed)
        return sorted(t for t in texts if bare_letters(t).startswith(start))[:_MOST_COMPLETIONS]

    def as_listed(self, typed: str) -> str:
        keyword = self.checker.find(typed) if typed else None
        return keyword.text if keyword else typed


class Decks:
    """A language picks one of the built-in lists, or says what the user's own list is in.

    A deck comes with its dictionaries loaded, so that no clue check waits for them.
    """

    def __init__(self, options: TableOptions, problems: Problems) -> None:
        self._options = options
        first = self._read("", problems)
        self._by_language = dict.fromkeys(("", first.language), first)
        self.pasted = lru_cache(maxsize=8)(KeywordDeck.of)

    def latest(self, language: str = "") -> KeywordDeck:
        return self._by_language.get(language) or self.afresh(language)

    def afresh(self, language: str = "") -> KeywordDeck:
        problems = Problems()
        deck = self._read(language and language_code(language), problems)
        problems.raise_errors()
        self._by_language[language] = deck
        return deck

    def _read(self, language: str, problems: Problems) -> KeywordDeck:
        options = self._options
        choices = options.choices.in_language(language)
        keywords = deck_keywords(options.keyword_lists, options.content, problems, choices)
        return KeywordDeck.of(keywords, language, list(problems.notes))
