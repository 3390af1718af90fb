"""Warnings of squeezed texts and coarse pictures. Those of one cause are reported as one."""

from inkref.layout.boxes import TextBlock
from inkref.layout.images import PRINT_DPI
from inkref.problems import Problem, Spot, quoted


def squeezed_text(block: TextBlock, spot: Spot) -> Problem:
    ways, shown = [], quoted(block.text)
    if "".join(block.lines).count("-") > block.text.count("-"):
        shown = quoted(" / ".join(block.lines))
        ways.append(f"broken as {shown}")
    if block.size < block.style.smallest:
        ways.append(f"set at {block.size:g} pt, below the usual {block.style.smallest:g}")
    return Problem(
        "text-squeezed",
        f"{quoted(block.text)} is too long, so it is {' and '.join(ways) or 'broken in two'}",
        spot,
        "To choose the break yourself, put a hyphen or a space there. Or use a shorter word.",
        "warning",
        (spot, *(block.origin.suspects() if block.origin else ())),
        facts={"name": shown},
        cause="length",
    )


def coarse_picture(name: str, dpi: float, spot: Spot, element: Spot) -> Problem:
    return Problem(
        "picture-coarse",
        f"{quoted(name)} is too coarse: it prints at {dpi:.0f} dpi",
        spot,
        f"For a sharp {PRINT_DPI} dpi, use one {PRINT_DPI / dpi:.1f} times as wide.",
        "warning",
        facts={"name": quoted(name)},
        cause=element,
    )
