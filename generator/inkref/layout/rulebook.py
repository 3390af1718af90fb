"""Sets a rulebook's blocks as pages."""

from collections.abc import Iterable, Sequence

from inkref.content.rulebooks import Block
from inkref.layout.boxes import Face
from inkref.layout.card_fields import words_of
from inkref.layout.design import Design
from inkref.layout.figures import clover_figure, drawn_figure, example_figure, tree_figure
from inkref.layout.flow import Column, Strip, column_width, pour
from inkref.layout.materials import Materials
from inkref.layout.parts import whole_page
from inkref.layout.scope import Words

_ACCENT_AND_WASH = {"clover": ("forest", "mint"), "zendo": ("night", "parchment")}
_FIGURES = {
    "clover": clover_figure,
    "example": example_figure,
    "tree": tree_figure,
    "figure": drawn_figure,
}
_FIRST_COLUMN_SHARE = 0.33


def rulebook_pages(game: str, materials: Materials) -> list[Face]:
    book = materials.rulebook(game)
    header = page_header(game, words_of(book.title), materials.design)
    return pour(set_blocks(book.rules, game, materials), header, header, materials.design)


def page_header(game: str, title: Words, design: Design) -> Face:
    return whole_page(design.template(f"{game}-header"), {"title": title}, design.room)


def column_for(game: str, design: Design, width: float) -> Column:
    return Column(design, width, *_ACCENT_AND_WASH[game])


def set_blocks(blocks: Sequence[Block], game: str, materials: Materials) -> list[Strip]:
    column = column_for(game, materials.design, column_width(materials.design))
    strips: list[Strip] = []
    for block in blocks:
        with materials.problems.collecting():
            strips += _set_block(block, column, materials)
    return strips


def _set_block(block: Block, column: Column, materials: Materials) -> Iterable[Strip]:
    body = block.body
    match block.kind:
        case "heading":
            return column.heading(words_of(body))
        case "text":
            return column.paragraph(words_of(body))
        case "steps" | "points":
            return column.items([words_of(item) for item in body.items(99)], block.kind == "steps")
        case "table":
            rows = [[words_of(cell) for cell in row.items(6)] for row in body.items(100)]
            others = len(rows[0]) - 1 if rows else 0
            if others < 1 or any(len(row) != others + 1 for row in rows):
                message = "a table’s rows need the same number of cells, two or more"
                raise body.refusal(message, 'Put a cell that holds a comma in "quotes".')
            shares = [_FIRST_COLUMN_SHARE, *[(1 - _FIRST_COLUMN_SHARE) / others] * others]
            return column.table(rows, shares)
    return [column.figure(_FIGURES[block.kind](body, materials))]
