"""Many boards side by side in one big integer, 32 bits each, so that one operation serves all."""

from collections.abc import Iterable, Sequence
from functools import cache

from inkref.zendo.board import ALL_SPACES, SIDE, SPACES
from inkref.zendo.cards import Stride

LANE_BITS = 32
FLAG_BIT = len(SPACES)
"""The bit just above a lane's board, which says yes or no about that lane."""


class Lanes:
    def __init__(self, count: int) -> None:
        self.ones = pack([1] * count)
        self.flags = self.ones << FLAG_BIT
        self._in_every_lane = cache(self.ones.__mul__)

    def spaces(self, mask: int) -> int:
        return self._in_every_lane(mask)

    def moved(self, spaces: int, step: Stride) -> int:
        distance, landings = shift_for(step)
        shifted = spaces << distance if distance > 0 else spaces >> -distance
        return shifted & self._in_every_lane(landings)

    def at_least(self, spaces: int, numbers: Sequence[int]) -> list[int]:
        count = self.count(spaces)
        # Adding the shortfall carries into the flag bit just when the number is reached.
        flags = [(count + self.spaces((1 << FLAG_BIT) - n)) & self.flags for n in numbers]
        return [flag - (flag >> FLAG_BIT) for flag in flags]

    def count(self, spaces: int) -> int:
        """Each lane's number of bits, by adding neighbours in ever wider fields."""
        each = self._in_every_lane
        pairs = spaces - ((spaces >> 1) & each(0x55555555))
        fours = (pairs & each(0x33333333)) + ((pairs >> 2) & each(0x33333333))
        eights = (fours + (fours >> 4)) & each(0x0F0F0F0F)
        return ((eights * 0x01010101) >> 24) & each(0xFF)

    def any(self, spaces: int) -> int:
        """The flag of each lane that is not empty."""
        return (spaces + self._in_every_lane(ALL_SPACES)) & self.flags


def pack(masks: Iterable[int]) -> int:
    lanes = b"".join(mask.to_bytes(LANE_BITS // 8, "little") for mask in masks)
    return int.from_bytes(lanes, "little")


@cache
def shift_for(step: Stride) -> tuple[int, int]:
    """The step in bits, and the spaces that it can land on, starting from the board."""
    east, north = step
    return east * SIDE + north, sum(
        1 << column * SIDE + row
        for column in range(SIDE)
        for row in range(SIDE)
        if 0 <= column - east < SIDE and 0 <= row - north < SIDE
    )


ONE_BOARD = Lanes(1)
