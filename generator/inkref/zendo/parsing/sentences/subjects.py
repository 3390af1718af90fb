"""Which pieces a statement is about: “every red”, “nothing”, “only blue”, “at most two greens”."""

from enum import Enum, auto
from typing import NamedTuple

from inkref.zendo.cards import OR, PIECE, Relation
from inkref.zendo.parsing.sentences.chart import Found, rule
from inkref.zendo.parsing.sentences.claims import is_plain, sensible, those
from inkref.zendo.parsing.sentences.nouns import Amount
from inkref.zendo.parsing.sentences.phrases import ADJACENT, AT_LEAST, NEIGHBOURS
from inkref.zendo.parsing.sentences.predicates import Predicates
from inkref.zendo.tree import Tree, glued, negated


class Quantity(Enum):
    EACH = auto()
    NONE = auto()
    ONLY = auto()
    ALL_BUT = auto()
    SO_MANY = auto()


class SentenceSubject(NamedTuple):
    scope: Quantity
    group: Tree
    amount: Amount | None = None

    @property
    def pieces(self) -> Tree:
        return negated(self.group) if self.scope is Quantity.ALL_BUT else self.group


def subjects(scope: Quantity, groups: Found[Tree]) -> Found[SentenceSubject]:
    return ((SentenceSubject(scope, group), end) for group, end in groups)


def so_many(counts: Found[tuple[Amount, Tree]]) -> Found[SentenceSubject]:
    for (amount, group), end in counts:
        yield SentenceSubject(Quantity.SO_MANY, group, amount), end


class Subjects(Predicates):
    @property
    def at_least_one(self) -> Amount:
        return Amount(self.vocabulary.in_deck(AT_LEAST), Tree(self.vocabulary.number(1)))

    @rule
    def subject(self, at: int) -> Found[SentenceSubject]:
        for subject, after in self._bare_subject(at):
            has_exception = self.word(after + 1) in ("but", "except")  # “Anywhere but…”
            yield subject, after if has_exception else self.past(after, "overall")
            if subject.scope is not Quantity.ALL_BUT and subject.group.card != OR:
                for group, end in self._qualified(subject.group, after):
                    yield subject._replace(group=group), end

    def _bare_subject(self, at: int) -> Found[SentenceSubject]:
        word = self.word(at)
        for group, end in self.kinds(self.past(at, "every")):
            yield SentenceSubject(Quantity.EACH, group), end
            if self.word(end) == "only" and end + 1 == len(self.tokens):
                yield SentenceSubject(Quantity.ONLY, group), end + 1  # “Reds only”.
        if word == "every":
            for (_, kinds), end in self.series(at, self._every_kind, ("and",)):
                yield SentenceSubject(Quantity.EACH, glued(OR, kinds)), end
        if word in ("no", "nothing"):
            yield from subjects(Quantity.NONE, self.kinds(at + 1))
        if word == "some":
            for group, end in self.kinds(at + 1):
                yield SentenceSubject(Quantity.SO_MANY, group, self.at_least_one), end
        yield from subjects(Quantity.NONE, self.neither(at))
        yield from subjects(Quantity.ONLY, self.sole(at))
        yield from subjects(Quantity.ALL_BUT, self.excepted(at))
        scope = Quantity.NONE if word == "no" else Quantity.EACH
        yield from subjects(scope, self._neighbours(self.past(at, "every", "no")))
        yield from so_many(self.counted(at))

    def _neighbours(self, at: int) -> Found[Tree]:
        """“The neighbours of red”, “red's neighbours”. Not “red neighbours”, which are red."""
        owners = list(self.kind(at + 1)) if self._is_neighbour(at) else []
        for kind, end in self.kind(at):
            if self._is_neighbour(end) and self.typed(end - 1).endswith("s"):
                owners.append((kind, end + 1))
        adjacent = self.vocabulary.in_deck(ADJACENT)
        return (
            (Tree(adjacent, (Tree(PIECE), kind)), end) for kind, end in owners if is_plain(kind)
        )

    def _is_neighbour(self, at: int) -> bool:
        return self.card(at, Relation) == ADJACENT and self.typed(at) in NEIGHBOURS

    def _every_kind(self, at: int) -> Found[Tree]:
        return self.kind(at + 1) if self.word(at) == "every" else ()

    def _qualified(self, kind: Tree, at: int) -> Found[Tree]:
        """“That is” may be left out where a verb follows: “anything next to blue must be red”."""
        yield from self.described(kind, at)
        if self.card(self.past(at, "not"), Relation):
            for claim, end in self.condition(at):
                if any(verbs.is_finite for verbs, _ in self.verbs(end)):
                    yield from sensible(end, those, kind, claim)
