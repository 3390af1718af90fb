"""Splits a typed summary into the cards and brackets that it names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from inkref.problems import InputError, Spot, closest, quoted, refusal
from inkref.zendo.board import COLOURS
from inkref.zendo.cards import (
    GLUE,
    NOT,
    PIECE,
    STANDARD_CARDS,
    Card,
    Joiner,
    Number,
    PieceGroup,
    Relation,
)

T = TypeVar("T")

MAX_TYPED_LENGTH = 4000

_WORD = re.compile(
    r"(?<![^\s(\[])[-−](?=\d)\d+|\d+\.\d+|[^\W\d_]+(?:['’‘`´ʼ][^\W\d_]+)*|\d+"
    r"|&&|\|\||!(?=\s*[\w(\[])(?<![\w)\]!]!)|[&|¬~()\[\]{},<>=≠≤≥+/\u2190-\u21ff\u2600-\u27bf\U0001f000-\U0001faff]"
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(value) for value, word in enumerate(_NUMBER_WORDS.split())}
MARKS = {"(": "(", "[": "(", "{": "(", ")": ")", "]": ")", "}": ")", ",": ","}
_FILLER = re.compile("an?|the|is|are|must|should|be|of|any|other|another")
_UNIVERSALS = ("every", "each", "all")
_PERMISSIONS = ("may", "can")
_NEGATED_VERBS = (
    "isnt", "arent", "cannot", "cant", "mustnt", "shouldnt", "doesnt", "dont", "never",
    "can not", "may not", "do not", "does not", "can never",
)  # fmt: skip
_NO_SUCH_CARD = {
    "/": "Write “or”, or “and”.",
    **dict.fromkeys(("rest", "else"), "Name those pieces, as in “anything but red”."),
    "near": "If they touch, say “next to”.",
    "line": "Say “in the same row as”, “in the same column as” or “next to”.",
    **dict.fromkeys(
        ("diagonal", "diagonally"), "Diagonals touch only by the house rule adjacent=diagonal-too."
    ),
    **{colour[0]: f"Did you mean “{colour.capitalize()}”?" for colour in COLOURS},
}


class Token(NamedTuple):
    """A card, or else a bracket or a comma. `word` keeps `no` apart from `not`."""

    card: Card | None
    word: str
    start: int
    end: int

    def spot_in(self, text: str) -> Spot:
        return Spot.in_text(text, self.start, self.end)


def check_length(text: str) -> None:
    if len(text) > MAX_TYPED_LENGTH:
        message = f"this is longer than {MAX_TYPED_LENGTH:,} characters"
        raise refusal("over-limit", message, Spot.in_text(text[:80]), "Shorten it.")


def tokens_in(text: str, cards: Sequence[Card] = STANDARD_CARDS) -> list[Token]:
    check_length(text)
    book = phrase_book(cards)
    tokens: list[Token] = []
    for word, card, ahead in looked_up(text, book, max(map(len, book))):
        if card:
            if not names_the_colours_pieces(token := word._replace(card=card), tokens, text):
                tokens.append(token)
        elif word.word in MARKS:
            tokens.append(word._replace(word=MARKS[word.word]))
        elif not _adds_nothing(word.word, tokens):
            raise unknown_word(text, ahead, cards)
    return tokens


def looked_up(
    text: str, book: Mapping[tuple[str, ...], T], longest: int
) -> Iterator[tuple[Token, T | None, list[Token]]]:
    """Each longest phrase, or lone word, with any meaning, and the two words that start there."""
    words, at = list(words_in(text)), 0
    while at < len(words):
        ahead = tuple(word.word for word in words[at : at + longest])
        length = next((n for n in range(len(ahead), 0, -1) if ahead[:n] in book), 1)
        phrase = words[at]._replace(end=words[at + length - 1].end)
        yield phrase, book.get(ahead[:length]), words[at : at + 2]
        at += length


def _adds_nothing(word: str, before: list[Token]) -> bool:
    """“Every red…” and “no red may…” mean what the tree means. Elsewhere those words do not."""
    cards = [token.card for token in before if token.card]
    statement = list(takewhile(lambda card: not isinstance(card, Joiner), reversed(cards)))
    if word in _UNIVERSALS:
        return not statement
    return NOT in statement if word in _PERMISSIONS else _FILLER.fullmatch(word) is not None


def cards_in(text: str, cards: Sequence[Card] = STANDARD_CARDS) -> list[Card]:
    """The clause cards in a list such as `Red, Blue, Adjacent to`."""
    return [t.card for t in tokens_in(text, cards) if t.card and t.card.kind != "glue"]


def phrase_book(cards: Sequence[Card]) -> dict[tuple[str, ...], Card]:
    """Every way to type each card. A card's own name beats another's plural or short form."""
    # Cards that differ only in their aliases are equal, so the cache is given those too.
    return _phrase_book(tuple((card, card.aliases) for card in (*cards, *GLUE)))


@lru_cache(maxsize=16)
def _phrase_book(cards: tuple[tuple[Card, tuple[str, ...]], ...]) -> dict[tuple[str, ...], Card]:
    named = {words_of(name): card for card, aliases in cards for name in (card.name, *aliases)}
    named |= {words_of(name): NOT for name in ("no", "non", *_NEGATED_VERBS)}
    named |= {words_of(f"piece (any {colour})"): PIECE for colour in ("colour", "color")}
    loose = {form: card for phrase, card in named.items() for form in _loose_forms(phrase, card)}
    return loose | named


def name_clash(name: str, cards: Sequence[Card]) -> str | None:
    """Why a new card could not be typed under this name, if it could not."""
    phrase = words_of(name)
    if all(_FILLER.fullmatch(word) for word in phrase) or any(word in MARKS for word in phrase):
        return "it needs a word of its own, and no brackets or commas"
    if other := phrase_book(cards).get(phrase):
        return f"that already means “{other}”"
    if len(phrase) > 1:
        try:
            tokens = tokens_in(name, cards)
        except InputError:
            return None
        return f"that already means “{' '.join(str(token.card) for token in tokens)}”"
    return None


def words_in(text: str) -> Iterator[Token]:
    # Accents may come as separate marks, which the pattern would take for punctuation.
    marks_as_letters = "".join("x" if unicodedata.category(c)[0] == "M" else c for c in text)
    for match in _WORD.finditer(marks_as_letters):
        word = unicodedata.normalize("NFKC", text[match.start() : match.end()]).casefold()
        word = re.sub("['’‘`ʼ]| \u0301", "", word)
        yield Token(None, _DIGITS.get(word, word), *match.span())


def words_of(name: str) -> tuple[str, ...]:
    return tuple(word.word for word in words_in(name))


def _loose_forms(phrase: tuple[str, ...], card: Card) -> Iterator[tuple[str, ...]]:
    if isinstance(card, PieceGroup) and phrase:
        yield (*phrase[:-1], phrase[-1] + "s")
    if isinstance(card, Relation):
        bare = phrase[1:] if len(phrase) > 1 and _FILLER.fullmatch(phrase[0]) else phrase
        yield from (bare, (*bare[:-1], bare[-1] + "es"))
        if len(bare) > 1 and bare[-1] in ("of", "to", "from"):
            yield bare[:-1]


def names_the_colours_pieces(token: Token, before: list[Token], text: str) -> bool:
    """`red pieces` is the one card Red."""
    return (
        token.card == PIECE
        and bool(before)
        and isinstance(before[-1].card, PieceGroup)
        and before[-1].card != PIECE
        and not text[before[-1].end : token.start].strip(" \t\u00a0-'\"‘’“”")
    )


def number_cards(cards: Sequence[Card]) -> str:
    return f"The number cards are {', '.join(c.name for c in cards if isinstance(c, Number))}."


def _mistyped(word: str, known: Iterable[str], cutoff: float) -> str | None:
    """A slip keeps the first letter and about the length. Anything further off is another word."""
    near = (each for each in known if each[:1] == word[:1] and abs(len(each) - len(word)) < 2)
    return closest(word, near, cutoff)


def unknown_word(
    text: str, words: list[Token], cards: Sequence[Card], also_known: Iterable[str] = ()
) -> InputError:
    word = words[0]
    typed = text[words[0].start : word.end]
    spot = Spot.in_text(text, words[0].start, word.end)
    if word.word[-1].isdigit():
        remedy = number_cards(cards)
        return refusal("card-unknown", f"there is no number card {quoted(typed)}", spot, remedy)
    spellings = {" ".join(phrase): card for phrase, card in phrase_book(cards).items()}
    two_words = " ".join(token.word for token in words)
    if word.word in _NO_SUCH_CARD:
        remedy = _NO_SUCH_CARD[word.word]
    elif match := _mistyped(word.word, spellings, 0.7) or _mistyped(two_words, spellings, 0.8):
        remedy = f"Did you mean “{spellings[match]}”?"
    elif match := _mistyped(word.word, (known for known in also_known if len(known) > 4), 0.85):
        remedy = f"Did you mean “{match}”?"
    else:
        remedy = f"The cards are: {', '.join(card.name for card in (*cards, *GLUE))}."
    return refusal("card-unknown", f"there is no card {quoted(typed)}", spot, remedy)
