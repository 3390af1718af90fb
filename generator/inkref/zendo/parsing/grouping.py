"""Finds where `and`, `or` and `not` without brackets can be read in two ways."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from inkref.zendo.cards import NOT, VICE_VERSA, Card, PieceGroup, Relation
from inkref.zendo.parsing.cursor import Cursor
from inkref.zendo.tree import Tree


class Term(NamedTuple):
    """One side of some glue: its tree, and the tokens that it covers."""

    tree: Tree
    start: int
    end: int


def check_grouping(cursor: Cursor, terms: list[Term]) -> None:
    """Raises a Fork at the first doubt. The glue after each term is at that term's end."""
    bracketed, last = cursor.bracketed, terms[-1].end
    for index, (left, right) in enumerate(pairwise(terms)):
        glue = left.end
        if cursor.card_at(glue) != cursor.card_at(terms[0].end):
            ways = bracketed(terms[0].start, glue), bracketed(left.start, last)
            raise cursor.fork("which comes first, the “and” or the “or”?", glue, *ways)
        colours = _bare_colours(cursor, terms[index + 1 :])
        if colours and (blank := _open_last_blank(cursor, left)):
            ways = bracketed(left.start, glue), bracketed(blank, colours[-1].end)
            question = "the colour after this could be in the blank or outside it"
            raise cursor.fork(question, glue, *ways)
        if _outer_cards(cursor, left)[:1] == [(left.start, NOT)] and right.tree.card != NOT:
            ways = bracketed(left.start, glue), bracketed(left.start + 1, last)
            raise cursor.fork("how far does this “not” reach?", left.start, *ways)
        colours = _bare_colours(cursor, terms[index::-1])
        if colours and (blank_end := _open_left_blank_end(cursor, right)):
            ways = bracketed(right.start, right.end), bracketed(colours[-1].start, blank_end)
            question = "the colour before this could be in the blank or outside it"
            raise cursor.fork(question, glue, *ways)


def _outer_cards(cursor: Cursor, term: Term) -> list[tuple[int, Card]]:
    """The term's cards that no bracket encloses, with their positions. A vice-versa encloses."""
    found, depth = [], 0
    for at, token in enumerate(cursor.tokens[term.start : term.end], term.start):
        if token.card is None:
            depth += 1 if token.word == "(" else -1
        elif depth == 0:
            found.append((at, token.card))
    return [] if found and found[-1][1] == VICE_VERSA else found


def _bare_colours(cursor: Cursor, terms: list[Term]) -> list[Term]:
    """The terms at the start that are each a colour, with or without `not`."""

    def is_bare(term: Term) -> bool:
        *before, last = cursor.tokens[term.start : term.end]
        return isinstance(last.card, PieceGroup) and all(token.card == NOT for token in before)

    return list(takewhile(is_bare, terms))


def _open_left_blank_end(cursor: Cursor, term: Term) -> int | None:
    relations = (at for at, card in _outer_cards(cursor, term) if isinstance(card, Relation))
    return next((at - (cursor.tokens[at - 1].card == NOT) for at in relations), None)


def _open_last_blank(cursor: Cursor, term: Term) -> int | None:
    blanks = (cursor.last_blanks.get(at) for at, _ in reversed(_outer_cards(cursor, term)))
    return next(filter(None, blanks), None)
