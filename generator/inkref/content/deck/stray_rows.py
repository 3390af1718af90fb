"""Finds the rows that are no cards: totals, and the titles of sections."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate

from inkref.content.deck.headings import Purpose
from inkref.content.deck.parts import CardPart
from inkref.content.headings import words_for, words_of
from inkref.files.tables.headed import HeadedTable, Record
from inkref.problems import Problems, quoted

_WORDS = (Purpose.NAME, Purpose.KIND, Purpose.TEXT, Purpose.DETAIL)
_TOTAL = words_for("total", "filler").keys()
_LETTER = re.compile(r"[^\W\d]")
_FULL_ROW = 3
_FEWEST_ADDED = 2


def totals_in(
    table: HeadedTable, parts: Mapping[int, CardPart], problems: Problems
) -> list[Record]:
    """Their copies are the sum of other rows'. One whose label may be a name is only warned of."""

    def words_in(row: Record) -> list[str]:
        cells = row.cells.items()
        return [
            c.text for n, c in cells if parts[n].purpose == Purpose.NAME or _LETTER.search(c.text)
        ]

    def warn(row: Record, finding: str, remedy: str) -> None:
        name = quoted(next(iter(words_in(row)), f"row {row.spot.line}"))
        remedy += "If it is a card, add --read as-written."
        more = {"facts": {"name": name}, "cause": (row.spot.file, finding)}
        problems.warn("total-guessed", f"{name} {finding}", row.spot, remedy, **more)

    at = next((n for n in parts if parts[n].purpose == Purpose.COPIES), -1)
    rows = [row for row in table.records if at in row.cells and row.cells[at].text.isdecimal()]
    labels = list(map(words_in, rows))
    is_bare = [len(words) <= 1 for words in labels]
    has_full_cards = 2 * sum(is_bare) <= len(rows)
    if not has_full_cards:
        is_bare = [bool(words) and _say_total(words) for words in labels]
    totals = []
    for n in _sums([int(row.cells[at].text[:9]) for row in rows], is_bare):
        if _say_total(labels[n]):
            totals.append(rows[n])
        else:
            finding = "has as many copies as the rows beside it have together, and is printed"
            warn(rows[n], finding, "If it is a total, give it 0 copies. ")
    below = table.records[table.records.index(totals[-1]) + 1 :] if totals else []
    if not has_full_cards or any(len(words_in(row)) > 1 for row in below):
        return totals
    for row in below:  # Such as an average, or a target.
        warn(row, "stands below the total, so it is left out", "")
    return totals + below


def _say_total(texts: Sequence[str]) -> bool:
    """Such as “Deck size”. A sum with no label at all passes too."""
    return len(texts) <= 1 and all(
        set(words_of(text)) <= _TOTAL and words_of(text) for text in texts
    )


def _sums(copies: Sequence[int], is_bare: Sequence[bool]) -> list[int]:
    """The bare rows that add up all the full ones, or else the run just above or below."""
    before = [0, *accumulate(0 if is_bare[n] else each for n, each in enumerate(copies))]
    bare = [-1, *(n for n in range(len(copies)) if is_bare[n]), len(copies)]
    found = []
    for above, n, below in zip(bare, bare[1:], bare[2:], strict=False):
        runs = (0, len(copies)), (above + 1, n), (n + 1, below)
        if copies[n] in (before[b] - before[a] for a, b in runs if b - a >= _FEWEST_ADDED):
            found.append(n)
    return found


def report_section_titles(
    table: HeadedTable, parts: Mapping[int, CardPart], problems: Problems
) -> None:
    """A lone cell among full rows may be a title for the cards below it, or a remark."""
    full = [len(record.cells) for record in table.records if len(record.cells) > 1]
    if 2 * len(full) <= len(table.records) or min(full) < _FULL_ROW:
        return
    ends_with_several = len(table.records) > 1 and len(table.records[-2].cells) == 1
    for record in table.records if ends_with_several else table.records[:-1]:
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
