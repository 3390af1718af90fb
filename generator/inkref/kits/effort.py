"""What it takes to make a kit, or enough of it for a first game: pages, sheets and cuts."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from inkref.layout.pages.pagination import Side
from inkref.layout.pages.parts import Part


class PlacedPart(NamedTuple):
    """A part, and its sides by their page numbers."""

    part: Part
    sides: dict[int, Side]


class Effort(NamedTuple):
    pages: list[int]
    cuts: int
    to_cut_out: list[tuple[int, str]]
    """How many of each pile, with its noun."""


def numbered(parts: Sequence[tuple[Part, list[Side]]], first: int) -> Iterator[PlacedPart]:
    for part, sides in parts:
        yield PlacedPart(part, dict(enumerate(sides, first)))
        first += len(sides)


def effort_for(parts: Sequence[PlacedPart], players: int | None = None) -> Effort:
    """For a first game of so many players, or else for everything."""
    pages: set[int] = set()
    cuts, to_cut_out = 0, []
    for part, sides in parts:
        wanted: set[int] = set()
        to_cut: set[int] = set()
        start = 0
        for pile in part.piles:
            needed = range(start, start + pile.needed(players))
            start += len(pile.cutouts)
            wanted.update(needed)
            if needed and (players is None or pile.needs_cutting):
                to_cut.update(needed)
                to_cut_out.append((len(needed), pile.noun))
        to_read = [number for number, side in sides.items() if not side.cutouts]
        pages.update(to_read if players is None else to_read[: part.first_pages])
        pages.update(n for n, side in sides.items() if not wanted.isdisjoint(side.cutouts))
        cuts += sum(_cuts(side, to_cut) for side in sides.values())
    return Effort(sorted(pages), cuts, to_cut_out)


def page_ranges(numbers: Sequence[int]) -> str:
    """As a printer's dialogue takes them, but with a dash: 2–4, 9."""
    runs = [list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    spans = [(run[0][1], run[-1][1]) for run in runs]
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in spans)


def _cuts(side: Side, wanted: Collection[int]) -> int:
    """One for each straight line along which a wanted cutout has an edge. Backs have no frames."""
    framed = zip(side.cutouts, side.frames, strict=False)
    corners = [corner for index, frame in framed if index in wanted for corner in frame.corners()]
    return sum(len({round(corner[axis], 2) for corner in corners}) for axis in (0, 1))
