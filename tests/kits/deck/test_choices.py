"""What the user settles about a deck: by flags, and in the project."""

from pathlib import Path

import openpyxl
import pytest

from inkref.content.deck.remembered import STYLES
from tests.places import ROOT

TABLE = "Name,Shown as,Rules\nw1,Wolf,Bite.\no1,Owl,Hoot.\n"


def names(run, *options):
    return run("lint", "--deck", *options, "--json").json["cards"]


def test_one_flag_puts_a_guess_right_and_the_project_remembers_it(run, write, deck):
    write("inkref.yaml", "# Mine.\nformat: 1\n")
    _, [page] = deck(TABLE, "--as", "shown as=Name", "--as", "A=none")
    assert "w1" not in page.text
    assert names(run, "cards.csv") == ["Wolf", "Owl"]
    assert Path("inkref.yaml").read_text().startswith("# Mine.\n")
    deck(TABLE, "--as", "Rules=name")
    assert names(run, "cards.csv") == ["Bite.", "Hoot."]
    deck(TABLE, "--as", "Rules=auto", "--as", "A=auto")
    assert names(run, "cards.csv") == ["w1", "o1"]


def test_outside_a_project_nothing_is_remembered(run, deck):
    answer, _ = deck(TABLE, "--as", "Shown as=name")
    assert "this run alone" in answer["notes"][-1]["message"]
    assert not Path("inkref.yaml").exists()


def test_a_column_that_is_gone_stops_a_flag_but_not_a_remembered_choice(run, write, deck):
    write("inkref.yaml", "decks: {cards.csv: {as: {Gone: name}}}")
    assert deck(TABLE)[0]["problems"] == []
    [problem] = deck(TABLE, "--as", "Shown az=name", status=1)[0]["problems"]
    assert (problem["kind"], problem["remedy"]) == ("column-missing", "Did you mean “Shown as”?")
    run("deck", "cards.csv", "--as", "Name=nmae", status=2)


def test_a_named_sheet_is_taken_even_if_it_is_hidden(run):
    book = openpyxl.Workbook()
    for title, word in ("Beasts", "Wolf"), ("Birds", "Owl"):
        sheet = book.create_sheet(title)
        sheet.append(["name"])
        sheet.append([word])
    sheet.sheet_state = "hidden"
    book.save("cards.xlsx")
    assert names(run, "cards.xlsx") == ["Wolf"]
    answer = run("lint", "--deck", "cards.xlsx", "--sheet", "birds", "--json").json
    assert (answer["cards"], answer["problems"]) == (["Owl"], [])
    answer = run("deck", "cards.xlsx", "--sheet", "Bird", "--json", status=1).json
    assert [problem["kind"] for problem in answer["problems"]] == ["sheet-missing"]


def test_all_missing_pictures_are_one_message_and_a_draft_prints_without_them(deck):
    table = "name,picture\nA,a.png\nB,art/b.png\nC,c.jpg\n"
    [error] = deck(table, status=1)[0]["problems"]
    assert "“art/b.png”, “c.jpg”" in error["message"] and Path.cwd().name in error["remedy"]
    answer, [page] = deck(table, "--draft")
    assert [(p["kind"], p["severity"]) for p in answer["problems"]] == [(error["kind"], "warning")]
    assert len(page.images) == 3


@pytest.mark.parametrize("style", STYLES[1:])
def test_each_style_shows_all_of_a_row(style, run):
    deck = ROOT / "examples/lighthouse/lighthouse.csv"
    assert run("lint", "--deck", deck, "--style", style, "--json").json["problems"] == []


@pytest.mark.parametrize(
    "table",
    [
        "Name,Text,Back name,Back text\nWolf,Bite.,Pup,Yap.\n",
        "front_title,front_text,back_title,back_text\nWolf,Bite.,Pup,Yap.\n",
        "Side,Name,Text\nFront,Wolf,Bite.\nBack,Pup,Yap.\n",
    ],
)
def test_a_back_may_be_a_whole_face(table, deck):
    _, pages = deck(table, "--backs", "duplex")
    assert [[run.text for run in page.words] for page in pages] == [
        ["Wolf", "Bite."],
        ["Pup", "Yap."],
    ]


def test_a_side_of_a_war_is_no_side_of_a_card(run, write):
    write("cards.csv", "Side,Name\nFront,Wolf\nNorth,Owl\nBack,Elk\n")
    assert names(run, "cards.csv") == ["Wolf", "Owl", "Elk"]
