"""Notices accents that were spoilt before the list was saved, as in “CafÃ©”."""

import re
from collections.abc import Iterable
from contextlib import suppress

from inkref.problems import Problems, Spot, quoted

_MISTAKEN_ENCODINGS = ("cp1252", "mac_roman")
_ALL_ACCENTS = re.compile("[À-ÿ]{4,}")
"""Another alphabet, opened as Western text. One word is too little to tell which."""
_CYRILLIC_TWICE = re.compile("(?:[РС].){3}")
_SUSPECT = re.compile(f"[À-ÿ√≈\ufffd]|{_CYRILLIC_TWICE.pattern}")
"""Spares most words the slow trial of each encoding."""


def report_garbled(texts: Iterable[tuple[str, Spot]], problems: Problems) -> None:
    for text, spot in texts:
        if not text.isascii() and _SUSPECT.search(text) and _is_garbled(text):
            remedy = "Type it again, or go back to the original file and open that as UTF-8."
            if meant := _mended(text):
                remedy = f"Did you mean {quoted(meant)}? {remedy}"
            message = f"{quoted(text)} looks garbled by a wrong encoding"
            problems.warn("text-garbled", message, spot, remedy, cause=spot.file)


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
