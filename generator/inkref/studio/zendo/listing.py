"""The clause cards, the glue and the official rules, as the studio lists them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from inkref.content.zendo.additions import read_with_additions
from inkref.content.zendo.clauses import ClauseDeck, DeckEntry, card_definition, load_clause_deck
from inkref.content.zendo.official_rules import OfficialRule, RuleDeck, load_official_rules
from inkref.content.zendo.sheets import CLAUSES, RULES
from inkref.files.folders import YAML_ENDINGS, Folder
from inkref.files.nodes import Node
from inkref.problems import InputError, Problems, Spot
from inkref.table.session.form import Json
from inkref.zendo.cards import STANDARD_CARDS


class Shelf(NamedTuple):
    """A list in a content file, whose entries are known by their `label`."""

    file: str
    key: str
    label: str
    part: str
    """The part of the kit that prints it."""

    def entries(self, content: Folder) -> dict[str, Node]:
        """By folded label. What cannot be read is left out, since the readers report it."""
        found: dict[str, Node] = {}
        with suppress(InputError):
            file = fields_of(read_with_additions(content, self.file, Problems()))
            for entry in (e for key in (self.key, "add") if key in file for e in file[key].items()):
                with suppress(InputError, KeyError):
                    found.setdefault(fields_of(entry)[self.label].text().casefold(), entry)
        return found


SHELVES = {
    "clauses": Shelf(CLAUSES, "clauses", "name", "clauses"),
    "glue": Shelf(CLAUSES, "glue", "name", "glue"),
    "rules": Shelf(RULES, "rules", "id", "official"),
}


def fields_of(entry: Node) -> dict[str, Node]:
    return {key.casefold(): node for key, node in entry.entries().items() if not node.is_blank}


def sheet_of(entry: Node | None) -> str | None:
    """The spreadsheet that has the last word on this entry, if one has."""
    file = entry and entry.spot.file
    return Path(file).name if file and Path(file).suffix.casefold() not in YAML_ENDINGS else None


def listing(content: Folder) -> Json:
    """As much as can be read. A standard card that is not in the deck has no copies."""
    deck, rules, problems = ClauseDeck((), (), Spot()), list[OfficialRule](), Problems()
    with problems.collecting():
        deck = load_clause_deck(content, problems)
        loaded = load_official_rules(content, deck.cards, problems)
        rules = list(loaded.with_retired) if isinstance(loaded, RuleDeck) else loaded
    written = {name: shelf.entries(content) for name, shelf in SHELVES.items()}
    absent = [c for c in STANDARD_CARDS if c.name.casefold() not in written["clauses"]]
    clauses = [*deck.clauses, *(DeckEntry(card, 0, "", Spot()) for card in absent)]
    built_in = SHELVES["rules"].entries(Folder(content.built_in))
    return {
        "clauses": [_card(entry, written["clauses"]) for entry in clauses if deck.clauses],
        "glue": [_card(entry, written["glue"]) for entry in deck.glue],
        "rules": [_rule(rule, written["rules"], built_in) for rule in rules],
    }


def _card(entry: DeckEntry, written: dict[str, Node]) -> Json:
    card, node = entry.card, written.get(entry.card.name.casefold())
    is_own = card not in STANDARD_CARDS and card.kind != "glue"
    return {
        "label": card.name,
        "says": entry.text,
        "copies": entry.copies,
        "isOwn": is_own,
        "sheet": sheet_of(node),
        "entry": card_definition(card) | {"text": _own_text(node)},
    }


def _rule(rule: OfficialRule, written: dict[str, Node], built_in: dict[str, Node]) -> Json:
    node = written.get(rule.id.casefold())
    return {
        "label": rule.id,
        "says": rule.text,
        "retired": rule.retired,
        "isOwn": rule.id.casefold() not in built_in,
        "sheet": sheet_of(node),
        "entry": {
            "name": rule.name,
            "text": _own_text(node),
            "tree": str(rule.summary),
            "difficulty": rule.difficulty,
            "practice": rule.practice,
        },
    }


def _own_text(entry: Node | None) -> str:
    text = fields_of(entry).get("text") if entry else None
    return text.text() if text else ""
