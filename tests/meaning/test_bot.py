"""These run the real model."""

from random import Random

import numpy
import pytest

from inkref.clover import Card, check_clue
from inkref.clover.cards import cards_right, outer_words, pairs_of
from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover import check_bot, load_bot
from inkref.meaning.clover.guesser import best_guess
from inkref.problems import InputError, Spot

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


def test_a_clue_joins_its_pair_as_a_person_would(bot):
    cards = [
        Card("Bat", "Ladder", "Violin", "Bee"),
        Card("Owl", "Elephant", "Pencil", "Sock"),
        Card("Camel", "Acrobat", "Sand", "Clock"),
        Card("Lamp", "Tiger", "Prince", "Toast"),
    ]
    assert bot.clues(cards, Random(0)) == ("Night", "Circus", "Castle", "Honey")


def test_a_rare_word_is_not_clued_by_its_spelling(bot):
    cards = [CARDS[0]._replace(top="Zeitgeist"), CARDS[1]._replace(top="Ocelot"), *CARDS[2:]]
    assert bot.clues(cards, Random(0))[0] not in ("Zest", "Oar", "Omelet")


def test_a_list_is_played_through_its_english_translations(embedding_model):
    french = {"Bee": "Abeille", "King": "Roi", "Snow": "Neige", "Parrot": "Perroquet"}
    deck = [Keyword(word, Spot(), ("Xyzzy", english), "fr") for english, word in french.items()]
    cards = [Card(*(french.get(word, word) for word in card)) for card in SHUFFLED]
    assert load_bot(deck).guess(CLUES, cards).reasons[0] == "Honey: Abeille and Toast"


def test_a_language_that_the_model_lacks_is_refused_unless_another_is_named():
    deck = [Keyword("Abeille", Spot(), ("Biene",), "fr")]
    with pytest.raises(InputError) as refused:
        check_bot(deck)
    assert refused.value.problems[0].kind == "language-unknown"
    check_bot(deck, "some/multilingual-model")


def test_pictures_are_refused_only_if_their_names_are_mere_numbers():
    def pictures(*names):
        return [Keyword(name, Spot(), shows_text=False) for name in names]

    with pytest.raises(InputError) as refused:
        check_bot(pictures("IMG_2040", "IMG_2041", "IMG_2042", "IMG_2043", "Cat"))
    assert refused.value.problems[0].kind == "pictures-unnamed"
    check_bot(pictures("01 cat", "02 dog", "03 dog", "04 Pikachu"))
    check_bot([Keyword(year, Spot()) for year in ("1066", "1492", "1789", "1969")])


@pytest.mark.parametrize("decoys", [0, 1, 4, 20])
def test_every_guess_can_be_laid_whatever_the_clues_suggest(decoys):
    chance = numpy.random.default_rng(decoys)
    cards = [Card(*(f"{side}{number}" for side in "abcd")) for number in range(4 + decoys)]
    for _ in range(5):
        nearness = chance.uniform(-1, 1, (4, 4 * len(cards)))
        first = best_guess(CLUES, cards, nearness)
        kept = cards_right(outer_words(cards[:4]), first.words)
        second = best_guess(CLUES, cards, nearness, first.words, kept)
        assert len(set(first.spaces)) == len(set(second.spaces)) == 4
        assert cards_right(first.words, second.words) == kept
