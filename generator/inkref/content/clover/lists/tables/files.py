"""Reads a keyword list from a CSV file, or from the sheets of a workbook that hold keywords."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from inkref.content.clover.lists.headings import Role, heading_of, is_keyword_heading, role_of
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.tables.contents import Kind, by_column, kind_of
from inkref.content.clover.lists.tables.header import ROWS_SEARCHED, find_header
from inkref.content.clover.lists.tables.table import table_keywords
from inkref.files.tables.delimited import delimited_rows
from inkref.files.tables.rows import Row
from inkref.problems import quoted

_FEWEST_ON_A_SHEET = 4


def delimited_keywords(reading: Reading) -> list[Keyword]:
    rows = delimited_rows(reading.path, is_keyword_heading, reading.problems)
    return table_keywords(rows, reading)


def workbook_keywords(reading: Reading) -> list[Keyword]:
    from inkref.files.tables.workbook import worksheets  # openpyxl loads slowly.

    sheets = {s: rows for s in worksheets(reading.path) if (rows := list(s.rows))}
    chosen = _chosen_sheets({s.name: rows for s, rows in sheets.items() if s.is_visible}, reading)
    keywords = []
    for sheet, rows in sheets.items():
        name = f"the {'sheet' if sheet.is_visible else 'hidden sheet'} {quoted(sheet.name)}"
        if sheet.name not in chosen:
            reading.left_out.append(name)
            remedy = "To print a sheet, show it and put the heading “keyword” above its words."
            if sheet.is_visible and role_of(sheet.name) == Role.IN_LANGUAGE:
                remedy = f"To print it instead, add --language {heading_of(sheet.name).language}."
            reading.problems.warn("list-reading", f"{name} is left out", rows[0].first.spot, remedy)
            continue
        known = len(reading.sources)
        language = heading_of(sheet.name).language
        found = table_keywords(rows, reading)
        keywords += (
            [replace(k, language=k.language or language) for k in found] if language else found
        )
        if len(sheets) > 1:
            reading.sources[known:] = [" of ".join([*reading.sources[known:], name])]
    return keywords


def _chosen_sheets(sheets: Mapping[str, Sequence[Row]], reading: Reading) -> list[str]:
    """One language's; else those that name their keywords; else those that look like a list."""
    languages = {name: heading_of(name).language for name in sheets}
    if len(set(languages.values())) > 1 and all(languages.values()):
        offered = list(languages.values())
        wanted = reading.choices.language if reading.choices.language in offered else offered[0]
        return [name for name in sheets if languages[name] == wanted]
    names = {name.casefold() for name in reading.choices.columns}
    headed = [name for name, rows in sheets.items() if _has_any(names, rows)] or [
        name for name, rows in sheets.items() if _names_its_keywords(rows)
    ]
    listlike = [name for name in sheets if role_of(name) != Role.NOTE and _is_list(sheets[name])]
    return headed or listlike or list(sheets)[:1]


def _has_any(headings: set[str], rows: Sequence[Row]) -> bool:
    cells = (cell for row in rows[:ROWS_SEARCHED] for cell in row.cells.values())
    return any(cell.text.casefold() in headings for cell in cells)


def _names_its_keywords(rows: Sequence[Row]) -> bool:
    index = find_header(rows)
    return index is not None and any(is_keyword_heading(c.text) for c in rows[index].cells.values())


def _is_list(rows: Sequence[Row]) -> bool:
    wordy = [cells for cells in by_column(rows).values() if kind_of(cells) == Kind.WORDS]
    return sum(map(len, wordy)) >= _FEWEST_ON_A_SHEET
