"""Measures how often a card changes a verdict, against a dud card in the same small tree."""

from collections.abc import Sequence
from random import Random

from inkref.playtest.statistics import Observation
from inkref.playtest.zendo.study.plan import PlannedGame
from inkref.zendo.board import LARGEST
from inkref.zendo.bots.rule_sample import sample_of
from inkref.zendo.cards import NOT, PIECE, STANDARD_CARDS, Card, Number, PieceGroup, Relation
from inkref.zendo.judging.meaning import meaning
from inkref.zendo.tree import Tree

DUDS: dict[str, Card] = {
    "group": PieceGroup("no piece", spaces=()),
    "relation": Relation("off the board from", steps=((LARGEST.side, 0),)),
    "number": Number("too many", len(LARGEST.spaces) + 1),
}


def verdicts_changed(card: Card, planned: PlannedGame) -> Observation:
    """Returns the share of the rule's sample plays whose verdict the card changes.

    One seed puts every card of a kind in the same tree.
    """
    cases = sample_of(planned.rule, planned.lineup.house).cases
    judge, rivals = cases.judge(), (card, DUDS[card.kind])
    real, dud = (_small_tree(each, planned.deck, Random(planned.seed)) for each in rivals)
    return (judge(meaning(real)) ^ judge(meaning(dud))).bit_count() / cases.count, 1


def _small_tree(card: Card, deck: Sequence[Card], chance: Random) -> Tree:
    def any_card(kind: str, but: Card | None = None) -> Card:
        cards, spares = (
            [each for each in pile if each.kind == kind and each != but]
            for pile in (deck, STANDARD_CARDS)
        )
        return chance.choice(cards or spares)

    def any_leaf(kind: str, but: Card | None = None) -> Tree:
        return Tree(any_card(kind, but))

    in_a_relation = chance.random() < 0.5
    if card.kind == "relation":
        tree = Tree(card, (any_leaf("group"), any_leaf("group")))
    elif card.kind == "group":
        tree = Tree(card)
        if in_a_relation:
            tree = Tree(any_card("relation"), (tree, any_leaf("group")))
    elif in_a_relation:
        count = Tree(any_card("count"), (Tree(card), any_leaf("group")))
        tree = Tree(any_card("relation"), (any_leaf("group"), count))
    else:
        # A count of all pieces on the board reaches every number in turn, so it tells none apart.
        tree = Tree(any_card("count"), (Tree(card), any_leaf("group", but=PIECE)))
    return Tree(NOT, (tree,)) if chance.random() < 0.5 else tree
