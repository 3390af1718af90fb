"""Splits table English into tokens, by the names of one deck and then by the usual words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from inkref.zendo.board import SIDE
from inkref.zendo.cards import (
    AND,
    NOT,
    OR,
    PIECE,
    VICE_VERSA,
    Card,
    Number,
    PieceGroup,
    Relation,
)
from inkref.zendo.parsing.sentences.phrases import (
    ANY_PLAY,
    APART,
    OWN_COLOUR,
    PHRASES,
    SAME_COLUMN,
    SAME_ROW,
    Meaning,
)
from inkref.zendo.parsing.tokens import (
    MARKS,
    Token,
    looked_up,
    names_the_colours_pieces,
    phrase_book,
    unknown_word,
)

_GLUE_WORDS: dict[Card, str] = {AND: "and", OR: "or", NOT: "not"}
# “OK, …” and “it's just no…”, where only the “no” is part of the rule.
_OPENINGS = (["allowed", ","], ["it", "is", "no"], ["it", "is", "only", "no"])
_TAG = re.compile(r"(?i),\s*(ok|okay|right|yeah)\W*$")
_RULING = {"must", "need", "may", "not", "no", "nothing", "only"}
_NO_COMMA_BEFORE = ("and", "or", "nor", "but", "except", "then", "unless", "if", "that", ",")
_WHOLE_LINES = {
    tuple(step for step in line.steps if max(map(abs, step)) < SIDE): line.steps
    for line in (SAME_ROW, SAME_COLUMN)
}
"""A card that reaches across the game's own board is meant as a whole row or column."""


class Vocabulary:
    """Table English with one deck, whose own names come before the usual words."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = tuple(cards)
        self._by_meaning = {_meaning_of(card): card for card in reversed(cards)}
        named = phrase_book(cards)
        self._phrases: dict[tuple[str, ...], Meaning] = {
            **{phrase: (_GLUE_WORDS.get(card, card),) for phrase, card in named.items()},
            **{phrase: tuple(map(self._usual, meaning)) for phrase, meaning in PHRASES.items()},
            **{phrase: (card,) for phrase, card in named.items() if card not in _GLUE_WORDS},
        }
        for phrase, card in named.items():
            if card == NOT and len(phrase) > 1:  # “May not” is two words here.
                self._phrases.pop(phrase)
        self._longest = max(map(len, self._phrases))

    def in_deck(self, card: Card) -> Card:
        """The deck's card with this meaning, or the card itself if the deck has none."""
        return card if card in self.cards else self._by_meaning.get(_meaning_of(card), card)

    def number(self, value: int) -> Card:
        return self.in_deck(Number(str(value), value))

    def tokens(self, text: str) -> list[Token]:
        """One that names no card has its part for a `word`."""
        tokens: list[Token] = []
        tag = _TAG.search(text)
        for word, meaning, ahead in looked_up(text, self._phrases, self._longest):
            if tag and word.start >= tag.start() and _RULING & {each.word for each in tokens}:
                break  # The “ok” of “…can't touch blue, ok” allows nothing.
            if meaning is None and word.word not in MARKS:
                usual = (phrase[0] for phrase in PHRASES if len(phrase) == 1)
                raise unknown_word(text, ahead, self.cards, usual)
            for part in (MARKS[word.word],) if meaning is None else meaning:
                token = (
                    word._replace(word=part) if isinstance(part, str) else word._replace(card=part)
                )
                _append(token, tokens, text)
        return tokens[:-1] if tokens and tokens[-1].word == "," else tokens

    def _usual(self, part: Card | str) -> Card | str:
        # These two are no card's name, though a card means the same.
        return part if isinstance(part, str) or part in (APART, ANY_PLAY) else self.in_deck(part)


def vocabulary_of(cards: Sequence[Card]) -> Vocabulary:
    return _vocabulary_of(tuple(cards), tuple(card.aliases for card in cards))


@lru_cache(maxsize=16)
def _vocabulary_of(cards: tuple[Card, ...], _aliases: object) -> Vocabulary:
    """The aliases are part of the cache's key, as cards that differ only in them are equal."""
    return Vocabulary(cards)


def _append(token: Token, tokens: list[Token], text: str) -> None:
    if [*(each.word for each in tokens[:4]), token.word] in _OPENINGS:
        tokens.clear()
    if not tokens and not token.card and token.word in ("so", ",", "musing"):
        return  # What is left of “well, so…”.
    is_the_one = text[token.start : token.end].casefold() == "one"  # As in “a red one”.
    if names_the_colours_pieces(token._replace(card=PIECE) if is_the_one else token, tokens, text):
        return
    if tokens and token.card == OWN_COLOUR and tokens[-1].card == PIECE:
        tokens.pop()  # “A piece of the same colour”.
    elif token.card == OWN_COLOUR and [t.card or t.word for t in tokens[-2:]] == [PIECE, "non"]:
        tokens.pop(-2)
    if tokens and tokens[-1].word == "," and _is_idle_comma(tokens[-4:-1], token):
        tokens.pop()
    if (
        tokens
        and isinstance(token.card, Number)
        and isinstance(tokens[-1].card, Number)
        and text[tokens[-1].end : token.start] in ("-", "–")
    ):
        tokens.append(token._replace(card=None, word="to"))
    tokens.append(token)


def _is_idle_comma(before: list[Token], after: Token) -> bool:
    """As both are in “north of, or next to, a blue”."""
    if after.word in _NO_COMMA_BEFORE or after.card == VICE_VERSA:
        return True
    kinds = [token.card.kind if token.card else token.word for token in before]
    return kinds == ["relation", "or", "relation"] and isinstance(after.card, PieceGroup)


def _meaning_of(card: Card) -> Card:
    if isinstance(card, Relation):
        steps = tuple(sorted(card.steps))
        card = replace(card, steps=_WHOLE_LINES.get(steps, steps))
    return replace(card, name="")
