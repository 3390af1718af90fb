"""A glyph's outline, in the font's units with y upwards."""

from functools import lru_cache

import uharfbuzz as harfbuzz

from inkref.layout.boxes import Contour, Point, Segment
from inkref.layout.text.colour_glyphs import glyph_picture
from inkref.layout.text.fonts import Font


@lru_cache(maxsize=256)
def glyph_outline(font: Font, glyph: int) -> tuple[Contour, ...]:
    """To be filled by the non-zero rule. A coloured glyph has none: its picture is laid out."""
    if glyph_picture(font, glyph):
        return ()
    contours: list[tuple[Point, list[Segment]]] = []

    def add(*step: float) -> None:
        contours[-1][1].append(step)

    def add_quadratic(pull_x: float, pull_y: float, x: float, y: float, _: None) -> None:
        start, steps = contours[-1]
        from_x, from_y = steps[-1][-2:] if steps else start
        controls = (from_x, pull_x), (from_y, pull_y), (x, pull_x), (y, pull_y)
        add(*(round((end + 2 * pull) / 3, 2) for end, pull in controls), x, y)

    pen = harfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: contours.append(((x, y), [])))
    pen.set_line_to_func(lambda x, y, _: add(x, y))
    pen.set_quadratic_to_func(add_quadratic)
    pen.set_cubic_to_func(lambda *step: add(*step[:-1]))
    font.shaper.draw_glyph(glyph, pen, None)
    # Filling closes each contour, so a last line back to its start need not be stored.
    return tuple(
        Contour(start, tuple(steps[:-1] if steps[-1:] == [start] else steps), closed=False)
        for start, steps in contours
    )
