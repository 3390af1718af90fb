"""The sizes of cards that have names, and how a size that was asked for suits a component."""

import re
from typing import NamedTuple

from inkref.layout.boxes import Point
from inkref.problems import Spot, quoted, refusal, suggest

NAMED_SIZES: dict[str, Point] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
    "large-square": (88.9, 88.9),
    "jumbo": (88.9, 139.7),
    # The cards that sleeves of these names hold.
    "standard": (63, 88),
    "japanese": (59, 86),
    "american": (56, 87),
    "euro": (59, 92),
    "mini-american": (41, 63),
    "mini-euro": (44, 68),
}
SMALLEST_CARD, LARGEST_CARD = 10, 1000

_MILLIMETRES_IN = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_LENGTH = rf"(\d+(?:[.,]\d*)?|[.,]\d+) ?({'|'.join(_MILLIMETRES_IN)})?"
_MEASURED = re.compile(rf"{_LENGTH}(?: ?(?:[x×*]|by) ?{_LENGTH})?")


class CardSize(NamedTuple):
    """In millimetres. `name` is how it was asked for."""

    name: str
    width: float
    height: float

    @property
    def spot(self) -> Spot:
        """Where to send a user whose cards do not work at this size."""
        return Spot(f"--size {self.name}")


def card_size(written: str) -> CardSize:
    """From a name, from a width and height such as 63x88 or 2.5x3.5in, or from a square's side."""
    text = " ".join(written.casefold().split())
    if (name := re.sub("[ _]", "-", text)) in NAMED_SIZES:
        return CardSize(name, *NAMED_SIZES[name])
    if not (found := _MEASURED.fullmatch(text)):
        remedy = suggest(name, NAMED_SIZES)
        raise refusal(
            "size-invalid",
            f"{quoted(written)} is not a size",
            remedy=f"{remedy} Or give a width and height in millimetres, such as 63x88.",
        )
    across, first_unit, down, last_unit = found.groups()
    sides = (across, first_unit or last_unit), (down or across, last_unit or first_unit)
    width, height = (
        round(float(number.replace(",", ".")) * _MILLIMETRES_IN[unit or "mm"], 4)
        for number, unit in sides
    )
    if min(width, height) < SMALLEST_CARD or max(width, height) > LARGEST_CARD:
        raise refusal(
            "size-invalid",
            f"a card’s sides are {SMALLEST_CARD} to {LARGEST_CARD:,} mm, "
            f"and this is {width:g} × {height:g} mm",
            remedy="For inches, write such as 2.5x3.5in.",
        )
    return CardSize(text, width, height)


def as_given(size: CardSize) -> Point:
    return size.width, size.height


def upright(size: CardSize) -> Point:
    return min(as_given(size)), max(as_given(size))


def on_its_side(size: CardSize) -> Point:
    return max(as_given(size)), min(as_given(size))


def squared(size: CardSize) -> Point:
    """The largest square that fits the same sleeve."""
    return min(as_given(size)), min(as_given(size))
