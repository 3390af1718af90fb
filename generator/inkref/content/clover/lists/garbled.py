"""Notices accents that were spoilt before the list was saved, as in “CafÃ©”."""

import re
from collections.abc import Iterable
from contextlib import suppress

from inkref.content.clover.lists.keyword import Keyword
from inkref.files.tables.rows import Cell
from inkref.problems import Problems, counted, quoted

_MISTAKEN_ENCODINGS = ("cp1252", "mac_roman")
_ALL_ACCENTS = re.compile("[À-ÿ]{4,}")
"""Another alphabet, opened as Western text. One word is too little to tell which."""
_CYRILLIC_TWICE = re.compile("(?:[РС].){3}")
_SUSPECT = re.compile(f"[À-ÿ√≈\ufffd]|{_CYRILLIC_TWICE.pattern}")
"""Spares most words the slow trial of each encoding."""


def report_garbled(
    texts: Iterable[Keyword | Cell], problems: Problems, noun: str = "keyword"
) -> None:
    accented = (each for each in texts if not each.text.isascii())
    garbled = [k for k in accented if _SUSPECT.search(k.text) and _is_garbled(k.text)]
    if not garbled:
        return
    first, meant = garbled[0], _mended(garbled[0].text)
    others = f", as do {counted(len(garbled) - 1, f'more {noun}')}" if len(garbled) > 1 else ""
    problems.warn(
        "list-reading",
        f"{quoted(first.text)} looks garbled by a wrong encoding{others}",
        first.spot,
        (f"Did you mean {quoted(meant)}? " if meant else "")
        + "Type it again, or go back to the original file and open that as UTF-8.",
    )


def _is_garbled(text: str) -> bool:
    return "\ufffd" in text or bool(_ALL_ACCENTS.fullmatch(text) or _mended(text))


def _mended(text: str) -> str | None:
    if _CYRILLIC_TWICE.match(text):
        with suppress(UnicodeError):
            return text.encode("cp1251").decode("utf-8")
    for encoding in _MISTAKEN_ENCODINGS:
        with suppress(UnicodeError):
            meant = text.encode(encoding).decode("utf-8")
            # By chance, a sound word such as “l’été” can decode to a letter of some other script.
            if encoding == "cp1252" or any(sign in text for sign in "√≈"):
                return meant
    return None
