"""A set of plays, held as one flag in a lane for each play that the board has."""

from collections.abc import Iterable, Iterator, Set
from functools import cache, lru_cache
from itertools import compress
from typing import Any

from inkref.zendo.board import COLOURS, GRIDS, SIDE, Board, Play
from inkref.zendo.judging.lanes import Lanes


class PlayLanes(Lanes):
    """`placed` has each play's piece, in that play's lane."""

    def __init__(self, side: int) -> None:
        bits = GRIDS[side].bits
        self.plays = tuple(Play(colour, space) for colour in COLOURS for space in bits)
        super().__init__(len(self.plays), side)
        self.placed_by_colour = tuple(
            self.pack(bits[play.space] * (play.colour == colour) for play in self.plays)
            for colour in COLOURS
        )
        self.placed = sum(self.placed_by_colour)
        self.flags_by_colour = tuple(map(self.any, self.placed_by_colour))
        self.flag_of: dict[object, int] = {
            play: 1 << 8 * self.lane_bytes * lane + self.flag_bit
            for lane, play in enumerate(self.plays)
        }


play_lanes = cache(PlayLanes)


class Plays(Set[Play]):
    """Iterates by colour, then column by column from a1. `side` is its board's."""

    __slots__ = ("flags", "side")

    def __init__(self, flags: int = 0, side: int = SIDE) -> None:
        self.flags = flags
        self.side = side

    @classmethod
    def of(cls, plays: Iterable[Play], side: int = SIDE) -> "Plays":
        return cls(_flags_of(plays, side), side)

    @staticmethod
    def open_on(board: Board) -> "Plays":
        """Every play on an empty space."""
        return _open_around(board.masks, board.side)

    def in_most_of(self, others: Iterable["Plays"]) -> "Plays":
        """Those of these plays that are in as many of the other sets as any of them is."""
        in_so_many = [self.flags]
        for other in others:
            in_so_many.append(0)
            for sets in range(len(in_so_many) - 1, 0, -1):
                in_so_many[sets] |= in_so_many[sets - 1] & other.flags
        return Plays(next(filter(None, reversed(in_so_many)), 0), self.side)

    def most_of_a_colour(self) -> int:
        by_colour = play_lanes(self.side).flags_by_colour
        return max((self.flags & flags).bit_count() for flags in by_colour)

    @classmethod
    def _from_iterable(cls, it: Iterable[Any]) -> frozenset[Any]:
        return frozenset(it)

    def __len__(self) -> int:
        return self.flags.bit_count()

    def __bool__(self) -> bool:
        return self.flags != 0

    def __iter__(self) -> Iterator[Play]:
        lanes = play_lanes(self.side)
        packed = self.flags.to_bytes(len(lanes.plays) * lanes.lane_bytes, "little")
        return compress(lanes.plays, packed[lanes.lane_bytes - 1 :: lanes.lane_bytes])

    def __contains__(self, play: object) -> bool:
        return bool(self.flags & play_lanes(self.side).flag_of.get(play, 0))

    def __and__(self, other: Set[Play]) -> "Plays":
        return Plays(self.flags & _flags_of(other, self.side), self.side)

    def __or__(self, other: Set[Play]) -> "Plays":  # type: ignore[override]
        return Plays(self.flags | _flags_of(other, self.side), self.side)

    def __sub__(self, other: Set[Play]) -> "Plays":
        return Plays(self.flags ^ (self.flags & _flags_of(other, self.side)), self.side)

    def __xor__(self, other: Set[Play]) -> "Plays":  # type: ignore[override]
        return Plays(self.flags ^ _flags_of(other, self.side), self.side)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"<Plays: {', '.join(map(str, self))}>"


def _flags_of(plays: Iterable[Play], side: int) -> int:
    if type(plays) is Plays and plays.side == side:
        return plays.flags
    flag_of, on_board = play_lanes(side).flag_of, GRIDS[side].space_named
    return sum({flag_of[colour, on_board(space)] for colour, space in plays})


@lru_cache(maxsize=64)
def _open_around(masks: tuple[int, ...], side: int) -> Plays:
    lanes = play_lanes(side)
    return Plays(lanes.flags ^ lanes.any(sum(masks) * lanes.ones & lanes.placed), side)
