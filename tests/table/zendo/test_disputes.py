"""A has `not (Red Adjacent to Blue)`, B `not Green` and C `Piece`, under Rival Colours."""

import pytest
import yaml

from tests.table.running import new_zendo
from tests.table.visitor import TREES, Visitor

BOARD = {"pieces": ["red c3", "yellow a1"], "antiPieces": ["blue c2"]}


def disputing(app, **house):
    table = Visitor.starting(app, new_zendo("ABC", **house) | {"underWay": True})
    for seat, summary in enumerate(TREES):
        table.do("summarise", seat=seat, summary=summary)
    return table


def ask(table, turn, play, status=200, **more):
    question = BOARD | {"turn": turn, "play": play} | more
    return table.post(f"/api/zendo/ruling/{table.id}", question, status)


@pytest.mark.parametrize(
    ("turn", "play", "negative", "permitted", "payments"),
    [
        (0, "green e5", False, True, ["B pays A"]),
        (1, "green e5", False, False, ["B pays the bank"]),
        (2, "blue c4", False, False, ["C pays the bank"]),
        (2, "blue e5", False, True, []),
        (0, "blue c4", True, True, ["B pays A", "C pays A"]),
        (2, "blue c4", True, False, ["C pays the bank"]),
    ],
)
def test_a_play_is_ruled_on_and_nothing_changes(app, turn, play, negative, permitted, payments):
    table = disputing(app)
    before = table.view
    ruling = ask(table, turn, play, negative=negative)
    assert ruling["permitted"] == permitted
    assert [payment.split(":")[0] for payment in ruling["payments"]] == payments
    assert table.view == before


def test_a_play_that_is_no_play_is_refused(app):
    table = disputing(app)
    assert "already holds" in ask(table, 0, "blue c3", 400)["message"]
    assert "already holds" in ask(table, 0, "blue c2", 400, negative=True)["message"]
    assert "not on the board" in ask(table, 0, "blue f6", 400)["message"]
    assert ask(disputing(app, board=6), 0, "blue f6")["permitted"]


def test_the_game_goes_on_saves_and_is_scored_from_its_record(open_app, run, write):
    table = disputing(open_app())
    view = table.do("catch-up", **BOARD, turn=2, tokens=[1, 2, 0], play="green e5")
    assert (table.tokens, view["turn"], view["disputing"]) == ([1, 1, 1], 0, False)
    table.do("attempt", seat=0, play="green e4")
    table.pass_to_the_end()
    again = Visitor(open_app(), table.id)
    scored = run("zendo", "score", write("game.yaml", again.record), "--review", "--json").json
    assert (scored["scores"], again.tokens) == ({"A": 2, "B": 0, "C": 1}, [2, 0, 1])
    assert (scored["board"], scored["winners"]) == ("....G/....G/..R../...../Y....", ["A"])
    record = yaml.safe_load(again.record)
    assert (record["format"], record["moves"][0]["anti-pieces"]) == (3, ["blue c2"])


def test_a_followed_game_catches_up_even_during_its_last_claim(app, run, write):
    table = Visitor.with_trees_laid(app)
    for seat in (0, 0, 1, 1, 2):
        table.do("claim", seat=seat)
        table.do("settle")
    table.do("claim", seat=2)
    view = table.do("catch-up", **BOARD, turn=1, tokens=[0, 4, 1])
    assert (view["phase"], view["negative"], len(view["pieces"])) == ("play", False, 2)
    scored = run("zendo", "score", write("game.yaml", table.record), "--json").json
    assert (scored["turn"], list(scored["scores"].values())) == ("B", [0, 4, 1])
    assert table.do("undo")["phase"] == "propose"


def test_miscounted_tokens_are_corrected_and_later_moves_follow(app):
    table = disputing(app)
    table.do("catch-up", **BOARD, turn=0, tokens=[1, 0, 1], play="green e5")
    instead = {"do": "catch-up", **BOARD, "turn": 0, "tokens": [1, 3, 1]}
    table.do("correct-move", move=1, seat=0, instead=instead)
    assert table.tokens == [2, 2, 1]


def test_a_short_game_needs_its_round(app):
    table = disputing(app, length="short")
    table.do("catch-up", 400, **BOARD, turn=0, tokens=[1, 1, 1])
    last = table.view["lastRound"]
    table.do("catch-up", **BOARD, turn=2, tokens=[1, 1, 1], round=last)
    while not table.view["finished"]:
        table.do("claim", seat=2)
        table.do("settle")


@pytest.mark.parametrize("tokens", [[1, 1], [1, 1, -1], [1, 1, 100]])
def test_impossible_tokens_are_refused(app, tokens):
    assert disputing(app).do("catch-up", 400, **BOARD, turn=0, tokens=tokens)["remedy"]


def test_players_are_told_of_a_question_in_a_followed_game(app):
    table = Visitor.with_trees_laid(app)
    phone = Visitor(app, table.id).sit(1)
    for play in ("green e5", "green e4"):
        ask(phone, 0, play)
    assert table.view["seatNews"] == ["B asked the referee about a play before move 1"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("A: 1", "Z: 1", "“Z”"),
        ("    A: 1\n", "", "tokens of A"),
        ("turn: C", "turn: Z", "“Z”"),
        ("blue c2", "blue c3", "c3 holds a piece"),
        ("..R../", "", "has 4"),
    ],
)
def test_a_wrong_position_in_a_record_names_its_line(app, run, write, old, new, message):
    table = disputing(app)
    table.do("catch-up", **BOARD, turn=2, tokens=[1, 2, 0])
    record = write("game.yaml", table.record.replace(old, new))
    scored = run("zendo", "score", record, "--json", status=1)
    [problem] = scored.json["problems"]
    assert message in problem["message"] and problem["line"] > 10
