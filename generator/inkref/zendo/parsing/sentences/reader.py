"""Every tree that a sentence of one or more statements could mean."""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.problems import InputError
from inkref.zendo.cards import AND, NOT, OR, PIECE, VICE_VERSA, Card, PieceGroup, Relation
from inkref.zendo.judging.meaning import is_list, quota_of
from inkref.zendo.parsing.errors import AmbiguousSummaryError
from inkref.zendo.parsing.notation import read_tokens
from inkref.zendo.parsing.sentences.chart import Found, rule
from inkref.zendo.parsing.sentences.claims import is_plain
from inkref.zendo.parsing.sentences.follow_ups import FollowUps
from inkref.zendo.parsing.tokens import Token
from inkref.zendo.tree import Tree, glued, negated

_JOINERS: dict[str, Card] = {"and": AND, "but": AND, ",": AND, "or": OR}
_VERBS = ("is", "must", "need", "may", "allowed", "banned", "put", "have")
_CLOSING_WORDS = {"either", "both", "neither", "only", "except", "if", "unless", "there"}
_DENIALS = ("no", "nothing", "not", "neither", "banned")


class _Run(NamedTuple):
    """Statements joined by one glue. `last` is where the last of them starts."""

    tree: Tree
    glue: Card | None
    last: int


class Reader(FollowUps):
    def trees(self) -> list[Tree]:
        """There are none if it is no sentence, and several if it is ambiguous."""
        trees = self._spanning(0, len(self.tokens))
        return list(dict.fromkeys([*trees, *(self._with_bare_colours() if trees else ())]))

    @rule
    def bracketed(self, at: int) -> Found[Tree]:
        depth, end = 1, at + 1
        while depth:
            depth += {"(": 1, ")": -1}.get(self.word(end), 0)
            end += 1
        try:
            trees = as_notation(self.text, self.tokens[at + 1 : end - 1])
        except InputError:
            trees = []
        return [(tree, end) for tree in trees or self._spanning(at + 1, end - 1)]

    def _spanning(self, start: int, end: int) -> list[Tree]:
        return [run.tree for run, after in self._runs(start) if after == end]

    @rule
    def _runs(self, at: int) -> Found[_Run]:
        waiting = [(_Run(tree, None, at), end) for tree, end in self.statement(at)]
        while waiting:
            run, end = waiting.pop(0)
            yield run, end
            if self._turns_round(run.tree, end):
                waiting.append((_Run(Tree(VICE_VERSA, (run.tree,)), None, run.last), end + 1))
            for tree, after in self.follow_up(run.last, end) if run.glue != OR else ():
                waiting.append((_Run(Tree(AND, (run.tree, tree)), AND, end + 1), after))
            glue = _JOINERS.get(self.word(end))
            if glue and run.glue in (None, glue):
                for tree, after in self.statement(end + 1):
                    if self._can_join(run, end, tree, after):
                        waiting.append((_Run(Tree(glue, (run.tree, tree)), glue, end + 1), after))

    def _turns_round(self, tree: Tree, at: int) -> bool:
        """“Or vice versa” is the same card only after a denial."""
        if self.card(at, Card) != VICE_VERSA or not tree.has_relation():
            return False
        return self.tokens[at].word not in ("or", "nor") or tree.card == NOT

    def _can_join(self, run: _Run, at: int, tree: Tree, end: int) -> bool:
        """Not if the words before the glue might reach past it: “never this or that”."""
        left, right = self.words(run.last, at), self.words(at + 1, end)
        if is_list(Tree(AND, (run.tree, tree))) or (run.tree.card == VICE_VERSA and run.glue):
            return False
        if self._has_relation(run.last, at) and self._is_fragment(tree, at, end):
            return False
        if not left & {*_DENIALS, "only", "if", "unless"}:
            return True
        if self.word(at) == "or":
            return bool(quota_of(run.tree) and quota_of(tree) and "there" in right)
        if self.word(at + 1) == "put":
            return False
        return bool(right & {*_VERBS, *_DENIALS, "only", "("}) or self._is_count_alone(tree)

    def _has_relation(self, start: int, end: int) -> bool:
        return any(self.card(at, Relation) for at in range(start, end))

    def _is_fragment(self, tree: Tree, glue: int, end: int) -> bool:
        """Could it be one more partner, as in “next to blue and only blue”?"""
        words = [self.word(at) for at in range(glue, end)]
        is_plainly_apart = words[0] == "," or words[1] == "(" or words[:2] == ["and", "no"]
        return is_plain(tree) and not is_plainly_apart and not set(words) & set(_VERBS)

    def _is_count_alone(self, tree: Tree) -> bool:
        quota = quota_of(tree)
        return quota is not None and (quota.allows_none or len(quota.changes) > 1)

    def _with_bare_colours(self) -> list[Tree]:
        """The rival readings of “red next to blue or green”, where a colour stands by itself."""
        trees, last = [], len(self.tokens)
        words = self.words(0, last)
        is_mutual = any(not self.card(end, Card) for _, end in self.mutual(0))
        if is_mutual or words & _CLOSING_WORDS:
            return []
        for at in range(1, last - 1):
            glue = _JOINERS.get(self.word(at))
            is_exception = self.word(at) == "but" and self.card(at - 1, Card) == PIECE
            if glue is None or is_exception or self.word(at) == ",":
                continue
            if self._is_open_after(at):
                for bare in self._bare(at + 1, last, glue):
                    trees += [glued(glue, (tree, bare)) for tree in self._spanning(0, at)]
            if self._has_relation(at, last):
                for bare in self._bare(0, at, glue):
                    trees += [glued(glue, (bare, tree)) for tree in self._spanning(at + 1, last)]
        return trees

    def _is_open_after(self, at: int) -> bool:
        """Does the statement before this glue end in the blank of a relation or a count?"""
        card = self.card(at - 2, Card)
        return bool(self.card(at - 1, PieceGroup) and card and card.kind in ("relation", "number"))

    def _bare(self, start: int, end: int, glue: Card) -> list[Tree]:
        if self.word(start) == "not":
            return [negated(tree) for tree, after in self.kind(start + 1) if after == end]
        found = [tree for tree, after in self.kind(start) if after == end]
        series = self.series(start, self.kind)
        return found + [glued(glue, kinds) for (_, kinds), after in series if after == end]


def as_notation(text: str, tokens: Sequence[Token]) -> list[Tree]:
    """The trees of words in the order of their cards, which may go by their usual names.

    There are none if some word plays a part that only a sentence has.
    """
    kept: list[Token] = []
    denies = False
    for at, token in enumerate(tokens):
        word, after = token.word, [each.card or each.word for each in tokens[at + 1 : at + 3]]
        is_first = not kept or kept[-1].card in (AND, OR) or kept[-1].word == "("
        denies = denies and not is_first
        if kept and isinstance(kept[-1].card, Relation) and not token.card and word in _VERBS:
            return []  # The relation is a noun: “red's neighbours must be blue”.
        if token.card or word in ("(", ")", ","):
            kept.append(token)
        elif word in ("and", "or"):
            kept.append(token._replace(card=_JOINERS[word]))
        elif word in ("no", "non", "not") or (
            word == "nothing" and is_first and isinstance(after[-1], Relation)
        ):
            kept.append(token._replace(card=NOT))
            denies = True
        elif not (
            word in ("is", "be", "must")
            or (word == "need" and not denies)
            or (word == "every" and is_first and not (kept and kept[-1].word == "("))
            or (word == "may" and (denies or after[:1] == ["not"]))
        ):
            return []
    if any(token.card == VICE_VERSA and token.word in ("or", "nor") for token in kept):
        return []
    try:
        return [read_tokens(text, kept)]
    except AmbiguousSummaryError as error:
        return list(error.trees)
