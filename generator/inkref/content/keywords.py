"""Makes one deck of keywords from lists in any format."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from inkref.clover.spelling import folded
from inkref.content.folders import Folder, is_keyword_list_name
from inkref.content.lists.delimited import delimited_keywords
from inkref.content.lists.keyword import MAX_KEYWORDS, Keyword
from inkref.content.lists.plain_text import text_keywords
from inkref.content.lists.yaml_list import yaml_keywords
from inkref.problems import Problems, Spot, quoted, refusal

__all__ = ["Keyword", "deck_keywords", "is_keyword_list_name", "read_keywords"]

MAX_KEYWORD_LENGTH = 200

_UNREADABLE_ENDINGS = (".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")


def deck_keywords(paths: Sequence[Path], content: Folder, problems: Problems) -> list[Keyword]:
    """The given lists; else those in the user's content folder; else the built-in list."""
    lists = paths or [path for path in content.own_files() if is_keyword_list_name(path)]
    return read_keywords(lists or [content.built_in / "keywords.yaml"], problems)


def read_keywords(paths: Sequence[Path], problems: Problems) -> list[Keyword]:
    """The keywords of all the lists, in order and each once. Faults go to `problems`."""
    deck: dict[str, Keyword] = {}
    room = MAX_KEYWORDS
    for path in dict.fromkeys(paths):
        with problems.collecting():
            keywords = _read_list(path, room, problems)
            room -= len(keywords)
            for keyword in keywords:
                _add(keyword, deck, problems)
    return list(deck.values())


def _read_list(path: Path, room: int, problems: Problems) -> list[Keyword]:
    keywords: list[Keyword] = []
    for keyword in _keywords_in(path, problems):
        if len(keywords) == room:
            message = f"a deck can hold at most {MAX_KEYWORDS:,} keywords, and this is one more"
            raise refusal(message, keyword.spot, "Make several smaller decks.")
        keywords.append(keyword)
    if not keywords and not any(
        p.severity == "error" and p.spot.file == str(path) for p in problems
    ):
        remedy = "Write one keyword on each line, or in each row under the heading “keyword”."
        raise refusal("this list has no keywords", Spot(str(path), 1), remedy)
    return keywords


def _keywords_in(path: Path, problems: Problems) -> Iterator[Keyword]:
    match path.suffix.casefold():
        case ".yaml" | ".yml" | ".json":
            return yaml_keywords(path, problems)
        case ".csv" | ".tsv":
            return delimited_keywords(path, problems)
        case ".xlsx" | ".xlsm":
            from inkref.content.lists.workbook import workbook_keywords  # openpyxl loads slowly.

            return workbook_keywords(path, problems)
        case ending if ending in _UNREADABLE_ENDINGS:
            remedy = "Save the list as .xlsx, as .csv or as plain text."
            raise refusal(f"inkref cannot read {ending} files", Spot(str(path)), remedy)
        case _:
            return text_keywords(path, problems)


def _add(keyword: Keyword, deck: dict[str, Keyword], problems: Problems) -> None:
    if len(keyword.text) > MAX_KEYWORD_LENGTH:
        message = f"this keyword is longer than {MAX_KEYWORD_LENGTH} characters"
        problems.error(message, keyword.spot, "Shorten it, or give each keyword its own line.")
        return
    key = folded(keyword.text)
    first = deck.setdefault(key, keyword)
    if first is not keyword:
        deck[key] = first.also_translated_as(keyword.translations)
        problems.warn(
            f"{quoted(keyword.text)} is on {first.place_from(keyword)} and again on line "
            f"{keyword.spot.line}; it prints once",
            keyword.spot,
            "Remove one, or put another word in its place.",
        )
