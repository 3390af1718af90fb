"""Warns of the guesses at columns whose being wrong would not show on any one card."""

import re
from collections.abc import Collection, Mapping, Sequence

from inkref.content.deck.answers import giveaways_in
from inkref.content.deck.bookkeeping import (
    column_of,
    is_switch,
    may_drop_rows,
    mostly,
    side_table_in,
    translations_in,
)
from inkref.content.deck.columns import is_a_few
from inkref.content.deck.headings import LOOSE, Purpose, counts_cards, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.content.headings import words_for, words_of
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import HeadedTable, Heading
from inkref.problems import Problems, quoted

_TIMES = re.compile(r"[x×]\d+|\d+[x×]")
_MOST_COUNTS = 3
_MOST_LIKE_COPIES = 2
_FEWEST_TO_TELL = 5
_NEARLY_FULL = 0.9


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
    answers = giveaways_in(table, parts)
    columns = {n: column_of(table, n) for n in parts}
    side = side_table_in({n: heading.text for n, heading in table.headings.items()}, columns)
    rival = _rival_name(table, parts)
    for column in sorted(parts.keys() - set(given)):
        heading, purpose = table.headings[column], parts[column].purpose
        texts = list(columns[column].values())
        name, say = heading.named, f'--as "{heading.text}='
        may_count = (column in unnamed or _may_count(heading.text, texts)) and column not in answers
        is_amount = words_of(heading.text) in (["amount"], ["amounts"])
        is_vague = is_amount or counts_cards(heading.text)
        if purpose == Purpose.NOTE and column == min(side, default=None):
            kind, message = "side-table", f"{name} starts another table, which is not printed"
            remedy = (
                "If these columns belong to the cards, delete the empty one before them. "
                f'If not, --as "{heading.letter}=none" says so.'
            )
        elif purpose == Purpose.COPIES and is_vague and not mostly(_TIMES.fullmatch, texts):
            kind, message = "copies-guessed", f"{name} is taken as the copies, and is not printed"
            remedy = f'To print it, add {say}figure". If this is right, {say}copies" says so.'
        elif purpose == Purpose.FIGURE and not has_copies and may_count:
            kind, message = "copies-guessed", f"{name} is printed as a figure, once for each row"
            remedy = f'If it is the copies, add {say}copies". If not, {say}figure" says so.'
        elif may_drop_rows(heading.text, columns[column]) or (
            purpose == Purpose.NOTE and is_switch(heading.text, columns[column])
        ):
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
        elif column == rival:
            kind, message = "name-guessed", f"{name} is not taken as the cards’ name"
            remedy = f'If it is, add {say}name". If not, {say}line" says so.'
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


def _rival_name(table: HeadedTable, parts: Mapping[int, CardPart]) -> int | None:
    """A first column of names, where the name is taken from one such as “Skill name”."""
    first = min(parts, default=0)
    name = next((n for n in parts if parts[n] == CardPart(Purpose.NAME)), None)
    if name is None or parts[first] != CardPart(Purpose.DETAIL):
        return None
    texts = [cell.text for cell in table.cells_in(first)]
    are_names = len(set(texts)) == len(table.records) > 2 and not any(map(str.isupper, texts))
    return first if are_names and purpose_of(table.headings[name].text)[1] > LOOSE else None


def _may_be_rules(heading: Heading) -> bool:
    """Some designers keep a card's rules under “Comments” or “Notes”."""
    return not heading.is_hidden and heading.text.casefold() in words_for("perhaps-text")


def _like_copies(table: HeadedTable, figures: Sequence[int]) -> list[int]:
    """Small numbers that recur, on nearly every row, under a heading that says nothing known."""
    found = []
    for n in figures:
        texts = [cell.text for cell in table.cells_in(n)]
        are_counts = all(text.isdecimal() and text[0] != "0" for text in texts)
        least = max(_NEARLY_FULL * len(table.records), _FEWEST_TO_TELL)
        is_full = len(set(texts)) < len(texts) >= least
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
