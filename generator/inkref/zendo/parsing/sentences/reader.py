"""Every tree that a sentence of one or more statements could mean."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from inkref.problems import InputError
from inkref.zendo.cards import AND, NOT, OR, PIECE, VICE_VERSA, Card, PieceGroup, Relation
from inkref.zendo.judging.meaning import is_list, quota_of
from inkref.zendo.parsing.errors import AmbiguousSummaryError
from inkref.zendo.parsing.notation import read_tokens
from inkref.zendo.parsing.sentences import arrangements, conditions, follow_ups, nouns, statements
from inkref.zendo.parsing.sentences.chart import Chart, Found, Place, rule, series
from inkref.zendo.parsing.sentences.claims import for_each_colour, is_plain, sensible
from inkref.zendo.parsing.tokens import Token
from inkref.zendo.tree import Tree, glued, negated

_FORMS = (
    statements.subject_first,
    statements.command,
    statements.deed_first,
    statements.existence,
    statements.place_first,
    statements.number_of,
    statements.so_many_for_every,
    arrangements.mutual,
    arrangements.not_both,
    statements.per_line,
    arrangements.line_first,
    statements.just_the_pieces,
    conditions.if_first,
    conditions.leave_with_a_limit,
)
_JOINERS: dict[str, Card] = {"and": AND, "but": AND, ",": AND, "or": OR}
_VERBS = ("is", "must", "need", "may", "allowed", "banned", "put", "have")
_CLOSING_WORDS = {"either", "both", "neither", "only", "except", "if", "unless", "there"}
_DENIALS = ("no", "nothing", "not", "neither", "banned")


class _Run(NamedTuple):
    """Statements joined by one glue. `last` is where the last of them starts."""

    tree: Tree
    glue: Card | None
    last: Place


def trees_in(chart: Chart) -> list[Tree]:
    """There are none if it is no sentence, and several if it is ambiguous."""
    start, end = Place(0, chart), Place(len(chart.tokens), chart)
    trees = _spanning(start, end)
    rivals = _with_bare_colours(start, end) if trees else []
    return list(dict.fromkeys([*trees, *without_stray_colours(chart.text, chart.tokens, rivals)]))


def without_stray_colours(text: str, tokens: Sequence[Token], trees: Sequence[Tree]) -> list[Tree]:
    """Nobody who says “red can't touch blue or green” means “…, or else Green”.

    With no such verb, or with brackets, the words may be cards in their order, and all trees stay.
    """
    words = ["" if token.card else token.word for token in tokens]
    denials = [text[t.start : t.end].casefold() for t in tokens if t.word == "not"]
    has_verb = set(words) & set(_VERBS) - {"is"} or ("is", "not") in pairwise(words)
    if "(" in words or not (has_verb or set(denials) - {"not"}):
        return list(trees)
    return [tree for tree in trees if not _has_stray_colour(tree)]


def _has_stray_colour(tree: Tree) -> bool:
    """“…and no green” is a rule of its own, and so is no stray."""
    if tree.card not in (AND, OR, NOT) or not tree.has_relation():
        return False
    return any(
        (is_plain(part) and (tree.card == OR or NOT not in part.cards())) or _has_stray_colour(part)
        for part in tree.parts
    )


@rule
def statement(at: Place) -> Found[Tree]:
    for form in _FORMS:
        for tree, end in form(at):
            yield from sensible(end.past("overall"), for_each_colour, tree)
    if at.word == "(":
        yield from bracketed(at)


@rule
def bracketed(at: Place) -> Found[Tree]:
    depth, end = 1, at.next
    while depth:
        depth += {"(": 1, ")": -1}.get(end.word, 0)
        end += 1
    try:
        trees = as_notation(at.chart.text, at.chart.tokens[at.next : end - 1])
    except InputError:
        trees = []
    return [(tree, end) for tree in trees or _spanning(at.next, end - 1)]


def _spanning(start: Place, end: Place) -> list[Tree]:
    return [run.tree for run, after in _runs(start) if after == end]


@rule
def _runs(at: Place) -> Found[_Run]:
    waiting = [(_Run(tree, None, at), end) for tree, end in statement(at)]
    while waiting:
        run, end = waiting.pop(0)
        yield run, end
        if _turns_round(run.tree, end):
            waiting.append((_Run(Tree(VICE_VERSA, (run.tree,)), None, run.last), end.next))
        for tree, after in follow_ups.follow_up(run.last, end) if run.glue != OR else ():
            waiting.append((_Run(Tree(AND, (run.tree, tree)), AND, end.next), after))
        glue = _JOINERS.get(end.word)
        if glue and run.glue in (None, glue):
            for tree, after in statement(end.next):
                if _can_join(run, end, tree, after):
                    waiting.append((_Run(Tree(glue, (run.tree, tree)), glue, end.next), after))


def _turns_round(tree: Tree, at: Place) -> bool:
    """“Or vice versa” is the same card only after a denial."""
    if at.card(Card) != VICE_VERSA or not tree.has_relation():
        return False
    return at.token.word not in ("or", "nor") or tree.card == NOT


def _can_join(run: _Run, at: Place, tree: Tree, end: Place) -> bool:
    """Not if the words before the glue might reach past it: “never this or that”."""
    left, right = run.last.words_to(at), at.next.words_to(end)
    if is_list(Tree(AND, (run.tree, tree))) or (run.tree.card == VICE_VERSA and run.glue):
        return False
    if _has_relation(run.last, at) and _is_fragment(tree, at, end):
        return False
    if not left & {*_DENIALS, "only", "if", "unless"}:
        return True
    if at.word == "or":
        return bool(quota_of(run.tree) and quota_of(tree) and "there" in right)
    if at.next.word == "put":
        return False
    return bool(right & {*_VERBS, *_DENIALS, "only", "("}) or _is_count_alone(tree)


def _has_relation(start: Place, end: Place) -> bool:
    return any(at.card(Relation) for at in start.up_to(end))


def _is_fragment(tree: Tree, glue: Place, end: Place) -> bool:
    """Could it be one more partner, as in “next to blue and only blue”?"""
    words = [at.word for at in glue.up_to(end)]
    is_plainly_apart = words[0] == "," or words[1] == "(" or words[:2] == ["and", "no"]
    return is_plain(tree) and not is_plainly_apart and not set(words) & set(_VERBS)


def _is_count_alone(tree: Tree) -> bool:
    quota = quota_of(tree)
    return quota is not None and (quota.allows_none or len(quota.changes) > 1)


def _with_bare_colours(start: Place, last: Place) -> list[Tree]:
    """The rival readings of “red next to blue or green”, where a colour stands by itself."""
    trees = []
    is_mutual = any(not end.card(Card) for _, end in arrangements.mutual(start))
    if is_mutual or start.words_to(last) & _CLOSING_WORDS:
        return []
    for at in start.next.up_to(last - 1):
        glue = _JOINERS.get(at.word)
        is_exception = at.word == "but" and (at - 1).card(Card) == PIECE
        if glue is None or is_exception or at.word == ",":
            continue
        if _is_open_after(at):
            for bare in _bare(at.next, last, glue):
                trees += [glued(glue, (tree, bare)) for tree in _spanning(start, at)]
        if _has_relation(at, last):
            for bare in _bare(start, at, glue):
                trees += [glued(glue, (bare, tree)) for tree in _spanning(at.next, last)]
    return trees


def _is_open_after(at: Place) -> bool:
    """Does the statement before this glue end in the blank of a relation or a count?"""
    card = (at - 2).card(Card)
    return bool((at - 1).card(PieceGroup) and card and card.kind in ("relation", "number"))


def _bare(start: Place, end: Place, glue: Card) -> list[Tree]:
    if start.word == "not":
        return [negated(tree) for tree, after in nouns.kind(start.next) if after == end]
    found = [tree for tree, after in nouns.kind(start) if after == end]
    lists = series(start, nouns.kind)
    return found + [glued(glue, kinds) for (_, kinds), after in lists if after == end]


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
