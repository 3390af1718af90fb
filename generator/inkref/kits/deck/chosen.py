"""Picks out the cards that --card names."""

import re
from collections.abc import Sequence

from inkref.content.deck.cards import Deck, DeckCard
from inkref.content.deck.headings import Purpose
from inkref.files.text import tidy
from inkref.problems import Spot, quoted, refusal, suggest

_ROWS = re.compile(r"(?:rows? *)?(\d{1,6})(?: *[-–] *(\d{1,6}))?")


def chosen_cards(wanted: Sequence[str], deck: Deck) -> list[DeckCard]:
    """In the deck's order, and with their copies. The deck is told that the rest are left out."""
    chosen = {id(card) for each in wanted for card in _meant_by(tidy(each), deck)}
    cards = [card for card in deck.cards if id(card) in chosen]
    if len(cards) < len(deck.cards):
        deck.left_out.insert(0, f"every card but the {sum(c.copies for c in cards):,} chosen")
    return cards


def _meant_by(written: str, deck: Deck) -> list[DeckCard]:
    """A name, or else a type, or else rows of the file."""
    word = written.casefold()
    found = [card for card in deck.cards if card.name.casefold() == word]
    found = found or [card for card in deck.cards if word in _kinds(card)]
    if not found and (rows := _ROWS.fullmatch(word)):
        numbers = range(int(rows[1]), int(rows[2] or rows[1]) + 1)
        found = [card for card in deck.cards if (card.spot.line or 0) in numbers]
    if not found:
        otherwise = "Give a card’s name, a type, or rows such as 2-9."
        remedy = suggest(written, [card.name for card in deck.cards], otherwise)
        where = " in" if word.startswith("row") and _ROWS.fullmatch(word) else ""
        message = f"there is no card{where} {quoted(written)}"
        raise refusal("card-missing", message, Spot(str(deck.path)), remedy)
    return found


def _kinds(card: DeckCard) -> list[str]:
    texts = [entry.cell.text for entry in card.all_for(Purpose.KIND)]
    return [text.casefold() for text in (*texts, card.group) if text]
