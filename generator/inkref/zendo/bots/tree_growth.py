"""Random steps that grow a tree by a card or two, or rearrange it, and always leave a tree."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from inkref.zendo.cards import AND, OR, Card, Joiner, Negation
from inkref.zendo.play.hand import usable_cards
from inkref.zendo.tree import Tree, negated

_Path = tuple[int, ...]


class PartialTree(NamedTuple):
    """A tree, and by kind the cards that it has yet to take in."""

    tree: Tree
    waiting: dict[str, list[Card]]

    @property
    def is_grown(self) -> bool:
        return not any(self.waiting.values())


def plant(seed: Tree, hand: Sequence[Card]) -> PartialTree | None:
    """None if the hand lacks the seed's cards, or the seed leaves a relation nothing to join."""
    used = seed.clause_cards()
    if (rest := without(used, hand)) is None:
        return None
    waiting = usable_cards([*used, *rest])
    for card in used:
        del waiting[card.kind][0]
    if len(waiting["relation"]) > len(waiting["group"]):
        return None
    if len(waiting["count"]) > len(waiting["number"]):
        return None
    return PartialTree(seed, waiting)


def without(cards: Sequence[Card], hand: Sequence[Card]) -> list[Card] | None:
    """The rest of the hand, or None if it lacks one of the cards."""
    rest, names = list(hand), [card.name for card in hand]
    for card in cards:
        if card.name not in names:
            return None
        place = names.index(card.name)
        del rest[place], names[place]
    return rest


def random_tree(hand: Sequence[Card], chance: Random) -> Tree | None:
    """A tree of as many of the cards as can be used."""
    cards = chance.sample(hand, len(hand))
    seeds = (Tree(card) for card in cards if card.kind == "group")
    partial = next((plant(_maybe_not(seed, chance), cards) for seed in seeds), None)
    while partial and not partial.is_grown:
        partial = grown(partial, chance)
    return partial.tree if partial else None


def grown(partial: PartialTree, chance: Random) -> PartialTree:
    """One step. Colours go in last, since they can often undo the harm that the others do."""
    tree, waiting = partial.tree, {kind: list(cards) for kind, cards in partial.waiting.items()}

    def take(kind: str) -> Card:
        return waiting[kind].pop(chance.randrange(len(waiting[kind])))

    def leaf(kind: str) -> Tree:
        return _maybe_not(Tree(take(kind)), chance)

    def joined(card: Card, *sides: Tree) -> Tree:
        return _maybe_not(Tree(card, sides if chance.random() < 0.5 else sides[::-1]), chance)

    parts = _parts(tree)
    places = [(path, part) for path, part in parts if not _is_number(part)]
    path, part = chance.choice(places)
    glue = chance.choice((AND, OR))
    if waiting["relation"]:
        if len(waiting["group"]) > len(waiting["relation"]) and chance.random() < 0.7:
            new = Tree(glue, (part, joined(take("relation"), leaf("group"), leaf("group"))))
        else:
            new = joined(take("relation"), part, leaf("group"))
    elif waiting["count"]:
        if waiting["group"] and chance.random() < 0.5:
            new = Tree(glue, (part, Tree(take("count"), (leaf("number"), leaf("group")))))
        else:
            new = Tree(take("count"), (leaf("number"), part))
    elif waiting["vice-versa"]:
        path, part = chance.choice([place for place in places if place[1].has_relation()])
        new = Tree(take("vice-versa"), (part,))
    elif waiting["number"]:
        path, part = chance.choice([place for place in parts if _is_number(place[1])])
        new = Tree(glue, (part, leaf("number")))
    else:
        new = Tree(glue, (part, leaf("group")))
    return PartialTree(_replaced(tree, path, new), waiting)


def rearranged(tree: Tree, chance: Random) -> Tree:
    """The same clause cards, with one change: to the glue, or two cards change places."""
    parts = _parts(tree)
    path, part = chance.choice(parts)
    card = part.card
    if isinstance(card, Joiner) and chance.random() < 0.7:
        return _recarded(tree, path, OR if card == AND else AND)
    others = [(at, p) for at, p in parts if p.card.kind == card.kind != "glue" and p.card != card]
    if others and chance.random() < 0.6:
        other_path, other = chance.choice(others)
        return _recarded(_recarded(tree, path, other.card), other_path, card)
    return _replaced(tree, path, negated(part))


def _maybe_not(tree: Tree, chance: Random) -> Tree:
    return negated(tree) if chance.random() < 0.4 else tree


def _is_number(tree: Tree) -> bool:
    while tree.card.kind == "glue":
        tree = tree.parts[0]
    return tree.card.kind == "number"


def _parts(tree: Tree, path: _Path = ()) -> list[tuple[_Path, Tree]]:
    found = [(path, tree)]
    for blank, part in enumerate(tree.parts):
        found += _parts(part, (*path, blank)) if part.parts else [((*path, blank), part)]
    return found


def _replaced(tree: Tree, path: _Path, new: Tree) -> Tree:
    if not path:
        return new
    parts = list(tree.parts)
    parts[path[0]] = _replaced(parts[path[0]], path[1:], new)
    return negated(parts[0]) if isinstance(tree.card, Negation) else Tree(tree.card, tuple(parts))


def _recarded(tree: Tree, path: _Path, card: Card) -> Tree:
    part = tree
    for blank in path:
        part = part.parts[blank]
    return _replaced(tree, path, Tree(card, part.parts))
