"""Finds every way to read a run of tokens, so that no reading is picked by the order of the code.

A rule is a function of a place. It yields each thing that can start there, with the place after it.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from inkref.zendo.cards import AND, OR, Card
from inkref.zendo.parsing.sentences.vocabulary import Vocabulary
from inkref.zendo.parsing.tokens import Token
from inkref.zendo.tree import Tree

_MOST_STEPS = 8000
_DEEPEST = 100

T = TypeVar("T")
C = TypeVar("C", bound=Card)
P = ParamSpec("P")

Found = Iterable[tuple[T, "Place"]]
Rule = Callable[Concatenate["Place", P], Found[T]]


class TooInvolved(Exception):
    """There are too many ways to read the sentence to try them all."""


@dataclass
class Chart:
    """One sentence, and what the rules have found in it."""

    text: str
    tokens: Sequence[Token]
    deck: Vocabulary
    side: int
    """Of the board. So many pieces fill a row."""
    statement: Rule[[], Tree]
    bracketed: Rule[[], Tree]
    """By these two rules, a part of a statement can hold whole ones."""
    remembered: dict[Hashable, Any] = field(default_factory=dict)
    furthest: int = 0
    """The first token that no rule got past."""
    steps: int = 0
    depth: int = 0

    def spend(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS or self.depth > _DEEPEST:
            raise TooInvolved


class Place(int):
    """The index of a token, which knows what stands there. Nothing stands outside the sentence."""

    def __new__(cls, index: int, chart: Chart) -> "Place":
        return super().__new__(cls, index)

    def __init__(self, index: int, chart: Chart) -> None:
        self.chart, self.deck = chart, chart.deck
        self.is_end = not 0 <= index < len(chart.tokens)
        self.token = Token(None, "", 0, 0) if self.is_end else chart.tokens[index]
        self.word = "" if self.token.card else self.token.word
        """The part that the token plays, such as “must”. Empty for a card."""

    def __add__(self, steps: int) -> "Place":
        return Place(int(self) + steps, self.chart) if steps else self

    def __sub__(self, steps: int) -> "Place":
        return self + -steps

    @property
    def next(self) -> "Place":
        return self + 1

    @property
    def typed(self) -> str:
        return self.chart.text[self.token.start : self.token.end].casefold()

    def card(self, kind: type[C]) -> C | None:
        return self.token.card if isinstance(self.token.card, kind) else None

    def up_to(self, end: int) -> list["Place"]:
        return [Place(index, self.chart) for index in range(self, end)]

    def words_to(self, end: int) -> set[str]:
        return {place.word for place in self.up_to(end)}

    def says(self, *words: str) -> bool:
        """Whether these words stand here, in this order."""
        return all((self + steps).word == word for steps, word in enumerate(words))

    def past(self, *words: str) -> "Place":
        """The place after any one of these words, if it is here."""
        return self + (self.word in words)

    def past_each(self, *words: str) -> "Place":
        """The place after these words, in this order, of which any may be left out."""
        return reduce(Place.past, words, self)


def series(
    at: Place, item: Rule[[], T], joiners: Sequence[str] = ("and", "or")
) -> Found[tuple[Card, tuple[T, ...]]]:
    """Two or more items, as in “a, b or c”, with the one glue that joins them all."""
    waiting: list[tuple[str, tuple[T, ...], Place]] = [("", (one,), end) for one, end in item(at)]
    while waiting:
        joiner, items, at = waiting.pop(0)
        if (at.word == "," and not joiner) or (at.word in joiners and joiner in ("", at.word)):
            for one, end in item(at.next):
                at.chart.spend()
                waiting.append((at.word.strip(","), (*items, one), end))
                if at.word != ",":
                    yield (AND if at.word == "and" else OR, (*items, one)), end


def rule(read: Rule[P, T]) -> Rule[P, T]:
    """Runs the rule once for each place, and drops its repeats."""

    @wraps(read)
    def remembering(at: Place, /, *arguments: P.args, **named: P.kwargs) -> Found[T]:
        chart, key = at.chart, (read, at, arguments, tuple(named.items()))
        if key not in chart.remembered:
            found: dict[tuple[T, Place], None] = {}
            chart.depth += 1
            chart.spend()
            for value, end in read(at, *arguments, **named):
                chart.spend()
                chart.furthest = max(chart.furthest, end)
                found[value, end] = None
            chart.depth -= 1
            chart.remembered[key] = list(found)
        return list(chart.remembered[key])

    return remembering
