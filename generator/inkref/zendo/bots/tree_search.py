"""Searches for the tree of a hand's cards that costs least under an aim."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product
from operator import itemgetter
from random import Random

from inkref.zendo.bots.rule_sample import FORBID_NOTHING, Aim, Costs, RuleSample
from inkref.zendo.bots.tree_growth import (
    PartialTree,
    grown,
    plant,
    random_tree,
    rearranged,
    without,
)
from inkref.zendo.cards import AND, OR, PIECE, Card, PieceGroup
from inkref.zendo.play.hand import most_usable
from inkref.zendo.tree import Tree, negated

_SEEDS_GROWN = 2
_TRIES_PER_STEP = 8
_REARRANGEMENTS = 12

_ANYTHING = Tree(PIECE)
_cost = itemgetter(0)


def best_tree(hand: Sequence[Card], sample: RuleSample, aim: Aim, chance: Random) -> Tree | None:
    """Start from the small trees that cost least, and put the other cards where they harm least."""
    costs = Costs(sample, aim)
    cards = chance.sample(hand, len(hand))
    seeds = _seeds(cards, None if aim == FORBID_NOTHING else sample.rule.tree)
    trees: list[tuple[float, Tree]] = []
    if harmless := harmless_tree(cards, chance):
        trees.append((costs.of_seed(_ANYTHING), harmless))
    seeds_grown = 0
    for cost, seed in sorted(((costs.of_seed(seed), seed) for seed in seeds), key=_cost):
        if seeds_grown and cost >= min(map(_cost, trees)):
            break
        if not (partial := plant(seed, cards)):
            continue
        if padded := _padded(partial, chance):
            trees.append((cost, padded))
        elif seeds_grown < _SEEDS_GROWN:
            trees.append(_grown_cheaply(partial, cost, costs, chance))
            seeds_grown += 1
    return _polished(*min(trees, key=_cost), costs, chance) if trees else None


def harmless_tree(hand: Sequence[Card], chance: Random) -> Tree | None:
    """`… or Piece` or the like, if the hand can spare the cards and still use all that it must.

    It earns its tokens and forbids nothing, since `A or B` breaks only where both do.
    """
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


def _padded(partial: PartialTree, chance: Random) -> Tree | None:
    """Returns the tree `and` a harmless tree of all the other cards, if they make one."""
    rest = [card for cards in partial.waiting.values() for card in cards]
    padding = harmless_tree(rest, chance) if most_usable(rest) == len(rest) else None
    return Tree(AND, (partial.tree, padding)) if padding else None


def _seeds(hand: Sequence[Card], rule: Tree | None) -> Iterable[Tree]:
    """The parts of the rule that the hand can copy, then each tree of one to three cards."""
    copies = [part for part in _demands(rule) if plant(part, hand)]
    groups, numbers = ([Tree(c) for c in hand if c.kind == kind] for kind in ("group", "number"))
    small = list(groups)
    for card in hand:
        if card.kind == "relation":
            small += [Tree(card, pair) for pair in permutations(groups, 2)]
        elif card.kind == "count":
            small += [Tree(card, pair) for pair in product(numbers, groups)]
    return dict.fromkeys([*copies, *small, *map(negated, small)])


def _demands(tree: Tree | None) -> Iterator[Tree]:
    if tree:
        yield tree
        if tree.card == AND or tree.card.kind == "vice-versa":
            for part in tree.parts:
                yield from _demands(part)


def _grown_cheaply(
    partial: PartialTree, cost: float, costs: Costs, chance: Random
) -> tuple[float, Tree]:
    good_enough = cost
    while not partial.is_grown:
        tried: list[tuple[float, PartialTree]] = []
        while len(tried) < _TRIES_PER_STEP and not (tried and tried[-1][0] <= good_enough):
            step = grown(partial, chance)
            tried.append((costs.of(step.tree), step))
        cost, partial = min(tried, key=_cost)
    return cost, partial.tree


def _polished(lowest: float, tree: Tree, costs: Costs, chance: Random) -> Tree:
    for _ in range(_REARRANGEMENTS):
        if not lowest:
            break
        other = rearranged(tree, chance)
        if (cost := costs.of(other)) <= lowest:
            tree, lowest = other, cost
    return tree
