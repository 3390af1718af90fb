"""A saved object for Tabletop Simulator: decks, tiles and bags, all at one scale."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from inkref.files.nodes import FORMAT
from inkref.layout.boxes import Face, Point
from inkref.layout.pages.parts import Cutout
from inkref.render.png import file_word
from inkref.render.tts_sheets import CARDS_ON_A_SHEET, deck_sheet, tile_image

# The game's makers publish no sizes. These, in its units at scale 1, are what its users measure.
_CARD_HEIGHT = 3.06
_TILE_SHORTER_SIDE = 2
_BAG_SIZE = 3, 3
_UNITS_IN_A_MM = _CARD_HEIGHT / 88.9
"""So that a poker card has scale 1."""
_ROW_LENGTH, _BETWEEN = 32, 1

Json = dict[str, Any]


class _Thing(NamedTuple):
    state: Json
    footprint: Point


class SavedObject:
    """`store` takes an image's file name and bytes, and says where the game will find it."""

    def __init__(self, title: str, store: Callable[[str, bytes], str]) -> None:
        self._title = title
        self._store = store
        self._things: list[_Thing] = []
        self._sheets = 0

    def add_deck(self, title: str, prefix: str, cutouts: Sequence[Cutout]) -> dict[str, bytes]:
        """Returns its images, by what follows the prefix in their names: `1`, `1-back`."""
        images: dict[str, bytes] = {}

        def address(ending: str, image: bytes) -> str:
            images[ending] = image
            return self._address(f"{prefix}-{ending}", image)

        scale = cutouts[0].front.height * _UNITS_IN_A_MM / _CARD_HEIGHT
        sheets: dict[str, Json] = {}
        cards: list[Json] = []
        for number, first in enumerate(range(0, len(cutouts), CARDS_ON_A_SHEET), 1):
            on_sheet = cutouts[first : first + CARDS_ON_A_SHEET]
            self._sheets += 1
            sheet = deck_sheet(str(number), on_sheet, address)
            sheets[str(self._sheets)] = sheet
            cards += [
                _state("Card", cutout.name, scale, is_card=True)
                | {"CardID": 100 * self._sheets + cell, "CustomDeck": {str(self._sheets): sheet}}
                for cell, cutout in enumerate(on_sheet)
            ]
        deck = _state("DeckCustom", title, scale, is_card=True) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        # The game has no deck of one card.
        self._things.append(_Thing(deck if cards[1:] else cards[0], _footprint(cutouts[0].front)))
        return images

    def add_tiles(self, prefix: str, cutouts: Sequence[Cutout]) -> None:
        """Those of one name go in a bag, unless there is just one."""
        tiles: dict[int, Json] = {}
        by_name: dict[str, list[Cutout]] = {}
        for cutout in cutouts:
            by_name.setdefault(cutout.name, []).append(cutout)
            if id(cutout) not in tiles:  # Copies are one object.
                tiles[id(cutout)] = self._tile(prefix, cutout)
        for name, (first, *others) in by_name.items():
            if others:
                # The game draws from the end of the list.
                contents = [tiles[id(cutout)] for cutout in reversed([first, *others])]
                bag = _state("Bag", name, 1) | {"ContainedObjects": contents}
                self._things.append(_Thing(bag, _BAG_SIZE))
            else:
                self._things.append(_Thing(tiles[id(first)], _footprint(first.front)))

    def as_bytes(self) -> bytes:
        states = list(_spread(self._things))
        saved = {"SaveName": self._title, "InkrefFormat": FORMAT, "ObjectStates": states}
        return json.dumps(saved, indent=1).encode()

    def _tile(self, prefix: str, cutout: Cutout) -> Json:
        name = "-".join(filter(None, (prefix, file_word(cutout.name))))
        top = self._address(name, tile_image(cutout.front))
        bottom = self._address(name, tile_image(cutout.back)) if cutout.back else top
        scale = min(_footprint(cutout.front)) / _TILE_SHORTER_SIDE
        return _state("Custom_Tile", cutout.name, scale) | {
            "CustomImage": {
                "ImageURL": top,
                "ImageSecondaryURL": bottom,
                "ImageScalar": 1,
                "WidthScale": 0,
                "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
            }
        }

    def _address(self, name: str, image: bytes) -> str:
        """The game caches an image by its address, so the name changes with the content."""
        return self._store(f"{name}-{blake2b(image, digest_size=4).hexdigest()}.png", image)


def _footprint(face: Face) -> Point:
    return face.width * _UNITS_IN_A_MM, face.height * _UNITS_IN_A_MM


def _state(kind: str, name: str, scale: float, is_card: bool = False) -> Json:
    """Cards lie face down, and all else face up."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * is_card}
    return {
        "Name": kind,
        # The game reads square brackets in a name as formatting.
        "Nickname": re.sub(r"\[(.*?)\]", r"(\1)", name),
        "Transform": place | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "HideWhenFaceDown": is_card,
        "Hands": is_card,
    }


def _spread(things: Sequence[_Thing]) -> Iterator[Json]:
    """In rows, so that nothing lands on anything else."""
    x = z = depth = 0.0
    for state, (width, height) in things:
        if x and x + width > _ROW_LENGTH:
            x, z, depth = 0, z + depth + _BETWEEN, 0
        place = {"posX": round(x + width / 2, 3), "posZ": -round(z + height / 2, 3)}
        yield state | {"Transform": state["Transform"] | place}
        x, depth = x + width + _BETWEEN, max(depth, height)
