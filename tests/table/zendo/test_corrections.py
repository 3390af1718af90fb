"""Beside the printed kit. A has 3 tokens, B has 1 under `not Green`, and C has 1 under `Piece`."""

import pytest

from tests.table.running import new_zendo
from tests.table.visitor import Visitor


def played(app, *plays):
    table = Visitor.with_trees_laid(app)
    for play in plays:
        table.do("attempt", seat=table.view["turn"], play=play)
    return table


def correct(table, move, seat, play, status=200):
    instead = play and {"do": "attempt", "seat": seat, "play": play}
    return table.do("correct-move", status, move=move, seat=seat, instead=instead)


def headlines(view):
    return [event["headline"] for event in view["events"] if event["kind"] != "summarise"]


def test_an_early_play_is_corrected_and_the_later_ones_stay(open_app, run, write):
    table = played(open_app(), "red c3", "red a1", "green e5")
    assert table.tokens == [3, 0, 2]
    view = correct(table, 1, 0, "green c3")
    assert headlines(view) == ["A plays green c3", "B plays red a1", "C plays green e5"]
    assert view["events"][-1]["payments"][0].startswith("B has no token to pay C")
    assert (view["latest"], table.tokens) == ("Move 1 is corrected", [4, 0, 1])
    scored = run("zendo", "score", write("game.yaml", table.record), "--json").json
    assert list(scored["scores"].values()) == Visitor(open_app(), table.id).tokens == [4, 0, 1]
    table.do("undo")
    assert table.tokens == [3, 0, 2]


def test_a_stray_attempt_is_struck_out_and_its_token_comes_back(app):
    table = played(app, "red c3", "blue c4", "red a1", "red a2")
    assert table.tokens == [3, 0, 1]
    assert len(headlines(correct(table, 2, 1, None))) == 3
    assert table.tokens == [3, 1, 1]


def test_later_moves_that_no_longer_fit_come_off_openly_and_undo_restores_them(app):
    table = played(app, "red c3", "red a1", "red e5", "red e4")
    before = table.view["events"]
    view = correct(table, 1, 0, "red e5")
    assert headlines(view) == ["A plays red e5", "B plays red a1"]
    assert view["latest"] == "Move 1 is corrected. 2 later moves no longer fitted, and came off"
    assert table.do("undo")["events"] == before


def test_a_correction_that_is_a_slip_or_anothers_is_refused(app):
    table = played(app, "red c3", "red a1")
    assert "already holds" in correct(table, 2, 1, "blue c3", 400)["message"]
    correct(table, 3, 2, "blue e5", 400)
    phone = Visitor(app, table.id).sit(1)
    assert "B alone" in correct(phone, 1, 0, "blue e5", 400)["message"]
    assert "another player’s" in correct(phone, 1, 1, None, 400)["message"]


def test_a_proposal_moves_to_the_rival_who_made_it(app):
    table = played(app, "red c3", "red a1", "red e5")
    table.do("claim", seat=0)
    table.do("propose", seat=1, play="blue c4")
    table.do("agree", seat=2)
    assert table.tokens == [3, 0, 1]
    instead = {"do": "propose", "seat": 2, "play": "blue c4"}
    view = table.do("correct-move", move=5, seat=1, instead=instead)
    assert (table.tokens, view["negative"]) == ([3, 1, 0], True)


def test_a_forgotten_proposal_goes_in_before_the_claim_is_settled(app):
    table = played(app, "red c3")
    table.do("claim", seat=1)
    table.do("settle")
    view = table.do("correct-move", move=3, instead={"do": "propose", "seat": 2, "play": "red a1"})
    assert (view["phase"], table.tokens) == ("forced", [3, 0, 1])


def test_a_claim_becomes_a_play_and_its_answers_go(app):
    table = played(app)
    table.do("claim", seat=0)
    table.do("agree", seat=1)
    assert headlines(correct(table, 1, 0, "red c3")) == ["A plays red c3"]


def test_a_tree_is_corrected_in_mid_game(app):
    table = played(app, "yellow c3", "red a1")
    view = table.do("correct-tree", seat=1, summary="not (Yellow or Green)")
    assert (table.tokens, len(headlines(view))) == ([4, 1, 1], 2)


def test_a_correction_asks_before_moves_come_off_and_can_keep_the_board(app):
    table = played(app, "red c3", "yellow a1", "green e5", "red a3")
    before, tokens = table.view, table.tokens
    correction = {"seat": 1, "summary": "not Yellow"}
    refusal = table.do("correct-tree", 400, **correction, misfits="ask")
    assert (refusal["kind"], table.view) == ("moves-misfit", before)
    assert "2 later moves" in refusal["message"] and "3: C plays green e5" in refusal["remedy"]
    view = table.do("correct-tree", **correction, misfits="catch-up")
    assert (view["pieces"], view["turn"], table.tokens) == (before["pieces"], 1, tokens)
    assert view["players"][1]["reading"] == "not Yellow"


def test_the_names_and_the_rule_are_corrected_in_mid_game(open_app):
    table = played(open_app(), "red c3", "blue c4")
    rules = table.client.get("/api/zendo").json["rules"]
    [anything] = [rule for rule in rules if rule["id"] == "all-legal"]
    setup = {"official": anything, "house": table.view["house"]}
    table.do("correct-setup", 400, names=["A", "B"], **setup)
    table.do("correct-setup", names=["A", "Bo", "C"], **setup)
    again = Visitor(open_app(), table.id)
    assert headlines(again.view) == ["A plays red c3", "Bo plays blue c4"]
    assert again.tokens == [2, 2, 1]


@pytest.mark.parametrize(
    ("summary", "fault"),
    [("not Green", "uses cards that were not drafted: Green"), ("Red", "leaves out Blue")],
)
def test_a_tree_is_checked_against_the_drafted_cards_if_they_are_entered(app, summary, fault):
    table, cards = Visitor.starting(app, new_zendo("AB")), ["Red", "Blue", "2"]
    assert fault in table.do("summarise", 400, seat=0, summary=summary, cards=cards)["message"]
    view = table.do("summarise", seat=0, summary="Red or Blue", cards=cards)
    assert view["players"][0]["drafted"] == cards
    assert "cards:\n  - Red\n  - Blue\n  - '2'" in table.record and "format: 1" in table.record


def test_the_review_numbers_a_false_claim_as_the_log_does(app):
    table = played(app, "red c3")
    table.pass_to_the_end()
    moves = headlines(view := table.view)
    kinds = {miss["kind"] for miss in view["review"]}
    assert kinds == {"false-claim", "better-play"}
    for miss in view["review"]:
        deed = "claims no" if miss["kind"] == "false-claim" else "plays"
        assert moves[miss["move"] - 1].startswith(f"{miss['text'][0]} {deed}")
