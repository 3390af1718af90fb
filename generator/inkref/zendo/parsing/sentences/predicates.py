"""What is said of a piece: “can't touch blue”, “needs a green above it”, “that is red”."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce

from inkref.zendo.cards import AND, OPPOSITE, OR, PIECE, Card, PieceGroup, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences.chart import Found, T, rule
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
from inkref.zendo.parsing.sentences.verbs import Force, HelpingVerbs, Verbs
from inkref.zendo.tree import Tree, glued, negated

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
        case Stands(relation, Tree(glue, (one, other))) if glue == OR and OR not in (
            one.card,
            other.card,
        ):
            ban = Not(Stands(relation, Tree(AND, (one, other))))
            if verbs.force is not Force.MAY_NOT:
                yield ban if verbs.force is Force.MAY else Joined(AND, claim, ban)


class Predicates(HelpingVerbs):
    @rule
    def predicate(self, at: int) -> Found[tuple[Verbs, Claim]]:
        for verbs, after in self.verbs(at):
            yield from (((verbs, claim), end) for claim, end in self.claims(after, verbs))

    @rule
    def requirement(self, at: int) -> Found[Claim]:
        """What one or more predicates ask of each piece: “must touch blue but can't touch red”."""
        yield from self._required(at)
        for left, after in self._required(at):
            for glue, words in ((AND, ("and", "but")), (OR, ("or",))):
                yield from self._further_requirements(left, after, glue, words)

    def _further_requirements(
        self, left: Claim, at: int, glue: Card, words: tuple[str, ...]
    ) -> Found[Claim]:
        is_aside = glue == AND and self.says(at, ",", "not")
        if self.word(at) not in words and not is_aside:
            return
        rights: list[tuple[Claim, int]] = []
        if self.word(at + 1) in ("is", "must", "need", "may", "not"):
            rights += self._required(at + 1)
        if isinstance(left, Stands) and glue == AND and self.word(at + 1) in ("not", "no"):
            # “Next to blue but not green”.
            rights += [(Not(Stands(left.relation, g)), end) for g, end in self.kinds(at + 2)]
        for right, end in rights:
            self.spend()
            yield Joined(glue, left, right), end
            yield from self._further_requirements(Joined(glue, left, right), end, glue, words)

    def _required(self, at: int) -> Found[Claim]:
        for (verbs, claim), end in self.predicate(at):
            if required := self.required(verbs, claim, at, end):
                yield required, end
            for after in self.but_not_both(end):
                yield from ((each, after) for each in _not_both(verbs, claim))
            if isinstance(required, Stands):
                yield from self._some_of_them(required, end)

    def _some_of_them(self, claim: Stands, at: int) -> Found[Claim]:
        """What follows “must touch exactly two pieces”: “and at least one of them must be red”."""
        counted = claim.partner
        if not quota_of(counted) or is_ceiling(counted) or counted.parts[-1].card != PIECE:
            return
        for amount, after in self.amount(self.past(at, "and", ",")):
            for verbs, start in self.verbs(after + 1) if self.word(after) in ("it", "that") else ():
                if verbs.is_demand:
                    for group, end in self.group(start):
                        yield Stands(claim.relation, Tree(AND, (counted, amount.of(group)))), end

    def required(self, verbs: Verbs, claim: Claim, start: int, end: int) -> Claim | None:
        """What must hold. Leave to do something asks nothing, unless it comes with a limit."""
        if verbs.force is Force.MAY_NOT:
            return denied(claim)
        if verbs.force is not Force.MAY:
            return claim
        words = self.words(start, end)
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
    def claims(self, at: int, verbs: Verbs) -> Found[Claim]:
        """One claim, or several under the same verbs: “next to blue or north of green”."""
        yield from self._claim(at, verbs)
        if verbs.has("only"):
            return
        opening = self.word(at) if self.word(at) in ("either", "both", "neither") else ""
        start = at + bool(opening)

        def item(here: int) -> Found[Claim]:
            # A later colour needs its own verb, or it would not be told from another partner.
            own = Verbs(verbs.force, ("be",) if self.word(here) == "be" else ())
            return self._claim(self.past(here, "be", "put"), verbs if here == start else own)

        for (glue, claims), end in self._listed(start, item, opening, verbs.force is Force.MAY_NOT):
            claim = joined(glue, claims)
            yield (denied(claim) if opening == "neither" else claim), end

    def _listed(
        self, at: int, item: Callable[[int], Found[T]], opening: str, is_ban: bool
    ) -> Found[tuple[Card, tuple[T, ...]]]:
        joiners = _JOINERS_AFTER.get(opening, ("and", "or", *["nor"] * is_ban))
        for (glue, items), end in self.series(at, item, joiners):
            yield (glue, items), end
            if glue == AND and is_ban and not opening:
                yield (OR, items), end  # “Can't touch blue and green” may forbid each.

    @rule
    def _claim(self, at: int, verbs: Verbs) -> Found[Claim]:
        for relations, after in self.relations(at):
            yield from self._standing(relations, after, verbs)
        if self.word(at) == "neither" and not verbs.has("only"):
            for (_, relations), after in self.series(at + 1, self._relation, ("nor",)):
                found = self._standing(relations, after, verbs._replace(force=Force.MAY_NOT))
                yield from ((denied(claim), end) for claim, end in found)
        if self.word(at) == "have":
            yield from self._having(at + 1, verbs)
            if not verbs.has("only"):
                yield from self._on_its_sides(at + 1)
                yield from self._adjacent_ones(at + 1)
        if self.word(at) == "alone" and verbs.has("is", "be", "put"):  # “Red alone” is “only red”.
            yield from ((denied(claim), end) for claim, end in self._claim(at + 1, _PLAINLY))
        if self.word(at) == "in":
            for group, end in self.group(self.past(at + 1, "only")):
                if all(not isinstance(c, PieceGroup) or not c.is_colour for c in group.cards()):
                    yield Is(group), end
        elif verbs.has("is", "be"):
            yield from (
                (Is(g), end) for g, end in self.group(at) if is_plain(g) and g.card != PIECE
            )
            yield from ((Is(negated(group)), end) for group, end in self.neither(at))

    @rule
    def relations(self, at: int) -> Found[tuple[Relation, ...]]:
        """One, or a choice of them before one partner: “north or south of”."""
        yield from (((relation,), end) for relation, end in self._relation(at))
        for (_, choice), end in self.series(self.past(at, "either"), self._relation, ("or",)):
            yield choice, end

    def _relation(self, at: int) -> Found[Relation]:
        if card := self.card(at, Relation):
            yield card, self.past(at + 1, "to")

    def _standing(self, relations: tuple[Relation, ...], at: int, verbs: Verbs) -> Found[Claim]:
        to = partial(stands_any, relations)
        sole = list(self.sole(at))
        if verbs.has("only"):
            sole += self.group(at)
            # “Can only go next to blue” may say where red goes, or what it may touch.
            is_terse = verbs.words == ("only",) and not self.typed(at - 1).startswith("touch")
            may_be_where = verbs.has("put", "allowed") or is_terse or relations != (ADJACENT,)
            for group, end in self.group(at):
                if may_be_where or (verbs.has("be", "is") and not self._is_its_own(group, at)):
                    yield to(group), end
            counts = self.counted(at, only=True)
            yield from ((to(amount.of(group)), end) for (amount, group), end in counts)
        else:
            for partner, end in self.partners(at, verbs.force is Force.MAY_NOT):
                if len(relations) == 1 or is_plain(partner):
                    yield to(partner), end
            yield from ((denied(to(group)), end) for group, end in self.neither(at))
            if self.word(at) == "nothing":
                yield denied(to(Tree(PIECE))), at + 2
        yield from ((denied(to(negated(group))), end) for group, end in sole if is_plain(group))

    def _is_its_own(self, group: Tree, at: int) -> bool:
        """Nobody means by “blue can only be next to blue” that the first blue can't be played."""
        subject = [token.card for token in self.tokens[:at] if isinstance(token.card, PieceGroup)]
        return group.card in (OWN_COLOUR, *subject[-1:])

    def _having(self, at: int, verbs: Verbs) -> Found[Claim]:
        """“A blue above it”, “no red neighbours”, “exactly two neighbours”."""
        anything = Tree(PIECE)
        is_ban, only = verbs.force is Force.MAY_NOT, verbs.has("only")
        lacks = self.word(at) in ("no", "nothing")
        start = at + lacks
        partners = [] if only else [(anything, start), *self.partners(start, is_ban or lacks)]
        partners += [(amount.of(anything), end) for amount, end in self.amount(start, only)]
        partners += [(amount.of(g), end) for (amount, g), end in self.counted(start, only)]
        sole = [*self.sole(at), *(self.group(at) if only else ())]
        found = [(partner, lacks, end) for partner, end in partners]
        found += [(negated(group), True, end) for group, end in sole if is_plain(group)]
        for partner, is_lacking, after in found:
            for relations, end in self.relations(after):
                if relations == (ADJACENT,) or (
                    self.word(end) == "it" and (len(relations) == 1 or is_plain(partner))
                ):
                    claim = stands_any(map(self.converse, relations), partner)
                    yield (denied(claim) if is_lacking else claim), self.past(end, "it")

    def _adjacent_ones(self, at: int) -> Found[Claim]:
        """“An adjacent green”, “exactly two neighbouring pieces”."""
        lacks = self.word(at) == "no"
        for amount, after in ((None, at + lacks), *self.amount(at)):
            is_adjective = self.typed(min(after, len(self.tokens) - 1)).endswith(("ent", "ing"))
            if self.card(after, Relation) == ADJACENT and is_adjective:
                for group, end in self.kind(after + 1):
                    claim = Stands(ADJACENT, amount.of(group) if amount else group)
                    yield (denied(claim) if lacks else claim), end

    def _on_its_sides(self, at: int) -> Found[Claim]:
        """“Blues on two or more sides”. “On all four” is the most that there can be."""
        for group, after in self.kind(at):
            start = self.past(after + 1, "every")
            for amount, end in self.amount(start) if self.word(after) == "in" else ():
                is_meant = start == after + 1 or amount.card == self.vocabulary.in_deck(AT_LEAST)
                if (
                    is_meant
                    and self.word(end) == "sides"
                    and (side := self.card(end + 1, Relation))
                ):
                    yield Stands(side, amount.of(group)), end + 2

    def converse(self, relation: Relation) -> Relation:
        """How the partner stands to the piece: south of it, where the piece is to the north."""
        if relation.direction:
            turned = TOWARDS[OPPOSITE[relation.direction]]
        else:
            steps = tuple((-east, -north) for east, north in relation.steps)
            if set(steps) == set(relation.steps):
                return relation
            turned = replace(relation, name=f"The reverse of {relation}", steps=steps)
        found = self.vocabulary.in_deck(turned)
        assert isinstance(found, Relation)
        return found

    @rule
    def partners(self, at: int, is_ban: bool) -> Found[Tree]:
        """What goes in a relation's right blank, where glue is shared out."""
        yield from self._partner(at)
        for kind, after in self.kind(self.past(at, "some")):
            for group, end in self.described(kind, after):
                yield (sealed(group) if group.card == AND else group), end
        for (amount, kind), after in self.counted(at):
            yield from ((amount.of(group), end) for group, end in self.described(kind, after))
        opening = self.word(at) if self.word(at) in ("either", "both") else ""
        for (glue, each), end in self._listed(at + bool(opening), self._partner, opening, is_ban):
            yield glued(glue, each), end

    @rule
    def _partner(self, at: int) -> Found[Tree]:
        for kind, end in self.kind(self.past(at, "some")):
            yield (sealed(kind) if kind.card == AND and self.word(at) != "(" else kind), end
        if self.word(at) != "every":
            yield from ((negated(group), end) for group, end in self.excepted(at))
        yield from ((amount.of(group), end) for (amount, group), end in self.counted(at))

    def described(self, kind: Tree, at: int) -> Found[Tree]:
        """Those of the kind “that are next to blue”, or “with no neighbours”."""
        found: list[tuple[Claim, int]] = []
        if self.word(at) == "that":
            found += self.condition(at + 1)
        elif self.word(at) in ("with", "without"):
            for claim, end in self._having(at + 1, _PLAINLY):
                found.append((claim if self.word(at) == "with" else denied(claim), end))
        elif self.word(at) == "in":
            found += self._claim(at, _PLAINLY)
        for claim, end in found:
            yield from sensible(end, those, kind, claim)

    @rule
    def condition(self, at: int) -> Found[Claim]:
        """A predicate that describes, and asks nothing: “is next to blue”, “isn't red”."""
        for (verbs, claim), end in self.predicate(at):
            if not verbs.has("must", "need", "may", "allowed", "banned"):
                yield (denied(claim) if verbs.force is Force.MAY_NOT else claim), end
