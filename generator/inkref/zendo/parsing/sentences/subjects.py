"""Which pieces a statement is about: “every red”, “nothing”, “only blue”, “at most two greens”."""

from enum import Enum, auto
from typing import NamedTuple

from inkref.zendo.cards import OR, PIECE, Relation
from inkref.zendo.parsing.sentences import nouns, predicates
from inkref.zendo.parsing.sentences.chart import Found, Place, rule, series
from inkref.zendo.parsing.sentences.claims import is_plain, sensible, those
from inkref.zendo.parsing.sentences.nouns import Amount
from inkref.zendo.parsing.sentences.phrases import ADJACENT, NEIGHBOURS
from inkref.zendo.parsing.sentences.verbs import verbs_at
from inkref.zendo.tree import Tree, glued, negated


class Quantity(Enum):
    EACH = auto()
    NONE = auto()
    ONLY = auto()
    ALL_BUT = auto()
    SO_MANY = auto()


class Subject(NamedTuple):
    scope: Quantity
    group: Tree
    amount: Amount | None = None

    @property
    def pieces(self) -> Tree:
        return negated(self.group) if self.scope is Quantity.ALL_BUT else self.group


def scoped(scope: Quantity, groups: Found[Tree]) -> Found[Subject]:
    return ((Subject(scope, group), end) for group, end in groups)


def so_many(counts: Found[tuple[Amount, Tree]]) -> Found[Subject]:
    for (amount, group), end in counts:
        yield Subject(Quantity.SO_MANY, group, amount), end


@rule
def subject(at: Place) -> Found[Subject]:
    for bare, after in _bare_subject(at):
        has_exception = after.next.word in ("but", "except")  # “Anywhere but…”
        yield bare, after if has_exception else after.past("overall")
        if bare.scope is not Quantity.ALL_BUT and bare.group.card != OR:
            for group, end in _qualified(bare.group, after):
                yield bare._replace(group=group), end


def _bare_subject(at: Place) -> Found[Subject]:
    for group, end in nouns.kinds(at.past("every")):
        yield Subject(Quantity.EACH, group), end
        if end.word == "only" and end.next.is_end:
            yield Subject(Quantity.ONLY, group), end.next  # “Reds only”.
    every = series(at, lambda each: nouns.kind(each.next) if each.word == "every" else (), ("and",))
    yield from ((Subject(Quantity.EACH, glued(OR, kinds)), end) for (_, kinds), end in every)
    if at.word in ("no", "nothing"):
        yield from scoped(Quantity.NONE, nouns.kinds(at.next))
    if at.word == "some":
        for group, end in nouns.kinds(at.next):
            yield Subject(Quantity.SO_MANY, group, nouns.at_least(1, at.deck)), end
    yield from scoped(Quantity.NONE, nouns.neither(at))
    yield from scoped(Quantity.ONLY, nouns.sole(at))
    yield from scoped(Quantity.ALL_BUT, nouns.excepted(at))
    scope = Quantity.NONE if at.word == "no" else Quantity.EACH
    yield from scoped(scope, _neighbours(at.past("every", "no")))
    yield from so_many(nouns.counted(at))


def _neighbours(at: Place) -> Found[Tree]:
    """“The neighbours of red”, “red's neighbours”. Not “red neighbours”, which are red."""
    owners = list(nouns.kind(at.next)) if _is_neighbour(at) else []
    for kind, end in nouns.kind(at):
        if _is_neighbour(end) and (end - 1).typed.endswith("s"):
            owners.append((kind, end.next))
    adjacent = at.deck.in_deck(ADJACENT)
    return ((Tree(adjacent, (Tree(PIECE), kind)), end) for kind, end in owners if is_plain(kind))


def _is_neighbour(at: Place) -> bool:
    return at.card(Relation) == ADJACENT and at.typed in NEIGHBOURS


def _qualified(kind: Tree, at: Place) -> Found[Tree]:
    """“That is” may be left out where a verb follows: “anything next to blue must be red”."""
    yield from predicates.described(kind, at)
    if at.past("not").card(Relation):
        for claim, end in predicates.condition(at):
            if any(verbs.is_finite for verbs, _ in verbs_at(end)):
                yield from sensible(end, those, kind, claim)
