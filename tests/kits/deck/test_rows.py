"""Rows that part a sheet into groups, that are a card's back, or that hold nothing to print."""

import pytest

BY_COPIES = "name,text,qty\nBirds\nOwl,Hoot.,2\n,,\nFish\nEel,Swim.,1"
BY_COLUMN = "group,name,text\nBirds\n,Owl,Hoot.\n,Owl,Hoot.\n,,\nFish\n,Eel,Swim."
GROUPED = ["Owl Birds Hoot.", "Owl Birds Hoot.", "Eel Fish Swim."]


@pytest.mark.parametrize("table", [BY_COPIES, BY_COLUMN])
def test_a_sections_title_is_the_type_of_its_cards(cards, table):
    assert cards(table) == (GROUPED, ["section-taken"])
    assert cards(table, "--read", "tidied") == (GROUPED, [])
    assert cards(table, "--card", "fish")[0] == GROUPED[2:]
    texts, kinds = cards(table, "--read", "as-written")
    assert (len(texts), kinds) == (5, [])


def test_a_card_with_a_type_of_its_own_has_the_title_in_small_print(cards):
    table = "name,type,text,qty\nBase\nOwl,Bird,Hoot.,1\n,,\nExtra\nEel,Fish,Swim.,1"
    assert cards(table)[0] == ["Owl Bird Hoot. Base", "Eel Fish Swim. Extra"]


def test_a_template_gets_each_cards_own_name_below_a_title(cards, write):
    own = write("own.yaml", 'front: [{text: "{name}", box: [5, 5, 50, 20]}]')
    assert cards(BY_COPIES, "--template", own)[0] == ["Owl", "Owl", "Eel"]


@pytest.mark.parametrize(
    "table",
    [
        "name,text,qty\nEgg\nOwl,Hoot.,1\nRoe\nEel,Swim.,1",
        "name,text,qty\nOwl,Hoot.,1\n,,\nEgg\nEel,Swim.,1\n,,\nRoe\nYak,Eat.,1",
        "name,text,qty\nEgg\nOwl,Hoot.,\n,,\nRoe\nEel,Swim.,1",
        "name,text,cost\nEgg\nOwl,Hoot.,1\n,,\nRoe\nEel,Swim.,1",
        "name,text,qty\nEgg\nOwl,Hoot.,1\nEel,Swim.,1\n,,\nRoe",
        "name,text,qty\nEgg\nOwl,Hoot.,1\n,,\n# Beasts\nYak,Eat.,1\n,,\nRoe\nEel,Swim.,1",
        'name,text,qty\nEgg\nOwl,"Hoot.\nHunt.",1\nRoe\nEel,Swim.,1',
    ],
)
def test_a_card_that_is_only_a_name_is_no_title(cards, table):
    assert {"Egg", "Roe"} <= set(cards(table)[0])


def test_a_lone_cell_in_a_column_that_no_card_uses_is_warned_of(cards):
    assert cards("group,name,text\nBirds\n,Owl,Hoot.\n,Jay,Cry.")[1] == ["section-title"]


def test_an_empty_tick_box_between_cards_is_no_card(cards):
    table = "name,rare,text\nOwl,TRUE,Hoot.\n,FALSE,\nEel,FALSE,Swim."
    assert cards(table) == (["Owl Rare Hoot.", "Eel Swim."], [])


def test_copies_of_a_row_with_nothing_to_print_are_warned_of(cards):
    table = "name,text,qty\nOwl,Hoot.,1\n,,6\n,,1"
    assert cards(table) == (["Owl Hoot."], ["row-blank"])
    assert cards(table, "--read", "tidied") == (["Owl Hoot."], [])
    assert cards(table.replace("6", "x6")) == (["Owl Hoot."], ["row-blank"])
    assert cards(table.replace("6", "1")) == (["Owl Hoot."], [])


def test_each_row_of_headings_that_prints_is_named(deck):
    tables = "Pile,Beast,Knack\nA,Owl,Hoot\nA,Yak,Eat\nPile,Text,Knack\nB,Eel,Swim\nPile,Cost,Knack"
    [problem] = deck(tables)[0]["problems"]
    assert all(f"row {number}" in problem["message"] for number in (1, 4, 6))


def test_a_card_that_says_one_heading_twice_is_no_row_of_headings(cards):
    assert cards("name,type,school,Force\nOwl,Force,Force,2\nYak,Beast,Earth,1")[1] == []


def test_the_summary_says_how_many_cards_were_chosen(deck):
    answer, _ = deck("name,qty\nOwl,2\nYak,5", "--card", "owl")
    assert "every card but the 2 chosen is left out" in str(answer["notes"])


FACES = "name,mark,text\nYak,B,Rest.\nOwl,B,Sleep.\nOwl,A,Hunt.\nEel,A,Swim.\nYak,A,Eat."


def test_rows_that_may_be_two_faces_are_warned_of_and_then_paired_by_name(cards):
    assert cards(FACES)[1] == ["sides-unpaired"]
    texts, kinds = cards(FACES, "--as", "mark=side", "--backs", "duplex")
    assert kinds == []
    assert texts == ["Owl Hunt.", "Owl Sleep.", "Eel Swim.", "Cards", "Yak Eat.", "Yak Rest."]


def test_a_back_below_its_front_stays_there_whatever_its_name(cards):
    table = "name,side\nSun,front\nMoon,back\nMoon,front\nSun,back"
    assert cards(table, "--backs", "duplex")[0] == ["Sun", "Moon", "Moon", "Sun"]


def test_a_lone_back_at_the_end_goes_to_its_namesake(cards):
    table = "name,side,text\nOwl,front,Hunt.\nYak,front,Eat.\nowl,back,Sleep."
    assert cards(table, "--backs", "duplex")[0] == ["Owl Hunt.", "owl Sleep.", "Yak Eat.", "Cards"]
    assert cards(table)[1] == ["back-moved"]


def test_teams_a_and_b_are_no_faces(cards):
    assert cards("name,team\nOwl,A\nYak,B\nEel,A\nAnt,B")[1] == []


def test_a_column_of_sides_that_marks_no_back_is_warned_of(cards):
    assert cards("name,mark\nOwl,up\nYak,down", "--as", "mark=side")[1] == ["side-unused"]
    assert cards("name,qty\nOwl,5\nYak,2", "--as", "qty=side") == (["Owl", "Yak"], ["side-unused"])
