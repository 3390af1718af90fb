"""What the built-in card's template is given: zones, each a list of places to draw one thing."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from inkref.content.deck.cards import CardField
from inkref.layout.boxes import Frame
from inkref.layout.templates.fields import Fields, FieldValue
from inkref.layout.text.characters import stacks_marks
from inkref.layout.text.fallback import NoFontError
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.markup import with_fonts
from inkref.layout.text.paragraph import Paragraph
from inkref.layout.theme import Theme
from inkref.layout.translation.phrases import SourcedText

ZONES = [
    f"{name}_zone"
    for name in """
        frame name headline cost photo cutout emblem window panel ornament kind text lead flavour
        label value rule figure icon footnote title
    """.split()  # noqa: SIM905
]
ZONE_FIELDS = [
    *ZONES,
    *"x y w h words points leading centred on_right caption columns rows is_white".split(),  # noqa: SIM905
    *"unit emblem tint on_tint deep glow haze wash".split(),  # noqa: SIM905
]
SMALLEST_TYPE = 6
SMALL_SIZES = 6.8, 6, 5.2, 0
"""For `Scale.points`. On a poker card the last three are all the smallest type."""

NARROWEST = 2
_LEADING, _LEADING_FOR_MARKS = 1.22, 1.35


class NoRoomError(Exception):
    """The card is too small for all that its row has."""


class Zones:
    def __init__(self) -> None:
        self._places: dict[str, list[Fields]] = defaultdict(list)

    def add(self, zone: str, frame: Frame, **more: FieldValue) -> None:
        if min(frame.width, frame.height) < NARROWEST and zone not in ("rule", "ornament"):
            raise NoRoomError
        sides = (round(length, 3) for length in frame)
        self._places[f"{zone}_zone"].append({**dict(zip("xywh", sides, strict=True)), **more})

    def fields(self) -> Fields:
        return {zone: self._places[zone] for zone in ZONES}


class Words:
    """A text that can be measured at any size. One that no font has counts as a short one."""

    def __init__(self, source: SourcedText, font: str, theme: Theme) -> None:
        self.source = source
        self.leading = _LEADING_FOR_MARKS if stacks_marks(source.text) else _LEADING
        self._paragraph = None
        with suppress(NoFontError):  # The template reports it.
            looks = with_fonts(source.looks, theme.stressed(font)) if source.looks else ()
            self._paragraph = Paragraph(source.text, theme.style(font, 1), looks)

    @property
    def right_to_left(self) -> bool:
        return bool(self._paragraph and self._paragraph.right_to_left)

    def width(self, points: float) -> float:
        """On one line."""
        return self._paragraph.width(self.source.text) * points + 0.1 if self._paragraph else 5

    def levelled(self, frame: Frame, points: float) -> Frame:
        """Narrower, if that spares a centred text a last line of one short word."""
        if self._paragraph is None:
            return frame
        lines = self._paragraph.wrap((frame.width - 0.01) / points, fill=True)
        if len(lines) < 2 or self._paragraph.shaped_lines(lines)[-1][1] * points > frame.width / 3:
            return frame
        narrower = (centred(frame, frame.width * share) for share in (0.7, 0.8, 0.9))
        return next((f for f in narrower if self.height(f.width, points) <= frame.height), frame)

    def height(self, width: float, points: float) -> float:
        """Endless if one word is too wide."""
        lines, room = 1, (width - 0.01) / points
        if self._paragraph:
            wrapped = self._paragraph.wrap(room, fill=True)
            if max(width for _, width in self._paragraph.shaped_lines(wrapped)) > room:
                return float("inf")
            lines = len(wrapped)
        return ((lines - 1) * self.leading + 1) * points * MM_PER_POINT + 0.02


class Scale(NamedTuple):
    """How a card of this size differs from a poker card."""

    width: float
    height: float

    @property
    def unit(self) -> float:
        """What a poker card's millimetre comes to."""
        by_area = (self.width * self.height / (63.5 * 88.9)) ** 0.5
        return round(float(min(by_area, min(self) / 50)), 3)

    def points(self, on_poker_card: float) -> float:
        """Type shrinks less than the card does, since the reader is no nearer."""
        factor = self.unit ** (0.6 if self.unit < 1 else 0.8)
        return max(round(float(on_poker_card * factor), 1), SMALLEST_TYPE)

    @property
    def inner(self) -> Frame:
        """Within the border, which is as wide as a print shop's safe margin if there is room."""
        border = min(max(3.3, 3.3 * self.unit), min(self) / 12)
        return inset(Frame(0, 0, *self), border, border)


def inset(frame: Frame, across: float, down: float) -> Frame:
    x, y, width, height = frame
    return Frame(x + across, y + down, width - 2 * across, height - 2 * down)


def cut_top(frame: Frame, height: float, gap: float = 0) -> tuple[Frame, Frame]:
    """The strip, and the rest."""
    rest = frame._replace(y=frame.y + height + gap, height=frame.height - height - gap)
    return frame._replace(height=height), rest


def cut_bottom(frame: Frame, height: float, gap: float = 0) -> tuple[Frame, Frame]:
    strip = frame._replace(y=frame.y + frame.height - height, height=height)
    return strip, frame._replace(height=frame.height - height - gap)


def cut_left(frame: Frame, width: float, gap: float = 0) -> tuple[Frame, Frame]:
    rest = frame._replace(x=frame.x + width + gap, width=frame.width - width - gap)
    return frame._replace(width=width), rest


def centred(frame: Frame, width: float) -> Frame:
    return inset(frame, max(frame.width - width, 0) / 2, 0)


def said(*entries: CardField, may_overrun: bool = False) -> SourcedText:
    """On one line, with the spot of the longest."""
    text = " · ".join(" ".join(entry.lines) for entry in entries)
    longest = max(entries, key=lambda entry: len(entry.cell.text))
    return SourcedText(text, longest.cell.spot, may_overrun=may_overrun)


def caption_of(entry: CardField) -> SourcedText:
    """Its heading as a reader would write it: “Hit points” for hit_points."""
    text = (entry.caption or entry.heading.text) * entry.heading.is_written
    text = text.replace("_", " ").strip(" :")
    text = text.upper() if text.islower() and len(text) <= 2 else text[:1].upper() + text[1:]
    return SourcedText(text, entry.heading.spot)
