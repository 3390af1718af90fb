"""Works out how many cutouts go on each sheet, where, and which way round."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple

from inkref.layout.bleed import Margins
from inkref.layout.boxes import Frame, Group, Point
from inkref.layout.design import CARD_PAPER, PAPERS, Design
from inkref.layout.pages.parts import Cutout, Pile
from inkref.layout.templates.template import LARGEST_SIDE
from inkref.problems import InputError, refusal

Edge = Literal["long", "short"]
"""Turning a sheet on its long edge swaps left and right; on its short edge, top and bottom."""
EDGES: tuple[Edge, ...] = ("long", "short")

MAX_GAP = 30

_CLEAR_OF_FOOTER = 0.4
_SLACK = 1e-6


class Spacing(NamedTuple):
    """`gap` is the blank paper between one cutout's bleed and the next one's."""

    bleed: float = 0
    gap: float = 0

    def length(self, side: float, count: int) -> float:
        return count * (side + 2 * self.bleed + self.gap) - self.gap

    def holds(self, side: float, length: float) -> int:
        return max(0, int((length + self.gap + _SLACK) / (side + 2 * self.bleed + self.gap)))


class Grid(NamedTuple):
    """`cell` is a cutout as it lies on the sheet: a quarter turn clockwise, if it is `turned`."""

    cell: Point
    turned: bool
    columns: int
    rows: int
    spacing: Spacing

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def size(self, cutouts: int) -> Point:
        """Of this many, with their bleed."""
        columns, rows = min(self.columns, cutouts), ceil(cutouts / self.columns)
        return self.spacing.length(self.cell[0], columns), self.spacing.length(self.cell[1], rows)


class CutBlock(NamedTuple):
    """Cutouts that share straight cuts, and how far their marks may reach beyond `frame`."""

    cutouts: Sequence[Cutout]
    grid: Grid
    frame: Frame
    reach: Margins
    fold: Edge | None = None
    """Set when the backs are on this same side, across a fold through the middle of the paper."""
    offcut: Group | None = None

    @property
    def end(self) -> float:
        """Where its lowest marks stop."""
        return self.frame.y + self.frame.height + self.reach.bottom

    def trim(self, index: int) -> Frame:
        """Where one cutout is cut."""
        (width, height), (bleed, gap) = self.grid.cell, self.grid.spacing
        row, column = divmod(index, self.grid.columns)
        x = self.frame.x + bleed + column * (width + 2 * bleed + gap)
        return Frame(x, self.frame.y + bleed + row * (height + 2 * bleed + gap), width, height)


class UsableArea(NamedTuple):
    """Everything lies within `limit`, and cutouts and their marks within `frame`. Both are
    from the printed area's top left."""

    limit: Frame
    frame: Frame
    has_footer_at_side: bool
    for_marks: Point
    """What must stay free at the left and right, and above and below. With none, marks lie on
    the cuts themselves."""


class Plan(NamedTuple):
    usable: UsableArea
    sheets: list[list[CutBlock]]


def plan_sheets(
    piles: Sequence[Pile], design: Design, paper: str | None, spacing: Spacing, fold: bool
) -> Plan:
    """Lays the piles out in whichever usable area takes the fewest sheets."""
    piles = [pile for pile in piles if pile.cutouts]
    groups = _usable_areas(piles, design, paper)
    for areas in groups:
        planners = [_Planner(usable, design, spacing, fold) for usable in areas]
        plans = [each.plan(piles) for each in planners if all(map(each.grids, piles))]
        if plans:
            return min(plans, key=_paper_used)
    largest = _Planner(groups[-1][0], design, spacing, fold)
    raise largest.too_large(next(pile for pile in piles if not largest.grids(pile)))


def room_to_cut(design: Design, paper: str | None, bleed: float) -> Point:
    """The largest cutout that leaves room for its marks. On A4 and Letter it keeps to the area."""
    if paper == CARD_PAPER:
        return LARGEST_SIDE, LARGEST_SIDE
    limit = Frame(0, 0, *design.area) if paper in (None, *PAPERS) else design.printable(paper)
    frame, edges = _usable(limit, False, (0, 0), design).frame, 2 * (design.marks.shortest + bleed)
    return frame.width - edges, frame.height - edges


def _usable_areas(
    piles: Sequence[Pile], design: Design, paper: str | None
) -> list[list[UsableArea]]:
    """Returns groups of areas, the best first. A later one is used if no earlier fits."""
    area, printable = Frame(0, 0, *design.area), design.printable(paper)
    marks = design.marks.shortest

    def areas(limit: Frame, *for_marks: Point) -> list[UsableArea]:
        return [_usable(limit, side, free, design) for free in for_marks for side in (False, True)]

    roomy, tight = [(marks, marks)], [(0, marks), (marks, 0)]
    snug = max(0, marks - design.marks.gap), marks  # Marks touch the cards at the sides.
    last_resort = areas(printable, (0, 0)) + areas(area, (0, 0))
    if design.keeps_to_area([pile.size for pile in piles], paper) or printable == area:
        wider = areas(printable, *roomy, *tight)
        return [areas(area, *roomy, snug), areas(area, *tight), wider, last_resort]
    return [areas(area, *roomy) + areas(printable, *roomy, *tight), last_resort]


def _usable(limit: Frame, has_footer_at_side: bool, for_marks: Point, design: Design) -> UsableArea:
    footer = design.footer + _CLEAR_OF_FOOTER
    if has_footer_at_side:
        frame = limit._replace(x=limit.x + footer, width=limit.width - footer)
    else:
        frame = limit._replace(height=limit.height - footer)
    return UsableArea(limit, frame, has_footer_at_side, for_marks)


def _paper_used(plan: Plan) -> tuple[int, int]:
    """Sorts plans by their number of sheets, and then by the fullest first sheet."""
    on_first = sum(len(block.cutouts) for sheet in plan.sheets[:1] for block in sheet)
    return len(plan.sheets), -on_first


class _Planner:
    def __init__(self, usable: UsableArea, design: Design, spacing: Spacing, fold: bool) -> None:
        self._usable = usable
        self._design = design
        self._spacing = spacing
        self._fold = fold
        self._middle = design.area[0] / 2, design.area[1] / 2
        self._bottom = usable.frame.y + usable.frame.height

    def plan(self, piles: Sequence[Pile]) -> Plan:
        """A pile goes below the one before it if all of it fits there."""
        sheets: list[list[CutBlock]] = []
        top = self._bottom
        for pile in piles:
            count = len(pile.cutouts)
            below = [] if self._folds(pile) else self._grids_in(pile, self._free_below(top))
            if grid := next((grid for grid in below if grid.capacity >= count), None):
                sheets[-1].append(self._block(pile.cutouts, grid, top))
            else:
                sheets += ([block] for block in self._whole_sheets(pile))
            last = sheets[-1][-1]
            top = self._bottom if last.fold or last.offcut else last.end
        return Plan(self._usable, sheets)

    def grids(self, pile: Pile) -> list[tuple[Grid, Edge | None]]:
        """Each way in which the pile fits on an empty sheet."""
        return [
            (grid, fold)
            for fold, free in self._free_for(pile).items()
            for grid in self._grids_in(pile, free)
        ]

    def too_large(self, pile: Pile) -> InputError:
        *_, free = self._free_for(pile).values()
        how = " with its back folded" * self._folds(pile)
        how += f" with {self._spacing.bleed:g} mm of bleed" * bool(self._spacing.bleed)
        width, height = (int(side - 2 * self._spacing.bleed) for side in free)
        remedy = f"Make it at most {width} × {height} mm, or choose a larger --paper."
        return refusal(
            "pile-too-large",
            f"the {pile.noun} of {pile.size[0]:g} × {pile.size[1]:g} mm "
            f"no longer fits on the page{how}",
            pile.spot,
            remedy + " Less bleed also leaves it more room." * bool(self._spacing.bleed),
            facts={"most": f"{width} × {height} mm", "bleed": self._spacing.bleed},
        )

    def _folds(self, pile: Pile) -> bool:
        return self._fold and any(cutout.back for cutout in pile.cutouts)

    def _free_below(self, top: float) -> Point:
        across, down = self._usable.for_marks
        return self._usable.frame.width - 2 * across, self._bottom - top - 2 * down

    def _free_for(self, pile: Pile) -> dict[Edge | None, Point]:
        frame, (across, down) = self._usable.frame, self._usable.for_marks
        whole = self._free_below(frame.y)
        if not self._folds(pile):
            return {None: whole}
        # The footer narrows one half, and the other must mirror it.
        return {
            "long": (self._middle[0] - frame.x - across, whole[1]),
            "short": (whole[0], self._bottom - self._middle[1] - down),
        }

    def _grids_in(self, pile: Pile, free: Point) -> list[Grid]:
        spacing, (width, height) = self._spacing, pile.size
        grids = (
            Grid((x, y), turned, spacing.holds(x, free[0]), spacing.holds(y, free[1]), spacing)
            for turned, (x, y) in ((False, (width, height)), (True, (height, width)))
        )
        return [grid for grid in grids if grid.capacity]

    def _whole_sheets(self, pile: Pile) -> Iterator[CutBlock]:
        count = len(pile.cutouts)
        grid, fold = min(
            self.grids(pile), key=lambda way: (-min(count, way[0].capacity), way[0].turned)
        )
        for first in range(0, count, grid.capacity):
            cutouts = pile.cutouts[first : first + grid.capacity]
            block = self._block(cutouts, grid, self._usable.frame.y, fold)
            if (offcut := pile.offcut) and not fold and block.end + offcut.height <= self._bottom:
                x = block.frame.x + (block.frame.width - offcut.width) / 2
                block = block._replace(offcut=offcut.placed(x, block.end))
            yield block

    def _block(
        self, cutouts: Sequence[Cutout], grid: Grid, top: float, fold: Edge | None = None
    ) -> CutBlock:
        frame, marks = self._usable.frame, self._design.marks
        width, height = grid.size(len(cutouts))
        # A part-filled sheet starts where a full one does, so that one setting cuts them all.
        full_width, full_height = grid.size(grid.capacity)
        spare = (frame.width - full_width) / 2
        x = max(self._middle[0] - full_width / 2, frame.x + min(marks.longest, spare))
        y = top + min(marks.longest, (self._bottom - top - full_height) / 2)
        right, bottom = x + width, y + height
        if fold == "long":
            x, right = self._middle[0] - width, self._middle[0] + width
        elif fold == "short":
            y, bottom = self._middle[1] - height, self._middle[1] + height
        free = x - frame.x, y - top, frame.x + frame.width - right, self._bottom - bottom
        # Past its shortest, a mark leaves half of what is free, and so keeps off the footer.
        reach = (min(each, (each + marks.shortest) / 2, marks.longest) for each in free)
        return CutBlock(cutouts, grid, Frame(x, y, width, height), Margins(*reach), fold)
