"""Fit, break and legality, written once as Boolean operations on sets of spaces.

A set may be an integer that holds many boards, a step of a program being compiled, or a formula
for a solver. Its `Planes` supplies the three things that `&`, `|` and `^` cannot do. A set that is
known to be empty is false, so `a and a & b` spares the work of finding `b`.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Generic, Protocol, Self, TypeVar

from inkref.zendo.board import COLOURS, GRIDS
from inkref.zendo.cards import Stride
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.meaning import Opposite, Pair, Partners, Pieces, Rule, Tally

FITS, BREAKS = True, False


class SpaceSet(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


S = TypeVar("S", bound=SpaceSet)


class Planes(Protocol[S]):
    def spaces(self, mask: int) -> S:
        """The same fixed spaces, whatever the board."""

    def moved(self, spaces: S, step: Stride) -> S:
        """Each space moved by the step. Those that leave the board are dropped."""

    def at_least(self, spaces: S, numbers: Sequence[int]) -> list[S]:
        """For each number: all spaces if there are so many in the set, and otherwise none."""


class Position(Generic[S]):
    """A board, as the spaces of each colour, and which of its pieces fit and break each rule.

    `pieces` may be given where the union of the colours is already known.
    """

    def __init__(
        self, planes: Planes[S], colours: Sequence[S], house: HouseRules, pieces: S | None = None
    ) -> None:
        self.planes = planes
        self.house = house
        self.pieces = pieces or reduce(or_, colours)
        self._colours = dict(zip(COLOURS, colours, strict=True))
        self._grid = GRIDS[house.board]
        self._everywhere, self._nowhere = planes.spaces(self._grid.everywhere), planes.spaces(0)
        self._sides: dict[bool, dict[Rule, S]] = {FITS: {}, BREAKS: {}}
        self._reached: dict[object, list[S]] = {}

    def that(self, fits: bool, rule: Rule) -> S:
        """The pieces that fit the rule, or those that break it."""
        if (pieces := self._sides[fits].get(rule)) is None:
            pieces = self._sides[fits][rule] = self._sort(fits, rule)
        return pieces

    def verdict(self, rule: Tally | Partners, right: bool = True) -> S:
        """The spaces from which the number counted is right, or those from which it is wrong."""
        verdict = self._everywhere if rule.quota.allows_none == right else self._nowhere
        for reached in self._changes_reached(rule):
            verdict ^= reached
        return verdict

    def settled(self, rule: Tally | Partners) -> S:
        """The spaces from which every larger number would get the same verdict."""
        return self._changes_reached(rule)[-1] if rule.quota.changes else self._everywhere

    def with_partners(self, rule: Partners, among: S, most: int = 1) -> list[S]:
        """The spaces with at least 1, 2, … `most` partners among these pieces."""
        first, *others = [self.planes.moved(among, s) for s in rule.card.steps_under(self.house)]
        if most == 1:
            return [reduce(or_, others, first)]
        reached = [first] + [self._nowhere] * (most - 1)
        for seen, one_more in enumerate(others, 1):
            for level in range(min(seen, most - 1), 0, -1):
                reached[level] |= reached[level - 1] & one_more
            reached[0] |= one_more
        return reached

    def _sort(self, fits: bool, rule: Rule) -> S:
        match rule:
            case Pieces(card=card):
                found = self.pieces
                if card.colours != COLOURS:
                    found = reduce(or_, map(self._colours.__getitem__, card.colours))
                if card.spaces is not None:
                    found &= self.planes.spaces(self._grid.mask_of(card.spaces))
                return found if fits else self.pieces ^ found
            case Opposite():
                return self.that(not fits, rule.inner)
            case Pair():
                right = self.that(fits, rule.right)
                if rule.needs_both(fits):
                    return right and right & self.that(fits, rule.left)
                return right | self.that(fits, rule.left)
            case Tally():
                concerned = self.pieces if rule.of_whole_board else self.that(FITS, rule.group)
                return concerned and concerned & self.verdict(rule, fits)
            case Partners():
                concerned = self.that(FITS, rule.subject)
                return concerned and concerned & self.verdict(rule, fits)

    def _changes_reached(self, rule: Tally | Partners) -> list[S]:
        if (reached := self._reached.get(rule.counting)) is None:
            changes = rule.quota.changes
            if isinstance(rule, Tally):
                reached = self.planes.at_least(self.that(FITS, rule.group), changes)
            else:
                partners = self.that(FITS, rule.partner)
                levels = self.with_partners(rule, partners, max(changes, default=1))
                reached = [levels[number - 1] for number in changes]
            self._reached[rule.counting] = reached
        return reached


class Judgement(Generic[S]):
    """One piece has been placed: what is new between the two positions?

    `widen` copies a set from `before` into the shape of `after`, where one board meets many plays.
    `newcomer` is a position of the placed piece alone, where that is already known.
    """

    def __init__(
        self,
        before: Position[S],
        after: Position[S],
        widen: Callable[[S], S] = lambda same: same,
        newcomer: Position[S] | None = None,
    ) -> None:
        self.before = before
        self.after = after
        self._widen = widen
        self._newcomer = newcomer
        self.placed = newcomer.pieces if newcomer else after.pieces ^ widen(before.pieces)
        self._new: dict[bool, dict[Rule, S]] = {FITS: {}, BREAKS: {}}
        self._gained: dict[object, S] = {}

    def offenders(self, rule: Rule, side: bool = BREAKS) -> S:
        """The pieces that make the play illegal. It is legal when there are none."""
        match self.after.house.judge:
            case "whole-board":
                return self.after.that(side, rule)
            case "new-piece":
                return self.after.that(side, rule) & self.placed
        return self._newly(side, rule)

    def _newly(self, fits: bool, rule: Rule) -> S:
        if (pieces := self._new[fits].get(rule)) is None:
            pieces = self._new[fits][rule] = self._find_new(fits, rule)
        return pieces

    def _find_new(self, fits: bool, rule: Rule) -> S:
        match rule:
            case Pieces() if self._newcomer:
                return self._newcomer.that(fits, rule)
            case Pieces():
                return self.after.that(fits, rule) & self.placed
            case Opposite():
                return self._newly(not fits, rule.inner)
            case Pair() if not rule.needs_both(fits):
                return self._newly(fits, rule.left) | self._newly(fits, rule.right)
        now = self.after.that(fits, rule)
        return now and now & self._why_new(fits, rule)

    def _why_new(self, fits: bool, rule: Pair | Tally | Partners) -> S:
        """The spaces where a piece that is now on this side of the rule is newly so."""
        before, after = self.before, self.after
        match rule:
            case Pair():
                return self._newly(fits, rule.left) | self._newly(fits, rule.right)
            case Tally():
                changed = after.verdict(rule, fits) ^ self._widen(before.verdict(rule, fits))
                return changed | after.settled(rule) & self._newly(FITS, rule.group)
            case Partners():
                changed = after.that(fits, rule) ^ self._widen(before.that(fits, rule))
                if fits != (rule.quota.allows_none ^ (len(rule.quota.changes) % 2 == 1)):
                    return changed  # A settled number always gets the other verdict.
                return changed | after.settled(rule) & self._with_new_partner(rule)

    def _with_new_partner(self, rule: Partners) -> S:
        if rule.counting not in self._gained:
            new_partners = self._newly(FITS, rule.partner)
            [self._gained[rule.counting]] = self.after.with_partners(rule, new_partners)
        return self._gained[rule.counting]
