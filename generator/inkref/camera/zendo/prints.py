"""What the kit's parts look like on paper, asked of the layouts that printed them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from inkref.content.zendo.clauses import DeckEntry
from inkref.files.folders import Folder
from inkref.kits.zendo import templates
from inkref.kits.zendo.stamps import rule_code, stamp_fields
from inkref.layout.boxes import Face, Frame
from inkref.layout.checks.faults import layers_of
from inkref.layout.checks.stamps import stamps_in
from inkref.layout.codes import SQUARE
from inkref.layout.design import Design, Dimensions
from inkref.layout.ink import Inker
from inkref.layout.sizes import CardSize
from inkref.photo.plane import Points, Values
from inkref.problems import Problems, Spot
from inkref.zendo.cards import Card


class Print(NamedTuple):
    face: Face
    stamps: list[Points]
    """The corners of each code, in millimetres from the face's top left."""
    design: Design

    @property
    def corners(self) -> Points:
        return np.array([complex(*at) for at in Frame(0, 0, *self.face[:2]).corners()])


class Prints:
    def __init__(self, layouts: Folder) -> None:
        self._folders = layouts, Folder(layouts.built_in)
        self._design = cache(_design)
        self.card = cache(self._card)

    def _card(self, card: Card, size: CardSize | None) -> Print:
        spec = templates.GLUE if card.kind == "glue" else templates.CLAUSE
        entry = DeckEntry(card, 1, "", Spot())
        return self._stamped(
            lambda design: design.template(spec).front(templates.stamped_fields(entry, design)),
            size,
        )

    def rule(self, size: CardSize | None) -> Print:
        def blank(design: Design) -> Face:
            fields = {**templates.official_fields(None), **stamp_fields(rule_code(""), design)}
            return design.template(templates.OFFICIAL).front(fields)

        return self._stamped(blank, size)

    def board(self, side: int) -> Print:
        spec = templates.for_board(templates.BOARD, side)
        return self._stamped(
            lambda design: design.template(spec).front(templates.board_fields(design, side))
        )

    def _stamped(self, draw: Callable[[Design], Face], size: CardSize | None = None) -> Print:
        """A layout that has no stamp cannot have printed this one, so the built-in one did."""
        for layouts in self._folders:
            face = draw(design := self._design(layouts, size))
            places = [stamp.place for stamp, _ in stamps_in(list(layers_of(face.boxes)))]
            if places:
                break
        corners = [[complex(*place.point(*at)) for at in SQUARE.corners()] for place in places]
        return Print(face, list(map(np.array, corners)), design)


def pictures(faces: list[Face], ink: str, per_mm: float) -> list[Values]:
    """Faces of one size, as colours from 0 to 1."""
    from inkref.render.raster import rasterise  # Only a board pays for this import.

    inked = [face._replace(boxes=Inker(ink, "#000000").redraw(face.boxes)) for face in faces]
    size = round(faces[0].width * per_mm), round(faces[0].height * per_mm)
    return [np.asarray(image) / np.float32(255) for image in rasterise(inked, size)]


def _design(layouts: Folder, size: CardSize | None) -> Design:
    design = Design(layouts, Problems())
    design.resize(Dimensions(size))
    return design
