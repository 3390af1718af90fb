"""Notes and warnings about a PDF: how near the edge it prints, and how to feed its backs."""

from collections.abc import Iterator, Sequence

from inkref.kits.effort import page_ranges
from inkref.layout.boxes import Document
from inkref.layout.design import Design

_SLACK = 1e-6


def advice_on(document: Document, paper: str, design: Design) -> Iterator[str]:
    if any(page.leaves_area for page in document.pages):
        yield _how_near_the_edge(document, paper, design)
    if backed := [number for number, page in enumerate(document.pages, 1) if page.has_late_back]:
        last, fronts = len(document.pages), len(document.pages) - len(backed)
        again = "them" if len(backed) == fronts > 1 else _pages(backed)
        yield (
            f"print {_pages(range(1, fronts + 1))}, put {again} back in the printer, "
            f"and print {_pages(range(fronts + 1, last + 1))} on the other side"
        )


def _how_near_the_edge(document: Document, paper: str, design: Design) -> str:
    (width, height), limit = design.paper_size(paper), design.printable(paper)
    middle_x, middle_y = (side / 2 for side in document.area)
    corners = [at for page in document.pages for trim in page.trims for at in trim.corners()]
    cards = min(
        min(width / 2 - abs(x - middle_x), height / 2 - abs(y - middle_y)) for x, y in corners
    )
    marks = min(width - limit.width, height - limit.height) / 2
    return (
        f"cuts come within {_rounded_down(cards)} mm of the paper’s edge, and marks or the "
        f"footer within {_rounded_down(marks)} mm; check that your printer reaches so far"
    )


def _rounded_down(length: float) -> str:
    return f"{int(length * 10 + _SLACK) / 10:g}"


def _pages(numbers: Sequence[int]) -> str:
    listed = page_ranges(numbers)
    return f"page {listed}" if len(numbers) == 1 else f"pages {listed}"
