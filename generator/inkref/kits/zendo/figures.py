"""The rulebook's figures of trees and plays. Every verdict in them is the referee's."""

from inkref.content.zendo.clauses import DeckEntry
from inkref.content.zendo.official_rules import read_summary
from inkref.files.nodes import Keys, Node
from inkref.kits.kit import Job
from inkref.kits.zendo import templates
from inkref.kits.zendo.diagrams import judged_play, tree_fields
from inkref.kits.zendo.parts import clause_deck
from inkref.layout.boxes import Box, Face, Group, Shape, Transform
from inkref.layout.outlines import line
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.problems import located_at
from inkref.zendo.board import Board, Play
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

_PLAYS_KEYS = Keys("a figure of plays", "tree try", "title text board")
_FORBIDS_KEYS = Keys("a tree and what it forbids", "tree text")
_TREE_KEYS = Keys("a tree in a row", "tree", "title text")
_MOST_PLAYS, _MOST_TREES = 2, 5

_CARD_SIZE = 28, 39
"""The room for a clause card in a figure, whatever its real size."""
_CARD_GAP, _BRANCH_WIDTH = 1.5, 3


def example_figure(node: Node, job: Job) -> Face:
    """A legal and an illegal play, which the referee finds."""
    fields = templates.example_fields(summary_in(node, job))
    return job.design.template(templates.EXAMPLE).front(fields)


def plays_figure(node: Node, job: Job) -> Face:
    """A tree and the plays to try under it, on one board or on one each."""
    keys = node.fields(_PLAYS_KEYS, job.problems)
    summary = summary_in(keys["tree"], job)
    tries = keys["try"].one_or_more(_MOST_PLAYS)
    boards = [_board(each) for each in keys["board"].one_or_more()] if "board" in keys else []
    if len(boards) > max(len(tries), 1):
        raise keys["board"].refusal(
            "rulebook-block", "there are more boards than plays", "Give one, or one each."
        )
    examples = []
    for text, board in zip(tries, (boards or [Board()]) * _MOST_PLAYS, strict=False):
        with located_at(text.spot):
            examples.append(judged_play(summary, board, Play.parse(text.text())))
    fields = {**captions(keys), **tree_fields(summary.tree, job.translation), "examples": examples}
    return job.design.template(templates.PLAYS).front(fields)


def forbids_figure(node: Node, job: Job) -> Face:
    """A tree, beside a few words on what it forbids."""
    keys = node.fields(_FORBIDS_KEYS, job.problems)
    tree = tree_fields(summary_in(keys["tree"], job).tree, job.translation)
    return job.design.template(templates.FORBIDS).front({**tree, "text": Phrase.of(keys["text"])})


def trees_figure(node: Node, job: Job) -> Face:
    """A row of trees, such as the steps in which one is built."""
    trees = []
    for item in node.items(_MOST_TREES):
        keys = item.fields(_TREE_KEYS, job.problems)
        summary = summary_in(keys["tree"], job)
        trees.append(tree_panel(captions(keys), summary, summary.clauses, job))
    if not trees:
        raise node.refusal(
            "rulebook-block", "there is no tree to draw", "List some, each with its “tree”."
        )
    return row_of_trees(trees, job)


def cards_figure(node: Node, job: Job) -> Face:
    """A tree of the real cards, as it lies on the table."""
    tree = summary_in(node, job).tree
    if tree is None:
        raise node.refusal("rulebook-block", "there is no tree to draw", "Write a summary here.")
    face = _laid_out(tree, node, job)
    card = job.design.template(templates.CLAUSE)
    scale = min(_CARD_SIZE[0] / card.width, _CARD_SIZE[1] / card.height)
    scaled = Group(face.boxes, Transform.of(scale=scale))
    return Face(face.width * scale, face.height * scale, (scaled,))


def summary_in(node: Node, job: Job) -> Summary:
    return read_summary(node, clause_deck(job).cards)


def captions(keys: dict[str, Node]) -> Fields:
    return {key: Phrase.of(keys[key]) if key in keys else "" for key in ("title", "text")}


def tree_panel(texts: Fields, summary: Summary, tokens: int, job: Job) -> Fields:
    return {**texts, **tree_fields(summary.tree, job.translation), "tokens": tokens}


def row_of_trees(panels: list[Fields], job: Job) -> Face:
    return job.design.template(templates.TREES).front({"trees": panels, "count": len(panels)})


def _board(node: Node) -> Board:
    with located_at(node.spot):
        return Board.parse(node.text())


def _laid_out(tree: Tree, node: Node, job: Job) -> Face:
    """The card, with its blanks' trees below it. Branches reach those that it cannot touch."""
    design = job.design
    entries = {entry.card: entry for entry in clause_deck(job).clauses}
    entry = entries.get(tree.card) or DeckEntry(tree.card, 0, "", node.spot)
    card = templates.card_face(entry, design, brief=True)
    parts = [_laid_out(part, node, job) for part in tree.parts]
    row = sum(part.width + _CARD_GAP for part in parts) - _CARD_GAP
    width = max(card.width, row)
    boxes: list[Box] = []
    x = (width - row) / 2
    for number, part in enumerate(parts):
        if len(parts) > 1 and tree.parts[number].parts:
            socket = width / 2 + (number - 0.5) * card.width * 0.6
            y = card.height + _BRANCH_WIDTH / 2
            branch = line([(socket, y), (x + part.width / 2, y)])
            boxes.append(Shape(branch, stroke=design.theme.palette["night"], weight=_BRANCH_WIDTH))
        boxes.append(part.placed(x, card.height))
        x += part.width + _CARD_GAP
    boxes.append(card.centred(width))
    return Face(width, card.height + max((p.height for p in parts), default=0), tuple(boxes))
