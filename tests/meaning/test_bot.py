"""These run the real model."""

from random import Random

import pytest

from inkref.clover import Card, check_clue
from inkref.clover.cards import cards_right, outer_words, pairs_of
from inkref.meaning.clover import load_bot

CARDS = [
    Card("Bee", "Ladder", "Violin", "Snow"),
    Card("Toast", "King", "Pencil", "Sock"),
    Card("Camel", "Tower", "Ship", "Clock"),
    Card("Lamp", "Tiger", "Parrot", "Ski"),
]
DECOY = Card("Dentist", "Tractor", "Jazz", "Mirror")
CLUES = ["Honey", "Castle", "Pirate", "Winter"]
SHUFFLED = [CARDS[2].turned(1), DECOY, CARDS[0].turned(3), CARDS[3], CARDS[1].turned(2)]


@pytest.fixture(scope="module")
def bot(embedding_model):
    return load_bot([])


def test_plain_clues_are_solved_with_reasons(bot):
    guess = bot.guess(CLUES, SHUFFLED)
    assert (guess.spaces, list(guess.cards)) == ((2, 4, 0, 3), CARDS)
    assert guess.reasons[0] == "Honey: Bee and Toast"


def test_a_second_attempt_keeps_the_right_cards_and_moves_the_others(bot):
    first = bot.guess(CLUES, SHUFFLED).words
    kept = [True, False, True, False]
    assert cards_right(first, bot.guess(CLUES, SHUFFLED, first, kept).words) == kept


def test_clues_are_allowed_and_follow_the_seed(bot):
    clues = bot.clues(CARDS, Random(1))
    assert clues == bot.clues(CARDS, Random(1))
    for clue, pair in zip(clues, pairs_of(outer_words(CARDS)), strict=True):
        assert check_clue(clue, *pair).verdict == "allowed"
