"""Signs that a card may be hidden, or may not belong where it was joined."""

from collections.abc import Iterator, Sequence

import numpy as np

from inkref.camera.zendo.joining import MOST_TURN, WIDEST_GAP, Joints, Socket
from inkref.camera.zendo.scene import Laid, Scene
from inkref.photo.patterns import shrunk
from inkref.photo.plane import grid

_TOUCHING = 5
_PATCH = 12
"""Millimetres: a patch of this size on any card holds both paper and ink."""


def is_far_aside(socket: Socket, joints: Joints) -> bool:
    """Whether its card lies further out than the tree's width asks, with no strip to say so.

    A spare card beside a covered one lies like that.
    """
    parent, card, width = socket.card, joints.below[socket], joints.scene.card_size.real

    def aside(other: Laid) -> float:
        return joints.step(parent, parent.foot, other.plug).real

    if len(parent.sockets) == 1:
        return abs(aside(card)) > 1.2 * width and not joints.strip(socket)
    root = next(root for root in joints.roots() if parent in joints.family(root))
    lower = (c for c in joints.family(root) if joints.step(parent, parent.foot, c.foot).imag > 12)
    side = 1 if aside(card) > 0 else -1
    spans = sorted((side * aside(c) - c.width / 2, side * aside(c) + c.width / 2) for c in lower)
    reached = -width / 5
    for start, end in spans:
        if start > abs(aside(card)):
            break
        if start - reached > 0.97 * width:
            return not joints.strip(socket)
        reached = max(reached, end)
    return False


def roots_under(card: Laid, joints: Joints, is_alone: bool) -> list[Laid]:
    """The top cards that could hang from a card that is hidden below this one."""
    width, height = joints.scene.card_size.real, joints.scene.card_size.imag
    reach, depth = (3 * width, height + 35) if is_alone else (4 * width, 2 * height + 45)
    steps = {root: joints.step(card, card.foot, root.plug) for root in joints.roots()}
    found = [
        root
        for root, step in steps.items()
        if root.turn_from(card) < MOST_TURN and abs(step.real) < reach and -8 < step.imag < depth
    ]
    # A card on its own is mostly a spare. What it hides has one card straight below, or a pair.
    if is_alone:
        return [
            root
            for root in found
            if abs(steps[root].real) < 0.7 * width
            or any(_is_pair(steps[root], steps[other], width) for other in found)
        ]
    return found


def _is_pair(one: complex, other: complex, width: float) -> bool:
    is_either_side = one.real * other.real < 0 or abs(one.real + other.real) < 2 * width
    return one != other and is_either_side and abs(one.imag - other.imag) < 22 and one.imag > 15


def strays(family: Sequence[Laid], loose: Sequence[Laid]) -> Iterator[Laid]:
    """The loose cards that lie on the tree, or are laid against it as if they belonged."""
    for card in loose:
        edge = np.linspace(card.corners, np.roll(card.corners, 1), 8)
        for other in family:
            step = (card.plug - other.foot) / other.axis
            hangs = abs(step.real) < other.width / 2 and abs(step.imag) < WIDEST_GAP
            touches = hangs or other.holds(edge, _TOUCHING).any()
            if (touches and card.turn_from(other) < 20) or other.holds(edge, -_TOUCHING).any():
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
