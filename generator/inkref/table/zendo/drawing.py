"""Cards, trees and boards, in the form that the pages draw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from inkref.content.clauses import DeckEntry, with_standard_cards
from inkref.table.form import Json
from inkref.zendo.board import Play
from inkref.zendo.cards import GLUE, Blank, Card, Group
from inkref.zendo.tree import Tree, word_order


@dataclass(frozen=True)
class Gap(Card):
    """Stands in a blank that has no card yet."""

    wants: Blank

    kind = "gap"


def faces(clauses: Sequence[DeckEntry]) -> list[Json]:
    """What is printed on each card that a tree may hold."""
    texts = {entry.card: entry.text for entry in clauses}
    return [
        {
            "name": card.name,
            "kind": card.kind,
            "text": texts.get(card, ""),
            "colours": card.colours if isinstance(card, Group) else (),
            "blanks": card.blanks,
            "order": word_order(card),
        }
        for card in (*with_standard_cards(list(texts)), *GLUE)
    ]


def draw_tree(tree: Tree | None) -> Json | None:
    """Each node has `at`, its place in `Tree.cards()`."""
    return _draw_node(tree, count()) if tree else None


def draw_plays(plays: Iterable[Play]) -> list[Json]:
    return [play._asdict() for play in plays]


def _draw_node(tree: Tree, places: Iterator[int]) -> Json:
    at = next(places)
    if isinstance(tree.card, Gap):
        return {"at": at, "wants": tree.card.wants}
    return {"at": at, "card": tree.card.name, "parts": [_draw_node(p, places) for p in tree.parts]}
