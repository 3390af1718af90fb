"""A tree of cards, and its reading."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from inkref.zendo.cards import NOT, Card, Count, Negation, Relation, ViceVersa

MAX_CARDS = 64


class Tree(NamedTuple):
    """A card, with a tree in each of its blanks."""

    card: Card
    parts: tuple["Tree", ...] = ()

    def cards(self) -> Iterator[Card]:
        waiting = [self]
        while waiting:
            card, parts = waiting.pop()
            yield card
            waiting += parts[::-1]

    def clause_cards(self) -> list[Card]:
        return [card for card in self.cards() if card.kind != "glue"]

    def has_relation(self) -> bool:
        return any(isinstance(card, Relation) for card in self.cards())

    def __str__(self) -> str:
        """The reading: brackets go round every part that is more than one card."""
        blanks = [f"({part})" if part.parts else str(part) for part in self.parts]
        return " ".join(w if isinstance(w, str) else blanks[w] for w in word_order(self.card))


def negated(tree: Tree) -> Tree:
    """The tree under a `not`, or without the one that it starts with."""
    return tree.parts[0] if isinstance(tree.card, Negation) else Tree(NOT, (tree,))


def glued(glue: Card, trees: Iterable[Tree]) -> Tree:
    """The trees joined from the left by `and` or by `or`."""
    return reduce(lambda left, right: Tree(glue, (left, right)), trees)


def word_order(card: Card) -> tuple[str | int, ...]:
    """The card as it is read: its words, and the positions of its blanks."""
    match card:
        case Count():
            return card.name, 0, "of", 1
        case Negation():
            return card.name, 0
        case ViceVersa():
            return 0, card.name
    return (0, card.name, 1) if card.blanks else (card.name,)
