"""The parts of a paper that cutouts may fill. Positions are from the printed area's top left."""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.layout.boxes import Frame, Point
from inkref.layout.design import Design
from inkref.layout.pages.parts import Pile

_CLEAR_OF_FOOTER = 0.4


class UsableArea(NamedTuple):
    """Everything lies within `limit`, and cutouts and their marks within `frame`."""

    limit: Frame
    frame: Frame
    has_footer_at_side: bool
    for_marks: Point
    """What must stay free at the left and right, and above and below. With none, marks lie on
    the cuts themselves."""


def usable_areas(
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
