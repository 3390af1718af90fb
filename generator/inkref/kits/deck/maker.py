"""Lays out a user's deck, with their template or the built-in one."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from inkref.content.deck.cards import CardField, Deck, DeckCard, load_deck, require_columns
from inkref.content.deck.headings import Purpose, is_heading
from inkref.content.deck.remembered import STYLES, project_file_of, with_remembered
from inkref.files.choices import AS_WRITTEN
from inkref.files.nodes import Node
from inkref.files.pictures import PictureFinder
from inkref.files.tables.headed import Heading, TableReader
from inkref.files.yaml_file import read_yaml
from inkref.kits.deck.account import report_reading
from inkref.kits.deck.built_in import BuiltInLook
from inkref.kits.deck.fields import ColumnFields
from inkref.kits.deck.marks import Marks, report_markup
from inkref.kits.deck.zones import ZONE_FIELDS, ZONES, NoRoomError, Scale
from inkref.kits.kit import Job
from inkref.languages import ENGLISH
from inkref.layout.boxes import Face
from inkref.layout.pages.parts import Cutout, Part, Pile, cutouts
from inkref.layout.templates.fields import field_name
from inkref.problems import quoted, refusal

PART = "deck"

_MEASURES = ("width", "height", "index", "page_width", "page_height", "right_to_left")
_SIDES = ("width", "height")

LayOut = Callable[[DeckCard], Cutout]
Pick = Callable[[Deck, LayOut], Iterable[DeckCard]]
"""Which cards to lay out. They look as they do in the whole deck, as do any laid out later."""


@dataclass
class DeckMaker:
    path: Path
    title: str
    template: Path | None
    pick: Pick | None = None
    _pictures: set[Path] = field(default_factory=set, init=False)

    def sources(self) -> list[Path]:
        others = self.template, project_file_of(self.path)
        return [self.path, *filter(None, others), *sorted(self._pictures)]

    def part(self, job: Job) -> Part:
        files = [self.path, *filter(None, [self.template])]
        folders = [*(path.parent for path in files), *filter(None, [job.layouts.own])]
        choices = with_remembered(job.choices, self.path, job.problems)
        style = "" if choices.style == STYLES[0] else f"-{choices.style}"
        finder = PictureFinder(folders, job.problems, choices.draft)
        self._pictures = finder.wanted
        node = job.design.at_size(self._template_node(job, style))
        words = _words_in(node)
        if self.template and words.intersection(ZONES):
            job.design.theme.blame.add_copy(self.template, f"deck-card{style}")
        named = set() if words.intersection(ZONES) else words - set(_MEASURES)
        named |= {field_name(column) for column, _ in choices.parts if len(column) > 1}
        reader = TableReader(
            lambda text: is_heading(text) or field_name(text) in named, job.problems, choices
        )
        deck = load_deck(self.path, reader, finder)
        require_columns(dict(job.choices.parts), deck)
        deck.title = deck.title or self.title
        back = job.layouts.read(f"deck-back{style}", job.problems)
        marks = Marks(choices.markup, finder, job.layouts.built_in / "icons", job.problems)
        if not (choices.markup or choices.read == AS_WRITTEN or self.template):
            report_markup(deck, job.problems)
        pile = _Press(deck, node, back, marks, job).pile(self.pick)
        job.translation.names |= {self.title, self.path.name}
        is_plain = job.translation.language == ENGLISH and self.title != "Cards"
        return Part(PART, "Cards" if is_plain else self.path.name, [pile])

    def _template_node(self, job: Job, style: str) -> Node:
        """One with a front of its own takes only its size from the built-in template."""
        base = job.layouts.read(f"deck-card{style}", job.problems)
        if self.template is None:
            return base
        own = read_yaml(self.template, job.problems)
        if own.is_blank:
            raise own.refusal(
                "template-empty", "this template is empty", "Check that it was saved."
            )
        if any(key.casefold() == "front" for key in own.entries()):
            base = replace(base, value={side: base.entries()[side] for side in _SIDES})
        return own.laid_over(base)


class _Press:
    """Makes the cutouts of one deck."""

    def __init__(self, deck: Deck, node: Node, back: Node, marks: Marks, job: Job) -> None:
        self._deck, self._node, self._job = deck, node, job
        self._find = cache(lambda name: marks.pictures.find(name.text, name.spot or node.spot))
        self._is_zoned = bool(_words_in(node).intersection(ZONES))
        values = node.entries().get("values", Node("", node.spot)).entries()
        taken = [*_MEASURES, *values, *ZONE_FIELDS * self._is_zoned]
        self._columns = ColumnFields(deck, taken, marks)
        names = [*self._columns.all, *ZONE_FIELDS * self._is_zoned]
        self._template = job.design.compile(node, names, {}, self._find)
        scale = Scale(self._template.width, self._template.height)
        self._look = BuiltInLook(deck, scale, job.design.theme, self._find, marks)
        self._backs: dict[str, Face] = {}
        size = {"card_width": scale.width, "card_height": scale.height}
        self._back_template = job.design.compile(back, ZONE_FIELDS, size, self._find)

    def pile(self, pick: Pick | None) -> Pile:
        pile: list[Cutout] = []
        for card in pick(self._deck, self._cutout) if pick else self._deck.cards:
            with self._job.problems.collecting():
                pile += [self._cutout(card)] * card.copies
        if not self._is_zoned:
            self._report_hidden_columns()
        if self._template.copies != 1:
            message = "a deck takes its copies from its rows, so this is not used"
            remedy = "Give the cards a column “copies”."
            self._job.problems.warn("key-unused", message, self._template.copies_spot, remedy)
        used = set(filter(self._is_used, self._columns.names))
        report_reading(self._deck, None if self._is_zoned else used, self._job.problems)
        return Pile("card", pile, self._template.spot)

    def _is_used(self, column: Heading) -> bool:
        return self._columns.names[column] in self._template.fields_used

    def _report_hidden_columns(self) -> None:
        for column in self._columns.hidden:
            if column in self._deck.columns and not self._is_used(column):
                self._job.problems.warn(
                    "column-shadowed",
                    f"in the template, {quoted(column.text)} is a measure and not this column",
                    column.spot,
                    f"To print the column, write {{{self._columns.names[column]}}} there.",
                )

    def _cutout(self, card: DeckCard) -> Cutout:
        try:
            cutout = self._drawn(card)
            # A template of the user's own takes a back's columns as it does any others.
            if card.reverse and (self._is_zoned or card.reverse.entry_for(Purpose.SIDE)):
                return cutout._replace(back=self._drawn(card.reverse).front)
            own = card.entry_for(Purpose.BACK)
            if own and self._is_used(own.heading):
                own = None
            return cutout if cutout.back and not own else cutout._replace(back=self._back(own))
        except NoRoomError:
            size = f"{self._template.width:g} × {self._template.height:g} mm"
            raise refusal(
                "card-too-small",
                f"at {size}, the built-in card has no room for all that these rows have",
                self._template.spot,
                "Choose a larger size, fewer columns with --column, or a --template of your own.",
            ) from None

    def _drawn(self, card: DeckCard) -> Cutout:
        zones = self._look.front(card) if self._is_zoned else {}
        return cutouts(self._template, card.name, {**self._columns.of(card), **zones}, 1)[0]

    def _back(self, entry: CardField | None) -> Face:
        text = entry.cell.text if entry else ""
        if text not in self._backs:
            [cutout] = cutouts(self._back_template, "back", self._look.back(entry), 1)
            self._backs[text] = cutout.front
        return self._backs[text]


def _words_in(template: Node) -> set[str]:
    """Whatever in it might name a field."""
    texts = (node.value for node in template.walk() if isinstance(node.value, str))
    names = (re.findall(r"\{([^{}]+)\}", text) or text.split(" is ")[:1] for text in texts)
    return {field_name(name) for each in names for name in each}
