"""What is on each space of the board, and which spaces cannot be told."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from inkref.camera.zendo.pieces import Guess, find_pieces
from inkref.camera.zendo.prints import Print, pictures
from inkref.camera.zendo.reading import SeenBoard
from inkref.camera.zendo.scene import outline_of
from inkref.kits.zendo import templates
from inkref.photo.patterns import darkness, paper_under, shrunk, spread
from inkref.photo.plane import Plane, Pose, Values, grid
from inkref.zendo.board import GRIDS, Board, Play

_SPACE = 68
"""Pixels across a space, in the flat view of the board."""


class PlacedBoard(NamedTuple):
    side: int
    printed: Print
    plane: Plane
    pose: Pose


def read_board(pixels: NDArray[np.uint8], placed: PlacedBoard) -> SeenBoard:
    side, board, plane, pose = placed
    rows, spec = GRIDS[side].rows_from_north, templates.for_board(templates.BOARD, side)
    width, height, _ = board.face
    space = board.design.template(spec).measure("space") or width / side
    corner, per_mm = complex(width, height) / 2 - side * space * (0.5 + 0.5j), _SPACE / space
    points = corner + grid(0, 0, side * space, side * space, 0.5 / per_mm)
    seen = shrunk(plane.view(pixels, pose.place(points)), 2)
    is_off_photo = np.isnan(seen[..., 0])
    paper = np.maximum(_paper(np.nan_to_num(seen, nan=1)), 0.02)
    view = np.nan_to_num(seen / paper, nan=1).clip(0, 1)
    top, left = round(corner.imag * per_mm), round(corner.real * per_mm)
    art = pictures([board.face], "colour", per_mm)[0][top:, left:][: len(view), : len(view)]
    pieces, unexplained = find_pieces(view, art, board.design, per_mm)
    guesses: dict[tuple[int, int], list[Guess]] = {}
    for guess in pieces:
        # One that lies across a line could be meant for either space.
        reach = [guess.at + 0.1 * _SPACE * step for step in (1, 1j, -1, -1j)]
        cells = {(int(at.imag // _SPACE), int(at.real // _SPACE)) for at in reach}
        for cell in cells:
            guesses.setdefault(cell, []).append(
                guess._replace(is_sure=guess.is_sure and len(cells) == 1)
            )
    is_hidden = _hidden(view, paper) | _by_space(is_off_photo).any((2, 3))
    is_laden = _laden(darkness(view) * unexplained)
    found, unsure, outlines = Board(side=side), [], {}
    for row, names in enumerate(rows):
        for column, name in enumerate(names):
            square = corner + space * (complex(column, row) + np.array([0, 1, 1 + 1j, 1j]))
            outlines[name] = outline_of(pose.place(square), plane)
            if here := guesses.get((row, column)):
                found = found.after(Play(here[0].colour, name))
                if len(here) > 1 or not here[0].is_sure:
                    unsure.append(name)
            elif is_hidden[row, column] or is_laden[row, column]:
                unsure.append(name)
    return SeenBoard(found, outlines, tuple(sorted(unsure)))


def _paper(seen: Values) -> Values:
    """The board's own white at each point, so that lamplight and shadows do no harm."""
    return paper_under(spread(shrunk(seen, 2), 1), _SPACE // 7).repeat(2, 0).repeat(2, 1)


def _by_space(view: np.ndarray) -> np.ndarray:
    side = len(view) // _SPACE
    return view.reshape(side, _SPACE, side, _SPACE, *view.shape[2:]).swapaxes(1, 2)


def _laden(dark: Values) -> np.ndarray:
    """The spaces with something faint and solid, or a scrap of ink that may be a piece's edge."""
    solid = _by_space(spread(1.0 * (dark > 0.3), 3, np.minimum))[:, :, 6:-6, 6:-6]
    scraps = _by_space(dark > 0.45)[:, :, 11:-11, 11:-11]
    laden: np.ndarray = (solid.sum((2, 3)) > 30) | (scraps.sum((2, 3)) > 12)
    return laden


def _hidden(view: Values, paper: Values) -> np.ndarray:
    """The spaces under something large: their paper is not the board's, or their lines are gone."""
    whites = _by_space(paper)[:, :, 16:-16, 16:-16]
    usual = np.median(whites, (0, 1, 2, 3))
    shades = whites / usual
    is_tinted = np.ptp(shades, axis=-1) > 0.22 * shades.max(-1)
    is_odd = (is_tinted | (shades.max(-1) < 0.3)).mean((2, 3)) > 0.3
    dark = _by_space(darkness(view))
    sides = [np.rot90(dark, turns, (2, 3))[:, :, :14, 8:-8] for turns in range(4)]
    lines = np.array([side[:, :, :3].max(2) for side in sides])
    shown = (lines > 0.45 * np.median(lines)).mean(-1)
    # Anti-pieces hide some of the lines too, and leave their own marks.
    is_marked = (dark[:, :, 4:-4, 4:-4] > 0.35).mean((2, 3)) > 0.06
    hidden: np.ndarray = is_odd | (shown.mean(0) < np.where(is_marked, 0.2, 0.6))
    return hidden
