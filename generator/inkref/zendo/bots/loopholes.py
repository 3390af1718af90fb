"""Trees that earn their tokens and forbid nothing, since `A or B` breaks only where both do."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from inkref.zendo.bots.tree_growth import random_tree, without
from inkref.zendo.cards import OR, PIECE, Card, PieceGroup
from inkref.zendo.play.hand import most_usable
from inkref.zendo.tree import Tree, negated


def harmless_tree(hand: Sequence[Card], chance: Random) -> Tree | None:
    """`… or Piece` or the like, if the hand can spare the cards and still use all that it must."""
    stranded = len(hand) - most_usable(hand)
    for loophole in _loopholes(hand):
        rest = without(loophole.clause_cards(), hand) or []
        if len(rest) - most_usable(rest) == stranded:
            names = [card.name for card in hand]
            rest.sort(key=lambda card: names.index(card.name))
            tree = random_tree(rest, chance)
            return Tree(OR, (tree, loophole)) if tree else loophole
    return None


def _loopholes(hand: Sequence[Card]) -> Iterator[Tree]:
    """Trees that no piece can break: `Piece`, `Red or (not Red)`, `(not Red) or (not Blue)`."""
    groups = [card for card in hand if isinstance(card, PieceGroup)]
    if PIECE in groups:
        yield Tree(PIECE)
    for first, second in combinations(groups, 2):
        if first == second:
            yield Tree(OR, (Tree(first), negated(Tree(second))))
        elif set(first.colours).isdisjoint(second.colours):
            yield Tree(OR, (negated(Tree(first)), negated(Tree(second))))
