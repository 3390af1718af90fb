import json
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from inkref.content.deck.cards import load_deck
from inkref.content.deck.headings import is_heading
from inkref.content.deck.recognition import is_deck
from inkref.files.choices import ReadingChoices
from inkref.files.confinement import confined_to
from inkref.files.pictures import PictureFinder
from inkref.files.tables.headed import TableReader
from inkref.problems import InputError, Problems, Spot

WOLF_AND_OWL = [
    (2, {"NAME": "Wolf", "COST": "3", "TEXT": "Bite, then run."}),
    (1, {"NAME": "Owl", "COST": "007", "TEXT": "No"}),
]


def load(path, *chosen):
    problems = Problems()
    reader = TableReader(is_heading, problems, ReadingChoices(chosen))
    deck = None
    with problems.collecting():
        deck = load_deck(Path(path), reader, PictureFinder([Path()]))
    return deck, list(problems)


def cards_of(deck):
    return [
        (c.copies, {e.purpose.name: e.cell.text for e in c.entries if e.purpose.name != "COPIES"})
        for c in deck.cards
    ]


SHAPES = {
    "plain.csv": 'name,cost,text,copies\nWolf,3,"Bite, then run.",2\nOwl,007,No,\n',
    "excel.csv": "\ufeffCard Name;Mana Cost;Rules Text;Qty\r\nWolf;3;Bite, then run.;2,0\r\n"
    "Owl;007;No;1\r\n;;;\r\n",
    "titled.csv": "My game,,,,\n,,,,\n,Title,Price,Effect,Count\n"
    ',Wolf,3,"Bite, then run.",2\n,Title,Price,Effect,Count\n,Owl,007,No,1\n,,,,1\n,Total,10,,3\n',
    "german.tsv": "Anzahl\tTitel\tKosten\tBeschreibung\n"
    "x2\tWolf\t3\tBite, then run.\n1\tOwl\t007\tNo",
    "japanese.csv": '名前,コスト,効果,枚数\nWolf,3,"Bite, then run.",2\nOwl,007,No,1\n',
    "table.md": "# Beasts\n\n| name | cost | text | # of cards |\n|---|--:|---|---|\n"
    "| Wolf | 3 | Bite, then run. | 2 |\n| Owl | 007 | No | 1 |\n",
    "list.yaml": "- {name: Wolf, cost: 3, text: 'Bite, then run.', copies: 2}\n"
    "- {Name: Owl, cost: 007, text: No}\n",
    "keyed.yaml": "format: 1\ntitle: Beasts\ncards:\n"
    "  Wolf: {cost: 3, text: 'Bite, then run.', qty: 2}\n"
    "  Owl: {cost: 007, text: No}\n",
    "columns.yaml": "name: [Wolf, Owl]\ncost: [3, 007]\ntext: ['Bite, then run.', No]\nqty: [2, 1]",
    "cards.json": json.dumps(
        {
            "cards": [
                {"name": "Wolf", "cost": 3, "text": "Bite, then run.", "copies": 2},
                {"name": "Owl", "cost": "007", "text": "No", "copies": None},
            ]
        }
    ),
    "rows.json": '[["name","cost","text","copies"],["Wolf",3,"Bite, then run.",2],'
    '["Owl","007","No",1]]',
}


@pytest.mark.parametrize("name", SHAPES)
def test_one_deck_in_any_shape(name, write):
    deck, problems = load(write(name, SHAPES[name]))
    assert (cards_of(deck), problems) == (WOLF_AND_OWL, [])


def test_each_sheet_with_headings_is_read_and_any_other_is_named():
    book = openpyxl.Workbook()
    book.active.title = "Ideas"
    book.active.append(["What if wolves could fly?"])
    for title, *rows in (
        ("Beasts", ("name", "cost", "text", "copies"), ("Wolf", 3, "Bite, then run.", 2)),
        ("Birds", ("text", "title", "price"), ("No", "Owl", "007")),
    ):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("all.xlsx")
    deck, [warning] = load("all.xlsx")
    assert cards_of(deck) == WOLF_AND_OWL
    assert [card.group for card in deck.cards] == ["Beasts", "Birds"]
    assert warning.message == "the sheet “Ideas” is left out"


@pytest.mark.parametrize(
    ("text", "purposes"),
    [
        ("The Fool\nThe Moon\n", "NAME"),
        ("Wolf,3,It bites whoever comes near.\nOwl,1,It sees well at night.", "NAME FIGURE TEXT"),
        (
            "Animal,Habitat,Fact\nYak,Hills,It has a very warm coat\nEel,Sea,Long",
            "NAME DETAIL DETAIL",
        ),
        ("Question,Answer,Category\nWhy?,Because,Deep", "TEXT BACK KIND"),
        ("name,Gold cost,Wood cost\nHut,1,2", "NAME FIGURE FIGURE"),
        ("name,amount\nRent,200\nFine,50", "NAME FIGURE"),
        ("name,Flavor Text,Back Image,Card ID\nA,b,c.png,7", "NAME FLAVOUR BACK FOOTNOTE"),
        ("name,Art,#draft,Design notes\nWolf,A wolf at night,x,weak", "NAME NOTE NOTE NOTE"),
        ("Name,Art,Farbe\nWolf,Kreatur,grün", "NAME KIND COLOUR"),
        ("name,illustration,badge\nWolf,wolf.png,paw.png", "NAME PICTURE ICON"),
        ("name,illustration\nWolf,grey-wolf", "NAME NOTE"),
        ("name,title\ngrey_wolf,Wolf\nowl,Owl", "NOTE NAME"),
        ("name,title\nAnn,The Bold\nBo,The Shy", "NAME DETAIL"),
        ('name,Layout,code,Art X\nOwl,wide,"[""fly""]",12', "NAME NOTE NOTE NOTE"),
        ("name,Link,Size,Max X\nOwl,1,2,3", "NAME FIGURE FIGURE FIGURE"),
        ("name,text,name_fr,text_fr\nOwl,Hoot.,Hibou,Hou.", "NAME TEXT NOTE NOTE"),
        ("word,word_fr\nOwl,Hibou", "NAME DETAIL"),
        ("name,Display name\nOwl,\nYak,Great yak", "NAME DETAIL"),
        ("name,amount\nOwl,2\nYak,4\nEel,2", "NAME COPIES"),
        ("text\nOwl\nIce cream", "NAME"),
        ("text\nOwl\nWhat do owls eat?", "TEXT"),
        ("move,1,490\nmove,2,670\nmove,3,70", "NAME FIGURE FIGURE"),
        ("English,German\ndog,Hund\nback,Rücken\nkey,Schlüssel", "NAME DETAIL"),
        ("---,name,colour\nowl1,Owl,(R=9 G=0)", "NOTE NAME NOTE"),
        ("name,unit_id,Room id,Card id\nOwl,owl_unit,4,owl", "NAME NOTE FIGURE FOOTNOTE"),
        ("name,template,rule_template\nOwl,wide,造成2點傷害。", "NAME NOTE DETAIL"),
        ("Nombre,ColorPrincipal\nAs,#d63031", "NAME COLOUR"),
        ("".join(f"Ace {n},Move any marble {n} steps forward.\n" for n in "123" * 3), "NAME TEXT"),
        ("".join(f"Ace,Move any marble {n} steps forward.\n" for n in "123" * 3), "DETAIL TEXT"),
        ("BIRD,Owl,1\nBIRD,Jay,1\nFISH,Eel,1", "DETAIL NAME FIGURE"),
        ("OWL,Eule,1\nJAY,Häher,1\nEEL,Aal,1", "NAME DETAIL FIGURE"),
        ("Suit\nCups\nCoins", "NAME"),
        ("rank,suit\nA,Cups\n10,Cups", "NAME KIND"),
    ],
)
def test_what_each_column_is_for(text, purposes, write):
    deck, _ = load(write("cards.csv", text))
    assert [part.purpose.name for part in deck.columns.values()] == purposes.split()


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("name,number\nOwl,2\nYak,2", ["copies-guessed"]),
        ("name,Count 2p\nOwl,2", ["copies-guessed"]),
        ("name,number,qty\nOwl,2,1\nYak,2,1", []),
        ("name,Iterations\nOwl,2", ["copies-guessed"]),
        ("name,count\nOwl,2", []),
        ("#Name,type,text\n#Birds\nOwl,Bird,Hoot.\nJay,Bird,Cry.", ["name-left-out"]),
        ("#Name,title,text\nowl1,Owl,Hoot.", []),
        ("name,Stück\n" + "Owl,2\n" * 5, ["copies-guessed"]),
        ("Red,Owl,2\n" * 4 + "Red,Yak,2", ["copies-guessed"]),
        ("name,Attack\n" + "Owl,2\n" * 5, []),
        ("name,Wit\n" + "Owl,2\n" * 5 + "Yak,0", []),
        ("name,Wit\n" + "Owl,2\n" * 5 + "Yak,", []),
        ("name,Wit\nA,1\nB,2\nC,3\nD,4\nE,5", []),
        ("name,Wit,Grit,Luck\n" + "Owl,2,1,3\n" * 5, []),
        ("name,text,qty\nBirds\nOwl,Hoot.,2\nJay,Cry.,1", ["section-title"]),
        ("name,text,qty\n# Birds\nOwl,Hoot.,2\nJay,Cry.,1", []),
        ("name,text\nYak\nOwl,Hoot.\nJay,Cry.", []),
        ("name,image-link\nOwl,https://example.org/owl", ["pictures-left-out"]),
        ("name,Shop link\nOwl,https://example.org/owl", []),
        ("name,print\nOwl,no\nYak,yes", ["column-unheeded"]),
        ("name,art\nOwl,https://example.org/owl.png", ["pictures-left-out"]),
        ("name,art\nOwl,An owl at night", []),
        ("Dog,Hund\nCat,Katze", ["headings-guessed"]),
        ("Beast,Legs\nDog,4\nOwl,2\nAnt,6", []),
    ],
)
def test_a_guess_that_no_card_would_show_to_be_wrong_is_a_warning(text, kinds, write):
    deck, problems = load(write("cards.csv", text))
    assert [problem.kind for problem in (*problems, *deck.doubts)] == kinds


def test_a_table_on_its_side_is_reported(write):
    _, [warning] = load(write("cards.csv", "Name,Wolf,Owl\nCost,3,1\nText,Bite.,Hoot.\n"))
    assert "down the first column" in warning.message


def test_only_the_chosen_columns_print(write):
    deck, _ = load(write("cards.csv", "name,cost,notes,qty\nOwl,1,Shy,2\n"), "A", "Notes")
    assert cards_of(deck) == [(2, {"NAME": "Owl", "NOTE": "1", "DETAIL": "Shy"})]


def test_a_cell_under_no_heading_is_reported(write):
    _, [warning] = load(write("cards.csv", "name,text\nOwl,Hoot.\nWolf,Bite, then run.\n"))
    assert (warning.spot.line, warning.severity) == (3, "warning")
    assert "“then run.” is under no heading" in warning.message


@pytest.mark.parametrize("copies", ["two", "-1", "1.5", "1.000", "501", "#REF!"])
def test_bad_copies_are_an_error_at_their_row(copies, write):
    _, [error] = load(write("cards.csv", f"name,copies\nOwl,1\nWolf,{copies}\n"))
    assert (error.spot.line, error.severity) == (3, "error")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("empty.csv", "", "no cards"),
        ("headings.csv", "name,text\n", "no cards"),
        ("empty.yaml", "cards: []", "no cards"),
        ("newer.yaml", "format: 9\ncards: [Owl]", "format 9"),
        ("cards.xls", "x", "cannot read cards from .xls files"),
        ("many.csv", "name,copies\n" + "Owl,500\n" * 21, "more than 10,000 cards"),
    ],
)
def test_files_that_give_no_deck(name, text, message, write):
    _, [error] = load(write(name, text))
    assert message in error.message and error.remedy


@pytest.mark.parametrize("written", ["Art\\WOLF.png", "art/wolf", "wolf.png", "Wolf"])
def test_a_picture_is_found_however_it_was_typed(written):
    Path("art").mkdir()
    Image.new("RGB", (1, 1)).save("art/wolf.png")
    assert PictureFinder([Path()]).find(written, Spot()) == Path("art/wolf.png")


@pytest.mark.parametrize("written", ["../wolf.png", "../none.png", "link.png", "link"])
def test_a_confined_deck_finds_no_picture_outside(written):
    Path("project").mkdir()
    Image.new("RGB", (1, 1)).save("wolf.png")
    Path("project/link.png").symlink_to("../wolf.png")
    with confined_to([Path("project")]), pytest.raises(InputError) as refused:
        PictureFinder([Path("project")]).find(written, Spot("project/cards.csv", 4))
    assert refused.value.problems[0].spot.line == 4


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        ("name,cost", True),
        ("title,effect", True),
        ("keyword,copies", False),
        ("name,description", False),
        ("name,count", False),
    ],
)
def test_a_deck_is_told_from_a_keyword_list(headings, expected, write):
    assert is_deck(write("some.csv", f"{headings}\nOwl,2\n")) is expected
