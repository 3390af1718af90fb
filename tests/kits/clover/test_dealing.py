from inkref.content.clover.lists.keyword import Keyword
from inkref.kits.clover.dealing import deal, words_on
from inkref.problems import Spot


def loose(words):
    return [Keyword(word, Spot()) for word in words]


def together(words):
    return [Keyword(word, Spot(), card=tuple(words)) for word in words]


def dealt(keywords, seed=0, printed=()):
    return [words_on(card) for card in deal(keywords, seed, printed)]


def test_a_written_card_stays_whole_and_in_order_under_any_seed():
    for seed in range(5):
        first, second, rest = dealt([*loose("xy"), *together("dcba"), *together("efgh")], seed)
        assert (first, second, sorted(rest)) == ([*"dcba"], [*"efgh"], ["", "", "x", "y"])


def test_a_written_card_takes_its_words_from_printed_ones():
    printed = [[*"awxy"], [*"bcdz"], [*"efgh"]]
    cards = dealt([*together("abcd"), *loose("efghwxyz")], printed=printed)
    assert cards[0] == [*"abcd"] and [*"efgh"] in cards
    assert sorted(filter(None, (word for card in cards for word in card))) == [*"abcdefghwxyz"]


def test_words_that_fold_alike_are_both_dealt_whatever_their_order():
    words = ["Maße", "Masse", "Ilık", "İlik"]
    [card] = dealt(loose(words))
    assert sorted(card) == sorted(words)
    assert dealt(loose(words[::-1])) == dealt(loose(words), 7, [card]) == [card]


def test_a_word_with_new_capitals_keeps_its_place():
    assert dealt(loose("aBcd"), printed=[[*"dcba"]]) == [[*"dcBa"]]


def test_a_multiple_of_four_leaves_no_line_to_write_on():
    printed = [[*"abcd"], [*"efgh"], ["i", "j", "", ""]]
    first, second, filled = dealt(loose("abcdefghijkl"), printed=printed)
    assert [first, second, filled[:2], sorted(filled[2:])] == [*printed[:2], [*"ij"], [*"kl"]]
    assert dealt(loose("abcdfghj"), printed=printed) == [[*"abcd"], [*"jfgh"]]
    # With any other number, a card on which someone may have written stays as it is.
    assert dealt(loose("abcdefghijk"), printed=printed) == [*printed, ["k", "", "", ""]]
