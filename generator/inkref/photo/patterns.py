"""Finds small printed patterns, turned any way, in a flat view of the table."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from inkref.photo.plane import Values

_TURNS = range(0, 360, 10)
_LEAST_CONTRAST = 0.04
"""Keeps the grain of plain paper from looking like anything."""
_ROUGHNESS = 0.25
"""How much less a pattern may score at half the resolution."""
_AROUND = np.argwhere(np.ones((3, 3))) - 1
_AT_ONCE = 1000
INK = 0.4
"""The least darkness of a printed line."""

Mask = NDArray[np.bool_]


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


def spread(view: np.ndarray, reach: int, pick: Callable[..., Any] = np.maximum) -> np.ndarray:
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


def laid_on(shape: tuple[int, ...], pattern: Values, at: complex, degrees: float) -> Mask:
    """Where a pattern is dark, in a view of this shape, with its middle at that pixel."""
    image, corner = Image.new("F", (shape[1], shape[0])), at - len(pattern) * (0.5 + 0.5j)
    image.paste(Image.fromarray(turned(pattern, degrees)), (round(corner.real), round(corner.imag)))
    return np.asarray(image) > INK


class Patterns:
    """Squares of one even size, to be looked for in a view of darkness."""

    def __init__(self, patterns: Sequence[Values]) -> None:
        acute = [
            [turned(each, turn) for turn in _TURNS if turn < 90] for each in map(_soft, patterns)
        ]
        every = np.concatenate([np.rot90(acute, quarters, (2, 3)) for quarters in range(4)], 1)
        fine = np.concatenate(every).transpose(1, 2, 0)
        self._fine, self._rough = _Stack(fine), _Stack(shrunk(fine[..., ::2], 2))

    def find(self, view: Values, shown: Mask, least: float, part: float) -> Iterator[Match]:
        """Each place where one scores `least`, going only by the pixels that are shown.

        It scores less if less than this `part` of it shows. The view is searched at half its
        resolution, and the best few spots of each place are looked at again.
        """
        side, apart = self._fine.side, self._fine.side // 5
        view, weights = (np.pad(each.astype(np.float32), side) for each in (_soft(view), shown))
        best = self._rough.best_scores(shrunk(view, 2), shrunk(weights, 2).round(), part)
        while (peak := best.max()) >= least - _ROUGHNESS:
            corner = np.maximum(np.argwhere(best == peak)[0] - apart, 0)
            near = best[corner[0] :, corner[1] :][: 2 * apart + 1, : 2 * apart + 1]
            spots = np.argwhere(near >= max(peak - _ROUGHNESS, np.sort(near, None)[-8])) + corner
            near[:] = 0
            places = np.unique((2 * spots[:, None] + _AROUND).reshape(-1, 2), axis=0)
            found = self._fine.scores(view, weights, places, part)
            if found.max() >= least:
                top, left = places[found.max(1).argmax()] - side / 2
                scores = found.max(0).reshape(-1, len(_TURNS))
                yield Match(
                    complex(left, top), scores.max(1), [_TURNS[n] for n in scores.argmax(1)]
                )


class _Stack:
    """Patterns along the last axis. Only their discs count, which are the same however turned."""

    def __init__(self, patterns: Values) -> None:
        self.side = len(patterns)
        offsets = np.arange(self.side) + 0.5 - self.side / 2
        self._disc = np.hypot(offsets, offsets[:, None]) <= self.side / 2
        self._least_ink = patterns[self._disc].sum(0).min()
        self._patterns = patterns[self._disc] - patterns[self._disc].mean(0)
        self._squares = self._patterns**2
        self._whole = self._squares.sum(0)

    def best_scores(self, view: Values, weights: Values, part: float) -> Values:
        """For each top left corner. Those with too little ink to hold a pattern are skipped."""
        side, sums = (
            self.side,
            np.pad((view * weights * (view > INK / 2)).cumsum(0).cumsum(1), (1, 0)),
        )
        ink = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
        best, places = np.zeros(ink.shape), np.argwhere(ink > 0.5 * part * self._least_ink)
        for some in np.array_split(places, len(places) // _AT_ONCE + 1):
            best[tuple(some.T)] = self.scores(view, weights, some, part).max(1)
        return best

    def scores(self, view: Values, weights: Values, places: np.ndarray, part: float) -> Values:
        """Correlations, by place and pattern."""

        def discs(of: Values) -> Values:
            squares: Values = sliding_window_view(of, self._disc.shape)[tuple(places.T)]
            return squares[:, self._disc]

        seen, theirs = discs(view), self._whole
        if part == 1:
            seen -= seen.mean(1, keepdims=True)
        else:
            counts = discs(weights)
            total = counts.sum(1, keepdims=True) + 1e-3
            seen = (seen - (seen * counts).sum(1, keepdims=True) / total) * counts
            theirs = counts @ self._squares - (counts @ self._patterns) ** 2 / total
            theirs = np.maximum(theirs, part * self._whole)
        ours = np.maximum((seen**2).sum(1, keepdims=True), _LEAST_CONTRAST**2 * seen.shape[1])
        scores: Values = seen @ self._patterns / np.sqrt(ours) / np.sqrt(theirs + 1e-6)
        return scores


def _soft(view: Values) -> Values:
    """Blurred, so that a thin line still fits when it is half a pixel or a few degrees out."""
    for _ in range(2):
        padded = np.pad(view, [(1, 1), (0, 0)], "edge")
        view = ((padded[:-2] + 2 * view + padded[2:]) / 4).T
    return view
