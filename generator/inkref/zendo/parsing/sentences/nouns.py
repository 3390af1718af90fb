"""The words for pieces, and for how many: “anything but green”, “two or more reds”."""

from typing import NamedTuple

from inkref.zendo.cards import AND, NOT, OR, PIECE, Card, Count, Number, PieceGroup
from inkref.zendo.parsing.sentences.chart import Found, Place, rule, series
from inkref.zendo.parsing.sentences.claims import is_plain, overlap
from inkref.zendo.parsing.sentences.phrases import AT_LEAST, AT_MOST, EACH_COLOUR, EXACTLY
from inkref.zendo.parsing.sentences.vocabulary import Vocabulary
from inkref.zendo.tree import Tree, glued, negated


class Amount(NamedTuple):
    """A count with its number blank filled."""

    card: Card
    numbers: Tree

    def of(self, group: Tree) -> Tree:
        return Tree(self.card, (self.numbers, group))


def at_least(number: int, deck: Vocabulary) -> Amount:
    return Amount(deck.in_deck(AT_LEAST), Tree(deck.number(number)))


@rule
def kind(at: Place) -> Found[Tree]:
    """“Red”, “non-red”, “red corners”, or something in brackets."""
    if card := at.card(PieceGroup):
        yield Tree(card), at.next
        place = at.next.card(PieceGroup)
        if card.is_colour and place and place.is_place:
            yield overlap(Tree(card), Tree(place)), at + 2
    elif at.word == "non" and (card := at.next.card(PieceGroup)):
        yield Tree(NOT, (Tree(card),)), at + 2
    elif at.word == "(" and at.next.word not in ("every", "only", "nothing"):
        yield from at.chart.bracketed(at)


@rule
def kinds(at: Place) -> Found[Tree]:
    """One kind, or the pieces of several, whether “and” or “or” joins them."""
    yield from kind(at)
    for (_, each), end in series(at.past("either", "both"), kind):
        yield glued(OR, each), end


def pair(at: Place, joiner: str) -> Found[tuple[Tree, Tree]]:
    for (_, each), end in series(at, kind, (joiner,)):
        if len(each) == 2 and all(map(is_plain, each)):
            yield (each[0], each[1]), end


def but_not_both(at: Place) -> list[Place]:
    """The place after those words, if they are here."""
    is_said = at.word in ("but", "and", ",") and at.next.says("not", "both")
    return [(at + 3).past("at once")] if is_said else []


@rule
def neither(at: Place) -> Found[Tree]:
    if at.word == "neither":
        for (_, each), end in series(at.next, kind, ("nor", "or")):
            yield glued(OR, each), end


@rule
def excepted(at: Place) -> Found[Tree]:
    """The green of “anything but green” and “all but green”."""
    after = at.past("every")
    after += after.card(PieceGroup) == PIECE
    if after > at and after.word in ("but", "except"):
        yield from ((tree, end) for tree, end in kinds(after.next) if is_plain(tree))


@rule
def sole(at: Place) -> Found[Tree]:
    """The red of “only red” and “nothing but red”."""
    if at.word == "only":
        yield from kinds(at.next)
    elif at.word in ("no", "nothing"):
        yield from excepted(at.next)


@rule
def group(at: Place) -> Found[Tree]:
    yield from kinds(at)
    yield from ((negated(tree), end) for tree, end in excepted(at))


@rule
def amount(at: Place, only: bool = False) -> Found[Amount]:
    """A bare number is found twice, since “two reds” may or may not allow a third."""
    if count := at.card(Count):
        yield from ((Amount(count, numbers), end) for numbers, end in _numbers(at.next))
    if at.word == "not":
        for (count_card, numbers), end in amount(at.next) if at.next.card(Count) else ():
            yield Amount(count_card, negated(numbers)), end
    yield from _range(at)
    only |= at.word == "only"
    for numbers, end in _numbers(at.past("only")):
        if end.word == "bound" and (bound := end.next.card(Count)):
            if not numbers.parts:  # “1, or 3 or more” is not at least 1.
                yield Amount(bound, numbers), end + 2
            continue
        yield Amount(at.deck.in_deck(EXACTLY), numbers), end
        if not numbers.parts and numbers.card != at.deck.number(0):
            yield Amount(at.deck.in_deck(AT_MOST if only else AT_LEAST), numbers), end


@rule
def counted(at: Place, only: bool = False) -> Found[tuple[Amount, Tree]]:
    """“Two or more reds”, and also “two reds or more” and “two reds at most”."""
    for how_many, after in amount(at, only):
        yield from (((how_many, pieces), end) for pieces, end in group(after))
        yield from (((how_many, Tree(EACH_COLOUR)), end) for end in _each_colour(how_many, after))
    for numbers, after in _numbers(at):
        for pieces, last in group(after):
            end = last.past("bound")
            count = None if numbers.parts else end.card(Count)
            if count and count.comparison in ("exactly", "at-least", "at-most"):
                yield (Amount(count, numbers), pieces), end.next


def _each_colour(how_many: Amount, at: Place) -> list[Place]:
    """The place after words that make the amount a limit on each colour by itself."""
    is_piece = at.card(PieceGroup) == PIECE
    if is_piece and at.typed.endswith(("any colour", "any color")):
        return [at.next]  # This is also read as the one card Piece.
    # “Can't touch one of each colour” is about all four at once.
    is_limit = how_many.card not in map(at.deck.in_deck, (EXACTLY, AT_LEAST))
    at += is_piece
    return [at.next] if at.word == "any colour" or (at.word == "each colour" and is_limit) else []


def _number(at: Place) -> Found[Tree]:
    if card := at.card(Number):
        yield Tree(card), at.next


def _numbers(at: Place) -> Found[Tree]:
    yield from _number(at)
    for (_, numbers), end in series(at.past("either"), _number, ("or",)):
        yield glued(OR, numbers), end


def _range(at: Place) -> Found[Amount]:
    """“Between 1 and 3”, “1 to 3”, “at least 1 but at most 3”."""
    first = at.card(Count)
    start = at.next if first else at.past("between")
    second = (start + 2).card(Count)
    low, high = start.card(Number), (start + 2 + bool(second)).card(Number)
    if first or second:
        comparisons = first and first.comparison, second and second.comparison
        is_range = comparisons == ("at-least", "at-most") and start.next.word in ("and", "but")
    else:
        is_range = start.next.word in (("to", "and") if start > at else ("to",))
    if is_range and low and high and low.value <= high.value:
        beyond = Tree(NOT, (Tree(at.deck.number(high.value + 1)),))
        numbers = Tree(AND, (Tree(low), beyond))
        yield Amount(at.deck.in_deck(AT_LEAST), numbers), start + 3 + bool(second)
