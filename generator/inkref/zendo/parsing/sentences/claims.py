"""What a sentence says of some pieces, and the trees that say the same."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from inkref.zendo.board import COLOURS
from inkref.zendo.cards import AND, NOT, OR, PIECE, Card, Count, PieceGroup, Relation
from inkref.zendo.judging.meaning import is_list, quota_of
from inkref.zendo.parsing.sentences.chart import Found, Place
from inkref.zendo.parsing.sentences.phrases import EACH_COLOUR, OWN_COLOUR
from inkref.zendo.tree import Tree, glued, negated


class Senseless(Exception):
    """The words fit the grammar, but no tree says that."""


@dataclass(frozen=True)
class Stands:
    """“…is next to a blue”."""

    relation: Relation
    partner: Tree


@dataclass(frozen=True)
class Is:
    """“…is red”."""

    group: Tree


@dataclass(frozen=True)
class Not:
    claim: "Claim"


@dataclass(frozen=True)
class Joined:
    glue: Card
    left: "Claim"
    right: "Claim"


Claim = Stands | Is | Not | Joined


def denied(claim: Claim) -> Claim:
    match claim:
        case Not():
            return claim.claim
        case Is():
            return Is(negated(claim.group))
        case Joined() if claim.glue == OR or not _is_about_partners(claim):
            return Joined(AND if claim.glue == OR else OR, denied(claim.left), denied(claim.right))
    return Not(claim)


def those(subject: Tree, claim: Claim) -> Tree:
    """A tree fitted by just those of the subject's pieces of which the claim holds."""
    match claim:
        case Stands():
            return Tree(claim.relation, (subject, claim.partner))
        case Is():
            return _narrowed(subject, claim.group)
        case Not():
            return negated(those(subject, claim.claim))
        case Joined(left=Is() as kind, right=rest) | Joined(left=rest, right=Is() as kind) if (
            claim.glue == AND
        ):
            return those(those(subject, kind), rest)
    sides = those(subject, claim.left), those(subject, claim.right)
    return overlap(*sides) if claim.glue == AND else Tree(OR, sides)


def demand(subject: Tree, claim: Claim) -> Tree:
    """A tree broken by just those of the subject's pieces of which the claim does not hold.

    A claim about “its own colour” is made once for each colour.
    """
    tree = _demand(subject, claim)
    if OWN_COLOUR not in tree.cards():
        return tree
    card = subject.card
    if not isinstance(card, PieceGroup) or card.spaces != PIECE.spaces:
        raise Senseless
    colours = map(_colour, card.colours or COLOURS)
    return glued(AND, (_swapped(_demand(colour, claim), OWN_COLOUR, colour) for colour in colours))


def for_each_colour(tree: Tree) -> Tree:
    """A limit on “each colour”, said once for each. Any other tree is left as it is."""
    if EACH_COLOUR not in tree.cards():
        return tree
    count = tree.parts[1] if isinstance(tree.card, Relation) else tree
    if tree.card != NOT and not is_ceiling(count):
        raise Senseless
    return glued(AND, (_swapped(tree, EACH_COLOUR, _colour(name)) for name in COLOURS))


def sensible(end: Place, build: Callable[..., Tree], *arguments: object) -> Found[Tree]:
    """What a rule of the grammar finds: the tree with its end, or nothing if it is senseless."""
    with suppress(Senseless):
        return [(build(*arguments), end)]
    return []


def all_but(group: Tree) -> Tree:
    if not is_plain(group):
        raise Senseless  # `not` over a relation leaves out the pieces that it does not concern.
    return negated(group)


def overlap(left: Tree, right: Tree) -> Tree:
    """`and`, even between colours, where the bare card would make a list."""
    tree = Tree(AND, (left, right))
    return Tree(AND, (left, sealed(right))) if is_list(tree) else tree


def sealed(tree: Tree) -> Tree:
    """The same tree, hidden from the shorthands by two `not`s."""
    return Tree(NOT, (Tree(NOT, (tree,)),))


def is_plain(tree: Tree) -> bool:
    """Is it about no more than a piece's own colour and place?"""
    return not any(isinstance(card, Relation | Count) for card in tree.cards())


def is_ceiling(tree: Tree) -> bool:
    """Is it a count that allows any number up to some limit?"""
    quota = quota_of(tree)
    return quota is not None and quota.allows_none and len(quota.changes) == 1


def _demand(subject: Tree, claim: Claim) -> Tree:
    if _is_about_partners(claim):
        return those(subject, claim)
    if isinstance(claim, Joined) and claim.glue == AND:
        return overlap(_demand(subject, claim.left), _demand(subject, claim.right))
    return negated(those(subject, denied(claim)))


def _is_about_partners(claim: Claim) -> bool:
    match claim:
        case Not():
            return _is_about_partners(claim.claim)
        case Joined():
            return _is_about_partners(claim.left) and _is_about_partners(claim.right)
    return isinstance(claim, Stands)


def _narrowed(subject: Tree, group: Tree) -> Tree:
    if subject.card == PIECE:
        return group
    if isinstance(subject.card, Relation):
        return Tree(subject.card, (_narrowed(subject.parts[0], group), subject.parts[1]))
    named = [card for card in group.cards() if isinstance(card, PieceGroup)]
    if all(
        isinstance(card, PieceGroup) and len(card.colours) == 1 for card in (subject.card, *named)
    ):
        raise Senseless  # “Red is blue”.
    return overlap(subject, group)


def _colour(name: str) -> Tree:
    return Tree(PieceGroup(name.capitalize(), (name,)))


def _swapped(tree: Tree, stand_in: Card, colour: Tree) -> Tree:
    if tree.card == stand_in:
        return colour
    return Tree(tree.card, tuple(_swapped(part, stand_in, colour) for part in tree.parts))
