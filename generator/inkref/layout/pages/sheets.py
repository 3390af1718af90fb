"""Draws the two sides of a sheet of cutouts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from inkref.layout.bleed import Margins, with_bleed
from inkref.layout.boxes import IN_PLACE, Box, Frame, Group, Point, Transform
from inkref.layout.design import Design
from inkref.layout.pages.grids import CutBlock, Edge, Spacing, UsableArea, plan_sheets
from inkref.layout.pages.marks import marks_of
from inkref.layout.pages.parts import Pile
from inkref.layout.pages.printing import Printing

BACK_BLEED = 3
"""Backs have this much wherever no other card lies, since no printer lines them up exactly."""

_FOLDED_BACK_BLEED = 1.5
"""These share their side with the cut marks, which must still show."""


@dataclass(frozen=True)
class Sheet:
    blocks: Sequence[CutBlock]
    usable: UsableArea
    design: Design

    @property
    def fold(self) -> Edge | None:
        return self.blocks[0].fold

    @property
    def has_backs(self) -> bool:
        return any(cutout.back for block in self.blocks for cutout in block.cutouts)

    @property
    def leaves_area(self) -> bool:
        return self.usable.limit != Frame(0, 0, *self.design.area)

    def trims(self) -> list[Frame]:
        """Where each cutout is cut, seen from the front."""
        return [block.trim(index) for block in self.blocks for index in range(len(block.cutouts))]

    def front(self) -> list[Box]:
        boxes: list[Box] = []
        for block in self.blocks:
            bleed, turn = Margins.all_round(block.grid.spacing.bleed), 90 * block.grid.turned
            for index, cutout in enumerate(block.cutouts):
                front = with_bleed(cutout.front, bleed) if any(bleed) else cutout.front.placed(0, 0)
                boxes.append(_placed(front, block.trim(index), turn))
        boxes += (block.offcut for block in self.blocks if block.offcut)
        if self.fold:
            boxes.append(Group(tuple(self.backs()), turn_over(self.design.area, self.fold)))
        return boxes + [mark for block in self.blocks for mark in marks_of(block, self.design)]

    def backs(self) -> Iterator[Box]:
        """Each back where it lands behind its own front, on a sheet turned on its long edge."""
        for block in self.blocks:
            for index, cutout in enumerate(block.cutouts):
                if cutout.back is None:
                    continue
                trim = block.trim(index)
                behind = trim._replace(x=self.design.area[0] - trim.x - trim.width)
                right, top, left, bottom = self._back_bleed(block, index)
                if block.grid.turned:
                    # From behind, the card's top is on the other side: it turns the other way.
                    bleed, turn = Margins(bottom, left, top, right), 270
                else:
                    bleed, turn = Margins(left, top, right, bottom), 0
                yield _placed(with_bleed(cutout.back, bleed), behind, turn)

    def _back_bleed(self, block: CutBlock, index: int) -> Margins:
        """Seen from the front. Between two cards, each takes half of the room."""
        (bleed, gap), columns, count = block.grid.spacing, block.grid.columns, len(block.cutouts)
        wanted = max(bleed, _FOLDED_BACK_BLEED if block.fold else BACK_BLEED)
        row, column = divmod(index, columns)
        has_neighbour = (
            column > 0,
            row > 0,
            column < columns - 1 and index < count - 1,
            index + columns < count,
        )
        free = [self._free(block, side) for side in range(4)]
        if block.fold == "long" and column == min(columns, count) - 1:
            free[2] = 0
        if block.fold == "short" and row == (count - 1) // columns:
            free[3] = 0
        spare = (gap / 2 if near else own for near, own in zip(has_neighbour, free, strict=True))
        return Margins(*(min(wanted, bleed + room) for room in spare))

    def _free(self, block: CutBlock, side: int) -> float:
        """Bleed may run into the paper's margin, where it does no harm, unless a kit promises
        to keep to the area, or the footer or another block is there."""
        footer = 0 if self.usable.has_footer_at_side else 3
        between_blocks = side in (1, 3) and len(self.blocks) > 1
        is_hemmed_in = not self.leaves_area or between_blocks or side == footer
        return block.reach[side] if is_hemmed_in else BACK_BLEED


def turn_over(area: Point, edge: Edge) -> Transform:
    """Turning on the short edge is turning on the long one, and then half round."""
    return IN_PLACE if edge == "long" else Transform.of(*area, turn=180)


def impose(piles: Sequence[Pile], design: Design, printing: Printing) -> list[Sheet]:
    """A board that stays on its sheet is planned apart, so that its size cramps nothing else."""
    spacing, fold = Spacing(printing.bleed, printing.gap), printing.backs == "fold"
    runs = (list(run) for _, run in groupby(piles, lambda pile: pile.needs_cutting))
    plans = (plan_sheets(run, design, printing.paper, spacing, fold) for run in runs)
    return [Sheet(blocks, usable, design) for usable, sheets in plans for blocks in sheets]


def _placed(face: Group, frame: Frame, turn: int) -> Group:
    return Group(face.boxes, _place(frame, turn), face.clip)


@lru_cache(maxsize=256)  # Most sheets have the same grid.
def _place(frame: Frame, turn: int) -> Transform:
    return Transform.of(*frame.corners()[turn // 90], turn)
