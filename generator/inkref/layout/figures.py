"""The rulebooks' figures, put together from the real components."""

from inkref.clover.game import WORDS_ON_A_CARD
from inkref.content.clauses import DeckEntry
from inkref.content.nodes import Keys, Node
from inkref.content.official_rules import read_summary
from inkref.layout.boxes import Box, Face, Group, Shape, Transform
from inkref.layout.card_fields import (
    clause_fields,
    example_fields,
    glue_fields,
    keyword_card_fields,
    words_of,
)
from inkref.layout.materials import Materials
from inkref.layout.outlines import line
from inkref.layout.scope import Fields
from inkref.zendo.tree import Tree

_CLOVER_KEYS = Keys("a clover figure", "cards clues")
_CARD_CORNERS = ((-1, -1), (0, -1), (0, 0), (-1, 0))
_TREE_SCALE = 0.62
_TREE_GAP = 7


def clover_figure(node: Node, materials: Materials) -> Face:
    """A board with its four clues, and four cards clockwise from the top left."""
    keys, design = node.fields(_CLOVER_KEYS, materials.problems), materials.design
    clues: list[Fields] = [
        {"clue": words_of(clue), "edge": edge} for edge, clue in enumerate(_four(keys["clues"]))
    ]
    board = design.template("clover-board").front({"clues": clues})
    boxes = list(board.boxes)
    for (across, down), words in zip(_CARD_CORNERS, _four(keys["cards"]), strict=True):
        fields = keyword_card_fields([words_of(word) for word in _four(words)])
        card = design.template("clover-card").front(fields)
        x, y = board.width / 2 + across * card.width, board.height / 2 + down * card.height
        boxes.append(card.placed(x, y))
    return board._replace(boxes=tuple(boxes))


def drawn_figure(node: Node, materials: Materials) -> Face:
    return materials.design.template(node.choice(("cutting",), "a figure")).front()


def example_figure(node: Node, materials: Materials) -> Face:
    summary = read_summary(node, materials.clause_deck.cards)
    return materials.design.template("zendo-example").front(example_fields(summary))


def tree_figure(node: Node, materials: Materials) -> Face:
    tree = read_summary(node, materials.clause_deck.cards).tree
    if tree is None:
        raise node.refusal("there is no tree to draw", "Write a summary here.")
    face = _laid_out(tree, node, materials)
    scaled = Group(face.boxes, Transform.of(scale=_TREE_SCALE))
    return Face(face.width * _TREE_SCALE, face.height * _TREE_SCALE, (scaled,))


def _laid_out(tree: Tree, node: Node, materials: Materials) -> Face:
    """The card, with its blanks' trees in a row below it."""
    design = materials.design
    entries = {entry.card: entry for entry in materials.clause_deck.clauses}
    entry = entries.get(tree.card) or DeckEntry(tree.card, 0, "", node.spot)
    if tree.card.kind == "glue":
        card = design.template("zendo-glue").front(glue_fields(entry))
    else:
        card = design.template("zendo-clause").front(clause_fields(entry))
    parts = [_laid_out(part, node, materials) for part in tree.parts]
    row = sum(part.width + _TREE_GAP for part in parts) - _TREE_GAP
    width, below = max(card.width, row), card.height + _TREE_GAP
    boxes: list[Box] = []
    x = (width - row) / 2
    for part in parts:
        branch = line([(width / 2, card.height), (x + part.width / 2, below)])
        boxes += (
            Shape(branch, stroke=design.theme.palette["ink"], weight=0.6),
            part.placed(x, below),
        )
        x += part.width + _TREE_GAP
    boxes.append(card.placed((width - card.width) / 2, 0))
    return Face(width, max((below + p.height for p in parts), default=card.height), tuple(boxes))


def _four(node: Node) -> list[Node]:
    if len(node.items()) != WORDS_ON_A_CARD:
        raise node.refusal("expected a list of four here", "Give one for each side, clockwise.")
    return node.items()
