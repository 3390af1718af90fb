"""Draws a face as SVG that needs no font: each glyph is an outline, stored once."""

import base64
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from inkref.layout.boxes import Box, Contour, Face, Group, Label, Picture, Shape, Stamp, TextBlock
from inkref.layout.text.glyphs import glyph_outline
from inkref.problems import printable


def render_svg(face: Face, trim: float = 0) -> str:
    """Its units are millimetres. `trim` is left off each side."""
    drawing = _Drawing()
    body = drawing.elements(face.boxes)
    width, height = face.width - 2 * trim, face.height - 2 * trim
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{figures(width)}mm" '
        f'height="{figures(height)}mm" viewBox="{figures(trim, trim, width, height)}" '
        'stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">'
        f"<defs>{drawing.definitions()}</defs>{body}</svg>"
    )


class _Drawing:
    def __init__(self) -> None:
        self._names: dict[tuple[str, str], str] = {}

    def definitions(self) -> str:
        return "".join(f'<{tag} id="{name}"{rest}' for (tag, rest), name in self._names.items())

    def elements(self, boxes: Iterable[Box]) -> str:
        return "".join(map(self._element, boxes))

    def _element(self, box: Box) -> str:
        match box:
            case Group():
                return self._group(box)
            case Stamp():
                name = self._defined("g", f">{self.elements(box.boxes)}</g>")
                return f'<use href="#{name}"/>'
            case TextBlock():
                label = escape(printable(box.text))
                return f'<g role="img" aria-label="{label}">{self.elements(box.boxes)}</g>'
            case Label():
                return self._label(box)
            case Shape():
                return _shape(box)
            case Picture():
                x, y, width, height = box.frame
                name = self._defined("image", _picture(box.data))
                place = f"matrix({figures(width, 0, 0, height, x, y)})"
                return f'<use href="#{name}" transform="{place}"/>'

    def _group(self, group: Group) -> str:
        clip = ""
        if group.clip:
            width, height = map(figures, group.clip)
            name = self._defined(
                "clipPath", f'><rect width="{width}" height="{height}"/></clipPath>'
            )
            clip = f' clip-path="url(#{name})"'
        clip += f' opacity="{figures(group.opacity)}"' * (group.opacity < 1)
        matrix = figures(*group.transform)
        return f'<g transform="matrix({matrix})"{clip}>{self.elements(group.boxes)}</g>'

    def _label(self, label: Label) -> str:
        font, scale = label.run.font, label.unit
        glyphs = []
        for glyph, right, up in label.run.places():
            if outline := glyph_outline(font, glyph.id):
                name = self._defined("path", f' d="{"".join(map(_contour, outline))}"/>')
                glyphs.append(f'<use href="#{name}" x="{right}" y="{up}"/>')
        matrix = f"{scale:.8f} 0 0 {-scale:.8f} {figures(label.x, label.y)}"
        return (
            f'<g fill="{label.colour}" fill-rule="nonzero" transform="matrix({matrix})">'
            f"{''.join(glyphs)}</g>"
        )

    def _defined(self, tag: str, rest: str) -> str:
        return self._names.setdefault((tag, rest), f"d{len(self._names)}")


def _shape(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    paint += ' fill-rule="nonzero"' * shape.nonzero
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{figures(shape.weight)}"'
        paint += f' stroke-dasharray="{figures(*shape.dash)}"' * bool(shape.dash)
    return f'<path d="{"".join(map(_contour, shape.contours))}" {paint}/>'


@lru_cache(maxsize=2000)  # Cards share their art, and texts their letters.
def _contour(contour: Contour) -> str:
    steps = (f"{'L' if len(step) == 2 else 'C'}{figures(*step)}" for step in contour.segments)
    return f"M{figures(*contour.start)}{''.join(steps)}{'Z' * contour.closed}"


def _picture(data: bytes) -> str:
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return (
        ' width="1" height="1" preserveAspectRatio="none" '
        f'href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'
    )


def figures(*numbers: float) -> str:
    return " ".join(f"{round(number, 4):.10g}" for number in numbers)
