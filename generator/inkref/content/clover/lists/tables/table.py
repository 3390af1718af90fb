"""Tells the table reader which headings and sheets a keyword list has, and takes its rows."""

from collections.abc import Iterable, Sequence

from inkref.content.clover.lists.cells import (
    is_number,
    may_be_heading,
    most,
    shared_case,
    stands_out,
)
from inkref.content.clover.lists.keyword import Keyword, with_language
from inkref.content.clover.lists.reading import MOST_LINES, Reading
from inkref.content.clover.lists.roles import (
    Role,
    heading_of,
    is_also_a_word,
    is_bookkeeping,
    is_keyword_heading,
    is_plainly_keyword,
    is_plural_heading,
    names_the_sides,
    reads_as_title,
    role_of,
)
from inkref.content.clover.lists.tables.body import Naming, body_keywords
from inkref.content.clover.lists.tables.contents import Kind, kind_of
from inkref.content.clover.lists.texts.sections import without_headings
from inkref.files.tables.headed import Sheets, TableReader
from inkref.files.tables.heading_row import (
    ROWS_SEARCHED,
    continues_below,
    counts_on,
    first_full_row,
    labels_columns,
    row_of_named,
)
from inkref.files.tables.rows import Cell, Row, by_column, column_letter
from inkref.problems import quoted

_FEWEST_ON_A_SHEET = 4
_NARROWEST_GRID = 4


def sheet_keywords(reading: Reading) -> list[Keyword]:
    """From a CSV file, or from the sheets of a workbook that hold keywords."""
    sheets = _reader(reading).sheets_in(reading.path, lambda each: _chosen_sheets(each, reading))
    keywords = []
    for name, rows in sheets.items():
        known = len(reading.sources)
        keywords += with_language(table_keywords(rows, reading), heading_of(name).language)
        if name and (len(sheets) > 1 or reading.left_out):
            reading.sources[known:] = [
                " of ".join([*reading.sources[known:], f"the sheet {quoted(name)}"])
            ]
    return keywords


def table_keywords(all_rows: Iterable[Row], reading: Reading) -> list[Keyword]:
    if not (rows := reading.within_limit(all_rows)):
        return []
    if _has_headings_down_the_side(rows):
        header, *body = _turned(rows)
        reading.remarks.append(f"column {column_letter(header.number - 1)} is headings")
        return body_keywords(header.cells, body, reading, Naming.ROWS)
    index = _heading_row(rows, reading)
    body = _reader(reading).body_of(rows, index, may_total=_ends_with_a_sum(rows))
    if index is None:
        return body_keywords({}, _without_titles(body, reading), reading, Naming.COLUMNS)
    header = rows[index]
    _question_other_headings(header, body, reading)
    what = "headings" if len(header.cells) > 1 else f"the heading {quoted(header.first.text)}"
    reading.remarks.append(f"row {header.number} is {what}")
    return body_keywords(header.cells, body, reading, Naming.COLUMNS)


def _question_other_headings(header: Row, body: Sequence[Row], reading: Reading) -> None:
    """A second table may have its columns in another order."""
    columns = {n: cell.text.casefold() for n, cell in header.cells.items()}
    known = set(columns.values())
    for row in body:
        texts = {n: cell.text.casefold() for n, cell in row.cells.items()}
        moved = {text for _, text in texts.items() - columns.items()} & known
        if len(moved) > 1 or any(map(is_plainly_keyword, moved)):
            message = "these look like new headings, but all rows are read by the first ones"
            remedy = "Put the columns in the same order, or give each table a file of its own."
            reading.problems.warn("headings-moved", message, row.first.spot, remedy)
            return


def _reader(reading: Reading) -> TableReader:
    return TableReader(
        is_keyword_heading, reading.problems, reading.choices, reading.left_out, MOST_LINES
    )


def _chosen_sheets(sheets: Sheets, reading: Reading) -> list[str]:
    """One language's; else those that name their keywords; else those that look like a list."""
    languages = {name: heading_of(name).language for name in sheets}
    if len(set(languages.values())) > 1 and all(languages.values()):
        return reading.of_one_language(languages)
    for find in (lambda rows: _row_named_by_the_user(rows, reading), _row_with_keyword):
        if headed := [name for name, rows in sheets.items() if find(rows) is not None]:
            return headed
    return [name for name in sheets if role_of(name) != Role.NOTE and _is_list(sheets[name])]


def _is_list(rows: Sequence[Row]) -> bool:
    wordy = [cells for cells in by_column(rows).values() if kind_of(cells) == Kind.WORDS]
    return sum(map(len, wordy)) >= _FEWEST_ON_A_SHEET


def _heading_row(rows: Sequence[Row], reading: Reading) -> int | None:
    if (index := _row_named_by_the_user(rows, reading)) is not None:
        return index
    if (index := _row_with_keyword(rows)) is not None:
        row = rows[index]
        if len(row.cells) == 1 and is_also_a_word(row.first.text):
            return index if reading.guesses([row.first], "a heading", is_sure=True) else None
        word = next(cell for cell in row.cells.values() if is_keyword_heading(cell.text))
        if not _could_start_a_grid(row, rows[index + 1 :]):
            return index
        if len(row.cells) < _NARROWEST_GRID:
            remedy = f"If it is, add --column {word.text}. If not, put “keyword” above each column."
            reading.doubts_columns("this row is taken for headings", word.spot, remedy)
            return index
        return index if reading.guesses([word], "a heading") else None
    index = first_full_row(rows)
    index *= all(above.cells.keys() == {0} for above in rows[:index])  # Only titles come above.
    row, below = rows[index], rows[index + 1 :]
    if not below or continues_below(row, below):
        return None
    if (
        labels_columns(row, below)
        or any(map(is_bookkeeping, row.texts))
        or names_the_sides(row.texts)
    ):
        return index
    columns = by_column(below)
    if len(row.cells) == 1:
        cells = columns.get(next(iter(row.cells)), [])
        is_odd = role_of(row.first.text) != Role.UNKNOWN and stands_out(row.first, cells)
        may_be = is_odd or may_be_heading(row.first, cells)
        return index if may_be and reading.guesses([row.first], "a heading") else None
    # “Name” and “Date” are everyday words, so above a grid of words they prove little.
    known = _known_share(row)
    is_grid = all(kind_of(cells) == Kind.WORDS for cells in columns.values())
    heads_notes = any(
        role_of(cell.text) == Role.NOTE and kind_of(columns[n]) in (Kind.LISTS, Kind.NOTES)
        for n, cell in row.cells.items()
        if len(columns.get(n, ())) > 2 and " " not in cell.text
    )
    if heads_notes or (known > _known_share(below[0]) and known > (0.99 if is_grid else 0.5)):
        return index
    are_kinds = most([role_of(text) in (Role.GROUP, Role.IN_LANGUAGE) for text in row.texts], 0.51)
    if are_kinds or all(stands_out(cell, columns.get(n, [])) for n, cell in row.cells.items()):
        return index if reading.guesses(list(row.cells.values()), "a heading", are_kinds) else None
    return None


def _row_named_by_the_user(rows: Sequence[Row], reading: Reading) -> int | None:
    names = {name.casefold() for name in reading.choices.columns if len(name) > 1}
    return row_of_named(rows, lambda text: text.casefold() in names) if names else None


def _row_with_keyword(rows: Sequence[Row]) -> int | None:
    """Below other words, “Word” is one more of them."""
    index = row_of_named(rows, is_keyword_heading)
    if index is None:
        return None
    row, below = rows[index], rows[index + 1 :]
    if len(row.cells) == 1 and below and not is_plainly_keyword(row.first.text):
        index += reads_as_title(row.first.text) and is_plainly_keyword(below[0].first.text)
    is_sure = sum(map(is_keyword_heading, row.texts)) > 1 or "keyword" in map(
        str.casefold, row.texts
    )
    if below and (
        counts_on(row.first.text, below[0].first.text)
        or (not is_sure and continues_below(row, below))
    ):
        return None
    if not below and len(row.cells) > 2 and _known_share(row) < 1:
        return None
    are_titles = all(_is_title(above, row) for above in rows[:index])
    return (
        index
        if are_titles or (len(row.cells) > 1 and (is_sure or _known_share(row) == 1))
        else None
    )


def _is_title(row: Row, header: Row) -> bool:
    """Whether a row above the header is plainly no row of keywords."""
    text = row.first.text
    is_phrase = reads_as_title(text) or text.startswith("# ") or header.first.text == "keyword"
    is_apart = " " in text and header.number > row.number + 1
    return len(row.cells) < len(header.cells) or (len(row.cells) == 1 and (is_phrase or is_apart))


def _could_start_a_grid(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row that has “Word” in it could as well be the first of a grid of words."""
    is_plain = not any("keyword" in text.casefold() or text[-1].isdecimal() for text in row.texts)
    is_second = len(row.cells) == 2 and not is_keyword_heading(row.first.text)
    if not (below and is_plain and _known_share(row) <= 0.5 and (len(row.cells) > 2 or is_second)):
        return False
    columns = by_column(below)
    cases = {
        shared_case(list(row.cells.values())),
        shared_case([c for r in below for c in r.cells.values()]),
    }
    is_full = most([2 * len(columns.get(column, ())) >= len(below) for column in row.cells], 0.7)
    is_wordy = most([kind_of(cells) == Kind.WORDS for cells in columns.values()])
    return is_full and is_wordy and len(cases - {""}) < 2


def _known_share(row: Row) -> float:
    return sum(role_of(text) != Role.UNKNOWN for text in row.texts) / len(row.cells)


def _without_titles(rows: list[Row], reading: Reading) -> list[Row]:
    """With no header, a title stands apart from the rest, and one column may have sections."""
    if len(rows) > 1 and len(rows[0].cells) == 1 and not is_number(text := rows[0].first.text):
        width = min(len(row.cells) for row in rows[1:3])
        is_apart = rows[1].number > rows[0].number + 1 or width > 1
        is_sure = width > 2 or (is_apart and reads_as_title(text))
        if is_sure or reads_as_title(text) or (is_apart and " " in text):
            rows = rows[reading.guesses([rows[0].first], "a title", is_sure) :]
    if any(row.cells.keys() != {0} for row in rows):
        return rows
    kept = set(map(id, without_headings([row.first for row in rows], reading)))
    return [row for row in rows if id(row.first) in kept]


def _ends_with_a_sum(rows: Sequence[Row]) -> bool:
    """“Total” is a keyword, unless its number is the sum or the count of those above."""
    for column, cell in rows[-1].cells.items():
        if not cell.text.isdecimal():
            continue
        above = [row.cells[column].text for row in rows[:-1] if column in row.cells]
        numbers = [int(text) for text in above if text.isdecimal() and len(text) < 10]
        if cell.text == str(sum(numbers)) or (cell.text == str(len(rows) - 2) and len(rows) > 6):
            return True
    return False


def _has_headings_down_the_side(rows: Sequence[Row]) -> bool:
    if len(rows[0].cells) < 3 or len(rows) > ROWS_SEARCHED or _known_share(rows[0]) > 0.5:
        return False
    if len(rows) == 1:  # A list on one line may well start with “Word”.
        return "keyword" in rows[0].first.text.casefold() or is_plural_heading(rows[0].first.text)
    sides = [role_of(row.first.text) for row in rows]
    is_named = Role.KEYWORD in sides or set(sides) == {Role.IN_LANGUAGE}
    return is_named and most([role != Role.UNKNOWN for role in sides], 0.6)


def _turned(rows: Sequence[Row]) -> list[Row]:
    """The table with rows for columns. A column is then known by its line, counted from 0."""
    across: dict[int, dict[int, Cell]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            across.setdefault(column, {})[row.number - 1] = cell
    return [Row(column + 1, cells) for column, cells in sorted(across.items())]
