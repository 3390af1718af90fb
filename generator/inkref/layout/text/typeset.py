"""Fits text into a frame by wrapping and shrinking, or says that it cannot."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from inkref.layout.boxes import Box, Frame, Group, Label, TextBlock, Transform
from inkref.layout.text.characters import stacks_marks
from inkref.layout.text.colour_glyphs import glyph_pictures
from inkref.layout.text.fallback import FontStack
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.markup import ICON
from inkref.layout.text.paragraph import Paragraph
from inkref.layout.text.shaping import (
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    is_right_to_left,
    shape_line,
)
from inkref.layout.text.style import ALIGNMENTS, BASELINE, VERTICAL_ALIGNMENTS, Style
from inkref.problems import InputError, Problem, quoted

ICON_FRAME = Frame(-10, -10, 20, 20)
"""What of an icon is as tall as the type."""

_SHRINK_STEP = 0.25
_SQUEEZED = 8 / 11
"""Of the smallest size: how small a squeezed text may get."""
_LEVELLING_STEPS = 8
_LEADING_FOR_MARKS = 1.35


class TooLongError(InputError):
    """The text could be printed, but not in this frame."""


class Markup(NamedTuple):
    """Each character's fonts or the name of its icon, and the icons by name."""

    looks: Sequence[FontStack | str]
    icons: Mapping[str, Sequence[Box]]


_Fit = tuple[float, list[str]]
"""A size, and the lines at that size."""


def fit_text(
    text: str, frame: Frame, style: Style, markup: Markup | None = None
) -> list[TextBlock]:
    """The text at the largest size that fits. Raises InputError if even the smallest does not."""
    if not text:
        return []
    if not markup and (block := _on_one_line(text, frame, style)):
        return [block]
    style = _with_room_for_marks(style, text)
    paragraph = Paragraph(text, style, markup.looks if markup else ())
    fit = _largest_fit(paragraph, frame, style)
    if fit is None:
        raise _too_long(text, frame, style, markup)
    return [_block(paragraph, fit, frame, style, markup)]


def squeeze_text(text: str, frame: Frame, style: Style, markup: Markup | None = None) -> TextBlock:
    """For a text that `fit_text` refused: set smaller than its style allows, or else hyphenated.

    Smaller comes first, since a break that is found without a dictionary can be a poor one.
    """
    style = _with_room_for_marks(style, text)
    paragraph = Paragraph(text, style, markup.looks if markup else ())
    smaller = style._replace(min_size=round(style.smallest * _SQUEEZED, 1), prefer_one_line=False)
    fit = _largest_fit(paragraph, frame, smaller._replace(size=style.smallest))
    fit = fit or _largest_fit(paragraph, frame, smaller, hyphenate=True)
    if fit is None:
        raise _too_long(text, frame, smaller, markup)
    return _block(paragraph, fit, frame, style, markup)


def wrap_text(text: str, width: float, style: Style) -> list[str]:
    """The lines of a paragraph at the style's full size. Each keeps the paragraph's direction."""
    paragraph = Paragraph(text, style)
    mark = RIGHT_TO_LEFT_MARK if paragraph.right_to_left else LEFT_TO_RIGHT_MARK
    return [
        line if is_right_to_left(line) == paragraph.right_to_left else mark + line
        for line in paragraph.wrap(width / style.size, fill=True)
    ]


def _on_one_line(text: str, frame: Frame, style: Style) -> TextBlock | None:
    """The quick way for a plain word in its own font that needs no wrapping, as most are."""
    font = style.fonts.named[0]
    if not (text.isascii() and font.has(text)) or font.is_coloured or "\n" in text:
        return None
    [run] = shape_line(text, (font,), style.language, right_to_left=False)
    size = _one_line_size(run.width, frame, style)
    if size is None:
        return None
    x = frame.x + (frame.width - run.width * size) * ALIGNMENTS[style.align]
    top = frame.y + (frame.height - size * MM_PER_POINT) * VERTICAL_ALIGNMENTS[style.valign]
    label = Label(run, x, top + BASELINE * size * MM_PER_POINT, size, style.colour)
    return TextBlock((label,), text, (text,), size, frame, style)


def _one_line_size(width: float, frame: Frame, style: Style) -> float | None:
    """None if the text should rather wrap."""
    size, smallest = min(style.size, frame.height / MM_PER_POINT + 1e-6), style.smallest
    fitting = min(size, frame.width / (width or 1e-6))
    if fitting >= smallest and (fitting == size or style.prefer_one_line):
        return max(round(fitting - 0.049, 1), smallest)
    return None


def _with_room_for_marks(style: Style, text: str) -> Style:
    is_cramped = stacks_marks(text) and style.leading < _LEADING_FOR_MARKS
    return style._replace(leading=_LEADING_FOR_MARKS) if is_cramped else style


def _largest_fit(
    paragraph: Paragraph, frame: Frame, style: Style, hyphenate: bool = False
) -> _Fit | None:
    text, smallest = paragraph.text, style.smallest
    size = min(style.size, frame.height / MM_PER_POINT + 1e-6)
    width = inf if "\n" in text else paragraph.width(text)
    if whole := _one_line_size(width, frame, style):
        return whole, [text]
    on_one_line = frame.width / (width or 1e-6)
    while size >= smallest:
        if on_one_line >= size:
            return size, [text]
        if lines := _lines_at(size, paragraph, frame, style, hyphenate):
            return size, lines
        size = max(size - _SHRINK_STEP, smallest) if size > smallest else 0
    return None


def _lines_at(
    size: float, paragraph: Paragraph, frame: Frame, style: Style, hyphenate: bool
) -> list[str] | None:
    def wrapped(room: float, fill: bool) -> list[str] | None:
        lines = paragraph.wrap(room, fill, hyphenate)
        is_low_enough = style.height_of(len(lines), size) <= frame.height + 1e-6
        fits = is_low_enough and all(width <= room for _, width in paragraph.shaped_lines(lines))
        return lines if fits else None

    if style.height_of(2, size) > frame.height + 1e-6:
        return None
    room = frame.width / size
    lines = wrapped(room, fill=False)
    if lines and paragraph.keeps_phrases_whole(room):
        return lines
    fill = lines is None
    lines = lines or wrapped(room, fill)
    # A break inside a phrase is no better in one place than another, so the lines are made level.
    too_narrow = 0.0
    for _ in range(_LEVELLING_STEPS if lines else 0):
        middle = (too_narrow + room) / 2
        narrower = wrapped(middle, fill)
        if lines and narrower and len(narrower) == len(lines):
            lines, room = narrower, middle
        else:
            too_narrow = middle
    return lines


def _block(
    paragraph: Paragraph, fit: _Fit, frame: Frame, style: Style, markup: Markup | None
) -> TextBlock:
    size, lines = fit
    spare = frame.height - style.height_of(len(lines), size)
    top = frame.y + spare * VERTICAL_ALIGNMENTS[style.valign]
    align = "right" if style.align == "start" and paragraph.right_to_left else style.align
    boxes: list[Box] = []
    for number, (runs, width) in enumerate(paragraph.shaped_lines(lines)):
        x = frame.x + (frame.width - width * size) * ALIGNMENTS[align]
        y = top + (number * style.leading + BASELINE) * size * MM_PER_POINT
        for run in runs:
            label = Label(run, x, y, size, style.colour)
            boxes.append(_icon(label, markup) if markup and not run.glyphs else label)
            if run.glyphs and run.font.is_coloured:
                boxes += glyph_pictures(label)
            x += run.width * size
    return TextBlock(tuple(boxes), paragraph.text, tuple(lines), size, frame, style)


def _icon(room: Label, markup: Markup) -> Group:
    """In the middle of its room, and of the capitals."""
    em = room.size * MM_PER_POINT
    x, y = room.x + room.run.width * room.size / 2, room.y + (0.5 - BASELINE) * em
    return Group(tuple(markup.icons[room.run.text]), Transform.of(x, y, 0, em / ICON_FRAME.height))


def _too_long(text: str, frame: Frame, style: Style, markup: Markup | None) -> InputError:
    smallest = style._replace(size=style.smallest)

    def is_too_long(length: int) -> bool:
        looks = markup.looks[:length] if markup else ()
        return not _largest_fit(Paragraph(text[:length], style, looks), frame, smallest)

    fits = bisect_left(range(1, len(text)), True, key=is_too_long)
    text = text.replace(ICON, "•")
    message = (
        f"{quoted(text)} does not fit, even at {smallest.size:g} pt: "
        f"{fits} of its {len(text)} characters fit"
    )
    remedy = f"Shorten it to about {quoted(text[:fits].rstrip())}." if fits else ""
    return TooLongError(Problem("text-too-long", message, remedy=remedy))
