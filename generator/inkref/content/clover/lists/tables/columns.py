"""Decides which columns hold keywords: by the user's choice, by headings, or by contents."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.pictures import PATH_REMEDY
from inkref.content.clover.lists.reading import Reading, some_of
from inkref.content.clover.lists.roles import (
    HeadingSense,
    Role,
    heading_of,
    is_bookkeeping,
    is_keyword_heading,
    is_one_of_several,
    is_plainly_keyword,
)
from inkref.content.clover.lists.tables.contents import Kind, kind_of
from inkref.content.clover.lists.tables.guess import guess_columns
from inkref.files.pictures import names_image
from inkref.files.tables.rows import Cell, Row, by_column, column_letter
from inkref.languages import NAMES, language_named
from inkref.problems import closest, quoted, refusal


@dataclass
class Columns:
    keywords: list[int] = field(default_factory=list)
    translations: list[int] = field(default_factory=list)
    pictures: list[int] = field(default_factory=list)
    language: int | None = None
    card: int | None = None
    """Numbers the cards, in a list with a row for each keyword."""
    keyword_language: str = ""
    """What the heading above the keywords says that they are in."""


def choose_columns(
    header: Mapping[int, Cell], body: Sequence[Row], reading: Reading, name: Callable[[int], str]
) -> Columns:
    """`name` gives what `--column` calls a column, for a warning."""
    cells = by_column(body)
    headings = {column: heading_of(cell.text) for column, cell in header.items()}
    columns = Columns()
    for column in _with(Role.LANGUAGE, headings):
        # “Lang” is German for “long”.
        if header[column].text.casefold() != "lang" or _names_a_language(cells.get(column, [])):
            columns.language = column
            break
    if reading.choices.columns:
        columns.keywords = _chosen(header, body, reading)
    else:
        headings |= dict.fromkeys(_only_about_keywords(header), HeadingSense(Role.NOTE))
        columns.keywords = _by_headings(headings, cells, reading)
    if not columns.keywords or (_is_title(headings, cells) and not reading.choices.columns):
        open_to_guess = {
            column: cells[column]
            for column in cells
            if column not in headings or headings[column].role in _MAY_HOLD_KEYWORDS
        }
        guess = guess_columns(
            open_to_guess or _unlikely(header, cells), bool(header), reading, name
        )
        columns.keywords, columns.translations = guess
    first = headings.get(columns.keywords[0]) if columns.keywords else None
    columns.keyword_language = first.language if first else ""
    for column in sorted(cells.keys() - {*columns.keywords, *columns.translations}):
        heading = headings.get(column, HeadingSense(Role.UNKNOWN))
        if heading.role == Role.TRANSLATION or heading.language:
            columns.translations.append(column)
        elif _holds_pictures(header.get(column), cells[column], reading):
            columns.pictures.append(column)
        elif len(columns.keywords) == 1 and _numbers_cards(header.get(column), cells[column]):
            columns.card = column
    return columns


_MAY_HOLD_KEYWORDS = (Role.UNKNOWN, Role.GROUP, Role.PICTURE, Role.KEYWORD)


def _names_a_language(cells: Sequence[Cell]) -> bool:
    return any(language_named(cell.text) or cell.text[:3].rstrip("-_") in NAMES for cell in cells)


def _unlikely(header: Mapping[int, Cell], cells: Mapping[int, list[Cell]]) -> dict[int, list[Cell]]:
    """Where every heading names a note, the columns that could still hold the keywords."""
    if not any(is_bookkeeping(cell.text) for cell in header.values()):
        return dict(cells)
    return {
        column: some
        for column, some in cells.items()
        if not is_bookkeeping(header[column].text) and kind_of(some) == Kind.WORDS
    }


def _with(role: Role, headings: Mapping[int, HeadingSense]) -> list[int]:
    return [column for column, heading in headings.items() if heading.role == role]


def _only_about_keywords(header: Mapping[int, Cell]) -> list[int]:
    """Beside “Word”, “New word” names a note and “Mot” a translation."""
    if not any(is_plainly_keyword(cell.text) for cell in header.values()):
        return []
    return [
        column
        for column, (text, *_) in header.items()
        if is_keyword_heading(text)
        and not is_plainly_keyword(text)
        and not heading_of(text).language
        and not ("word" in text.casefold() and is_one_of_several(text))
    ]


def _by_headings(
    headings: Mapping[int, HeadingSense], cells: Mapping[int, list[Cell]], reading: Reading
) -> list[int]:
    named = _with(Role.KEYWORD, headings)
    in_language = _with(Role.IN_LANGUAGE, headings)
    if named and not all(headings[column].language for column in named):
        return [column for column in named if not headings[column].language]
    if by_language := named or in_language:
        return reading.of_one_language({c: headings[c].language for c in by_language})
    likely = [
        column
        for column in _with(Role.LIKELY_KEYWORD, headings)
        if column in cells and kind_of(cells[column]) in (Kind.WORDS, Kind.LISTS)
    ]
    groups = _with(Role.GROUP, headings)
    return [] if len(groups) > len(likely) or len(likely) > 1 else likely


def _is_title(headings: Mapping[int, HeadingSense], cells: Mapping[int, list[Cell]]) -> bool:
    """“Words”, alone above a grid, speaks for all of it."""
    if len(headings) != 1 or len(cells) < 3:
        return False
    longest = max(map(len, cells.values()))
    return sum(2 * len(column) >= longest for column in cells.values()) >= 3


def _numbers_cards(heading: Cell | None, cells: Sequence[Cell]) -> bool:
    if heading is None or heading.text.casefold() != "card":
        return False
    return WORDS_ON_A_CARD in Counter(cell.text for cell in cells).values()


def _holds_pictures(heading: Cell | None, cells: Sequence[Cell], reading: Reading) -> bool:
    """A column of links, or of files that did not come with the list, is only a note."""
    if any(names_image(cell.text) and reading.pictures.search(cell.text) for cell in cells):
        return True
    if named := next((cell for cell in cells if names_image(cell.text)), None):
        where = f"under {quoted(heading.text)}" if heading else "in this column"
        message = f"no picture {where} is found, such as {quoted(named.text)}, so only words print"
        reading.problems.warn("picture-missing", message, named.spot, PATH_REMEDY)
    return False


def _chosen(header: Mapping[int, Cell], body: Sequence[Row], reading: Reading) -> list[int]:
    reading.used_columns = True
    filled = sorted({*header, *(column for row in body for column in row.cells)})
    letters = {column_letter(column): column for column in filled}
    chosen = []
    for wanted in reading.choices.columns:
        found = [c for c, cell in header.items() if cell.text.casefold() == wanted.casefold()]
        if not found and wanted.upper() not in letters:
            texts = [cell.text for cell in header.values()]
            match = closest(wanted, texts)
            offer = some_of([*map(quoted, texts)] or list(letters), 12)
            remedy = f"Did you mean {quoted(match)}?" if match else f"It has {offer}."
            spot = next(iter(header.values())).spot if header else body[0].first.spot
            raise refusal(
                "column-missing", f"this list has no column {quoted(wanted)}", spot, remedy
            )
        chosen += found or [letters[wanted.upper()]]
    return list(dict.fromkeys(chosen))
