"""Sets a rulebook's blocks as pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from inkref.content.rulebooks import Block, Rulebook
from inkref.files.nodes import Node
from inkref.kits.kit import Job, Kit
from inkref.layout.boxes import Face
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.pages.flow import Strip, TextColumn, column_width, pour
from inkref.layout.pages.parts import whole_page
from inkref.layout.translation.phrases import Phrase, SourcedText

CUTTING, CLOVER_ASSEMBLY = TemplateSpec("cutting"), TemplateSpec("clover-assembly")
ZENDO_ASSEMBLY, PAYMENTS = TemplateSpec("zendo-assembly"), TemplateSpec("zendo-payments")
_DRAWINGS = {spec.name: spec for spec in (CUTTING, CLOVER_ASSEMBLY, ZENDO_ASSEMBLY, PAYMENTS)}

_FIRST_COLUMN_SHARE = 0.33
_TYPE_SCALES = (0.97, 0.94, 0.9)


@dataclass
class Chapter:
    """Blocks that start on a page of their own, with this title in its header."""

    title: Node
    blocks: list[Block] = field(default_factory=list)
    is_for_first_game: bool = False
    is_for_house_rules: bool = False


def rulebook_pages(kit: Kit, job: Job) -> tuple[list[Face], int]:
    """Its pages, and how many of them a first game needs: all, unless the book says otherwise.

    A preface opens the book, and brings the page of house rules to the front with it.
    """
    pages: list[Face] = []
    needed, preface = 0, kit.preface(job)
    in_order = chapters(job.rulebook(kit.name))
    in_order.sort(key=lambda chapter: not (preface and chapter.is_for_house_rules))
    for chapter in in_order:
        header = page_header(kit, Phrase.of(chapter.title), job.design)
        pages += pour_blocks(chapter.blocks, header, header, kit, job, () if pages else preface)
        needed = len(pages) if chapter.is_for_first_game else needed
    return pages, needed or len(pages)


def chapters(book: Rulebook) -> list[Chapter]:
    """Each `page` block starts one. What comes before the first is under the book's own title."""
    found = [Chapter(book.title)]
    for block in book.rules:
        if block.kind == "page":
            found.append(Chapter(block.body))
        elif block.kind == "first-game":
            found[-1].is_for_first_game = block.body.flag()
        elif block.kind == "house-rules":
            found[-1].is_for_house_rules = block.body.flag()
        else:
            found[-1].blocks.append(block)
    return [chapter for chapter in found if chapter.blocks] or found[-1:]


def pour_blocks(
    blocks: Sequence[Block],
    first_header: Face,
    header: Face,
    kit: Kit,
    job: Job,
    preface: Sequence[Phrase] = (),
) -> list[Face]:
    """A text that runs a few lines over, as translations do, is set smaller to save the page."""
    full_size = column_for(kit, job.design, column_width(job.design))

    def pages_at(type_scale: float) -> list[Face]:
        column = replace(full_size, type_scale=type_scale)
        strips = _set_blocks(blocks, column, job)
        if preface:
            heading, *points = map(job.translation.say, preface)
            strips[:0] = *column.heading(heading), *column.items(points, False)
        return pour(strips, first_header, header, job.design)

    pages = pages_at(1)
    if len(pages) == 1:
        return pages
    return next((less for less in map(pages_at, _TYPE_SCALES) if len(less) < len(pages)), pages)


def page_header(kit: Kit, title: Phrase, design: Design) -> Face:
    return whole_page(design.template(kit.header), {"title": title}, design.room)


def column_for(kit: Kit, design: Design, width: float) -> TextColumn:
    return TextColumn(design, width, kit.accent, kit.wash)


def _set_blocks(blocks: Sequence[Block], column: TextColumn, job: Job) -> list[Strip]:
    strips: list[Strip] = []
    across = replace(column, width=job.design.room[0])
    for block in blocks:
        with job.problems.collecting():
            made = _set_block(block, across if block.is_wide else column, job)
            strips += (strip._replace(is_wide=block.is_wide) for strip in made)
    return strips


def _set_block(block: Block, column: TextColumn, job: Job) -> Iterable[Strip]:
    def said(node: Node) -> SourcedText:
        return job.translation.say(Phrase.of(node))

    body = block.body
    match block.kind:
        case "heading":
            return column.heading(said(body))
        case "text":
            return column.paragraph(said(body))
        case "steps" | "points":
            return column.items([said(item) for item in body.items(99)], block.kind == "steps")
        case "table":
            rows = [[said(cell) for cell in row.items(6)] for row in body.items(100)]
            others = len(rows[0]) - 1 if rows else 0
            if others < 1 or any(len(row) != others + 1 for row in rows):
                message = "a table’s rows need the same number of cells, two or more"
                raise body.refusal(
                    "rulebook-block", message, 'Put a cell that holds a comma in "quotes".'
                )
            shares = [_FIRST_COLUMN_SHARE, *[(1 - _FIRST_COLUMN_SHARE) / others] * others]
            return column.table(rows, shares)
        case "page" | "first-game" | "house-rules":
            raise body.refusal(
                "rulebook-block", f"“{block.kind}” has no meaning here", "Move it under “rules”."
            )
        case "figure":
            drawing = _DRAWINGS[body.choice(list(_DRAWINGS), "a figure")]
            return [column.figure(job.design.template(drawing).front())]
    # A rulebook may show the components of any kit.
    draw = next(kit.figures[block.kind] for kit in job.kits.values() if block.kind in kit.figures)
    return [column.figure(draw(body, job))]
