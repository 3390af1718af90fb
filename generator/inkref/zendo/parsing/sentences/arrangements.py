"""Statements about how pieces stand among themselves, with no one of them as the subject."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import NamedTuple

from inkref.zendo.cards import AND, OR, PIECE, VICE_VERSA, Count, Number, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences import nouns, predicates
from inkref.zendo.parsing.sentences.chart import Found, Place, rule, series
from inkref.zendo.parsing.sentences.claims import (
    Senseless,
    demand,
    denied,
    is_ceiling,
    is_plain,
    sensible,
)
from inkref.zendo.parsing.sentences.phrases import ADJACENT, EXACTLY, OWN_COLOUR, SAME_ROW
from inkref.zendo.parsing.sentences.verbs import Force, holding, ordering, verbs_at
from inkref.zendo.tree import Tree, glued, negated

_TOGETHER = {"both", "at once"}
_WANTS_A_PARTNER = ("to", "of", "from", "as", "with", "on", "beside")


class _Parties(NamedTuple):
    kinds: tuple[Tree, ...]
    says_no: bool
    says_two: bool


@rule
def mutual(at: Place) -> Found[Tree]:
    """“Red and blue can't touch”, “no two reds next to each other”, “keep the reds apart”."""
    before: tuple[str, ...] = ()
    for verbs, after in (*ordering(at), *holding(at))[:1]:
        before, at = verbs.words, after
    if at.word == "no" and not before:
        yield from _no_pair(at.next)
    for parties, after in _parties(at):
        for verbs, start in verbs_at(after):
            words = (*before, *verbs.words)
            bans = parties.says_no + sum(word in ("not", "banned") for word in words)
            if bans:
                is_clear = bans == 1 and not {"only", "need", "always"} & set(words)
            else:
                is_clear = not parties.says_two and not {"only", "may", "allowed"} & set(words)
            if is_clear:
                yield from _to_each_other(parties.kinds, bool(bans), start)


def _no_pair(at: Place) -> Found[Tree]:
    """What follows the “no” of “no adjacent reds”."""
    at += at.card(Number) == at.deck.number(2)
    if at.card(Relation) == ADJACENT and _is_whole(at):
        for kind, end in nouns.kind(at.next):
            yield from ((tree, end) for tree in _mutual((kind,), (ADJACENT,), True, True))


def _is_whole(at: Place) -> bool:
    """“Adjacent” can do without a partner, and “next to” cannot."""
    return at.typed.split()[-1] not in _WANTS_A_PARTNER


def _to_each_other(kinds: tuple[Tree, ...], is_ban: bool, at: Place) -> Found[Tree]:
    if is_ban and at.says("in", "line") and (at + 2).card(Relation) == SAME_ROW:
        for meant in (ADJACENT, SAME_ROW):  # “No two reds in a row” may be either.
            yield from ((tree, at + 3) for tree in _mutual(kinds, (meant,), True, True))
    for relations, end in predicates.relation_choice(at):
        is_mutual = all(predicates.converse(relation, at) in relations for relation in relations)
        goes_unsaid = is_mutual and _is_whole(end - 1) and (is_ban or len(kinds) > 1)
        if goes_unsaid or end.word == "each other":
            for tree in _mutual(kinds, relations, is_ban, is_mutual):
                yield tree, end.past("each other")


def _parties(at: Place) -> Found[_Parties]:
    says_no = at.word == "no"
    at = at.past("no", "every")
    number = at.card(Number)
    says_two = bool(number and number.value == 2)
    for kind, end in nouns.kind(at + says_two):
        if is_plain(kind):
            yield _Parties((kind,), says_no, says_two), end
    for (_, kinds), end in series(at, nouns.kind, ("and",)):
        if all(is_plain(kind) and OWN_COLOUR not in kind.cards() for kind in kinds):
            yield _Parties(kinds, says_no, says_two=False), end


def line_first(at: Place) -> Found[Tree]:
    """“No column may hold more than three pieces”, “no row may be full”."""
    says_no = at.word == "no"
    for lines, after in line_kinds(at.past("no", "every")):
        for verbs, start in verbs_at(after):
            bans = says_no + (verbs.force is Force.MAY_NOT)
            if start.says("have", "full") and bans == 1:
                full = nouns.at_least(at.chart.side, at.deck).of(Tree(PIECE))
                yield from sensible(start + 3, limited, negated(full), lines, at)
            elif start.word == "have" and bans < 2:
                for (amount, group), end in nouns.counted(start.next, verbs.has("only")):
                    tree = negated(amount.of(group)) if bans else amount.of(group)
                    end += 2 if end.says("in", "it") else 0
                    yield from sensible(end, limited, tree, lines, at)
                for pair, end in nouns.pair(start.next.past("both"), "and") if bans else ():
                    yield from ((tree, end) for tree in _mutual(pair, lines, True, True))


def line_kinds(at: Place) -> Found[tuple[Relation, ...]]:
    yield from (((line,), end) for line, end in _line(at))
    yield from ((lines, end) for (_, lines), end in series(at, _line))


def _line(at: Place) -> Found[Relation]:
    if at.word == "line" and (line := at.next.card(Relation)):
        yield line, at + 2


def limited(ceiling: Tree, lines: tuple[Relation, ...], at: Place) -> Tree:
    """At most three to a line means that none has three others in its line."""
    count = ceiling if isinstance(ceiling.card, Count) else negated(ceiling)
    quota = quota_of(ceiling)
    if not (quota and is_ceiling(ceiling) and quota.changes[0] > 1 and is_plain(count.parts[-1])):
        raise Senseless
    group, most = count.parts[1], quota.changes[0] - 1
    others = nouns.at_least(most, at.deck).of(group) if most > 1 else group
    return demand(group, denied(predicates.stands_any(lines, others)))


def not_both(at: Place) -> Found[Tree]:
    """“Red or yellow, but not both”: with counts, since `not (Red and Yellow)` bans each."""
    none = nouns.Amount(at.deck.in_deck(EXACTLY), Tree(at.deck.number(0)))
    for pair, end in (*_after_an_opening(at), *_as_the_subject(at), *_either_none(at)):
        yield glued(OR, map(none.of, pair)), end


def _after_an_opening(at: Place) -> Found[tuple[Tree, Tree]]:
    for verbs, after in (*holding(at), *ordering(at)):
        if verbs.force is Force.MAY_NOT:
            for pair, last in nouns.pair(after.past("both"), "and"):
                end = last.past_each("overall", "at once")
                # “You can't have red and blue” may mean this too, but “don't play” bans each.
                if after.words_to(end) & _TOGETHER or not verbs.has("put"):
                    yield pair, end
        elif verbs.force is Force.MAY and not verbs.has("only"):
            for pair, last in nouns.pair(after.past("either"), "or"):
                yield from ((pair, end) for end in nouns.but_not_both(last.past("overall")))


def _as_the_subject(at: Place) -> Found[tuple[Tree, Tree]]:
    """“Red and blue can't both be played”."""
    for pair, after in nouns.pair(at, "and"):
        for verbs, last in verbs_at(after):
            end = last.past_each("both", "be", "put", "overall", "at once")
            said = after.words_to(end)
            if verbs.force is Force.MAY_NOT and said & _TOGETHER and said & {"put", "overall"}:
                yield pair, end


def _either_none(at: Place) -> Found[tuple[Tree, Tree]]:
    """“Either no reds or no blues”."""
    for one, after in nouns.kind(at + 2) if at.says("either", "no") else ():
        for other, end in nouns.kind(after + 2) if after.says("or", "no") else ():
            if is_plain(one) and is_plain(other):
                yield (one, other), end


def _mutual(
    kinds: tuple[Tree, ...], relations: tuple[Relation, ...], is_ban: bool, is_mutual: bool
) -> Iterator[Tree]:
    stands = partial(predicates.stands_any, relations)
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
