"""Colours, spaces, plays and boards. A set of spaces is a mask with a bit for each: a1, a2, …"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from inkref.problems import InputError, Spot, located_at, not_a_choice, quoted, refusal

COLOURS = ("red", "yellow", "green", "blue")
LETTERS = "RYGB"


class Grid:
    """The spaces of a board with so many to a side."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.columns = "abcdef"[:side]
        self.spaces = tuple(f"{column}{row + 1}" for column in self.columns for row in range(side))
        self.rows_from_north = tuple(self.spaces[row::side] for row in reversed(range(side)))
        self.bits = {space: 1 << index for index, space in enumerate(self.spaces)}
        self.everywhere = (1 << len(self.spaces)) - 1

    def bit(self, space: str) -> int:
        return self.bits.get(space) or self.bits[self.space_named(space)]

    def mask_of(self, spaces: Iterable[str]) -> int:
        """Of those that are on this board."""
        return sum(self.bits.get(space, 0) for space in spaces)

    def space_named(self, text: str) -> str:
        space = text if text in self.bits else re.sub(r"\W", "", str(text).casefold())
        if space not in self.bits:
            remedy = f"Columns are a to {self.columns[-1]}, and rows are 1 to {self.side}."
            raise refusal("play-invalid", f"{quoted(space)} is not on the board", remedy=remedy)
        return space


GRIDS = {side: Grid(side) for side in (4, 5, 6)}
SIDE = 5
"""Of the game's own board. The others are house rules."""
SPACES = GRIDS[SIDE].spaces
LARGEST = GRIDS[max(GRIDS)]

_PLAY_FORM = "Write a colour and a space, like “red c3”."
_PLAY_PATTERNS = (
    r"(?P<colour>[^\W\d]+?)\W*(?:\b(?:piece\W+)?(?:on|at|in|to)\W+)?(?P<space>[^\W\d]\W?\d+)",
    r"(?P<space>[^\W\d]\W?\d+)\W*(?P<colour>[^\W\d]+)",
)


class _ColourAndSpace(NamedTuple):
    colour: str
    space: str


class Play(_ColourAndSpace):
    """A piece of one colour on one space. Any case will do, and anything else is a ValueError."""

    __slots__ = ()

    def __new__(cls, colour: str, space: str) -> "Play":
        return super().__new__(cls, _colour_named(colour), LARGEST.space_named(space))

    @classmethod
    def _make(cls, iterable: Iterable[str]) -> "Play":  # type: ignore[override]
        return cls(*iterable)  # So that `_replace` checks too.

    @classmethod
    def parse(cls, text: str, side: int = SIDE) -> "Play":
        """Read `red c3`, `R C3` or `c3 red`, on a board with so many spaces to a side."""
        matches = (re.fullmatch(rf"\W*{form}\W*", text[:200]) for form in _PLAY_PATTERNS)
        match = next(filter(None, matches), None)
        if match is None:
            raise refusal(
                "play-invalid", f"{quoted(text)} is not a play", Spot.in_text(text), _PLAY_FORM
            )
        with located_at(Spot.in_text(text, *match.span("colour"))):
            colour = _colour_named(match["colour"])
        with located_at(Spot.in_text(text, *match.span("space"))):
            return cls(colour, GRIDS[side].space_named(match["space"]))

    def __str__(self) -> str:
        return f"{self.colour} {self.space}"


@dataclass(frozen=True, slots=True)
class Board:
    """The pieces on the board. `Board()` is the empty one."""

    masks: tuple[int, ...] = (0, 0, 0, 0)
    side: int = SIDE

    @classmethod
    def parse(cls, text: str, side: int = SIDE) -> "Board":
        """Read `side` rows, the north one first, such as `...../...../..R../...../B....`."""
        separators = "/|\n" if re.search("[/|\n]", text.strip()) else " ,"
        rows = [row for row in re.finditer(f"[^{separators}]+", text) if row[0].strip()]
        if len(rows) != side:
            message = f"a board has {side} rows, and this has {len(rows)}"
            other = f"\nFor this size, set the house rule board={len(rows)}." * (len(rows) in GRIDS)
            raise _not_a_board(message, Spot.in_text(text), side, other)
        board = cls(side=side)
        for row, spaces in zip(rows, GRIDS[side].rows_from_north, strict=True):
            for letter, space in zip(_read_row(text, row, side), spaces, strict=True):
                if letter != ".":
                    board = board.after(Play(COLOURS[LETTERS.index(letter)], space))
        return board

    @property
    def occupied(self) -> int:
        red, yellow, green, blue = self.masks
        return red | yellow | green | blue

    @property
    def is_full(self) -> bool:
        return self.occupied == GRIDS[self.side].everywhere

    def colour_at(self, space: str) -> str | None:
        bit = GRIDS[self.side].bit(space)
        return next((c for c, mask in zip(COLOURS, self.masks, strict=True) if mask & bit), None)

    def letter_at(self, space: str) -> str:
        return (self.colour_at(space) or ".")[0].upper()

    def pieces(self, within: int = LARGEST.everywhere) -> Iterator[Play]:
        for space, bit in GRIDS[self.side].bits.items():
            if bit & within and (colour := self.colour_at(space)):
                yield Play(colour, space)

    def require_empty(self, space: str) -> None:
        if self.occupied & GRIDS[self.side].bit(space):
            message = f"{space} already holds a {self.colour_at(space)} piece"
            raise refusal("space-taken", message, remedy="Choose an empty space.")

    def after(self, play: Play) -> "Board":
        """The board with one more piece on it."""
        masks, bit = list(self.masks), GRIDS[self.side].bit(play.space)
        if sum(masks) & bit:
            self.require_empty(play.space)
        masks[COLOURS.index(play.colour)] |= bit
        return Board(tuple(masks), self.side)

    def without(self, piece: Play) -> "Board":
        return Board(
            tuple(mask & ~GRIDS[self.side].bit(piece.space) for mask in self.masks), self.side
        )

    def __str__(self) -> str:
        return "/".join(
            "".join(map(self.letter_at, row)) for row in GRIDS[self.side].rows_from_north
        )

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r}{f', {self.side}' * (self.side != SIDE)})"


def _colour_named(text: str) -> str:
    if text in COLOURS:
        return text
    typed = str(text).strip().casefold()
    for colour in COLOURS:
        if typed in (colour, colour[0]):
            return colour
    raise not_a_choice("play-invalid", typed, "a colour", COLOURS)


def _read_row(text: str, row: re.Match[str], side: int) -> str:
    letters = ""
    for position, character in enumerate(row[0], row.start()):
        if character in "….·-_":
            letters += "..." if character == "…" else "."  # Word processors join three dots.
        elif character in LETTERS + LETTERS.lower():
            letters += character.upper()
        elif not character.isspace():
            spot = Spot.in_text(text, position, position + 1)
            raise _not_a_board(f"{quoted(character)} is not a piece", spot, side)
    if len(letters) != side:
        message = f"a row has {side} spaces, and this one has {len(letters)}"
        raise _not_a_board(message, Spot.in_text(text, *row.span()), side)
    return letters


def _not_a_board(message: str, spot: Spot, side: int, more: str = "") -> InputError:
    example = Board(side=side).after(Play("red", "c3")).after(Play("blue", "a1"))
    form = f"Write {side} rows, the north one first, with R, Y, G, B or a dot for each space:"
    return refusal("board-invalid", message, spot, f"{form}\n{example}{more}")
