"""Claims without chores: one tap for no play, rivals who rest, and a referee who answers."""

import shutil

import pytest

from tests.places import DATA
from tests.table.running import new_zendo
from tests.table.visitor import TREES, Visitor
from tests.table.zendo.on_screen import Table, named, on_screen


@pytest.fixture
def table(data, built_in):
    return Table(data, built_in)


def refereed(app, trees=TREES, official="rival-colours"):
    host = Visitor.starting(app, new_zendo("ABC", official) | {"refereeSettles": True})
    for seat, summary in enumerate(trees):
        host.do("summarise", seat=seat, summary=summary)
    return host


def test_no_play_is_both_claims_and_each_can_be_beaten(app):
    host = Visitor.with_trees_laid(app, ("not Green", "Piece", "Piece"), official="no-green")
    host.do("claim", seat=0, ofEitherKind=True)
    view = host.do("settle")
    assert (view["phase"], view["negative"], view["toAnswer"]) == ("propose", True, [1, 2])
    host.do("propose", seat=1, play="green a1")
    assert host.do("settle")["phase"] == "forced"
    host.do("attempt", seat=0, play="green a1")

    host.do("claim", seat=1, ofEitherKind=True)
    host.do("propose", seat=2, play="red c3")
    view = host.do("settle")
    assert (view["phase"], view["negative"]) == ("forced", False)


def test_a_rival_is_not_asked_again_until_the_board_changes(app):
    host = Visitor.with_trees_laid(app)
    host.do("claim", seat=0, ofEitherKind=True)
    host.do("agree", seat=2, fromNowOn=True)
    assert host.do("agree", seat=1)["toAnswer"] == [1]
    host.do("agree", seat=1)
    assert host.do("claim", seat=1)["toAnswer"] == [0]
    host.do("propose", seat=0, play="red c3")
    host.do("attempt", seat=1, play="red c3")
    host.do("attempt", seat=2, play="red a1")
    assert host.do("claim", seat=0)["toAnswer"] == [1, 2]


def test_the_referee_beats_a_false_claim_with_the_play_that_collects_least(app, run, write):
    host = refereed(app, ("Piece", "not Red", "not Yellow"))
    view = host.do("claim", seat=0, ofEitherKind=True)
    assert (view["phase"], view["forced"][0]["colour"], host.tokens) == (
        "forced",
        "green",
        [0, 1, 1],
    )
    assert "The referee finds green a1" in view["latest"]
    host.do("attempt", seat=0, play="green a1")
    assert run("zendo", "score", write("g.yaml", host.record), "--json").json["turn"] == "B"


def test_a_correction_has_the_referee_settle_later_claims_again(app):
    host = refereed(app, ("not Piece", "Piece", "Piece"), "all-legal")
    assert host.do("claim", seat=0, ofEitherKind=True)["latest"] == "A has no play, and passes"
    assert host.do("correct-tree", seat=0, summary="Piece")["phase"] == "forced"


def test_the_review_has_the_claims_that_were_beaten(app):
    host = Visitor.with_trees_laid(app)
    host.do("claim", seat=0)
    host.do("propose", seat=1, play="red c3")
    host.do("settle")
    host.do("attempt", seat=0, play="red c3")
    host.pass_to_the_end()
    [beaten] = [miss for miss in host.view["review"] if miss["kind"] == "beaten-claim"]
    assert beaten["move"] == 1
    assert beaten["text"].startswith("A’s claim of no positive play was beaten: 100 plays")


@pytest.mark.slow
@pytest.mark.parametrize(("choice", "most"), [({}, 1), ({"refereeSettles": False}, 3)])
def test_the_last_round_beside_bots_takes_few_taps(table, choice, most, run, write):
    """Each move here is one button. The count starts again whenever the board changes."""
    ada = table.start(on_screen("greedy", "Ada", "sloppy", "random", "greedy", **choice))
    table.reach_play(ada)
    taps, board = 0, None
    while (table.let_bots_move(), view := ada.view) and not view["finished"]:
        if board != (board := (view["pieces"], view["antiPieces"])):
            taps = 0
        if view["phase"] == "forced":
            ada.do("attempt", seat=1, play=named(view["forced"][0]))
        else:
            deed = "claim" if view["phase"] == "play" else "agree"
            ada.do(deed, seat=1, ofEitherKind=True, fromNowOn=True)
        taps += 1
    assert 1 <= taps <= most
    scored = run("zendo", "score", write("game.yaml", ada.record), "--json").json
    assert (list(scored["scores"].values()), scored["finished"]) == (ada.tokens, True)


def test_a_saved_game_of_format_3_opens_whole(data, built_in):
    (data / "table").mkdir(parents=True)
    shutil.copy(DATA / "format-3" / "zendo-table.json", data / "table")
    host = Visitor(Table(data, built_in).app, "zendo-table")
    assert (host.tokens, host.view["turn"], host.view["refereeSettles"]) == ([1, 0, 1], 2, True)
    assert host.view["latest"] == "B has no play, and passes"
