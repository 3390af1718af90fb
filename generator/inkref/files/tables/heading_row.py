"""Finds the row of a table that holds its headings."""

import re
from collections.abc import Callable, Sequence
from statistics import median

from inkref.files.tables.rows import Row, by_column, is_comment

ROWS_SEARCHED = 20
MOST_TITLES = 3
VALUE = re.compile(r"[-+]?[\d.,]+%?|#[0-9a-f]{6}|.*\.(png|jpe?g|webp|gif|bmp)|.{12,}[.!]", re.I)

_LONGEST_HEADING = 40
_MOST_WORDS = 3
_SHORTEST_COUNT = 3
_NUMBERED = re.compile(r"(\D+?) ?#?\d+")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|e|[.ºª])$")

IsHeading = Callable[[str], bool]


def row_of_named(rows: Sequence[Row], is_named: IsHeading) -> int | None:
    """The row with a heading that leaves no doubt. Alone above another such row, it is a title."""
    top = rows[:ROWS_SEARCHED]
    named = [n for n, row in enumerate(top) if any(map(is_named, row.texts))]
    for index in named:
        width = len(top[index].cells)
        if sum(len(above.cells) >= width for above in top[:index]) > MOST_TITLES:
            return None
        wider = (n for n in named if index < n <= index + MOST_TITLES and len(top[n].cells) > 1)
        if width > 1 or not any(wider):
            return index
    return None


def row_of_known(rows: Sequence[Row], is_heading: IsHeading) -> int | None:
    """The first row with a known heading, unless a full row of data comes before it."""
    top = rows[:ROWS_SEARCHED]
    widest = max(len(row.cells) for row in top)
    full_rows = wide_rows = 0
    for number, row in enumerate(top):
        known = sum(map(is_heading, row.texts))
        is_full = 2 * len(row.cells) > widest
        is_likely = known and is_full and not full_rows and could_be_headings(row)
        if is_likely or 2 * known > len(row.cells) > 1:
            return number
        full_rows += len(row.cells) == widest and not is_comment(row.first.text)
        wide_rows += is_full and len(row.cells) > 2 and not is_comment(row.first.text)
        # One row of two may be a title and a date.
        if full_rows > (widest == 2) or wide_rows > MOST_TITLES:
            break
    is_first_known = is_heading(top[0].first.text)
    return 0 if is_first_known and could_be_headings(_without_counting(top, is_heading)) else None


def _without_counting(top: Sequence[Row], is_heading: IsHeading) -> Row:
    """Columns may be headed 1, 2, 3 and so on, for the rolls of a die or the count of players."""
    row = top[0]
    numbers = {n: int(c.text) for n, c in row.cells.items() if re.fullmatch(r"\d\d?", c.text)}
    counts = len(numbers) >= _SHORTEST_COUNT and len({v - n for n, v in numbers.items()}) == 1
    below = (cell.text for each in top[1:] for n, cell in each.cells.items() if n in numbers)
    if not counts or (sum(map(is_heading, row.texts)) == 1 and all(map(str.isdecimal, below))):
        return row
    return row._replace(cells={n: cell for n, cell in row.cells.items() if n not in numbers})


def first_full_row(rows: Sequence[Row]) -> int:
    widest = max(len(row.cells) for row in rows[:ROWS_SEARCHED])
    return next(n for n, row in enumerate(rows) if 2 * len(row.cells) > widest)


def could_be_headings(row: Row) -> bool:
    values = sum(len(text) > _LONGEST_HEADING or bool(VALUE.fullmatch(text)) for text in row.texts)
    return 6 * values < len(row.cells)


def is_like_the_rest(row: Row, below: Sequence[Row]) -> bool:
    """Whether it has a sentence above sentences, or a value that comes again."""
    for column, cells in by_column(below[:50]).items():
        words = len(row.cells[column].text.split()) if column in row.cells else 0
        if words > _MOST_WORDS and 2 * words >= median(len(cell.text.split()) for cell in cells):
            return True
    return continues_below(row, below)


def labels_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether its form shows it: “Side 1, Side 2”, “A, B, C”, or a word above numbers."""
    columns = by_column(below[:200])
    numbers = [n for n, cells in columns.items() if all(VALUE.fullmatch(c.text) for c in cells)]
    numbers = [n for n in numbers if columns[n][0].text[-1].isdecimal() and len(columns[n]) > 1]
    if not below or continues_below(row, below):
        return False
    if 0 in numbers and 0 not in row.cells:  # The corner above a program's row numbers is empty.
        return True
    stems = [match and match[1] for match in map(_NUMBERED.fullmatch, row.texts)]
    if any(stem and stems.count(stem) > 1 for stem in stems):
        return not any(counts_on(a, b) for a in row.texts for b in below[0].texts)
    run = "".join(_ORDINAL_ENDING.sub("", text) for text in row.texts)
    if len(run) == len(row.cells) > 2 and any(
        each.startswith(run) for each in ("123456789", "0123456789", "ABCDEFGHIJ")
    ):
        return any(len(text) > 2 or not text.isascii() for text in below[0].texts)
    return len(row.cells) > 1 and any(
        n in row.cells and not VALUE.fullmatch(row.cells[n].text) and len(columns[n]) > 2
        for n in numbers
    )


def counts_on(text: str, below: str) -> bool:
    """“word1” above “word2” labels its row, and heads no column."""
    this, following = _NUMBERED.fullmatch(text), _NUMBERED.fullmatch(below)
    return bool(this and following and this[1] == following[1])


def continues_below(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell of this row is plainly a value: a row's number, or one that comes again."""
    others = [other for other in below[:50] if other.texts != row.texts]
    for column, cells in by_column(others).items():
        text = row.cells[column].text if column in row.cells else ""
        is_counted = text.isdecimal() and len(text) < 6 and cells[0].text == str(int(text) + 1)
        if is_counted or sum(cell.text == text for cell in cells) > 1:
            return True
    return False
