"""What each template is told about the thing that it draws."""

from collections.abc import Sequence

from inkref.content.clauses import DeckEntry
from inkref.content.nodes import Node
from inkref.content.official_rules import OfficialRule
from inkref.layout.scope import Fields, Words
from inkref.zendo.board import COLUMNS, SIDE, SPACE_BIT, Board, Play
from inkref.zendo.cards import Group
from inkref.zendo.illustration import illustrate
from inkref.zendo.summary import Summary

_TINTS = {"group": "night", "relation": "teal", "count": "plum", "number": "plum"}


def words_of(node: Node) -> Words:
    return Words(node.text(), node.spot)


def keyword_card_fields(words: Sequence[Words | None]) -> Fields:
    return {
        "keywords": [{"word": word, "edge": edge} for edge, word in enumerate(words) if word],
        "blanks": [{"edge": edge} for edge, word in enumerate(words) if not word],
    }


def piece_fields(colour: str) -> Fields:
    return {"colour": colour, "letter": colour[0].upper()}


def clause_fields(entry: DeckEntry) -> Fields:
    card = entry.card
    kind, colours, spaces = card.kind, [], []
    tint = _TINTS.get(kind, "amber")
    if isinstance(card, Group):
        kind = "colour" if card.spaces == Group.spaces else "place"
        colours = [piece_fields(colour) for colour in card.colours]
        spaces = [_position(space) for space, bit in SPACE_BIT.items() if card.spaces & bit]
        tint = card.colours[0] if len(card.colours) == 1 else tint
    return {
        "name": Words(card.name, entry.spot),
        "text": Words(entry.text, entry.spot),
        "kind": kind,
        "tint": tint,
        "on_tint": "ink" if tint == "yellow" else "paper",
        "colours": colours,
        "count": len(colours),
        "spaces": spaces,
    }


def glue_fields(entry: DeckEntry) -> Fields:
    return {"name": Words(entry.card.name, entry.spot), "blanks": len(entry.card.blanks)}


def official_fields(rule: OfficialRule | None) -> Fields:
    """None is a blank card, to write a rule on."""
    if rule is None:
        texts = dict.fromkeys(("id", "name", "text", "reading"), "")
        examples = [_example(verdict, Board(), None) for verdict in ("Legal", "Illegal")]
        return {**texts, "blank": True, "difficulty": 0, "examples": examples}
    return {
        "blank": False,
        "id": Words(rule.id, rule.spot),
        "name": Words(rule.name, rule.name_spot),
        "text": Words(rule.text, rule.text_spot),
        "reading": Words(str(rule.summary), rule.spot),
        "difficulty": rule.difficulty or 0,
        **example_fields(rule.summary),
    }


def example_fields(summary: Summary) -> Fields:
    board, legal, illegal = illustrate(summary)
    plays = {"Legal": legal, "Illegal": illegal}
    return {"examples": [_example(word, board, play) for word, play in plays.items() if play]}


def board_fields() -> Fields:
    return {
        "columns": [{"name": column} for column in COLUMNS],
        "rows": [{"name": str(row)} for row in range(SIDE, 0, -1)],
    }


def _example(verdict: str, board: Board, play: Play | None) -> Fields:
    pieces = sorted([*board.pieces(), *filter(None, [play])], key=lambda piece: piece == play)
    return {
        "verdict": verdict,
        "play": str(play or ""),
        "pieces": [
            {**piece_fields(piece.colour), **_position(piece.space), "played": piece == play}
            for piece in pieces
        ],
    }


def _position(space: str) -> Fields:
    """From the top left of the board, counting from 0."""
    return {"column": COLUMNS.index(space[0]), "row": SIDE - int(space[1])}
