"""Redraws boxes to save ink. It works on any template, since it looks only at the colours."""

from collections.abc import Iterable
from functools import cache

from inkref.layout.boxes import Box, Group, Label, Picture, Shape, Stamp, TextBlock
from inkref.layout.contrast import BLACK, WHITE, channels
from inkref.layout.images import in_grey

_GREY = "#999999"
_PALE = 0.86
"""A colour lighter than this is a background."""
_LIGHT = 0.6
"""Text lighter than this was set on a dark fill."""
_TINT = 0.14


class Inker:
    """Fills become outlines: round a faint tint for `low`, and black round white for `mono`."""

    def __init__(self, ink: str, dark: str) -> None:
        self._ink = ink
        self._dark = dark
        self._stamp = cache(lambda stamp: Stamp(self.redraw(stamp.boxes)))
        self._grey = cache(in_grey)

    def redraw(self, boxes: Iterable[Box]) -> tuple[Box, ...]:
        return tuple(boxes if self._ink == "colour" else map(self._redraw, boxes))

    def _redraw(self, box: Box) -> Box:
        mono = self._ink == "mono"
        match box:
            case Stamp():
                return self._stamp(box)
            case TextBlock() if box.style.outline:  # Its letters turn dark, so it must not be.
                return box._replace(boxes=tuple(map(self._in_outlined_text, box.boxes)))
            case Group() | TextBlock():
                return box._replace(boxes=self.redraw(box.boxes))
            case Picture():
                return box._replace(data=self._grey(box.data)) if mono else box
            case Label() if mono or lightness(box.colour) > _LIGHT:
                return box._replace(colour=BLACK if mono else self._dark)
            case Shape():
                return self._shape(box, mono)
        return box

    def _in_outlined_text(self, box: Box) -> Box:
        match box:
            case Group(boxes=(Shape(origin=None) as edge,)):
                return box._replace(boxes=(edge._replace(stroke=WHITE),))
        return self._redraw(box)

    def _shape(self, shape: Shape, mono: bool) -> Shape:
        fill, stroke = shape.fill, shape.stroke
        if fill and lightness(fill) > _PALE:
            fill = WHITE
        elif fill and shape.solid:
            fill = BLACK if mono else fill
        elif fill:
            if stroke is None or lightness(stroke) > _PALE:
                stroke = fill
            fill = WHITE if mono else mixed(WHITE, fill, _TINT)
        if stroke and mono:
            shade = lightness(stroke)
            stroke = WHITE if shade > _PALE else _GREY if shade > 0.78 else BLACK
        return shape._replace(fill=fill, stroke=stroke)


def mixed(colour: str, other: str, share: float) -> str:
    """With this share of the other in it."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (own + (to - own) * share)) for own, to in pairs).hex()


def lightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue
