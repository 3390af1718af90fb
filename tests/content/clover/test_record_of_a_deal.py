"""Records of format 2, which hold the cards, the decoys and the flags."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from inkref.clover.actions import Flag, Guess, Join, Leave, NextBoard, Place, Turn, Write
from inkref.clover.cards import Card
from inkref.clover.deal import seat_game, shuffled_pile
from inkref.clover.referee import apply
from inkref.clover.view import view_for
from inkref.content.clover.record import read_record, record_text
from inkref.problems import InputError, Problems
from tests.places import DATA

STORED = (DATA / "format-2/clover-game.yaml").read_text("utf-8")
AWKWARD = ["No", "null", "007", "a: b", "#1", "Salt, fine", "*", "Żółw", "🍀", "~", "&c", "[x]"]


@pytest.fixture
def read(write):
    return lambda text: read_record(write("game.yaml", text), Problems()).game


def test_a_stored_record_opens_whole(read):
    game = read(STORED)
    assert game.total == 10
    assert game.boards[0].cards[2] == Card("Egg", "Toast", "King", "Fork")
    assert game.boards[1].decoys == (Card("Salt", "Tent", "Uncle", "Vase"),)
    assert game.flags == (("Phylactery", "unknown", "North"), ("Thing", "dull", "West"))
    assert record_text(game) == STORED


def test_the_solution_and_the_number_of_decoys_follow_from_the_cards(read):
    game = read("""boards:
  - cards: [[a, b, c, d], [e, f, g, h], [i, j, k, l], [m, n, o, p]]
    decoys: [[q, r, s, t], [u, v, w, x]]""")
    assert (game.boards[0].solution, game.decoys) == (tuple("aefjkopd"), 2)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("[Sun, Apple, Boat, Rain]", "[Sun, Apple, Rain]", 16, "has 3 keywords"),
        ("  - [Glove, Hat, Stone, Wind]\n", "", 16, "four cards, and this has 3"),
        ("Apple", "jam", 21, "“Jam” is dealt to this board twice"),
        ("[Sun, Apple, Boat, Rain]", "[Rain, Sun, Apple, Boat]", 10, "show “Rain” here"),
        ("Bee, Lamp, Frog", "Bee, Frog, Lamp", 12, "shows “Frog” and then “Lamp”"),
        ("Bee, Lamp, Frog", "Bee, Lump, Fog", 12, "shows “Lump” and then “Fog”"),
        ("Bee, Lamp, Frog", "Bee, Apple, Boat", 12, "lies in another space too"),
        ("Jam, Lamp]", "Jam, Lamp]\n  - [a, b, c, d]", 21, "has 2 decoys, and the game has 1"),
        ("decoys:\n  - [Frog, Ice, Jam, Lamp]", "decoys: 1", 20, "not a number"),
        ("reason: dull", "reason: boring", 37, "not a reason"),
        ("{keyword: Thing, reason: dull, by: West}", "Thing", 37, "a keyword and a reason"),
        ("Thing, reason: dull, by: West", "phylactery, reason: dull, by: North", 37, "twice"),
    ],
)
def test_a_deal_that_cannot_have_happened_gets_one_error(read, old, new, line, said):
    with pytest.raises(InputError, match=said) as refused:
        read(STORED.replace(old, new))
    assert [problem.spot.line for problem in refused.value.problems] == [line]


def test_an_unlisted_decoy_may_have_any_words(read):
    assert read(STORED.replace("  decoys:\n  - [Frog, Ice, Jam, Lamp]\n", "")).total == 10


def random_steps(game, chance):
    seat = chance.randrange(len(game.boards))
    if puzzle := game.open_puzzle:
        for space, card in enumerate(chance.sample(range(len(puzzle.cards)), 4)):
            yield from (Place(None, card, space), Turn(None, card, chance.randrange(4)))
        yield Guess(None)
        return
    flag = Flag(seat, chance.choice(game.boards[seat].cards).top, "dull")
    yield chance.choice([flag, Leave(seat), Join(chance.choice(["O'Neil", "O’Neil", "#1", "No"]))])
    yield from (Write(at, tuple(chance.sample(AWKWARD, 4))) for at in game.present)
    yield NextBoard()


@pytest.mark.parametrize("seed", range(12))
def test_what_a_browser_downloads_reads_back_at_any_moment(read, numbered, seed):
    chance, decoys = Random(seed), seed % 3
    pile = shuffled_pile([[word] for word in AWKWARD + numbered(90)], 3, decoys, chance)
    game = seat_game(["Ada", "null", "O'Neil"], decoys, pile)
    while not game.is_finished:
        for action in random_steps(game, chance):
            with suppress(InputError):
                game = apply(game, action)
        shown = view_for(game, None)
        back = read(record_text(shown))
        assert (back.total, back.maximum, back.flags) == (game.total, game.maximum, shown.flags)
        assert [board for board in back.boards if board.is_finished] == [
            replace(board, written=False, away=False) for board in game.boards if board.is_finished
        ]


def test_a_record_with_bots_is_format_3_and_is_written_back_as_it_was():
    path = DATA / "format-3/clover-game.yaml"
    game = read_record(path, Problems()).game
    assert (game.with_bots, game.total) == (True, 8)
    assert record_text(game) == path.read_text("utf-8")
