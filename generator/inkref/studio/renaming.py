"""A project remembers a column's part by its heading, so the part must follow a new heading."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from inkref.content.deck.headings import is_heading
from inkref.content.deck.parts import AUTO
from inkref.files.tables.delimited import delimited_rows
from inkref.files.tables.headed import TableReader
from inkref.files.tables.rows import by_column
from inkref.problems import InputError, Problems
from inkref.studio.deck_choices import column_key, remember_parts, remembered
from inkref.studio.project import Project

_ROWS_COMPARED = 100
"""Not all, since this is done at each key that is typed."""


class _Column(NamedTuple):
    key: str
    texts: set[str]
    """Those of its cells, but for the heading."""


@contextmanager
def keeping_parts(project: Project, deck: Path) -> Iterator[None]:
    """For a block that saves the CSV file. Trouble with the parts never holds up what was typed."""
    with project.changing:
        parts = {key.casefold(): part for key, part in remembered(deck).parts}
        before = _columns_in(deck) if parts else {}
        yield
        renamed = _new_keys(before, _columns_in(deck)) if before else {}
        if moved := {old: new for old, new in renamed.items() if old in parts}:
            freed = [(old, AUTO) for old in moved]
            with suppress(InputError):
                remember_parts(project, deck, freed + [(moved[old], parts[old]) for old in moved])


def _new_keys(before: dict[int, _Column], after: dict[int, _Column]) -> dict[str, str]:
    """By the old key, folded. It is empty if cells went too, as when a column is deleted."""
    keys, in_use = {}, [column.key.casefold() for column in after.values()]
    for at, old in before.items():
        new = after.get(at, _Column("", set()))
        if new.key != old.key:
            has_slid_here = not old.texts and any(new.key == each.key for each in before.values())
            if has_slid_here or 2 * len(old.texts & new.texts) < len(old.texts):
                return {}
            if in_use.count(new.key.casefold()) == 1:  # Its letter may be another's heading.
                keys[old.key.casefold()] = new.key
    return keys


def _columns_in(deck: Path) -> dict[int, _Column]:
    """Also those with no heading, as one has between the old one and the new."""
    reader = TableReader(is_heading, Problems(), remembered(deck))
    with suppress(InputError):
        if rows := list(islice(delimited_rows(deck, is_heading, Problems()), _ROWS_COMPARED)):
            table = reader.table_of(rows)
            headings = {heading.spot for heading in table.headings.values()}
            return {
                at: _Column(column_key(table, at), {c.text for c in own if c.spot not in headings})
                for at, own in by_column(rows).items()
            }
    return {}
