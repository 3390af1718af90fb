"""Seeded hands and trees, from a deck that has one invented card of every kind."""

from random import Random

from inkref.zendo import HouseRules, Summary
from inkref.zendo.bots.tree_growth import random_tree
from inkref.zendo.cards import STANDARD_CARDS, Count, Number, PieceGroup, Relation
from inkref.zendo.house import JUDGING_OPTIONS

INVENTED = (
    PieceGroup("Warm", ("red", "yellow")),
    PieceGroup("Corner", spaces=("a1", "a5", "e1", "e5")),
    Relation("South of", "south"),
    Relation("Diagonal to", steps=((1, 1), (1, -1), (-1, 1), (-1, -1))),
    Count("At most", "at-most"),
    Number("5", 5),
)
CARDS = (*STANDARD_CARDS, *INVENTED)
DECK = (*CARDS, *CARDS, *(card for card in CARDS if card.kind == "group"))


def any_hand(chance: Random):
    return chance.sample(DECK, 7)


def any_summary(chance: Random):
    return Summary(random_tree(any_hand(chance), chance))


def any_house(chance: Random):
    return HouseRules(**{key: chance.choice(choices) for key, choices in JUDGING_OPTIONS.items()})
