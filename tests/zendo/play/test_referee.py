from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from inkref.problems import InputError
from inkref.zendo import Summary
from inkref.zendo.cards import Number
from inkref.zendo.judging.plays import play_lanes
from inkref.zendo.play.actions import Attempt, Claim, Pick, Propose, Settle, Summarise
from inkref.zendo.play.moves import parse_move
from inkref.zendo.play.narration import explain
from inkref.zendo.play.referee import apply
from inkref.zendo.play.review import review
from inkref.zendo.play.state import Phase, draw_game, seat_game
from tests.zendo.samples import random_game

SEEDS = range(25)


def play(moves, official="not Yellow", summaries=("Red or Blue", "not Green", "")):
    """Steps of a game between A, B and C. A move of `-` settles a claim."""
    game = seat_game("ABC", Summary.parse(official))
    actions = [Summarise(seat, Summary.parse(text)) for seat, text in enumerate(summaries)]
    for move in moves.split(", "):
        actions.append(Settle() if move == "-" else parse_move(move, game.names))
    steps = []
    for action in actions:
        steps.append(apply(game, action))
        game = steps[-1].after
    return steps


def told(steps):
    return [why.text for step in steps for why in explain(step)]


@pytest.mark.parametrize("seed", SEEDS)
def test_tokens_are_conserved_and_never_negative_and_the_game_ends(seed):
    steps = random_game(Random(seed))
    for before, _, after, payments in steps:
        assert sum(after.tokens) + after.bank == sum(before.tokens) + before.bank
        assert min(*after.tokens, after.bank) >= 0
        if before.phase is not Phase.SUMMARISE:
            paid = [payment for payment in payments if payment.paid]
            for seat in after.seats:
                gain = sum((p.payee == seat) - (p.payer == seat) for p in paid)
                assert after.tokens[seat] == before.tokens[seat] + gain
    assert steps[-1].after.winners
    assert all(not text.endswith(": ") for text in told(steps))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_refused_action_changes_nothing(seed):
    chance = Random(seed)
    refused = 0
    for step in random_game(chance)[::4]:
        game, copy = step.before, deepcopy(step.before)
        seat, negative = chance.randrange(-1, 7), chance.random() < 0.5
        move = seat, chance.choice(play_lanes(5).plays), negative
        for action in (Attempt(*move), Propose(*move), Claim(seat, negative), Settle()):
            refused += 1
            with suppress(InputError):
                apply(game, action)
                refused -= 1
        assert game == copy
        assert apply(game, step.action).after == step.after
    assert refused


def test_the_draft_passes_hands_to_the_left_and_drops_discards():
    deck = [Number(str(n), n) for n in range(21)]
    game = dealt = draw_game("ABC", [Summary()], Random(3), deck=deck)
    assert Counter(card for hand in dealt.hands for card in hand) == Counter(deck)
    game = apply(game, Pick(1, game.hands[1][0])).after
    with pytest.raises(InputError, match="already picked"):
        apply(game, Pick(1, game.hands[1][0]))
    with pytest.raises(InputError, match="not in"):
        apply(game, Pick(0, game.hands[2][0]))
    game = apply(game, Pick(0, game.hands[0][0], keep=False)).after
    game = apply(game, Pick(2, game.hands[2][0])).after
    assert game.hands == (dealt.hands[2][1:], dealt.hands[0][1:], dealt.hands[1][1:])
    assert game.drafted == ((), dealt.hands[1][:1], dealt.hands[2][:1])


def test_the_draw_picks_a_rule_and_a_first_player_and_keeps_the_seating():
    rules = [Summary.parse(text) for text in ("Red", "Blue")]
    games = [draw_game("ABC", rules, Random(seed)) for seed in range(30)]
    assert {"".join(game.names) for game in games} == {"ABC", "BCA", "CAB"}
    assert {game.official for game in games} == set(rules)


def test_a_small_deck_is_refused():
    with pytest.raises(InputError, match="3 players need 21"):
        draw_game("ABC", [Summary()], Random(0), deck=[Number("1", 1)] * 20)


def test_each_payment_is_explained():
    steps = play(
        "A yellow a1, A red a1, B no positive play, C proposes green b1, A proposes red b1, -, "
        "B red b1, C green c3"
    )
    assert told(steps) == [
        "A pays the bank: the official rule allows no yellow piece; "
        "and A’s tree allows only red and blue pieces",
        "C has no token to pay the bank: B’s tree allows no green piece",
        "B pays the bank: the official rule and B’s tree both allow a red on b1",
        "A pays C: A’s tree allows only red and blue pieces",
        "B has no token to pay C: B’s tree allows no green piece",
    ]
    assert steps[-1].after.tokens == (0, 0, 1)


def test_an_anti_piece_collects_from_those_who_allow_it_and_a_piece_removes_it():
    steps = play("A no positive play, -, A anti yellow c3, B red c3")
    assert told(steps)[0] == "B pays A: nothing in B’s tree forbids a yellow on c3"
    assert [len(step.after.anti_pieces) for step in steps[-2:]] == [1, 0]


@pytest.mark.parametrize(
    ("moves", "slip"),
    [
        ("B red a1", "it is A’s turn"),
        ("A red a1, B blue a1", "already holds a red piece"),
        ("A anti yellow a1", "only after a claim"),
        ("A no negative play", "only after a claim"),
        ("A no positive play, -, A red a1", "only negative plays count"),
        ("B proposes red a1", "no claim is open"),
        ("A no positive play, A proposes red a1", "claimant cannot"),
        ("A no positive play, B proposes green a1, B proposes red a1", "only one play"),
        ("A no positive play, B proposes red a1, -, A red a2", "expected A to play red a1"),
        ("A no positive play, B proposes red a1, -, A no positive play", "to play red a1"),
    ],
)
def test_slips_say_what_was_expected(moves, slip):
    with pytest.raises(InputError, match=slip):
        play(moves)


def test_the_game_ends_when_all_pass_in_a_row_and_a_play_restarts_the_count():
    a, b, c = (f"{name} no positive play, -, {name} no negative play, -" for name in "ABC")
    assert not play(f"{a}, {b}, C red a1, {a}, {b}")[-1].after.finished
    assert play(f"{a}, {b}, {c}", summaries=("Red", "Blue", ""))[-1].after.winners == ["A", "B"]
    with pytest.raises(InputError, match="the game is over"):
        play(f"{a}, {b}, {c}, A red a1")


def test_the_review_finds_false_claims_and_better_plays():
    steps = play("A red a1, B no positive play, -, B no negative play, -, C red a2")
    assert [miss.text for miss in review(steps)] == [
        "B’s claim of no positive play was false: 48 plays were permitted, such as red a2",
        "C collected 0, where green a2 would have collected 2",
    ]
