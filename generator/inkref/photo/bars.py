"""Finds a straight dark bar on a light ground."""

from collections.abc import Callable

import numpy as np

from inkref.photo.plane import Points, Values

_STEP = 2
_SIDEWAYS = 14
_DARK = 0.55
"""Of the brightness on either side of it."""


def bar_between(
    brightness: Callable[[Points], Values], start: complex, end: complex, width: float
) -> tuple[complex, complex] | None:
    """The ends of the longest bar that lies between the points, level or along their line.

    Lengths are in millimetres. `brightness` may give NaN where nothing is to be looked for.
    """
    middle, reach = (start + end) / 2, abs(end - start) / 2 + 20
    heading = np.angle(end - start, deg=True)
    degrees = np.append(heading + np.arange(-30, 31, 2.5), np.arange(-7.5, 8, 2.5))
    turns = np.exp(1j * np.radians(degrees))[:, None, None]
    across = 1j * np.arange(-_SIDEWAYS, _SIDEWAYS, 0.7)[:, None]
    points = middle + turns * (np.arange(-reach, reach, _STEP) + across)
    is_bar = np.zeros(points.shape, bool)
    centres = brightness(points)
    seen = np.isfinite(centres)
    beside = np.broadcast_to(0.68j * width * turns, points.shape)[seen]
    sides = np.minimum(brightness(points[seen] + beside), brightness(points[seen] - beside))
    is_bar[seen] = centres[seen] < _DARK * sides
    # The length of the run that ends at each point. A break of one point is forgiven.
    is_bar[..., 1:-1] |= is_bar[..., :-2] & is_bar[..., 2:]
    counts = is_bar.cumsum(-1)
    runs = counts - np.maximum.accumulate(np.where(is_bar, 0, counts), axis=-1)
    turn, line, last = np.unravel_index(runs.argmax(), runs.shape)
    if not (run := runs.max()):
        return None
    found = points[turn, line]
    return complex(found[last - run + 1]), complex(found[last])
