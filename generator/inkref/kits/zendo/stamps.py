"""Which code is on each stamp. Printed cards carry these, so none of them may ever change.

The standard cards and the boards have fixed numbers. Any other card, and each rule, takes its
number and the first byte of its serial from its own name or id, so no edit to a list moves it.
The rest of a clause card's serial says at what size it was printed.
"""

from collections.abc import Iterable
from hashlib import blake2b
from math import log

from inkref.layout.codes import Code
from inkref.layout.design import Design
from inkref.layout.sizes import CardSize, card_size, upright
from inkref.layout.templates.fields import Fields
from inkref.problems import Problems, Spot, quoted
from inkref.zendo.cards import Card

_STANDARD = (
    *("Red", "Yellow", "Green", "Blue", "Piece", "North of", "West of", "Adjacent to"),
    *("and vice-versa", "Exactly", "At least", "0", "1", "2", "3", "4", "and", "or", "not"),
)
BOARD_NUMBERS = {4: range(32, 36), 5: range(36, 40), 6: range(40, 44)}
"""By the spaces along a side. The corners go clockwise from the north-west."""
OWN_CARD_NUMBERS, RULE_NUMBERS = range(64, 320), range(320, 576)
NAME_BITS = 8

_SIZE_NAMES = (
    *("poker", "bridge", "tarot", "mini", "square", "large-square", "jumbo", "standard"),
    *("japanese", "american", "euro", "mini-american", "mini-euro"),
)
SIZES = (None, *map(card_size, _SIZE_NAMES))
"""None is the layout's own size."""

NO_STAMP: Fields = {"stamp": "", "stamped": False}


def card_code(card: Card, size: CardSize | None = None) -> Code:
    if card.kind == "glue":
        return Code(_STANDARD.index(card.name))
    is_standard = card.name in _STANDARD
    number, serial = _named(card.name, OWN_CARD_NUMBERS)
    if is_standard:
        number, serial = _STANDARD.index(card.name), 0
    return Code(number, serial | _nearest_size(size) << NAME_BITS)


def rule_code(rule_id: str) -> Code:
    return Code(*_named(rule_id, RULE_NUMBERS))


def stamp_fields(code: Code, design: Design) -> Fields:
    return {"stamp": code, "stamped": True} if design.dimensions.stamps else NO_STAMP


def corner_fields(side: int, design: Design) -> Fields:
    corners = zip(BOARD_NUMBERS[side], (0, 1, 1, 0), (0, 0, 1, 1), strict=True)
    stamps: list[Fields] = [
        {"stamp": Code(number), "east": x, "south": y} for number, x, y in corners
    ]
    return {"corners": stamps if design.dimensions.stamps else []}


def report_shared(named: Iterable[tuple[Code, str, Spot]], problems: Problems) -> None:
    """Two names in 65,536 come to the same code."""
    owners: dict[Code, str] = {}
    for code, name, spot in named:
        if (owner := owners.setdefault(code, name)) != name:
            message = f"by chance, {quoted(name)} gets the same stamp as {quoted(owner)}"
            remedy = "Change a letter of it, so that a camera can tell the two apart."
            problems.warn("stamp-shared", message, spot, remedy)


def _named(name: str, numbers: range) -> tuple[int, int]:
    first, second = blake2b(name.casefold().encode(), digest_size=2).digest()
    return numbers[first], second


def _nearest_size(size: CardSize | None) -> int:
    """The reader measures a card by its stamp, so its shape matters more than its width."""
    if size is None:
        return 0
    width, height = upright(size)
    misfits = [
        abs(log(across / width)) + 3 * abs(log(down / across * width / height))
        for across, down in map(upright, filter(None, SIZES))
    ]
    return 1 + misfits.index(min(misfits))
