"""What a column's heading or a key says about the values under it."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from inkref.content.headings import LONGEST_HEADING, has_word, in_order, words_for, words_of
from inkref.languages import NAMES, language_named


class Role(Enum):
    KEYWORD = auto()
    LIKELY_KEYWORD = auto()  # “Name”, “Term”: keywords, unless another heading says so outright.
    GROUP = auto()  # “Animals”, “Easy”: one kind of keywords.
    IN_LANGUAGE = auto()  # “French”: keywords or translations.
    TRANSLATION = auto()
    LANGUAGE = auto()
    PICTURE = auto()
    NOTE = auto()
    UNKNOWN = auto()


class HeadingSense(NamedTuple):
    role: Role
    language: str = ""


_MEANINGS = {
    Role.LIKELY_KEYWORD: ("name", "term"),
    Role.GROUP: ("kind-of-word",),
    Role.TRANSLATION: ("translation",),
    Role.LANGUAGE: ("language",),
    Role.PICTURE: ("picture",),
    Role.NOTE: ("note", "about-a-word", "category", "description", "id", "copies", "colour"),
}
# The headings that have always been keywords, wherever they stand in a table's first rows.
_PLAINLY_KEYWORD = re.compile(r"(key[ _-]?)?word(s|\(s\))?([ _]?\d+| ?\(.*\))?[:*]?", re.IGNORECASE)
_BOOKKEEPING = re.compile(
    r"(?:add|creat|submitt|suggest|propos|enter|check|approv)ed[ _](?:by|on|at)|date[ _]added"
    r"|timestamp|e-?mail address|your name",
    re.IGNORECASE,
)
_UNSPACED_TITLE = re.compile(
    r"(?:[词詞题題][库庫]|[词詞][语語]?列?表|(?:単語|お題|ワード|言葉)(?:リスト|一覧|集))$|^(?:รายการ|คลัง)คำ"
)
_LANGUAGE_CODES = NAMES.keys() - {"id", "no", "is"}


@lru_cache(maxsize=4096)
def heading_of(text: str) -> HeadingSense:
    if len(text) > LONGEST_HEADING:
        return HeadingSense(Role.UNKNOWN)
    if is_bookkeeping(text):
        return HeadingSense(Role.NOTE)
    tokens = words_of(text)
    if not tokens:
        return HeadingSense(Role.NOTE if text == "#" else Role.UNKNOWN)
    language = language_named(text) or next(filter(None, map(_language_in, tokens)), "")
    rest = [token for token in tokens if not _language_in(token)]
    if any(token in words_for("translation") for token in tokens):
        return HeadingSense(Role.TRANSLATION, language)
    if is_plainly_keyword(text) or _names_keywords(rest):
        # In “liste de mots”, “de” is no language.
        return HeadingSense(Role.KEYWORD, "" if "de" in tokens[1:-1] else language)
    if language and (language_named(text.partition("(")[0]) or _is_tag(text) or not rest):
        return HeadingSense(Role.IN_LANGUAGE, language)
    telling = set(rest) - {"a", "b", "c", "d", "of"}
    for role, meanings in _MEANINGS.items():
        if telling and telling <= words_for(*meanings).keys():
            is_in_language = language and role == Role.LIKELY_KEYWORD
            return (
                HeadingSense(Role.IN_LANGUAGE, language) if is_in_language else HeadingSense(role)
            )
    if len(rest) <= 3 and telling & words_for(*_MEANINGS[Role.NOTE]).keys():
        return HeadingSense(Role.NOTE)
    return HeadingSense(Role.UNKNOWN)


def role_of(text: str) -> Role:
    return heading_of(text).role


def is_keyword_heading(text: str) -> bool:
    return role_of(text) == Role.KEYWORD


def is_plainly_keyword(text: str) -> bool:
    return _PLAINLY_KEYWORD.fullmatch(text) is not None


def is_bookkeeping(text: str) -> bool:
    """“Added by” is never a keyword, nor stands above any, as “Colour” or “Topic” may."""
    return _BOOKKEEPING.fullmatch(text) is not None


def is_plural_heading(text: str) -> bool:
    """“Words” or “Word list”, which unlike “Word” is hardly a keyword itself."""
    return is_keyword_heading(text) and has_word(text, "words", "word-list", "list")


def is_also_a_word(heading: str) -> bool:
    """“Parole” and “Code word” may head a list, or start one."""
    if len(words_of(heading)) == 1:
        return has_word(heading, "also-english")
    return has_word(heading, "qualifier") and not (
        is_plainly_keyword(heading) or is_plural_heading(heading)
    )


def is_one_of_several(heading: str) -> bool:
    """“Second keyword” and “Word #2” are; “New word” and “Word pack” are not."""
    return words_for("word", "words", "ordinal").keys() >= {*words_of(heading)} - {"key"}


def names_a_section(text: str) -> bool:
    return has_word(text, "section")


def names_the_sides(headings: Iterable[str]) -> bool:
    """Each alone is an everyday word, but together they head the four keywords of a card."""
    found, sides = {word for text in headings for word in words_of(text)}, in_order("sides")
    return any(found.issuperset(sides[at : at + 4]) for at in range(0, len(sides), 4))


def reads_as_title(text: str) -> bool:
    is_about_words = has_word(text, "words", "word-list") or (
        has_word(text, "word") and has_word(text, "list")
    )
    return (len(words_of(text)) > 1 and is_about_words) or bool(_UNSPACED_TITLE.search(text))


def _language_in(token: str) -> str:
    return token if token in _LANGUAGE_CODES else language_named(token) or ""


def _is_tag(text: str) -> bool:
    return re.fullmatch("[a-z]{2}[-_][A-Za-z]{2,4}", text) is not None


def _names_keywords(tokens: list[str]) -> bool:
    nouns = [token for token in tokens if token in words_for("word", "words", "word-list")]
    beside = words_for("list", "ordinal", "qualifier", "kind-of-word")
    return len(nouns) == 1 and set(tokens) - set(nouns) <= beside.keys()
