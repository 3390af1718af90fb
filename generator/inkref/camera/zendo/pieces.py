"""The pieces in a flat view of the board, told by their shape and their colour."""

from typing import NamedTuple

import numpy as np

from inkref.camera.zendo.prints import pictures
from inkref.kits.zendo import templates
from inkref.layout.design import Design
from inkref.photo.patterns import INK, Mask, Match, Patterns, darkness, laid_on, spread
from inkref.photo.plane import Values, grid
from inkref.zendo.board import COLOURS

TRANSLATED_LETTERS = {"yellow": ("Ge", "J", "Am"), "green": ("Gr", "V"), "blue": ("Az",)}
"""On a piece that is only an outline, the letter is much of what there is to see."""
_LIKELY, _CLEAR = 0.66, 0.8
"""How well a piece's picture fits: enough to name the space, and to be sure."""
_WHOLE = 0.9
"""A piece that fits so well has next to nothing lying on it."""
_ENOUGH = {"colour": 0.1, "low": 0.45, "mono": 0.45}
"""How much of a piece must show, to be sure of it. A scrap of outline could be an anti-piece's."""
_SCRAP = 30
"""Pixels of ink, which are too few to guess from."""


class Guess(NamedTuple):
    at: complex
    colour: str
    is_sure: bool


class _Piece(NamedTuple):
    colour: str
    ink: str
    picture: Values


def find_pieces(
    view: Values, art: Values, design: Design, per_mm: float
) -> tuple[list[Guess], Mask]:
    """The pieces, and the pixels that nothing explains. `art` is the empty board.

    Whole pieces are taken away first, then anti-pieces, and then pieces are fitted to what is left.
    """
    dark, printed = darkness(view), spread(darkness(art), 2)
    left, guesses, inks = np.ones(dark.shape, bool), [], set()

    def take(pieces: list[_Piece], least: float, part: float) -> None:
        shapes = [darkness(piece.picture) for piece in pieces]
        for match in Patterns(shapes).find(dark, left.copy(), least, part):
            best = int(match.scores.argmax())
            body = laid_on(dark.shape, shapes[best], match.at, match.turns[best])
            ink, showing = pieces[best].ink, body & left & (dark > INK)
            # In colour, only a piece is solid. Thin lines may be an anti-piece's, of any hue.
            telling = spread(showing, 2, np.minimum) if ink == "colour" else showing
            if showing.sum() > _SCRAP and telling.any():
                colour, is_clear = _colour(match, pieces, view[telling])
                if part == 1 and not is_clear:
                    continue  # Something may lie on it, so it is better fitted later.
                is_shown = showing.sum() > _ENOUGH[ink] * body.sum()
                guesses.append(Guess(match.at, colour, is_clear and is_shown))
                inks.add(ink)
                left[spread(body, 3)] = False

    take(pieces := _pieces(design, per_mm), _WHOLE, 1)
    anti_pieces = _AntiPieces(design, per_mm)
    left &= ~anti_pieces.under(dark, np.ones(dark.shape, bool), 1)
    left &= ~anti_pieces.under(dark, left, 0.6)  # One may lie under another, or over the edge.
    left &= (printed < 0.22) | (dark > printed + 0.3)
    take([piece for piece in pieces if piece.ink in (inks or _ENOUGH)], _LIKELY, 0.1)
    if inks <= {"colour"}:
        # A mere corner of an anti-piece has some of its black slash. One of a piece is solid.
        black, solid = view.max(-1) < 0.4, spread(left & (dark > INK), 2, np.minimum)
        corners = anti_pieces.under(dark, left, 0.3)
        left &= ~(corners & spread(corners & left & black, 10) & ~spread(solid, 8))
    sure, near = [guess for guess in guesses if guess.is_sure], 0.7 * len(pieces[0].picture)

    def is_echo(guess: Guess) -> bool:
        """The corner of a covered piece can fit a second time, as another shape."""
        return any(each.colour == guess.colour and abs(each.at - guess.at) < near for each in sure)

    return sure + [guess for guess in guesses if not is_echo(guess)], left


class _AntiPieces:
    def __init__(self, design: Design, per_mm: float) -> None:
        faces = [templates.anti_piece_face(colour, design) for colour in COLOURS]
        self._inks = [darkness(_squared(picture)) for picture in pictures(faces, "colour", per_mm)]
        self._patterns, half = Patterns(self._inks), faces[0].height * per_mm / 2
        length = design.template(templates.ANTI_PIECE).width * per_mm - half
        steps = grid(-2 * length, -2 * length, 2 * length, 2 * length, 1)
        self._paper = 1.0 * ((abs(steps.real) < length + 1) & (abs(steps.imag) < half + 1))

    def under(self, dark: Values, shown: Mask, part: float) -> Mask:
        """The pixels of those of which at least this part is shown."""
        under = np.zeros(dark.shape, bool)
        for match in self._patterns.find(dark, shown, _CLEAR, part):
            best = int(match.scores.argmax())
            place = match.at, match.turns[best]
            # Its tab may be at either end, or folded up, so any ink there is something else.
            under |= spread(laid_on(dark.shape, self._inks[best], *place), 2)
            under |= laid_on(dark.shape, self._paper, *place) & (dark < INK)
        return under


def _pieces(design: Design, per_mm: float) -> list[_Piece]:
    template = design.template(templates.PIECE)
    english = [templates.piece_fields(colour) for colour in COLOURS]
    translated = [
        {**templates.piece_fields(colour), "letter": letter}
        for colour, letters in TRANSLATED_LETTERS.items()
        for letter in letters
    ]
    pieces = []
    for ink in _ENOUGH:
        kinds = english + translated * (ink == "mono")
        faces = [template.front(fields) for fields in kinds]
        for fields, picture in zip(kinds, pictures(faces, ink, per_mm), strict=True):
            pieces.append(_Piece(str(fields["colour"]), ink, _squared(picture)))
    return pieces


def _squared(picture: Values) -> Values:
    side = min(picture.shape[:2]) // 4 * 4
    top, left = ((length - side) // 2 for length in picture.shape[:2])
    return picture[top : top + side, left : left + side]


def _colour(match: Match, pieces: list[_Piece], colours: Values) -> tuple[str, bool]:
    """That of the piece, and whether its shape is clear and agrees with its hue."""
    fits = {
        colour: max(s for s, p in zip(match.scores, pieces, strict=True) if p.colour == colour)
        for colour in COLOURS
    }
    *_, second, best = sorted(fits, key=fits.__getitem__)
    hue, is_clear = _hue(colours), fits[best] >= _CLEAR
    if abs(hue) < 0.08 or pieces[0].ink == "mono":
        return best, is_clear and fits[best] - fits[second] > 0.03
    hues = {p.colour: _hue(p.picture[darkness(p.picture) > 0.5]) for p in pieces[: len(COLOURS)]}
    colour = min(hues, key=lambda each: abs(np.angle(hue * hues[each].conjugate())))
    return colour, is_clear and fits[colour] > fits[best] - 0.08


def _hue(colours: Values) -> complex:
    """Of these pixels together, on the colour wheel. Grey is 0."""
    return complex(colours.mean(0) @ np.exp(2j * np.pi * np.arange(3) / 3))
