"""Reads words that are in the order of their cards, and never guesses between two.

Where the words could be grouped in two ways, the grammar stops and offers both. Reading those in
turn gives the readings to pick from.
"""

from collections.abc import Sequence

from inkref.problems import Spot, refusal
from inkref.zendo.cards import PIECE, VICE_VERSA, Joiner, Number, PieceGroup
from inkref.zendo.parsing.cursor import Fork
from inkref.zendo.parsing.errors import MOST_READINGS, ambiguous
from inkref.zendo.parsing.grammar import Grammar
from inkref.zendo.parsing.tokens import Token
from inkref.zendo.tree import MAX_CARDS, Tree

_MOST_GROUPINGS_TRIED = 200


def read_tokens(text: str, tokens: list[Token]) -> Tree:
    tokens = _with_plain_brackets(_without_commas(tokens))
    check_shape(text, tokens)
    try:
        return Grammar(text, tokens).whole()
    except Fork as fork:
        trees = _readings(text, fork)
        error = ambiguous(str(fork), fork.spot, map(str, trees))
        error.trees = trees
        raise error from None


def has_an_exception(tokens: Sequence[Token]) -> bool:
    """In “no piece but red”, “but” is no glue, so none of the notation's readings is meant."""
    return any(
        piece.card == PIECE and but.word == "but" and isinstance(colour.card, PieceGroup)
        for piece, but, colour in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _readings(text: str, fork: Fork) -> tuple[Tree, ...]:
    readings: dict[Tree, None] = {}
    waiting = list(reversed(fork.ways))
    for _ in range(_MOST_GROUPINGS_TRIED):
        if not waiting or len(readings) == MOST_READINGS:
            break
        try:
            readings[Grammar(text, waiting.pop()).whole()] = None
        except Fork as further:
            waiting.extend(reversed(further.ways))
    return tuple(readings)


def _without_commas(tokens: list[Token]) -> list[Token]:
    """In `red, blue or green` the comma stands for the `or`. Any other comma is stray."""
    kept: list[Token] = []
    for at in reversed(range(len(tokens))):
        if tokens[at].card or tokens[at].word != ",":
            kept.insert(0, tokens[at])
        elif (
            at
            and len(kept) > 1
            and isinstance(tokens[at - 1].card, PieceGroup | Number)
            and isinstance(kept[0].card, PieceGroup | Number)
            and isinstance(kept[1].card, Joiner)
        ):
            kept.insert(0, tokens[at]._replace(card=kept[1].card))
    return kept


def _with_plain_brackets(tokens: list[Token]) -> list[Token]:
    """`non-blue` is `(not blue)`, and `(and vice versa)` needs no brackets."""
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        if kept[-2:-1] and kept[-2].word == "non" and isinstance(token.card, PieceGroup):
            opening = kept[-2]._replace(card=None, word="(")
            kept[-2:] = opening, *kept[-2:], token._replace(card=None, word=")")
        elif [each.card or each.word for each in kept[-3:]] == ["(", VICE_VERSA, ")"]:
            kept[-3:] = [kept[-2]]
    return kept


def check_shape(text: str, tokens: list[Token]) -> None:
    cards = [token for token in tokens if token.card]
    if not cards:
        raise refusal(
            "summary-empty",
            "this names no card",
            Spot.in_text(text),
            "Try “not (Red Adjacent to Blue)”.",
        )
    if len(cards) > MAX_CARDS:
        message = f"a summary may have {MAX_CARDS} cards, glue included, and this has {len(cards)}"
        raise refusal("over-limit", message, cards[MAX_CARDS].spot_in(text), "Use fewer cards.")
    opened: list[Token] = []
    for token in tokens:
        if token.card:
            continue
        if token.word == "(":
            opened.append(token)
        elif opened:
            opened.pop()
        else:
            remedy = "Remove it, or add a “(” before it."
            raise refusal(
                "bracket-unpaired", "this bracket was never opened", token.spot_in(text), remedy
            )
        if len(opened) > MAX_CARDS:
            message = f"brackets may be nested {MAX_CARDS} deep"
            raise refusal("over-limit", message, token.spot_in(text), "Remove the spare ones.")
    if opened:
        raise refusal(
            "bracket-unpaired",
            "this bracket is never closed",
            opened[-1].spot_in(text),
            "Add a “)”.",
        )
