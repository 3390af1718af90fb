"""The fields from which templates draw a piece, a position, a relation and a tree."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.layout.translation.translation import Translation
from inkref.zendo.board import LARGEST, SIDE, Board, Play
from inkref.zendo.cards import Card, PieceGroup, Relation
from inkref.zendo.house import DEFAULT_HOUSE
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

_TINTS = {
    "group": "night",
    "relation": "teal",
    "count": "plum",
    "number": "plum",
    "vice-versa": "amber",
    "glue": "muted",
}
_NARROWEST_MAP = 3

# Millimetres, for the labels of the drawing “tree” in art.yaml.
_LETTER_WIDTH, _LABEL_PADDING, _LABEL_HEIGHT = 1.2, 2.2, 2.7
_LABEL_GAP, _LEVEL_HEIGHT = 1.0, 3.7


def piece_fields(colour: str) -> Fields:
    letter = Phrase(f"{colour[0].upper()} {{# the letter on {colour} pieces}}", {})
    return {"colour": Phrase(colour), "letter": letter}


def tint_of(card: Card) -> dict[str, str]:
    """The palette's names for the card's band, and for lettering on it."""
    colours = card.colours if isinstance(card, PieceGroup) else ()
    tint = colours[0] if len(colours) == 1 else _TINTS[card.kind]
    return {"tint": tint, "on_tint": "ink" if tint == "yellow" else "paper"}


def space_fields(space: str, side: int = SIDE) -> Fields:
    """From the top left of the board, counting from 0."""
    return {"column": LARGEST.columns.index(space[0]), "row": side - int(space[1])}


def position_fields(
    pieces: Iterable[Play],
    played: Play | None,
    blamed: Collection[Play] = (),
    anti_pieces: Collection[Play] = (),
) -> list[Fields]:
    """The piece that is played comes last, so that its frame lies over its neighbours."""
    return [
        {
            **piece_fields(piece.colour),
            **space_fields(piece.space),
            "played": piece == played,
            "blamed": piece in blamed,
            "anti": piece in anti_pieces,
        }
        for piece in sorted([*pieces, *anti_pieces], key=lambda piece: piece == played)
    ]


def verdict_on(play: Play, summary: Summary, board: Board) -> Phrase:
    return Phrase("Legal" if play in summary.legal_plays(board) else "Illegal")


def judged_play(summary: Summary, board: Board, play: Play) -> Fields:
    """One of a template's `examples`, with the referee's verdict and the pieces that it blames."""
    blamed = [piece for breach in summary.breaches(board, play) for piece in breach.pieces]
    return {
        "verdict": verdict_on(play, summary, board),
        "play": Phrase.joined(" ", Phrase(play.colour), play.space),
        "pieces": position_fields(board.after(play).pieces(), play, blamed),
    }


def relation_map(card: Card) -> Fields:
    """A, and each space on which its partner may be, on the smallest grid that holds them.

    The partner prints as Z. Its tag stays B, which users’ copies of older layouts test for.
    """
    marks = {(0, 0): "A"}
    if isinstance(card, Relation):
        # A step leads from the partner to A, and rows count downwards.
        marks |= {(-east, north): "B" for east, north in card.steps_under(DEFAULT_HOUSE)}
    columns, rows = (_padded(places) for places in zip(*marks, strict=True))
    return {
        "map_columns": len(columns),
        "map_rows": len(rows),
        "marks": [
            {"tag": Phrase(tag), "column": columns.index(column), "row": rows.index(row)}
            for (column, row), tag in marks.items()
        ],
    }


def _padded(places: Collection[int]) -> range:
    low, high = min(places), max(places)
    spare = max(0, _NARROWEST_MAP - (high - low + 1))
    return range(low - spare // 2, high + spare - spare // 2 + 1)


class _Label(NamedTuple):
    """`parts` holds each label below this one, with how far to the right of this one it is."""

    card: Card
    span: float
    parts: list[tuple[float, "_Label"]]
    outline: list[tuple[float, float]]
    """How far left and right its tree reaches, at each level from its own down."""


def tree_fields(tree: Tree | None, translation: Translation) -> Fields:
    """A label for each card, as close together as they go. Lengths are from the top left."""
    if tree is None:
        return {"nodes": [], "links": [], "tree_width": 1, "tree_height": 1}
    root = _label(tree, translation)
    left = min(reach for reach, _ in root.outline)
    nodes = list(_nodes(root, -left, _LABEL_HEIGHT / 2, {}))
    return {
        "nodes": nodes,
        "links": nodes[1:],
        "tree_width": max(reach for _, reach in root.outline) - left,
        "tree_height": (len(root.outline) - 1) * _LEVEL_HEIGHT + _LABEL_HEIGHT,
    }


def _label(tree: Tree, translation: Translation) -> _Label:
    name = translation.say(Phrase(tree.card.name)).text
    letters = sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in name)
    span = letters * _LETTER_WIDTH + _LABEL_PADDING
    parts = [_label(part, translation) for part in tree.parts]
    offsets = [0.0] * len(parts)
    if len(parts) == 2:
        facing = zip(parts[0].outline, parts[1].outline, strict=False)
        apart = max(right - left for (_, right), (left, _) in facing) + _LABEL_GAP
        offsets = [-apart / 2, apart / 2]
    placed = list(zip(offsets, parts, strict=True))
    outline = [(-span / 2, span / 2)]
    for level in zip_longest(*([(x + a, x + b) for a, b in part.outline] for x, part in placed)):
        reaches = [reach for pair in level if pair for reach in pair]
        outline.append((min(reaches), max(reaches)))
    return _Label(tree.card, span, placed, outline)


def _nodes(label: _Label, x: float, y: float, parent: Fields) -> Iterator[Fields]:
    card = label.card
    looks: Fields = {"label": Phrase(card.name), "kind": card.kind, **tint_of(card)}
    yield {**looks, **parent, "x": x, "y": y, "span": label.span}
    for offset, part in label.parts:
        yield from _nodes(part, x + offset, y + _LEVEL_HEIGHT, {"parent_x": x, "parent_y": y})
