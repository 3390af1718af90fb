"""The square code on a stamp, which a camera reads. Lengths are in cells, from its middle.

It is an AprilTag. There are too few of those to give every card its own for good, so a code may
also have a serial number, as dashes down its two sides.
"""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from inkref.layout.boxes import Contour, Frame, Group, Origin, Shape, Transform
from inkref.layout.contrast import BLACK, WHITE
from inkref.layout.outlines import rectangle

CELLS = 8
SQUARE = Frame(-4, -4, CELLS, CELLS)
DASHES = [Frame(x, (row - 3) * 4 / 3, 0.8, 4 / 3) for x in (-5.8, 5) for row in range(6)]
"""One for each bit of a serial number, the lowest first."""

_MARGIN, _MARGIN_WITH_DASHES = Frame(-5, -5, 10, 10), Frame(-6.1, -5, 12.2, 10)


class Code(NamedTuple):
    number: int
    serial: int | None = None


def drawn_code(code: Code, x: float, y: float, side: float, origin: Origin) -> Group:
    """Black on white, which no theme and no way of saving ink changes."""
    margin = _MARGIN if code.serial is None else _MARGIN_WITH_DASHES
    paper = Shape(rectangle(margin), WHITE, origin=origin)
    ink = Shape(_black_cells(code), BLACK, solid=True, nonzero=True, origin=origin)
    return Group((paper, ink), Transform.of(x, y, scale=side / CELLS))


def _black_cells(code: Code) -> tuple[Contour, ...]:
    pattern, inner = _patterns()[code.number], range(CELLS - 2)
    frames = [dash for bit, dash in enumerate(DASHES) if (code.serial or 0) >> bit & 1]
    rows = [[1, *(pattern >> (6 * row + column) & 1 for column in inner), 1] for row in inner]
    for y, row in enumerate([[1] * CELLS, *rows, [1] * CELLS], -CELLS // 2):
        x = -CELLS // 2
        for is_black, run in groupby(row):
            length = len(list(run))
            frames += [Frame(x, y, length, 1)] * is_black
            x += length
    return tuple(contour for frame in frames for contour in rectangle(frame))


@cache
def _patterns() -> list[int]:
    lines = Path(__file__).with_name("tag36h11.txt").read_text("utf-8").splitlines()
    return [int(word, 16) for line in lines if line[0] != "#" for word in line.split()]
