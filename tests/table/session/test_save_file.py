import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from queue import Queue
from random import Random

import pytest

from tests.places import DATA
from tests.table.running import Caller, new_zendo
from tests.table.visitor import Visitor

KEPT = DATA / "format-1"


@pytest.fixture
def kept_saves(data):
    (data / "table").mkdir(parents=True)
    for name in ("table-zendo.json", "table-clover.json"):
        shutil.copy(KEPT / name, data / "table")


def test_a_zendo_game_saved_in_format_1_opens_whole(kept_saves, app):
    table = Visitor(app, "table-zendo")
    view = table.view
    assert (view["names"], table.tokens) == (["Ada", "Björn", "Chiyo"], [4, 0, 1])
    assert view["players"][1]["reading"] == "not Warm"
    assert view["house"]["adjacent"] == "diagonal-too"
    assert view["antiPieces"] == [{"colour": "blue", "space": "b2"}]
    assert table.do("redo")["undo"] == "Ada claims no positive play"


def test_a_clover_game_saved_in_format_1_opens_whole(kept_saves, app):
    table = Visitor(app, "table-clover")
    assert table.view["boards"][1]["solution"] == []
    table.client.set_cookie("inkref-browser", "phone")
    view = table.view
    assert (view["seat"], view["decoys"], view["total"]) == (1, 2, 4)
    assert view["boards"][0]["attempts"][0][3] == "Lamp"
    assert view["boards"][1]["clues"] == ["Nest", "Moonwalk", "Dracula", "Espresso"]


def test_a_clover_game_saved_in_format_1_plays_on_and_keeps_its_seats(kept_saves, open_app):
    table = Visitor(open_app(), "table-clover")
    for board, seen in enumerate(table.view["boards"]):
        for _ in range(0 if seen["scored"] else 2 - len(seen["right"])):
            table.do("score", board=board, right=3)
    view = Visitor(open_app(), "table-clover").view
    assert (view["finished"], view["holders"][1]) == (True, "taken")


def test_a_clover_game_saved_in_format_2_opens_whole(data, open_app):
    (data / "table").mkdir(parents=True)
    shutil.copy(DATA / "format-2/clover-table.json", data / "table")
    view = Visitor(open_app(), "clover-table").view
    assert (view["total"], view["holders"]) == (6, ["taken"] * 3)
    assert (view["puzzle"]["spectator"], view["puzzle"]["spaces"]) == (1, [None, None, 4, None])
    assert [flag["reason"] for flag in view["flags"]] == ["dull"]


def test_a_clover_game_saved_in_format_3_opens_whole(data, open_app):
    (data / "table").mkdir(parents=True)
    shutil.copy(DATA / "format-3/clover-table.json", data / "table")
    view = Visitor(open_app(), "clover-table").view
    assert (view["holders"], view["withBots"], view["hasOwnList"]) == (["taken", "bot"], True, True)
    assert (view["timer"]["minutes"], view["puzzle"]["spaces"].count(None)) == (3, 1)
    assert len(view["bots"]["remarks"]) == 2


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: text.replace("red c3", "red c9"), "“c9” is not on the board"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "saved in format 99"),
    ],
)
def test_a_bad_save_is_reported_and_left_alone(kept_saves, data, open_app, damage, report):
    path = data / "table" / "table-zendo.json"
    text = damage(path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    app = open_app()
    store = Visitor.with_trees_laid(app).client.get("/api/games").json
    [problem] = store["unreadable"]
    assert report in problem["message"] and problem["file"] == str(path)
    assert len(store["games"]) == 2
    Visitor(app).post("/api/games/table-zendo", {"do": "undo", "version": 0}, 404)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("name", ["table-zendo", "table-clover"])
def test_no_wrong_value_in_a_save_stops_the_table(data, open_app, write, name):
    def spoilt(value):
        yield from (None, -1, "?", [[]])
        if isinstance(value, dict):
            yield from (value | {key: bad} for key in value for bad in spoilt(value[key]))
        elif isinstance(value, list) and value:
            yield from ([bad, *value[1:]] for bad in spoilt(value[0]))

    for number, save in enumerate(spoilt(json.loads((KEPT / f"{name}.json").read_bytes()))):
        write(data / "table" / f"{number}.json", json.dumps(save))
    client = open_app().test_client()
    store = client.get("/api/games").json
    assert len(store["games"]) + len(store["unreadable"]) == number + 1
    for game in store["games"]:
        assert client.get(f"/api/games/{game['id']}").status_code == 200


def test_a_full_disk_gives_a_message_and_leaves_the_last_good_save(open_app, data, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = Visitor.with_trees_laid(open_app())
    before, files = table.view, {path: path.read_bytes() for path in data.glob("table/*")}
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        refused = table.do("attempt", 507, seat=0, play="green c3")
    assert "did not count" in refused["message"] and "No space left" in refused["message"]
    assert table.view == before
    assert {path: path.read_bytes() for path in data.glob("table/*")} == files
    table.do("attempt", seat=0, play="green c3")


def test_every_acknowledged_move_survives_repeated_kills(start_table, data):
    table, chance = start_table(), Random(0)
    caller = Caller(table)
    _, view = caller.ask("games", new_zendo("AB"))
    path = f"games/{view['id']}"
    for seat in (0, 1):
        move = {"do": "summarise", "seat": seat, "summary": "not Red", "version": seat}
        _, view = caller.ask(path, move)
    caller.close()

    def move_until_killed(view, answers):
        """An attempt that is not permitted can be made again and again."""
        caller = Caller(table)
        try:
            while True:
                move = {"do": "attempt", "seat": 0, "play": "red c3", "version": view["version"]}
                _, view = caller.ask(path, move)
                answers.put(view)
        except (OSError, HTTPException, ValueError):
            return view
        finally:
            caller.close()

    for _ in range(6):
        answers = Queue()
        with ThreadPoolExecutor(1) as phone:
            moving = phone.submit(move_until_killed, view, answers)
            for _ in range(chance.randint(1, 9)):
                answers.get(timeout=60)
            sum(range(chance.randrange(200_000)))  # Lands the kill at any point of the next move.
            table.kill()
        acknowledged = moving.result()["events"]
        table.start()
        caller = Caller(table)
        _, view = caller.ask(path)
        caller.close()
        assert view["events"][: len(acknowledged)] == acknowledged
        assert len(view["events"]) <= len(acknowledged) + 1
        assert not list(data.glob("table/*.tmp"))
