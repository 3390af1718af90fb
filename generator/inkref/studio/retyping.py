"""Redraws the one card that is being typed on, without reading the rest of its deck again.

It looks as the last page of cards did. The next page, at a pause in the typing, puts right
whatever the edit changed for the whole deck, such as a column's part or a new type's colour.
"""

from collections.abc import Callable
from typing import NamedTuple

from inkref.content.deck.cards import Deck, DeckCard, card_of
from inkref.content.deck.headings import is_heading
from inkref.files.pictures import PictureFinder
from inkref.files.tables.delimited import delimited_rows
from inkref.problems import Problems
from inkref.studio.project import CSV_ENDINGS
from inkref.table.session.form import Json


class LastPage(NamedTuple):
    deck: Deck
    shown: Callable[[DeckCard], Json]

    def retyped(self, line: int) -> Json | None:
        """None for a new card or a new column, and wherever the row alone does not settle it."""
        with Problems().collecting():  # The whole page says what is wrong.
            if card := _read_again(self.deck, line):
                return self.shown(card)
        return None


def _read_again(deck: Deck, line: int) -> DeckCard | None:
    old = next((card for card in deck.cards if card.spot.line == line), None)
    if old is None or old.reverse or deck.path.suffix.casefold() not in CSV_ENDINGS:
        return None
    [table], [plan], pictures = deck.tables, deck.plans, PictureFinder([deck.path.parent])
    record = next(each for each in table.records if each.spot.line == line)
    rows = delimited_rows(deck.path, is_heading, Problems())
    cells = next((row.cells for row in rows if row.number == line), {})
    # A card may owe something to other rows, such as its section's title.
    stands_alone = card_of(record, table, plan, pictures) == old
    if not (stands_alone and cells and cells.keys() <= plan.parts.keys()):
        return None
    return card_of(record._replace(cells=cells), table, plan, pictures)
