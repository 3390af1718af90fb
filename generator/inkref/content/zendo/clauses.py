"""The clause deck and the glue, including cards that a designer invents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from inkref.content.zendo.additions import read_with_additions
from inkref.content.zendo.sheets import CLAUSES, MEANINGS
from inkref.files.folders import Folder, short
from inkref.files.nodes import Keys, Node
from inkref.problems import Problems, Spot, closest, listed, quoted
from inkref.zendo.board import COLOURS, LARGEST, SPACES
from inkref.zendo.cards import (
    COMPARISONS,
    DIRECTIONS,
    GLUE,
    OPPOSITE,
    STANDARD_CARDS,
    Card,
    Count,
    Number,
    PieceGroup,
    Relation,
    Stride,
)
from inkref.zendo.parsing.tokens import name_clash

MAX_KINDS = 200
MAX_COPIES = 200
MAX_NAME_LENGTH = 60

_FILE_KEYS = Keys("clauses.yaml", "clauses glue", "format add")
_CARD_KEYS = Keys("a clause card", "name", f"copies text also {' '.join(MEANINGS)}")
_GLUE_KEYS = Keys("a glue card", "name", "copies")


@dataclass(frozen=True)
class DeckEntry:
    card: Card
    copies: int
    text: str
    spot: Spot


@dataclass(frozen=True)
class ClauseDeck:
    clauses: tuple[DeckEntry, ...]
    glue: tuple[DeckEntry, ...]
    spot: Spot

    @property
    def cards(self) -> tuple[Card, ...]:
        """Each card that a summary may name. The standard ones always count, in the deck or not."""
        return with_standard_cards([entry.card for entry in self.clauses])

    @property
    def pile(self) -> tuple[Card, ...]:
        """Every copy, ready to deal."""
        return tuple(entry.card for entry in self.clauses for _ in range(entry.copies))


def with_standard_cards(cards: Sequence[Card]) -> tuple[Card, ...]:
    by_name = {card.name: card for card in (*STANDARD_CARDS, *cards)}
    return tuple(by_name.values())


def load_clause_deck(content: Folder, problems: Problems) -> ClauseDeck:
    fields = read_with_additions(content, CLAUSES, problems).fields(_FILE_KEYS, problems)
    added = fields["add"].items(MAX_KINDS) if "add" in fields else []
    clauses = read_clause_cards([*fields["clauses"].items(MAX_KINDS), *added], problems)
    glue = []
    for node in fields["glue"].items(len(GLUE)):
        with problems.collecting():
            entry = node.fields(_GLUE_KEYS, problems)
            by_name = {card.name: card for card in GLUE}
            card = by_name[entry["name"].choice(by_name, "glue")]
            glue.append(DeckEntry(card, _copies(entry), "", node.spot))
    return ClauseDeck(clauses, tuple(glue), fields["clauses"].key_spot or fields["clauses"].spot)


def read_clause_cards(nodes: list[Node], problems: Problems) -> tuple[DeckEntry, ...]:
    entries: dict[str, DeckEntry] = {}
    for node in nodes:
        with problems.collecting():
            fields = node.fields(_CARD_KEYS, problems)
            name = fields["name"].text(MAX_NAME_LENGTH)
            if earlier := entries.get(name.casefold()):
                raise fields["name"].refusal(
                    "clause-repeated",
                    f"{quoted(name)} is already in the deck, at {short(earlier.spot)}",
                    "Keep one entry, and change its “copies”.",
                )
            known = with_standard_cards([entry.card for entry in entries.values()])
            card = _card(name, fields, known)
            text = fields["text"].text(prose=True) if "text" in fields else _plain_text(card)
            entries[name.casefold()] = DeckEntry(card, _copies(fields), text, fields["name"].spot)
    return tuple(entries.values())


def card_definition(card: Card) -> dict[str, object]:
    """What `read_clause_cards` needs to make this card again."""
    meaning: dict[str, object] = {}
    match card:
        case _ if card in STANDARD_CARDS:
            pass
        case PieceGroup():
            meaning["colours"] = list(card.colours)
            if card.spaces is not None:
                meaning["spaces"] = list(card.spaces)
        case Relation() if card.direction:
            meaning["direction"] = card.direction
        case Relation():
            meaning["steps"] = [list(step) for step in card.steps]
        case Count():
            meaning["count"] = card.comparison
        case Number():
            meaning["number"] = card.value
    return {"name": card.name, **meaning}


def _plain_text(card: Card) -> str:
    match card:
        case PieceGroup():
            colours = "" if card.colours == COLOURS else f" {listed(list(card.colours), 'and')}"
            where = "" if card.spaces is None else " on these spaces"
            return f"The{colours} pieces{where}."
        case Relation(direction=str(direction)):
            line = "column" if direction in ("north", "south") else "row"
            return f"Each A has a Z to its {OPPOSITE[direction]} in the same {line}."
        case Relation():
            return "Each A has a Z on one of the marked spaces."
        case Count():
            return f"There are {card.comparison.replace('-', ' ')} this many."
        case Number():
            return "Goes under the # of a count."
    return "A holds, and holds again with its sides swapped."


def _copies(fields: dict[str, Node]) -> int:
    return fields["copies"].integer(0, MAX_COPIES) if "copies" in fields else 1


def _card(name: str, fields: dict[str, Node], known: Sequence[Card]) -> Card:
    standard = {card.name.casefold(): card for card in STANDARD_CARDS}
    meanings = [key for key in MEANINGS if key in fields]
    aliases = fields["also"].one_or_more(20) if "also" in fields else []
    if meanings or name.casefold() not in standard:
        card = _new_card(name, meanings, fields)
        if card not in STANDARD_CARDS:
            _require_free(fields["name"], known)
    else:
        card = standard[name.casefold()]
    for alias in aliases:
        _require_free(alias, known)
    card = standard.get(name.casefold(), card)
    return replace(card, aliases=(*card.aliases, *(alias.text() for alias in aliases)))


def _require_free(name: Node, known: Sequence[Card]) -> None:
    if clash := name_clash(name.text(MAX_NAME_LENGTH), known):
        message = f"a new card cannot be called {quoted(name.text())}: {clash}"
        raise name.refusal("clause-name", message, "Choose another name.")


def _new_card(name: str, meanings: list[str], fields: dict[str, Node]) -> Card:
    match meanings:
        case ["colours"] | ["spaces"] | ["colours", "spaces"]:
            colours = _chosen(fields.get("colours"), COLOURS, "a colour")
            spaces = _chosen(fields.get("spaces"), LARGEST.spaces, "a space")
            return PieceGroup(name, colours, None if spaces in (SPACES, LARGEST.spaces) else spaces)
        case ["direction"]:
            return Relation(name, fields["direction"].choice(DIRECTIONS, "a direction"))
        case ["steps"]:
            steps = dict.fromkeys(map(_step, _not_empty(fields["steps"])))
            return Relation(name, steps=tuple(steps))
        case ["count"]:
            spaced = {comparison.replace("-", " "): comparison for comparison in COMPARISONS}
            written = fields["count"].text().casefold()
            return Count(
                name, spaced.get(written) or fields["count"].choice(COMPARISONS, "a count")
            )
        case ["number"]:
            return Number(name, fields["number"].integer(0, len(LARGEST.spaces)))
        case []:
            remedy = f"Say what it means with one of: {', '.join(MEANINGS)}."
            if match := closest(name, (card.name for card in STANDARD_CARDS), 0.8):
                remedy = f"Did you mean “{match}”? If not: {remedy}"
            raise fields["name"].refusal(
                "card-unknown", f"{quoted(name)} is not a standard card", remedy
            )
    message = f"a card cannot have both “{meanings[0]}” and “{meanings[-1]}”"
    raise fields[meanings[-1]].refusal("clause-meaning", message, "Make them two cards.")


def _chosen(node: Node | None, choices: tuple[str, ...], what: str) -> tuple[str, ...]:
    chosen = {item.choice(choices, what) for item in _not_empty(node)} if node else choices
    return tuple(choice for choice in choices if choice in chosen)


def _not_empty(node: Node) -> list[Node]:
    if items := node.one_or_more(100):
        return items
    raise node.refusal("clause-meaning", "this list is empty", "Give at least one item.")


def _step(node: Node) -> Stride:
    step = [item.integer(1 - LARGEST.side, LARGEST.side - 1) for item in node.one_or_more()]
    if len(step) != 2 or step == [0, 0]:
        raise node.refusal(
            "clause-meaning",
            "a step is two numbers, not both 0: columns east, then rows north",
            "Write a list of them, like [[1, 2], [-1, 2]].",
        )
    return step[0], step[1]
