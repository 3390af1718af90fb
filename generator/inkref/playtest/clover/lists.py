"""What a list shows before any game: its obscure keywords, and sample deals."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from inkref.clover.cards import CARDS, WORDS, Card, WordPair, outer_words, pairs_of
from inkref.clover.clues import dictionaries, english, vocabulary
from inkref.clover.deal import keywords_needed, shuffled_pile
from inkref.clover.spelling import parts_of
from inkref.clover.state import USUAL_DECOYS
from inkref.content.clover.lists.cards import groups_of
from inkref.content.clover.lists.keyword import Keyword
from inkref.languages import ENGLISH


class Obscure(NamedTuple):
    """The keywords that players may not know."""

    rare: list[str]
    """Known only for English."""
    unlisted: list[str]
    """Not in their language's dictionary: names, new words and misspellings."""

    @classmethod
    def of(cls, deck: Sequence[Keyword]) -> "Obscure":
        found = cls([], [])
        for keyword in deck:
            language = keyword.language
            if keyword.picture or not dictionaries.has_dictionary(language):
                continue
            # A lone letter, as in “T-shirt”, is no word to be known.
            words = [w for w in parts_of(keyword.text, language) if w.isalpha() and len(w) > 1]
            if not all(vocabulary.is_known_word(word, language) for word in words):
                found.unlisted.append(keyword.text)
            elif language == ENGLISH and any(map(_is_rare, words)):
                found.rare.append(keyword.text)
        return found


def _is_rare(word: str) -> bool:
    """A word with no count at all is newer than the counts, as “selfie” is."""
    forms = word, english.standard_spelling(word), dictionaries.lemma(word) or word
    return 0 < max(map(dictionaries.english_count, forms)) <= dictionaries.RARE_COUNT


@dataclass(frozen=True)
class SampleDeal:
    pairs: list[WordPair]
    """What a player would have to clue: top, right, bottom, left."""
    cards: list[Card]
    """What the team would get: those four and a decoy, shuffled and turned."""


def sample_deals(deck: Sequence[Keyword], deals: int, chance: random.Random) -> list[SampleDeal]:
    """A list too short for five cards gets pairs alone, and one too short for those gets none."""
    if len(deck) < WORDS:
        return []
    if len(deck) < keywords_needed(1):
        words = [keyword.text for keyword in deck]
        return [SampleDeal(pairs_of(tuple(chance.sample(words, WORDS))), []) for _ in range(deals)]
    boards = islice(dealt_boards(deck, chance), deals)
    return [SampleDeal(pairs_of(outer_words(cards)), shuffled) for cards, shuffled in boards]


def dealt_boards(
    deck: Sequence[Keyword], chance: random.Random
) -> Iterator[tuple[list[Card], list[Card]]]:
    """Without end: four cards as they lie, and then those and a decoy, shuffled and turned."""
    groups = groups_of(deck)
    while True:
        enough = chance.sample(groups, min(len(groups), keywords_needed(1)))
        cards = shuffled_pile(enough, 1, USUAL_DECOYS, chance)[: CARDS + USUAL_DECOYS]
        shuffled = [chance.choice(card.turns()) for card in chance.sample(cards, len(cards))]
        yield cards[:CARDS], shuffled
