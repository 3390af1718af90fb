"""Many boards side by side in one big integer, so that one operation serves all."""

from collections.abc import Iterable, Sequence
from functools import cache

from inkref.zendo.board import GRIDS
from inkref.zendo.cards import Stride


class Lanes:
    """A lane is the fewest bytes that hold a board and, just above it, a flag: yes or no."""

    def __init__(self, count: int, side: int) -> None:
        self.side = side
        self.flag_bit = side * side
        self.lane_bytes = self.flag_bit // 8 + 1
        self.ones = self.pack([1] * count)
        self.flags = self.ones << self.flag_bit
        self._in_every_lane = cache(self.ones.__mul__)
        self._each_byte = int.from_bytes(b"\1" * self.lane_bytes)
        self._everywhere = self.flags - self.ones

    def pack(self, masks: Iterable[int]) -> int:
        lanes = b"".join(mask.to_bytes(self.lane_bytes, "little") for mask in masks)
        return int.from_bytes(lanes, "little")

    def spaces(self, mask: int) -> int:
        return self._in_every_lane(mask)

    def moved(self, spaces: int, step: Stride) -> int:
        distance, landings = shift_for(step, self.side)
        shifted = spaces << distance if distance > 0 else spaces >> -distance
        return shifted & self._in_every_lane(landings)

    def at_least(self, spaces: int, numbers: Sequence[int]) -> list[int]:
        count, flag_bit = self.count(spaces), self.flag_bit
        # Adding the shortfall carries into the flag bit just when the number is reached.
        flags = [(count + self.spaces((1 << flag_bit) - n)) & self.flags for n in numbers]
        return [flag - (flag >> flag_bit) for flag in flags]

    def count(self, spaces: int) -> int:
        """Each lane's number of bits, by adding neighbours in ever wider fields."""
        each, ones = self._in_every_lane, self._each_byte
        pairs = spaces - ((spaces >> 1) & each(0x55 * ones))
        fours = (pairs & each(0x33 * ones)) + ((pairs >> 2) & each(0x33 * ones))
        eights = (fours + (fours >> 4)) & each(0x0F * ones)
        return ((eights * ones) >> 8 * (self.lane_bytes - 1)) & each(0xFF)

    def any(self, spaces: int) -> int:
        """The flag of each lane that is not empty."""
        return (spaces + self._everywhere) & self.flags


@cache
def shift_for(step: Stride, side: int) -> tuple[int, int]:
    """The step in bits, and the spaces that it can land on, starting from the board."""
    east, north = step
    return east * side + north, sum(
        1 << column * side + row
        for column in range(side)
        for row in range(side)
        if 0 <= column - east < side and 0 <= row - north < side
    )


ONE_BOARD = {side: Lanes(1, side) for side in GRIDS}
