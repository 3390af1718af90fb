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
    """The ends of the longest bar that runs roughly from the one point to the other.

    Lengths are in millimetres. `brightness` may give NaN where nothing is to be looked for.
    """
    length = abs(end - start)
    turns = np.exp(1j * np.radians(np.arange(-90, 90, 2.5))) * (end - start) / (length or 1)
    along = np.arange(-length / 2 - 30, length / 2 + 30, _STEP)
    lines = along + 1j * np.arange(-_SIDEWAYS, _SIDEWAYS, 0.7)[:, None]

    def points(beside: float) -> Points:
        return np.asarray((start + end) / 2 + turns[:, None, None] * (lines + 1j * beside))

    sides = np.minimum(brightness(points(width * 0.68)), brightness(points(width * -0.68)))
    is_bar = brightness(points(0)) < _DARK * sides
    # The length of the run that ends at each point. A break of one point is forgiven.
    is_bar[..., 1:-1] |= is_bar[..., :-2] & is_bar[..., 2:]
    counts = is_bar.cumsum(-1)
    runs = counts - np.maximum.accumulate(np.where(is_bar, 0, counts), axis=-1)
    turn, line, last = np.unravel_index(runs.argmax(), runs.shape)
    if not (run := runs.max()):
        return None
    found = points(0)[turn, line]
    return complex(found[last - run + 1]), complex(found[last])
