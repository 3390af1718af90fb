"""Makes one deck of keywords from lists in any format, and warns of repeats and relatives."""

from collections.abc import Sequence
from pathlib import Path

from inkref.clover.clues.families import relatives
from inkref.clover.spelling import folded
from inkref.content.clover.detection.detect import detect_language
from inkref.content.clover.lists.cards import without_broken_cards
from inkref.content.clover.lists.formats import is_keyword_list_name, keywords_in
from inkref.content.clover.lists.keyword import MAX_KEYWORDS, Keyword, with_language
from inkref.content.clover.lists.reading import Reading, too_many
from inkref.content.clover.lists.strays import report_strays
from inkref.files.choices import NO_CHOICES, ReadingChoices
from inkref.files.folders import Folder, content_folder
from inkref.files.garbled import report_garbled
from inkref.languages import ENGLISH, NAMES
from inkref.problems import Problems, Spot, counted, quoted, refusal

MAX_KEYWORD_LENGTH = 200


def deck_keywords(
    paths: Sequence[Path], content: Folder, problems: Problems, choices: ReadingChoices = NO_CHOICES
) -> list[Keyword]:
    """The given lists; else those in the user's content folder; else the built-in list."""
    if lists := paths or _own_lists(content, choices.language):
        return read_keywords(lists, problems, choices)
    built_in = content.built_in / "languages" / choices.language / "keywords.yaml"
    if not (choices.language and built_in.is_file()):
        built_in = content.built_in / "keywords.yaml"
        if choices.language not in ("", ENGLISH):
            name = NAMES.get(choices.language, choices.language)
            problems.note("", f"There are no built-in {name} keywords, so the deck is in English.")
    return read_keywords([built_in], problems)


def _own_lists(content: Folder, language: str) -> list[Path]:
    """Those kept for the language, as the built-in ones are; else those of the folder itself."""
    kept_apart = content.own.glob(f"languages/{language}/*") if content.own and language else ()
    lists = sorted(filter(is_keyword_list_name, kept_apart))
    return lists or list(filter(is_keyword_list_name, content.own_files()))


def read_keywords(
    paths: Sequence[Path], problems: Problems, choices: ReadingChoices = NO_CHOICES
) -> list[Keyword]:
    """The keywords of all the lists, in order and each once.

    Faults go to `problems`, and so does a note for each list that says how it was read.
    """
    deck: dict[str, Keyword] = {}
    room = MAX_KEYWORDS
    for path in dict.fromkeys(paths):
        with problems.collecting():
            reading = Reading(path, choices, problems)
            keywords = _read_list(reading, room)
            room -= len(keywords)
            size = len(deck)
            for keyword in keywords:
                _add(keyword, deck, problems)
            _give_account(reading, keywords, len(deck) - size)
    return without_broken_cards(list(deck.values()))


def _read_list(reading: Reading, room: int) -> list[Keyword]:
    file, problems = str(reading.path), reading.problems
    keywords = keywords_in(reading)
    if len(keywords) > room:
        raise too_many(keywords[room].spot, "this is one more")
    if not keywords:
        if any(p.severity == "error" and p.spot.file == file for p in problems):
            return []
        remedy = "Write one keyword on each line, or in each row under the heading “keyword”."
        raise refusal("list-empty", "this list has no keywords", Spot(file, 1), remedy)
    if reading.choices.columns and not reading.used_columns:
        message = (
            f"this list has no column {quoted(reading.choices.columns[0])}, so all of it is read"
        )
        problems.warn("column-missing", message, Spot(file, 1), "Leave out --column.")
    report_garbled(((keyword.text, keyword.spot) for keyword in keywords), problems)
    report_strays(keywords, problems)
    return _in_a_language(keywords, reading)


def _in_a_language(keywords: list[Keyword], reading: Reading) -> list[Keyword]:
    """The list's own language holds; then the user's; then the one that its words are in."""
    unknown = [keyword.text for keyword in keywords if not keyword.language]
    language = reading.choices.language
    if unknown and not language:
        detected = detect_language(unknown)
        language = detected or ENGLISH
        reading.language_remark = (
            f"the language seems to be {NAMES[detected]}"
            if detected
            else "the language is unclear, so English is assumed"
        )
    return with_language(keywords, language)


def _give_account(reading: Reading, keywords: Sequence[Keyword], added: int) -> None:
    if not keywords or reading.path.is_relative_to(content_folder().built_in):
        return
    if cards := len({keyword.card for keyword in keywords} - {()}):
        reading.remarks.append(f"each four stay together, on {counted(cards, 'card')}")
    if pictures := sum(keyword.picture is not None for keyword in keywords):
        reading.remarks.append(counted(pictures, "has a picture", "have pictures"))
    too_long = sum(len(keyword.text) > MAX_KEYWORD_LENGTH for keyword in keywords)
    if too_long:
        reading.remarks.append(counted(too_long, "more is too long", "more are too long"))
    if repeats := len(keywords) - added - too_long:
        reading.remarks.append(counted(repeats, "more is a repeat", "more are repeats"))
    reading.problems.note(str(reading.path), counted(added, "keyword") + reading.account())


def _add(keyword: Keyword, deck: dict[str, Keyword], problems: Problems) -> None:
    if len(keyword.text) > MAX_KEYWORD_LENGTH:
        message = f"this keyword is longer than {MAX_KEYWORD_LENGTH} characters"
        problems.error(
            "keyword-too-long",
            message,
            keyword.spot,
            "Shorten it, or give each keyword its own line.",
        )
        return
    key = folded(keyword.text, keyword.language)
    first = deck.setdefault(key, keyword)
    if first is not keyword:
        deck[key] = first.also_translated_as(keyword.translations)
        problems.warn(
            "keyword-repeated",
            f"{quoted(keyword.text)} is on {first.place_from(keyword)} and again on line "
            f"{keyword.spot.line}; it prints once",
            keyword.spot,
            "Remove one, or put another word in its place.",
        )


def family_problems(keywords: Sequence[Keyword], problems: Problems) -> None:
    for language in dict.fromkeys(keyword.language for keyword in keywords):
        group = [keyword for keyword in keywords if keyword.language == language]
        for pair in relatives([keyword.text for keyword in group], language):
            earlier, later = (group[index] for index in sorted(pair))
            problems.warn(
                "keyword-related",
                f"{quoted(later.text)} may be of one family with {quoted(earlier.text)}, "
                f"on {earlier.place_from(later)}",
                later.spot,
                "Players mix such keywords up. If they are related, replace one.",
            )
