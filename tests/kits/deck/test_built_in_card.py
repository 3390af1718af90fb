"""Where the built-in card puts figures, ticks and names, and how it takes its colours."""

from pathlib import Path

import pdfplumber
import pytest

from tests.printed import render

STATS = "name,text,Speed,Armour,Range,Bombardment,Crew,Cargo,Fuel"


def word_tops(page=0):
    with pdfplumber.open(next(Path("output").glob("*.pdf"))) as pdf:
        return {word["text"]: round(word["top"]) for word in pdf.pages[page].extract_words()}


def frame_colours():
    pages = render(next(Path("output").glob("*.pdf")))
    return [page.getpixel((3, page.height // 2)) for page in pages]


def test_many_figures_stand_in_two_strips_below_the_text(cards):
    cards(f"{STATS}\nOwl,Hoot.,11,12,13,14,15,16,17")
    tops = word_tops()
    strips = {tops[str(value)] for value in range(11, 18)}
    assert len(strips) == 2 and min(strips) > tops["Hoot."]
    assert tops["11"] < tops["Speed"] < tops["17"] < tops["Fuel"]


def test_figures_give_up_their_strips_before_a_card_loses_anything(cards):
    table = f"name,text,Depth charges,Bombardment,Construction,Fuel\nOwl,{'Hoot ' * 180},0,2,3,4"
    [text], kinds = cards(table)
    assert "Depth charges 0" in text and text.count("Hoot") == 180 and kinds == []


@pytest.mark.parametrize(
    "rest", ["Hoot.,1\nYak,Eat.,2\nEel,,3", ",1,TRUE\nJay,,2,TRUE\nEel,,3,FALSE"]
)
def test_a_card_without_text_has_its_name_where_the_others_have(cards, rest):
    cards(f"name,text,attack,flies\nOwl,{rest}")
    assert word_tops(2)["Eel"] == word_tops(0)["Owl"]


@pytest.mark.parametrize(
    ("table", "texts"),
    [
        ("name,flies,can_swim\nOwl,TRUE,FALSE\nDuck,TRUE,TRUE\nYak,FALSE,FALSE",
         ["Owl Flies", "Duck Flies · Can swim", "Yak"]),
        ("name,air,sea,land\nOwl,x,,\nSeal,,x,x", ["Owl Air", "Seal Sea · Land"]),
        ("name,text,flies\nOwl,,true\nYak,Eat.,false\nHen,,a bit",
         ["Owl Flies", "Yak Eat.", "Hen Flies a bit"]),
        # These are no ticks.
        ("name,attack,health,speed\nOoze,x,x,x", ["Ooze x x x Attack Health Speed"]),
        ("name,bite,sting\nOoze,x,x", ["Ooze x x Bite Sting"]),
        ("name,text,Real?\nDodo,Fly.,FALSE", ["Dodo Fly. Real? FALSE"]),
        ("name,real\nDodo,FALSE", ["Dodo Real FALSE"]),
        ("type,vote\nBallot,TRUE\nBallot,FALSE", ["Ballot TRUE", "Ballot FALSE"]),
        ("type,statement,so\nBirds,Owls bark,FALSE", ["Birds Owls bark SO FALSE"]),
    ],
)  # fmt: skip
def test_a_tick_prints_as_its_heading(cards, table, texts):
    printed, _ = cards(table)
    assert [sorted(each.split()) for each in printed] == [sorted(each.split()) for each in texts]


def test_the_user_says_what_is_a_tick(cards):
    assert cards("name,text,flies\nYak,Eat.,FALSE", "--as", "flies=line")[0] == [
        "Yak Eat. Flies FALSE"
    ]
    assert cards("name,flies\nOwl,Y\nYak,No", "--as", "flies=tag")[0] == ["Owl Flies", "Yak"]


@pytest.mark.parametrize(("heading", "colours"), [("Guild", 2), ("Reward", 1)])
def test_a_column_of_piles_colours_a_deck_without_types(cards, heading, colours):
    texts, _ = cards(f"name,{heading}\nOwl,Masons\nYak,Bakers\nEel,Masons\nAnt,Bakers")
    assert texts[0] == f"Owl {heading} Masons" and len(set(frame_colours())) == colours


def test_a_long_web_address_breaks_after_its_slashes(cards):
    address = "https://example.org/" + "owls/at/night/" * 9
    [text], _ = cards(f"name,text\nOwl,{address}")
    assert text.replace("/ ", "/") == f"Owl {address}"
