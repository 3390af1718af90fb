"""Which parts each game has."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from inkref.content.folders import Folder
from inkref.layout import clover_parts, zendo_parts
from inkref.layout.design import Design
from inkref.layout.materials import Materials
from inkref.layout.parts import Part
from inkref.problems import Problems

TITLES = {"clover": "So Clover!", "zendo": "VogonZendo"}
PARTS: dict[str, dict[str, Callable[[Materials], Part]]] = {
    "clover": {
        "rules": clover_parts.rules,
        "legends": clover_parts.legends,
        "boards": clover_parts.boards,
        "cards": clover_parts.cards,
    },
    "zendo": {
        "rules": zendo_parts.rules,
        "board": zendo_parts.board,
        "pieces": zendo_parts.pieces,
        "tokens": zendo_parts.tokens,
        "clauses": zendo_parts.clauses,
        "glue": zendo_parts.glue,
        "official": zendo_parts.official,
    },
}


class Stock(NamedTuple):
    """What the VogonZendo kit prints: pieces and anti-pieces of each colour, and tokens."""

    pieces: int
    anti_pieces: int
    tokens: int


def build_parts(game: str, names: Iterable[str], materials: Materials) -> list[Part]:
    """A part that cannot be made is left out, with its faults in the materials' problems."""
    materials.content.report_strays(materials.problems)
    parts = []
    for name in names:
        with materials.problems.collecting():
            parts.append(PARTS[game][name](materials))
    return parts


def printed_stock(layouts: Folder, problems: Problems) -> Stock:
    design = Design(layouts, problems)
    return Stock(*(design.template(f"zendo-{n}").copies for n in ("piece", "anti-piece", "token")))
