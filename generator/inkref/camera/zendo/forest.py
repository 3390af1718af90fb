"""The likeliest way to sort cards into trees and spares, given what each joint would cost.

A matching alone lets a spare card take a branch from the tree beside it. So cards are also tried
as spares, which hold nothing, for as long as that gives a likelier table.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from inkref.photo.matching import cheapest_matching
from inkref.photo.plane import Values

_EMPTY_SOCKET, _TREE, _SPARE = 5, 5, 6.5
"""What each costs. A joint costs about the square of how many cards' widths aside it is."""
DEAREST_JOINT = _EMPTY_SOCKET + _TREE
_CLEAR_LEAD = 0.4


class _Reading(NamedTuple):
    cost: float
    below: dict[int, int]
    loose: set[int]
    """The cards with sockets that are at a top, or have an empty socket."""


class Forest:
    """`costs` has a row for each socket, and a column for each card. Each row has its owner."""

    def __init__(self, costs: Values, owners: Sequence[int]) -> None:
        self._costs, self._owners = costs, np.array(owners, int)
        self._tried: list[_Reading] = []
        reading = cache(lambda spares: self._reading(spares, costs))
        spares: frozenset[int] = frozenset()
        while True:
            before = spares
            for change in self._changes(spares, reading(spares).loose):
                if reading(spares ^ change).cost < reading(spares).cost - 1e-6:
                    spares ^= change
            if spares == before:
                break
        self._spares, self._best = spares, reading(spares)
        self.below = self._best.below

    def is_contested(self, row: int) -> bool:
        """Whether the table is nearly as likely with that socket's card somewhere else."""
        card, own = self.below[row], np.flatnonzero(self._owners == self._owners[row])
        costs = self._costs.copy()
        costs[own, card] = np.inf
        self._reading(self._spares, costs)
        rivals = (each for each in self._tried if each.cost < self._best.cost + _CLEAR_LEAD)
        return any(card not in map(rival.below.get, own.tolist()) for rival in rivals)

    def _changes(self, spares: frozenset[int], loose: set[int]) -> Iterator[set[int]]:
        """One card becomes a spare or stops being one, or two that want the same card swap."""
        yield from ({card} for card in sorted(loose))
        wants = {card: np.isfinite(self._costs[self._owners == card]).any(0) for card in loose}
        for spare, card in product(sorted(spares), sorted(loose - spares)):
            if (wants[spare] & wants[card]).any():
                yield {spare, card}

    def _reading(self, spares: frozenset[int], costs: Values) -> _Reading:
        costs = costs.copy()
        costs[np.isin(self._owners, list(spares))] = costs[:, list(spares)] = np.inf
        below = cheapest_matching(costs, DEAREST_JOINT)
        tops = set(range(costs.shape[1])) - set(below.values())
        alone = tops - {self._owners[row] for row in below}
        empty = [int(card) for row, card in enumerate(self._owners) if row not in below]
        cost = (
            sum(costs[joint] for joint in below.items())
            + _EMPTY_SOCKET * sum(card not in alone for card in empty)
            + _TREE * len(tops - alone)
            + _SPARE * len(alone)
        )
        self._tried.append(_Reading(cost, below, (tops - alone).union(empty)))
        return self._tried[-1]
