"""Stacks a card's texts in its panel, all at one size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inkref.content.deck.cards import CardField
from inkref.content.deck.headings import Purpose
from inkref.kits.deck.marks import Marks
from inkref.kits.deck.passages import Passage, passages_of, run_together
from inkref.kits.deck.zones import NARROWEST, Words, Zones
from inkref.layout.boxes import Frame
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.theme import Theme
from inkref.layout.translation.phrases import SourcedText

_FONTS = {"text": "body", "lead": "bold", "flavour": "italic", "label": "bold", "value": "body"}
_LONGEST_CENTRED = 130
_WIDEST_LABEL = 0.55


class _Block(NamedTuple):
    """A paragraph, or a short value with its label beside it."""

    zone: str
    words: Words
    label: Words | None = None


class Prose:
    """With `leads`, the text is all that the card has to show, and is set in bold.

    If it `is_dense`, each label starts its own text's first line, and short values share a line.
    """

    def __init__(
        self,
        entries: Sequence[CardField],
        theme: Theme,
        marks: Marks,
        leads: bool = False,
        is_dense: bool = False,
    ) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.purpose == Purpose.FLAVOUR)
        self._theme, self._marks = theme, marks
        self._text_zone = "lead" if leads else "text"
        passages = passages_of(self.entries, marks)
        passages = run_together(passages) if is_dense else passages
        self._blocks = [block for passage in passages for block in self._blocks_of(passage)]

    @property
    def is_brief(self) -> bool:
        """Whether it looks best centred."""
        texts = (block.words.source.text for block in self._blocks if block.zone != "flavour")
        has_labels = any(block.zone in ("label", "value") for block in self._blocks)
        return sum(map(len, texts)) <= _LONGEST_CENTRED and not has_labels

    def height(self, width: float, points: float) -> float:
        return sum(gap + height for _, gap, height in self._measured(width, points))

    def place(self, zones: Zones, room: Frame, points: float, centred: bool) -> None:
        y = room.y + (room.height - self.height(room.width, points)) / 2
        before = ""
        for block, gap, height in self._measured(room.width, points):
            if before and (block.label or before == "value" or before != block.zone == "flavour"):
                zones.add("rule", Frame(room.x, y + gap / 2, room.width, 0))
            frame = Frame(room.x, y + gap, room.width, height)
            lettering = {"points": points, "leading": block.words.leading, "centred": centred}
            if block.label:
                beside, frame = _row(frame, block.label, block.words, points)
                zones.add("label", beside, words=block.label.source, **lettering)
                lettering["on_right"] = not block.label.right_to_left
            elif block.zone == "flavour" or (centred and block.zone != "label"):
                frame = block.words.levelled(frame, points)
            zones.add(block.zone, frame, words=block.words.source, **lettering)
            y, before = y + gap + height, block.zone

    def _blocks_of(self, passage: Passage) -> Iterator[_Block]:
        label = passage.label and self._words(passage.label, "label")
        if label and passage.is_value:
            yield _Block("value", self._words(passage.lines[0], "value"), label)
            return
        if label:
            yield _Block("label", label)
        zone = "flavour" if passage.purpose == Purpose.FLAVOUR else self._text_zone
        yield from (_Block(zone, self._words(line, zone)) for line in passage.lines)

    def _words(self, source: SourcedText, zone: str) -> Words:
        return Words(source, _FONTS[zone], self._theme)

    def _measured(self, width: float, points: float) -> Iterator[tuple[_Block, float, float]]:
        """Each block, the gap above it, and its height."""
        em, before = points * MM_PER_POINT, ""
        for block in self._blocks:
            if block.label:
                beside, frame = _row(Frame(0, 0, width, 0), block.label, block.words, points)
                label_height = block.label.height(beside.width, points)
                height = max(label_height, block.words.height(frame.width, points))
            else:
                height = block.words.height(width, points)
            if before == block.zone:
                gap = 0.3 if before == "flavour" else 0.6
            else:
                gap = {"": 0, "label": 0.25}.get(before, 1 if block.zone == "flavour" else 0.8)
            yield block, gap * em, height
            before = block.zone


def _row(frame: Frame, label: Words, value: Words, points: float) -> tuple[Frame, Frame]:
    """The label's place and the value's."""
    spare = frame.width - max(value.width(points), NARROWEST) - points * MM_PER_POINT
    width = min(max(label.width(points), NARROWEST), max(frame.width * _WIDEST_LABEL, spare))
    rest = max(frame.width - width - points * MM_PER_POINT / 2, 0.1)
    if label.right_to_left:
        return frame._replace(x=frame.x + frame.width - width, width=width), frame._replace(
            width=rest
        )
    return frame._replace(width=width), frame._replace(x=frame.x + frame.width - rest, width=rest)
