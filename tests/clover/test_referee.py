"""A game in which the referee holds the cards, by the rules as published."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from inkref.clover import Card, Game
from inkref.clover.actions import Flag, Guess, Join, Leave, NextBoard, Place, Reopen, Turn, Write
from inkref.clover.deal import seat_game, shuffled_pile
from inkref.clover.referee import apply

CLUES = ("one", "two", "three", "four")
PILE = [Card(*(f"{name}{side}" for side in "TRBL")) for name in "abcdefghijklmnopqrstuvwxyz"]


def after(game, *actions):
    return reduce(apply, actions, game)


def solving(names="ABC"):
    """A has the cards a to d, and the decoy e."""
    game = seat_game(names, 1, PILE)
    return after(game, *(Write(seat, CLUES) for seat in range(len(names))), NextBoard())


def lay(game, letters, seat=1):
    """Each card upright on its space. A capital is turned once, and a dot leaves the space."""
    for space, letter in enumerate(letters):
        if letter != ".":
            upright = PILE[ord(letter.lower()) - ord("a")]
            at = next(n for n, card in enumerate(game.puzzle.cards) if upright in card.turns())
            quarters = game.puzzle.cards[at].turns().index(upright) + letter.isupper()
            game = after(game, Place(seat, at, space), Turn(seat, at, quarters))
    return game


def test_the_outer_words_make_the_pairs():
    board = seat_game("AB", 1, PILE).boards[0]
    assert board.solution == ("aT", "bT", "bR", "cR", "cB", "dB", "dL", "aL")
    assert board.decoys == (PILE[4],)


@pytest.mark.parametrize(
    ("attempts", "score"),
    [(["abcd"], 6), (["abce", "...d"], 4), (["Abcd", "e..."], 3), (["bade", "abDe"], 2)],
)
def test_a_board_scores_six_at_once_and_else_one_for_each_right_card(attempts, score):
    game = solving()
    for letters in attempts:
        assert not game.boards[0].is_finished
        game = after(lay(game, letters), Guess(1))
    assert (game.boards[0].is_finished, game.total) == (True, score)


def test_wrong_cards_come_off_and_right_ones_stay_put():
    game = after(lay(solving(), "aBed"), Guess(1))
    assert [card is not None for card in game.puzzle.spaces] == [True, False, False, True]
    right, loose = game.puzzle.spaces[0], min(set(range(5)) - set(game.puzzle.spaces))
    for action in (Turn(1, right), Place(1, right, None), Place(1, loose, 0)):
        with pytest.raises(ValueError, match="is right, and stays"):
            apply(game, action)


def test_a_card_that_lies_as_it_did_when_it_was_wrong_is_known():
    game = lay(after(lay(solving(), "aBed"), Guess(1)), ".Bc.")
    assert game.puzzle.known_wrong(game.boards[0].attempts) == [False, True, False, False]


def test_a_card_put_on_another_changes_places_with_it():
    game = after(solving(), Place(1, 0, 0), Place(2, 1, 1), Place(1, 0, 1))
    assert game.puzzle.spaces == (1, 0, None, None)
    assert apply(game, Place(2, 4, 0)).puzzle.spaces == (4, 0, None, None)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Place(0, 0, 0), "the spectator only watches"),
        (Turn(0, 0), "the spectator only watches"),
        (Guess(2), "B has the last word"),
        (Write(0, CLUES), "already seen A’s clues"),
        (Flag(0, "aT", "dull"), "already seen A’s clues"),
        (NextBoard(), "no board is ready"),
        (Join("D"), "between boards"),
        (Leave(2), "between boards"),
    ],
)
def test_slips_while_a_board_is_solved(action, message):
    with pytest.raises(ValueError, match=message):
        apply(lay(solving(), "abcd"), action)


def test_a_flag_brings_a_new_card_and_clears_the_two_clues_beside_it():
    game = after(seat_game("AB", 1, PILE), Write(0, CLUES), Flag(0, "aB", "unknown"))
    assert game.boards[0].cards == (PILE[10], *PILE[1:4])
    assert game.boards[0].clues == ("", "two", "three", "")
    assert (game.flags, game.still_to_write) == ((("aB", "unknown", "A"),), [0, 1])


def test_players_join_and_leave_between_boards():
    game = after(lay(solving(), "abcd"), Guess(1), Leave(1), Join("D"))
    assert (game.maximum, game.still_to_write) == (18, [3])
    game = after(game, Write(3, CLUES), NextBoard())
    assert (game.puzzle.spectator, game.decider) == (2, 3)


def test_a_leavers_cards_wait_for_them_until_the_pile_runs_out():
    game = seat_game("ABC", 1, PILE[:15])
    left = after(game, Leave(2))
    assert after(left, Join("C")) == game
    newcomer = after(left, Join("D")).boards[3]
    assert {card.top[0] for card in newcomer.cards + newcomer.decoys} == set("klmno")
    assert newcomer.solution != game.boards[2].solution
    with pytest.raises(ValueError, match="too few cards"):
        after(left, Join("D"), Join("C"))
    flag = Flag(0, "aT", "dull")
    assert after(left, flag).boards[0].cards[0].top[0] in "klmno"
    assert after(replace(left, redeals=False), flag).boards[0].cards[0] == PILE[0]


def test_no_board_starts_while_a_clue_is_being_changed():
    game = after(seat_game("AB", 1, PILE), Write(0, CLUES), Write(1, CLUES), Reopen(1))
    assert game.boards[1].clues == CLUES
    with pytest.raises(ValueError, match="waiting for B to write"):
        after(game, NextBoard())
    with pytest.raises(ValueError, match="already seen"):
        after(solving(), Reopen(0))


def test_anyone_but_the_spectator_can_stand_in_for_the_decider():
    game = lay(solving(), "abcd")
    assert after(game, Guess(2, standing_in=True)).total == 6
    with pytest.raises(ValueError, match="only watches"):
        after(game, Guess(0, standing_in=True))


@pytest.mark.parametrize(("bots", "decider"), [((), 1), ((1,), 2), ((0, 2), 1), ((1, 2), 1)])
def test_a_person_has_the_last_word_before_a_bot(bots, decider):
    assert seat_game("ABC", 1, PILE, bots).left_of(0) == decider


def test_the_least_seen_keywords_are_dealt_so_a_list_is_covered_in_the_fewest_games():
    words, seen, chance = [f"w{n}" for n in range(240)], {}, Random(0)
    for _ in range(4):  # Three players see 60 keywords in a game.
        game = seat_game("ABC", 1, shuffled_pile([[w] for w in words], 3, 1, chance, seen))
        seen |= {w: 1 for board in game.boards for c in board.cards + board.decoys for w in c}
    assert set(seen) == set(words)


def test_the_order_and_turn_of_the_loose_cards_say_nothing_of_the_solution():
    chance, shown = Random(0), set()
    for _ in range(20):
        own = [chance.choice(card.turns()) for card in chance.sample(PILE[:5], 5)]
        game = seat_game("AB", 1, own + PILE[5:])
        shown.add(after(game, Write(0, CLUES), Write(1, CLUES), NextBoard()).puzzle)
    assert len(shown) == 1


def test_too_short_a_list_says_how_many_keywords_to_add():
    with pytest.raises(ValueError, match=r"need 60 keywords(?s:.*)Add 3 more"):
        Game("ABC", keywords=[f"w{n}" for n in range(57)])
