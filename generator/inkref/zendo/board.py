"""Colours, spaces, plays and boards. A set of spaces is a mask of 25 bits: a1, a2, … e5."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from inkref.problems import Spot, located_at, not_a_choice, quoted, refusal

SIDE = 5
COLUMNS = "abcde"
COLOURS = ("red", "yellow", "green", "blue")
LETTERS = "RYGB"
SPACES = tuple(f"{column}{row + 1}" for column in COLUMNS for row in range(SIDE))
ALL_SPACES = (1 << len(SPACES)) - 1
ROWS_FROM_NORTH = tuple(SPACES[row::SIDE] for row in reversed(range(SIDE)))
SPACE_BIT = {space: 1 << index for index, space in enumerate(SPACES)}

_BOARD_FORM = (
    "Write five rows, the north one first, with R, Y, G, B or a dot for each space:\n"
    "...../...../..R../...../B...."
)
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
        return super().__new__(cls, _colour_named(colour), _space_named(space))

    @classmethod
    def _make(cls, iterable: Iterable[str]) -> "Play":  # type: ignore[override]
        return cls(*iterable)  # So that `_replace` checks too.

    @classmethod
    def parse(cls, text: str) -> "Play":
        """Read `red c3`, `R C3` or `c3 red`."""
        matches = (re.fullmatch(rf"\W*{form}\W*", text[:200]) for form in _PLAY_PATTERNS)
        match = next(filter(None, matches), None)
        if match is None:
            raise refusal(
                "play-invalid", f"{quoted(text)} is not a play", Spot.in_text(text), _PLAY_FORM
            )
        with located_at(Spot.in_text(text, *match.span("colour"))):
            colour = _colour_named(match["colour"])
        with located_at(Spot.in_text(text, *match.span("space"))):
            return cls(colour, match["space"])

    def __str__(self) -> str:
        return f"{self.colour} {self.space}"


@dataclass(frozen=True, slots=True)
class Board:
    """The pieces on the board. `Board()` is the empty one."""

    masks: tuple[int, ...] = (0, 0, 0, 0)

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read five rows, the north one first, such as `...../...../..R../...../B....`."""
        separators = "/|\n" if re.search("[/|\n]", text.strip()) else " ,"
        rows = [row for row in re.finditer(f"[^{separators}]+", text) if row[0].strip()]
        if len(rows) != SIDE:
            message = f"a board has {SIDE} rows, and this has {len(rows)}"
            raise refusal("board-invalid", message, Spot.in_text(text), _BOARD_FORM)
        board = cls()
        for row, spaces in zip(rows, ROWS_FROM_NORTH, strict=True):
            for letter, space in zip(_read_row(text, row), spaces, strict=True):
                if letter != ".":
                    board = board.after(Play(COLOURS[LETTERS.index(letter)], space))
        return board

    @property
    def occupied(self) -> int:
        red, yellow, green, blue = self.masks
        return red | yellow | green | blue

    def colour_at(self, space: str) -> str | None:
        bit = SPACE_BIT[_space_named(space)]
        return next((c for c, mask in zip(COLOURS, self.masks, strict=True) if mask & bit), None)

    def letter_at(self, space: str) -> str:
        return (self.colour_at(space) or ".")[0].upper()

    def pieces(self, within: int = ALL_SPACES) -> Iterator[Play]:
        for space, bit in SPACE_BIT.items():
            if bit & within and (colour := self.colour_at(space)):
                yield Play(colour, space)

    def require_empty(self, space: str) -> None:
        if self.occupied & SPACE_BIT[_space_named(space)]:
            message = f"{space} already holds a {self.colour_at(space)} piece"
            raise refusal("space-taken", message, remedy="Choose an empty space.")

    def after(self, play: Play) -> "Board":
        """The board with one more piece on it."""
        self.require_empty(play.space)
        masks = list(self.masks)
        masks[COLOURS.index(play.colour)] |= SPACE_BIT[play.space]
        return Board(tuple(masks))

    def without(self, piece: Play) -> "Board":
        return Board(tuple(mask & ~SPACE_BIT[piece.space] for mask in self.masks))

    def __str__(self) -> str:
        return "/".join("".join(map(self.letter_at, row)) for row in ROWS_FROM_NORTH)

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"


def _colour_named(text: str) -> str:
    if text in COLOURS:
        return text
    typed = str(text).strip().casefold()
    for colour in COLOURS:
        if typed in (colour, colour[0]):
            return colour
    raise not_a_choice("play-invalid", typed, "a colour", COLOURS)


def _space_named(text: str) -> str:
    space = text if text in SPACE_BIT else re.sub(r"\W", "", str(text).casefold())
    if space not in SPACE_BIT:
        remedy = "Columns are a to e, and rows are 1 to 5."
        raise refusal("play-invalid", f"{quoted(space)} is not on the board", remedy=remedy)
    return space


def _read_row(text: str, row: re.Match[str]) -> str:
    letters = ""
    for position, character in enumerate(row[0], row.start()):
        if character in "….·-_":
            letters += "..." if character == "…" else "."  # Word processors join three dots.
        elif character in LETTERS + LETTERS.lower():
            letters += character.upper()
        elif not character.isspace():
            spot = Spot.in_text(text, position, position + 1)
            raise refusal("board-invalid", f"{quoted(character)} is not a piece", spot, _BOARD_FORM)
    if len(letters) != SIDE:
        message = f"a row has {SIDE} spaces, and this one has {len(letters)}"
        raise refusal("board-invalid", message, Spot.in_text(text, *row.span()), _BOARD_FORM)
    return letters
