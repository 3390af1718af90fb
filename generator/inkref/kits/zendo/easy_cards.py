"""Which cards a first game uses. They print first, so that it needs few sheets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from inkref.content.zendo.clauses import DeckEntry
from inkref.content.zendo.official_rules import OfficialRule
from inkref.zendo.cards import Card, PieceGroup, Relation

FIRST_HAND = 5
FIRST_DECK = 32
"""A first hand for each of six players, and the two cards that fill the second sheet."""

_MOST_CLAUSES, _MOST_STARS = 3, 2


def is_easy(card: Card) -> bool:
    return isinstance(card, PieceGroup | Relation)


def suits_a_first_game(rule: OfficialRule) -> bool:
    cards = rule.summary.clause_cards
    is_rated_easy = rule.difficulty is not None and rule.difficulty <= _MOST_STARS
    return is_rated_easy and len(cards) <= _MOST_CLAUSES and all(map(is_easy, cards))


def best_start_first(rules: Sequence[OfficialRule]) -> list[OfficialRule]:
    """Those for a first game come first, led by the ones with most in them to summarise."""
    return sorted(rules, key=lambda r: -len(r.summary.clause_cards) * suits_a_first_game(r))


def split_deck(entries: Sequence[DeckEntry], size: int) -> tuple[list[DeckEntry], list[DeckEntry]]:
    """A first game's cards, which keep the easy cards' proportions, and then all the others."""
    copies = [
        ((copy + 0.5) / entry.copies, place)
        for place, entry in enumerate(entries)
        if is_easy(entry.card)
        for copy in range(entry.copies)
    ]
    taken = Counter(place for _, place in sorted(copies)[:size])
    first = [replace(entry, copies=taken[place]) for place, entry in enumerate(entries)]
    rest = [replace(each, copies=each.copies - taken[at]) for at, each in enumerate(entries)]
    return first, sorted(rest, key=lambda entry: not is_easy(entry.card))
