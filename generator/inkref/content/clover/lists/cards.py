"""Keywords that their list keeps together on one card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.cells import most
from inkref.content.clover.lists.keyword import Keyword

_FEWEST_TO_LOOK_SORTED = 5


def as_cards(groups: Sequence[Sequence[Keyword]]) -> list[Keyword]:
    """All the keywords. If the groups are fours, each is marked as a card."""
    loose = [keyword for group in groups for keyword in group]
    sizes = [len(group) for group in groups if group]
    are_fours = most([size == WORDS_ON_A_CARD for size in sizes[:-1] or sizes])
    if (
        sizes.count(WORDS_ON_A_CARD) < 2
        or not are_fours
        or max(sizes) > WORDS_ON_A_CARD
        or _is_wrapped(loose)
    ):
        return loose
    return [keyword for group in groups for keyword in _marked(group)]


def as_numbered_cards(groups: Sequence[Sequence[Keyword]], numbers: Sequence[str]) -> list[Keyword]:
    """All the keywords. Four whose groups have one number are marked as a card."""
    cards: dict[str | int, list[Keyword]] = {}
    for index, (group, number) in enumerate(zip(groups, numbers, strict=True)):
        cards.setdefault(number or index, []).extend(group)
    return [keyword for card in cards.values() for keyword in _marked(card)]


def _marked(group: Sequence[Keyword]) -> list[Keyword]:
    card = tuple(keyword.text for keyword in group) if len(group) == WORDS_ON_A_CARD else ()
    return [replace(keyword, card=card) for keyword in group]


def _is_wrapped(keywords: Sequence[Keyword]) -> bool:
    """A list in alphabetical order that happens to have four to a line is no list of cards."""
    in_order = [a.text.casefold() <= b.text.casefold() for a, b in pairwise(keywords)]
    return len(keywords) >= _FEWEST_TO_LOOK_SORTED * WORDS_ON_A_CARD and most(in_order, 0.9)


def groups_of(deck: Sequence[Keyword]) -> list[tuple[str, ...]]:
    """Each keyword alone, or with the three that its list keeps it with."""
    return list(dict.fromkeys(keyword.card or (keyword.text,) for keyword in deck))


def without_broken_cards(deck: Sequence[Keyword]) -> list[Keyword]:
    """A card that lost a keyword, as a repeat, gives up the others to be dealt like any."""
    sizes = Counter(keyword.card for keyword in deck)
    return [replace(k, card=()) if k.card and sizes[k.card] != WORDS_ON_A_CARD else k for k in deck]
