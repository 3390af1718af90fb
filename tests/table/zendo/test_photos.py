"""Simulated photos, sent to the table as a phone sends them."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from playwright.sync_api import expect

from inkref.table.zendo import photo_routes
from inkref.zendo import Summary
from tests.camera.simulator import Kit, board_with, photograph, tidy_tree
from tests.table.screen import SMALL_PHONE
from tests.table.visitor import Visitor
from tests.table.zendo.steps import in_view

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    """Cards are in the order laid, so the last of a tree is its right-hand leaf."""
    parts = ("clauses", "glue", "official", "board", "pieces")
    kit = Kit.exported(tmp_path_factory.mktemp("kit"), parts=parts, dpi=150)
    *above, blue = tidy_tree(Summary.parse("not (Red Adjacent to Blue)").tree, kit, Random(1))
    tables = {
        "tree": [*above, blue],
        "gap": above,
        "number": [*above, kit["2"]._replace(middle=blue.middle)],
        "rule": [kit["Rival Colours"]],
        "board": board_with("....G/...../..R../...../Y....", kit, Random(1)),
    }
    return {
        name: photograph(things, Random(1), 1, 15, margin=30) for name, things in tables.items()
    }


def send(app, data, of="tree", status=200):
    response = app.test_client().put(f"/api/zendo/photo?of={of}", data=data)
    assert response.status_code == status, response.text
    return response.json


@pytest.mark.parametrize(("name", "status"), [("gap", "unsure"), ("number", "invalid")])
def test_a_tree_that_is_laid_wrongly_has_a_blank_and_a_mark_there(app, photos, name, status):
    [tree] = send(app, photos[name])["trees"]
    assert (tree["status"], tree["row"]) == (status, ["not", "Adjacent to", "Red", ""])
    [(across, down, *_)] = [problem["box"] for problem in tree["problems"]]
    left, top, wide, _ = tree["cards"][1]["box"]
    assert across > left + wide / 3 and down > top


def test_what_cannot_be_read_is_refused_and_nothing_is_kept(app, photos, data, monkeypatch):
    before = list(data.parent.rglob("*"))
    assert send(app, b"no picture", status=400)["kind"] == "photo-type"
    assert send(app, photos["rule"], "board", 400)["kind"] == "photo-lacking"
    assert send(app, bytes(40_000_001), status=400)["kind"] == "over-limit"
    assert send(app, photos["rule"], "rule")["rule"]["id"] == "rival-colours"
    assert list(data.parent.rglob("*")) == before
    monkeypatch.setitem(sys.modules, "inkref.camera.zendo.reader", None)
    assert ".[camera]" in send(app, photos["rule"], status=400)["remedy"]


def test_moves_are_made_while_a_photo_is_read(app, monkeypatch):
    table, read_photo = Visitor.with_trees_laid(app), photo_routes.read_photo
    begun, moved = threading.Event(), threading.Event()

    def slowly(*given):
        begun.set()
        assert moved.wait(30)
        return read_photo(*given)

    monkeypatch.setattr(photo_routes, "read_photo", slowly)
    with ThreadPoolExecutor() as phones:
        reading = phones.submit(send, app, b"no picture", f"tree&game={table.id}", 400)
        assert begun.wait(30)
        table.do("attempt", seat=0, play="green e5")
        moved.set()
    assert reading.result()["kind"] == "photo-type"


def test_a_dispute_is_settled_from_photos_on_two_phones(start_table, open_screen, photos, run):
    def snap(screen, what, name):
        with screen.page.expect_file_chooser() as camera:
            screen.tap(f"Photograph {what}")
        assert camera.value.element.get_attribute("capture") == "environment"
        camera.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photos[name]})

    address = start_table().address
    ada = open_screen(address, SMALL_PHONE)
    ada.follow("Settle a dispute")
    ada.fill("Player 1", "Ada")
    ada.fill("Player 2", "Bo")
    snap(ada, "the rule’s card", "rule")
    ada.tap("Next: the trees and the board")
    ada.sees("What is on the table?")
    bo = open_screen(address, SMALL_PHONE)
    bo.join("Bo")
    snap(ada, "Ada’s tree", "tree")
    snap(bo, "Bo’s tree", "tree")
    in_view(ada.page.get_by_text("No red piece may be adjacent to a blue piece."))
    ada.passes_axe()
    bo.tap("Blue, in the photo", "Green")
    ada.lay_out()
    bo.lay_out()

    snap(ada, "the board", "board")
    ada.sees("3 pieces")
    ada.passes_axe()
    ada.click(ada.space("c4"))
    ada.tap("green", "That is the board", "Ada")
    ada.click(ada.space("c4"))
    in_view(ada.page.get_by_text("Ada may play green c4"), ada.page.get_by_text("Bo pays Ada"))
    ada.tap("Go on with the referee", "One fewer for Ada", "Go on, with green c4")
    expect(bo.space("c4")).to_have_accessible_name("c4: green, offending")
    scored = run("zendo", "score", bo.download(), "--json").json
    assert scored["scores"] == {"Ada": 3, "Bo": 2}
    assert scored["board"] == "....G/..G../..R../...../Y...."

    bo.tap("More")
    snap(bo, "the board", "board")
    bo.tap("That is the board")
    bo.sees("No longer there: green c4.")
    bo.tap("Go on from here")
    expect(ada.space("c4")).to_have_accessible_name("c4: empty")
