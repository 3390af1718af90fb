"""Warns of the guesses at columns whose being wrong would not show on any one card."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from inkref.content.deck.bookkeeping import is_switch, mostly, translations_in
from inkref.content.deck.columns import is_a_few
from inkref.content.deck.families import series_in
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.content.headings import words_for, words_of
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import HeadedTable, Heading
from inkref.problems import Problems, quoted

_TIMES = re.compile(r"[x×]\d+|\d+[x×]")
_MOST_COUNTS = 3
_MOST_LIKE_COPIES = 2
_FEWEST_TO_TELL = 5
_FULL_ROW = 3
_MAY_TELL = [CardPart(p) for p in (Purpose.NAME, Purpose.TEXT, Purpose.DETAIL, Purpose.FIGURE)]
_WORDS = (Purpose.NAME, Purpose.KIND, Purpose.TEXT, Purpose.DETAIL)


def report_doubts(
    table: HeadedTable, parts: Mapping[int, CardPart], given: Collection[int], problems: Problems
) -> None:
    counts = [n for n in parts if "count" in words_of(table.headings[n].text)]
    # Many columns such as “Gold count” count things in the game.
    has_copies = CardPart(Purpose.COPIES) in parts.values() or len(counts) > _MOST_COUNTS
    translations = translations_in({n: table.headings[n].text for n in parts})
    unnamed = _like_copies(table, [n for n in parts if parts[n].purpose == Purpose.FIGURE])
    purposes = {part.purpose for part in parts.values()}
    has_back = Purpose.BACK in purposes or any(part.on_back for part in parts.values())
    answers = _after_answers(table, parts) if has_back else [_after_questions(table, parts)]
    for column in sorted(parts.keys() - set(given)):
        heading, purpose = table.headings[column], parts[column].purpose
        texts = [cell.text for cell in table.cells_in(column)]
        name, say = heading.named, f'--as "{heading.text}='
        may_count = column in unnamed or _may_count(heading.text, texts)
        is_amount = words_of(heading.text) in (["amount"], ["amounts"])
        if purpose == Purpose.COPIES and is_amount and not mostly(_TIMES.fullmatch, texts):
            kind, message = "copies-guessed", f"{name} is taken as the copies, and is not printed"
            remedy = f'To print it, add {say}figure". If this is right, {say}copies" says so.'
        elif purpose == Purpose.FIGURE and not has_copies and may_count:
            kind, message = "copies-guessed", f"{name} is printed as a figure, once for each row"
            remedy = f'If it is the copies, add {say}copies". If not, {say}figure" says so.'
        elif purpose == Purpose.NOTE and is_switch(heading.text, dict(enumerate(texts))):
            kind, message = "column-unheeded", f"every row is printed, whatever {name} says"
            remedy = f'To leave a row out, give it 0 copies. {say}none" ends this warning.'
        elif (
            purpose == Purpose.NOTE
            and not heading.is_hidden
            and _name_pictures(heading.text, texts)
        ):
            first = quoted(texts[0])
            kind, message = (
                "pictures-left-out",
                f"{name} names no picture on this computer, such as {first}",
            )
            remedy = (
                "inkref fetches nothing. Put the files beside this one, under the names in the "
                f'cells. Or add {say}none".'
            )
        elif purpose == Purpose.NOTE and column == 0 and _is_only_name(heading.text, table):
            kind, message = "name-left-out", f"{name} starts with “#”, so it is not printed"
            remedy = f'To print it, add {say}name". If this is right, {say}none" says so.'
        elif column in answers:
            kind, message = "answer-shown", f"{name} is printed on the front, with the question"
            hidden = "back-text" if has_back else "back"
            remedy = (
                f'To hide it, add {say}{hidden}". If this is right, {say}{parts[column].name}".'
            )
        elif Purpose.TEXT not in purposes and purpose == Purpose.NOTE and _may_be_rules(heading):
            kind, message = "text-left-out", f"{name} is not printed, and the cards have no text"
            remedy = f'To print it, add {say}text". If this is right, {say}none" says so.'
        elif purpose == Purpose.NOTE and column == min(translations, default=None):
            kind, message = "translation-left-out", f"{name} and other translations are not printed"
            remedy = f'To print one, give it a part, such as {say}name". Or add {say}none".'
        else:
            continue
        problems.warn(kind, message, heading.spot, remedy, facts={"column": heading.text})


def report_section_titles(
    table: HeadedTable, parts: Mapping[int, CardPart], problems: Problems
) -> None:
    """A lone cell among full rows may be a title for the cards below it."""
    full = [len(record.cells) for record in table.records if len(record.cells) > 1]
    if 2 * len(full) <= len(table.records) or min(full) < _FULL_ROW:
        return
    for record in table.records[:-1]:
        (column, cell), *others = record.cells.items()
        if not others and parts[column].purpose in _WORDS:
            problems.warn(
                "section-title",
                f"{quoted(cell.text)} is alone in its row, and is printed as a card",
                cell.spot,
                "Start a title with “#” and a space. If it is a card, add --read as-written.",
                facts={"name": quoted(cell.text)},
                cause=cell.spot.file,
            )


def _after_questions(table: HeadedTable, parts: Mapping[int, CardPart]) -> int | None:
    """The column that follows one of questions, if it is full and has no known heading."""
    options = series_in({n: table.headings[n].text for n in parts})
    for before, column in pairwise(parts):
        asked, told = ([cell.text for cell in table.cells_in(n)] for n in (before, column))
        is_unknown = purpose_of(table.headings[column].text)[0] is None
        is_option = column in options and before not in options
        is_varied = 2 * len(set(told)) > len(asked) and not parts[column].on_back
        are_questions = mostly(lambda text: text.endswith(("?", "？")), asked)
        if is_unknown and is_varied and are_questions and not is_option:
            return column
    return None


def _after_answers(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[int]:
    """What follows a quiz's answers on the front, such as an explanation, may give them away."""
    texts = {n: [cell.text for cell in table.cells_in(n)] for n in parts}
    answer = next((n for n in parts if _is_one_of("answer", table.headings[n])), None)
    if answer is None or (parts[answer].purpose != Purpose.BACK and not parts[answer].on_back):
        return []
    options = series_in({n: table.headings[n].text for n in parts})
    offered = {text for n in options for text in texts[n]}
    has_options = mostly(lambda text: len(text) == 1 or text in offered, texts[answer])
    return [
        n
        for n, part in parts.items()
        if n > answer
        and part in _MAY_TELL
        and 2 * len(set(texts[n])) > len(texts[n])
        and not (has_options and n in options)
        and not _is_one_of("about-a-word", table.headings[n])
        and purpose_of(table.headings[n].text)[0] is None
    ]


def _is_one_of(meaning: str, heading: Heading) -> bool:
    return not words_for(meaning).keys().isdisjoint(words_of(heading.text))


def _may_be_rules(heading: Heading) -> bool:
    """Some designers keep a card's rules under “Comments” or “Notes”."""
    return not heading.is_hidden and heading.text.casefold() in words_for("perhaps-text")


def _like_copies(table: HeadedTable, figures: Sequence[int]) -> list[int]:
    """Small numbers that recur, one on every row, under a heading that says nothing known."""
    found = []
    for n in figures:
        texts = [cell.text for cell in table.cells_in(n)]
        are_counts = all(text.isdecimal() and text[0] != "0" for text in texts)
        is_full = len(set(texts)) < len(texts) == len(table.records) >= _FEWEST_TO_TELL
        if are_counts and is_full and mostly(is_a_few, texts):
            found.append(n)
    if len(found) > _MOST_LIKE_COPIES:  # They are what the game is played with.
        return []
    stats = words_for("stat").keys()
    return [n for n in found if stats.isdisjoint(words_of(table.headings[n].text))]


def _may_count(heading: str, texts: list[str]) -> bool:
    words = words_of(heading)
    if mostly(_TIMES.fullmatch, texts):
        return True
    if not words_for("copies").keys().isdisjoint(words):
        return mostly(str.isdecimal, texts)
    is_vague = heading == "#" or not words_for("perhaps-copies").keys().isdisjoint(words[:1])
    return is_vague and mostly(is_a_few, texts)


def _is_only_name(heading: str, table: HeadedTable) -> bool:
    """Some tools want a “#” before the whole row of headings."""
    others = (purpose_of(each.text)[0] for each in table.headings.values())
    is_name = heading.startswith("#") and purpose_of(heading.lstrip("# "))[0] == Purpose.NAME
    return is_name and Purpose.NAME not in others


def _name_pictures(heading: str, texts: list[str]) -> bool:
    """Notes to an artist do not."""
    are_names = mostly(lambda text: " " not in text or looks_like_picture(text), texts)
    return are_names and purpose_of(heading)[0] == Purpose.PICTURE
