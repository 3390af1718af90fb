"""Proves, with no solver, that a rule forbids no play or every play.

The judge is run on one space that stands for any space of any board. What stands on the other
spaces is unknown, so each count of pieces becomes a free yes-or-no question, tied only to earlier
counts of larger and smaller sets. That admits more boards than there are, and never fewer: what
holds for them all is proved, and what does not may still be true.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import and_, or_, xor
from typing import Literal, NamedTuple

from inkref.zendo.board import COLOURS, GRIDS, Grid
from inkref.zendo.cards import Stride
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.judge import Judgement, Position
from inkref.zendo.judging.lanes import ONE_BOARD
from inkref.zendo.judging.meaning import Partners, Rule

_MOST_STEPS = 12_000
_MOST_QUESTIONS = 200

# A state is a space with its contents: an old piece of each colour, the new piece, or nothing.
_PLACED = len(COLOURS)
_CONTENTS = len(COLOURS) + 2


class _TooHard(Exception):
    pass


def prove_extremes(rule: Rule, house: HouseRules) -> Literal["nothing", "everything"] | None:
    """What the rule forbids. None means only that neither was proved."""
    nothing = everything = True
    unknowns = _Unknowns(GRIDS[house.board])
    try:
        for colour in range(len(COLOURS)):
            unknowns.counts.clear()
            placed = unknowns.states(unknowns.holding[_PLACED])
            before = [unknowns.states(old) for old in unknowns.holding[:_PLACED]]
            after = [old | placed if index == colour else old for index, old in enumerate(before)]
            positions = (_AnyPosition(unknowns, board, house) for board in (before, after))
            offenders = Judgement(next(positions), next(positions)).offenders(rule)
            nothing &= offenders.where == 0
            everything &= placed.within(offenders)
            if not (nothing or everything):
                return None
    except _TooHard:
        return None
    return "nothing" if nothing else "everything"


@dataclass(frozen=True, eq=False, slots=True)
class _Set:
    """A decision diagram: a question that leads to two sets, or else just some states.

    Equal sets are one object. `where` holds the states that some answers put in the set.
    """

    unknowns: "_Unknowns"
    where: int
    question: int = 0
    answers: tuple["_Set", ...] = ()

    def __and__(self, other: "_Set") -> "_Set":
        return self.unknowns.joined(and_, self, other)

    def __or__(self, other: "_Set") -> "_Set":
        return self.unknowns.joined(or_, self, other)

    def __xor__(self, other: "_Set") -> "_Set":
        return self.unknowns.joined(xor, self, other)

    def within(self, other: "_Set") -> bool:
        return not self.where & ~other.where and self & other is self

    def possible_spaces(self) -> int:
        spaces, grid = 0, self.unknowns.grid
        for index in range(_CONTENTS):
            spaces |= self.where >> index * len(grid.spaces) & grid.everywhere
        return spaces


class _Count(NamedTuple):
    """`reached` is where at least `number` of `pieces` are seen."""

    pieces: _Set
    number: int
    reached: _Set


class _Unknowns:
    """The judge's `Planes` for such sets."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        firsts = [1 << index * len(grid.spaces) for index in range(_CONTENTS)]
        self.holding = [grid.everywhere * first for first in firsts]
        """For each of the contents, the states that have it."""
        self._each_content = sum(firsts)
        self.counts: dict[tuple[Stride, ...], list[_Count]] = {}
        """By the steps along which they look. No steps means the whole board."""
        self._questions = 0
        self._sets: dict[object, _Set] = {}
        self._joined: dict[object, _Set] = {}

    def states(self, states: int) -> _Set:
        return self._sets.get(states) or self._sets.setdefault(states, _Set(self, states))

    def spaces(self, mask: int) -> _Set:
        return self.states(mask * self._each_content)

    def moved(self, spaces: _Set, step: Stride) -> _Set:
        return self.reached(spaces, 1, (step,))

    def at_least(self, spaces: _Set, numbers: Sequence[int]) -> list[_Set]:
        return [self.reached(spaces, number, ()) for number in numbers]

    def reached(self, pieces: _Set, number: int, steps: tuple[Stride, ...]) -> _Set:
        """A new question, which matters only where the earlier counts leave this one open."""
        surely = pieces if number == 1 and not steps else self.states(0)
        maybe = self._room_for(pieces, number, steps)
        earlier = self.counts.setdefault(steps, [])
        for count in earlier:
            if (count.pieces, count.number) == (pieces, number):
                return count.reached
            if count.number >= number and count.pieces.within(pieces):
                surely |= count.reached
            if count.number <= number and pieces.within(count.pieces):
                maybe &= count.reached
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            raise _TooHard
        reached = self._asking(self._questions, surely, surely | maybe)
        earlier.append(_Count(pieces, number, reached))
        return reached

    def joined(self, gate: Callable[[int, int], int], one: _Set, other: _Set) -> _Set:
        question = max(one.question, other.question)
        if not question:
            return self.states(gate(one.where, other.where))
        key = gate, one, other
        if key not in self._joined:
            if len(self._joined) > _MOST_STEPS:
                raise _TooHard
            ones = one.answers if one.question == question else (one, one)
            others = other.answers if other.question == question else (other, other)
            no, yes = self.joined(gate, ones[0], others[0]), self.joined(gate, ones[1], others[1])
            self._joined[key] = self._asking(question, no, yes)
        return self._joined[key]

    def _asking(self, question: int, no: _Set, yes: _Set) -> _Set:
        if no is yes:
            return no
        made = _Set(self, no.where | yes.where, question, (no, yes))
        return self._sets.setdefault((question, no, yes), made)

    def _room_for(self, pieces: _Set, number: int, steps: tuple[Stride, ...]) -> _Set:
        """Where the board has room for so many of these pieces to be seen."""
        possible = pieces.possible_spaces()
        only_the_new = not pieces.where & ~self.holding[_PLACED]
        if number > (min(possible, 1) if only_the_new else possible.bit_count()):
            return self.states(0)
        if not steps:
            return self.spaces(self.grid.everywhere)
        levels = [self.grid.everywhere] + [0] * number
        for step in steps:
            seen = ONE_BOARD[self.grid.side].moved(possible, step)
            for level in range(number, 0, -1):
                levels[level] |= levels[level - 1] & seen
        room = levels[number] * self._each_content
        return self.states(room & ~self.holding[_PLACED] if only_the_new else room)


class _AnyPosition(Position[_Set]):
    """Asks one question for each number of partners, in place of one for each step."""

    def __init__(self, unknowns: _Unknowns, colours: Sequence[_Set], house: HouseRules) -> None:
        super().__init__(unknowns, colours, house)
        self._unknowns = unknowns

    def with_partners(self, rule: Partners, among: _Set, most: int = 1) -> list[_Set]:
        steps = rule.card.steps_under(self.house)
        return [self._unknowns.reached(among, number, steps) for number in range(1, most + 1)]
