"""A two-sided sheet from which a user reads how far their printer shifts the back."""

from collections.abc import Iterator

from inkref.layout.boxes import Box, Document, Frame, Group, Shape, Transform
from inkref.layout.design import Design
from inkref.layout.outlines import line
from inkref.layout.pages.flow import TextColumn, stack
from inkref.layout.pages.grids import Edge
from inkref.layout.pages.pagination import Side, paginate
from inkref.layout.pages.printing import MAX_OFFSET, Printing
from inkref.layout.text.typeset import fit_text
from inkref.layout.translation.phrases import Phrase

_ARM = 60
_CLEAR_OF_BACK = 36
"""Held to the light, the two sides’ instructions must not overlap."""
_SCALE_DISTANCE = 30
"""From the centre of the paper, which stays put however the sheet is turned."""


def calibration_sheet(design: Design, flip: Edge) -> Document:
    printing = Printing(backs="duplex", flip=flip, ink="mono")
    centre = Transform(x=design.area[0] / 2, y=design.area[1] / 2)
    arms = line([(-_ARM, 0), (_ARM, 0)]) + line([(0, -_ARM), (0, _ARM)])
    cross = Group((Shape(arms, stroke=design.theme.palette["ink"], weight=0.3),), centre)
    scales = Group((*_scale(design, "RIGHT", 0), *_scale(design, "DOWN", 90)), centre)
    on_edge = "" if flip == "long" else " --flip short"
    command = f"inkref calibrate{on_edge} --save 1.5 -0.5"
    front = _instructions(
        design,
        Phrase("Duplex test: front"),
        Phrase(f"Print both pages on one sheet, at 100%, turning on the {flip} edge."),
        Phrase("Turn the sheet over, and follow the steps on the back."),
    )
    back = _instructions(
        design,
        Phrase("Duplex test: read this side"),
        Phrase(
            "Hold the sheet up to a light, with this text upright. The front’s cross shows through."
        ),
        Phrase(
            "Read where its upright line meets the scale RIGHT, "
            "and where its level line meets DOWN."
        ),
        Phrase("Save both numbers, RIGHT first. For example: {command}", {"command": command}),
    )
    sides = [
        Side(
            (Group(front, Transform(y=_CLEAR_OF_BACK)), cross), Phrase("front {# of the sheet}", {})
        ),
        Side((*back, scales), Phrase("back {# of the sheet}", {})),
    ]
    return paginate("Duplex test", [("Duplex test", sides)], design, printing)


def _instructions(design: Design, heading: Phrase, *steps: Phrase) -> tuple[Box, ...]:
    column = TextColumn(design, design.room[0] - 2, "ink", "paper")
    strips = [
        *column.heading(design.translation.say(heading)),
        *column.items(list(map(design.translation.say, steps)), True),
    ]
    return (Group(stack(strips, column.width).boxes, Transform(x=1)),)


def _scale(design: Design, name: str, turn: float) -> Iterator[Box]:
    """Millimetres either side of the centre line. Labels alternate sides, to stay legible."""
    style = design.theme.style("bold", 5.5)._replace(align="centre")
    boxes: list[Box] = []
    for halves in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1):
        x, whole = halves / 2, halves % 2 == 0
        side = 1 if halves % 4 else -1
        reach = (1.5 if x % 4 < 2 else 4.5) + 3 if whole else 0
        ends = [(x, -side * 1.5), (x, side * (1.5 + reach))]
        boxes.append(Shape(line(ends), stroke=style.colour, weight=0.15 if whole else 0.08))
        if whole:
            place = Transform.of(x, side * (3.6 + reach), -turn)
            text = f"{x:+g}".replace("-", "−") if x else "0"
            boxes.append(Group(tuple(fit_text(text, Frame(-2, -1.2, 4, 2.4), style)), place))
    title = Transform.of(MAX_OFFSET + 12, 0, -turn)
    words = design.translation.say(Phrase(name))
    with design.setting_text_from(words.spot):
        label = fit_text(words.text, Frame(-9, -3, 18, 6), style._replace(size=11, min_size=6))
        boxes.append(Group(tuple(label), title))
    x, y = (0, -_SCALE_DISTANCE) if turn == 0 else (-_SCALE_DISTANCE, 0)
    yield Group(tuple(boxes), Transform.of(x, y, turn))
