"""A deck's preview. Only the cards in view are laid out, so an edit shows soon in a large deck."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from inkref.content.deck.cards import Deck, DeckCard
from inkref.content.deck.parts import AUTO
from inkref.files.choices import TIDIED
from inkref.files.tables.headed import WORKBOOK_ENDINGS, HeadedTable, Heading
from inkref.files.tables.rows import Cell
from inkref.kits.deck.maker import LayOut
from inkref.layout.pages.parts import Cutout
from inkref.problems import Problem, Spot
from inkref.studio.deck_choices import column_key
from inkref.table.session.form import Json

CARDS_ON_A_PAGE = 9

_GUESSES_AT_ROWS = (
    "headings-again",
    "headings-guessed",
    "row-above-headings",
    "row-blank",
    "rows-unlike",
    "section-taken",
    "total-unsure",
)


class Row(NamedTuple):
    sheet: str
    line: int
    is_alone: bool = False
    """Whether the page's other cards can wait, as they can while this one is typed on."""
    gives_way: bool = False
    """Whether to give up at the next save, so that the edit does not wait for this page."""


@dataclass
class DeckPage:
    """The page of cards that has this `row`, or else that of this `number`."""

    number: int
    row: Row | None
    deck: Deck | None = None
    lay_out: LayOut | None = None
    """Both are known once the deck has been read."""

    @property
    def cards(self) -> list[DeckCard]:
        start = self.number * CARDS_ON_A_PAGE
        cards = self.deck.cards[start : start + CARDS_ON_A_PAGE] if self.deck else []
        if (row := self.row) and row.is_alone:
            return [c for c in cards if (c.group, c.spot.line) == (row.sheet, row.line)]
        return cards

    def pick(self, deck: Deck, lay_out: LayOut) -> list[DeckCard]:
        self.deck, self.lay_out = deck, lay_out
        if row := self.row:
            own = [at for at, card in enumerate(deck.cards) if card.group == row.sheet]
            above = (at for at in own if (deck.cards[at].spot.line or 0) <= row.line)
            self.number = max(above, default=min(own, default=0)) // CARDS_ON_A_PAGE
        self.number = min(self.number, pages_for(len(deck.cards)) - 1)
        return self.cards

    def with_cutouts(self, cutouts: list[Cutout]) -> list[tuple[DeckCard, Cutout | None]]:
        """A card with a fault has none."""
        made = deque(cutouts)
        return [
            (card, made.popleft() if made and made[0].name == card.name else None)
            for card in self.cards
        ]


def pages_for(cards: int) -> int:
    return max(-(-cards // CARDS_ON_A_PAGE), 1)


def tables_of(deck: Deck) -> list[Json]:
    """Their columns' parts. A workbook's rows come too, since the page cannot read its file."""
    has_rows = deck.path.suffix.casefold() in WORKBOOK_ENDINGS
    return [
        {
            "name": table.name,
            "columns": [
                _column(at, heading, table, deck) for at, heading in table.headings.items()
            ],
            "rows": _rows(table) if has_rows else None,
        }
        for table in deck.tables
    ]


def cells_by_spot(deck: Deck) -> dict[Spot, Json]:
    places = {}
    for table in deck.tables:
        for at, heading in table.headings.items():
            places[heading.spot] = {"sheet": table.name, "line": heading.spot.line, "at": at}
        for record in table.records:
            row = {"sheet": table.name, "line": record.spot.line}
            places[record.spot] = row | {"at": None}
            places |= {cell.spot: row | {"at": at} for at, cell in record.cells.items()}
    return places


def guess_in(problem: Problem, deck: Deck) -> Json | None:
    """For a warning of a guess: the choice that would say that the guess is right."""
    if problem.kind in _GUESSES_AT_ROWS:
        return {"read": TIDIED}
    if problem.kind == "side-unused":  # That part is the user's own choice.
        return None
    guesses = (
        {"column": column_key(table, at), "part": deck.columns[heading].name}
        for table in deck.tables
        for at, heading in table.headings.items()
        if (heading.text, heading.spot) == (problem.facts.get("column"), problem.spot)
    )
    return next(guesses, None)


def _column(at: int, heading: Heading, table: HeadedTable, deck: Deck) -> Json:
    return {
        "at": at,
        "heading": heading.text if heading.is_written else "",
        "line": heading.spot.line,
        "key": column_key(table, at),
        "part": deck.columns[heading].name if heading in deck.columns else AUTO,
    }


def _rows(table: HeadedTable) -> list[Json]:
    columns = range(max(table.headings, default=-1) + 1)
    return [
        {
            "line": record.spot.line,
            "cells": [_shown(record.cells[at]) if at in record.cells else "" for at in columns],
        }
        for record in table.records
    ]


def _shown(cell: Cell) -> str:
    return "(a picture)" if cell.is_pasted else "\n".join(cell.lines) or cell.text
