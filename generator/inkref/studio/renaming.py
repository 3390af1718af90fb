"""A project remembers a column's part by its heading or letter, so it must follow a new one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from inkref.content.deck.headings import is_heading
from inkref.content.deck.parts import AUTO
from inkref.files.tables.delimited import delimited_rows
from inkref.files.tables.headed import TableReader
from inkref.files.tables.rows import by_column, column_letter
from inkref.problems import InputError, Problems
from inkref.studio.deck_choices import column_key, remember_parts, remembered
from inkref.studio.project import Project

_ROWS_COMPARED = 100
"""Not all, since this is done at each key that is typed."""


class _Column(NamedTuple):
    key: str
    texts: set[str]
    """Those of its cells, but for the heading."""
    cells: tuple[str, ...] = ()
    """All of them, in order."""


@contextmanager
def keeping_parts(project: Project, deck: Path) -> Iterator[None]:
    """For a block that saves the CSV file. Trouble with the parts never holds up what was typed."""
    with project.changing:
        parts = {key.casefold(): part for key, part in remembered(deck).parts}
        before = _columns_in(deck) if parts else []
        yield
        renamed = _new_keys(before, _columns_in(deck)) if before else {}
        if moved := {old: new for old, new in renamed.items() if old in parts}:
            freed = [(old, AUTO) for old in moved]
            taken = [(new, parts[old]) for old, new in moved.items() if new]
            with suppress(InputError):
                remember_parts(project, deck, freed + taken)


def _new_keys(before: list[_Column], after: list[_Column]) -> dict[str, str]:
    """By the old key, folded. A deleted column's letter has an empty one.

    There are none if cells went with a heading, as when a table is pasted over.
    """
    keys, in_use = {}, [column.key.casefold() for column in after]
    were_in_use, places = [column.key.casefold() for column in before], _places(before, after)
    for at, old in enumerate(before):
        new = after[places[at]] if at in places else _Column("", set())
        letter = column_letter(at).casefold()
        is_by_letter = letter == were_in_use[at] or letter not in were_in_use
        if after and is_by_letter and places.get(at) != at:
            keys[letter] = new.key
        if new.key not in (old.key, ""):
            has_slid_here = not old.texts and new.key.casefold() in were_in_use
            is_another = has_slid_here or 2 * len(old.texts & new.texts) < len(old.texts)
            if is_another and new.cells != old.cells:
                return {}
            if in_use.count(new.key.casefold()) == 1:  # Its letter may be another's heading.
                keys[old.key.casefold()] = new.key
    return keys


def _places(before: list[_Column], after: list[_Column]) -> dict[int, int]:
    """Where each column that is still there now stands."""
    if len(before) == len(after):
        return dict(enumerate(range(len(after))))
    old, new = ([column.cells for column in columns] for columns in (before, after))
    runs = SequenceMatcher(None, old, new).get_opcodes()
    pairs = (zip(range(a, b), range(c, d), strict=False) for _, a, b, c, d in runs)
    return dict(chain.from_iterable(pairs))


def _columns_in(deck: Path) -> list[_Column]:
    """Also those with no heading, as one has between the old one and the new."""
    reader = TableReader(is_heading, Problems(), remembered(deck))
    with suppress(InputError):
        if rows := list(islice(delimited_rows(deck, is_heading, Problems()), _ROWS_COMPARED)):
            table = reader.table_of(rows)
            headings = {heading.spot for heading in table.headings.values()}
            filled = by_column(rows)
            return [
                _Column(
                    column_key(table, at),
                    {cell.text for cell in filled.get(at, ()) if cell.spot not in headings},
                    tuple(cell.text for cell in filled.get(at, ())),
                )
                for at in range(max(filled) + 1)
            ]
    return []
