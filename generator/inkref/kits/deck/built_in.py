"""The fields of the built-in front and back, for each card of one deck."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from inkref.content.deck.cards import CardField, Deck, DeckCard
from inkref.content.deck.colours import colour_in
from inkref.content.deck.headings import Purpose
from inkref.content.headings import has_word, words_for
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import Heading
from inkref.kits.deck import tints
from inkref.kits.deck.arrangement import Arrangement, DeckStyle
from inkref.kits.deck.marks import PROSE, Marks
from inkref.kits.deck.prose import Prose
from inkref.kits.deck.zones import SMALL_SIZES, SMALLEST_TYPE, Scale, Zones, centred, inset, said
from inkref.layout.boxes import Frame
from inkref.layout.images import CutOut, as_cut_out
from inkref.layout.templates.fields import Fields
from inkref.layout.templates.pictures import FindPicture
from inkref.layout.text.typeset import TooLongError
from inkref.layout.theme import Theme
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import InputError, quoted, refusal

_NO_COLOUR = "#6b7080"
_NIL = ("0", "no", "false", "-")
_LONGEST_TITLE = 30
_MOST_PILES = 8


class BuiltInLook:
    def __init__(self, deck: Deck, scale: Scale, theme: Theme, find: FindPicture, marks: Marks):
        self._title = SourcedText(deck.title, deck.cards[0].spot if deck.cards else None, "", True)
        self._find, self._problems = find, theme.problems
        self._as_cut_out = cache(as_cut_out)
        faces = [face for card in deck.cards for face in card.faces]
        are_wordy = 2 * sum(bool(face.all_for(*PROSE, Purpose.TAG)) for face in faces) > len(faces)
        self._style = DeckStyle(scale, theme, marks, self._cut_out, are_wordy)
        self._grouping = _grouping_column(deck, faces)
        self._kind_tints = tints.tints_for(filter(None, map(self._kind_of, faces)))
        backs = [e.cell.text for card in deck.cards for e in card.all_for(Purpose.BACK)]
        self._are_backs_colours = all(colour_in(b) for b in backs if not looks_like_picture(b))
        are_piles = len(set(backs)) <= min(_MOST_PILES, len(backs) - 1)
        self._are_backs_texts = any(
            len(b) > _LONGEST_TITLE and not looks_like_picture(b) for b in backs
        )
        self._back_tints = tints.tints_for(backs if are_piles else ())

    def front(self, card: DeckCard) -> Fields:
        card = replace(card, entries=[*filter(None, map(_if_ticked, card.entries))])
        with suppress(TooLongError):
            return self._making_room(card, is_dense=False)
        with suppress(TooLongError):
            return self._making_room(card, is_dense=True)
        rest = [entry for entry in card.entries if entry.purpose != Purpose.PICTURE]
        fields = self._making_room(replace(card, entries=rest), is_dense=True)
        remedy = "To print it, shorten the text or choose a larger --size."
        self._warn("picture-crowded", card, "its picture", remedy)
        return fields

    def _making_room(self, card: DeckCard, is_dense: bool) -> Fields:
        try:
            return self._front(card, is_dense)
        except TooLongError:
            values = card.all_for(Purpose.FIGURE, Purpose.DETAIL)
            if not (nils := [e for e in values if e.cell.text.casefold() in _NIL]):
                raise
        rest = [entry for entry in card.entries if entry not in nils]
        fields = self._front(replace(card, entries=rest), is_dense)
        remedy = "To print them, choose a larger --size, or fewer columns with --column."
        self._warn("nils-left-out", card, "each 0, “no” and FALSE", remedy)
        return fields

    def _warn(self, kind: str, card: DeckCard, what: str, remedy: str) -> None:
        name = quoted(card.name)
        message = f"to make room on {name}, {what} is left out"
        self._problems.warn(kind, message, card.spot, remedy, facts={"name": name}, cause="deck")

    def _front(self, card: DeckCard, is_dense: bool) -> Fields:
        arrangement = Arrangement(card, self._style, is_dense)
        arrangement.arrange()
        return self._fields(arrangement.zones, self._tint(card))

    def back(self, entry: CardField | None) -> Fields:
        """A row's own back is a picture, a colour, a title or a longer text."""
        zones, scale = Zones(), self._style.scale
        text = entry.cell.text if entry else ""
        if entry and (looks_like_picture(text) or "://" in text):
            zones.add("photo", Frame(0, 0, *scale), words=SourcedText(text, entry.cell.spot))
            return self._fields(zones, tints.BACK)
        is_answer = entry is not None and has_word(entry.heading.text, "answer")
        is_colour = (self._are_backs_colours or text.startswith("#")) and not is_answer
        colour = tints.tint_named(text, self._style.theme.palette) if is_colour else None
        columns, rows = (max(round(side / 9 / scale.unit), 1) for side in scale.inner[2:])
        zones.add("frame", scale.inner, columns=columns, rows=rows)
        if entry and not colour and (self._are_backs_texts or len(entry.lines) > 1):
            self._set_on_back(entry, zones)
        else:
            words = said(entry, may_overrun=True) if entry and not colour else self._title
            height = min(22 * scale.unit, scale.inner.height * 0.6)
            plaque = inset(scale.inner, 3 * scale.unit, (scale.inner.height - height) / 2)
            plaque = centred(plaque, 56 * scale.unit)
            zones.add("title", plaque, words=words, points=scale.points(20))
        return self._fields(zones, colour or self._back_tints.get(text.casefold(), tints.BACK))

    def _set_on_back(self, entry: CardField, zones: Zones) -> None:
        scale = self._style.scale
        prose = Prose([entry._replace(purpose=Purpose.TEXT)], self._style.theme, self._style.marks)
        panel = inset(scale.inner, 2 * scale.unit, 2 * scale.unit)
        room = inset(panel, 3 * scale.unit, 3 * scale.unit)
        sizes = map(scale.points, (14, 12, 10.5, 9.5, 8.5, 7.5, *SMALL_SIZES))
        points = next((p for p in sizes if prose.height(room.width, p) <= room.height), None)
        if points is None:
            message = f"this back’s text does not fit, even at {SMALLEST_TYPE} pt"
            raise refusal(
                "card-overfull", message, entry.cell.spot, "Shorten it, or choose a larger --size."
            )
        zones.add("panel", panel)
        prose.place(zones, room, points, centred=True)

    def _fields(self, zones: Zones, tint: str) -> Fields:
        unit, emblem = self._style.scale.unit, tints.emblem_of(tint)
        return {**zones.fields(), **tints.shades_of(tint), "unit": unit, "emblem": emblem}

    def _tint(self, card: DeckCard) -> str:
        if (entry := card.entry_for(Purpose.COLOUR)) is None:
            return self._kind_tints.get(self._kind_of(card).casefold(), tints.PLAIN)
        if tint := tints.tint_named(entry.cell.text, self._style.theme.palette):
            return tint
        message = f"{quoted(entry.cell.text)} is not a colour"
        remedy = "Write a name such as teal, or a code: #177e89."
        if entry.cell.text.startswith("#"):
            raise refusal("colour-invalid", message, entry.cell.spot, remedy)
        remedy += f' To print the words, add --as "{entry.heading.text}=type".'
        message += ", so its card is grey"
        facts = {"name": quoted(entry.cell.text)}
        self._problems.warn(
            "colour-invalid", message, entry.cell.spot, remedy, facts=facts, cause="deck"
        )
        return _NO_COLOUR

    def _cut_out(self, name: SourcedText) -> CutOut | None:
        with suppress(InputError):  # The template reports it.
            return self._as_cut_out(self._find(name))
        return None

    def _kind_of(self, card: DeckCard) -> str:
        grouping = (entry for entry in card.entries if entry.heading is self._grouping)
        entry = next(grouping, None) if self._grouping else card.entry_for(Purpose.KIND)
        return entry.cell.text if entry else card.group


def _if_ticked(entry: CardField) -> CardField | None:
    """A tag that says more than yes or no is a line under its heading."""
    text = entry.cell.text.casefold()
    if entry.purpose != Purpose.TAG or text in words_for("ticked"):
        return entry
    return None if text in words_for("unticked") else entry._replace(purpose=Purpose.DETAIL)


def _grouping_column(deck: Deck, faces: Sequence[DeckCard]) -> Heading | None:
    """In a deck without types: one such as “Guild”, which sorts the cards into a few piles."""
    has_backs = len(faces) > len(deck.cards)  # They would not match their fronts.
    if has_backs or deck.tables[1:] or any(face.entry_for(Purpose.KIND) for face in faces):
        return None
    for heading, part in deck.columns.items():
        if part.purpose == Purpose.DETAIL and has_word(heading.text, "grouping"):
            piles = {e.cell.text for face in faces for e in face.entries if e.heading is heading}
            if 1 < len(piles) <= min(_MOST_PILES, len(faces) / 2):
                return heading
    return None
