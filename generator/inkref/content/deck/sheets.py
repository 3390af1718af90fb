"""Tells a workbook's sheets of cards from those that a designer keeps beside them."""

from collections import defaultdict
from collections.abc import Sequence

from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.tables.headed import HeadedTable
from inkref.files.tables.rows import Row
from inkref.problems import Problems, quoted

_OF_A_CARD = {Purpose.NAME, Purpose.TEXT, Purpose.PICTURE}


def is_aside(sheet: str, headings: Row) -> bool:
    """Whether a sheet is a change log, a list of ideas or the like."""
    purposes = {purpose_of(text)[0] for text in headings.texts}
    is_dated = any(has_word(text, "log") for text in headings.texts)
    words = set(words_of(sheet))
    if has_word(sheet, "surely-aside"):
        words -= {"card", "cards", "of", "table"}
    is_named_so = bool(words) and words <= words_for("aside", "surely-aside", "note").keys()
    return is_named_so or (is_dated and purposes.isdisjoint([Purpose.NAME, Purpose.COPIES]))


def report_odd_sheets(tables: Sequence[HeadedTable], problems: Problems) -> None:
    """One may be an older copy of another, or may only count the other's cards."""
    columns: list[dict[Purpose | None, list[int]]] = [defaultdict(list) for _ in tables]
    for table, own in zip(tables, columns, strict=True):
        for n, heading in table.headings.items():
            own[purpose_of(heading.text)[0]].append(n)
    has_cards = [not _OF_A_CARD.isdisjoint(own) for own in columns]
    seen: set[str] = set()
    for table, own, is_of_cards in zip(tables, columns, has_cards, strict=True):
        names = {cell.text for n in own[Purpose.NAME][:1] for cell in table.cells_in(n)}
        finding = ""
        if 2 * len(names & seen) > len(names):
            finding = "repeats most of its names from an earlier one"
        elif any(has_cards) and not is_of_cards and table.records:
            finding = "has no names, texts or pictures"
        seen |= names
        if finding:
            problems.warn(
                "sheet-odd",
                f"the sheet {quoted(table.name)} {finding}, and its rows are printed as cards",
                table.records[0].spot,
                'Name the sheets to print, each with its own --sheet "NAME".',
            )
