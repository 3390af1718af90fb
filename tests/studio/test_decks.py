import io
import json
import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pypdfium2
import pytest
import yaml
from PIL import Image

from inkref.studio.deck_proofs import DeckPage
from tests.studio.test_routes import WORDS, png

DECK = "name,text,picture,copies\nWolf,Howls.,wolf.png,2\nOwl,Hoots.,,1\n"


def test_a_dropped_deck_waits_for_its_picture_and_prints_as_the_command_does(maker, run):
    assert maker.ask("PUT", "decks/take", name="../Woods.csv", data=DECK)["name"] == "Woods.csv"
    [problem] = maker.proof("Woods.csv")["problems"]
    assert (problem["file"], problem["line"]) == ("Woods.csv", 2)
    assert problem["remedy"] == "Check its name, or drop the picture on this page."
    maker.ask("PUT", "picture", room="decks", name="wolf.png", data=png())
    [file] = maker.print(of="Woods.csv")["files"]
    [own] = run("deck", "mine/Woods.csv", "--paper", "a4", "--json").json["files"]
    assert maker.ask("GET", f"output/{file['name']}") == Path(own).read_bytes()
    assert run("lint", "mine", "--json").json["cards"] == ["Wolf", "Wolf", "Owl"]


OWLS = "".join(f"Owl {n},Hunt.,Bird,{n}\n" for n in range(6))


@pytest.mark.parametrize(
    ("table", "kind", "cell"),
    [
        ("question,capital\nOf Peru?,Lima\nOf Mali?,Bamako", "answer-shown", (1, 1)),
        ("name,attack,comments\nOwl,3,Strikes first", "text-left-out", (1, 2)),
        ("name,text,amount\nOwl,Hunt.,2", "copies-guessed", (1, 2)),
        ("name,text,image\nOwl,Hunt.,lorc/owl", "pictures-left-out", (1, 2)),
        ("name,text,print\nOwl,Hunt.,no", "column-unheeded", (1, 2)),
        ("#name,text\nOwl,Hunt.", "name-left-out", (1, 0)),
        ("name,text,name_fr,text_fr\nOwl,Hunt.,Hibou,Chasse.", "translation-left-out", (1, 2)),
        (f"name,text,type,cost\n{OWLS}\nIdeas,more owls", "rows-unlike", (9, 0)),
        (f"name,text,type,cost\n{OWLS}name,text,kind,price", "headings-again", (8, 0)),
    ],
)
def test_a_doubt_names_no_option_is_on_its_cell_and_can_be_ended(maker, table, kind, cell):
    maker.type(table, "cards.csv")
    before = maker.proof("cards.csv")
    [problem] = before["problems"]
    assert problem["kind"] == kind and "--" not in problem["remedy"]
    assert [(each["line"], each["at"]) for each in problem["cells"]] == [cell]
    maker.ask("POST", "decks/choices", of="cards.csv", json=problem["guess"])
    after = maker.proof("cards.csv")
    assert (after["problems"], after["cards"]) == ([], before["cards"])


def test_a_picture_goes_where_a_row_from_another_computer_finds_it(maker):
    maker.type("name,picture\nWolf,Art\\Wolf.PNG\n", "cards.csv")
    assert maker.ask("GET", "decks/wanted", of="cards.csv")["wanted"] == [
        {"name": "Wolf.PNG", "folder": "Art"}
    ]
    maker.ask("PUT", "picture", 400, room="decks", folder="../..", name="wolf.png", data=png())
    maker.ask("PUT", "picture", room="decks", folder="Art", name="wolf.png", data=png())
    assert "<image" in maker.proof("cards.csv")["cards"][0]["svg"]


def test_a_deck_or_a_picture_that_is_replaced_or_removed_goes_to_history(maker, history):
    maker.ask("PUT", "decks/take", name="a.csv", data=DECK)
    assert maker.ask("PUT", "decks/take", name="a.csv", data=DECK + "Elk")["name"] == "a-2.csv"
    maker.ask("PUT", "decks/take", name="a.csv", replaces=1, data=DECK + "Fox")
    maker.ask("POST", "decks/remove", json={"name": "a-2.csv"})
    for colour in ("red", "blue"):
        added = maker.ask("PUT", "picture", room="decks", name="wolf.png", data=png(colour))
    assert added == {"name": "pictures/wolf.png", "hasReplaced": True}
    assert set(history()) == {DECK.encode(), f"{DECK}Elk".encode(), png("red")}


def test_a_workbook_becomes_rows_that_make_the_same_cards(maker, history):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Name", "Text", "Qty"), ("Wölf", 'Say "no",\ntwice.', 2), ("Owl", None, 1)]:
        book.active.append(row)
    book.save(data)
    maker.ask("PUT", "decks/take", name="woods.xlsx", data=data.getvalue())
    before = [card["svg"] for card in maker.proof("woods.xlsx")["cards"]]
    assert maker.ask("POST", "decks/as-text", json={"name": "woods.xlsx"})["name"] == "woods.csv"
    assert [card["svg"] for card in maker.proof("woods.csv")["cards"]] == before
    assert history() == [data.getvalue()]


def test_a_workbook_with_a_pasted_picture_shows_it_and_stays_a_workbook(maker):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Name", "Picture"), ("Wolf", None)]:
        book.active.append(row)
    picture = openpyxl.drawing.image.Image(io.BytesIO(png()))
    picture.width = picture.height = 18
    book.active.add_image(picture, "B2")
    book.save(data)
    maker.ask("PUT", "decks/take", name="woods.xlsx", data=data.getvalue())
    proof = maker.proof("woods.xlsx")
    assert "<image" in proof["cards"][0]["svg"]
    assert proof["tables"][0]["rows"] == [{"line": 2, "cells": ["Wolf", "(a picture)"]}]
    maker.ask("POST", "decks/as-text", 400, json={"name": "woods.xlsx"})


def test_the_deck_that_init_starts_opens_with_its_template_and_takes_a_back(open_studio, run):
    run("init", "mine", "--deck", "--all")
    maker = open_studio()
    assert [deck["name"] for deck in maker.ask("GET", "")["decks"]] == ["cards.csv"]
    fronts = []
    for template in ("", "template.yaml"):
        wish = {"name": "template", "value": template}
        maker.ask("POST", "cards/settings", of="cards.csv", json=wish)
        maker.ask("PUT", "cards/back", of="cards.csv", name="back.png", data=png())
        proof = maker.proof("cards.csv")
        assert "<image" in proof["back"] and "too coarse" in proof["problems"][0]["message"]
        maker.ask("PUT", "cards/back", of="cards.csv")
        proof = maker.proof("cards.csv")
        assert "<image" not in proof["back"] and "<path" in proof["back"]
        fronts.append(proof["cards"][0]["svg"])
    assert fronts[0] != fronts[1]


def test_no_deck_reads_or_writes_outside_the_project(maker, write):
    Path("private.png").write_bytes(png())
    Path("mine/link.csv").symlink_to(write("private.csv", "name\nSecret\n").absolute())
    Path("elsewhere").mkdir()
    maker.type("name,picture\nWolf,../private.png\n", "cards.csv")
    assert "outside the project" in maker.proof("cards.csv")["problems"][0]["message"]
    assert [deck["name"] for deck in maker.ask("GET", "")["decks"]] == ["cards.csv"]
    for name in ("link.csv", "../private.csv", "studio.yaml", "games/a.json"):
        maker.ask("POST", "cards/proof", 400, of=name, json={"page": 0, "typed": ""})
    maker.type("name\nWolf\n", "cards.csv")
    Path("mine/output").mkdir()
    for link in ("mine/output/png", "mine/pictures"):
        Path(link).symlink_to(Path("elsewhere").absolute())
    assert maker.print("png", "cards.csv")["files"] == []
    maker.ask("PUT", "picture", 400, room="decks", name="a.png", data=png())
    maker.ask("POST", "decks/example", 400, json={})
    assert list(Path("elsewhere").iterdir()) == []


@pytest.mark.parametrize(("of", "name"), [("clover", "clover"), ("cards.csv", "cards")])
def test_each_export_is_one_download(maker, of, name):
    def exported(kind):
        made = maker.print(kind, of)
        assert [file["name"] for file in made["files"]] == [f"{name}-{kind}.zip"]
        assert "earlier export" not in str(made["problems"])
        archive = ZipFile(io.BytesIO(maker.ask("GET", f"output/{name}-{kind}.zip")))
        return {each: archive.read(each) for each in archive.namelist()}

    maker.ask("POST", "cards/settings", of=of, json={"name": "size", "value": "square"})
    for words, images in ((WORDS, 3), (WORDS[:4], 2)):
        maker.type("\n".join(words))
        maker.type("\n".join(["name", *words[::4]]), "cards.csv")
        sizes = [Image.open(io.BytesIO(data)).size for data in exported("png").values()]
        assert sizes == [(825, 825)] * images
    [sheet] = exported("svg").values()
    assert b'width="210mm"' in sheet
    if of != "clover":
        assert json.loads(exported("tts")[f"{name}.json"])["ObjectStates"]


def numbered(count):
    rows = (f"Card {n},{('Ship', 'Gear', 'Weather')[n // 10]},Draw {n}." for n in range(count))
    return "\n".join(["name,type,text", *rows])


def test_a_card_in_view_looks_as_it_does_in_the_whole_deck(maker):
    maker.type(numbered(30), "cards.csv")
    wish = {"page": 0, "typed": "", "sheet": "", "line": 26}
    proof = maker.ask("POST", "cards/proof", of="cards.csv", json=wish)
    assert (proof["page"], proof["pages"], proof["total"]) == (2, 4, 30)
    [shown] = [card for card in proof["cards"] if card["line"] == 26]
    alone = maker.ask("POST", "cards/proof", of="cards.csv", json=wish | {"isAlone": True})
    assert alone["cards"] == [shown]
    whole = maker.ask("POST", "cards/named", of="cards.csv", json={"names": ["Card 24", "Gone"]})
    assert whole["cards"] == [{"name": "Card 24", "svg": shown["svg"]}]


@pytest.mark.parametrize(
    ("row", "is_read_again"),
    [
        ("Card 1,Ship,Sail on.", False),
        ('Barge,Ship,"Sail.\nSink."', False),
        ("Card 1,Ship,", False),
        ("Card 1,Ship,Sail on.,a stray cell", True),
        ("Card 1,Ship," + "Again. " * 400, True),
    ],
)
def test_a_retyped_card_looks_as_it_will_on_the_whole_page(maker, row, is_read_again):
    def proof(**more):
        wish = {"page": 0, "typed": "", "sheet": "", "line": 3} | more
        return maker.ask("POST", "cards/proof", of="cards.csv", json=wish)

    maker.type(numbered(3), "cards.csv")
    before = proof()["cards"][1]
    maker.type(numbered(3).replace("Card 1,Ship,Draw 1.", row), "cards.csv")
    alone = proof(isAlone=True)
    assert alone["cards"] == [proof()["cards"][1]] != [before]
    assert ("tables" in alone) == is_read_again


def test_a_page_of_cards_gives_way_to_an_edit_only_if_it_is_asked_to(maker, monkeypatch):
    def pick_during_an_edit(page, deck, lay_out, pick=DeckPage.pick):
        maker.type(numbered(len(deck.cards) + 1), "cards.csv")
        return pick(page, deck, lay_out)

    def proof(**more):
        wish = {"page": 0, "typed": "", "sheet": "", "line": 2} | more
        return maker.ask("POST", "cards/proof", of="cards.csv", json=wish)

    maker.type(numbered(3), "cards.csv")
    assert proof(givesWay=True)["total"] == 3
    monkeypatch.setattr(DeckPage, "pick", pick_during_an_edit)
    assert proof(givesWay=True) == {"isOvertaken": True}
    assert proof()["total"] == 4


def test_a_column_wrongly_set_to_side_offers_no_tap_that_would_change_nothing(maker):
    maker.type(numbered(2), "cards.csv")
    maker.ask("POST", "decks/choices", of="cards.csv", json={"column": "type", "part": "side"})
    [problem] = maker.proof("cards.csv")["problems"]
    assert (problem["kind"], problem["guess"]) == ("side-unused", None)


def test_the_check_finds_the_cell_of_a_fault_that_is_out_of_view(maker):
    maker.type(numbered(12) + " Again." * 400, "cards.csv")
    assert maker.proof("cards.csv")["problems"] == []
    [problem] = maker.ask("GET", "cards/check", of="cards.csv")["problems"]
    assert problem["cells"] == [{"sheet": "", "line": 13, "at": 2}]


@pytest.mark.parametrize(("of", "backs"), [("cards.csv", "duplex"), ("clover", "fold")])
def test_the_sheets_that_are_seen_are_the_pages_of_the_download(maker, of, backs):
    maker.type(numbered(10), "cards.csv")
    maker.type("\n".join(WORDS))
    for name, value in (("paper", "letter"), ("backs", backs)):
        maker.ask("POST", "cards/settings", of=of, json={"name": name, "value": value})
    [file] = maker.print(of=of)["files"]
    pages = pypdfium2.PdfDocument(Path("mine/output", file["name"]).read_bytes())
    sheet = maker.ask("POST", "cards/sheet", of=of, json={"page": 0})
    size = re.search(r'width="([\d.]+)mm" height="([\d.]+)mm"', sheet["svg"]).groups()
    assert sheet["count"] == len(pages)
    assert [float(side) * 72 / 25.4 for side in size] == pytest.approx(pages[0].get_size(), 0.001)


def test_a_damaged_workbook_does_not_replace_the_one_that_is_there(maker, history):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [["Name"], ["Wolf"]]:
        book.active.append(row)
    book.save(data)
    whole = data.getvalue()
    maker.ask("PUT", "decks/take", name="woods.xlsx", data=whole)
    maker.ask("PUT", "picture", room="decks", name="wolf.png", data=png())
    maker.ask("PUT", "decks/take", 400, name="woods.xlsx", replaces=1, data=whole[:-100])
    maker.ask("PUT", "picture", 400, room="decks", name="wolf.png", data=png()[:40])
    kept = [Path("mine", name).read_bytes() for name in ("woods.xlsx", "pictures/wolf.png")]
    assert kept == [whole, png()] and history() == []


CELLS = "\nWolf,Howls.,Old,Grey\nOwl,Hoots.,Wise,Brown\n"


def choose_part(maker, column, part):
    maker.ask("POST", "decks/choices", of="cards.csv", json={"column": column, "part": part})


def parts_shown(maker):
    [table] = maker.proof("cards.csv")["tables"]
    return [column["part"] for column in table["columns"]]


@pytest.mark.parametrize(
    "typed",
    [
        ["Myth"],
        ["LORE"],
        ["", "M", "Myth"],
        ["Coa", "Coat", "Coat 2"],
        ["Myth", "Lore"],
        ["D", "Do"],
    ],
    ids=["at once", "in capitals", "by a blank", "by a namesake", "and undone", "by a letter"],
)
def test_a_column_keeps_its_part_when_it_is_renamed(maker, typed):
    maker.type(f"name,text,Lore,Coat{CELLS}", "cards.csv")
    choose_part(maker, "Lore", "none")
    choose_part(maker, "Coat", "flavour")
    for heading in typed:
        maker.type(f"name,text,{heading},Coat{CELLS}", "cards.csv")
    assert parts_shown(maker) == ["name", "text", "none", "flavour"]
    saved = yaml.safe_load(Path("mine/inkref.yaml").read_text())["decks"]["cards.csv"]["as"]
    assert saved == {typed[-1]: "none", "Coat": "flavour"}


@pytest.mark.parametrize(
    "changed",
    [
        "name,text,Coat\nWolf,Howls.,Grey\nOwl,Hoots.,Brown\n",
        "name,text,Coat,Lore\nWolf,Howls.,Grey,Old\nOwl,Hoots.,Brown,Wise\n",
        "name,text,Home,Coat\nEel,Slips.,Sea,Grey\nCod,Swims.,Bank,Brown\n",
        "",
        f"name,text,Lore,Coat,Foe{CELLS}",
    ],
    ids=["deleted", "moved", "pasted over", "emptied", "deleted while empty"],
)
def test_a_column_that_takes_anothers_place_does_not_take_its_part(maker, changed):
    maker.type(f"name,text,Lore,Coat,Lair,Foe{CELLS}", "cards.csv")
    choose_part(maker, "Lore", "none")
    choose_part(maker, "Lair", "none")
    before = Path("mine/inkref.yaml").read_text()
    maker.type(changed, "cards.csv")
    assert Path("mine/inkref.yaml").read_text() == before


@pytest.mark.parametrize(
    ("headings", "chosen", "deleted", "kept"),
    [
        ("", {"C": "none", "D": "flavour"}, [1], {"B": "none", "C": "flavour"}),
        ("", {"C": "none", "D": "flavour"}, [0, 1], {"A": "none", "B": "flavour"}),
        ("", {"B": "none", "D": "flavour"}, [1], {"C": "flavour"}),
        ("", {"B": "none", "D": "flavour"}, [3], {"B": "none"}),
        ("name,text,Lore,Lore", {"C": "none", "D": "flavour"}, [1], {"B": "none", "C": "flavour"}),
        ("name,text,Lore,Lore", {"C": "none", "D": "flavour"}, [2], {"Lore": "flavour"}),
        ("name,text,Lore,Coat", {"C": "none"}, [1], {"Lore": "none"}),
        ("name,text,D,Coat", {"D": "none"}, [1], {"D": "none"}),
    ],
)
def test_parts_that_go_by_letter_move_with_their_columns(maker, headings, chosen, deleted, kept):
    def saved():
        return yaml.safe_load(Path("mine/inkref.yaml").read_text())["decks"]["cards.csv"]["as"]

    rows = [line.split(",") for line in f"{headings} Wolf,Howls.,3,Grey Owl,Hoots.,1,Brown".split()]
    whole = "\n".join(map(",".join, rows))
    maker.type(whole, "cards.csv")
    for column, part in chosen.items():
        choose_part(maker, column, part)
    rest = ([cell for at, cell in enumerate(row) if at not in deleted] for row in rows)
    maker.type("\n".join(map(",".join, rest)), "cards.csv")
    assert saved() == kept
    maker.type(whole, "cards.csv")  # As Undo does.
    if "flavour" in kept.values():
        assert saved()["D"] == "flavour"


def test_a_workbook_that_becomes_rows_keeps_all_that_was_chosen_for_it(maker):
    book, data, of = openpyxl.Workbook(), io.BytesIO(), {"of": "woods.xlsx"}
    for row in [("Name", "Lore", "Coat"), ("Wolf", "Old", "Grey"), ("# Owl", None, None)]:
        book.active.append((None, *row))
    book.save(data)
    maker.ask("PUT", "decks/take", name="woods.xlsx", data=data.getvalue())
    parts = {"column": "Lore", "part": "none"}, {"column": "D", "part": "flavour"}
    for wish in (*parts, {"style": "night"}, {"read": "as-written"}):
        maker.ask("POST", "decks/choices", json=wish, **of)
    maker.ask("POST", "cards/settings", json={"name": "size", "value": "tarot"}, **of)
    maker.ask("POST", "cards/colour", json={"name": "ink", "value": "#123456"}, **of)
    before = [card["svg"] for card in maker.proof("woods.xlsx")["cards"]]
    maker.ask("POST", "decks/as-text", json={"name": "woods.xlsx"})
    assert [card["svg"] for card in maker.proof("woods.csv")["cards"]] == before
    assert len(before) == 2 and 'width="69.85mm"' in before[0]
