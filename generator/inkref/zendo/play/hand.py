"""Which drafted cards a tree can use, and whether a tree is of just those cards."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from inkref.problems import counted, refusal
from inkref.zendo.cards import AND, OR, Card
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree, glued


def usable_cards(hand: Sequence[Card]) -> dict[str, list[Card]]:
    """By kind, the hand with the fewest cards set aside that let it make a tree."""
    held: dict[str, list[Card]] = defaultdict(list)
    for card in hand:
        held[card.kind].append(card)
    groups, numbers = held["group"], held["number"]
    relations = held["relation"][: max(len(groups) - 1, 0)]
    counts = held["count"][: len(numbers)] if groups else []
    return {
        "group": groups,
        "relation": relations,
        "count": counts,
        "number": numbers if counts else [],
        "vice-versa": held["vice-versa"] if relations else [],
    }


def most_usable(hand: Sequence[Card]) -> int:
    return sum(map(len, usable_cards(hand).values()))


def some_tree(hand: Sequence[Card]) -> Summary:
    """A tree that uses as many of the cards as can be used."""
    usable = usable_cards(hand)
    sides = [Tree(card) for card in usable["group"]]
    if not sides:
        return Summary()
    for relation in usable["relation"]:
        sides[:2] = [Tree(relation, tuple(sides[:2]))]
    numbers = [Tree(card) for card in usable["number"]]
    for left, count in zip(range(len(usable["count"]), 0, -1), usable["count"], strict=True):
        number = numbers.pop(0) if left > 1 else glued(OR, numbers)
        sides[0] = Tree(count, (number, sides[0]))
    for vice_versa in usable["vice-versa"]:
        sides[0] = Tree(vice_versa, (sides[0],))
    return Summary(glued(AND, sides))


def set_aside(summary: Summary, hand: Sequence[Card]) -> list[Card]:
    """The cards of the hand that are not in the tree."""
    return list((Counter(hand) - Counter(summary.clause_cards)).elements())


def check_against_hand(summary: Summary, hand: Sequence[Card]) -> None:
    """Refuse a tree that uses a card not drafted, or leaves out one that it could hold."""
    extra = list((Counter(summary.clause_cards) - Counter(hand)).elements())
    if not extra and summary.clauses == most_usable(hand):
        return
    faults = [f"uses cards that were not drafted: {names(extra)}"] if extra else []
    if summary.clauses - len(extra) < most_usable(hand):
        faults.append(f"leaves out {names(set_aside(summary, hand))}")
    best = some_tree(hand)
    remedy = f"This hand must use {counted(best.clauses, 'card')}, as in: {best}"
    raise refusal(
        "tree-not-in-hand",
        f"the tree {'; and it '.join(faults)}",
        remedy=remedy if best.tree else "This hand makes no tree, so its summary is empty.",
    )


def names(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards)
