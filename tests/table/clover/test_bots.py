"""Games on screen with bots, a pasted list or a timer, through the table's routes."""

import sys
import threading
import time

import pytest

from inkref.clover import Card
from inkref.problems import refusal
from inkref.table.clover import bot_loading, hosted, service
from inkref.table.session.form import Form
from tests.table.clover.test_on_screen import hand_in_clues, solve, start
from tests.table.running import new_clover
from tests.table.visitor import CLUES, Visitor
from tests.table.zendo.on_screen import Table

WORDS = [f"Word{n}" for n in range(60)]


@pytest.fixture
def table(data, built_in):
    return Table(data, built_in)


@pytest.fixture
def model(monkeypatch):
    """As in a table that has only just started."""
    loading = bot_loading.Loading()
    for module in (hosted, service):
        monkeypatch.setattr(module, "MODEL", loading)
    return loading


def with_bots(table, names, bots, **more):
    player = table.start(new_clover(names, dealtHere=True, bots=bots, **more))
    model = hosted.MODEL
    assert table.store.wait_until(lambda: model.is_ready, 120), model.view()
    table.let_bots_move()
    return player


def test_a_game_with_a_bot_is_played_through_and_kept_apart(
    table, embedding_model, open_app, run, write, data
):
    ada = with_bots(table, ["Bot", "Ada"], [0])
    assert (ada.view["seat"], ada.view["toWrite"], ada.view["boards"][0]["clues"]) == (1, [1], [])
    ada.do("write", seat=1, clues=CLUES)
    assert all(ada.do("next")["boards"][0]["clues"])
    ada.do("ask", 400)  # It is the bot's own board.
    while ada.view["puzzle"]["isOpen"]:
        puzzle = ada.view["puzzle"]
        loose = (card for card in range(5) if card not in puzzle["spaces"])
        for space in (space for space in range(4) if puzzle["spaces"][space] is None):
            ada.do("place", card=next(loose), space=space)
        ada.do("guess")
    ada.do("next")
    table.let_bots_move()
    view = ada.view
    first = view["boards"][1]["attempts"][0]
    assert view["finished"] and view["bots"]["remarks"][0]["reason"].startswith(
        f"Beach: {first[0]} and {first[1]}"
    )
    assert Visitor(open_app(), ada.id).view["bots"] == view["bots"]

    assert ada.post(f"/api/clover/legends/{ada.id}", {}, 400)["kind"] == "game-with-bots"
    report = ada.client.get("/api/clover/report").json
    assert (report["games"], report["leftOut"]) == (0, ["Left out: 1 game played with bots."])
    record = write("game.yaml", ada.record)
    assert run("clover", "score", record, "--json").json["total"] == view["total"]
    assert "game with bots" in run("clover", "score", record, "--save", status=1).stderr
    assert not (data / "legends.json").exists()


def test_a_bot_that_joins_helps_when_asked_and_leaves_the_last_word(table, embedding_model, model):
    laptop, phones = start(table.app, "AB")
    laptop.do("join", name="Bot", bot=True)
    laptop.post("/api/clover/model", {})
    assert table.store.wait_until(lambda: model.is_ready, 120)
    for seat, phone in enumerate(phones):
        phone.do("write", seat=seat, clues=CLUES)
    table.let_bots_move()
    laptop.do("next")
    table.let_bots_move()
    assert laptop.view["puzzle"]["spaces"] == [None] * 4
    plan = {"cards": [0, 1, 2, 3], "turns": [0] * 4, "reasons": CLUES}
    for seat in (1, 2):
        phones[1].do("plan", 400, seat=seat, **plan)
    phones[1].do("ask")
    table.let_bots_move()
    view = laptop.view
    assert None not in view["puzzle"]["spaces"] and len(view["bots"]["remarks"]) == 4
    assert (view["boards"][0]["right"], view["puzzle"]["decider"]) == ([], 1)


def test_a_bots_guess_does_not_depend_on_the_solution(table, embedding_model):
    ada = with_bots(table, ["Ada", "Bot"], [1])
    setup, plans = table.store.get(ada.id).setup, []
    own = [Card(*card) for card in setup["pile"][:5]]
    for cards in (own, [card.turned(1) for card in reversed(own)]):
        pile = [*map(list, cards), *setup["pile"][5:]]
        game = hosted.HostedClover.open(Form(setup | {"pile": pile}))
        for move in (*({"do": "write", "seat": n, "clues": CLUES} for n in (0, 1)), {"do": "next"}):
            game = game.after(Form(move))
        plans.append(game.bot_turn().choose())
    assert plans[0] == plans[1]


def test_people_play_on_while_the_model_loads_and_when_it_fails(table, model, monkeypatch):
    fetching, failing = threading.Event(), threading.Event()

    def with_no_network(_, progress):
        progress("Fetching the model", 0.25)
        fetching.set()
        failing.wait(60)
        raise refusal("model-unreachable", "cannot download the model", remedy="Use --model.")

    monkeypatch.setattr(bot_loading, "load_bot", with_no_network)
    laptop = table.start(new_clover("ABC", dealtHere=True, bots=[2]))
    phones = [table.phone(laptop.id, seat) for seat in (0, 1)]
    assert fetching.wait(60)
    hand_in_clues(phones)
    table.let_bots_move()
    assert laptop.client.get("/api/clover/model").json["share"] == 0.25
    failing.set()
    while not (trouble := laptop.client.get("/api/clover/model").json["trouble"]):
        time.sleep(0.01)
    assert "needs the internet once" in trouble["remedy"]
    laptop.do("leave", board=2)
    assert [solve(laptop, phones) for _ in phones][-1]["total"] == 12
    laptop.post(f"/api/clover/legends/{laptop.id}", {})  # The bot never took part.


def test_without_the_language_or_the_extra_only_bots_are_refused(table, monkeypatch):
    laptop = Visitor(table.app)
    japanese = {"pasted": [chr(0x4E00 + n) + "山" for n in range(40)], "language": "ja"}
    game = new_clover("AB", dealtHere=True, **japanese)
    trouble = laptop.post("/api/clover/pasted", japanese)["botTrouble"]
    assert trouble["kind"] == "language-unknown" and "--" not in trouble["remedy"]
    assert laptop.post("/api/games", game | {"bots": [0]}, 400)["kind"] == "language-unknown"
    assert not laptop.post("/api/games", game)["bots"]["canPlay"]

    monkeypatch.setitem(sys.modules, "tokenizers", None)
    game = new_clover("AB", dealtHere=True)
    assert laptop.post("/api/games", game | {"bots": [0]}, 400)["kind"] == "extra-missing"
    laptop.post("/api/games", game)


@pytest.mark.slow
def test_english_clues_are_allowed_where_a_bot_asks_for_them(app, model, monkeypatch):
    monkeypatch.setattr(model, "start", lambda _: None)

    rows = ["keyword\ttranslation", "Baum\tTree", *(f"{word}\tThing" for word in WORDS)]
    german = new_clover("AB", dealtHere=True, language="de", pasted=rows)

    def verdicts(bots):
        game = Visitor.starting(app, german | {"bots": bots})
        pair = {"first": "Sonne", "second": "Baum", "language": "de", "game": game.id}
        clues = "Outdoors", "Garten", "Sonnenblume", "Tree"
        return [game.post("/api/clover/clue", pair | {"clue": c})["verdict"] for c in clues]

    assert verdicts([0]) == ["allowed", "allowed", "doubtful", "forbidden"]
    assert verdicts([])[0] == "doubtful"


def test_a_pasted_list_is_dealt_and_reopens_with_its_game(app, open_app):
    rows = ["keyword\ttranslation", *(f"{word}\tMot{word[4:]}" for word in WORDS)]
    laptop, phones = start(app, pasted=rows)
    assert {word for card in phones[0].view["boards"][0]["cards"] for word in card} < set(WORDS)
    laptop = Visitor(open_app(), laptop.id)
    clue = {"clue": "Mot7", "first": "Word7", "second": "Word8", "language": "en"}
    assert laptop.post("/api/clover/clue", clue | {"game": laptop.id})["verdict"] == "forbidden"
    assert laptop.post("/api/clover/clue", clue)["verdict"] != "forbidden"


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        (["", " "], "list-empty"),
        (WORDS[:39], "keywords-too-few"),
        ([*WORDS, "x" * 201], "keyword-too-long"),
        ([*WORDS, "a\0b"], "file-not-text"),
    ],
)
def test_a_bad_paste_starts_no_game(app, lines, kind):
    game = new_clover("AB", dealtHere=True, pasted=lines)
    assert Visitor(app).post("/api/games", game, 400)["kind"] == kind


def test_a_pasted_list_names_no_picture(app, write):
    picture = str(write("cat.png", "").resolve())
    assert Visitor(app).post("/api/clover/pasted", {"pasted": [picture]})["first"] == [picture]


def test_the_timer_starts_afresh_for_each_board_and_outlives_a_restart(app, open_app, monkeypatch):
    def at(seconds):
        monkeypatch.setattr(time, "time", lambda: began + seconds)

    began = int(time.time())
    at(0)
    laptop, phones = start(app, minutes=2)
    at(130)
    hand_in_clues(phones)
    assert laptop.view["timer"] == {"minutes": 2, "secondsLeft": -10}
    laptop.do("next")
    at(150)
    assert Visitor(open_app(), laptop.id).view["timer"]["secondsLeft"] == 100
    assert phones[1].do("timer", minutes=5)["timer"]["secondsLeft"] == 300
    assert phones[1].do("timer", minutes=0)["timer"] is None
    laptop.do("timer", 400, minutes=31)
