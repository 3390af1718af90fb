"""A kit's first page: what to print for a first game, all its parts, how to cut, and a ruler."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from inkref.kits.effort import Effort, PlacedPart, effort_for, numbered, page_ranges
from inkref.kits.kit import Job, Kit
from inkref.kits.rulebook import column_for, page_header, pour_blocks
from inkref.layout.boxes import Face
from inkref.layout.design import TemplateSpec
from inkref.layout.pages.flow import Strip, TextColumn, stack
from inkref.layout.pages.pagination import Side, sides_of
from inkref.layout.pages.parts import Part, whole_page
from inkref.layout.pages.printing import Printing
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.players import FEWEST_PLAYERS

TITLE = "Start here"
RULER = TemplateSpec("ruler", "sides")

_NO_PAGES = Phrase("none {# no pages}", {})
_TOO_FEW = Phrase("{part}: too few for {players} or more players.", {})
_SOME_PLAYERS = Phrase("{fewest} to {most} players", {})
RARE_PHRASES = (_NO_PAGES, _TOO_FEW, _SOME_PLAYERS, Phrase.counted(2, "player aid"))
"""Only some content prints these, and a translator needs them all the same."""

_PLAYERS = (3, 4, 5, 6)
_FIRST_GAME_SHARES = 0.21, 0.2, 0.41, 0.09, 0.09
_PARTS_SHARES = 0.21, 0.49, 0.12, 0.09, 0.09
_SPACE = 4

_Row = Sequence[str | Phrase]


def start_sides(
    kit: Kit, parts: Sequence[tuple[Part, list[Side]]], job: Job, printing: Printing
) -> list[Side]:
    """The page numbers in it depend on its own length, so it is set until that settles."""
    column = column_for(kit, job.design, job.design.room[0])
    length = 0
    while True:
        placed = list(numbered(parts, length + 1))
        tables = [*_first_game(placed, printing, column), *_whole_kit(placed, printing, column)]
        pages = opening_pages(kit, job, printing, tables)
        sides = sides_of(Part("start", TITLE, pages=pages), job.design, printing)
        if len(sides) <= length:
            return sides
        length = len(sides)


def opening_pages(
    kit: Kit, job: Job, printing: Printing, tables: Sequence[Strip] = ()
) -> list[Face]:
    """The banner, any tables, the ruler, and the rulebook's opening."""
    design, book = job.design, job.rulebook(kit.name)
    title, width = Phrase.of(book.title), design.room[0]
    facts = [{"fact": Phrase.of(fact)} for fact in book.facts]
    fields: Fields = {"title": title, "tagline": Phrase.of(book.tagline), "facts": facts}
    cover = whole_page(design.template(kit.cover), fields, design.room)
    ruler = whole_page(design.template(RULER), {"sides": _sides(printing)}, design.room)
    top = [
        Strip(cover.height, (cover.centred(width),)),
        *tables,
        Strip(ruler.height, ruler.boxes, _SPACE),
    ]
    return pour_blocks(book.opening, stack(top, width), page_header(kit, title, design), kit, job)


def _first_game(
    parts: Sequence[PlacedPart], printing: Printing, column: TextColumn
) -> Iterator[Strip]:
    """It has no row for more players than the parts are enough for, and says why."""
    if not any(pile.first_game for part, _ in parts for pile in part.piles):
        return
    printed = column.design.translation.printed
    limits = {part.title: part.most_players for part, _ in parts if part.most_players is not None}
    served = [players for players in _PLAYERS if all(players <= most for most in limits.values())]
    rows: list[_Row] = [
        [Phrase(head) for head in ("A first game", "Print pages", "Cut out", "Sheets", "Cuts")]
    ]
    for effort, tables in groupby(served, lambda players: effort_for(parts, players)):
        things = Phrase.joined(", ", *(Phrase.counted(*pile) for pile in effort.to_cut_out))
        pages = page_ranges(effort.pages)
        rows.append([so_many_players(list(tables)), pages, things, *_totals(effort, printing)])
    if served:
        yield from _table(rows, _FIRST_GAME_SHARES, column)
    for title, most in limits.items():
        if most < _PLAYERS[-1]:
            values: dict[str, str | Phrase] = {
                "part": Phrase(title),
                "players": str(max(most + 1, FEWEST_PLAYERS)),
            }
            yield from column.paragraph(printed(replace(_TOO_FEW, values=values)))


def _whole_kit(
    parts: Sequence[PlacedPart], printing: Printing, column: TextColumn
) -> Iterator[Strip]:
    def row(title: Phrase, holds: str | Phrase, effort: Effort) -> _Row:
        return [title, holds, page_ranges(effort.pages) or _NO_PAGES, *_totals(effort, printing)]

    rows: list[_Row] = [
        [Phrase(head) for head in ("The whole kit", "Holds", "Pages", "Sheets", "Cuts")],
        *(row(Phrase(each.part.title), _contents(each.part), effort_for([each])) for each in parts),
        row(Phrase("In all"), "", effort_for(parts)),
    ]
    yield from _table(rows, _PARTS_SHARES, column)


def _table(rows: Sequence[_Row], shares: Sequence[float], column: TextColumn) -> list[Strip]:
    printed = column.design.translation.printed
    head, *body = column.table([list(map(printed, row)) for row in rows], shares)
    return [head._replace(space_above=_SPACE), *body]


def so_many_players(numbers: Sequence[int]) -> Phrase:
    if len(numbers) == 1:
        return Phrase.counted(numbers[0], "player")
    return replace(_SOME_PLAYERS, values={"fewest": numbers[0], "most": numbers[-1]})


def _totals(effort: Effort, printing: Printing) -> list[str]:
    pages = effort.pages
    sheets = {(page + 1) // 2 for page in pages} if printing.backs == "duplex" else pages
    return [str(len(sheets)), str(effort.cuts)]


def _sides(printing: Printing) -> Phrase:
    sides = {
        "none": "one side of the paper",
        "duplex": f"both sides of the paper, turning on the {printing.flip} edge",
        "manual": (
            f"one side, then the backs on the same sheets, turned on the {printing.flip} edge"
        ),
        "fold": "one side. Fold sheets with a dashed line and glue them before you cut",
    }[printing.backs]
    return Phrase(f"{sides} {{# follows “Print at 100%, on”}}", {})


def _contents(part: Part) -> Phrase:
    pages = [Phrase.counted(len(part.pages), "page")] if part.pages else []
    piles = [Phrase.counted(len(pile.cutouts), pile.noun) for pile in part.piles if pile.cutouts]
    return Phrase.joined(", ", *pages, *piles)
