"""Sets of spaces as Boolean formulas, so that the judge itself writes the solver's question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from inkref.zendo.board import SIDE
from inkref.zendo.cards import Stride
from inkref.zendo.judging.lanes import shift_for

Literal = int
"""A variable's number, negated for “not”, as solvers take it."""

TRUE, FALSE = 1, -1


class Formula:
    """Clauses for a solver. Equal gates are made once, and constants fold away."""

    def __init__(self, side: int = SIDE) -> None:
        self.side, self.size = side, side * side
        self.clauses: list[list[Literal]] = [[TRUE]]
        self._variables = TRUE
        self._gates: dict[tuple[Literal, Literal], Literal] = {}

    def unknown(self) -> Literal:
        self._variables += 1
        return self._variables

    def at_most_one_of(self, options: int) -> list[Literal]:
        """So many new unknowns, of which no two are true."""
        chosen = [self.unknown() for _ in range(options)]
        self.clauses += [[-a, -b] for index, a in enumerate(chosen) for b in chosen[:index]]
        return chosen

    def require(self, literal: Literal) -> None:
        self.clauses.append([literal])

    def both(self, a: Literal, b: Literal) -> Literal:
        if FALSE in (a, b) or a == -b:
            return FALSE
        if a == b or TRUE in (a, b):
            return b if a == TRUE else a
        inputs = min(a, b), max(a, b)
        if inputs not in self._gates:
            gate = self._gates[inputs] = self.unknown()
            self.clauses += [[-gate, a], [-gate, b], [gate, -a, -b]]
        return self._gates[inputs]

    def either(self, a: Literal, b: Literal) -> Literal:
        return -self.both(-a, -b)

    def differ(self, a: Literal, b: Literal) -> Literal:
        return self.either(self.both(a, -b), self.both(-a, b))

    def any(self, literals: Iterable[Literal]) -> Literal:
        return reduce(self.either, literals, FALSE)

    # The rest is what `judge.Planes` asks for.

    def spaces(self, mask: int) -> "Cells":
        return Cells(self, [TRUE if mask >> index & 1 else FALSE for index in range(self.size)])

    def moved(self, spaces: "Cells", step: Stride) -> "Cells":
        distance, landings = shift_for(step, self.side)
        literals = [
            spaces.literals[index - distance] if landings >> index & 1 else FALSE
            for index in range(self.size)
        ]
        return Cells(self, literals)

    def at_least(self, spaces: "Cells", numbers: Sequence[int]) -> list["Cells"]:
        reached = [TRUE] + [FALSE] * max(numbers, default=0)
        for literal in spaces.literals:
            for level in range(len(reached) - 1, 0, -1):
                reached[level] = self.either(reached[level], self.both(reached[level - 1], literal))
        return [Cells(self, [reached[number]] * self.size) for number in numbers]


@dataclass(frozen=True, slots=True)
class Cells:
    """For each space, the condition on which it is in the set."""

    formula: Formula
    literals: Sequence[Literal]

    def __and__(self, other: "Cells") -> "Cells":
        return self._joined(self.formula.both, other)

    def __or__(self, other: "Cells") -> "Cells":
        return self._joined(self.formula.either, other)

    def __xor__(self, other: "Cells") -> "Cells":
        return self._joined(self.formula.differ, other)

    def _joined(self, gate: Callable[[Literal, Literal], Literal], other: "Cells") -> "Cells":
        return Cells(self.formula, list(map(gate, self.literals, other.literals)))
