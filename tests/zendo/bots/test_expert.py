from dataclasses import replace
from random import Random

import pytest

from inkref.zendo import Board, Play, Summary
from inkref.zendo.bots.bot_game import Lineup, play_bot_game
from inkref.zendo.bots.playout import Playout
from inkref.zendo.bots.strategies import BOTS, make_bot
from inkref.zendo.judging.plays import Plays
from inkref.zendo.parsing.tokens import cards_in
from inkref.zendo.play.state import Phase, seat_game
from inkref.zendo.play.view import view_for
from tests.random_hands import CARDS, DECK, any_house, any_summary

FIRE_EXIT = "not (Piece West of (At least 4 of Piece))"
MAP_ROOM = (
    "((not (Red Adjacent to Red)) and (not (Yellow Adjacent to Yellow))) and "
    "((not (Green Adjacent to Green)) and (not (Blue Adjacent to Blue)))"
)


def game_with(rule, drafted, hand=""):
    game = seat_game(["A", "B", "C", "D"], Summary.parse(rule))
    drafted, hand = (tuple(cards_in(cards, CARDS)) if cards else () for cards in (drafted, hand))
    return game.changed(drafted=(drafted,) * 4, hands=(hand,) * 4)


def allowed_at_first(bot, game):
    tree = make_bot(bot, 0, DECK, Random(0)).build(game)
    return len(Summary(tree).legal_plays(Board()))


def test_the_thoughtless_bots_forbid_nothing_and_everything():
    game = game_with(FIRE_EXIT, "Red, Blue, Green, North of, Yellow")
    assert (allowed_at_first("lenient", game), allowed_at_first("forbid-all", game)) == (100, 0)


def test_with_one_hand_the_expert_is_strict_or_lenient_as_the_rule_rewards():
    hand = "Red, Blue, Green, Yellow, Piece"
    assert allowed_at_first("expert", game_with(FIRE_EXIT, hand)) == 0
    assert allowed_at_first("expert", game_with(MAP_ROOM, hand)) == 100


@pytest.mark.parametrize(("card", "keep"), [("4", False), ("Piece", True)])
def test_the_expert_discards_a_last_card_that_would_spoil_its_tree(card, keep):
    # Three cards make the very rule. A number would force the stranded count into the tree.
    game = game_with("not (Piece Adjacent to Green)", "Piece, Adjacent to, Green, Exactly", card)
    picks = [make_bot("expert", 0, DECK, Random(seed)).pick(game) for seed in range(3)]
    assert [pick.keep for pick in picks] == [keep] * 3


def test_the_expert_does_not_offer_the_next_player_a_token():
    # Two spaces are left, side by side. Only a red there lets B place a blue that catches A.
    game = seat_game(["A", "B"], Summary.parse("Piece")).changed(
        phase=Phase.PLAY,
        summaries=(Summary.parse("not (Blue Adjacent to Red)"), Summary.parse("Piece")),
        tokens=(3, 3),
        board=Board.parse("GGGGG/GGGGG/GGGGG/GGGGG/..GGG"),
    )

    def colours(bot):
        return {make_bot(bot, 0, DECK, Random(seed)).move(game).play.colour for seed in range(20)}

    assert colours("expert") == {"green", "yellow"} < colours("greedy")


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_needs_only_what_its_seat_may_see_and_no_memory(bot):
    steps = play_bot_game(Lineup(3), DECK, Summary.parse(FIRE_EXIT), "0").steps
    requests = {Phase.DRAFT: "pick", Phase.SUMMARISE: "build", Phase.PLAY: "move"}
    for game in [step.before for step in steps[:28] if getattr(step.action, "seat", 0) == 2]:
        answers = [
            getattr(make_bot(bot, 2, DECK, Random(1)), requests.get(game.phase, "propose"))(seen)
            for seen in (game, view_for(game, 2))
        ]
        assert answers[0] == answers[1]


def test_the_new_bots_break_no_rule_under_any_rule_and_house():
    chance = Random(3)
    for seed in "abcd":
        bots = "expert", "strict", "forbid-all"
        lineup = Lineup(chance.randint(3, 5), bots, house=any_house(chance))
        steps = play_bot_game(lineup, DECK, any_summary(chance), seed).steps
        assert {payment.cause for step in steps for payment in step.payments} <= {"caught"}


def test_a_playout_offers_the_plays_and_moves_the_tokens_that_the_referee_does():
    chance = Random(4)
    for seed in range(20):
        house = replace(any_house(chance), length=("full", "short")[seed % 2])
        lineup = Lineup(chance.randint(2, 6), ("greedy", "strict"), house=house)
        steps = play_bot_game(lineup, DECK, any_summary(chance), str(seed)).steps
        for before, action, after, _ in (step for step in steps if step.placed):
            playout = Playout.from_here(before)
            plays, negative = playout.best_plays()
            assert action.play in plays and action.negative == negative
            playout.place(action.play, negative)
            assert tuple(playout.tokens) == after.tokens
        for seat in after.seats if steps[-1].after.passes == lineup.players else ():
            assert Playout.from_here(steps[-1].after.changed(turn=seat)).best_plays() is None


def test_the_plays_in_most_sets():
    a, b, c = (Play("red", space) for space in ("a1", "b2", "c3"))
    plays = Plays.of([a, b, c])
    assert plays.in_most_of([Plays.of([a, b]), Plays.of([b, c]), Plays.of([a])]) == {a, b}
    assert plays.in_most_of([Plays()]) == plays
