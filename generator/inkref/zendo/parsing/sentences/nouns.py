"""The words for pieces, and for how many: “anything but green”, “two or more reds”."""

from typing import NamedTuple

from inkref.zendo.cards import AND, NOT, OR, PIECE, Card, Count, Number, PieceGroup
from inkref.zendo.parsing.sentences.chart import Found, ParseChart, rule
from inkref.zendo.parsing.sentences.claims import is_plain, overlap
from inkref.zendo.parsing.sentences.phrases import AT_LEAST, AT_MOST, EACH_COLOUR, EXACTLY
from inkref.zendo.tree import Tree, glued, negated


class Amount(NamedTuple):
    """A count with its number blank filled."""

    card: Card
    numbers: Tree

    def of(self, group: Tree) -> Tree:
        return Tree(self.card, (self.numbers, group))


class Nouns(ParseChart):
    def bracketed(self, at: int) -> Found[Tree]:
        """Each tree in the brackets that open here."""
        raise NotImplementedError

    @rule
    def kind(self, at: int) -> Found[Tree]:
        """“Red”, “non-red”, “red corners”, or something in brackets."""
        if card := self.card(at, PieceGroup):
            yield Tree(card), at + 1
            place = self.card(at + 1, PieceGroup)
            if card.is_colour and place and place.is_place:
                yield overlap(Tree(card), Tree(place)), at + 2
        elif self.word(at) == "non" and (card := self.card(at + 1, PieceGroup)):
            yield Tree(NOT, (Tree(card),)), at + 2
        elif self.word(at) == "(" and self.word(at + 1) not in ("every", "only", "nothing"):
            yield from self.bracketed(at)

    @rule
    def kinds(self, at: int) -> Found[Tree]:
        """One kind, or the pieces of several, whether “and” or “or” joins them."""
        yield from self.kind(at)
        for (_, kinds), end in self.series(self.past(at, "either", "both"), self.kind):
            yield glued(OR, kinds), end

    def pair(self, at: int, joiner: str) -> Found[tuple[Tree, Tree]]:
        for (_, kinds), end in self.series(at, self.kind, (joiner,)):
            if len(kinds) == 2 and all(map(is_plain, kinds)):
                yield (kinds[0], kinds[1]), end

    def but_not_both(self, at: int) -> list[int]:
        """The position after those words, if they are here."""
        is_said = self.word(at) in ("but", "and", ",") and self.says(at + 1, "not", "both")
        return [self.past(at + 3, "at once")] if is_said else []

    @rule
    def neither(self, at: int) -> Found[Tree]:
        if self.word(at) == "neither":
            for (_, kinds), end in self.series(at + 1, self.kind, ("nor", "or")):
                yield glued(OR, kinds), end

    @rule
    def excepted(self, at: int) -> Found[Tree]:
        """The green of “anything but green” and “all but green”."""
        after = self.past(at, "every")
        after += self.card(after, PieceGroup) == PIECE
        if after > at and self.word(after) in ("but", "except"):
            yield from ((group, end) for group, end in self.kinds(after + 1) if is_plain(group))

    @rule
    def sole(self, at: int) -> Found[Tree]:
        """The red of “only red” and “nothing but red”."""
        if self.word(at) == "only":
            yield from self.kinds(at + 1)
        elif self.word(at) in ("no", "nothing"):
            yield from self.excepted(at + 1)

    @rule
    def group(self, at: int) -> Found[Tree]:
        yield from self.kinds(at)
        yield from ((negated(group), end) for group, end in self.excepted(at))

    @rule
    def amount(self, at: int, only: bool = False) -> Found[Amount]:
        """A bare number is found twice, since “two reds” may or may not allow a third."""
        deck = self.vocabulary.in_deck
        if count := self.card(at, Count):
            yield from ((Amount(count, numbers), end) for numbers, end in self._numbers(at + 1))
        if self.word(at) == "not":
            for (count_card, numbers), end in (
                self.amount(at + 1) if self.card(at + 1, Count) else ()
            ):
                yield Amount(count_card, negated(numbers)), end
        yield from self._range(at)
        only |= self.word(at) == "only"
        for numbers, end in self._numbers(self.past(at, "only")):
            if self.word(end) == "bound" and (bound := self.card(end + 1, Count)):
                if not numbers.parts:  # “1, or 3 or more” is not at least 1.
                    yield Amount(bound, numbers), end + 2
                continue
            yield Amount(deck(EXACTLY), numbers), end
            if not numbers.parts and numbers.card != self.vocabulary.number(0):
                yield Amount(deck(AT_MOST if only else AT_LEAST), numbers), end

    @rule
    def counted(self, at: int, only: bool = False) -> Found[tuple[Amount, Tree]]:
        """“Two or more reds”, and also “two reds or more” and “two reds at most”."""
        for amount, after in self.amount(at, only):
            yield from (((amount, group), end) for group, end in self.group(after))
            yield from (
                ((amount, Tree(EACH_COLOUR)), end) for end in self._each_colour(amount, after)
            )
        for numbers, after in self._numbers(at):
            for group, last in self.group(after):
                end = self.past(last, "bound")
                count = self.card(end, Count)
                if (
                    count
                    and not numbers.parts
                    and count.comparison in ("exactly", "at-least", "at-most")
                ):
                    yield (Amount(count, numbers), group), end + 1

    def _each_colour(self, amount: Amount, at: int) -> list[int]:
        """The position after words that make the amount a limit on each colour by itself."""
        is_piece = self.card(at, PieceGroup) == PIECE
        if is_piece and self.typed(at).endswith(("any colour", "any color")):
            return [at + 1]  # This is also read as the one card Piece.
        # “Can't touch one of each colour” is about all four at once.
        is_limit = amount.card not in map(self.vocabulary.in_deck, (EXACTLY, AT_LEAST))
        word = self.word(at + is_piece)
        return (
            [at + is_piece + 1]
            if word == "any colour" or (word == "each colour" and is_limit)
            else []
        )

    def _number(self, at: int) -> Found[Tree]:
        if card := self.card(at, Number):
            yield Tree(card), at + 1

    def _numbers(self, at: int) -> Found[Tree]:
        yield from self._number(at)
        for (_, numbers), end in self.series(self.past(at, "either"), self._number, ("or",)):
            yield glued(OR, numbers), end

    def _range(self, at: int) -> Found[Amount]:
        """“Between 1 and 3”, “1 to 3”, “at least 1 but at most 3”."""
        first = self.card(at, Count)
        start = at + 1 if first else self.past(at, "between")
        second = self.card(start + 2, Count)
        low, high = self.card(start, Number), self.card(start + 2 + bool(second), Number)
        if first or second:
            comparisons = first and first.comparison, second and second.comparison
            is_range = comparisons == ("at-least", "at-most") and self.word(start + 1) in (
                "and",
                "but",
            )
        else:
            is_range = self.word(start + 1) in (("to", "and") if start > at else ("to",))
        if is_range and low and high and low.value <= high.value:
            beyond = Tree(NOT, (Tree(self.vocabulary.number(high.value + 1)),))
            numbers = Tree(AND, (Tree(low), beyond))
            yield Amount(self.vocabulary.in_deck(AT_LEAST), numbers), start + 3 + bool(second)
