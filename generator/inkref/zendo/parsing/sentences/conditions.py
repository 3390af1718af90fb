"""Statements that hang on a condition or an exception: “if it's red…”, “anything goes except…”."""

from collections.abc import Iterator

from inkref.zendo.cards import NOT, OR, PIECE, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences.chart import Found
from inkref.zendo.parsing.sentences.claims import (
    demand,
    denied,
    sensible,
    those,
)
from inkref.zendo.parsing.sentences.phrases import ANY_PLAY
from inkref.zendo.parsing.sentences.statements import Form, Statements
from inkref.zendo.parsing.sentences.subjects import Quantity
from inkref.zendo.parsing.sentences.verbs import Force
from inkref.zendo.tree import Tree, negated


class Conditions(Statements):
    def forms(self) -> Iterator[Form]:
        yield from (*super().forms(), self._if_first, self._leave_with_a_limit)

    def _if_first(self, at: int) -> Found[Tree]:
        """“If it's red it must be next to blue”, “if there is a red, there must be a blue”."""
        if self.word(at) != "if":
            return
        for group, after in self._supposed(at + 1):
            start = self.past(after, ",", "then")
            is_parted = start > after or self.word(start) == "it"
            for claim, end in self.requirement(self.past(start, "it")) if is_parted else ():
                yield from sensible(end, demand, group, claim)
        for supposed, after in self.existence(at + 1):
            start = self.past(after, "overall")
            for tree, end in self.existence(self.past(start, ",", "then")):
                counts = [self._as_count(each) for each in (supposed, tree)]
                if counts[0] and counts[1]:
                    yield Tree(OR, (negated(counts[0]), counts[1])), end

    def _as_count(self, tree: Tree) -> Tree | None:
        """The same said of the whole board, since glue would take “no red” piece by piece."""
        if quota_of(tree):
            return tree
        return negated(self.at_least_one.of(tree.parts[0])) if tree.card == NOT else None

    def _supposed(self, at: int) -> Found[Tree]:
        if self.says(at, "you", "put") or self.says(at, "there", "is"):
            at += 2
        kinds = [(Tree(PIECE), at + 1)] if self.word(at) == "it" else list(self.kinds(at))
        for kind, after in kinds:
            if self.word(at) != "it":
                yield kind, self.past(self.past(after, "is"), "put")
            for claim, end in self.condition(after):
                yield from sensible(end, those, kind, claim)

    def _leave_with_a_limit(self, at: int) -> Found[Tree]:
        """“Anything goes except green”, “you can play red as long as it touches blue”."""
        for group, after in self._leave(at):
            is_proviso = self.says(after, "only", "if")
            for claim, end in self.proviso(after + 1, "if") if is_proviso else ():
                yield from sensible(end, demand, group, claim)
            if group.card != PIECE:
                continue
            if is_proviso:
                yield from self.statement(after + 2)
            elif self.word(after) in ("but", "except"):
                yield from self._exception(after + 1)

    def _exception(self, at: int) -> Found[Tree]:
        """What follows “anything goes except”: some pieces to ban, or a whole rule."""
        # In “except red and blue touching”, red is not banned.
        for kinds, after in (
            () if self.word(at + 1) == "and" and self.mutual(at) else self.kinds(at)
        ):
            yield negated(kinds), after
            for claim, end in self.condition(after) if self.card(after, Relation) else ():
                yield from sensible(end, demand, kinds, denied(claim))
        for tree, end in self.statement(at) if self.word(at - 1) == "except" else ():
            if self.words(at, end) & {"must", "need", "may", "no"}:
                yield tree, end

    def _leave(self, at: int) -> Found[Tree]:
        """The pieces of “you can play red” and “red is fine”."""
        found = [
            (s, verbs, end) for verbs, after in self.ordering(at) for s, end in self.subject(after)
        ]
        for subject, after in self.subject(at):
            found += [(subject, v, end) for v, end in self.verbs(after) if v.has("allowed", "put")]
        for subject, verbs, end in found:
            if (
                subject.scope is Quantity.EACH
                and verbs.force is Force.MAY
                and not verbs.has("only")
            ):
                group = Tree(PIECE) if subject.group.card == ANY_PLAY else subject.group
                yield group, self.past(end, "overall")
