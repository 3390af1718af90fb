"""Finds the codes that `layout/codes.py` draws."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from pyapriltags import Detection, Detector

from inkref.layout.codes import CELLS, DASHES
from inkref.photo.plane import Points, Values

_SEARCHED_PIXELS = 2_300_000
"""Squares are looked for among about so many pixels, and then read from all of them."""
_DASH, _DASH_DOUBT = 0.36, 0.12
"""How dark a dash is at least, when blurred, and how near to that it might be either."""


class FoundStamp(NamedTuple):
    number: int
    corners: Points
    """In pixels, clockwise from the code's own top left."""
    dashes: Values
    """For each bit of its serial, from 0 for white to 1 for black."""

    def misfit(self, serial: int, bits: slice) -> float:
        """How far these of its dashes are from the serial's. It is 0 if they could be the same."""
        signs = np.array([1 if serial >> bit & 1 else -1 for bit in range(len(DASHES))])
        return float(np.maximum(signs * (_DASH - self.dashes) - _DASH_DOUBT, 0)[bits].sum())


def find_stamps(photo: Image.Image) -> list[FoundStamp]:
    if min(photo.size) < 4 * CELLS:
        return []
    grey = np.asarray(photo.convert("L"))
    step = max(1, round((grey.size / _SEARCHED_PIXELS) ** 0.5))
    stamps: list[FoundStamp] = []
    for smoothing in (0, 0.8):  # Small stamps are found best without it, and grainy ones with it.
        detector = Detector("tag36h11", nthreads=2, quad_decimate=step, quad_sigma=smoothing)
        for found in detector.detect(grey):
            corners = found.corners[::-1] @ (1, 1j)
            reach = abs(corners[0] - corners[1]) / 2
            if all(abs((corners - known.corners).mean()) > reach for known in stamps):
                stamps.append(FoundStamp(found.tag_id, corners, _dashes(found, grey)))
        del detector  # Its tables take 40 MB.
    return stamps


def _dashes(found: Detection, grey: np.ndarray) -> Values:
    def seen(cells: Points) -> Values:
        own = [cells.real * 2 / CELLS, cells.imag * 2 / CELLS, np.ones(cells.shape)]
        x, y, depth = np.tensordot(found.homography, own, 1)
        rows = (y / depth).astype(int).clip(0, grey.shape[0] - 1)
        return np.asarray(grey[rows, (x / depth).astype(int).clip(0, grey.shape[1] - 1)], float)

    middles = np.arange(CELLS) + 0.5 - CELLS / 2
    black, white = np.percentile(seen(middles + 1j * middles[:, None]), (15, 92))
    dashes = np.array([complex(x + wide / 2, y + tall / 2) for x, y, wide, tall in DASHES])
    around = np.array([complex(x, y) for x in (-0.15, 0, 0.15) for y in (-0.25, 0, 0.25)])
    darkness: Values = (white - seen(dashes[:, None] + around).mean(1)) / max(white - black, 1)
    return darkness
