"""How closely two words are related."""

from enum import IntEnum


class Kin(IntEnum):
    """From the closest to the loosest."""

    SAME = 0
    FORM = 1  # mice, mouse
    DERIVATIVE = 2  # sunny, sun
    RELATIVE = 3  # musical, music: the spelling fits, but it could be an accident
    PREFIXED = 4  # replay, play
    COMPOUND = 5  # sunflower, sun

    @property
    def is_certain(self) -> bool:
        return self <= Kin.DERIVATIVE
