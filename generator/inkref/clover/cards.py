"""Whether real cards could have shown what a board's attempts say they showed.

A card has four words in a ring. Wherever it lies it shows two neighbours, always in clockwise
order, so each sighting tells which word follows which.
"""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.clover.game import WORDS, WORDS_ON_A_CARD, Words, cards_of
from inkref.clover.spelling import folded
from inkref.problems import quoted


class ImpossibleCard(NamedTuple):
    attempt: int
    word: int
    reason: str


def first_impossible_card(solution: Words, attempts: Sequence[Words]) -> ImpossibleCard | None:
    boards = [cards_of(tuple(map(folded, words))) for words in (solution, *attempts)]
    follows = dict(boards[0])
    for number, attempt in enumerate(attempts):
        for space, (first, second) in enumerate(boards[number + 1]):
            if not _link(first, second, follows):
                reason = "no turn of a card shows {} and then {}, given this board's other words"
            elif any(sum(a in _card(first, follows) for a, _ in cards) > 1 for cards in boards):
                reason = "if {} and {} share a card, that card lies in two spaces at once"
            else:
                continue
            words = map(quoted, cards_of(attempt)[space])
            return ImpossibleCard(number, (2 * space - 1) % WORDS, reason.format(*words))
    return None


def _link(first: str, second: str, follows: dict[str, str]) -> bool:
    """Note that one word follows the other, and say whether they still fit in a ring of four."""
    if first in follows or second in follows.values():
        return follows.get(first) == second
    follows[first] = second
    card = _card(first, follows)
    is_ring = all(word in follows for word in card)
    return len(card) == WORDS_ON_A_CARD if is_ring else len(card) <= WORDS_ON_A_CARD


def _card(word: str, follows: dict[str, str]) -> set[str]:
    """All the words that are known to share a card with this one."""
    card = {word}
    while more := {w for link in follows.items() if card.intersection(link) for w in link} - card:
        card |= more
    return card
