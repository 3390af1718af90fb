"""From the trees that sentences could mean to one tree, or to a refusal that says what to do."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise, product

from inkref.problems import InputError, Problem, Spot, listed, quoted, refusal
from inkref.zendo.analysis.sample import agree_on_sample
from inkref.zendo.cards import AND, OR, PIECE, VICE_VERSA, Card, Number, PieceGroup
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.meaning import is_list, quota_of
from inkref.zendo.parsing.errors import (
    MOST_READINGS,
    AmbiguousSummaryError,
    OtherCardsError,
    ambiguous,
    offering,
    with_readings,
)
from inkref.zendo.parsing.notation import check_shape, has_an_exception, read_tokens
from inkref.zendo.parsing.sentences.chart import Chart, TooInvolved
from inkref.zendo.parsing.sentences.phrases import ANY_PLAY, SAME_ROW
from inkref.zendo.parsing.sentences.reader import (
    as_notation,
    bracketed,
    statement,
    trees_in,
    without_stray_colours,
)
from inkref.zendo.parsing.sentences.vocabulary import Vocabulary, vocabulary_of
from inkref.zendo.parsing.suggestions import suggestions, turned_round
from inkref.zendo.parsing.tokens import Token, number_cards, tokens_in
from inkref.zendo.tree import MAX_CARDS, Tree, glued

MAX_WORDS = 200
_MOST_TREES = 8

_STOP = re.compile(r";|[.!]\s")
_OTHERS = re.compile(
    r"(?i)([;.!,]|\b(and|but|or))\s+((the|all|any|no|every)\s+)*(others|(an)?other\s+\w+)$"
)
_GENERAL_REMEDY = (
    "Say which pieces, then what they must or can't do: “red can't be next to blue”.\n"
    "Or name the cards in order: “not (Red Adjacent to Blue)”."
)
_REMEDIES = {
    "may": "Leave to do something forbids nothing. Say what is forbidden, with “not” or “only”.",
    "every": "A relation asks that each piece on its left has some partner on its right.\n"
    "For “not all”, write “At least 1 of (not …)”.",
    "row": "Does “in a row” mean touching, or anywhere in one row?\n"
    "Say “next to”, or “at most two reds per row”.",
    "either": "The cards judge “or” piece by piece, so it cannot choose between two rules.\n"
    "Say it of one piece: “red must touch blue or green”.",
}


def read_sentences(
    text: str, cards: Sequence[Card], house: HouseRules, notation_error: InputError | None
) -> Tree:
    """`notation_error` is why it is not notation, if it has only the words of notation."""
    vocabulary = vocabulary_of(cards)
    try:
        sentences = _sentences(text, vocabulary)
        tokens = [token for sentence in sentences for token in sentence]
        _check_size(text, tokens)
        _check_others(text, tokens)
        each = [_trees(text, sentence, vocabulary, house.board) for sentence in sentences]
    except InputError as error:
        raise notation_error or error from None
    outcome = _Outcome(text, tokens, vocabulary, house)
    if len(sentences) == 1 and isinstance(notation_error, AmbiguousSummaryError):
        meant = without_stray_colours(text, tokens, notation_error.trees)
        said = (any(agree_on_sample(one, tree, DEFAULT_HOUSE) for tree in each[0]) for one in meant)
        if len(meant) == len(notation_error.trees) or not (meant and all(said)):
            raise outcome.widened(
                notation_error, meant or notation_error.trees, each[0][:MOST_READINGS]
            )
    if len(sentences) > 1 and (any(map(_is_bare, sentences)) or _would_be_a_list(each)):
        message = "these sentences do not go together"
        raise notation_error or refusal(
            "sentence-unclear", message, Spot.in_text(text), _GENERAL_REMEDY
        )
    trees = [glued(AND, choice) for choice in islice(product(*each), _MOST_TREES)]
    if any(len(list(islice(tree.cards(), MAX_CARDS + 1))) > MAX_CARDS for tree in trees):
        message = f"a summary may have {MAX_CARDS} cards, glue included, and this needs more"
        raise refusal("over-limit", message, Spot.in_text(text), "Say less.")
    return outcome.only_tree(trees)


def _is_bare(sentence: list[Token]) -> bool:
    """A colour by itself may be the end of the sentence before it."""
    return all(isinstance(t.card, PieceGroup) or t.word in ("and", "or") for t in sentence)


def _would_be_a_list(each: list[list[Tree]]) -> bool:
    """`and` would make “only red; only blue” allow both."""
    return any(is_list(Tree(AND, pair)) for pair in product(*each[:2]))


def _sentences(text: str, vocabulary: Vocabulary) -> list[list[Token]]:
    """Split at each full stop or semicolon outside brackets, less any “and” that follows it."""
    sentences: list[list[Token]] = []
    depth = 0
    for token in vocabulary.tokens(text):
        stop = sentences and _STOP.search(text[sentences[-1][-1].end : token.start])
        if not sentences or (stop and not depth and token.card != VICE_VERSA):
            sentences.append([])
        sentences[-1].append(token)
        depth += 0 if token.card else {"(": 1, ")": -1}.get(token.word, 0)
    for sentence in sentences[1:]:
        if sentence[1:] and not sentence[0].card and sentence[0].word in ("and", "but"):
            del sentence[0]
    return sentences


def _check_size(text: str, tokens: list[Token]) -> None:
    check_shape(text, [token for token in tokens if token.card or token.word in ("(", ")")])
    if len(tokens) > MAX_WORDS:
        message = f"a sentence may have about {MAX_WORDS} words"
        raise refusal("over-limit", message, tokens[MAX_WORDS].spot_in(text), "Shorten it.")


def _check_others(text: str, tokens: list[Token]) -> None:
    """In “red must touch blue; the others can't”, “the others” are not all the pieces."""
    kinds = [token for token in tokens if isinstance(token.card, PieceGroup)]
    for token in kinds[1:]:
        if token.card == PIECE and _OTHERS.search(text[: token.end]):
            message = "the referee cannot be sure which pieces the others are"
            raise refusal(
                "sentence-unclear",
                message,
                token.spot_in(text),
                "Name them, as in “anything but red”.",
            )


def _trees(text: str, tokens: list[Token], vocabulary: Vocabulary, side: int) -> list[Tree]:
    start, end = tokens[0].start, tokens[-1].end
    with suppress(InputError):  # A sentence among others is notation first, as it is alone.
        in_order = tokens_in(text[start:end], vocabulary.cards)
        if not has_an_exception(in_order):
            return [read_tokens(text[start:end], in_order)]
    chart = Chart(text, tokens, vocabulary, side, statement, bracketed)
    try:
        trees = trees_in(chart) or as_notation(text, tokens)
    except TooInvolved:
        spot = Spot.in_text(text, start, end)
        remedy = "Split it into sentences with “;”, or name the cards in order, with brackets."
        raise refusal(
            "sentence-unclear", "this sentence is too involved to be sure of", spot, remedy
        ) from None
    if trees:
        return trees
    stuck = tokens[min(chart.furthest, len(tokens) - 1)]
    words = {token.word for token in tokens if not token.card}
    if chart.furthest >= len(tokens):
        is_leave = words & {"may", "allowed"} and not words & {"no", "not", "nothing", "only"}
        remedy = _REMEDIES["may"] if is_leave else _GENERAL_REMEDY
        message = "the referee cannot be sure what this forbids"
        raise refusal("sentence-unclear", message, Spot.in_text(text, start, end), remedy)
    message = f"the referee cannot follow this from {quoted(text[stuck.start : end])}"
    remedy = _GENERAL_REMEDY
    if _says_in_a_row(tokens):
        remedy = _REMEDIES["row"]
    elif tokens[0].word == "either":
        remedy = _REMEDIES["either"]
    elif "every" in words and tokens[0].word != "every":
        remedy = _REMEDIES["every"]
    raise refusal("sentence-unclear", message, stuck.spot_in(text), remedy)


def _says_in_a_row(tokens: list[Token]) -> bool:
    parts = [token.card or token.word for token in tokens]
    return ("in", "line") in pairwise(parts) and SAME_ROW in parts


class _Outcome:
    def __init__(
        self, text: str, tokens: list[Token], vocabulary: Vocabulary, house: HouseRules
    ) -> None:
        self._text, self._vocabulary, self._house = text, vocabulary, house
        self._says_in_a_row = _says_in_a_row(tokens)
        self._named = [token for token in tokens if token.card]
        self._named_cards = Counter(token.card for token in tokens if token.card)

    def only_tree(self, trees: list[Tree]) -> Tree:
        own = [self._in_named_cards(tree) for tree in trees]
        if len(trees) == 1 and own[0]:
            return own[0]
        ways = [suggestions(tree, self._vocabulary, self._house) for tree in trees]
        best = (mine or next(iter(each), None) for mine, each in zip(own, ways, strict=True))
        readings = dict.fromkeys(str(tree) for tree in best if tree)
        question = "it can be read in more than one way"
        if self._says_in_a_row:
            question = "does “in a row” mean touching, or anywhere in one row?"
        if any(own):
            doubt = ambiguous(question, Spot.in_text(self._text), readings)
            doubt.trees = tuple(trees)
            raise doubt
        shared = [way for way in ways[0] if all(way in each for each in ways)]
        if shared:
            error = self._understood(shared)
        elif readings:
            offered = tuple(readings)[:MOST_READINGS]
            error = self._other_cards(trees[0], question, offering("You may mean:", offered))
            error.readings = offered
        else:
            error = OtherCardsError(self._problem(trees[0], self._nearest(trees[0])))
        error.trees = tuple(trees)
        raise error

    def widened(
        self, error: AmbiguousSummaryError, groupings: Sequence[Tree], trees: list[Tree]
    ) -> InputError:
        """No grouping of the cards of “red must touch blue but not green” says what it means."""
        readings, others = list(map(str, groupings)), []
        for tree in trees:
            if any(agree_on_sample(tree, offered, self._house) for offered in groupings):
                continue
            if own := self._in_named_cards(tree):
                readings.append(str(own))
            else:
                others += suggestions(tree, self._vocabulary, self._house)[:1]
        wider = with_readings(error.problems[0], readings, [str(tree) for tree in others])
        wider.trees = (*groupings, *trees)
        return wider

    def _understood(self, ways: list[Tree]) -> OtherCardsError:
        first, *others = suggested = tuple(map(str, ways))
        lines = [offering("This forbids the same plays:", [first])]
        lines += [offering("And so does:", others)] if others else []
        lacking = self._lacking(ways[0])
        message = f"understood: the cards say it {f'with {lacking}' if lacking else 'another way'}"
        if ways[0].card == OR and all(map(quota_of, ways[0].parts)):
            message += ", since “or” without a count is judged piece by piece, not for the board"
        error = self._other_cards(ways[0], message, "\n".join(lines))
        error.suggestions = suggested
        return error

    def _other_cards(self, tree: Tree, message: str, remedy: str) -> OtherCardsError:
        problem = self._problem(tree, remedy)
        return OtherCardsError(replace(problem, kind="summary-other-cards", message=message))

    def _lacking(self, tree: Tree) -> str:
        named = self._named_cards
        unnamed = Counter(tree.clause_cards()) - named
        names = [f"{'another ' * (card in named)}“{card}”" for card in unnamed]
        return listed(names) if names else ""

    def _in_named_cards(self, tree: Tree) -> Tree | None:
        """Whether a sentence is valid does not depend on the house rules."""
        in_deck = all(card in self._vocabulary.cards for card in tree.clause_cards())
        if in_deck and self._uses_named_cards(tree):
            return tree
        ways = suggestions(tree, self._vocabulary, DEFAULT_HOUSE)
        return next(filter(self._uses_named_cards, ways), None)

    def _uses_named_cards(self, tree: Tree) -> bool:
        """The “piece” of “every piece must be red” need not be a card."""
        named, used = self._named_cards, Counter(tree.clause_cards())
        return not used - named and set(named - used) <= {PIECE, ANY_PLAY}

    def _problem(self, tree: Tree, remedy: str) -> Problem:
        for token in self._named:
            if token.card not in self._vocabulary.cards:
                typed = re.sub(r"(?i)\W+of$", "", self._text[token.start : token.end])
                kind = "number card" if isinstance(token.card, Number) else "card"
                spot = Spot.in_text(self._text, token.start, token.start + len(typed))
                return Problem("card-unknown", f"there is no {kind} {quoted(typed)}", spot, remedy)
        message = "no tree has just these cards"
        if lacking := self._lacking(tree):
            message = f"this needs more cards than it names: {lacking}"
        return Problem("summary-other-cards", message, Spot.in_text(self._text), remedy)

    def _nearest(self, tree: Tree) -> str:
        """A remedy where nothing is known to forbid the same plays."""
        cards = self._vocabulary.cards
        if any(isinstance(card, Number) and card not in cards for card in tree.cards()):
            return number_cards(cards)
        remedy = "The referee knows no tree of these cards that forbids the same plays."
        turned = turned_round(tree)
        if turned != tree and all(card in cards for card in turned.clause_cards()):
            remedy += f"\n“{turned}” is near, but it asks something of the other pieces."
        return remedy
