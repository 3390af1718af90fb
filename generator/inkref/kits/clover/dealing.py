"""Deals keywords onto cards, four to each, and keeps cards that are already printed."""

from collections.abc import Sequence
from hashlib import blake2b

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.keyword import Keyword
from inkref.kits.print_log import PrintLog
from inkref.layout.pages.fingerprints import is_unshaped

KeywordCard = list[Keyword | None]
"""Clockwise from the top edge. None is a line to write on."""


def deal(
    keywords: Sequence[Keyword], seed: int, printed: Sequence[Sequence[str]] = ()
) -> list[KeywordCard]:
    """The cards that their list keeps together come first, as they were written."""
    by_text = {keyword.text: keyword for keyword in keywords}
    written = dict.fromkeys(keyword.card for keyword in keywords if keyword.card)
    whole: list[KeywordCard] = [[by_text.pop(text, None) for text in card] for card in written]
    remade = [card for card in printed if tuple(card) not in written]
    return [*filter(any, whole), *_deal_loose(list(by_text.values()), seed, remade)]


def shuffled_fours(keywords: Sequence[Keyword], log: PrintLog) -> list[list[str]]:
    """The list's fours that yield to the cards in hand, until their designer regroups them."""
    printed = set(map(tuple, log.keyword_cards))
    fours = [list(c) for c in dict.fromkeys(k.card for k in keywords) if c and c not in printed]
    if any(is_unshaped(card.front) for card in log.parts.get("cards", ())[:1]):
        return fours  # Release 1 printed them.
    # A new word in a four does not regroup it, but a word from another four does.
    earlier = {word: at for at, four in enumerate(log.shuffled) for word in four}
    in_hand = {word: earlier.get(word, -1) for card in printed for word in card}
    origins = ({in_hand[word] for word in four if word in in_hand} for four in fours)
    return [four for four, at in zip(fours, origins, strict=True) if len(at) == 1 and -1 not in at]


def _deal_loose(
    keywords: Sequence[Keyword], seed: int, printed: Sequence[Sequence[str]]
) -> list[KeywordCard]:
    """A word on a printed card stays there. New words replace removed ones, then make new cards."""
    loose = {keyword.text: keyword for keyword in keywords}
    on_cards = {word for old in printed for word in old}
    # A word whose capitals changed is still that word, but “Maße” and “Masse” may both be here.
    recased = {text.casefold(): text for text in loose if text not in on_cards} if printed else {}

    def take(word: str) -> Keyword | None:
        return loose.pop(word if word in loose else recased.get(word.casefold(), ""), None)

    kept = [(old, [take(word) for word in old]) for old in printed]
    if 2 * (len(keywords) - len(loose)) < sum(bool(word) for old in printed for word in old):
        # Most of the printed words are gone. Their cards would be left with a word or two each.
        whole = [words_on(card) for old, card in kept if not _lost_a_word(old, card)]
        return _deal_loose(keywords, seed, whole)
    # Ordered by a hash, so that the deal depends neither on the list's order nor on Python's.
    waiting = sorted(loose.values(), key=lambda keyword: _lot(keyword, seed), reverse=True)
    cards = []
    for old, card in kept:
        if any(card):
            cards.append(_filled(card, waiting) if _lost_a_word(old, card) else card)
    while waiting:
        cards.append(_filled([None] * WORDS_ON_A_CARD, waiting))
    return cards if len(keywords) % WORDS_ON_A_CARD else _all_full(cards)


def _all_full(cards: Sequence[KeywordCard]) -> list[KeywordCard]:
    """The emptiest and newest cards give up their words, to fill the lines on the others."""
    short = sorted(
        (at for at, c in enumerate(cards) if not all(c)), key=lambda at: cards[at].count(None)
    )
    spare = sum(cards[at].count(None) for at in short) // WORDS_ON_A_CARD
    broken = short[len(short) - spare :]
    waiting = [keyword for at in broken for keyword in cards[at] if keyword]
    return [c if all(c) else _filled(c, waiting) for at, c in enumerate(cards) if at not in broken]


def words_on(card: KeywordCard) -> list[str]:
    return [keyword.text if keyword else "" for keyword in card]


def _lost_a_word(old: Sequence[str], card: KeywordCard) -> bool:
    return any(word and not keyword for word, keyword in zip(old, card, strict=True))


def _filled(card: KeywordCard, waiting: list[Keyword]) -> KeywordCard:
    return [keyword or (waiting.pop() if waiting else None) for keyword in card]


def _lot(keyword: Keyword, seed: int) -> tuple[bytes, str]:
    lot = blake2b(f"{seed} {keyword.text.casefold()}".encode(), digest_size=8).digest()
    return lot, keyword.text
