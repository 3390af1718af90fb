"""Where release 1 put a text, by adding up the widths of its letters.

Nothing is drawn from this. Its print logs hold digests of those places, so reading them takes the
same sums, to the last digit: do not improve them.
"""

import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFontFile

from inkref.layout.boxes import Frame, TextBlock
from inkref.layout.text.fonts import MM_PER_POINT, Font
from inkref.layout.text.style import ALIGNMENTS, VERTICAL_ALIGNMENTS, Style

_UNBREAKABLE = re.compile(
    r"[\u3040-\u9fff][、。]? ?|[^ \u3040-\u9fff]+?(?:-(?=\w)| |$|(?=[\u3040-\u9fff]))"
)


class _Widths(NamedTuple):
    name: str
    letters: dict[str, float]

    def has(self, text: str) -> bool:
        return all(letter in self.letters for letter in text)

    def of(self, text: str) -> float:
        return sum(self.letters[letter] for letter in text)


def describe_unshaped(block: TextBlock) -> str:
    """A text that could not be printed then gets a description that no log has."""
    text, frame, style = block.text, block.frame, block.style
    fonts = [_widths(font) for font in style.fonts.named]
    fonts = next(([font] for font in fonts if font.has(text)), fonts)
    printable = all(any(font.has(letter) for font in fonts) for letter in text)
    if not printable or not (fit := _largest_fit(text, fonts, frame, style)):
        return "unprintable"
    size, lines = fit
    spare = frame.height - style.height_of(len(lines), size)
    top = frame.y + spare * VERTICAL_ALIGNMENTS[style.valign]
    labels = []
    for number, line in enumerate(lines):
        x = frame.x + (frame.width - _width(line, fonts) * size) * ALIGNMENTS[style.align]
        y = top + (number * style.leading + 0.85) * size * MM_PER_POINT
        for font, run in _runs(line, fonts):
            labels.append(f"{run!r} {x:.2f} {y:.2f} {font.name} {size:.2f} {style.colour}")
            x += font.of(run) * size
    return " ".join(labels)


@lru_cache(maxsize=32)
def _widths(font: Font) -> _Widths:
    try:
        face = TTFontFile(io.BytesIO(font.data))
    except Exception:  # The parser fails in many ways on the kinds of font that it cannot read.
        return _Widths("", {})
    letters = {
        chr(code): face.charWidths[code] * MM_PER_POINT / 1000
        for code, glyph in face.charToGlyph.items()
        if glyph and code in face.charWidths
    }
    return _Widths(f"font-{hashlib.sha256(font.data).hexdigest()[:12]}", letters)


def _largest_fit(
    text: str, fonts: Sequence[_Widths], frame: Frame, style: Style
) -> tuple[float, list[str]] | None:
    smallest = style.smallest
    size = min(style.size, frame.height / MM_PER_POINT + 1e-6)
    on_one_line = min(size, frame.width / (_width(text, fonts) or 1e-6))
    if on_one_line >= smallest and (on_one_line == size or style.prefer_one_line):
        return max(round(on_one_line - 0.049, 1), smallest), [text]
    while size >= smallest:
        room = frame.width / size
        lines = _wrap(text, fonts, room)
        if style.height_of(len(lines), size) <= frame.height + 1e-6 and all(
            _width(line, fonts) <= room for line in lines
        ):
            return size, lines
        size = max(size - 0.25, smallest) if size > smallest else 0
    return None


def _wrap(text: str, fonts: Sequence[_Widths], room: float) -> list[str]:
    lines = [""]
    for word in _UNBREAKABLE.findall(text):
        if lines[-1] and _width((lines[-1] + word).rstrip(), fonts) > room:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def _width(text: str, fonts: Sequence[_Widths]) -> float:
    return sum(font.of(run) for font, run in _runs(text, fonts))


def _runs(text: str, fonts: Sequence[_Widths]) -> Iterator[tuple[_Widths, str]]:
    for at, run in groupby(text, lambda letter: [font.has(letter) for font in fonts].index(True)):
        yield fonts[at], "".join(run)
