"""Reads a typed summary as a tree, and never guesses between two.

Where the words could be grouped in two ways, the parser stops and offers both, as the same
tokens with brackets added. Reading those in turn gives the readings to pick from.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from inkref.problems import InputError, Problem, Spot, quoted, refusal
from inkref.zendo.cards import (
    NOT,
    STANDARD_CARDS,
    VICE_VERSA,
    Card,
    Count,
    Group,
    Joiner,
    Number,
    Relation,
)
from inkref.zendo.tree import MAX_CARDS, Tree
from inkref.zendo.words import Token, tokens_in

MOST_READINGS = 4
_MOST_GROUPINGS_TRIED = 200


class AmbiguousSummaryError(InputError):
    """The words can be read as more than one tree. `readings` holds up to four."""

    readings: tuple[str, ...] = ()


def parse_tree(text: str, cards: Sequence[Card] = STANDARD_CARDS) -> Tree | None:
    """The tree that the text names, or None for the empty summary."""
    if not text.strip():
        return None
    tokens = _without_commas(tokens_in(text, cards))
    _check_shape(text, tokens)
    try:
        return _Parser(text, tokens).whole()
    except _Fork as fork:
        readings = _readings(text, fork)
        remedy = "\n".join(["Write one of these:", *(f"  {reading}" for reading in readings)])
        error = AmbiguousSummaryError(Problem(f"this is ambiguous: {fork}", fork.spot, remedy))
        error.readings = readings
        raise error from None


class _Fork(Exception):
    def __init__(self, question: str, spot: Spot, *ways: list[Token]) -> None:
        super().__init__(question)
        self.spot = spot
        self.ways = ways


def _readings(text: str, fork: _Fork) -> tuple[str, ...]:
    readings: dict[str, None] = {}
    waiting = list(reversed(fork.ways))
    for _ in range(_MOST_GROUPINGS_TRIED):
        if not waiting or len(readings) == MOST_READINGS:
            break
        try:
            readings[str(_Parser(text, waiting.pop()).whole())] = None
        except _Fork as further:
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
            and isinstance(tokens[at - 1].card, Group | Number)
            and isinstance(kept[0].card, Group | Number)
            and isinstance(kept[1].card, Joiner)
        ):
            kept.insert(0, tokens[at]._replace(card=kept[1].card))
    return kept


def _check_shape(text: str, tokens: list[Token]) -> None:
    cards = [token for token in tokens if token.card]
    if not cards:
        raise refusal("this names no card", Spot.in_text(text), "Try “not (Red Adjacent to Blue)”.")
    if len(cards) > MAX_CARDS:
        message = f"a summary may have {MAX_CARDS} cards, glue included, and this has {len(cards)}"
        raise refusal(message, _spot(text, cards[MAX_CARDS]), "Use fewer cards.")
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
            raise refusal("this bracket was never opened", _spot(text, token), remedy)
        if len(opened) > MAX_CARDS:
            message = f"brackets may be nested {MAX_CARDS} deep"
            raise refusal(message, _spot(text, token), "Remove the spare ones.")
    if opened:
        raise refusal("this bracket is never closed", _spot(text, opened[-1]), "Add a “)”.")


def _spot(text: str, token: Token) -> Spot:
    return Spot.in_text(text, token.start, token.end)


class _Term(NamedTuple):
    """One side of some glue: its tree, and the tokens that it covers."""

    tree: Tree
    start: int
    end: int


class _Parser:
    """Loosest first: vice-versa, and/or, not, a relation, a count."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self._text = text
        self._tokens = tokens
        self._at = 0

    def whole(self) -> Tree:
        tree = self._summary()
        if self._at < len(self._tokens):
            raise self._unjoined()
        return tree

    def _summary(self) -> Tree:
        start = self._at
        tree = self._glued(self._negated_relation)
        while self._card() == VICE_VERSA:
            if not tree.has_relation():
                raise self._error(
                    "“and vice-versa” has no relation to turn round",
                    "Put it after a relation, as in “Red West of Blue and vice-versa”.",
                )
            self._at += 1
            turned = _Term(Tree(VICE_VERSA, (tree,)), start, self._at)
            tree = self._glued(self._negated_relation, turned)
        return tree

    def _glued(self, read_side: Callable[[], Tree], first: _Term | None = None) -> Tree:
        start = self._at
        terms = [first or _Term(read_side(), start, self._at)]
        while isinstance(self._card(), Joiner):
            start = self._at = self._at + 1
            terms.append(_Term(read_side(), start, self._at))
        self._check_grouping(terms)
        tree = terms[0].tree
        for left, right in pairwise(terms):
            tree = Tree(self._card_at(left.end), (tree, right.tree))
        return tree

    def _negated_relation(self) -> Tree:
        if self._card() == NOT:
            self._at += 1
            return Tree(NOT, (self._negated_relation(),))
        start = self._at
        left = self._operand()
        if self._card() == NOT and isinstance(self._card(1), Relation):
            return self._denied_relation(left, start)
        return self._relation(left, start) if isinstance(self._card(), Relation) else left

    def _relation(self, left: Tree, start: int) -> Tree:
        at = self._at
        self._at += 1
        says_no = self._card() == NOT and self._tokens[self._at].word == "no"
        right = self._negated_operand()
        end = self._at
        if says_no:
            before, (relation, no), after = self._split(at, at + 2)
            denial = no._replace(word="not")
            denied = before[:-1] if before[-1].card == NOT else [*before, denial]
            ways = [*denied, relation, *after], [*before, relation, denial, *after]
            raise self._fork("does “no” deny the relation, or the colour?", at + 1, *ways)
        self._at += self._card() == NOT and isinstance(self._card(1), Relation)
        if isinstance(self._card(), Relation):
            second = self._at
            self._skip_relations()
            ways = self._bracketed(start, end), self._bracketed(at + 1, self._at)
            raise self._fork("which pieces is the second relation about?", second, *ways)
        return Tree(self._card_at(at), (left, right))

    def _denied_relation(self, left: Tree, start: int) -> Tree:
        """`red isn't next to blue`."""
        at = self._at
        self._at += 1
        tree = Tree(NOT, (self._relation(left, start),))
        before, subject, (denial, *after) = self._split(start, at)
        outside = [*before, denial, *subject, *after]
        if isinstance(subject[0].card, Count):
            self._at, end = start + 1, self._at
            self._glued(self._number)
            inside = self._bracketed(self._at, end)
            raise self._fork("is the count denied, or the relation?", at, outside, inside)
        if start and self._tokens[start - 1].card == NOT:
            ways = self._bracketed(start, self._at), self._bracketed(start - 1, at)
            raise self._fork("what does the first “not” deny?", start - 1, *ways)
        return tree

    def _skip_relations(self) -> None:
        while isinstance(self._card(self._card() == NOT), Relation):
            self._at += 1 + (self._card() == NOT)
            self._negated_operand()

    def _negated_operand(self) -> Tree:
        if self._card() != NOT:
            return self._operand()
        self._at += 1
        return Tree(NOT, (self._negated_operand(),))

    def _operand(self) -> Tree:
        card = self._card()
        if self._take("("):
            return self._closed(self._summary())
        if isinstance(card, Number):
            raise self._error(
                f"the number {card} is outside a number blank",
                f"A number follows a count, as in “Exactly {card} of Red”.",
            )
        if not isinstance(card, Group | Count):
            raise self._empty_blank("a colour, “Piece” or another tree")
        self._at += 1
        if isinstance(card, Count):
            return Tree(card, (self._glued(self._number), self._negated_operand()))
        return Tree(card)

    def _number(self) -> Tree:
        card = self._card()
        if self._take("("):
            return self._closed(self._glued(self._number))
        if not (isinstance(card, Number) or card == NOT):
            raise self._empty_blank("a number")
        self._at += 1
        return Tree(card) if isinstance(card, Number) else Tree(NOT, (self._number(),))

    def _closed(self, tree: Tree) -> Tree:
        if not self._take(")"):
            raise self._unjoined()
        return tree

    def _check_grouping(self, terms: list[_Term]) -> None:
        for index, (left, right) in enumerate(pairwise(terms)):
            glue, last = left.end, terms[-1].end
            if self._card_at(glue) != self._card_at(terms[0].end):
                ways = self._bracketed(terms[0].start, glue), self._bracketed(left.start, last)
                raise self._fork("which comes first, the “and” or the “or”?", glue, *ways)
            if self._is_bare_colour(right) and (blank := self._open_right_blank(left)):
                end = self._run_of_colours(terms[index + 1 :]).end
                ways = self._bracketed(left.start, glue), self._bracketed(blank, end)
                raise self._fork(
                    "the colour after this could be in the blank or outside it", glue, *ways
                )
            if self._is_negated(left) and right.tree.card != NOT:
                ways = self._bracketed(left.start, glue), self._bracketed(left.start + 1, last)
                raise self._fork("how far does this “not” reach?", left.start, *ways)
            if self._is_bare_colour(left) and (relation := self._open_relation(right)):
                start = self._run_of_colours(terms[index::-1]).start
                ways = self._bracketed(right.start, right.end), self._bracketed(start, relation)
                raise self._fork(
                    "the colour before this could be in the blank or outside it", glue, *ways
                )

    def _outer_cards(self, term: _Term) -> list[tuple[int, Card]]:
        """The term's cards that no bracket encloses, each with its position."""
        found, depth = [], 0
        for at in range(term.start, term.end):
            token = self._tokens[at]
            if token.card is None:
                depth += 1 if token.word == "(" else -1
            elif depth == 0:
                found.append((at, token.card))
        return [] if found and found[-1][1] == VICE_VERSA else found

    def _is_bare_colour(self, term: _Term) -> bool:
        *before, last = self._tokens[term.start : term.end]
        return isinstance(last.card, Group) and all(token.card == NOT for token in before)

    def _run_of_colours(self, terms: list[_Term]) -> _Term:
        """The furthest of the bare colours that the terms begin with."""
        others = (at for at, term in enumerate(terms) if not self._is_bare_colour(term))
        return terms[next(others, len(terms)) - 1]

    def _is_negated(self, term: _Term) -> bool:
        return self._outer_cards(term)[:1] == [(term.start, NOT)]

    def _open_relation(self, term: _Term) -> int | None:
        """Where the term's left blank ends, if it is a relation outside brackets."""
        for at, card in self._outer_cards(term):
            if isinstance(card, Relation):
                return at - (self._tokens[at - 1].card == NOT)
        return None

    def _open_right_blank(self, term: _Term) -> int | None:
        """Where the term's last blank starts, if it is a relation or a count outside brackets."""
        for at, card in reversed(self._outer_cards(term)):
            if isinstance(card, Relation):
                return at + 1
            if isinstance(card, Count):
                resume, self._at = self._at, at + 1
                self._glued(self._number)
                blank, self._at = self._at, resume
                return blank
        return None

    def _card(self, ahead: int = 0) -> Card | None:
        at = self._at + ahead
        return self._tokens[at].card if at < len(self._tokens) else None

    def _card_at(self, at: int) -> Card:
        card = self._tokens[at].card
        assert card is not None
        return card

    def _take(self, bracket: str) -> bool:
        upcoming = self._tokens[self._at : self._at + 1]
        found = any(token.card is None and token.word == bracket for token in upcoming)
        self._at += found
        return found

    def _split(self, start: int, end: int) -> tuple[list[Token], list[Token], list[Token]]:
        return self._tokens[:start], self._tokens[start:end], self._tokens[end:]

    def _bracketed(self, start: int, end: int) -> list[Token]:
        before, inside, after = self._split(start, end)
        opening, closing = inside[0], inside[-1]
        return [
            *before,
            opening._replace(card=None, word="("),
            *inside,
            closing._replace(card=None, word=")"),
            *after,
        ]

    def _fork(self, question: str, at: int, *ways: list[Token]) -> _Fork:
        return _Fork(question, _spot(self._text, self._tokens[at]), *ways)

    def _error(self, message: str, remedy: str, at: int | None = None) -> InputError:
        token = self._tokens[self._at if at is None else at]
        return refusal(message, _spot(self._text, token), remedy)

    def _typed(self, at: int) -> str:
        return quoted(self._text[self._tokens[at].start : self._tokens[at].end])

    def _empty_blank(self, wanted: str) -> InputError:
        side, at = ("after", self._at - 1) if self._at else ("before", 0)
        return self._error(
            f"the blank {side} {self._typed(at)} is empty", f"Put {wanted} there.", at
        )

    def _unjoined(self) -> InputError:
        return self._error(
            f"nothing joins {self._typed(self._at)} to what comes before it",
            "Join the two with “and”, “or” or a relation.",
        )
