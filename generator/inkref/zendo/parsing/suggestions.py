"""Rewrites a tree that needs cards the deck lacks as trees that forbid the same plays."""

from collections.abc import Iterator
from itertools import islice, product

from inkref.zendo.analysis.sample import agree_on_sample
from inkref.zendo.cards import AND, NOT, OR, VICE_VERSA, Card, Count, Number, Relation
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.meaning import Quota, quota_of, swap
from inkref.zendo.parsing.sentences.claims import is_ceiling, is_plain, sealed
from inkref.zendo.parsing.sentences.phrases import (
    AT_LEAST,
    EXACTLY,
    SAME_COLUMN,
    SAME_ROW,
    TOWARDS,
)
from inkref.zendo.parsing.sentences.vocabulary import Vocabulary
from inkref.zendo.tree import MAX_CARDS, Tree, glued, negated

MOST_SUGGESTIONS = 3
_MOST_TRIED = 6
_MOST_STEPS = 400

_TURNED = {"south": "north", "east": "west"}
_LINES = {SAME_ROW: "west", SAME_COLUMN: "north"}


def suggestions(tree: Tree, vocabulary: Vocabulary, house: HouseRules) -> list[Tree]:
    """Best first. Each is right by construction under the usual rules, and tried by the referee."""
    found = dict.fromkeys(_Respeller(vocabulary).ways(tree, at_top=True))
    small = (way for way in found if len(list(way.cards())) <= MAX_CARDS)
    same = (way for way in small if way == tree or agree_on_sample(way, tree, house))
    return list(islice(same, MOST_SUGGESTIONS))


def turned_round(tree: Tree) -> Tree:
    """With `North of` for south and `West of` for east, whatever that does to its meaning."""
    card, parts = tree.card, tuple(map(turned_round, tree.parts))
    if isinstance(card, Relation) and card.direction in _TURNED:
        return Tree(TOWARDS[_TURNED[card.direction]], parts[::-1])
    return Tree(card, parts)


class _Respeller:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._deck = vocabulary
        self._steps = 0
        self._numbers = {card.value: card for card in vocabulary.cards if isinstance(card, Number)}

    def ways(self, tree: Tree, at_top: bool = False) -> list[Tree]:
        """`at_top` says that only `and` stands above, so that just the plays forbidden matter."""
        self._steps += 1
        if self._steps > _MOST_STEPS:  # Each vice-versa that is unfolded doubles the work.
            return []
        ways = list(islice(self._ways(tree, at_top), _MOST_TRIED))
        return [folded for way in ways for folded in _folded(way)] if at_top else ways

    def _ways(self, tree: Tree, at_top: bool) -> Iterator[Tree]:
        if quota := quota_of(tree):
            yield from self._counts(tree, quota, at_top)
            return
        card = self._deck.in_deck(tree.card)
        if card.kind == "glue" or card in self._deck.cards:
            below = [self.ways(part, at_top and card == AND) for part in tree.parts]
            for parts in islice(product(*below), _MOST_TRIED):
                yield _tidied(Tree(card, parts), tree)
        if at_top and card == NOT and isinstance(tree.parts[0].card, Relation):
            for ban in self._turned_bans(tree.parts[0]):
                yield from self.ways(ban)
        if at_top and card == VICE_VERSA and not self.ways(tree.parts[0]):
            yield from self.ways(Tree(AND, (tree.parts[0], swap(tree.parts[0]))), at_top)

    def _turned_bans(self, standing: Tree) -> Iterator[Tree]:
        """A ban on two pieces standing so can be said from the side of either."""
        card, (left, right) = standing
        assert isinstance(card, Relation)
        if self._deck.in_deck(card) in self._deck.cards or not is_plain(left):
            return
        line, quota = _LINES.get(card), quota_of(right)
        if line and quota and right.parts[1:] == (left,) and is_ceiling(negated(right)):
            yield negated(Tree(TOWARDS[line], (left, right)))
        if not is_plain(right) or right.card == AND:
            return
        turned = right, (sealed(left) if left.card == AND else left)
        if line:
            ban = negated(Tree(TOWARDS[line], (left, right)))
            yield ban if left == right else Tree(VICE_VERSA, (ban,))
        elif card.direction in _TURNED:
            yield negated(Tree(TOWARDS[_TURNED[card.direction]], turned))

    def _counts(self, tree: Tree, quota: Quota, at_top: bool) -> Iterator[Tree]:
        count = tree
        while count.card == NOT:
            count = count.parts[0]
        groups = self.ways(count.parts[1])
        spellings = list(self._spellings(quota, count))
        if at_top and is_ceiling(tree) and is_plain(count.parts[1]):
            # A shortfall is never illegal, so `Exactly 2` forbids what “at most 2” does.
            most = self._numbers.get(quota.changes[0] - 1)
            spellings += [(False, self._deck.in_deck(EXACTLY), Tree(most))] if most else []
        spellings.sort(key=lambda spelling: len(spelling[2].clause_cards()))
        for (is_denied, card, numbers), group in product(spellings, groups):
            if card in self._deck.cards:
                way = Tree(card, (numbers, group))
                yield Tree(NOT, (way,)) if is_denied else way

    def _spellings(self, quota: Quota, count: Tree) -> Iterator[tuple[bool, Card, Tree]]:
        """Each as whether `not` goes over it, a count, and what fills its number blank."""
        edges = [n - 1 for n in quota.changes] + list(quota.changes)
        singles = [Tree(self._numbers[n]) for n in dict.fromkeys(edges) if n in self._numbers]
        counts = [card for card in self._deck.cards if isinstance(card, Count)]
        numbers, group = count.parts
        in_deck = all(card in self._deck.cards for card in (count.card, *numbers.clause_cards()))
        typed = [(count.card, numbers)] if in_deck else []
        tiers = [[*typed, *product(counts, singles)], list(self._glued_spellings(quota))]
        for tier in tiers:
            found = [
                (is_denied, card, blank)
                for is_denied in (False, True)
                for card, blank in tier
                if quota_of(Tree(card, (blank, group)))
                == (quota.opposite() if is_denied else quota)
            ]
            if found:
                yield from found
                return

    def _glued_spellings(self, quota: Quota) -> Iterator[tuple[Card, Tree]]:
        if len(quota.changes) == 2 and all(n in self._numbers for n in quota.changes):
            low, beyond = (Tree(self._numbers[n]) for n in quota.changes)
            yield self._deck.in_deck(AT_LEAST), Tree(AND, (low, negated(beyond)))
        # The numbers whose verdict differs from that of very many.
        odd = [
            n for n in range(max(quota.changes, default=0)) if sum(c > n for c in quota.changes) % 2
        ]
        if odd and all(n in self._numbers for n in odd):
            yield self._deck.in_deck(EXACTLY), glued(OR, (Tree(self._numbers[n]) for n in odd))


def _tidied(way: Tree, original: Tree) -> Tree:
    """With `not` before a relation, where people say it, and not inside its count."""
    card, parts = way
    if (
        isinstance(card, Relation)
        and parts[1].card == NOT
        and quota_of(parts[1])
        and not quota_of(parts[0])
    ):
        return Tree(NOT, (Tree(card, (parts[0], parts[1].parts[0])),))
    if card == NOT and parts[0].card == NOT and original.parts[0].card != NOT:
        return parts[0].parts[0]
    return way


def _folded(tree: Tree) -> Iterator[Tree]:
    """The tree, with no side said twice, after its shorter form if a vice-versa gives it one."""
    if tree.card == AND and tree.parts[0] == tree.parts[1]:
        tree = tree.parts[0]
    if tree.card == AND and tree.parts[0].has_relation() and swap(tree.parts[0]) == tree.parts[1]:
        yield Tree(VICE_VERSA, tree.parts[:1])
    yield tree
