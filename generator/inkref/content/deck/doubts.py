"""Warns of the guesses at columns whose being wrong would not show on any one card."""

from collections.abc import Collection, Mapping

from inkref.content.deck.bookkeeping import is_switch, mostly, translations_in
from inkref.content.deck.columns import is_a_few
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.content.headings import words_for, words_of
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import HeadedTable
from inkref.problems import Problems, quoted

_MOST_COUNTS = 3


def report_doubts(
    table: HeadedTable, parts: Mapping[int, CardPart], given: Collection[int], problems: Problems
) -> None:
    counts = [n for n in parts if "count" in words_of(table.headings[n].text)]
    # Many columns such as “Gold count” count things in the game.
    has_copies = CardPart(Purpose.COPIES) in parts.values() or len(counts) > _MOST_COUNTS
    translations = translations_in({n: table.headings[n].text for n in parts})
    for column in sorted(parts.keys() - set(given)):
        heading, purpose = table.headings[column], parts[column].purpose
        texts = [cell.text for cell in table.cells_in(column)]
        name, say = quoted(heading.text), f'--as "{heading.text}='
        if purpose == Purpose.COPIES and words_of(heading.text) == ["amount"]:
            kind, message = "copies-guessed", f"{name} is taken as the copies, and is not printed"
            remedy = f'To print it, add {say}figure". If this is right, {say}copies" says so.'
        elif purpose == Purpose.FIGURE and not has_copies and _may_count(heading.text, texts):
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
            kind = "pictures-left-out"
            message = f"{name} names no picture on this computer, such as {quoted(texts[0])}"
            remedy = (
                "inkref fetches nothing. Put the files beside this one, under the names in the "
                f'cells. Or add {say}none".'
            )
        elif purpose == Purpose.NOTE and column == min(translations, default=None):
            kind, message = "translation-left-out", f"{name} and other translations are not printed"
            remedy = f'To print one, give it a part, such as {say}name". Or add {say}none".'
        else:
            continue
        problems.warn(kind, message, heading.spot, remedy, facts={"column": heading.text})


def _may_count(heading: str, texts: list[str]) -> bool:
    words = words_of(heading)
    if not words_for("copies").keys().isdisjoint(words):
        return mostly(str.isdecimal, texts)
    is_vague = heading == "#" or not words_for("perhaps-copies").keys().isdisjoint(words)
    return is_vague and mostly(is_a_few, texts)


def _name_pictures(heading: str, texts: list[str]) -> bool:
    """Notes to an artist do not."""
    are_names = mostly(lambda text: " " not in text or looks_like_picture(text), texts)
    return are_names and purpose_of(heading)[0] == Purpose.PICTURE
