"""Which card is below which socket. Lengths are in millimetres."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from inkref.camera.zendo.forest import DEAREST_JOINT, Forest
from inkref.camera.zendo.scene import Laid, Scene
from inkref.photo.bars import bar_between
from inkref.photo.plane import Points, Values

WIDEST_GAP = 15
"""People leave up to 10 below a socket, and a hidden `not` would take 21."""
MOST_TURN = 40
"""Degrees between two cards that may be joined."""

_MOST_OVERLAP = 12
_SKEW = 0.04
"""How much higher or lower a card may be for each millimetre that it lies to one side."""
_STRIP, _STRIP_LENGTH, _BAR = 6, 60, 3.6


class Socket(NamedTuple):
    card: Laid
    number: int

    @property
    def at(self) -> complex:
        return self.card.sockets[self.number]


class Joints:
    """Joins sockets to plugs at the least total cost. `below` has the result."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.strip = cache(self._strip)
        self._axes = {card: self._axis_around(card) for card in scene.cards}
        self._sockets = [Socket(c, n) for c in scene.cards for n in range(len(c.sockets))]
        costs = [self._cost(*pair) for pair in product(self._sockets, scene.cards)]
        self._forest = Forest(
            np.array(costs).reshape(len(self._sockets), len(scene.cards)),
            [scene.cards.index(socket.card) for socket in self._sockets],
        )
        self.below = {self._sockets[row]: scene.cards[at] for row, at in self._forest.below.items()}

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

    def step(self, socket: Socket, card: Laid) -> complex:
        """From the socket to the card's plug: so far right and so far down, as the tree lies."""
        return (card.plug - socket.at) / self._axes[socket.card]

    def gap(self, socket: Socket, card: Laid) -> float:
        """The longest drop from the socket to the card that no branch strip spans."""
        drop = self.step(socket, card).imag
        if drop <= WIDEST_GAP or not (ends := self.strip(socket, card)):
            return drop
        top, bottom = sorted(end.imag for end in ends)
        return max(top, drop - bottom) - _STRIP / 2

    def is_contested(self, socket: Socket) -> bool:
        """Whether the cards could be joined nearly as well if its card hung elsewhere."""
        return self._forest.is_contested(self._sockets.index(socket))

    def _axis_around(self, card: Laid) -> complex:
        """One card may be askew, so its neighbours have a say in which way is down."""
        reach = 3 * self.scene.card_size.imag
        near = (other for other in self.scene.cards if abs(other.plug - card.foot) < reach)
        axis = card.axis + sum(other.axis for other in near if other.turn_from(card) < 15)
        return axis / abs(axis)

    def _cost(self, socket: Socket, card: Laid) -> float:
        step, turn = self.step(socket, card), card.turn_from(socket.card)
        # Squares keep a row of cards in its order, however far to one side it lies.
        aside = (step.real / self.scene.card_size.real) ** 2
        is_outwards = (step.real > 0) == bool(socket.number)
        if len(socket.card.sockets) == 1:
            aside, is_outwards = 5 * aside, True
        elif is_outwards:
            aside *= 0.6  # Branches make room for each other.
        leeway = _SKEW * abs(step.real)
        if card is socket.card or turn > MOST_TURN or aside > 2 * DEAREST_JOINT:
            return np.inf
        gap = self.gap(socket, card)
        if not -_MOST_OVERLAP - leeway < gap < WIDEST_GAP + 3 + leeway:
            return np.inf
        if gap < step.imag and is_outwards:
            aside /= 4  # A strip points the way.
        too_low, too_high = max(gap - 11 - leeway, 0), max(-gap - 1 - leeway, 0)
        return aside + ((too_low + too_high) / 4) ** 2 + (turn / 20) ** 2

    def _strip(self, socket: Socket, card: Laid) -> tuple[complex, complex] | None:
        """The ends of a branch strip between the two, as steps from the socket."""
        axis, step = self._axes[socket.card], self.step(socket, card)
        way = socket.at + axis * step * np.array([0.3, 0.5, 0.7])
        is_level = step.imag < 2 * WIDEST_GAP + _STRIP
        if abs(step) > _STRIP_LENGTH * (2.5 if is_level else 1.4) or step.imag < 0:
            return None
        if any(other.holds(way, -4).any() for other in self.scene.cards):
            return None

        def brightness(steps: Points) -> Values:
            """Only on the table between the two, since cards have such bars too."""
            is_between = (steps.imag > -1) & (steps.imag < step.imag + 1)
            seen = np.full(steps.shape, np.nan)
            seen[is_between] = self.scene.brightness(socket.at + axis * steps[is_between])
            return seen

        if not (ends := bar_between(brightness, 0, step, _BAR)):
            return None
        top, bottom = sorted(ends, key=lambda end: end.imag)
        middle, run = socket.at + axis * np.array([top + bottom]) / 2, bottom - top
        if any(other.holds(middle).any() for other in self.scene.cards):
            return None
        if run.imag < _STRIP:
            return ends if abs(run) > _STRIP_LENGTH / 2 else None
        is_aimed = abs(top.real) < 14 and abs((bottom - step).real) < card.width / 2
        return ends if is_aimed and abs(run) > abs(step) / 2 else None
