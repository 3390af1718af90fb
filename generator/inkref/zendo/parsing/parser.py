"""Reads a typed summary as a tree. It never guesses between two, and never invents a card.

Words in the order of their cards are notation, and are read as that. Anything else is tried as
table English.
"""

from collections.abc import Sequence
from contextlib import suppress

from inkref.problems import InputError
from inkref.zendo.cards import STANDARD_CARDS, Card
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.parsing.errors import AmbiguousSummaryError, OtherCardsError
from inkref.zendo.parsing.notation import has_an_exception, read_tokens
from inkref.zendo.parsing.tokens import check_length, tokens_in
from inkref.zendo.tree import Tree


def parse_tree(
    text: str, cards: Sequence[Card] = STANDARD_CARDS, house: HouseRules = DEFAULT_HOUSE
) -> Tree | None:
    """The tree that the text names, or None for the empty summary."""
    if not text.strip():
        return None
    check_length(text)
    tokens = None
    try:
        tokens = tokens_in(text, cards)
        return read_tokens(text, tokens)
    except InputError as error:
        as_notation = error if tokens is not None and not has_an_exception(tokens) else None
    return _as_sentences(text, cards, house, as_notation)


def exception_meant(text: str, cards: Sequence[Card], house: HouseRules) -> Tree | None:
    """What “any piece but red” says in English. As notation, which wins, its “but” is `and`."""
    with suppress(InputError):
        if has_an_exception(tokens := tokens_in(text, cards)):
            meant = _as_sentences(text, cards, house, None)
            return meant if meant != read_tokens(text, tokens) else None
    return None


def possible_meanings(text: str, cards: Sequence[Card]) -> list[Tree]:
    """Every tree that the text might mean, with or without the cards. Empty if it is not read."""
    with suppress(InputError):
        if len(tokens_in(text, cards)) == 1:
            return []  # A colour by itself, as in “Red!”, may be only a label.
    try:
        trees = parse_tree(text, cards), exception_meant(text, cards, DEFAULT_HOUSE)
    except (AmbiguousSummaryError, OtherCardsError) as error:
        return list(error.trees)
    except InputError:
        return []
    return [tree for tree in trees if tree]


def _as_sentences(
    text: str, cards: Sequence[Card], house: HouseRules, as_notation: InputError | None
) -> Tree | None:
    # Only sentences pay for this import.
    from inkref.zendo.parsing.sentences.outcome import read_sentences

    return read_sentences(text, cards, house, as_notation)
