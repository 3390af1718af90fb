import time
from functools import partial

import pytest
from PIL import Image
from playwright.sync_api import expect

from inkref.content.clover.keywords import read_keywords
from inkref.playtest.clover import bots
from inkref.problems import Problems
from inkref.table.clover.bot_verdict import Verdicts
from tests.table.clover.test_on_screen import play_through, solve, start
from tests.table.running import Caller, new_clover
from tests.table.screen import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, ZOOMED_PHONE
from tests.table.visitor import CLUES, WORDS, Visitor

LISTED = [*WORDS, "Phylactery", "Étoile", "<b>Bold</b>", "=1+1", *(f"Word{n}" for n in range(48))]


@pytest.fixture
def keywords(write):
    return write("mine.csv", "\n".join(["keyword,translations", "Sun,Soleil", *LISTED[1:]]))


def play_a_board(table):
    caller = Caller(table)
    _, view = caller.ask("games", new_clover(["Ada", "Bo"]))
    write = {"do": "write", "seat": 0, "solution": WORDS, "clues": CLUES}
    for move in (write, *[{"do": "score", "board": 0, "right": 0}] * 2):
        status, view = caller.ask(f"games/{view['id']}", move | {"version": view["version"]})
        assert status == 200, view
    caller.close()


def test_the_report_shows_nothing_of_a_board_until_it_is_scored(open_app, keywords, run, data):
    laptop = Visitor.starting(open_app(keywords=[keywords]), new_clover(["Ada", "Bo"]))
    before = laptop.client.get("/api/clover/report").json
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    laptop.do("score", board=0, right=0)
    assert laptop.client.get("/api/clover/report").json == before

    laptop.do("score", board=0, right=2)
    page = laptop.client.get("/api/clover/report").json
    printed = run("clover", "playtest", "--keywords", keywords, "--data", data, "--json").json
    assert page["neverSeen"] == printed["coverage"]["never_seen"] == LISTED[8:]
    assert [row["keyword"] for row in page["misplaced"]] == sorted(WORDS)


def test_a_game_on_screen_reaches_the_report_board_by_board(app):
    def page():
        return laptop.client.get("/api/clover/report").json

    laptop, phones = start(app)
    before, flagged = page(), phones[0].view["boards"][0]["cards"][0][0]
    phones[0].do("flag", seat=0, keyword=flagged, reason="dull")
    for seat, phone in enumerate(phones):
        phone.do("write", seat=seat, clues=CLUES)
    assert page() == before
    solve(laptop, phones)
    assert (page()["seen"], page()["flagged"]) == (21, [{"keyword": flagged, "tally": "dull ×1"}])


def test_each_language_has_its_own_report(app, run, data):
    play_through(app)
    laptop, _ = play_through(app, language="de")
    page = laptop.client.get("/api/clover/report").json
    assert (page["games"], page["seen"]) == (1, 60) and "Adler" in page["keywords"]
    for language in ("en", "de"):
        answer = run("clover", "playtest", "--data", data, "--language", language, "--json").json
        assert (answer["coverage"]["seen"], answer["left_out"]["other_lists"]) == (60, 1)


def test_keywords_are_dropped_restored_and_downloaded(start_table, open_screen, keywords, tmp_path):
    table = start_table("--keywords", keywords)
    phone = open_screen(table.address, SMALL_PHONE)
    phone.follow("Keyword report")
    phone.sees("No games with this list yet")
    phone.passes_axe()
    play_a_board(table)
    phone.sees("8 of 60 keywords seen")

    phone.tap("Drop Bee", "Drop King", "Restore King", "Drop <b>Bold</b>")
    phone.fill("Find a keyword", "eto")
    finder = phone.page.locator("section", has_text="Any keyword")
    phone.enter_on(finder.get_by_role("button", name="Drop Étoile"))
    expect(finder.get_by_role("button", name="Restore Étoile")).to_be_focused()
    phone.page.reload()
    phone.sees("3 dropped, 57 left")
    expect(phone.page.get_by_label("Find a keyword")).to_have_value("eto")

    phone.tap("Download the list")
    phone.click(phone.page.get_by_role("dialog").get_by_role("button", name="Restore Bee"))
    phone.sees("A new file with 58 keywords")
    phone.passes_axe()
    for link in ("As a spreadsheet", "As a text file"):
        with phone.page.expect_download() as download:
            phone.follow(link)
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
        deck = read_keywords([path], Problems())
        assert [k.text for k in deck] == [w for w in LISTED if w not in ("Étoile", "<b>Bold</b>")]
        assert deck[0].translations == ("Soleil",)


def let_the_bots_play(app, monkeypatch):
    monkeypatch.setattr("inkref.table.clover.report_routes.VERDICTS", Verdicts())
    laptop = Visitor(app)
    view = laptop.post("/api/clover/report/bots", {})
    while "progress" in view:
        time.sleep(0.05)
        view = laptop.client.get("/api/clover/report/bots").json
    return view


def test_the_bots_verdict_is_drawn_and_its_keywords_can_be_dropped(
    open_app, start_table, open_screen, write, embedding_model, monkeypatch
):
    """The bots play a short trial in this process, and the browser is handed their answer."""
    some = bots._built_in()[::20]
    monkeypatch.setattr(bots, "_built_in", lambda: some)
    quick = partial(bots.judge_list, boards=10)
    monkeypatch.setattr("inkref.table.clover.bot_verdict.judge_list", quick)
    Image.new("RGB", (300, 300), "orange").save("couch.png")
    path = write("list.txt", "\n".join(["Sofa", "couch.png", *(k.text for k in some[:22])]))
    view = let_the_bots_play(open_app(keywords=[path]), monkeypatch)
    view["verdict"]["unreached"].append("Pneumonoultramicroscopicsilicovolcanoconiosis")

    phone = open_screen(f"{start_table('--keywords', path).address}#/report", SMALL_PHONE)
    phone.sees("How hard is this list?")
    phone.page.route("**/report/bots", lambda route: route.fulfill(json=view))
    phone.tap("Let the bots play it")
    expect(phone.button("Drop couch").locator("img")).not_to_have_js_property("naturalWidth", 0)
    phone.tap("Drop couch")
    phone.sees("1 dropped, 23 left")
    phone.sees("The bots cannot see pictures")
    assert phone.page.get_by_text("Pneumono").bounding_box()["width"] < phone.width - 40
    phone.passes_axe()

    def after_editing(words):
        write(path, "\n".join(words))
        return Visitor(open_app(keywords=[path])).client.get("/api/clover/report/bots").json

    assert after_editing(k.text for k in some[:22])["isOutOfDate"]
    assert after_editing(k.text for k in some[20:]) == {}


def test_without_a_network_the_report_says_why_no_bot_plays(app, monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr("inkref.meaning.embeddings.hf_hub_download", offline)
    monkeypatch.setattr("inkref.meaning.clover._LEXICONS", {})
    view = let_the_bots_play(app, monkeypatch)
    assert view["trouble"]["kind"] == "model-unreachable" and not view["verdict"]


def test_the_report_fits_every_screen(start_table, open_screen, keywords):
    table = start_table("--keywords", keywords)
    play_a_board(table)
    for device in (SIDEWAYS_PHONE, LAPTOP, ZOOMED_PHONE):
        screen = open_screen(f"{table.address}#/report", device)
        screen.tap("Drop Bee", "Show 2 more")
        screen.sees("That is all 8.")
        screen.passes_axe()
        if device is not ZOOMED_PHONE:
            expect(screen.button("Download the list")).to_be_in_viewport(ratio=1)
