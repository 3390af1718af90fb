"""Finds small printed patterns, turned any way, in a flat view of the table."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from inkref.photo.plane import Values

_TURNS = range(0, 360, 10)
_LEAST_CONTRAST = 0.04
"""Keeps the grain of plain paper from looking like anything."""


class Match(NamedTuple):
    at: complex
    """In the view's pixels."""
    scores: Values
    """For each pattern, its correlation with what is there: 1 if they are just alike."""
    turns: Sequence[int]


def darkness(colours: Values) -> Values:
    """From 0 to 1. Any strong colour is dark, yellow too."""
    return 1 - np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2])


def shrunk(view: Values, times: int) -> Values:
    rows, columns = (side // times * times for side in view.shape[:2])
    steps = range(times)
    total: Values = np.sum([view[y:rows:times, x:columns:times] for y in steps for x in steps], 0)
    return total / times**2


def spread(view: Values, reach: int, pick: Callable[..., Any] = np.maximum) -> Values:
    """Each pixel takes the greatest value in the square around it, or with `pick` the least."""
    for _ in range(2):
        padded = np.pad(view, [(reach, reach)] + [(0, 0)] * (view.ndim - 1), "edge")
        view = padded[: len(view)].copy()
        for start in range(1, 2 * reach + 1):
            pick(view, padded[start : start + len(view)], out=view)
        view = view.swapaxes(0, 1)
    return view


def paper_under(view: Values, reach: int) -> Values:
    """The view without the marks that are narrower than twice the reach. Shadows stay."""
    return spread(spread(view, reach), reach, np.minimum)


def turned(pattern: Values, degrees: float) -> Values:
    image = Image.fromarray(pattern.astype(np.float32))
    return np.asarray(image.rotate(degrees, Image.Resampling.BILINEAR))


def find_patterns(view: Values, patterns: Sequence[Values], least: float) -> Iterator[Match]:
    """Each place where a pattern may be, best first. They are squares of one even size.

    The whole view is searched at half its resolution, and each place found is looked at again.
    """
    side = len(patterns[0])
    fine = [turned(pattern, degrees) for pattern in patterns for degrees in _TURNS]
    view = np.pad(view, side)
    rough = _correlations(shrunk(view, 2), _normalised([shrunk(each, 2) for each in fine[::2]]))
    best, stack, apart = rough.max(-1), _normalised(fine), side // 4
    while best.max() >= least:
        row, column = map(int, np.unravel_index(best.argmax(), best.shape))
        best[max(row - apart, 0) : row + apart + 1, max(column - apart, 0) : column + apart + 1] = 0
        top, left = max(2 * row - 2, 0), max(2 * column - 2, 0)
        near = _correlations(view[top : top + side + 4, left : left + side + 4], stack)
        y, x, _ = np.unravel_index(near.argmax(), near.shape)
        scores = near.max((0, 1)).reshape(len(patterns), -1)
        at = complex(left + x - side / 2, top + y - side / 2)
        yield Match(at, scores.max(1), [_TURNS[n] for n in scores.argmax(1)])


def _disc(side: int) -> np.ndarray:
    """Only the disc of a pattern counts, since that is the same however it is turned."""
    offsets = np.arange(side) + 0.5 - side / 2
    disc: np.ndarray = np.hypot(offsets, offsets[:, None]) <= side / 2
    return disc


def _normalised(patterns: Sequence[Values]) -> tuple[np.ndarray, Values]:
    disc = _disc(len(patterns[0]))
    stack = np.array(patterns, np.float32)[:, disc]
    stack -= stack.mean(1, keepdims=True)
    return disc, stack / (np.linalg.norm(stack, axis=1, keepdims=True) + 1e-6)


def _correlations(view: Values, patterns: tuple[np.ndarray, Values]) -> Values:
    """By row, column and pattern."""
    disc, stack = patterns
    windows = sliding_window_view(view.astype(np.float32), disc.shape)[:, :, disc]
    flat = np.ascontiguousarray(windows).reshape(-1, stack.shape[1])
    lengths = np.maximum(flat.std(1, keepdims=True), _LEAST_CONTRAST) * stack.shape[1] ** 0.5
    scores: Values = (flat @ stack.T / lengths).reshape(*windows.shape[:2], -1)
    return scores
