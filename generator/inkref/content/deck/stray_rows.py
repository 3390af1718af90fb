"""Finds the rows that are no cards: totals, and cells that were filled in ahead."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, takewhile

from inkref.content.deck.bookkeeping import is_box
from inkref.content.deck.columns import COPIES
from inkref.content.deck.headings import Purpose
from inkref.content.deck.parts import CardPart
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.choices import AS_WRITTEN
from inkref.files.tables.headed import HeadedTable, Record
from inkref.problems import Problems, quoted

_NOT_PLAYED = (Purpose.COPIES, Purpose.FOOTNOTE, Purpose.NOTE)
_LETTER = re.compile(r"[^\W\d]")
_UNFILLED = re.compile(r"0([.,]0+)?|FALSE")
_FEWEST_ADDED = 2


def stray_rows(
    table: HeadedTable, parts: Mapping[int, CardPart], read: str, problems: Problems
) -> list[Record]:
    """Those to leave out. The doubtful ones are warned of, unless the user said how to `read`."""
    if read == AS_WRITTEN:
        return []
    totals = _totals_in(table, parts)
    below = _below_the_total(totals[-1], table, parts) if totals else []
    if not read:
        _report_totals(table, parts, totals, below, problems)
        _report_blank_rows([row for row in table.records if row not in totals], parts, problems)
    return totals + (below or _unfilled_in(table, parts))


def _totals_in(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[Record]:
    """Each is labelled as one, and its copies add up all the cards, or the run above or below."""
    at = next((n for n in parts if parts[n].purpose == Purpose.COPIES), -1)
    rows = [row for row in table.records if at in row.cells and row.cells[at].text.isdecimal()]
    labelled = [n for n, row in enumerate(rows) if _says_total(_labels(row, parts))]
    if len(rows) > 1 and _labels(rows[0], parts) and not _labels(rows[-1], parts):
        labelled.append(len(rows) - 1)
    copies = [int(row.cells[at].text[:9]) for row in rows]
    skipped = set(labelled)
    before = [0, *accumulate(0 if n in skipped else each for n, each in enumerate(copies))]
    totals = []
    for above, n, below in zip([-1, *labelled], labelled, [*labelled[1:], len(rows)], strict=False):
        runs = (0, len(rows)), (0, n), (above + 1, n), (n + 1, below)
        if copies[n] in (before[b] - before[a] for a, b in runs if b - a >= _FEWEST_ADDED):
            totals.append(rows[n])
    return totals


def _below_the_total(
    total: Record, table: HeadedTable, parts: Mapping[int, CardPart]
) -> list[Record]:
    """Such as an average or a target, which have only a label where the cards have more."""
    at = table.records.index(total)
    are_bare = [len(_labels(row, parts)) <= 1 for row in table.records]
    return table.records[at + 1 :] if all(are_bare[at:]) and 2 * sum(are_bare[:at]) < at else []


def _report_totals(
    table: HeadedTable,
    parts: Mapping[int, CardPart],
    totals: Sequence[Record],
    below: Sequence[Record],
    problems: Problems,
) -> None:
    """Of the rows `below` the total, and of those that are labelled as one and do not add up."""

    def warn(row: Record, finding: str, remedy: str) -> None:
        name = quoted(row.first.text)
        remedy += " --read tidied ends this warning."
        facts, cause = {"name": name}, (row.spot.file, finding)
        problems.warn(
            "total-unsure", f"{name} {finding}", row.spot, remedy, facts=facts, cause=cause
        )

    for row in below:
        warn(row, "stands below the total, so it is left out", "If it is a card, move it up.")
    left_out = {row.spot for row in (*totals, *below)}
    for row in table.records:
        if len(row.cells) > 1 and _may_say_total(_labels(row, parts)) and row.spot not in left_out:
            warn(row, "looks like a total, and is printed as a card", "If it is one, delete it.")


def _report_blank_rows(
    rows: Sequence[Record], parts: Mapping[int, CardPart], problems: Problems
) -> None:
    """Several copies of nothing may be meant as cards to write on."""
    if {Purpose.NAME, Purpose.TEXT}.isdisjoint(part.purpose for part in parts.values()):
        return
    for row in (row for row in rows if not _played(row, parts)):
        texts = (c.text for n, c in row.cells.items() if parts[n].purpose == Purpose.COPIES)
        if (found := COPIES.fullmatch(next(texts, ""))) and (copies := int(found[1])) > 1:
            name = f"row {row.spot.line}"
            message = f"{name} has {copies} copies but nothing to print, so it is left out"
            remedy = "For cards to write on, give it a type. --read tidied ends this warning."
            problems.warn(
                "row-blank", message, row.spot, remedy, facts={"name": name}, cause="deck"
            )


def _played(row: Record, parts: Mapping[int, CardPart]) -> list[str]:
    return [cell.text for n, cell in row.cells.items() if parts[n].purpose not in _NOT_PLAYED]


def _unfilled_in(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[Record]:
    """Tick boxes and formulas are often filled in far below the last card, and in the gaps."""

    def is_unfilled(row: Record) -> bool:
        return all(map(_UNFILLED.fullmatch, _played(row, parts))) and name not in row.cells

    if (name := next((n for n in parts if parts[n].purpose == Purpose.NAME), None)) is None:
        return []
    rows = table.records
    last = [*takewhile(is_unfilled, reversed(rows))]
    are_named = last[1:] and all(name in row.cells for row in rows[: -len(last)])
    start = len(rows) - len(last) if are_named else len(rows)
    boxes = {n for row in rows if name in row.cells for n, c in row.cells.items() if is_box(c.text)}
    unticked = (row for row in rows[:start] if row.cells.keys() <= boxes - {name})
    return [*(row for row in unticked if set(_played(row, parts)) == {"FALSE"}), *rows[start:]]


def _labels(row: Record, parts: Mapping[int, CardPart]) -> list[str]:
    cells = row.cells.items()
    return [c.text for n, c in cells if parts[n].purpose == Purpose.NAME or _LETTER.search(c.text)]


def _says_total(labels: Sequence[str]) -> bool:
    """As “Subtotal” and “Deck size” do. “Count” and “All In” may be cards."""
    if len(labels) != 1:
        return False
    label, words = labels[0], words_of(labels[0])
    is_only_that = set(words) <= words_for("total", "size", "beside-a-total", "filler").keys()
    is_a_size = len(words) > 1 and has_word(label, "size")
    return is_only_that and (is_a_size or has_word(label, "total"))


def _may_say_total(labels: Sequence[str]) -> bool:
    """As “Beasts total” may."""
    words = words_of(labels[0]) if len(labels) == 1 else []
    return _says_total(labels) or (len(words) == 2 and "total" in words)
