"""The pieces on the board, told by their shape and their colour."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from inkref.camera.zendo.prints import Print, pictures
from inkref.camera.zendo.reading import SeenBoard
from inkref.camera.zendo.scene import outline_of
from inkref.kits.zendo import templates
from inkref.photo.patterns import (
    Match,
    darkness,
    find_patterns,
    paper_under,
    shrunk,
    spread,
    turned,
)
from inkref.photo.plane import Plane, Pose, Values, grid
from inkref.zendo.board import COLOURS, GRIDS, Board, Play

_SPACE = 68
"""Pixels across a space, in the flat view of the board."""
_INKS = ("colour", "low", "mono")
TRANSLATED_LETTERS = {"yellow": ("Ge", "J", "Am"), "green": ("Gr", "V"), "blue": ("Az",)}
"""On a piece that is only an outline, the letter is much of what there is to see."""
_FAINT, _LIKELY, _CLEAR = 0.5, 0.66, 0.8
"""How well a piece's picture fits: enough to look closer, to name the space, and to be sure."""


class PlacedBoard(NamedTuple):
    side: int
    printed: Print
    plane: Plane
    pose: Pose


class _Piece(NamedTuple):
    colour: str
    ink: str
    picture: Values


class _Guess(NamedTuple):
    colour: str
    is_sure: bool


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
    pieces = _pieces(board, per_mm)
    top, left = round(corner.imag * per_mm), round(corner.real * per_mm)
    art = pictures([board.face], "colour", per_mm)[0][top:, left:][: len(view), : len(view)]
    guesses: dict[tuple[int, int], list[_Guess]] = {}
    for match in find_patterns(darkness(view), [darkness(p.picture) for p in pieces], _FAINT):
        if guess := _guess(match, pieces, view, art):
            # One that lies across a line could be meant for either space.
            reach = [match.at + 0.1 * _SPACE * step for step in (1, 1j, -1, -1j)]
            cells = {(int(at.imag // _SPACE), int(at.real // _SPACE)) for at in reach}
            for cell in cells:
                guesses.setdefault(cell, []).append(
                    guess._replace(is_sure=guess.is_sure and len(cells) == 1)
                )
    is_hidden = _hidden(view, paper) | _by_space(is_off_photo).any((2, 3))
    is_laden = _laden(view, art)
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


def _pieces(board: Print, per_mm: float) -> list[_Piece]:
    template = board.design.template(templates.PIECE)
    english = [templates.piece_fields(colour) for colour in COLOURS]
    translated = [
        {**templates.piece_fields(colour), "letter": letter}
        for colour, letters in TRANSLATED_LETTERS.items()
        for letter in letters
    ]
    side = int(min(template.width, template.height) * per_mm / 4) * 4
    pieces = []
    for ink in _INKS:
        kinds = english + translated * (ink == "mono")
        faces = [template.front(fields) for fields in kinds]
        for fields, picture in zip(kinds, pictures(faces, ink, per_mm), strict=True):
            top, left = ((length - side) // 2 for length in picture.shape[:2])
            pieces.append(
                _Piece(str(fields["colour"]), ink, picture[top : top + side, left : left + side])
            )
    return pieces


def _guess(match: Match, pieces: list[_Piece], view: Values, art: Values) -> _Guess | None:
    """The piece whose shape fits best. It is sure if that is clear, and its colour agrees."""
    best = int(match.scores.argmax())
    piece, score = pieces[best], match.scores[best]
    if score < _LIKELY:
        return None
    body = turned(darkness(piece.picture), match.turns[best]) > 0.5
    top, left = round(match.at.imag + len(body) / 2), round(match.at.real + len(body) / 2)

    def under(picture: Values) -> Values:
        patch = np.pad(picture, [(len(body), len(body))] * 2 + [(0, 0)], "edge")[top:, left:]
        colours: Values = patch[: len(body), : len(body)][body]
        return colours

    if score < _CLEAR and (darkness(under(art)) > 0.4).mean() > 0.3:
        return None  # It is what shows of one of the board's own labels.
    hue = _hue(under(view))
    lead = score - max(
        s for s, p in zip(match.scores, pieces, strict=True) if p.colour != piece.colour
    )
    if abs(hue) < 0.08:
        return _Guess(piece.colour, score >= _CLEAR and lead > 0.03)
    hues = {p.colour: _hue(p.picture[darkness(p.picture) > 0.5]) for p in pieces[: len(COLOURS)]}
    colour = min(hues, key=lambda each: abs(np.angle(hue * hues[each].conjugate())))
    fit = max(s for s, p in zip(match.scores, pieces, strict=True) if p.colour == colour)
    return _Guess(colour, fit > score - 0.03 and score >= _CLEAR)


def _hue(colours: Values) -> complex:
    """Of these pixels together, on the colour wheel. Grey is 0."""
    return complex(colours.mean(0) @ np.exp(2j * np.pi * np.arange(3) / 3)) if len(colours) else 0


def _by_space(view: np.ndarray) -> np.ndarray:
    side = len(view) // _SPACE
    return view.reshape(side, _SPACE, side, _SPACE, *view.shape[2:]).swapaxes(1, 2)


def _laden(view: Values, art: Values) -> np.ndarray:
    """The spaces that hold something solid. An anti-piece is only thin lines."""
    is_foreign = (darkness(view) > 0.3) & (spread(darkness(art), 2) < 0.3)
    solid = _by_space(spread(1.0 * is_foreign, 3, np.minimum))
    laden: np.ndarray = solid[:, :, 6:-6, 6:-6].sum((2, 3)) > 30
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
