"""Whole kits and single parts, as documents that are ready to draw."""

from collections.abc import Sequence

from inkref.layout import opening
from inkref.layout.binding import Printing, Side, bind, sides_of
from inkref.layout.boxes import Document
from inkref.layout.kit import TITLES
from inkref.layout.materials import Materials
from inkref.layout.parts import Part


def document_of(
    game: str,
    parts: Sequence[Part],
    materials: Materials,
    printing: Printing,
    with_opening: bool = False,
) -> Document:
    design = materials.design
    placed: list[tuple[Part, list[Side]]] = []
    for part in parts:
        with materials.problems.collecting():
            placed.append((part, sides_of(part, design, printing)))
    chapters = [(part.title, sides) for part, sides in placed]
    if with_opening:
        chapters.insert(
            0, (opening.TITLE, opening.opening_sides(game, placed, materials, printing))
        )
    return bind(TITLES[game], chapters, design, printing)
