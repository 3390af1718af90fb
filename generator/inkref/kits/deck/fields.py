"""The fields that a user's own template is given: one for each column."""

from collections.abc import Collection

from inkref.content.deck.cards import CardField, Deck, DeckCard
from inkref.content.deck.headings import Purpose
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import Heading
from inkref.kits.deck.marks import PROSE, Marks
from inkref.layout.templates.fields import Fields, FieldValue, Missing, field_name
from inkref.layout.text.markup import Stress
from inkref.layout.translation.phrases import SourcedText

_SHEET = "sheet"


class ColumnFields:
    """`taken` has the names that mean something else in the template, such as “height”."""

    def __init__(self, deck: Deck, taken: Collection[str], marks: Marks) -> None:
        self._marks = marks
        self.names: dict[Heading, str] = {}
        self.hidden: list[Heading] = []
        """Those that are not known by their own name, since it is taken."""
        for table in deck.tables:
            seen: set[str] = set()
            for heading in table.headings.values():
                name = field_name(heading.text) or field_name(f"column {heading.letter}")
                self.hidden += [heading] * (name in taken)
                name = first = f"{name}_column" if name in taken else name
                while name in seen:
                    name = f"{first}_{sum(each.startswith(first) for each in seen) + 1}"
                seen.add(name)
                self.names[heading] = name
        has_groups = any(card.group for card in deck.cards)
        self.all = list(dict.fromkeys([*self.names.values(), *[_SHEET] * has_groups]))

    def of(self, card: DeckCard) -> Fields:
        fields: dict[str, FieldValue] = dict.fromkeys(self.all, SourcedText("", card.spot))
        fields |= {self.names[each]: Missing(each.text, card.spot) for each in card.lacks}
        if card.group:
            fields[_SHEET] = SourcedText(card.group, card.spot)
        for entry in (*(card.reverse.entries if card.reverse else ()), *card.entries):
            is_path = entry.purpose == Purpose.PICTURE or looks_like_picture(entry.cell.text)
            text = entry.cell.text if is_path else "\n".join(entry.lines)
            fields[self.names[entry.heading]] = SourcedText(text, entry.cell.spot)
            if entry.purpose in PROSE and (entry.cell.stretches or self._marks.is_typed):
                fields[self.names[entry.heading]] = self._marked(entry)
        return fields

    def _marked(self, entry: CardField) -> SourcedText:
        lines = self._marks.lines(entry)
        looks = [look for line in lines for look in (*line.looks, Stress())][:-1]
        text = "\n".join(line.text for line in lines)
        return SourcedText(text, entry.cell.spot, looks=tuple(looks) * (len(looks) == len(text)))
