"""A user's deck: each row of a file is a card."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from inkref.content.deck.columns import COPIES, purposes_in
from inkref.content.deck.headings import Purpose
from inkref.content.deck.trees import title_in, tree_tables
from inkref.files.folders import JSON_ENDINGS, YAML_ENDINGS
from inkref.files.nodes import MAX_TEXT
from inkref.files.pictures import PictureFinder
from inkref.files.source import parse_json
from inkref.files.tables.headed import TABLE_ENDINGS, HeadedTable, Heading, Record, TableReader
from inkref.files.tables.rows import Cell
from inkref.files.text import read_text
from inkref.files.yaml_file import parse_yaml
from inkref.problems import InputError, Spot, quoted, refusal, suggest

MAX_COPIES = 500
MAX_CARDS = 10_000

DECK_ENDINGS = (*TABLE_ENDINGS, *YAML_ENDINGS, *JSON_ENDINGS, ".txt", ".md")


class CardField(NamedTuple):
    """What one card has in one column."""

    heading: Heading
    purpose: Purpose
    cell: Cell

    @property
    def lines(self) -> list[str]:
        """A typed `\\n` breaks the line too, as it does in other card tools."""
        lines = self.cell.lines or (self.cell.text,)
        return [part.strip() for line in lines for part in line.split("\\n") if part.strip()]


@dataclass(frozen=True)
class DeckCard:
    spot: Spot
    copies: int
    entries: Sequence[CardField]
    """The filled ones, in the file's order."""
    lacks: Collection[Heading] = ()
    """The keys that other cards of a YAML or JSON file have, and this one has not."""
    group: str = ""
    """Its sheet or list, if the file has several."""

    def all_for(self, *purposes: Purpose) -> list[CardField]:
        return [entry for entry in self.entries if entry.purpose in purposes]

    def entry_for(self, purpose: Purpose) -> CardField | None:
        return next(iter(self.all_for(purpose)), None)

    @property
    def name(self) -> str:
        """How a person would tell it from the others."""
        named = self.all_for(Purpose.NAME) or self.all_for(Purpose.TEXT) or self.entries
        return named[0].cell.text[:60]


@dataclass
class Deck:
    path: Path
    title: str
    """Empty unless the file gives one."""
    tables: Sequence[HeadedTable]
    cards: list[DeckCard] = field(default_factory=list)
    columns: dict[Heading, Purpose] = field(default_factory=dict)
    """Those that hold anything."""
    left_out: list[str] = field(default_factory=list)
    """Singular phrases."""


def load_deck(path: Path, reader: TableReader, pictures: PictureFinder) -> Deck:
    chosen = reader.choices.columns
    title, tables = tables_in(path, reader)
    deck = Deck(path, title, tables, left_out=reader.left_out)
    _require_columns(chosen, tables, path)
    for table in tables:
        purposes = purposes_in(table, pictures)
        for column, purpose in purposes.items():
            purposes[column] = _as_chosen(purpose, table.headings[column], chosen)
        deck.columns |= {table.headings[column]: each for column, each in purposes.items()}
        for record in table.records:
            with reader.problems.collecting():
                _add_card(deck, record, table, purposes)
    if sum(card.copies for card in deck.cards) > MAX_CARDS:
        message = f"with its copies, this deck has more than {MAX_CARDS:,} cards"
        raise refusal("over-limit", message, Spot(str(path), 1), "Make several smaller decks.")
    if not deck.cards and not reader.problems.has_errors:
        remedy = (
            "Put headings such as “name” and “text” in the first row, and a card in each other."
        )
        raise refusal(
            "deck-empty", "there are no cards to print in this file", Spot(str(path), 1), remedy
        )
    return deck


def tables_in(path: Path, reader: TableReader) -> tuple[str, list[HeadedTable]]:
    """After the title that the file gives them, if it gives one."""
    ending = path.suffix.casefold()
    if ending not in DECK_ENDINGS:
        message = f"inkref cannot read cards from {f'{ending} files' if ending else 'this'}"
        raise refusal(
            "file-type", message, Spot(str(path)), "Name a .xlsx, .csv, .tsv, .yaml or .json file."
        )
    if ending in (*YAML_ENDINGS, *JSON_ENDINGS):
        text = read_text(path, reader.problems, reader.choices.encoding)
        as_json = parse_json(text, str(path)) if ending in JSON_ENDINGS else None
        top = as_json or parse_yaml(text, str(path), reader.problems)
        return title_in(top), tree_tables(top, reader)
    return "", reader.tables_in(path)


def _names(heading: Heading) -> set[str]:
    return {heading.text.casefold(), heading.letter.casefold()}


def _require_columns(chosen: Sequence[str], tables: Sequence[HeadedTable], path: Path) -> None:
    headings = [heading for table in tables for heading in table.headings.values()]
    for name in chosen:
        if not any(name.casefold() in _names(heading) for heading in headings):
            remedy = suggest(name, (heading.text for heading in headings))
            raise refusal(
                "column-missing", f"there is no column {quoted(name)}", Spot(str(path), 1), remedy
            )


def _as_chosen(purpose: Purpose, heading: Heading, chosen: Sequence[str]) -> Purpose:
    if not chosen or purpose in (Purpose.COPIES, Purpose.BACK, Purpose.COLOUR):
        return purpose
    if _names(heading).isdisjoint(map(str.casefold, chosen)):
        return Purpose.NOTE
    return Purpose.DETAIL if purpose == Purpose.NOTE else purpose


def _add_card(deck: Deck, record: Record, table: HeadedTable, purposes: dict[int, Purpose]) -> None:
    entries = [CardField(table.headings[n], purposes[n], cell) for n, cell in record.cells.items()]
    for entry in entries:
        if len(entry.cell.text) > MAX_TEXT and entry.purpose != Purpose.NOTE:
            message = f"this text is longer than {MAX_TEXT:,} characters"
            raise refusal("over-limit", message, entry.cell.spot, "Shorten it.")
    copies = next((_copies(e.cell) for e in entries if e.purpose == Purpose.COPIES), 1)
    lacks = [table.headings[column] for column in record.lacks]
    card = DeckCard(record.spot, copies, entries, lacks, table.name)
    # Numbers and copies are often filled in far below the last card.
    is_empty = {e.purpose for e in entries} <= {Purpose.COPIES, Purpose.FOOTNOTE, Purpose.NOTE}
    if not copies:
        deck.left_out.append(f"{quoted(card.name)} (0 copies)")
    elif is_empty and set(purposes.values()) & {Purpose.NAME, Purpose.TEXT}:
        deck.left_out.append(f"row {record.spot.line} (only {quoted(card.name)})")
    else:
        deck.cards.append(card)


def _copies(cell: Cell) -> int:
    if cell.problem and cell.problem.severity == "error":
        raise InputError(cell.problem)
    found = COPIES.fullmatch(cell.text)
    if found is None or int(found[1]) > MAX_COPIES:
        message = f"{quoted(cell.text)} is not a number of copies from 0 to {MAX_COPIES}"
        raise refusal(
            "copies-invalid",
            message,
            cell.spot,
            "Write a whole number, or leave it empty for one copy.",
        )
    return int(found[1])
