"""The fields that a user's own template is given: one for each column."""

from collections.abc import Collection

from inkref.content.deck.cards import Deck, DeckCard
from inkref.content.deck.headings import Purpose
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import Heading
from inkref.layout.templates.fields import Fields, FieldValue, Missing, field_name
from inkref.layout.translation.phrases import SourcedText

_SHEET = "sheet"


class ColumnFields:
    """`taken` has the names that mean something else in the template, such as “height”."""

    def __init__(self, deck: Deck, taken: Collection[str]) -> None:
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
        return fields
