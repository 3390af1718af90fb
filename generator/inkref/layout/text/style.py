"""How a text is to be set."""

from typing import NamedTuple

from inkref.layout.text.fallback import FontStack
from inkref.layout.text.fonts import MM_PER_POINT

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0, "start": 0.0}
"""`start` is the left, or the right for a text that is read from there."""
VERTICAL_ALIGNMENTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
BASELINE = 0.85
"""Of the size, below a line's top. It centres the capitals of most fonts."""


class Style(NamedTuple):
    """Sizes are in points. `language` picks the local forms of letters."""

    fonts: FontStack
    size: float
    colour: str
    min_size: float | None = None
    align: str = "start"
    valign: str = "middle"
    leading: float = 1.2
    prefer_one_line: bool = False
    language: str = ""
    outline: str | None = None
    outline_weight: float = 0
    """How far the outline reaches beyond the letters, in mm."""

    @property
    def line_height(self) -> float:
        return self.size * self.leading * MM_PER_POINT

    @property
    def smallest(self) -> float:
        return min(self.min_size or self.size, self.size)

    def height_of(self, lines: int, size: float) -> float:
        return ((lines - 1) * self.leading + 1) * size * MM_PER_POINT
