"""Signs that a card may be hidden, or may not belong where it was joined."""

from collections.abc import Iterator, Sequence

import numpy as np

from inkref.camera.zendo.joining import WIDEST_GAP, Joints, Socket
from inkref.camera.zendo.scene import Laid, Scene
from inkref.photo.patterns import shrunk
from inkref.photo.plane import grid

_TOUCHING = 5
_ASKEW = 22
"""Degrees, past which a card hardly looks laid with another."""
_PATCH = 12
"""Millimetres: a patch of this size on any card holds both paper and ink."""


def is_out_of_place(socket: Socket, joints: Joints) -> bool:
    """Whether its card lies further aside than the tree's width asks, with no strip to say why.

    When a card is covered, a spare beside it or beside its sibling is joined like that.
    """
    parent, card, width = socket.card, joints.below[socket], joints.scene.card_size.real
    middle = (socket.at - parent.foot) / parent.axis
    root = next(root for root in joints.roots() if parent in joints.family(root))
    places = {other: joints.step(socket, other) + middle for other in joints.family(root)}
    aside, outwards = places[card].real, 1 if socket.number else -1
    if card.turn_from(parent) > _ASKEW:
        return True
    if len(parent.sockets) == 1:
        return abs(aside) > 1.2 * width and not joints.strip(socket, card)
    # Of the cards at its level and below: where each starts and ends, counted outwards.
    spans = sorted(
        (outwards * at.real - other.width / 2, outwards * at.real + other.width / 2)
        for other, at in places.items()
        if at.imag + other.height > 12
    )
    if outwards * aside < -2:  # It is on its sibling's side, so something must have pushed it.
        edge = outwards * aside + card.width / 2
        return not any(edge - 5 < start < edge + width / 2 for start, _ in spans)
    # A card that mirrors its sibling, or its sibling's whole branch, was laid there on purpose.
    pair = [places[part].real for part in joints.parts(parent) if part]
    branches = [places[other].real for other in joints.family(parent)]
    if len(pair) == 2 and abs(sum(pair)) < width / 4:
        return False
    is_even = min(abs(sum(pair)), abs(min(branches) + max(branches))) < width / 2
    reached = -width / 5
    for start, end in spans:
        if start < outwards * aside and start - reached > width * (0.97 if is_even else 0.6):
            return not joints.strip(socket, card)
        reached = max(reached, end)
    return False


def roots_under(socket: Socket, joints: Joints) -> list[Laid]:
    """The top cards that could hang from a card that is hidden below this socket."""
    card, width, height = socket.card, joints.scene.card_size.real, joints.scene.card_size.imag
    roots = [root for root in joints.roots() if root.turn_from(card) < _ASKEW]
    steps = {root: joints.step(socket, root) for root in roots}
    if card not in roots or any(joints.parts(card)):
        return [
            root
            for root, step in steps.items()
            if abs(step.real) < 4 * width and 0 < step.imag < 2 * height + 45
        ]
    # A card on its own is mostly a spare, so what could hang from it must fit more closely.
    is_fork = len(card.sockets) == 2
    near = {
        root: at
        for root, at in steps.items()
        if abs(at.real) < 3.5 * width and -5 < at.imag < height + 75
    }

    def could_hang(root: Laid, at: complex) -> bool:
        others = [near[other] for other in near if other is not root]
        opposite = [o for o in others if min(o.real, at.real) < width / 2 > -max(o.real, at.real)]
        if at.imag < WIDEST_GAP:  # Straight from a fork, whose other card is the hidden one.
            is_level = any(joints.parts(root)) and root.turn_from(card) < _ASKEW / 2
            return is_fork and (is_level or bool(opposite))
        if abs(at.real) < 0.7 * width and at.imag < (2 * WIDEST_GAP if is_fork else height + 30):
            return True
        return any(
            abs(o.imag - at.imag) < 14 or (is_fork and o.imag < WIDEST_GAP) for o in opposite
        )

    return [root for root, at in near.items() if could_hang(root, at)]


def strays(family: Sequence[Laid], loose: Sequence[Laid]) -> Iterator[Laid]:
    """The loose cards that lie on the tree, or are laid against it as if they belonged."""
    for card in loose:
        edge = np.linspace(card.corners, np.roll(card.corners, 1), 8)
        for other in family:
            step = (card.plug - other.foot) / other.axis
            hangs = abs(step.real) < other.width / 2 and abs(step.imag) < WIDEST_GAP
            touches = hangs or other.holds(edge, _TOUCHING).any()
            if (touches and card.turn_from(other) < _ASKEW) or other.holds(edge, -_TOUCHING).any():
                yield card
                break


def is_at_the_edge(root: Laid, scene: Scene, room: float) -> bool:
    """Whether the photo shows less than this much of the table above the card."""
    return bool(np.isnan(scene.brightness(np.array([root.plug - 1j * room * root.axis]))).any())


def has_something_above(root: Laid, scene: Scene) -> bool:
    """Whether paper and ink lie just above the card, as a card with an unread stamp would."""
    reach = 12 * _PATCH
    steps = grid(-reach, -reach - 2, reach, reach - 2, 1)
    points = root.plug + root.axis * steps
    seen = scene.brightness(points)
    white = np.percentile(np.nan_to_num(seen[root.holds(points)]), 90)
    for known in (*scene.cards, *scene.others):
        if abs(known.plug - root.plug) < 2 * reach + known.height:
            seen[known.holds(points, 2.5)] = np.nan
    paper, ink = (shrunk(1.0 * each, _PATCH) for each in (seen > 0.8 * white, seen < 0.35 * white))
    is_printed = (paper > 0.15) & (ink > 0.15)
    is_table = shrunk(1.0 * np.isfinite(seen), _PATCH) > 0.9
    if is_printed[is_table].sum() > 0.2 * is_table.sum():
        return False  # So is the tablecloth.
    return bool(is_printed[10:12, 8:16].sum() >= 2)
