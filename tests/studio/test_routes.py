import io
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from inkref.table.app import Invitation
from tests.printed import read_pdf
from tests.table.running import new_clover

LIST = "content/keywords.txt"
WORDS = ["Anchor", "Bucket", "Crab", "Dune", "Ferry", "Gull", "Harbour", "Island"]


def png(colour="orange"):
    data = io.BytesIO()
    Image.new("RGB", (400, 400), colour).save(data, "PNG")
    return data.getvalue()


def words_on(proof):
    return {word for card in proof["cards"] for word in card["name"].split(" / ")}


def test_the_commands_read_what_was_typed_and_print_the_same_cards(maker, run):
    maker.type("\n".join(WORDS))
    proof = maker.proof(typed="Gull")
    assert words_on(proof) == set(WORDS) and "Gull" in proof["cards"][0]["name"]
    assert proof["notes"][0].startswith("8 keywords")
    [file] = maker.print()["files"]
    [own] = run(
        "pdf", "clover", "--only", "cards", "--content", "mine", "--paper", "a4", "--json"
    ).json["files"]
    assert maker.ask("GET", f"output/{file['name']}") == Path(own).read_bytes()


def test_a_problem_names_its_row_and_no_option_of_a_command(maker):
    maker.type("Anchor\tBucket\nCrab\tDune\nAnchor\tFerry\nGull\tHarbour\n")
    problems = maker.ask("GET", "cards/check", of="clover")["problems"]
    assert (LIST, 3) in [(problem["file"], problem["line"]) for problem in problems]
    assert any("Pick the columns" in problem["remedy"] for problem in problems)
    assert not any("--" in problem["remedy"] for problem in problems)


def test_a_workbook_is_taken_in_by_the_column_picked(maker, history, run):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Mine", "Yours"), *zip(WORDS[:4], WORDS[4:], strict=True)]:
        book.active.append(row)
    book.save(data)
    maker.type("Old\nWords")
    upload = {"name": "../../list.xlsx", "column": "Yours", "data": data.getvalue()}
    assert maker.ask("PUT", "keywords/try", **upload)["keywords"] == WORDS[4:]
    assert Path("mine", LIST).read_text() == "Old\nWords"
    maker.ask("PUT", "keywords/take", replaces=LIST, **upload)
    assert run("lint", "mine", "--json").json["keywords"] == WORDS[4:]
    assert {b"Old\nWords", data.getvalue()} <= set(history())


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("keywords.txt", "# sea\nCrab\nGull\nDune\n", "# sea\nCrab\nDune\n"),
        ("keywords.txt", "Crab, Gull, Dune, Ferry, Pier\n", "Crab, Dune, Ferry, Pier\n"),
        ("keywords.txt", "Gull\nCrab\ngull\n", "Crab\n"),
        ("keywords.csv", "keyword,notes\nGull,loud\nCrab,red\n", "keyword,notes\nCrab,red\n"),
        ("keywords.json", '["Crab", "Gull", "Dune"]', '["Crab", "Dune"]'),
        (
            "keywords.yaml",
            "keywords:  # mine\n- keyword: Gull\n  translations: Mouette\n- Crab\n",
            "keywords:  # mine\n- Crab\n",
        ),
    ],
)
def test_a_dropped_keyword_leaves_the_rest_as_written_and_can_be_put_back(
    maker, write, name, before, after
):
    path = write(f"mine/content/{name}", before)
    [undoing] = maker.ask("POST", "keywords/drop", json={"keyword": "Gull"})["undoing"]
    assert path.read_text("utf-8-sig") == after
    maker.ask("PUT", "keywords/put-back", own=undoing["name"], json=undoing)
    assert path.read_text("utf-8-sig") == before


def test_the_reports_download_follows_the_latest_drop(maker, write):
    write("mine/content/keywords.txt", "Crab\nGull\nDune\n")
    assert "Gull" in maker.ask("GET", "/api/clover/report")["keywords"]
    maker.ask("POST", "keywords/drop", json={"keyword": "Gull"})
    listed = maker.ask("GET", "/api/clover/report/list.yaml").decode()
    assert "Crab" in listed and "Gull" not in listed


@pytest.mark.parametrize(
    ("before", "typed", "restored"),
    [
        ("Crab\nGull\nDune", "Eel\nCrab\nDune\nFog", "Eel\nCrab\nGull\nDune\nFog"),
        ("Crab\nGull", "Crabs\nEel", "Gull\nCrabs\nEel"),
        ("Crab, Gull, Dune, Eel\n", "Fog, Crab, Dune, Eel\n", "Fog, Crab, Gull, Dune, Eel\n"),
    ],
)
def test_a_keyword_is_put_back_among_what_was_typed_since(maker, before, typed, restored):
    maker.type(before)
    [undoing] = maker.ask("POST", "keywords/drop", json={"keyword": "Gull"})["undoing"]
    maker.type(typed)
    maker.ask("PUT", "keywords/put-back", own=LIST, json=undoing)
    assert Path("mine", LIST).read_text() == restored


def test_a_list_with_translations_stays_a_table(maker):
    table = "keyword,translations\nCrab,Krabbe\nGull,Möwe\nDune,Düne\nFerry,Fähre\n"
    name = maker.ask("PUT", "keywords/take", name="sea.csv", data=table)["name"]
    assert (name, maker.ask("GET", "text", name=name)["text"]) == ("content/keywords.csv", table)


def test_after_one_word_is_changed_only_its_card_prints(maker):
    maker.type("\n".join(WORDS))
    maker.print()
    maker.type("\n".join(["Jetty", *WORDS[1:]]))
    [shown] = [card["name"] for card in maker.proof()["cards"] if "Jetty" in card["name"]]
    made = maker.print("changed")
    assert (made["new"], made["takeOut"]) == (1, [shown.replace("Jetty", "Anchor")])
    maker.ask("POST", "cards/settings", of="clover", json={"name": "paper", "value": "letter"})
    for _ in range(2):
        again = maker.print("changed")
        assert (again["isAgain"], again["takeOut"]) == (True, made["takeOut"])
        assert again["files"] == [{"name": "clover-cards-changed-letter.pdf", "about": "1 page"}]
    maker.type("\n".join(["Jetty", "Kite", *WORDS[2:]]))
    [old] = maker.print("changed")["takeOut"]
    assert "Bucket" in old and "Anchor" not in old


def test_a_file_changed_outside_is_never_overwritten_unasked(maker, write, history):
    base = maker.type("Crab")["digest"]
    write(f"mine/{LIST}", "Crab\nDune")
    assert (
        "changed outside"
        in maker.ask("PUT", "text", 409, name=LIST, base=base, data="x")["message"]
    )
    assert Path("mine", LIST).read_text() == "Crab\nDune"
    maker.type("Crab\nFerry")
    assert history() == [b"Crab\nDune"]


def test_colours_and_a_back_go_into_the_layouts_and_comments_stay(maker, write, run):
    theme = write("mine/layouts/theme.yaml", '# Mine\npalette:\n  leaf: "#00aa00"  # bright\n')
    maker.type("\n".join(WORDS))
    maker.ask("POST", "cards/colour", of="clover", json={"name": "leaf", "value": "#123456"})
    assert theme.read_text() == '# Mine\npalette:\n  leaf: "#123456"  # bright\n'
    usual = maker.proof()["back"]
    maker.ask("PUT", "cards/back", of="clover", name="{word}.png", data=png())
    proof = maker.proof()
    assert "#123456" in proof["cards"][0]["svg"] and "<image" in proof["back"]
    assert proof["problems"] == run("lint", "mine", "--json").json["problems"] == []
    maker.ask("PUT", "cards/back", of="clover")
    assert maker.proof()["back"] == usual


def test_the_settings_last_and_reach_the_pdf(open_studio):
    maker = open_studio()
    maker.type("\n".join(WORDS))
    for name, value in {
        "paper": "letter",
        "size": "70",
        "language": "de",
        "backs": "duplex",
    }.items():
        maker.ask("POST", "cards/settings", of="clover", json={"name": name, "value": value})
    maker.ask("POST", "cards/settings", 400, of="clover", json={"name": "size", "value": "huge"})
    again = open_studio()
    assert 'width="70mm"' in again.proof()["cards"][0]["svg"]
    assert again.print()["files"] == [{"name": "clover-cards-letter.pdf", "about": "2 pages"}]
    assert len(read_pdf("mine/output/clover-cards-letter.pdf")) == 2


def test_the_form_asks_about_the_backs_only_on_two_sides(open_studio):
    def inputs():
        return [each["name"] for each in maker.ask("GET", "cards/settings", of="clover")["form"]]

    maker, always = open_studio(), ["language", "paper", "ink", "backs", "bleed", "gap"]
    assert inputs() == [*always, "thickness"]
    maker.ask("POST", "cards/settings", of="clover", json={"name": "backs", "value": "manual"})
    assert inputs() == [*always, "flip", "right", "down", "thickness"]


def test_saved_settings_print_as_the_flags_do(open_studio, write, run):
    saved = (
        "paper: a3\nink: mono\nbacks: duplex\nbleed: 2\ngap: 4\nflip: short\nright: 1.5\ndown: -3"
    )
    write("mine/studio.yaml", f"format: 1\n{saved}\nsizes:\n  clover: '70'\n")
    maker = open_studio()
    maker.type("\n".join(WORDS))
    maker.print()
    flags = "--paper a3 --ink mono --backs duplex --bleed 2 --gap 4 --flip short --offset 1.5 -3"
    run(*f"pdf clover --only cards --content mine --size 70 {flags}".split())
    name = "output/clover-cards-a3.pdf"
    assert Path(name).read_bytes() == Path("mine", name).read_bytes()


def test_a_project_with_a_fault_opens_and_a_game_waits_until_it_is_mended(
    open_studio, write, numbered
):
    write("mine/content/keywords.yaml", "keywords: [")
    maker = open_studio()
    assert maker.proof()["problems"][0]["file"] == "content/keywords.yaml"
    maker.ask("POST", "/api/games", 400, json=new_clover("AB", dealtHere=True))
    maker.type(f"keywords: {numbered(40)}", "content/keywords.yaml")
    assert maker.ask("GET", "/api/clover")["keywords"] == sorted(numbered(40))
    maker.ask("POST", "/api/games", json=new_clover("AB", dealtHere=True))
    assert len(list(Path("mine/games/table").glob("*.json"))) == 1


def test_a_phone_that_has_joined_cannot_open_the_studio(open_studio):
    maker = open_studio(Invitation("192.0.2.1:8642", "secret"))
    maker.ask("GET", "/", 200, key="secret")
    assert not maker.ask("GET", "/api/table", address="192.0.2.7")["hasStudio"]
    for method, path in (
        ("GET", ""),
        ("PUT", "text"),
        ("GET", "output/a.pdf"),
        ("PUT", "cards/back"),
    ):
        maker.ask(method, path, 403, address="192.0.2.7")
    assert maker.ask("GET", "/api/table")["hasStudio"]


@pytest.mark.parametrize(
    "name",
    [
        "../out.txt",
        "content/../../out.txt",
        "/out.txt",
        "content\\..\\..\\out.txt",
        "content/link.txt",
    ],
)
def test_no_name_leads_out_of_the_project(maker, write, name):
    outside = write("out.txt", "private")
    Path("mine/content/link.txt").symlink_to(outside.absolute())
    maker.ask("GET", "text", 400, name=name)
    maker.ask("PUT", "text", 400, name=name, base="", data="x")
    assert outside.read_text() == "private"


def test_no_cell_or_layout_reads_outside_the_project(maker, write):
    Path("private.png").write_bytes(png())
    Path("mine/content/link.png").symlink_to(Path("private.png").absolute())
    for name in ("../../private.png", Path("private.png").absolute(), "link.png"):
        maker.type(f"keyword,picture\nCrab,{name}\n", "content/keywords.csv")
        proof = maker.proof()
        assert "<image" not in str(proof) and "no picture" in str(proof["problems"])
    maker.type("keyword\nCrab\n", "content/keywords.csv")
    write("mine/layouts/clover-card.yaml", "back: [{image: ../../private.png}]")
    proof = maker.proof()
    assert "<image" not in str(proof) and "outside the project" in str(proof["problems"])


def test_uploads_have_limits_and_safe_names(maker):
    def upload(name, data, status=200):
        return maker.ask("PUT", "picture", status, room="content", name=name, data=data)

    assert upload("../../CON.png", png())["name"] == "pictures/_CON.png"
    assert upload("CON.png", png("blue"))["name"] == "pictures/_CON-2.png"
    assert "damaged" in upload("cat.png", b"no picture", 400)["message"]
    assert "20 MB" in upload("cat.png", bytes(20_000_001), 400)["message"]
    assert len(list(Path("mine").rglob("*.png"))) == 2


def test_each_clause_card_is_shown_once_with_all_its_copies(maker):
    cards = maker.proof("zendo")["cards"]
    assert [card["copies"] for card in cards if card["name"] == "Red"] == [6]
