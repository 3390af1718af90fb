"""A user's deck: each row of a file is a card."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from inkref.content.deck.columns import COPIES, is_nothing
from inkref.content.deck.doubts import report_doubts
from inkref.content.deck.families import Member
from inkref.content.deck.headings import Purpose
from inkref.content.deck.parts import CardPart
from inkref.content.deck.picture_names import picture_called, with_bare_pictures
from inkref.content.deck.plan import Plan, given_parts, names_of, plan_for
from inkref.content.deck.sections import section_titles
from inkref.content.deck.sheets import is_aside, report_odd_sheets
from inkref.content.deck.sides import is_back, without_side
from inkref.content.deck.stray_rows import stray_rows
from inkref.content.deck.trees import title_in, tree_tables
from inkref.files.folders import JSON_ENDINGS, YAML_ENDINGS
from inkref.files.nodes import MAX_TEXT
from inkref.files.pictures import PictureFinder
from inkref.files.source import parse_json
from inkref.files.tables.headed import TABLE_ENDINGS, HeadedTable, Heading, Record, TableReader
from inkref.files.tables.rows import Cell
from inkref.files.text import read_text
from inkref.files.yaml_file import parse_yaml
from inkref.problems import InputError, Problems, Spot, quoted, refusal, suggest

MAX_COPIES = 500
MAX_CARDS = 10_000

TYPED_BREAK = re.compile(r"\\n(?:ewline\b)?")
DECK_ENDINGS = (*TABLE_ENDINGS, *YAML_ENDINGS, *JSON_ENDINGS, ".txt", ".md")


class CardField(NamedTuple):
    """What one card has in one column."""

    heading: Heading
    purpose: Purpose
    cell: Cell
    caption: str = ""
    """What to call it on the card, if not by its heading."""
    member: Member | None = None
    """If its column is one of several that print together."""

    @property
    def lines(self) -> list[str]:
        """A typed `\\n` breaks the line too, as it does in other card tools."""
        lines = self.cell.lines or (self.cell.text,)
        return [part.strip() for line in lines for part in TYPED_BREAK.split(line) if part.strip()]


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
    reverse: "DeckCard | None" = None
    """Its back, if that is laid out as a front is."""

    @property
    def faces(self) -> list["DeckCard"]:
        return [self, self.reverse] if self.reverse else [self]

    def all_for(self, *purposes: Purpose) -> list[CardField]:
        return [entry for entry in self.entries if entry.purpose in purposes]

    def entry_for(self, purpose: Purpose) -> CardField | None:
        return next(iter(self.all_for(purpose)), None)

    @property
    def name(self) -> str:
        """How a person would tell it from the others."""
        named = self.all_for(Purpose.NAME) or self.all_for(Purpose.TEXT) or self.entries
        return named[0].cell.text[:60] if named else f"row {self.spot.line}"


@dataclass
class Deck:
    path: Path
    title: str
    """Empty unless the file gives one."""
    tables: Sequence[HeadedTable]
    cards: list[DeckCard] = field(default_factory=list)
    columns: dict[Heading, CardPart] = field(default_factory=dict)
    """Those that hold anything."""
    plans: list[Plan] = field(default_factory=list)
    """One for each table."""
    left_out: list[str] = field(default_factory=list)
    """Singular phrases."""
    doubts: Problems = field(default_factory=Problems)
    """Warnings of the guesses at its columns, each with the fact `column`."""

    @property
    def is_spreadsheet(self) -> bool:
        return self.path.suffix.casefold() in TABLE_ENDINGS


def load_deck(path: Path, reader: TableReader, pictures: PictureFinder) -> Deck:
    title, tables = tables_in(path, reader)
    deck = Deck(path, title, tables, left_out=reader.left_out)
    require_columns(reader.choices.columns, deck)
    if deck.is_spreadsheet and not reader.choices.sheets:
        report_odd_sheets(tables, reader.problems)
    for table in tables:
        given = given_parts(table, reader.choices.parts)
        _add_table(deck, with_bare_pictures(table, given, pictures), reader, pictures)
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


def _add_table(
    deck: Deck, table: HeadedTable, reader: TableReader, pictures: PictureFinder
) -> None:
    choices, problems = reader.choices, reader.problems
    plan = plan_for(table, choices, pictures)
    deck.plans.append(plan)
    deck.columns |= {table.headings[n]: plan.given.get(n, part) for n, part in plan.parts.items()}
    doubts = Problems()
    report_doubts(table, plan.parts, plan.given, pictures, doubts)
    # A choice of columns settles what prints, but not where the copies come from.
    deck.doubts.add(*(d for d in doubts if d.kind == "side-table" or not choices.columns))
    strays = stray_rows(table, plan.parts, choices.read, problems) if deck.is_spreadsheet else []
    deck.left_out += [f"row {row.spot.line} ({quoted(row.first.text)})" for row in strays]
    spots = {row.spot for row in strays}
    table = replace(table, records=[row for row in table.records if row.spot not in spots])
    titles = (
        section_titles(table, plan.parts, choices.read, problems) if deck.is_spreadsheet else []
    )
    cards, title, spots = [], None, {row.spot for row in titles}
    for record in table.records:
        if record.spot in spots:
            title = CardField(table.headings[min(record.cells)], Purpose.KIND, record.first)
            continue
        with problems.collecting():
            card = card_of(record, table, plan, pictures)
            card = _under(title, card) if title and not choices.columns else card
            cards.append(
                _with_its_picture(card, pictures, problems) if plan.names_pictures else card
            )
    has_words = any(part.purpose in (Purpose.NAME, Purpose.TEXT) for part in plan.parts.values())
    for card in _with_their_backs(cards, problems):
        _add_card(deck, card, has_words)


def tables_in(path: Path, reader: TableReader) -> tuple[str, list[HeadedTable]]:
    """After the title that the file gives them, if it gives one."""
    ending = path.suffix.casefold()
    if ending not in DECK_ENDINGS:
        message = f"inkref cannot read cards from {f'{ending} files' if ending else 'this'}"
        raise refusal(
            "file-type",
            message,
            Spot(str(path)),
            "Name a .xlsx, .ods, .csv, .tsv, .yaml or .json file.",
        )
    if ending in (*YAML_ENDINGS, *JSON_ENDINGS):
        text = read_text(path, reader.problems, reader.choices.encoding)
        as_json = parse_json(text, str(path)) if ending in JSON_ENDINGS else None
        top = as_json or parse_yaml(text, str(path), reader.problems)
        tables = tree_tables(top, reader)
        named = reader.named_sheets([table.name for table in tables if table.name], path)
        others = [table for table in tables if named and table.name not in named]
        reader.left_out += [f"the list {quoted(table.name)}" for table in others]
        return title_in(top), [table for table in tables if table not in others]
    return "", reader.tables_in(path, is_aside)


def require_columns(chosen: Iterable[str], deck: Deck) -> None:
    path = deck.path
    headings = [heading for table in deck.tables for heading in table.headings.values()]
    for name in chosen:
        if not any(name.casefold() in names_of(heading) for heading in headings):
            remedy = suggest(name, (heading.text for heading in headings))
            raise refusal(
                "column-missing", f"there is no column {quoted(name)}", Spot(str(path), 1), remedy
            )


def _under(title: CardField, card: DeckCard) -> DeckCard:
    """It comes first, so that for a template the card's own cell in that column wins."""
    purpose = Purpose.FOOTNOTE if card.entry_for(Purpose.KIND) else Purpose.KIND
    return replace(card, entries=[title._replace(purpose=purpose), *card.entries])


def _with_its_picture(card: DeckCard, pictures: PictureFinder, problems: Problems) -> DeckCard:
    name = card.entry_for(Purpose.NAME)
    if name is None or card.entry_for(Purpose.PICTURE) or not card.copies:
        return card
    if not (file := picture_called(name.cell.text, pictures)):
        facts = {"name": quoted(name.cell.text)}
        message, remedy = f"there is no picture {facts['name']}", "Its card is printed without one."
        problems.warn(
            "picture-missing", message, name.cell.spot, remedy, facts=facts, cause="names"
        )
        return card
    picture = name._replace(purpose=Purpose.PICTURE, cell=Cell(file, name.cell.spot))
    return replace(card, entries=[picture, *card.entries])


def card_of(record: Record, table: HeadedTable, plan: Plan, pictures: PictureFinder) -> DeckCard:
    front: list[CardField] = []
    back: list[CardField] = []
    has_two_faces = any(part.on_back for part in plan.parts.values())
    for column, cell in record.cells.items():
        heading, (purpose, on_back) = table.headings[column], plan.parts[column]
        if len(cell.text) > MAX_TEXT and purpose != Purpose.NOTE:
            message = f"this text is longer than {MAX_TEXT:,} characters"
            raise refusal("over-limit", message, cell.spot, "Shorten it.")
        says_none = purpose in (Purpose.PICTURE, Purpose.ICON) and is_nothing(cell.text)
        if says_none and not pictures.search(cell.text):  # Norway's flag may be no.png.
            continue
        caption = without_side(heading.text) if has_two_faces else plan.captions.get(column, "")
        entry = CardField(heading, purpose, cell, caption, plan.members.get(column))
        (back if on_back else front).append(entry)
    copies = next((_copies(e.cell) for e in front if e.purpose == Purpose.COPIES), 1)
    lacks = [table.headings[column] for column in record.lacks]
    reverse = DeckCard(record.spot, copies, back, lacks, table.name) if back else None
    return DeckCard(record.spot, copies, front, lacks, table.name, reverse)


def _with_their_backs(rows: Sequence[DeckCard], problems: Problems) -> list[DeckCard]:
    """A row that is marked as a back belongs to the front above it, or else to its namesake."""
    sides = [row.entry_for(Purpose.SIDE) for row in rows]
    backs = {at: side for at, side in enumerate(sides) if side and is_back(side.cell.text)}
    if not backs:
        return list(rows)
    fronts = {at: row for at, row in enumerate(rows) if at not in backs}
    could_be_above = all(at - 1 in fronts for at in backs)
    for at, own in _fronts_of({at: rows[at] for at in backs}, fronts).items():
        side = backs[at]
        if own not in fronts or fronts[own].reverse:
            remedy = (
                "Put each back in the row below its front, or give it the name of one front on "
                "its sheet. "
                f'Or print every row as a card, with --as "{side.heading.text}=type".'
            )
            raise refusal("back-unpaired", "this back follows no front", side.cell.spot, remedy)
        if own != at - 1 and could_be_above:
            name = quoted(rows[at].name)
            message = f"the back {name} goes on the front of that name, not on the row above it"
            remedy = "If that is right, move it below that front. If not, give it another name."
            facts, spot = {"name": name}, side.cell.spot
            problems.warn("back-moved", message, spot, remedy, facts=facts, cause="deck")
        fronts[own] = replace(fronts[own], reverse=rows[at])
    return list(fronts.values())


def _fronts_of(backs: Mapping[int, DeckCard], fronts: Mapping[int, DeckCard]) -> dict[int, int]:
    """By their places among the rows. A back without a front gets a place that has none."""
    above = {at: at - 1 for at in backs}
    by_name = {front.name.casefold(): at for at, front in fronts.items()}
    if set(above.values()) == fronts.keys() or len(by_name) < len(fronts):
        return above
    namesakes = {at: by_name.get(back.name.casefold(), -1) for at, back in backs.items()}
    are_named = [own in fronts for own in namesakes.values()]
    follow_fronts = all(own in fronts for own in above.values())
    return namesakes if all(are_named) or (any(are_named) and not follow_fronts) else above


def _add_card(deck: Deck, card: DeckCard, has_words: bool) -> None:
    # Numbers and copies are often filled in far below the last card.
    purposes = {entry.purpose for face in card.faces for entry in face.entries}
    if not card.copies:
        deck.left_out.append(f"{quoted(card.name)} (0 copies)")
    elif has_words and purposes <= {Purpose.COPIES, Purpose.FOOTNOTE, Purpose.NOTE}:
        deck.left_out.append(f"row {card.spot.line} (only {quoted(card.name)})")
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
