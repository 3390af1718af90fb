"""What a tree means once its five shorthands are spelled out.

Equal subtrees get the very same rule object, so nested vice-versas share their work.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from inkref.zendo.cards import (
    AND,
    NOT,
    Count,
    Joiner,
    Negation,
    Number,
    PieceGroup,
    Relation,
    ViceVersa,
)
from inkref.zendo.tree import Tree


class Quota(NamedTuple):
    """Which numbers of pieces are right: the verdict on none, and each number that changes it."""

    allows_none: bool
    changes: tuple[int, ...]

    def opposite(self) -> "Quota":
        return Quota(not self.allows_none, self.changes)


AT_LEAST_ONE = Quota(False, (1,))


@dataclass(eq=False, slots=True)
class Pieces:
    source: Tree
    card: PieceGroup


@dataclass(eq=False, slots=True)
class Opposite:
    source: Tree
    inner: "Rule"


@dataclass(eq=False, slots=True)
class Pair:
    """`and` needs both sides to fit, `or` needs both to break, and a vice-versa needs neither."""

    source: Tree
    left: "Rule"
    right: "Rule"
    needs_both_when: bool | None

    def needs_both(self, fits: bool) -> bool:
        return self.needs_both_when is fits


@dataclass(eq=False, slots=True)
class Tally:
    source: Tree
    quota: Quota
    group: "Rule"
    of_whole_board: bool

    @property
    def counting(self) -> object:
        """Equal for rules that count the same pieces up to the same numbers."""
        return self.group, self.quota.changes


@dataclass(eq=False, slots=True)
class Partners:
    source: Tree
    subject: "Rule"
    card: Relation
    quota: Quota
    partner: "Rule"

    @property
    def counting(self) -> object:
        """As for a tally. Whose partners they are makes no difference."""
        return self.card.direction, self.card.steps, self.partner, self.quota.changes


Rule = Pieces | Opposite | Pair | Tally | Partners


@lru_cache(maxsize=2048)
def meaning(tree: Tree, at_top: bool = True) -> Rule:
    """`at_top` says that nothing but glue and vice-versas stands above this tree."""
    card, parts = tree
    match card:
        case PieceGroup():
            return Pieces(tree, card)
        case ViceVersa():
            return Pair(tree, meaning(parts[0], at_top), meaning(swap(parts[0]), at_top), None)
        case Count():
            return Tally(tree, _allowed(card, parts[0]), meaning(parts[1], False), at_top)
        case Relation():
            return _relation(tree, card, at_top)
        case Joiner():
            is_and = card == AND and not is_list(tree)
            return Pair(tree, meaning(parts[0], at_top), meaning(parts[1], at_top), is_and)
    return Opposite(tree, meaning(parts[0], at_top))


def swap(tree: Tree) -> Tree:
    """The tree with the blanks of each outermost relation exchanged. Counts stay where they are."""
    card, parts = tree
    if not isinstance(card, Relation):
        return Tree(card, tuple(map(swap, parts)))
    left, right = parts
    return Tree(card, (_with_group(left, _group(right)), _with_group(right, _group(left))))


def is_list(tree: Tree) -> bool:
    """Is it only colours, or only places, joined by `and` and `or`?"""
    groups = []
    for card in tree.cards():
        if isinstance(card, PieceGroup):
            groups.append(card)
        elif not isinstance(card, Joiner):
            return False
    return all(card.is_colour for card in groups) or all(card.is_place for card in groups)


def _relation(tree: Tree, card: Relation, at_top: bool) -> Rule:
    left, right = tree.parts
    if quota := quota_of(left):
        counted = meaning(Tree(card, (_group(left), right)), False)
        return Tally(tree, quota, counted, at_top)
    if isinstance(right.card, Joiner):
        first, second = (meaning(Tree(card, (left, side)), False) for side in right.parts)
        return Pair(tree, first, second, right.card == AND)
    quota = quota_of(right) or AT_LEAST_ONE
    return Partners(tree, meaning(left, False), card, quota, meaning(_group(right), False))


def _group(blank: Tree) -> Tree:
    if not quota_of(blank):
        return blank
    return _group(blank.parts[0]) if blank.card == NOT else blank.parts[1]


def _with_group(blank: Tree, group: Tree) -> Tree:
    if not quota_of(blank):
        return group
    if blank.card == NOT:
        return Tree(NOT, (_with_group(blank.parts[0], group),))
    return Tree(blank.card, (blank.parts[0], group))


def quota_of(tree: Tree) -> Quota | None:
    """The numbers that a count allows, with any `not` over it. None for another tree."""
    if isinstance(tree.card, Negation):
        inner = quota_of(tree.parts[0])
        return inner and inner.opposite()
    return _allowed(tree.card, tree.parts[0]) if isinstance(tree.card, Count) else None


@lru_cache(maxsize=1024)
def _allowed(card: Count, numbers: Tree) -> Quota:
    largest = max(each.value for each in numbers.cards() if isinstance(each, Number))
    verdicts = [_holds(card, numbers, pieces) for pieces in range(largest + 2)]
    changes = (n for n in range(1, len(verdicts)) if verdicts[n] != verdicts[n - 1])
    return Quota(verdicts[0], tuple(changes))


def _holds(card: Count, numbers: Tree, pieces: int) -> bool:
    if isinstance(numbers.card, Number):
        return card.holds(pieces, numbers.card.value)
    sides = [_holds(card, part, pieces) for part in numbers.parts]
    return (
        not sides[0] if numbers.card == NOT else all(sides) if numbers.card == AND else any(sides)
    )
