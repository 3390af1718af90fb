"""Finds the rows that only name the group of cards below them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from inkref.content.deck.headings import Purpose
from inkref.content.deck.parts import CardPart
from inkref.files.choices import AS_WRITTEN
from inkref.files.tables.headed import WORKBOOK_ENDINGS, HeadedTable, Record
from inkref.problems import Problems, quoted

_MAY_BE_A_TITLE = (Purpose.NAME, Purpose.KIND, Purpose.TEXT, Purpose.DETAIL)
_OF_EVERY_CARD = (Purpose.NAME, Purpose.COPIES)
_FULL_ROW = 3
_LONGEST_TITLE = 40


def section_titles(
    table: HeadedTable, parts: Mapping[int, CardPart], read: str, problems: Problems
) -> list[Record]:
    """Those that leave little doubt. Any other lone cell among full rows is only warned of."""
    rows = table.records
    lone = [
        row
        for row in rows
        if len(_filled(row)) == 1 and parts[min(row.cells)].purpose in _MAY_BE_A_TITLE
    ]
    if read == AS_WRITTEN or not lone:
        return []
    # A row that was left out may have been the title of one more section.
    if not table.lacks_rows and _head_sections(lone, rows, parts):
        finding = "is taken as a title for the cards below it, and is no card itself"
        remedy = "If it is a card, add --read as-written. If not, --read tidied says so."
        for row in () if read else lone:
            _warn("section-taken", row, finding, remedy, problems)
        return lone
    finding = "is alone in its row, and is printed as a card"
    remedy = "Start a title with “#” and a space. If it is a card, add --read as-written."
    for row in () if read else _doubtful([row for row in lone if len(row.cells) == 1], rows):
        _warn("section-title", row, finding, remedy, problems)
    return []


def _filled(row: Record) -> list[int]:
    """Its first column, and the others but for empty tick boxes."""
    first, *rest = sorted(row.cells)
    return [first, *(n for n in rest if row.cells[n].text != "FALSE")]


def _head_sections(
    lone: Sequence[Record], rows: Sequence[Record], parts: Mapping[int, CardPart]
) -> bool:
    """One opens the table and the others follow gaps, and they lack what every card has."""
    spots, columns = {row.spot for row in lone}, {min(row.cells) for row in lone}
    if len(lone) < 2 or len(columns) > 1 or lone[0] is not rows[0] or lone[-1] is rows[-1]:
        return False
    if any(len(row.first.text) > _LONGEST_TITLE for row in lone):
        return False
    for above, row in pairwise(rows):
        is_after_gap = (row.spot.line or 0) > _last_line(above) + 1
        if row.spot in spots and (above.spot in spots or not is_after_gap):
            return False
    cards = [row.cells.keys() for row in rows if row.spot not in spots]
    names, copies = ({n for n in parts if parts[n].purpose == p} for p in _OF_EVERY_CARD)
    if columns == names:
        return bool(copies) and all(card >= names | copies for card in cards)
    return bool(names) and all(card >= names and card.isdisjoint(columns) for card in cards)


def _last_line(row: Record) -> int:
    """In a CSV file, each line of a cell is a line of the file."""
    is_text = not str(row.spot.file).casefold().endswith(WORKBOOK_ENDINGS)
    return (row.spot.line or 0) + is_text * sum(len(cell.lines[1:]) for cell in row.cells.values())


def _doubtful(lone: Sequence[Record], rows: Sequence[Record]) -> list[Record]:
    """Where the other rows are full, or none of them uses its column."""
    full = [row.cells for row in rows if len(row.cells) > 1]
    if not lone or 2 * len(full) <= len(rows):
        return []
    if min(map(len, full)) < _FULL_ROW:
        used = {column for cells in full for column in cells}
        lone = [row for row in lone if min(row.cells) not in used]
    ends_with_several = len(rows[-2].cells) == 1
    return [row for row in lone if ends_with_several or row is not rows[-1]]


def _warn(kind: str, row: Record, finding: str, remedy: str, problems: Problems) -> None:
    name, spot = quoted(row.first.text), row.first.spot
    problems.warn(kind, f"{name} {finding}", spot, remedy, facts={"name": name}, cause=spot.file)
