"""What is said of a piece: “can't touch blue”, “needs a green above it”, “that is red”."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce
from typing import cast

from inkref.zendo.cards import AND, OPPOSITE, OR, PIECE, Card, PieceGroup, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences import nouns
from inkref.zendo.parsing.sentences.chart import Found, Place, Rule, T, rule, series
from inkref.zendo.parsing.sentences.claims import (
    Claim,
    Is,
    Joined,
    Not,
    Stands,
    denied,
    is_ceiling,
    is_plain,
    sealed,
    sensible,
    those,
)
from inkref.zendo.parsing.sentences.phrases import ADJACENT, AT_LEAST, OWN_COLOUR, TOWARDS
from inkref.zendo.parsing.sentences.verbs import Force, Verbs, verbs_at
from inkref.zendo.tree import Tree, glued, negated

_GLUE = {"and": AND, "but": AND, "or": OR}
_PLAINLY = Verbs(Force.IS, ())
_JOINERS_AFTER = {"either": ("or",), "both": ("and",), "neither": ("nor", "or")}


def joined(glue: Card, claims: Iterable[Claim]) -> Claim:
    return reduce(lambda left, right: Joined(glue, left, right), claims)


def stands_any(relations: Iterable[Relation], partner: Tree) -> Claim:
    """The claim that a piece stands to the partner in one of these ways."""
    return joined(OR, (Stands(relation, partner) for relation in relations))


def _not_both(verbs: Verbs, claim: Claim) -> Iterator[Claim]:
    """What “can touch blue or green” asks once “but not both” follows it, and so for “must”."""
    match claim:
        case Stands(relation, Tree(glue, (one, other))) if glue == OR:
            ban = Not(Stands(relation, Tree(AND, (one, other))))
            if verbs.force is not Force.MAY_NOT and OR not in (one.card, other.card):
                yield ban if verbs.force is Force.MAY else Joined(AND, claim, ban)


@rule
def predicate(at: Place) -> Found[tuple[Verbs, Claim]]:
    for verbs, after in verbs_at(at):
        yield from (((verbs, claim), end) for claim, end in claims(after, verbs))


@rule
def requirement(at: Place) -> Found[Claim]:
    """What one or more predicates ask of each piece: “must touch blue but can't touch red”."""
    yield from _required(at)
    for left, after in _required(at):
        yield from _further_requirements(left, after, OR if after.word == "or" else AND)


def _further_requirements(left: Claim, at: Place, glue: Card) -> Found[Claim]:
    is_aside = glue == AND and at.says(",", "not")
    if _GLUE.get(at.word) != glue and not is_aside:
        return
    rights: list[tuple[Claim, Place]] = []
    if at.next.word in ("is", "must", "need", "may", "not"):
        rights += _required(at.next)
    if isinstance(left, Stands) and glue == AND and at.next.word in ("not", "no"):
        # “Next to blue but not green”.
        rights += [(Not(Stands(left.relation, g)), end) for g, end in nouns.kinds(at + 2)]
    for right, end in rights:
        at.chart.spend()
        yield Joined(glue, left, right), end
        yield from _further_requirements(Joined(glue, left, right), end, glue)


def _required(at: Place) -> Found[Claim]:
    for (verbs, claim), end in predicate(at):
        if asked := required(verbs, claim, at, end):
            yield asked, end
        for after in nouns.but_not_both(end):
            yield from ((each, after) for each in _not_both(verbs, claim))
        if isinstance(asked, Stands):
            yield from _some_of_them(asked, end)


def _some_of_them(claim: Stands, at: Place) -> Found[Claim]:
    """What follows “must touch exactly two pieces”: “and at least one of them must be red”."""
    counted = claim.partner
    if not quota_of(counted) or is_ceiling(counted) or counted.parts[-1].card != PIECE:
        return
    for amount, after in nouns.amount(at.past("and", ",")):
        for verbs, start in verbs_at(after.next) if after.word in ("it", "that") else ():
            if verbs.is_demand:
                for group, end in nouns.group(start):
                    yield Stands(claim.relation, Tree(AND, (counted, amount.of(group)))), end


def required(verbs: Verbs, claim: Claim, start: Place, end: Place) -> Claim | None:
    """What must hold. Leave to do something asks nothing, unless it comes with a limit."""
    if verbs.force is Force.MAY_NOT:
        return denied(claim)
    if verbs.force is not Force.MAY:
        return claim
    words = start.words_to(end)
    match claim:
        case Stands(partner=partner) if is_ceiling(partner):
            return claim
        case Stands(partner=partner) if is_plain(partner) and words & {"but", "except"}:
            return Not(Stands(claim.relation, negated(partner)))
        case Stands(partner=partner) if partner.parts and not is_plain(partner):
            return claim if verbs.has("only") and partner.has_relation() else None
        case Is() if words & {"but", "except"}:
            return claim
    return claim if verbs.has("only") or words & {"only", "nothing"} else None


@rule
def claims(at: Place, verbs: Verbs) -> Found[Claim]:
    """One claim, or several under the same verbs: “next to blue or north of green”."""
    yield from _claim(at, verbs)
    if verbs.has("only"):
        return
    opening = at.word if at.word in ("either", "both", "neither") else ""
    start = at + bool(opening)

    def item(here: Place) -> Found[Claim]:
        # A later colour needs its own verb, or it would not be told from another partner.
        own = Verbs(verbs.force, ("be",) if here.word == "be" else ())
        return _claim(here.past("be", "put"), verbs if here == start else own)

    for (glue, each), end in _listed(start, item, opening, verbs.force is Force.MAY_NOT):
        yield (denied(joined(glue, each)) if opening == "neither" else joined(glue, each)), end


def _listed(
    at: Place, item: Rule[[], T], opening: str, is_ban: bool
) -> Found[tuple[Card, tuple[T, ...]]]:
    joiners = _JOINERS_AFTER.get(opening, ("and", "or", *["nor"] * is_ban))
    for (glue, items), end in series(at, item, joiners):
        yield (glue, items), end
        if glue == AND and is_ban and not opening:
            yield (OR, items), end  # “Can't touch blue and green” may forbid each.


@rule
def _claim(at: Place, verbs: Verbs) -> Found[Claim]:
    for relations, after in relation_choice(at):
        yield from _standing(relations, after, verbs)
    if at.word == "neither" and not verbs.has("only"):
        for (_, relations), after in series(at.next, _relation, ("nor",)):
            found = _standing(relations, after, verbs._replace(force=Force.MAY_NOT))
            yield from ((denied(claim), end) for claim, end in found)
    if at.word == "have":
        yield from having(at.next, verbs)
        if not verbs.has("only"):
            yield from _on_its_sides(at.next)
            yield from _adjacent_ones(at.next)
    if at.word == "alone" and verbs.has("is", "be", "put"):  # “Red alone” is “only red”.
        yield from ((denied(claim), end) for claim, end in _claim(at.next, _PLAINLY))
    if at.word == "in":
        for group, end in nouns.group(at.next.past("only")):
            if all(not isinstance(c, PieceGroup) or not c.is_colour for c in group.cards()):
                yield Is(group), end
    elif verbs.has("is", "be"):
        yield from ((Is(g), end) for g, end in nouns.group(at) if is_plain(g) and g.card != PIECE)
        yield from ((Is(negated(group)), end) for group, end in nouns.neither(at))


@rule
def relation_choice(at: Place) -> Found[tuple[Relation, ...]]:
    """One, or a choice of them before one partner: “north or south of”."""
    yield from (((relation,), end) for relation, end in _relation(at))
    for (_, choice), end in series(at.past("either"), _relation, ("or",)):
        yield choice, end


def _relation(at: Place) -> Found[Relation]:
    if card := at.card(Relation):
        yield card, at.next.past("to")


def _standing(relations: tuple[Relation, ...], at: Place, verbs: Verbs) -> Found[Claim]:
    to = partial(stands_any, relations)
    sole = list(nouns.sole(at))
    if verbs.has("only"):
        sole += nouns.group(at)
        # “Can only go next to blue” may say where red goes, or what it may touch.
        is_terse = verbs.words == ("only",) and not (at - 1).typed.startswith("touch")
        may_be_where = verbs.has("put", "allowed") or is_terse or relations != (ADJACENT,)
        for group, end in nouns.group(at):
            if may_be_where or (verbs.has("be", "is") and not _is_its_own(group, at)):
                yield to(group), end
        counts = nouns.counted(at, only=True)
        yield from ((to(amount.of(group)), end) for (amount, group), end in counts)
    else:
        for partner, end in partners(at, verbs.force is Force.MAY_NOT):
            if len(relations) == 1 or is_plain(partner):
                yield to(partner), end
        yield from ((denied(to(group)), end) for group, end in nouns.neither(at))
        if at.word == "nothing":
            yield denied(to(Tree(PIECE))), at + 2
    yield from ((denied(to(negated(group))), end) for group, end in sole if is_plain(group))


def _is_its_own(group: Tree, at: Place) -> bool:
    """Nobody means by “blue can only be next to blue” that the first blue can't be played."""
    subject = [token.card for token in at.chart.tokens[:at] if isinstance(token.card, PieceGroup)]
    return group.card in (OWN_COLOUR, *subject[-1:])


def having(at: Place, verbs: Verbs = _PLAINLY) -> Found[Claim]:
    """“A blue above it”, “no red neighbours”, “exactly two neighbours”."""
    anything = Tree(PIECE)
    is_ban, only = verbs.force is Force.MAY_NOT, verbs.has("only")
    lacks = at.word in ("no", "nothing")
    start = at + lacks
    had = [] if only else [(anything, start), *partners(start, is_ban or lacks)]
    had += [(amount.of(anything), end) for amount, end in nouns.amount(start, only)]
    had += [(amount.of(g), end) for (amount, g), end in nouns.counted(start, only)]
    sole = [*nouns.sole(at), *(nouns.group(at) if only else ())]
    found = [(partner, lacks, end) for partner, end in had]
    found += [(negated(group), True, end) for group, end in sole if is_plain(group)]
    for partner, is_lacking, after in found:
        for relations, end in relation_choice(after):
            if relations == (ADJACENT,) or (
                end.word == "it" and (len(relations) == 1 or is_plain(partner))
            ):
                claim = stands_any((converse(each, at) for each in relations), partner)
                yield (denied(claim) if is_lacking else claim), end.past("it")


def _adjacent_ones(at: Place) -> Found[Claim]:
    """“An adjacent green”, “exactly two neighbouring pieces”."""
    lacks = at.word == "no"
    for amount, after in ((None, at + lacks), *nouns.amount(at)):
        is_adjective = after.typed.endswith(("ent", "ing"))
        if after.card(Relation) == ADJACENT and is_adjective:
            for group, end in nouns.kind(after.next):
                claim = Stands(ADJACENT, amount.of(group) if amount else group)
                yield (denied(claim) if lacks else claim), end


def _on_its_sides(at: Place) -> Found[Claim]:
    """“Blues on two or more sides”. “On all four” is the most that there can be."""
    for group, after in nouns.kind(at):
        start = after.next.past("every")
        for amount, end in nouns.amount(start) if after.word == "in" else ():
            is_meant = start == after.next or amount.card == at.deck.in_deck(AT_LEAST)
            if is_meant and end.word == "sides" and (side := end.next.card(Relation)):
                yield Stands(side, amount.of(group)), end + 2


def converse(relation: Relation, at: Place) -> Relation:
    """How the partner stands to the piece: south of it, where the piece is to the north."""
    if relation.direction:
        turned = TOWARDS[OPPOSITE[relation.direction]]
    else:
        steps = tuple((-east, -north) for east, north in relation.steps)
        if set(steps) == set(relation.steps):
            return relation
        turned = replace(relation, name=f"The reverse of {relation}", steps=steps)
    return cast(Relation, at.deck.in_deck(turned))


@rule
def partners(at: Place, is_ban: bool) -> Found[Tree]:
    """What goes in a relation's right blank, where glue is shared out."""
    yield from _partner(at)
    for kind, after in nouns.kind(at.past("some")):
        for group, end in described(kind, after):
            yield (sealed(group) if group.card == AND else group), end
    for (amount, kind), after in nouns.counted(at):
        yield from ((amount.of(group), end) for group, end in described(kind, after))
    opening = at.word if at.word in ("either", "both") else ""
    for (glue, each), end in _listed(at + bool(opening), _partner, opening, is_ban):
        yield glued(glue, each), end


@rule
def _partner(at: Place) -> Found[Tree]:
    for kind, end in nouns.kind(at.past("some")):
        yield (sealed(kind) if kind.card == AND and at.word != "(" else kind), end
    if at.word != "every":
        yield from ((negated(group), end) for group, end in nouns.excepted(at))
    yield from ((amount.of(group), end) for (amount, group), end in nouns.counted(at))


def described(kind: Tree, at: Place) -> Found[Tree]:
    """Those of the kind “that are next to blue”, or “with no neighbours”."""
    found: list[tuple[Claim, Place]] = []
    if at.word == "that":
        found += condition(at.next)
    elif at.word in ("with", "without"):
        for claim, end in having(at.next):
            found.append((claim if at.word == "with" else denied(claim), end))
    elif at.word == "in":
        found += _claim(at, _PLAINLY)
    for claim, end in found:
        yield from sensible(end, those, kind, claim)


@rule
def condition(at: Place) -> Found[Claim]:
    """A predicate that describes, and asks nothing: “is next to blue”, “isn't red”."""
    for (verbs, claim), end in predicate(at):
        if not verbs.has("must", "need", "may", "allowed", "banned"):
            yield (denied(claim) if verbs.force is Force.MAY_NOT else claim), end
