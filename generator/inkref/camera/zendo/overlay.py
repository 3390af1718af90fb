"""The photo with its reading drawn over it."""

import io
from math import dist

from PIL import ImageDraw, ImageFont

from inkref.camera.zendo.reading import Outline, Reading
from inkref.layout.boxes import Point
from inkref.layout.images import encoded
from inkref.layout.text.fonts import built_in_font
from inkref.photo.opening import open_photo

_LONGEST_SIDE = 2000
_COLOURS = {"valid": "#137a3c", "unsure": "#b85f00", "invalid": "#d0211c", "spare": "#687086"}
_HEADINGS = {"valid": "", "unsure": "Unsure: ", "invalid": "Not a tree: "}


def drawn_over(data: bytes, reading: Reading) -> bytes:
    """A JPEG, with the reading in words along its foot. Each problem has a numbered mark."""
    canvas = _Canvas(data)
    lines: list[tuple[str, str]] = []
    for card in reading.spares:
        canvas.box(card.outline, "spare", "spare")
    if reading.official and reading.official_outline:
        canvas.box(reading.official_outline, "valid", reading.official.name)
    for space, outline in reading.board.spaces.items() if reading.board else ():
        assert reading.board
        colour = reading.board.board.colour_at(space)
        if space in reading.board.unsure:
            canvas.box(outline, "unsure", f"{space}?", weight=2)
        elif colour:
            canvas.box(outline, "valid", f"{colour} {space}")
    marks = 0
    for tree in reading.trees:
        for card in tree.cards:
            for part in filter(None, card.parts):
                canvas.line([card.outline[2:], tree.cards[part].outline[:2]], tree.status)
        for card in tree.cards:
            canvas.box(card.outline, tree.status, card.name)
        if tree.summary:
            lines.append((f"{_HEADINGS[tree.status]}{tree.summary}", tree.status))
        for problem in tree.problems:
            marks += 1
            place = problem.facts["outline"]
            assert isinstance(place, tuple)
            canvas.box(place, "invalid", str(marks), weight=2, edge=2)
            lines.append((f"{marks}. {problem.message}", "invalid"))
    return canvas.with_caption(lines + [(p.message, "unsure") for p in reading.problems])


class _Canvas:
    def __init__(self, data: bytes) -> None:
        self._image = open_photo(data)
        width = self._image.width
        self._image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        self._scale, self._pen = self._image.width / width, max(self._image.size) // 500 + 1
        self._draw = ImageDraw.Draw(self._image)
        self._font = ImageFont.truetype(
            io.BytesIO(built_in_font("FiraGO Bold").data), 6 * self._pen
        )

    def box(
        self, outline: Outline, status: str, label: str, weight: int = 1, edge: int = 0
    ) -> None:
        """The label is on that edge of the outline, counting clockwise from its top."""
        corners = [self._middle((corner,)) for corner in outline]
        ring, colour = [*corners, *corners[:2]], _COLOURS[status]
        self._draw.line(ring, "white", weight * self._pen + 4, joint="curve")
        self._draw.line(ring, colour, weight * self._pen, joint="curve")
        at = self._middle(outline[edge : edge + 2])
        font = self._font.font_variant(size=min(self._font.size, dist(*corners[:2]) / 4 + 12))
        left, top, right, bottom = self._draw.textbbox(at, label, font, "mm")
        pad = self._pen + 1
        plate = left - pad, top - pad, right + pad, bottom + pad
        self._draw.rounded_rectangle(plate, pad, colour, "white")
        self._draw.text(at, label, "white", font, "mm")

    def line(self, edges: list[Outline], status: str) -> None:
        self._draw.line(list(map(self._middle, edges)), _COLOURS[status], 2 * self._pen)

    def with_caption(self, lines: list[tuple[str, str]]) -> bytes:
        (width, height), leading = self._image.size, 9 * self._pen
        image = self._image.crop((0, 0, width, height + leading * len(lines)))
        draw = ImageDraw.Draw(image)
        draw.rectangle((0, height, width, max(image.height, height)), "white")
        for number, (text, status) in enumerate(lines):
            shrink = min(1, (width - leading) / self._font.getlength(text))
            font = self._font.font_variant(size=max(self._font.size * shrink, 1))
            at = leading / 2, height + leading * (number + 0.5)
            draw.text(at, text, _COLOURS[status], font, "lm")
        return encoded(image, "JPEG", quality=88)

    def _middle(self, points: Outline) -> Point:
        x, y = (self._scale * sum(each) / len(points) for each in zip(*points, strict=True))
        return x, y
