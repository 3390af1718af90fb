"""Which card is below which socket. Lengths are in millimetres."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from inkref.camera.zendo.scene import Laid, Scene
from inkref.photo.bars import bar_between
from inkref.photo.matching import cheapest_matching
from inkref.photo.plane import Points, Values

WIDEST_GAP = 15
"""People leave up to 10 below a socket, and a hidden `not` would take 21."""
MOST_TURN = 40
"""Degrees between two cards of one tree."""

_DEEPEST, _MOST_OVERLAP = 70, 14
_EMPTY_SOCKET = 16
"""It costs as much as a card that is five cards' widths to one side."""
_CLEAR_LEAD = 0.5
_STRIP, _BAR, _SHORTEST_BAR = 6, 3.6, 28


class Socket(NamedTuple):
    card: Laid
    number: int

    @property
    def at(self) -> complex:
        return self.card.sockets[self.number]


class Joints:
    """Joins sockets to plugs at the least total cost."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._axes = {card: self._axis_around(card) for card in scene.cards}
        self._sockets = [Socket(c, n) for c in scene.cards for n in range(len(c.sockets))]
        costs = [[self._cost(socket, card) for card in scene.cards] for socket in self._sockets]
        self._costs = np.array(costs).reshape(len(self._sockets), len(scene.cards))
        pairs, self._total = cheapest_matching(self._costs, _EMPTY_SOCKET)
        self.below = {self._sockets[row]: scene.cards[column] for row, column in pairs.items()}
        self.strip = cache(self._strip)

    def parts(self, card: Laid) -> list[Laid | None]:
        return [self.below.get(Socket(card, number)) for number in range(len(card.sockets))]

    def family(self, card: Laid) -> Iterator[Laid]:
        """The card, and then all that hang from it."""
        yield card
        for part in filter(None, self.parts(card)):
            yield from self.family(part)

    def roots(self) -> list[Laid]:
        joined = set(self.below.values())
        return [card for card in self.scene.cards if card not in joined]

    def step(self, card: Laid, start: complex, end: complex) -> complex:
        """So far to the right and so far down, as the tree around this card lies."""
        return (end - start) / self._axes[card]

    def gap(self, socket: Socket) -> float:
        """The longest drop from a socket to its card that no branch strip spans."""
        drop = self.step(socket.card, socket.at, self.below[socket].plug).imag
        if drop <= WIDEST_GAP or not (ends := self.strip(socket)):
            return drop
        top, bottom = sorted(end.imag for end in ends)
        return max(top, drop - bottom) - _STRIP / 2

    def is_contested(self, socket: Socket) -> bool:
        """Whether the cards could be joined nearly as well if its card hung elsewhere."""
        rows = [row for row, each in enumerate(self._sockets) if each.card is socket.card]
        costs = self._costs.copy()
        costs[rows, self.scene.cards.index(self.below[socket])] = np.inf
        return cheapest_matching(costs, _EMPTY_SOCKET)[1] < self._total + _CLEAR_LEAD

    def _axis_around(self, card: Laid) -> complex:
        """One card may be askew, so its neighbours have a say in which way is down."""
        near = (
            c for c in self.scene.cards if abs(c.plug - card.foot) < 3 * self.scene.card_size.imag
        )
        axis = card.axis + sum(other.axis for other in near if other.turn_from(card) < 15)
        return axis / abs(axis)

    def _cost(self, socket: Socket, card: Laid) -> float:
        step, turn = self.step(socket.card, socket.at, card.plug), card.turn_from(socket.card)
        leeway = abs(step.real) * 0.05
        if card is socket.card or turn > MOST_TURN:
            return np.inf
        if not -_MOST_OVERLAP - leeway < step.imag < _DEEPEST:
            return np.inf
        too_low, too_high = max(step.imag - 12 - leeway, 0), max(-step.imag - 2 - leeway, 0)
        # Squares keep a row of cards in its order, however far to one side it lies.
        aside = step.real / self.scene.card_size.real * 0.8
        return (
            aside**2 + min(too_low / 4, 3 + too_low / 12) + (too_high / 5) ** 2 + (turn / 25) ** 2
        )

    def _strip(self, socket: Socket) -> tuple[complex, complex] | None:
        """The ends of the branch strip below a socket, as steps from it."""
        axis = self._axes[socket.card]
        step = (self.below[socket].plug - socket.at) / axis

        def brightness(steps: Points) -> Values:
            """Only between the two cards, since a plug is such a bar too."""
            is_between = (steps.imag > -1) & (steps.imag < step.imag + 1)
            seen = np.full(steps.shape, np.nan)
            seen[is_between] = self.scene.brightness(socket.at + axis * steps[is_between])
            return seen

        if not (ends := bar_between(brightness, 0, step, _BAR)):
            return None
        run = ends[1] - ends[0]
        return ends if abs(run) >= _SHORTEST_BAR or abs(run.imag) > max(step.imag / 2, 9) else None
