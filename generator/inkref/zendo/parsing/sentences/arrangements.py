"""Statements about how pieces stand among themselves, with no one of them as the subject."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import NamedTuple

from inkref.zendo.cards import AND, VICE_VERSA, Count, Number, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences.chart import Found, rule
from inkref.zendo.parsing.sentences.claims import (
    Senseless,
    demand,
    denied,
    is_ceiling,
    is_plain,
    sensible,
)
from inkref.zendo.parsing.sentences.phrases import ADJACENT, OWN_COLOUR
from inkref.zendo.parsing.sentences.predicates import stands_any
from inkref.zendo.parsing.sentences.subjects import Subjects
from inkref.zendo.parsing.sentences.verbs import Force
from inkref.zendo.tree import Tree, glued, negated

_WANTS_A_PARTNER = ("to", "of", "from", "as", "with", "on", "beside")


class _Parties(NamedTuple):
    kinds: tuple[Tree, ...]
    says_no: bool
    says_two: bool


class Arrangements(Subjects):
    @rule
    def mutual(self, at: int) -> Found[Tree]:
        """“Red and blue can't touch”, “no two reds next to each other”, “keep the reds apart”."""
        before: tuple[str, ...] = ()
        for verbs, after in (*self.ordering(at), *self.holding(at))[:1]:
            before, at = verbs.words, after
        if self.word(at) == "no" and not before:
            yield from self._no_pair(at + 1)
        for parties, after in self._parties(at):
            for verbs, start in self.verbs(after):
                words = (*before, *verbs.words)
                bans = parties.says_no + sum(word in ("not", "banned") for word in words)
                if bans:
                    is_clear = bans == 1 and not {"only", "need", "always"} & set(words)
                else:
                    is_clear = not parties.says_two and not {"only", "may", "allowed"} & set(words)
                if is_clear:
                    yield from self._to_each_other(parties.kinds, bool(bans), start)

    def _no_pair(self, at: int) -> Found[Tree]:
        """What follows the “no” of “no adjacent reds”."""
        at += self.card(at, Number) == self.vocabulary.number(2)
        if self.card(at, Relation) == ADJACENT and self._is_whole(at):
            for kind, end in self.kind(at + 1):
                yield from ((tree, end) for tree in _mutual((kind,), (ADJACENT,), True, True))

    def _is_whole(self, at: int) -> bool:
        """“Adjacent” can do without a partner, and “next to” cannot."""
        return self.typed(at).split()[-1] not in _WANTS_A_PARTNER

    def _to_each_other(self, kinds: tuple[Tree, ...], is_ban: bool, at: int) -> Found[Tree]:
        for relations, end in self.relations(at):
            is_mutual = all(self.converse(relation) in relations for relation in relations)
            goes_unsaid = is_mutual and self._is_whole(end - 1) and (is_ban or len(kinds) > 1)
            if goes_unsaid or self.word(end) == "each other":
                for tree in _mutual(kinds, relations, is_ban, is_mutual):
                    yield tree, self.past(end, "each other")

    def _parties(self, at: int) -> Found[_Parties]:
        says_no = self.word(at) == "no"
        at = self.past(at, "no", "every")
        number = self.card(at, Number)
        says_two = bool(number and number.value == 2)
        for kind, end in self.kind(at + says_two):
            if is_plain(kind):
                yield _Parties((kind,), says_no, says_two), end
        for (_, kinds), end in self.series(at, self.kind, ("and",)):
            if all(is_plain(kind) and OWN_COLOUR not in kind.cards() for kind in kinds):
                yield _Parties(kinds, says_no, says_two=False), end

    def line_first(self, at: int) -> Found[Tree]:
        """“No column may hold more than three pieces”."""
        says_no = self.word(at) == "no"
        for lines, after in self.lines(self.past(at, "no", "every")):
            for verbs, start in self.verbs(after):
                bans = says_no + (verbs.force is Force.MAY_NOT)
                if self.word(start) == "have" and bans < 2:
                    for (amount, group), end in self.counted(start + 1, verbs.has("only")):
                        tree = negated(amount.of(group)) if bans else amount.of(group)
                        yield from sensible(self._past_in_it(end), self.limited, tree, lines)
                    for pair, end in self.pair(self.past(start + 1, "both"), "and") if bans else ():
                        yield from ((tree, end) for tree in _mutual(pair, lines, True, True))

    def _past_in_it(self, at: int) -> int:
        return at + 2 if self.says(at, "in", "it") else at

    def lines(self, at: int) -> Found[tuple[Relation, ...]]:
        yield from (((line,), end) for line, end in self._line(at))
        yield from ((lines, end) for (_, lines), end in self.series(at, self._line))

    def _line(self, at: int) -> Found[Relation]:
        if self.word(at) == "line" and (line := self.card(at + 1, Relation)):
            yield line, at + 2

    def limited(self, ceiling: Tree, lines: tuple[Relation, ...]) -> Tree:
        """At most three to a line means that none has three others in its line."""
        count = ceiling if isinstance(ceiling.card, Count) else negated(ceiling)
        quota = quota_of(ceiling)
        if not (
            quota and is_ceiling(ceiling) and quota.changes[0] > 1 and is_plain(count.parts[-1])
        ):
            raise Senseless
        group, most = count.parts[1], quota.changes[0] - 1
        amount = self.at_least_one._replace(numbers=Tree(self.vocabulary.number(most)))
        others = amount.of(group) if most > 1 else group
        return demand(group, denied(stands_any(lines, others)))


def _mutual(
    kinds: tuple[Tree, ...], relations: tuple[Relation, ...], is_ban: bool, is_mutual: bool
) -> Iterator[Tree]:
    stands = partial(stands_any, relations)
    if len(kinds) == 1:
        [kind] = kinds
        if is_ban or kind.card != OWN_COLOUR:
            with suppress(Senseless):
                yield demand(kind, denied(stands(kind)) if is_ban else stands(kind))
    elif is_ban:
        bans = [demand(one, denied(stands(other))) for one, other in combinations(kinds, 2)]
        yield glued(AND, bans) if is_mutual else Tree(VICE_VERSA, (glued(AND, bans),))
    elif len(kinds) == 2:
        # “Red and blue must touch” does not say which of them may stand alone.
        one, other = kinds
        yield Tree(VICE_VERSA, (demand(one, stands(other)),))
        yield from (demand(one, stands(other)), demand(other, stands(one)))
