"""Takes the keywords from the rows under a header. Records in JSON or YAML are such rows too."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from inkref.content.clover.lists.cards import as_cards, as_numbered_cards
from inkref.content.clover.lists.cells import is_number, most, piece_count, pieces
from inkref.content.clover.lists.keyword import Keyword, split_translations
from inkref.content.clover.lists.marks import without_bullets, without_marks
from inkref.content.clover.lists.pictures import keyword_in, picture_alone
from inkref.content.clover.lists.reading import Reading, names_of, some_of
from inkref.content.clover.lists.roles import (
    Role,
    is_keyword_heading,
    is_plainly_keyword,
    is_plural_heading,
    role_of,
)
from inkref.content.clover.lists.tables.columns import Columns, choose_columns
from inkref.content.clover.lists.tables.contents import Kind, kind_of
from inkref.content.clover.lists.tables.guess import are_labels
from inkref.files.tables.rows import Cell, Row, by_column, column_letter
from inkref.languages import language_code
from inkref.problems import counted, located_at, quoted

_SPACED = re.compile("[ 、，،]")
"""These commas bring their own space."""
_SHORT_FORM = re.compile(r"[^,]*[^\W\d],[^\W\d][^,]*")


class Naming(Enum):
    """What the user sees where the rows have columns."""

    COLUMNS = auto()
    ROWS = auto()
    KEYS = auto()


def body_keywords(
    header: Mapping[int, Cell], rows: Sequence[Row], reading: Reading, naming: Naming
) -> list[Keyword]:
    return _Body(header, rows, reading, naming).keywords() if rows else []


class _Body:
    def __init__(
        self, header: Mapping[int, Cell], rows: Sequence[Row], reading: Reading, naming: Naming
    ) -> None:
        self._header, self._rows, self._reading, self._naming = header, rows, reading, naming
        self._cells = by_column(rows)
        self._columns: Columns = choose_columns(header, rows, reading, self._flag_value)
        self._lists = [column for column in self._columns.keywords if self._holds_lists(column)]

    def keywords(self) -> list[Keyword]:
        self._account()
        bare = {column: iter(self._unmarked(column)) for column in self._columns.keywords}
        language = self._columns.keyword_language
        groups = []
        for row in self._rows:
            # A column's language holds until the next cell that gives one; a record's does not.
            inherited = self._columns.keyword_language if self._naming == Naming.KEYS else language
            language = self._language_in(row) or inherited
            cells = {column: next(bare[column]) for column in bare if column in row.cells}
            groups.append(self._row_keywords(row, cells, language))
        if (card := self._columns.card) is not None:
            numbers = [row.cells[card].text if card in row.cells else "" for row in self._rows]
            return as_numbered_cards(groups, numbers)
        are_kinds = any(role_of(self._heading(c)) == Role.GROUP for c in self._columns.keywords)
        if self._lists or are_kinds or len(self._columns.keywords) == 1:
            return [keyword for group in groups for keyword in group]
        return as_cards(groups)

    def _row_keywords(self, row: Row, cells: Mapping[int, Cell], language: str) -> list[Keyword]:
        keywords = [
            keyword_in(word, self._reading, language)
            for column, cell in cells.items()
            for word in self._words_in(column, cell)
        ]
        shown = [row.cells[column] for column in self._columns.pictures if column in row.cells]
        for index, cell in enumerate(shown):
            with self._reading.problems.collecting():
                path = self._reading.pictures.find(cell.text, cell.spot)
                if index < len(keywords):
                    keywords[index] = replace(keywords[index], picture=path)
                else:
                    keywords.append(picture_alone(Keyword("", cell.spot, language=language), path))
        return self._translated(keywords, row)

    def _translated(self, keywords: list[Keyword], row: Row) -> list[Keyword]:
        cells = [row.cells[c] for c in self._columns.translations if c in row.cells]
        if not cells:
            return keywords
        self._reading.problems.add(*(cell.problem for cell in cells if cell.problem))
        if not keywords:
            report = self._reading.problems.warn
            if self._naming == Naming.KEYS and not self._columns.keyword_language:
                report = self._reading.problems.error
            message = "these translations have no keyword"
            report("keyword-missing", message, cells[0].spot, "Write it beside them.")
        words = [tuple(split_translations(cell.text)) for cell in cells]
        if len(words) != len(keywords):
            words = [tuple(word for some in words for word in some)] * len(keywords)
        return [replace(k, translations=own) for k, own in zip(keywords, words, strict=True)]

    def _words_in(self, column: int, cell: Cell) -> Iterator[Cell]:
        problems = self._reading.problems
        if cell.problem:
            problems.add(cell.problem)
            if cell.problem.severity == "error":
                return
        if column in self._lists:
            yield from pieces(cell)
        elif cell.text:
            yield cell

    def _is_settled(self, column: int) -> bool:
        """Whether the user has said that each of its cells is a keyword."""
        is_named = bool(self._reading.choices.columns) or self._naming == Naming.KEYS
        return is_named or is_keyword_heading(self._heading(column))

    def _holds_lists(self, column: int) -> bool:
        cells = self._cells.get(column, [])
        several = [cell for cell in cells if piece_count(cell) > 1]
        if not several:
            return False
        is_plural = is_plural_heading(self._heading(column))
        is_spaced = any(_SPACED.search(cell.text) for cell in cells) or column not in self._header
        is_one_each = is_plainly_keyword(self._heading(column)) and not is_plural
        if kind_of(cells) == Kind.LISTS and (is_plural or is_spaced):
            return self._reading.guesses(several, "several keywords", is_sure=not is_one_each)
        if is_plural and most([piece_count(cell) > 1 for cell in cells], 0.5):
            is_sure = most([piece_count(cell) > 2 or cell.lines for cell in cells], 0.5)
            return self._reading.guesses(several, "several keywords", is_sure)
        odd = [c for c in several if c.lines or (piece_count(c) > 2 and column not in self._header)]
        return self._reading.guesses(odd, "several keywords")

    def _unmarked(self, column: int) -> list[Cell]:
        cells = self._cells.get(column, [])
        if column in self._lists or self._naming == Naming.KEYS:
            return cells
        paired = [cell for cell in cells if "," in cell.text and _SHORT_FORM.fullmatch(cell.text)]
        if self._reading.guesses(paired, "a keyword and its short form"):
            cells = [next(pieces(c)) if _SHORT_FORM.fullmatch(c.text) else c for c in cells]
        unmark = without_bullets if self._is_settled(column) else without_marks
        return unmark(cells, self._reading)

    def _language_in(self, row: Row) -> str:
        if self._columns.language in row.cells:
            written = row.cells[self._columns.language]
            with self._reading.problems.collecting(), located_at(written.spot):
                return language_code(written.text)
        return ""

    def _account(self) -> None:
        reading, columns = self._reading, self._columns
        if columns.keywords and (len(self._cells) > 1 or self._naming == Naming.KEYS):
            reading.sources.append(self._named(columns.keywords))
        language = [] if columns.language is None else [columns.language]
        uses = {
            "translations": columns.translations,
            "pictures": columns.pictures,
            "the language": language,
            "the cards": [] if columns.card is None else [columns.card],
        }
        for what, some in uses.items():
            if some:
                reading.remarks.append(f"{what} from {self._named(some)}")
        used = set(columns.keywords).union(*uses.values())
        for column in sorted(self._cells.keys() - used):
            about = self._heading(column) or self._description(column)
            label = self._named([column])
            reading.left_out.append(label if self._naming == Naming.KEYS else f"{label} ({about})")
        if self._header and columns.keywords and not reading.choices.columns:
            self._question_odd_items(used)
        self._question_strays([c for c in self._cells if c not in used and c not in self._header])

    def _description(self, column: int) -> str:
        kind = kind_of(self._cells[column])
        return f"{quoted(self._cells[column][0].text)}…" if kind == Kind.WORDS else kind

    def _question_odd_items(self, used: set[int]) -> None:
        """A row with no keyword may have it under a misspelt key, or in the column of numbers."""
        if not (lacking := [row for row in self._rows if used.isdisjoint(row.cells)]):
            return
        full = by_column([row for row in self._rows if not used.isdisjoint(row.cells)])
        odd = {c for c in full if c not in used and all(is_number(x.text) for x in full[c])}
        odd |= self._cells.keys() - full.keys() if self._naming == Naming.KEYS else set()
        for row in lacking:
            for column, cell in row.cells.items():
                if column in odd and not is_number(cell.text):
                    place, right = self._named([column]), self._named(self._columns.keywords)
                    message = f"{quoted(cell.text)} is left out, since it is in {place}"
                    remedy = f"If it is a keyword, move it to {right}."
                    self._reading.problems.warn(
                        "keyword-missing", message, cell.spot, remedy, cause=(cell.spot.file, place)
                    )

    def _question_strays(self, unheaded: Sequence[int]) -> None:
        """A few words beside the table may be the rest of a keyword that held a comma."""
        strays = [self._cells[c] for c in unheaded if c > 0 or not are_labels(self._cells[c])]
        wordy = [cells for cells in strays if kind_of(cells) == Kind.WORDS]
        few = [cells for cells in wordy if self._header or 2 * len(cells) <= len(self._rows)]
        # A comma in a keyword pushes the row's last cell, of whatever kind, past the headings.
        beyond = max(self._header, default=-2) + 1
        pushed = self._cells[beyond] if beyond in unheaded else []
        if not few and 0 < 2 * len(pushed) <= len(self._rows) and "," in pushed[0].spot.line_text:
            few = [pushed]
        if few and not self._reading.choices.columns:
            count, stray = sum(map(len, few)), few[0][0]
            self._reading.problems.warn(
                "cell-unheaded",
                f"left out {counted(count, 'cell')} with no heading, such as {quoted(stray.text)}",
                stray.spot,
                "Name each column of keywords with --column, or put “keyword” above it. "
                'In a CSV file, put a keyword that holds a comma in "quotes".',
            )

    def _heading(self, column: int) -> str:
        return self._header[column].text if column in self._header else ""

    def _flag_value(self, column: int) -> str:
        if self._naming == Naming.COLUMNS or column not in self._header:
            return column_letter(column)
        heading = self._heading(column)
        return f'"{heading}"' if " " in heading else heading

    def _named(self, columns: Sequence[int]) -> str:
        if self._naming == Naming.KEYS and self._header:
            return names_of(map(self._heading, columns))
        noun = "row" if self._naming == Naming.ROWS else "column"
        labels = [str(c + 1) if self._naming == Naming.ROWS else column_letter(c) for c in columns]
        if len(columns) == 1:
            return f"{noun} {labels[0]}"
        is_run = len(columns) > 2 and list(columns) == list(range(columns[0], columns[-1] + 1))
        return f"{noun}s {labels[0]}–{labels[-1]}" if is_run else f"{noun}s {some_of(labels, 8)}"
