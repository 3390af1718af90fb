"""Divides the built-in card's face into zones for the fields of one row."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from inkref.content.deck.cards import CardField, DeckCard
from inkref.content.deck.headings import Purpose
from inkref.kits.deck.marks import PROSE, Marks
from inkref.kits.deck.prose import Prose
from inkref.kits.deck.zones import (
    SMALL_SIZES,
    SMALLEST_TYPE,
    NoRoomError,
    Scale,
    Words,
    Zones,
    caption_of,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
)
from inkref.layout.boxes import Frame
from inkref.layout.images import CutOut
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.markup import ICON
from inkref.layout.text.typeset import TooLongError
from inkref.layout.theme import Theme
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Problem, quoted

# The window's share of the card and the size of the text, in the order in which they are tried.
# The steps are few, so that most cards of a deck come out alike.
_WITH_PICTURE = ((0.56, 9.5), (0.56, 8.5), (0.44, 8.5), (0.44, 7.5), (0.32, 7.5), (0.32, 6.8),
                 *((0.22, points) for points in SMALL_SIZES))  # fmt: skip
_WITH_EMBLEM = ((0.42, 12), (0.42, 10.5), (0.42, 9.5), (0.28, 9.5), (0.28, 8.5), (0, 9.5),
                (0, 8.5), (0, 7.5), *((0, points) for points in SMALL_SIZES))  # fmt: skip
_TEXT_ALONE = tuple((0, points) for points in (16, 14, 12, 10.5, 9.5, 8.5, 7.5, *SMALL_SIZES))
_LANDSCAPE = 1.15
_FIGURE_GAP = 1.2
_RANK = re.compile(r"[\W\d]{1,3}|\w")


@dataclass(frozen=True)
class DeckStyle:
    """The scale and theme that all the cards of a deck share."""

    scale: Scale
    theme: Theme
    marks: Marks
    cut_out: Callable[[SourcedText], CutOut | None]
    """For a picture that has no background, and so is shown whole."""
    is_wordy: bool
    """Whether most cards have a text."""


class Arrangement:
    def __init__(self, card: DeckCard, style: DeckStyle, is_dense: bool) -> None:
        self.zones = Zones()
        self._is_dense = is_dense
        self._card = card
        self._style = style
        self._unit, self._points = style.scale.unit, style.scale.points
        self._said = style.marks.line
        self._picture = card.entry_for(Purpose.PICTURE)
        self._name = next((entry for entry in card.all_for(Purpose.NAME) if entry.lines), None)

    def arrange(self) -> None:
        try:
            self._arrange(has_strips=True)
        except TooLongError:
            if not self.zones.fields()["figure_zone"]:
                raise
            self.zones = Zones()
            self._arrange(has_strips=False)  # As lines of the panel, figures can shrink.

    def _arrange(self, has_strips: bool) -> None:
        card, scale = self._card, self._style.scale
        unseen = Purpose.PICTURE, Purpose.COPIES, Purpose.BACK, Purpose.SIDE, Purpose.NOTE
        is_finished_art = len(card.all_for(*unseen)) == len(card.entries)
        picture = self._picture and _file_name(self._picture)
        if picture and is_finished_art and not self._style.cut_out(picture):
            self.zones.add("photo", Frame(0, 0, *scale), words=picture)
            return
        self.zones.add("frame", Frame(0, 0, *scale))
        room = self._footnote(scale.inner)
        figures, cost = card.all_for(Purpose.FIGURE), card.entry_for(Purpose.COST)
        strips = self._in_strips(figures, room) if has_strips else []
        in_panel = (*PROSE, Purpose.TAG) if strips else (*PROSE, Purpose.TAG, Purpose.FIGURE)
        written = card.all_for(*in_panel)
        # One that only lacks the text that the others have keeps its name where theirs are.
        is_like_the_others = figures and self._style.is_wordy
        is_headline = self._name and not (written or self._picture or cost or is_like_the_others)
        room = self._header(room, None if is_headline else self._name)
        for strip in reversed(strips):
            room = self._figures(strip, room)
        if written:
            self._body(room, written)
        elif self._name and is_headline:
            self._headline(room, self._name)
        else:
            self._window(room)
            self._kind(cut_bottom(room, self._kind_height(room))[0], -2 * self._unit)

    def _header(self, room: Frame, name: CardField | None) -> Frame:
        cost, icons = self._card.entry_for(Purpose.COST), self._card.all_for(Purpose.ICON)
        if not (name or cost or icons):
            return room
        unit = self._unit
        band, rest = cut_top(room, max(9 * unit, min(6.4, room.height / 4)), 2 * unit)
        if cost:
            points = self._points(15 if len(self._said(cost).text) < 3 else 11)
            wide = self._words(self._said(cost), "title").width(points) + 3 * unit
            coin, band = cut_left(band, max(band.height, min(wide, band.width * 0.4)), 2 * unit)
            self.zones.add("cost", coin, words=self._said(cost), points=points)
        for icon in reversed(icons):
            side = min(band.height, room.width * 0.4 / len(icons))
            band, place = cut_left(band, band.width - side - unit, unit)
            self._add_picture(inset(place, 0, (band.height - side) / 2), icon, "icon")
        if name:
            words = self._said(name, may_overrun=True)
            self.zones.add("name", band, words=words, points=self._points(15), centred=not cost)
        return rest

    def _footnote(self, room: Frame) -> Frame:
        if not (entries := self._card.all_for(Purpose.FOOTNOTE)):
            return room
        words, points = self._said(*entries), self._points(SMALLEST_TYPE)
        height = min(self._words(words, "body").height(room.width, points), room.height / 5)
        strip, rest = cut_bottom(room, height, 1.1 * self._unit)
        self.zones.add("footnote", strip, words=words, points=points)
        return rest

    def _figure_widths(self, figures: Sequence[CardField]) -> list[float]:
        def width(entry: CardField) -> float:
            caption = self._words(caption_of(entry), "bold").width(self._points(6.3))
            value = self._words(self._said(entry), "title").width(self._points(12))
            return max(caption, value, 7.4 * self._unit) + 2.6 * self._unit

        return list(map(width, figures))

    @property
    def _strip_height(self) -> float:
        return (self._points(13) + self._points(6.3)) * MM_PER_POINT + 2.2 * self._unit

    def _spare(self, widths: Sequence[float], room: Frame) -> float:
        return room.width - sum(widths) - (len(widths) - 1) * _FIGURE_GAP * self._unit

    def _in_strips(self, figures: Sequence[CardField], room: Frame) -> list[Sequence[CardField]]:
        """Along the foot, in one strip or two. If they do not fit, they are lines of the panel."""
        half = len(figures) // 2
        ways = [[figures]] if figures else []
        if half > 1 and room.height > 5 * self._strip_height:
            ways += [[figures[:at], figures[at:]] for at in (len(figures) - half, half)]
        fitting = (
            w for w in ways if all(self._spare(self._figure_widths(s), room) >= 0 for s in w)
        )
        return next(fitting, [])

    def _figures(self, figures: Sequence[CardField], room: Frame) -> Frame:
        """All as wide as each other, if their captions allow it."""
        gap, count = _FIGURE_GAP * self._unit, len(figures)
        strip, rest = cut_bottom(room, self._strip_height, 1.4 * self._unit)
        widths, even = self._figure_widths(figures), (strip.width + gap) / count - gap
        if max(widths) <= even:
            widths = [min(even, max(*widths, 27.85 * self._unit))] * count
        else:
            widths = [width + self._spare(widths, strip) / count for width in widths]
        strip = centred(strip, sum(widths) + (count - 1) * gap)
        for entry, width in zip(figures, widths, strict=True):
            place, strip = cut_left(strip, width, gap)
            points = self._points(13)
            self.zones.add(
                "figure", place, words=self._said(entry), caption=caption_of(entry), points=points
            )
        return rest

    def _body(self, room: Frame, written: Sequence[CardField]) -> None:
        is_alone = not (self._picture or self._name)
        leads = is_alone and all(entry.purpose != Purpose.DETAIL for entry in written)
        steps = _WITH_PICTURE if self._picture else _TEXT_ALONE if leads else _WITH_EMBLEM
        prose = Prose(written, self._style.theme, self._style.marks, leads, self._is_dense)
        for share, size in steps:
            window, panel = self._shared(room, share)
            ribbon, inside = self._within(panel, straddles=bool(share) and not self._is_wide)
            points = self._points(size)
            if not size and min(inside.width, inside.height) < points * MM_PER_POINT:
                raise NoRoomError
            spare = inside.height - prose.height(max(inside.width, 1), points)
            if spare >= (inside.height / 3 if points > self._points(10.5) else 0):
                break
        else:
            raise self._too_much(prose)
        if share:
            self._window(window)
        self.zones.add("panel", panel)
        self._kind(ribbon)
        if not share and spare > 16 * self._unit:
            self._ornaments(inside)
        prose.place(self.zones, inside, points, prose.is_brief or leads)

    def _headline(self, room: Frame, name: CardField) -> None:
        """A card that has little more than its name, which fills it unless there are figures."""
        has_emblem = bool(self._kinds() or self._card.all_for(Purpose.COLOUR))
        is_alone = not self._card.all_for(Purpose.FIGURE)
        window, panel = self._shared(room, (0.3 if is_alone else 0.5) * has_emblem)
        ribbon, inside = self._within(panel, straddles=not self._is_wide)
        if has_emblem:
            self._window(window)
        self.zones.add("panel", panel)
        self._kind(ribbon)
        words = self._said(name, may_overrun=True)
        edge = min(8 * self._unit, inside.height / 4)
        if is_alone and _RANK.fullmatch(words.text) and edge > self._points(16) * MM_PER_POINT:
            self._index(cut_top(inside, edge)[0], words)
            inside = cut_top(inside, edge)[1] if has_emblem else inset(inside, 0, edge)
        elif not has_emblem:
            self._ornaments(inside)
            inside = inset(inside, 0, edge)
        usual = self._points(60 if len(words.text) < 3 else 24)
        points = max(self._filling(inside, words.text), self._points(24)) if is_alone else usual
        self.zones.add("headline", inside, words=words, points=points)

    def _filling(self, room: Frame, text: str) -> float:
        """The size at which its longest word spans the room."""
        measured = text.replace(ICON, "W")
        words = (self._words(SourcedText(word), "title") for word in measured.split())
        by_width = 100 * room.width / max(word.width(100) for word in words)
        lines = min(len(text.split()), 3)
        by_height = room.height / MM_PER_POINT / (1.3 * lines - 0.2)
        most = self._points(170 if _RANK.fullmatch(text) else 54)
        return round(min(0.96 * by_width, 0.96 * by_height, most))

    def _index(self, strip: Frame, words: SourcedText) -> None:
        """A rank in the corner can be read in a fanned hand."""
        points = self._points(16)
        width = max(self._words(words, "title").width(points) * 1.15, 4 * self._unit)
        self.zones.add("headline", cut_left(strip, width)[0], words=words, points=points)

    @property
    def _is_wide(self) -> bool:
        return self._style.scale.width > _LANDSCAPE * self._style.scale.height

    def _shared(self, room: Frame, share: float) -> tuple[Frame, Frame]:
        """The window and the panel."""
        if not share:
            return room, room
        if self._is_wide:
            return cut_left(room, room.width * share * 0.8, 1.4 * self._unit)
        return cut_top(room, room.height * share, 1.4 * self._unit)

    def _within(self, panel: Frame, straddles: bool) -> tuple[Frame, Frame]:
        """The places of the type's ribbon and of the text."""
        unit, height = self._unit, self._kind_height(panel)
        top = panel.y + (-0.7 * unit - height / 2 if straddles else 1.8 * unit)
        ribbon = panel._replace(y=top, height=height)
        taken = top + height - panel.y - 0.4 * unit if height else 0
        return ribbon, inset(cut_top(panel, taken)[1], 2.8 * unit, 2 * unit)

    def _window(self, frame: Frame) -> None:
        if self._picture is None:
            self.zones.add("emblem", frame)
        else:
            self._add_picture(frame, self._picture)
        self.zones.add("window", frame)

    def _add_picture(self, frame: Frame, entry: CardField, zone: str = "") -> None:
        cut_out = self._style.cut_out(name := _file_name(entry))
        zone = zone or ("cutout" if cut_out else "photo")
        self.zones.add(zone, frame, words=name, is_white=bool(cut_out and cut_out.is_white))

    def _ornaments(self, inside: Frame) -> None:
        for cut in (cut_top, cut_bottom):
            self.zones.add("ornament", cut(inside, min(7 * self._unit, inside.height / 4))[0])

    def _kinds(self) -> Words | None:
        if entries := self._card.all_for(Purpose.KIND):
            return self._words(self._said(*entries, may_overrun=True), "bold")
        group = self._card.group
        return self._words(SourcedText(group, self._card.spot), "bold") if group else None

    def _kind_height(self, room: Frame) -> float:
        if (words := self._kinds()) is None:
            return 0
        height = words.height(max(room.width - 8 * self._unit, 1), self._points(7.5))
        return min(height, room.height / 3) + 2.2 * self._unit

    def _kind(self, strip: Frame, shift: float = 0) -> None:
        if words := self._kinds():
            points = self._points(7.5)
            width = min(words.width(points) + 7 * self._unit, strip.width - 4 * self._unit)
            place = centred(strip._replace(y=strip.y + shift), width)
            self.zones.add("kind", place, words=words.source, points=points)

    def _words(self, source: SourcedText, font: str) -> Words:
        return Words(source, font, self._style.theme)

    def _too_much(self, prose: Prose) -> TooLongError:
        longest = max(prose.entries, key=lambda entry: len(entry.cell.text))
        remedy = "Shorten it, or choose a larger --size."
        if len(prose.entries) > 2:
            remedy += " To leave a column off the cards, put # in front of its heading."
        message = f"the text of {quoted(self._card.name)} does not fit, even at {SMALLEST_TYPE} pt"
        # Too small a card or too many columns can be the cause for hundreds of rows.
        spot = longest.cell.spot
        facts = {"name": f"line {spot.line}"}
        return TooLongError(
            Problem("card-overfull", message, spot, remedy, facts=facts, cause=spot.file)
        )


def _file_name(entry: CardField) -> SourcedText:
    return SourcedText(entry.cell.text, entry.cell.spot)
