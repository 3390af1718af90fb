"""Why a tree forbids or allows one play, told in pieces and spaces.

“This blue would touch the red on c3, which Bo’s tree forbids.” The judge says which pieces are on
which side of each part of the tree. This only finds the facts on the board that put them there.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby
from operator import or_
from typing import NamedTuple

from inkref.problems import listed
from inkref.zendo.board import COLOURS, Board, Play
from inkref.zendo.description import describe
from inkref.zendo.english import amount_of, so_many_that_fit
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.breaches import Part, judgement_of, parts_of
from inkref.zendo.judging.judge import FITS
from inkref.zendo.judging.meaning import (
    AT_LEAST_ONE,
    Opposite,
    Pair,
    Partners,
    Pieces,
    Quota,
    Rule,
    Tally,
)
from inkref.zendo.summary import Summary, Trees

_MOST_SPACES_NAMED = 5
_PRESENT = {"be": "is", "touch": "touches", "hold": "holds", "stand": "stands"}


class Reason(NamedTuple):
    text: str
    pieces: tuple[Play, ...]
    """Those that it speaks of, on the board after the play."""
    cards: tuple[int, ...]
    """The cards that decide it, by their places in `Tree.cards()`."""

    @property
    def sentence(self) -> str:
        return f"{self.text[0].upper()}{self.text[1:]}."


def verdict_reasons(trees: Trees, board: Board, play: Play, house: HouseRules) -> list[Reason]:
    """Why the play is illegal by any of the trees, or else why it is legal by each."""
    cases = [(tree, board, play, house, whose) for whose, tree in trees.items()]
    return [why for case in cases for why in why_illegal(*case)] or [why_legal(*c) for c in cases]


def why_illegal(
    summary: Summary, board: Board, play: Play, house: HouseRules, whose: str, made: bool = False
) -> list[Reason]:
    """One reason for each broken part, so none for a legal play.

    `whose` names the tree, as “the official rule”. A play that was `made` is told without “would”.
    """
    scene, reasons = _Scene(board, play, house, made, f"this {play.colour}"), dict[str, Reason]()
    for part in parts_of(summary.rule):
        if offenders := scene.judgement.offenders(part.rule, part.side):
            reason = scene.objection(part, offenders, whose)
            reasons.setdefault(reason.text, reason)
    return list(reasons.values())


def why_legal(summary: Summary, board: Board, play: Play, house: HouseRules, whose: str) -> Reason:
    """For a legal play: how it stands towards the parts of the tree that concern its piece."""
    scene = _Scene(board, play, house, False, f"a {play.colour} on {play.space}")
    facts, cards = list[_Fact](), list[int]()
    for part in parts_of(summary.rule):
        if found := scene.what_concerns_the_play(part):
            facts += found
            cards += part.cards
    if not facts:
        return Reason(f"nothing in {whose} forbids a {play.colour} on {play.space}", (play,), ())
    text = f"{scene.told(facts)}, which {whose} allows"
    return Reason(text, scene.pieces(_named_in(facts)), tuple(sorted(set(cards))))


class _Fact(NamedTuple):
    """Sets of pieces are masks. A fact with no `subject` is about the board."""

    subject: int
    verb: str
    rest: str
    others: int = 0
    counted: Rule | None = None


class _Scene:
    """The board after one play, whose piece is called `name`."""

    def __init__(self, board: Board, play: Play, house: HouseRules, made: bool, name: str) -> None:
        self.judgement = judgement_of(board, play, house)
        self._board, self._made, self._name = board.after(play), made, name
        self._position, self._placed = self.judgement.after, self.judgement.placed
        self._known: dict[tuple[Rule, bool, int], list[_Fact]] = {}

    def objection(self, part: Part, offenders: int, whose: str) -> Reason:
        rule, side, cards = part
        culprit = self._one_of(offenders)
        if not (facts := self._facts(rule, side, culprit)):
            return Reason(self._by_colour(part, culprit, whose), self.pieces(culprit), cards)
        others = offenders ^ culprit if any(fact.subject == culprit for fact in facts) else 0
        ending = f"which {whose} forbids"
        if isinstance(rule, Partners | Tally) and facts[-1].counted is rule:
            wanted = rule.quota.opposite() if side == FITS else rule.quota
            if wanted.changes and wanted != AT_LEAST_ONE.opposite():
                verb = "allows" if wanted.allows_none else "asks for"
                ending = f"but {whose} {verb} {amount_of(wanted)}"
            elif self._is_only_touched_by_the_play(facts, rule, offenders):
                facts, others = [_Fact(self._placed, "touch", self._names(offenders), offenders)], 0
        text = f"{self.told(facts)}, {ending}"
        if others := others & ~_named_in(facts):
            text += (
                f"; {self._names(others)} {'break' if others.bit_count() > 1 else 'breaks'} it too"
            )
        return Reason(text, self.pieces(_named_in(facts) | others or self._placed), cards)

    def what_concerns_the_play(self, part: Part) -> list[_Fact]:
        rule, placed = part.rule, self._placed
        if isinstance(rule, Tally) and not placed & self._position.that(FITS, rule.group):
            return []
        sides = (side for side in (True, False) if placed & self._position.that(side, rule))
        return next((self._facts(rule, side, placed) for side in sides), [])

    def told(self, facts: Sequence[_Fact]) -> str:
        clauses = []
        for subject, about in groupby(facts, key=lambda fact: fact.subject):
            doings = []
            for verb, alike in groupby(about, key=lambda fact: fact.verb):
                rests = " and ".join(dict.fromkeys(fact.rest for fact in alike))
                doings.append(f"{_PRESENT[verb] if self._made else verb} {rests}")
            name = self._names(subject) if subject else "the board"
            clauses.append(f"{name} {'' if self._made else 'would '}{' and '.join(doings)}")
        return ", and ".join(dict.fromkeys(clauses))

    def _facts(self, rule: Rule, side: bool, piece: int) -> list[_Fact]:
        """What puts the piece on that side of the rule, its colour apart: its name says that."""
        if (rule, side, piece) not in self._known:
            found = self._find_facts(rule, side, piece)
            self._known[rule, side, piece] = list(dict.fromkeys(found))
        return self._known[rule, side, piece]

    def _find_facts(self, rule: Rule, side: bool, piece: int) -> Iterator[_Fact]:
        match rule:
            case Pieces(card=card):
                if describe(rule).traits and self.pieces(piece)[0].colour in card.colours:
                    yield _Fact(piece, "stand", f"{'in' if side else 'outside'} the {card} spaces")
            case Opposite():
                yield from self._facts(rule.inner, not side, piece)
            case Pair():
                halves = [
                    h for h in (rule.left, rule.right) if piece & self._position.that(side, h)
                ]
                if not rule.needs_both(side):  # One will do, and a new one is the one to tell.
                    halves = [max(halves, key=lambda h: piece & self.judgement.offenders(h, side))]
                for half in halves:
                    yield from self._facts(half, side, piece)
            case Tally():
                if not rule.of_whole_board:
                    yield from self._facts(rule.group, FITS, piece)
                counted = self._position.that(FITS, rule.group)
                if counted or _can_vary(rule.quota, rule.group):
                    yield _Fact(0, "hold", self._count(counted, rule.group), counted, rule)
            case Partners():
                yield from self._facts(rule.subject, FITS, piece)
                partners = self._partners(rule, piece)
                if partners or _can_vary(rule.quota, rule.partner):
                    yield from self._standing(rule, piece, partners)

    def _standing(self, rule: Partners, piece: int, partners: int) -> Iterator[_Fact]:
        name = rule.card.name[0].lower() + rule.card.name[1:]
        verb, relation = ("touch", "") if _is_touch(rule) else ("be", f"{name} ")
        if partners and rule.quota.changes == (1,):
            witness = self._one_of(partners)
            yield _Fact(piece, verb, relation + self._names(witness), witness, rule)
            yield from self._facts(rule.partner, FITS, witness)
        else:
            yield _Fact(piece, verb, relation + self._count(partners, rule.partner), partners, rule)

    def _partners(self, rule: Partners, piece: int) -> int:
        candidates = _each(self._position.that(FITS, rule.partner))
        return sum(one for one in candidates if piece & self._position.with_partners(rule, one)[0])

    def _is_only_touched_by_the_play(self, facts: list[_Fact], rule: Rule, offenders: int) -> bool:
        """If so, it is told from the new piece, as a player sees it."""
        return (
            isinstance(rule, Partners)
            and _is_touch(rule)
            and len(facts) == 1
            and all(self._partners(rule, piece) & self._placed for piece in _each(offenders))
            and not describe(rule.subject).traits
            and not describe(rule.partner).traits
        )

    def _by_colour(self, part: Part, culprit: int, whose: str) -> str:
        [piece], offending = self.pieces(culprit), describe(part.rule, part.side)
        allowed = [colour for colour in COLOURS if colour not in offending.colours]
        if offending.traits or len(allowed) > 2 or (allowed and part.side == FITS):
            demand = f"no {piece.colour} piece"
        else:
            demand = f"only {listed(allowed, 'and')} pieces" if allowed else "no piece at all"
        old = "" if culprit == self._placed else f"{piece.space} holds a {piece.colour}, and "
        return f"{old}{whose} allows {demand}"

    def _count(self, pieces: int, group: Rule) -> str:
        spaces = [piece.space for piece in self.pieces(pieces)]
        words = so_many_that_fit(len(spaces), group)
        if not 0 < len(spaces) <= _MOST_SPACES_NAMED:
            return words
        return f"{words}, {'those' if spaces[1:] else 'the one'} on {listed(spaces, 'and')}"

    def _names(self, pieces: int) -> str:
        names = [self._name] if pieces & self._placed else []
        others = self.pieces(pieces & ~self._placed)
        for colour in COLOURS:
            if spaces := [piece.space for piece in others if piece.colour == colour]:
                names.append(f"the {colour}{'s' * (len(spaces) > 1)} on {listed(spaces, 'and')}")
        return listed(names, "and")

    def _one_of(self, pieces: int) -> int:
        return pieces & self._placed or next(_each(pieces))

    def pieces(self, mask: int) -> tuple[Play, ...]:
        return tuple(self._board.pieces(mask))


def _named_in(facts: Sequence[_Fact]) -> int:
    return reduce(or_, (fact.subject | fact.others for fact in facts))


def _each(pieces: int) -> Iterator[int]:
    return (1 << at for at in range(pieces.bit_length()) if pieces >> at & 1)


def _is_touch(rule: Partners) -> bool:
    return not (rule.card.direction or rule.card.steps)


def _can_vary(quota: Quota, group: Rule) -> bool:
    """Where it cannot, finding none is no fact about this board."""
    return bool(quota.changes and describe(group).colours)
