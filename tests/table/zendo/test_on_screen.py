import json
import shutil
from collections import Counter

import pytest
import yaml

from inkref.table.zendo import bots
from tests.places import DATA
from tests.table.running import new_zendo
from tests.table.visitor import Visitor
from tests.table.zendo.on_screen import Table, build, builder, named, on_screen, pick

GUIDED = {"game": "zendo", "guided": True, "names": ["Ada"]}


@pytest.fixture
def table(data, built_in):
    return Table(data, built_in)


def phones_at(table, *seats):
    game_id = table.start(on_screen(*seats)).id
    return [table.phone(game_id, seat) for seat in range(len(seats))]


def follow_advice(phone):
    view = phone.view
    is_answer = view["phase"] == "propose"
    if advice := view["coach"].get("advice"):
        return phone.do("propose" if is_answer else "attempt", seat=0, play=named(advice["play"]))
    return phone.do("agree" if is_answer else "claim", seat=0)


def test_hands_pass_to_the_left_once_everyone_has_picked(table):
    ada, bo, cy = phones_at(table, "Ada", "Bo", "Cy")
    hand = ada.view["hand"]
    assert pick(ada)["toPick"] == [1, 2]
    assert "already picked" in ada.do("pick", 400, seat=0, card=hand[1], keep=True)["message"]
    pick(bo, keep=False)
    pick(cy)
    assert bo.view["hand"] == hand[1:]
    assert [player["drafted"] for player in ada.view["players"]] == [hand[:1], None, None]
    assert bo.view["players"][1]["drafted"] == []


def test_picks_made_at_the_same_moment_all_count_but_a_double_tap_does_not(table):
    ada, bo = phones_at(table, "Ada", "Bo")
    picks = [
        {"seat": seat, "card": phone.view["hand"][1], "keep": True, "version": 0}
        for seat, phone in enumerate((ada, bo))
    ]
    ada.do("pick", **picks[0])
    bo.do("pick", **picks[1])
    ada.do("pick", 409, **picks[0])
    assert ada.view["picksLeft"] == 6


def test_a_pick_is_made_only_from_its_own_seat_and_is_never_undone(table):
    shared = table.start(on_screen("Ada", "Bo")).sit(None)
    assert shared.view["hand"] == []
    assert "only Ada" in shared.do("pick", 400, seat=0, card="Red", keep=True)["message"]
    assert "only a player" in builder(shared, 400, row=[""])["message"]
    assert pick(shared.sit(0))["undo"] is None


def test_the_builder_offers_just_the_cards_drafted_and_glue(table):
    ada, bo = phones_at(table, "Ada", "Bo")
    table.draft(ada, bo)
    drafted = ada.view["players"][0]["drafted"]
    offered = set(builder(ada, row=[""], cards=["Exactly", "4"])["offers"])
    assert offered - {"and", "or", "not"} <= set(drafted)
    assert offered >= set(drafted) & {"Red", "Yellow", "Green", "Blue", "Piece"}
    assert "not drafted" in ada.do("summarise", 400, seat=0, summary="Exactly 4 of Red")["message"]


def test_trees_are_shown_together_and_then_stay(table):
    ada, bo = phones_at(table, "Ada", "Bo")
    table.draft(ada, bo)
    own = build(ada)["players"][0]
    seen = bo.view["players"][0]
    assert (seen["built"], seen["reading"], seen["tree"], seen["tokens"]) == (True, None, None, 0)
    ada.do("summarise", seat=0, summary=own["reading"], change=True)
    assert build(bo)["players"][0] == own | {"drafted": None}
    ada.do("summarise", 400, seat=0, summary=own["reading"], change=True)
    ada.do("correct-tree", 400, seat=0, summary=own["reading"])
    assert bo.view["undo"] is None


@pytest.mark.slow
@pytest.mark.parametrize("kind", bots.STRENGTHS)
def test_one_person_plays_a_whole_game_with_bots_and_its_record_scores(table, kind, run, write):
    ada = table.start(on_screen(kind, "Ada", "sloppy"))
    assert ada.view["holders"] == ["bot", "here", "bot"]
    table.reach_play(ada)
    table.let_bots_move()
    early = yaml.safe_load(ada.record)["players"]
    assert {key for player in early for key in player} == {"name", "bot", "summary"}
    table.pass_to_the_end(ada)
    scored = run("zendo", "score", write("game.yaml", ada.record), "--json").json
    assert scored["scores"] == dict(zip(["Clerk", "Ada", "Notary"], ada.tokens, strict=True))
    assert (scored["bots"], scored["finished"]) == ({"Clerk": kind, "Notary": "sloppy"}, True)
    record = yaml.safe_load(ada.record)
    assert record["format"] == 2
    assert record["players"][1]["picks"] == ada.view["players"][1]["drafted"]


def test_a_record_in_mid_draft_scores(table, run, write):
    ada, _ = phones_at(table, "Ada", "Bo")
    pick(ada)
    assert not run("zendo", "score", write("game.yaml", ada.record), "--json").json["finished"]


def test_bots_answer_a_claim_after_the_people_and_cannot_be_skipped(table):
    game_id = table.start(on_screen("Ada", "greedy", "Bo", refereeSettles=False)).id
    ada, bo = table.phone(game_id, 0), table.phone(game_id, 2)
    table.reach_play(ada, bo)
    ada.do("claim", seat=0)
    table.let_bots_move()
    assert ada.view["toAnswer"] == [1, 2]
    ada.do("settle", 400)
    bo.do("agree", seat=2)
    table.let_bots_move()
    assert ada.view["toAnswer"] == []


def test_undo_takes_back_the_bots_replies_and_redo_brings_the_same_ones(table):
    ada = table.start(GUIDED)
    table.reach_play(ada)
    views = [ada.view]
    for _ in range(2):
        follow_advice(ada)
        table.let_bots_move()
        views.append(ada.view)
    for deed, back_at in [("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)]:
        ada.do(deed)
        table.let_bots_move()
        assert (ada.view["events"], ada.view["undoAsks"]) == (views[back_at]["events"], False)


def test_a_save_replays_without_its_bots(table, data, built_in, monkeypatch):
    ada = table.start(on_screen("Ada", "greedy", "random"))
    table.reach_play(ada)
    table.pass_to_the_end(ada)
    monkeypatch.setattr(bots, "make_bot", None)
    assert Visitor(Table(data, built_in).app, ada.id).record == ada.record


def test_a_saved_game_of_format_2_opens_in_mid_play_and_plays_on(data, built_in):
    (data / "table").mkdir(parents=True)
    shutil.copy(DATA / "format-2" / "zendo-table.json", data / "table")
    table = Table(data, built_in)
    ada = Visitor(table.app, "zendo-table")
    ada.free(0)
    moves = json.loads((DATA / "format-2" / "zendo-table.json").read_bytes())["moves"]
    taken = [m["card"] for m in moves if m["do"] == "pick" and m["seat"] == 0 and m["keep"]]
    assert (ada.sit(0).view["players"][0]["drafted"], len(taken)) == (taken, 6)
    assert ada.view["phase"] == "play"
    table.pass_to_the_end(ada)
    saved = json.loads((data / "table" / "zendo-table.json").read_bytes())
    assert saved["moves"][: len(moves)] == moves


def test_a_saved_game_of_format_1_plays_on_and_can_be_corrected(data, built_in):
    (data / "table").mkdir(parents=True)
    shutil.copy(DATA / "format-1" / "table-zendo.json", data / "table")
    shared = Visitor(Table(data, built_in).app, "table-zendo")
    shared.do("correct-move", move=1, seat=0, instead={"do": "attempt", "seat": 0, "play": "r c2"})
    shared.pass_to_the_end()
    again = Visitor(Table(data, built_in).app, "table-zendo").view
    assert again["finished"] and {"colour": "red", "space": "c2"} in again["pieces"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("copies", "remedy"),
    [(15, "Play with 2 players. Or add 6 cards to the deck"), (13, "Add 8 cards to the deck")],
)
def test_a_deck_too_small_is_refused_on_screen_only(open_app, write, copies, remedy):
    deck = write("mine/clauses.yaml", f"clauses: [{{name: Red, copies: {copies}}}]")
    host = Visitor(open_app(content=deck.parent))
    refused = host.post("/api/games", on_screen("Ada", "Bo", "greedy"), 400)
    assert refused["message"] == f"3 players need 21 clause cards, and the deck has {copies}"
    assert refused["remedy"].startswith(remedy)
    host.post("/api/games", new_zendo("ABC"))


def test_the_deal_comes_from_the_deck_in_use(open_app, write):
    cards = "[{name: Red, copies: 13}, {name: Corner, spaces: [a1, e5]}]"
    app = open_app(content=write("mine/clauses.yaml", f"clauses: {cards}").parent)
    host = Visitor.starting(app, on_screen("Ada", "Bo"))
    dealt = Counter(host.sit(0).view["hand"] + host.sit(1).view["hand"])
    assert dealt == {"Red": 13, "Corner": 1}


@pytest.mark.parametrize(
    "request_",
    [
        on_screen("Ada", "clever"),
        on_screen("Ada", "Bo", bots=[""]),
        on_screen("Ada", "greedy", pace="never"),
        GUIDED | {"names": ["Ada", "Bo"]},
    ],
)
def test_an_impossible_line_up_is_refused(app, request_):
    assert Visitor(app).post("/api/games", request_, 400)["remedy"]


def test_a_guided_game_foretells_what_the_referee_then_rules(table, run, write):
    ada = table.start(GUIDED)
    assert ada.view["coach"]["card"] in ada.view["hand"]
    table.draft(ada)
    assert "forbid" in builder(ada, suggest=True)["meaning"]
    foretold = 0
    view = build(ada)
    while not view["finished"]:
        event = follow_advice(ada)["events"][-1]
        if advice := view["coach"].get("advice"):
            assert "tries" not in event["headline"] and "not permitted" not in event["headline"]
            assert event["payments"][: len(advice["payments"])] == advice["payments"]
            foretold += 1
        table.let_bots_move()
        view = ada.view
    assert foretold > 3
    assert view["status"].startswith("Guided game.")
    assert "This game was guided" in run("zendo", "score", write("game.yaml", ada.record)).output


def test_no_other_game_gives_reasons_before_a_play(table):
    ada = table.start(on_screen("Ada", "random"))
    table.draft(ada)
    assert "meaning" not in builder(ada, suggest=True)
    assert build(ada)["coach"] is None
    ada.post(f"/api/zendo/preview/{ada.id}", {"play": "red c3"}, 403)
