"""Cards that are tapped in the order in which they are spoken. They bind as typed words do."""

from collections.abc import Iterator, Sequence

from inkref.problems import InputError
from inkref.zendo.cards import GLUE, Card, Joiner, PieceGroup, Relation
from inkref.zendo.parsing.errors import AmbiguousSummaryError
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree, word_order


def built_on(tree: Tree, card: Card) -> int:
    """The place in `tree.cards()` of the part that the card takes, when it is said next.

    A relation takes the last thing said, or a whole list of colours. Other cards take the root.
    """
    part = tree
    while isinstance(card, Relation) and part.card in GLUE and not _is_a_list(part):
        part = part.parts[-1]
    return len(list(tree.cards())) - len(list(part.cards()))


def other_readings(tree: Tree, cards: Sequence[Card]) -> list[str]:
    """The trees that its words would make, or might make, if they were typed with no brackets."""
    try:
        readings = [str(Summary.parse(" ".join(_words(tree)), cards))]
    except AmbiguousSummaryError as error:
        readings = list(error.readings)
    except InputError:
        readings = []
    return [reading for reading in readings if reading != str(tree)]


def _is_a_list(tree: Tree) -> bool:
    return all(isinstance(card, PieceGroup | Joiner) for card in tree.cards())


def _words(tree: Tree) -> Iterator[str]:
    for word in word_order(tree.card):
        yield from [word] if isinstance(word, str) else _words(tree.parts[word])
