"""The order in which the cards of a typed summary bind."""

from collections.abc import Callable
from itertools import pairwise

from inkref.zendo.cards import NOT, VICE_VERSA, Count, Joiner, Number, PieceGroup, Relation
from inkref.zendo.parsing.cursor import Cursor
from inkref.zendo.parsing.grouping import Term, check_grouping
from inkref.zendo.tree import Tree


class Grammar(Cursor):
    """Loosest first: vice-versa, and/or, not, a relation, a count."""

    def whole(self) -> Tree:
        tree = self._summary()
        if self.at < len(self.tokens):
            raise self.unjoined()
        return tree

    def _summary(self) -> Tree:
        start = self.at
        tree = self._glued(self._negated_relation)
        while self.card() == VICE_VERSA:
            if not tree.has_relation():
                raise self.error(
                    "card-misplaced",
                    "“and vice-versa” has no relation to turn round",
                    "Put it after a relation, as in “Red West of Blue and vice-versa”.",
                )
            self.at += 1
            turned = Term(Tree(VICE_VERSA, (tree,)), start, self.at)
            tree = self._glued(self._negated_relation, turned)
        return tree

    def _glued(self, read_side: Callable[[], Tree], first: Term | None = None) -> Tree:
        start = self.at
        terms = [first or Term(read_side(), start, self.at)]
        while isinstance(self.card(), Joiner):
            start = self.at = self.at + 1
            terms.append(Term(read_side(), start, self.at))
        check_grouping(self, terms)
        tree = terms[0].tree
        for left, right in pairwise(terms):
            tree = Tree(self.card_at(left.end), (tree, right.tree))
        return tree

    def _negated_relation(self) -> Tree:
        if self.card() == NOT:
            self.at += 1
            return Tree(NOT, (self._negated_relation(),))
        start = self.at
        left = self._operand()
        if self.card() == NOT and isinstance(self.card(1), Relation):
            return self._denied_relation(left, start)
        return self._relation(left, start) if isinstance(self.card(), Relation) else left

    def _relation(self, left: Tree, start: int) -> Tree:
        at = self.at
        self.at = self.last_blanks[at] = at + 1
        says_no = self.card() == NOT and self.tokens[self.at].word == "no"
        right = self._negated_operand()
        end = self.at
        if says_no:
            before, (relation, no), after = self.split(at, at + 2)
            denial = no._replace(word="not")
            denied = before[:-1] if before[-1].card == NOT else [*before, denial]
            ways = [*denied, relation, *after], [*before, relation, denial, *after]
            raise self.fork("does “no” deny the relation, or the colour?", at + 1, *ways)
        self.at += self.card() == NOT and isinstance(self.card(1), Relation)
        if isinstance(self.card(), Relation):
            second = self.at
            self._skip_relations()
            ways = self.bracketed(start, end), self.bracketed(at + 1, self.at)
            raise self.fork("which pieces is the second relation about?", second, *ways)
        return Tree(self.card_at(at), (left, right))

    def _denied_relation(self, left: Tree, start: int) -> Tree:
        """`red isn't next to blue`."""
        at = self.at
        self.at += 1
        tree = Tree(NOT, (self._relation(left, start),))
        before, subject, (denial, *after) = self.split(start, at)
        outside = [*before, denial, *subject, *after]
        if isinstance(subject[0].card, Count):
            inside = self.bracketed(self.last_blanks[start], self.at)
            raise self.fork("is the count denied, or the relation?", at, outside, inside)
        if start and self.tokens[start - 1].card == NOT:
            ways = self.bracketed(start, self.at), self.bracketed(start - 1, at)
            raise self.fork("what does the first “not” deny?", start - 1, *ways)
        return tree

    def _skip_relations(self) -> None:
        while isinstance(self.card(self.card() == NOT), Relation):
            self.at += 1 + (self.card() == NOT)
            self._negated_operand()

    def _negated_operand(self) -> Tree:
        if self.card() != NOT:
            return self._operand()
        self.at += 1
        return Tree(NOT, (self._negated_operand(),))

    def _operand(self) -> Tree:
        card = self.card()
        if self.take("("):
            return self._closed(self._summary())
        if isinstance(card, Number):
            raise self.error(
                "card-misplaced",
                f"the number {card} is outside a number blank",
                f"A number follows a count, as in “Exactly {card} of Red”.",
            )
        if not isinstance(card, PieceGroup | Count):
            raise self.empty_blank("a colour, “Piece” or another tree")
        at = self.at
        self.at += 1
        if isinstance(card, PieceGroup):
            return Tree(card)
        number = self._glued(self._number)
        self.last_blanks[at] = self.at
        return Tree(card, (number, self._negated_operand()))

    def _number(self) -> Tree:
        card = self.card()
        if self.take("("):
            return self._closed(self._glued(self._number))
        if not (isinstance(card, Number) or card == NOT):
            raise self.empty_blank("a number")
        self.at += 1
        return Tree(card) if isinstance(card, Number) else Tree(NOT, (self._number(),))

    def _closed(self, tree: Tree) -> Tree:
        if not self.take(")"):
            raise self.unjoined()
        return tree
