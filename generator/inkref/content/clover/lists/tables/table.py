"""Takes the keywords from a table's rows, and accounts for every other cell."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from inkref.content.clover.lists.cells import is_number, may_be_heading
from inkref.content.clover.lists.headings import Role, is_bookkeeping, reads_as_title, role_of
from inkref.content.clover.lists.keyword import Keyword, is_comment
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.sections import without_headings
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.lists.tables.header import (
    ROWS_SEARCHED,
    blends_in,
    counts_columns,
    counts_on,
    find_header,
    has_headings_down_the_side,
    is_title,
    turned,
)
from inkref.files.tables.rows import Row, column_letter
from inkref.problems import counted, quoted

_TITLE_ROWS = 3


def table_keywords(all_rows: Iterable[Row], reading: Reading) -> list[Keyword]:
    filled = reading.within_limit(all_rows)
    rows = [row for row in filled if len(row.cells) > 1 or not is_comment(row.first.text)]
    if comments := len(filled) - len(rows):
        reading.remarks.append(f"{counted(comments, 'line is a comment', 'lines are comments')}")
    if not rows:
        return []
    if has_headings_down_the_side(rows):
        header, *body = turned(rows)
        reading.remarks.append(f"column {column_letter(header.number - 1)} is headings")
        return body_keywords(header.cells, body, reading, Naming.ROWS)
    index = _chosen_header(rows, reading)
    if index is None:
        entries = _without_sections(_below_title(rows, reading), reading)
        return body_keywords({}, entries, reading, Naming.COLUMNS)
    header, below = rows[index], rows[index + 1 :]
    _leave_out_titles(rows[:index], header, reading)
    body = [row for row in below if not _repeats(header, row)]
    repeated = ", which are repeated below" if len(body) < len(below) else ""
    if body and _is_a_sum(body[-1]):
        reading.left_out.append(f"the sum in row {body.pop().number}")
    what = "headings" if len(header.cells) > 1 else f"the heading {quoted(header.first.text)}"
    reading.remarks.append(f"row {header.number} is {what}{repeated}")
    return body_keywords(header.cells, body, reading, Naming.COLUMNS)


def _chosen_header(rows: Sequence[Row], reading: Reading) -> int | None:
    """A heading that the user names shows which row is the header."""
    names = {name.casefold() for name in reading.choices.columns if len(name) > 1}
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        if any(cell.text.casefold() in names for cell in row.cells.values()):
            return index
    header = find_header(rows)
    if not reading.choices.columns:
        _question_first_row(rows, header, reading)
    return header


def _question_first_row(rows: Sequence[Row], header: int | None, reading: Reading) -> None:
    row = rows[0]
    word = next((c for c in row.cells.values() if role_of(c.text) == Role.KEYWORD), None)
    is_among_others = len(row.cells) > 2 or word is not row.first
    if len(rows) > 1 and counts_on(row.first.text, rows[1].first.text):
        return
    if word and header is None and len(rows) > 1:
        reading.problems.warn(
            "list-reading",
            f"this can be read in two ways: {quoted(word.text)} is taken as a keyword in a grid",
            word.spot,
            f"If this row is headings, add --column {word.text}.",
        )
    elif word and header == 0 and is_among_others and "key" not in word.text.casefold():
        if sum(role_of(c.text) != Role.UNKNOWN for c in row.cells.values()) == 1 and blends_in(
            row, rows[1:]
        ):
            reading.problems.warn(
                "list-reading",
                "this can be read in two ways: this row is taken for headings, not for keywords",
                word.spot,
                "If every cell is a keyword, put “keyword” above each column. If not, add "
                f"--column {word.text}.",
            )
    elif header == 0 and not word and _is_told_by_its_look(row, rows[-1]):
        reading.problems.warn(
            "list-reading",
            f"the row of {quoted(row.first.text)} is taken for headings, as it is unlike the rest",
            row.first.spot,
            "Put “keyword” above each column of keywords, in place of this row or above it.",
        )
    elif header is None and len(row.cells) == 1 and len(rows) > 1:
        below = [other.first for other in rows[1:]]
        if may_be_heading(row.first, below):
            reading.problems.warn(
                "list-reading",
                f"{quoted(row.first.text)} looks like a heading, but is read as a keyword",
                row.first.spot,
                f"If it is a heading, remove it, or add --column {row.first.text}.",
            )


def _is_told_by_its_look(header: Row, last: Row) -> bool:
    texts = [cell.text for cell in header.cells.values()]
    if any(map(is_bookkeeping, texts)) or counts_columns(header):
        return False
    is_unknown = all(role_of(text) == Role.UNKNOWN and not text[-1].isdecimal() for text in texts)
    return is_unknown or len(header.cells) == len(last.cells) == 1


def _below_title(rows: Sequence[Row], reading: Reading) -> Sequence[Row]:
    """With no header, a title is a phrase that stands apart from the rest."""
    text = rows[0].first.text
    has_gap = any(b.number - a.number > 1 for a, b in pairwise(rows[: _TITLE_ROWS + 1]))
    is_narrower = len(rows[0].cells) < min((len(row.cells) for row in rows[1:3]), default=0)
    if len(rows[0].cells) > 1 or len(rows) == 1 or is_number(text):
        return rows
    if reads_as_title(text) or (is_narrower and len(rows[1].cells) > 2):
        reading.left_out.append(f"the title {quoted(text)}")
        return rows[1:]
    if " " in text and (has_gap or is_narrower):
        reading.problems.warn(
            "list-reading",
            f"{quoted(text)} looks like a title, but is read as a keyword",
            rows[0].first.spot,
            "Put the heading “keyword” directly above the first keyword.",
        )
    return rows


def _without_sections(rows: Sequence[Row], reading: Reading) -> Sequence[Row]:
    """A single column that has gaps, or opens with a marked row, may have headings as texts do."""
    has_gaps = rows[-1].number - rows[0].number >= len(rows)
    opens_marked = rows[0].first.text.endswith((":", "：", "]", "】"))
    if not (has_gaps or opens_marked) or any(row.cells.keys() != {0} for row in rows):
        return rows
    kept = set(map(id, without_headings([row.first for row in rows], reading)))
    return [row for row in rows if id(row.first) in kept]


def _leave_out_titles(titles: Sequence[Row], header: Row, reading: Reading) -> None:
    for row in titles:
        reading.left_out.append(f"the title {quoted(row.first.text)}")
        if not is_title(row, header):
            reading.problems.warn(
                "list-reading",
                f"{quoted(row.first.text)} is left out, as a title above the header on line "
                f"{header.number}",
                row.first.spot,
                "If it is a keyword, put the heading “keyword” in the first row.",
            )


def _is_a_sum(row: Row) -> bool:
    label, *rest = (cell.text for cell in row.cells.values())
    return label.casefold().rstrip(":") == "total" and bool(rest) and all(map(is_number, rest))


def _repeats(header: Row, row: Row) -> bool:
    """Tables that were pasted together bring their headers along."""
    return len(row.cells) == len(header.cells) > 1 and all(
        cell.text == heading.text
        for cell, heading in zip(row.cells.values(), header.cells.values(), strict=True)
    )
