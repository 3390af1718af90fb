"""Finds every way to read a run of tokens, so that no reading is picked by the order of the code.

A rule takes a position, and yields each thing that can start there with the position after it.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from inkref.zendo.cards import AND, OR, Card
from inkref.zendo.parsing.sentences.vocabulary import Vocabulary
from inkref.zendo.parsing.tokens import Token

_MOST_STEPS = 8000
_DEEPEST = 100

T = TypeVar("T")
C = TypeVar("C", bound=Card)
P = ParamSpec("P")
Self = TypeVar("Self", bound="ParseChart")

Found = Iterable[tuple[T, int]]


class TooInvolved(Exception):
    """There are too many ways to read the sentence to try them all."""


class ParseChart:
    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self.text = text
        self.tokens = tokens
        self.vocabulary = vocabulary
        self.furthest = 0
        """The first token that no rule got past."""
        self.remembered: dict[Hashable, Any] = {}
        self.steps = self.depth = 0

    def word(self, at: int) -> str:
        """The part that this token plays. Empty for a card, and past the end."""
        return self.tokens[at].word if at < len(self.tokens) and not self.tokens[at].card else ""

    def words(self, start: int, end: int) -> set[str]:
        return {self.word(at) for at in range(start, end)}

    def says(self, at: int, *words: str) -> bool:
        """Whether these words stand here, in this order."""
        return all(self.word(here) == word for here, word in enumerate(words, at))

    def card(self, at: int, kind: type[C]) -> C | None:
        card = self.tokens[at].card if at < len(self.tokens) else None
        return card if isinstance(card, kind) else None

    def typed(self, at: int) -> str:
        return self.text[self.tokens[at].start : self.tokens[at].end].casefold()

    def past(self, at: int, *words: str) -> int:
        """The position after any one of these words, if it is there."""
        return at + (self.word(at) in words)

    def past_each(self, at: int, *words: str) -> int:
        """The position after these words, in this order, of which any may be left out."""
        for word in words:
            at = self.past(at, word)
        return at

    def series(
        self, at: int, item: Callable[[int], Found[T]], joiners: Sequence[str] = ("and", "or")
    ) -> Iterator[tuple[tuple[Card, tuple[T, ...]], int]]:
        """Two or more items, as in “a, b or c”, with the one glue that joins them all."""
        waiting: list[tuple[str, tuple[T, ...], int]] = [("", (one,), end) for one, end in item(at)]
        while waiting:
            joiner, items, at = waiting.pop(0)
            word = self.word(at)
            if (word == "," and not joiner) or (word in joiners and joiner in ("", word)):
                for one, end in item(at + 1):
                    self.spend()
                    waiting.append((word.strip(","), (*items, one), end))
                    if word != ",":
                        yield (AND if word == "and" else OR, (*items, one)), end

    def spend(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS or self.depth > _DEEPEST:
            raise TooInvolved


def rule(
    read: Callable[Concatenate[Self, P], Found[T]],
) -> Callable[Concatenate[Self, P], Found[T]]:
    """Runs the rule once for each position, and drops its repeats."""

    @wraps(read)
    def remembering(chart: Self, /, *arguments: P.args, **named: P.kwargs) -> Found[T]:
        key = read, arguments, tuple(named.items())
        if key not in chart.remembered:
            found: dict[tuple[T, int], None] = {}
            chart.depth += 1
            chart.spend()
            for value, end in read(chart, *arguments, **named):
                chart.spend()
                chart.furthest = max(chart.furthest, end)
                found[value, end] = None
            chart.depth -= 1
            chart.remembered[key] = list(found)
        known: Found[T] = chart.remembered[key]
        return known

    return remembering
