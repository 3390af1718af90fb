"""The one shaper: a line of text becomes glyphs in their places, both to measure and to draw."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as harfbuzz

from inkref.layout.text.characters import clusters, is_plain, script_of
from inkref.layout.text.fallback import font_for
from inkref.layout.text.fonts import MM_PER_POINT, Font, built_in_font
from inkref.layout.text.markup import ICON_WIDTH

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

_TURNING_CLASSES = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
_WITHOUT_MARKS = str.maketrans("", "", LEFT_TO_RIGHT_MARK + RIGHT_TO_LEFT_MARK)
# Kana and Han are set as one, so that the font can kern between them.
_SHAPED_AS = {"Hira": "Hani", "Kana": "Hani"}
_ID, _POSITION, _ADVANCE = attrgetter("codepoint"), attrgetter("position"), attrgetter("advance")


Look = Sequence[Font] | str
"""The fonts that a character may take, or the name of the icon that it stands for."""


class Glyph(NamedTuple):
    """Lengths are in the font's units. `text` is its share of the characters: a mark has none."""

    id: int
    advance: int
    right: int
    up: int
    text: str


class Run(NamedTuple):
    """Text of one font, script and direction. Its glyphs go from left to right.

    An icon is a run with its name for a text, and no glyphs.
    """

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    """In mm, at a size of one point."""
    right_to_left: bool = False

    def places(self) -> Iterator[tuple[Glyph, int, int]]:
        """Each glyph, and how far right and up it is from the run's start."""
        pen = 0
        for glyph in self.glyphs:
            yield glyph, pen + glyph.right, glyph.up
            pen += glyph.advance


@lru_cache(maxsize=20_000)  # A deck repeats a few glyphs many times over.
def _glyph(glyph_id: int, position: tuple[int, int, int, int], text: str) -> Glyph:
    right, up, advance, _ = position
    return Glyph(glyph_id, advance, right, up, text)


def is_right_to_left(text: str) -> bool:
    """Whether the text's first letter is."""
    if text.isascii():
        return False
    classes = map(unicodedata.bidirectional, text)
    return next((each for each in classes if each in ("L", "R", "AL")), "L") != "L"


def shape_line(text: str, fonts: Sequence[Font], language: str, right_to_left: bool) -> list[Run]:
    """The runs from left to right. `right_to_left` is the direction of the line's paragraph."""
    if text and len(fonts) == 1 and is_plain(text) and not right_to_left:
        return [_shape(text, fonts[0], language, False, plain=True)]
    return shape_marked_line(text, [fonts] * len(text), language, right_to_left)


def shape_marked_line(
    text: str, looks: Sequence[Look], language: str, right_to_left: bool
) -> list[Run]:
    """The same, with a look for each character."""
    levelled = []
    for (level, font, _), pieces in groupby(_items(text, looks, right_to_left), lambda i: i[1:]):
        if isinstance(font, str):
            room = Run(font, built_in_font("FiraGO"), (), ICON_WIDTH * MM_PER_POINT)
            levelled += [(level, room) for _ in pieces]
        elif part := "".join(piece[0] for piece in pieces).translate(_WITHOUT_MARKS):
            run = _shape(part, font, language, bool(level % 2))
            levelled += [(level, run)] * bool(run.glyphs)
    return [run for _, run in _in_visual_order(levelled)]


def _items(
    text: str, looks: Sequence[Look], right_to_left: bool
) -> Iterator[tuple[str, int, Font | str, str]]:
    """Each cluster with its embedding level, its font or icon, and its script."""
    levels = _levels(text, right_to_left)
    script, at = next(filter(None, map(script_of, text)), ""), 0
    for cluster in list(text) if text.isascii() else clusters(text):
        script = script_of(cluster[0]) or script
        if isinstance(fonts := looks[at], str):
            yield cluster, levels[at], fonts, ""
        else:
            font = fonts[0] if len(fonts) == 1 else font_for(cluster, fonts)
            for piece in [cluster] if font else cluster:
                piece_font = font or font_for(piece, fonts) or fonts[0]
                yield piece, levels[at], piece_font, _SHAPED_AS.get(script, script)
        at += len(cluster)


def _levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level by the Unicode bidirectional algorithm. Odd ones run leftwards."""
    if not right_to_left and _TURNING_CLASSES.isdisjoint(map(unicodedata.bidirectional, text)):
        return [0] * len(text)
    from bidi import get_display

    # The library gives levels only in its report, where there is one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", report[report.rindex("levels:") :])
    levels, at = [], 0
    for character in text:
        levels.append(int(by_byte[at]))
        at += len(character.encode())
    return levels


def _in_visual_order(runs: list[tuple[int, Run]]) -> list[tuple[int, Run]]:
    """Rule L2 of the algorithm: from the deepest level up, each stretch is turned round."""
    for depth in range(max((level for level, _ in runs), default=0), 0, -1):
        stretches = groupby(runs, key=lambda pair: pair[0] >= depth)
        runs = [pair for turns, each in stretches for pair in list(each)[:: -1 if turns else 1]]
    return runs


@lru_cache(maxsize=1024)  # A card's text is shaped to find its room, and again to be set in it.
def _shape(text: str, font: Font, language: str, right_to_left: bool, plain: bool = False) -> Run:
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.language = language or "und"  # Left unset, it would follow the computer's locale.
    if not plain:
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    features = None
    if not plain and buffer.script == "Thai" and font.name.startswith("FiraGO"):
        # Told that it is Thai, this font runs tone marks into vowels. It always drops those of ญ.
        buffer.language = "und"
        unplaced = re.finditer("ญ[\u0e38-\u0e3a]?[\u0e31\u0e33-\u0e37\u0e47-\u0e4e]+", text)
        features = {"mark": spans} if (spans := [(*at.span(), 0) for at in unplaced]) else None
    harfbuzz.shape(font.shaper, buffer, features)
    infos, places = buffer.glyph_infos, buffer.glyph_positions or []
    shares: Sequence[str] = text
    if not plain or len(infos) != len(text):
        way = -1 if right_to_left else 1
        starts, advances = [info.cluster for info in infos], [place.x_advance for place in places]
        shares = _shares(text, starts[::way], advances[::way])[::way]
    glyphs = tuple(map(_glyph, map(_ID, infos), map(_POSITION, places), shares))
    width = sum(map(_ADVANCE, glyphs)) * MM_PER_POINT / font.units_per_em
    return Run(text, font, glyphs, width, right_to_left)


def _shares(text: str, starts: list[int], advances: list[int]) -> list[str]:
    """Deals the characters to the glyphs that take up room, so that those spell the text.

    Both lists are in the order of reading. `starts` says where each glyph's cluster starts; within
    one, glyphs may have merged or changed places.
    """
    shares = [""] * len(starts)
    bearers = [index for index, advance in enumerate(advances) if advance] or range(len(starts))
    by_start = [(start, list(each)) for start, each in groupby(bearers, starts.__getitem__)]
    edges = [0, *(start for start, _ in by_start[1:]), len(text)]
    for (_, glyphs), (start, end) in zip(by_start, pairwise(edges), strict=False):
        cluster = text[start:end]
        if len(cluster) < len(glyphs):  # A vowel that stands on both sides of its consonant.
            cluster = unicodedata.normalize("NFD", cluster)
        for number, index in enumerate(glyphs):
            shares[index] = (
                cluster[number:] if index == glyphs[-1] else cluster[number : number + 1]
            )
    return shares
