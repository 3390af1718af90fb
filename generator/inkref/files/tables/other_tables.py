"""Warns of rows that seem to belong to another table on the same sheet."""

from collections.abc import Mapping, Sequence

from inkref.files.tables.heading_row import IsHeading
from inkref.files.tables.rows import Cell, Row, is_comment
from inkref.problems import Problems, quoted

_FULL_ROW = 3
_FEWEST_CARDS = 5


def report_other_tables(
    above: Sequence[Row],
    body: Sequence[Row],
    headings: Mapping[int, Cell],
    is_heading: IsHeading,
    problems: Problems,
) -> None:
    def warn(kind: str, row: Row, finding: str, remedy: str) -> None:
        name, spot = f"row {row.number}", row.first.spot
        message = f"{name} ({quoted(row.first.text)}) {finding}"
        remedy += " --read tidied ends this warning."
        problems.warn(kind, message, spot, remedy, facts={"name": name}, cause=spot.file)

    for row in above:
        if len(row.cells) >= max(len(headings), _FULL_ROW) and not is_comment(row.first.text):
            finding = "is above the headings, so it is left out"
            warn("row-above-headings", row, finding, "If it is a card, move it below them.")
    for row in (again := _headings_again(body, headings, is_heading)):
        finding = "looks like headings, and is printed as a card"
        warn("headings-again", row, finding, "Give each table a sheet or a file of its own.")
    if not again and (first_note := _start_of_notes(body)):
        finding = "and those below it are unlike the rest, and are printed as cards"
        warn("rows-unlike", first_note, finding, "If they are notes, move them to another sheet.")


def _headings_again(
    body: Sequence[Row], headings: Mapping[int, Cell], is_heading: IsHeading
) -> list[Row]:
    """Rows that repeat some headings in any order, or some of a first row that may be them."""
    first = list(body[:1]) if all(cell.spot.line is None for cell in headings.values()) else []
    if first:
        headings, body = body[0].cells, [r for r in body[1:] if any(map(is_heading, r.texts))]
    known = {cell.text for cell in headings.values() if not cell.text.isdecimal()}
    again = [
        row
        for row in body
        if len(same := known.intersection(row.texts)) > 1 and 3 * len(same) >= len(row.cells)
    ]
    return again and first + again


def _start_of_notes(body: Sequence[Row]) -> Row | None:
    """After a gap, a few last rows that lack two columns which all the others fill."""
    start = max(_FEWEST_CARDS, len(body) // 2)
    usual = set.intersection(*(set(row.cells) for row in body[:start])) if body else set()
    last_filled = {column: at for at, row in enumerate(body) for column in row.cells}
    for at in range(start, len(body)):
        is_after_gap = body[at].number > body[at - 1].number + 1
        if is_after_gap and sum(last_filled[column] < at for column in usual) > 1:
            return body[at]
        usual &= body[at].cells.keys()
    return None
