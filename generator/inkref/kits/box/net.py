"""The flat shape that folds into a tuck box with a glued seam and bottom. Lengths are mm."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from inkref.layout.boxes import Frame, Point

Face = Literal["back", "front"]
WHOLE: tuple[Face, ...] = ("back", "front")

_SEAM, _TUCK, _DUST_FLAP, _OVERLAP, _THUMB = 10, 14, 12, 10, 8
_TAPER = 1.5
"""A flap narrows by this at each side, so that it clears its neighbours when folded."""


class Size(NamedTuple):
    """Between the folds. The cards lie against a face, and their stack is `deep`."""

    wide: float
    tall: float
    deep: float


class Net(NamedTuple):
    width: float
    height: float
    outline: list[Point]
    folds: list[tuple[Point, Point]]
    faces: dict[Face, Frame]
    sides: list[Frame]
    lids: list[Frame]
    glued: list[Frame]


def net_of(size: Size, faces: Sequence[Face]) -> Net:
    """A seam, and then each face with the side to its right. The lid hangs from the back."""
    wide, tall, deep = size
    seam, tuck = min(_SEAM, deep - 1), min(_TUCK, tall / 3)
    floor = min(deep - 1, (deep + _OVERLAP) / 2)
    dust = min(_DUST_FLAP, wide / 2 - 1, floor)
    top, bottom = tuck + deep, tuck + deep + tall
    net = Net(seam + len(faces) * (wide + deep), bottom + floor, [], [], {}, [], [], [])
    net.glued.append(Frame(0, top + _TAPER, seam, tall - 2 * _TAPER))
    upper: list[Point] = [(0, top + _TAPER)]
    lower: list[Point] = [(0, bottom - _TAPER)]
    for number, face in enumerate(faces):
        left = seam + number * (wide + deep)
        middle, right = left + wide, left + wide + deep
        net.faces[face] = Frame(left, top, wide, tall)
        net.sides.append(Frame(middle, top, deep, tall))
        if face == "back":
            upper += (left, top), *_flap(left, middle, tuck, -tuck), (middle, top)
            net.folds.extend(((left, y), (middle, y)) for y in (tuck, top))
            net.lids.append(Frame(left, tuck, wide, deep))
            net.glued.append(Frame(left + _TAPER, bottom, wide - 2 * _TAPER, floor))
        else:
            upper += (left, top), *_thumb_notch(left + wide / 2, top, min(_THUMB, wide / 5))
        upper += _flap(middle, right, top, -dust)
        lower += *_flap(left, middle, bottom, floor), *_flap(middle, right, bottom, dust)
        net.folds.extend(((x, top), (x, bottom)) for x in (left, middle))
        net.folds.extend((((middle, top), (right, top)), ((left, bottom), (right, bottom))))
    net.outline.extend([*upper, *reversed(lower)])
    return net


def _flap(left: float, right: float, hinge: float, length: float) -> list[Point]:
    end = hinge + length
    return [(left, hinge), (left + _TAPER, end), (right - _TAPER, end), (right, hinge)]


def _thumb_notch(x: float, y: float, radius: float) -> list[Point]:
    angles = (math.radians(degrees) for degrees in range(180, -1, -10))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
