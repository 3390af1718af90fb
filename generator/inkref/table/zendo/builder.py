"""A tree in the making. It travels as a row of names, root first, with "" for an empty blank.

A card fits where the tree can still be finished into one that the parser accepts, and, where the
drafted cards are known, finished from those.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from inkref.problems import InputError, Spot, quoted, refusal
from inkref.table.session.form import Form, Json
from inkref.table.zendo.drawing import Gap, draw_tree
from inkref.table.zendo.spoken import built_on, other_readings
from inkref.zendo.cards import GLUE, PIECE, Blank, Card, Joiner, Number, Relation, ViceVersa
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.parsing.errors import AmbiguousSummaryError, OtherCardsError, ambiguous
from inkref.zendo.parsing.parser import exception_meant
from inkref.zendo.play.hand import check_against_hand, most_usable, set_aside
from inkref.zendo.summary import Summary
from inkref.zendo.tree import MAX_CARDS, Tree

CardNames = tuple[str, ...]

_START_AGAIN = "Clear the tree, and start again."


class Builder:
    def __init__(
        self,
        cards: Sequence[Card],
        most_clauses: int = MAX_CARDS,
        hand: Sequence[Card] | None = None,
        house: HouseRules = DEFAULT_HOUSE,
    ) -> None:
        self._cards = cards
        self._by_name = {card.name: card for card in (*cards, *GLUE)}
        self._most_clauses = most_clauses
        self._hand = hand
        self._house = house
        self._any_number = Tree(next(card for card in cards if isinstance(card, Number)))
        relation = next(card for card in cards if isinstance(card, Relation))
        self._any_relation = Tree(relation, (Tree(PIECE), Tree(PIECE)))

    def answer(self, request: Form) -> Json:
        """For a typed `text`; or for a `row`, with the place `at` which a card goes next.

        Without that, the next card goes in the first blank, or else where it would be spoken.
        """
        if not request.has("text"):
            row = request.texts("row")
            chosen = request.number("at", range(len(row))) if request.has("at") else None
            return self._describe(row, chosen)
        try:
            return self.describe(self._read(request.text("text")))
        except AmbiguousSummaryError as error:
            return _question(error, "Which do you mean?", error.readings)
        except OtherCardsError as error:
            if error.readings:
                return _question(error, "Which do you mean?", error.readings)
            if not error.suggestions:
                raise
            return self._understood(error)

    def describe(self, summary: Summary) -> Json:
        return self._describe(_row_of(summary.tree) if summary.tree else ("",), 0)

    def _understood(self, error: OtherCardsError) -> Json:
        """Nothing is marked in the text, since nothing in it is wrong."""
        problem, first = error.problems[0], error.suggestions[0]
        meaning = Summary.parse(first, self._cards).sentence
        if not (held := list(filter(self._is_held, error.suggestions))):
            message = "understood, but your cards cannot say it"
            raise refusal(problem.kind, message, remedy=f"It takes these: {first}")
        tap = "Tap a tree to take it." if held[1:] else "Tap the tree to take it."
        return {"question": problem.as_json() | {"remedy": f"{meaning} {tap}"}, "readings": held}

    def _read(self, text: str) -> Summary:
        summary = Summary.parse(text, self._cards, self._house)
        if meant := exception_meant(text, self._cards, self._house):
            question = "does “but” mean “except”, or “and”?"
            raise ambiguous(question, Spot.in_text(text), map(str, (meant, summary)))
        return summary

    def _describe(self, row: CardNames, chosen: int | None = None) -> Json:
        tree = self._tree_of(row)
        at = row.index("") if chosen is None and "" in row else chosen
        before, part, after = _split(tree, at or 0)
        others = other_readings(tree, self._cards) if at is None else []
        return {
            "row": row,
            "at": at,
            "tree": draw_tree(tree),
            "reading": str(tree),
            "tokens": sum(not isinstance(card, Gap) for card in tree.clause_cards()),
            "whole": "" not in row,
            "without": (*before, "", *after),
            "offers": self._offers(tree, at),
            "others": others,
            "swaps": self._swaps(row, at or 0),
            "lifts": self._lifts(before, part, after),
            "hand": self._against_hand(tree),
        }

    def _offers(self, tree: Tree, at: int | None) -> dict[str, CardNames]:
        """Each card that fits here, with the row that it would make."""
        offers: dict[str, CardNames] = {}
        for name, card in self._by_name.items():
            before, part, after = _split(tree, built_on(tree, card) if at is None else at)
            rows = [(*before, *placed, *after) for placed in _placements(card, part)]
            if isinstance(card, Number) and self._follows_number_and_glue(before, part):
                # In “Exactly 1 or 3”, the glue turns out to be between the numbers.
                rows.append((*before[:-2], before[-1], before[-2], name, *after))
            if row := next(filter(self._can_be_finished, rows), None):
                offers[name] = row
        return offers

    def _follows_number_and_glue(self, before: CardNames, part: Tree) -> bool:
        kinds = [type(self._by_name.get(name)) for name in before[-2:]]
        return part.card == Gap("…", "tree") and kinds == [Number, Joiner]

    def _swaps(self, row: CardNames, at: int) -> dict[str, CardNames]:
        """Each card that can take this one's place. A drafted card in the tree changes places."""
        swaps: dict[str, CardNames] = {}
        for name in self._by_name if row[at] else ():
            rows = [_with(row, at, name)]
            if self._hand is not None and name in row:
                rows.append(_with(rows[0], row.index(name), row[at]))
            if name != row[at] and (new := next(filter(self._can_be_finished, rows), None)):
                swaps[name] = new
        return swaps

    def _lifts(self, before: CardNames, part: Tree, after: CardNames) -> list[Json]:
        """The ways to take one card out, and let what lies in one of its blanks move up."""
        filled = [inner for inner in part.parts if not isinstance(inner.card, Gap)]
        rows = {str(inner): (*before, *_row_of(inner), *after) for inner in filled}
        return [{"keeps": kept, "row": r} for kept, r in rows.items() if self._can_be_a_tree(r)]

    def _against_hand(self, tree: Tree) -> Json | None:
        """The drafted cards that are not in the tree, and why it would be refused as it is."""
        if self._hand is None:
            return None
        summary, fault = Summary(None if isinstance(tree.card, Gap) else tree), None
        try:
            check_against_hand(summary, self._hand)
        except InputError as error:
            fault = error.problems[0].as_json()
        left = [card.name for card in set_aside(summary, self._hand)]
        return {"left": left, "usable": most_usable(self._hand), "fault": fault}

    def _is_held(self, reading: str) -> bool:
        return self._holds(Summary.parse(reading, self._cards).clause_cards)

    def _holds(self, cards: Sequence[Card]) -> bool:
        return self._hand is None or Counter(cards) <= Counter(self._hand)

    def _can_be_finished(self, row: CardNames) -> bool:
        placed = [self._by_name[name] for name in row if name]
        if not (self._holds([c for c in placed if c not in GLUE]) and self._can_be_a_tree(row)):
            return False
        needed = self._finished(self._tree_of(row)).clause_cards()
        return self._hand is None or _kinds(needed) <= _kinds(self._hand)

    def _can_be_a_tree(self, row: CardNames) -> bool:
        with suppress(InputError):
            finished = self._finished(self._tree_of(row))
            summary = Summary.parse(str(finished), self._cards)
            return summary.tree == finished and summary.clauses <= self._most_clauses
        return False

    def _finished(self, tree: Tree, with_relation: bool = False) -> Tree:
        """The tree with the fewest cards added that fill its blanks."""
        if isinstance(tree.card, Gap):
            if tree.card.wants == "number":
                return self._any_number
            return self._any_relation if with_relation else Tree(PIECE)
        plain = Tree(tree.card, tuple(map(self._finished, tree.parts)))
        if plain.has_relation() or not (with_relation or isinstance(tree.card, ViceVersa)):
            return plain
        for at, part in enumerate(tree.parts):
            if "" in _row_of(part) and (related := self._finished(part, True)).has_relation():
                return Tree(tree.card, (*plain.parts[:at], related, *plain.parts[at + 1 :]))
        return plain

    def _tree_of(self, row: CardNames) -> Tree:
        if len(row) > MAX_CARDS:
            raise refusal("over-limit", f"a tree may have {MAX_CARDS} cards", remedy=_START_AGAIN)
        names = iter(row)

        def read(wants: Blank) -> Tree:
            if not (name := next(names, "")):
                return Tree(Gap("…", wants))
            if (card := self._by_name.get(name)) is None:
                raise refusal(
                    "card-unknown", f"there is no card {quoted(name)}", remedy=_START_AGAIN
                )
            return Tree(card, tuple(read(wants if card in GLUE else b) for b in card.blanks))

        if _row_of(tree := read("tree")) != row:
            raise refusal("summary-unjoined", "these cards are not one tree", remedy=_START_AGAIN)
        return tree


def _placements(card: Card, part: Tree) -> Iterator[CardNames]:
    """A card goes into an empty blank, or takes what lies there into a blank of its own."""
    blanks = ("",) * len(card.blanks)
    if isinstance(part.card, Gap):
        yield card.name, *blanks
    else:
        for at in range(len(blanks)):
            yield card.name, *blanks[:at], *_row_of(part), *blanks[at + 1 :]


def _row_of(tree: Tree) -> CardNames:
    return tuple("" if isinstance(card, Gap) else card.name for card in tree.cards())


def _parts_of(tree: Tree) -> Iterator[Tree]:
    yield tree
    for part in tree.parts:
        yield from _parts_of(part)


def _split(tree: Tree, at: int) -> tuple[CardNames, Tree, CardNames]:
    """The part at that place, and the names on either side of it in the row."""
    row, part = _row_of(tree), list(_parts_of(tree))[at]
    return row[:at], part, row[at + len(_row_of(part)) :]


def _with(row: CardNames, at: int, name: str) -> CardNames:
    return *row[:at], name, *row[at + 1 :]


def _kinds(cards: Sequence[Card]) -> Counter[str]:
    return Counter(card.kind for card in cards)


def _question(error: InputError, remedy: str, readings: Sequence[str]) -> Json:
    """A refusal with its spot in the typed text, and trees to choose from."""
    problem = error.problems[0]
    marked = {"text": problem.spot.line_text, "length": problem.spot.length, "remedy": remedy}
    return {"question": problem.as_json() | marked, "readings": readings}
