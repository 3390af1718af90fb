"""The parts that a column can play on a card, by the names that people give them."""

from typing import NamedTuple

from inkref.content.deck.headings import Purpose
from inkref.problems import Spot, not_a_choice

AUTO = "auto"
"""In place of a part: let inkref guess again."""
ONE_COLUMN_EACH = (
    Purpose.NAME, Purpose.COST, Purpose.PICTURE, Purpose.COLOUR, Purpose.BACK, Purpose.COPIES,
    Purpose.SIDE,
)  # fmt: skip


class CardPart(NamedTuple):
    purpose: Purpose
    on_back: bool = False
    """Whether it belongs to a back that is laid out as a front is."""

    @property
    def name(self) -> str:
        """As `--as` takes it."""
        return "back-" * self.on_back + _NAMES.get(self.purpose, self.purpose.name.lower())

    @property
    def phrase(self) -> str:
        """Such as “the name on the back”."""
        return self.purpose.value + " on the back" * self.on_back


_NAMES = {
    Purpose.KIND: "type",
    Purpose.DETAIL: "line",
    Purpose.FOOTNOTE: "small-print",
    Purpose.NOTE: "none",
}
_OF_THE_WHOLE_CARD = (Purpose.BACK, Purpose.COPIES, Purpose.SIDE, Purpose.NOTE)
_ALL = [
    *map(CardPart, Purpose),
    *(CardPart(p, True) for p in Purpose if p not in _OF_THE_WHOLE_CARD),
]
PARTS = {part.name: part for part in _ALL}
_OTHER_SPELLINGS = {
    "title": "name",
    "image": "picture",
    "color": "colour",
    "flavor": "flavour",
    "hide": "none",
    "hidden": "none",
    "ignore": "none",
    "note": "none",
    "notes": "none",
}


def part_name(written: str, spot: Spot | None = None) -> str:
    """Returns `AUTO` or a key of `PARTS`, however it was spelt."""
    words = written.casefold().replace("-", " ").split()
    name = "-".join(_OTHER_SPELLINGS.get(word, word) for word in words)
    if name not in (*PARTS, AUTO):
        raise not_a_choice("part-unknown", written, "a part of a card", [*PARTS, AUTO], spot)
    return name
