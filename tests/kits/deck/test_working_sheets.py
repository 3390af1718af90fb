"""What a designer's working spreadsheet holds beside its cards, and what only looks like that."""

from pathlib import Path

import pytest
from openpyxl import Workbook

BEASTS = "name,text,qty\nOwl,Hunt.,2\nYak,Eat.,1"
THREE = ["Owl Hunt.", "Owl Hunt.", "Yak Eat."]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in table.split("\n"):
            sheet.append(row.split(","))
    book.save("cards.xlsx")
    return Path("cards.xlsx")


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("Print qty", []),
        ("Nombre d'exemplaires", []),
        ("Кол-во", []),
        ("Count per suit", []),
        ("Qty of type", []),
        ("Effect qty", ["copies-guessed"]),
        ("No. of cards", ["copies-guessed"]),
        ("# Cards", ["copies-guessed"]),
    ],
)
def test_copies_go_by_many_names(cards, heading, kinds):
    assert cards(BEASTS.replace("qty", heading)) == (THREE, kinds)


@pytest.mark.parametrize("heading", ["# of cards", "# Cards", "# Copies"])
def test_a_plain_heading_of_copies_comes_first(cards, heading):
    assert cards(f"name,text,{heading},qty\nOwl,Draw.,3,1")[0] == [f"Owl Draw. 3 {heading}"]


@pytest.mark.parametrize("heading", ["Cantidad_Coste", "Cost qty"])
def test_a_quantity_of_something_else_is_printed_with_a_warning(cards, heading):
    texts, kinds = cards(BEASTS.replace("qty", heading))
    assert (len(texts), kinds) == (2, ["copies-guessed"])


def test_a_heading_that_is_spelt_out_comes_before_a_vague_one(cards):
    assert cards("name,text,Count,Number of cards\nOwl,Hunt.,3,1")[0] == ["Owl Hunt. 3 Count"]


def test_guessed_copies_are_a_warning_with_a_template_too(cards, write):
    own = write("own.yaml", 'front: [{text: "{name} {num_cards}", box: [5, 5, 50, 20]}]')
    assert cards("name,Num cards\nOwl,2", "--template", own) == (["Owl 2"] * 2, ["copies-guessed"])


@pytest.mark.parametrize("heading", ["Effect amount", "Mana count", "Icon count"])
def test_an_amount_of_something_else_is_a_figure_and_a_question(cards, heading):
    table = f"name,text,{heading}\nOwl,Hunt.,2"
    assert cards(table) == ([f"Owl Hunt. 2 {heading}"], ["copies-guessed"])


def test_one_empty_cell_does_not_hide_what_may_be_copies(cards):
    rows = [f"{1 + n % 3},Owl {n},Hunt." for n in range(12)]
    assert cards("\n".join(["unit,name,text", *rows, ",Yak,Eat."]))[1] == ["copies-guessed"]


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        (f"{BEASTS}\nDeck size,,3", []),
        (f"{BEASTS}\nSum of all,,3", []),
        (f"{BEASTS}\nTotal # of cards,,3", []),
        (f"{BEASTS}\nTotal,,3\nTarget,,54", ["total-unsure"]),
        (BEASTS.replace("qty", "qty\nTotal,,3"), []),
    ],
)
def test_a_total_is_no_card(cards, table, kinds):
    assert cards(table) == (THREE, kinds)
    assert len(cards(table, "--read", "as-written")[0]) >= 6


def test_each_section_may_have_a_total(cards):
    table = f"{BEASTS}\nSubtotal,,3\nEel,Swim.,1\nAnt,Dig.,1\nSubtotal,,2"
    assert cards(table) == ([*THREE, "Eel Swim.", "Ant Dig."], [])


@pytest.mark.parametrize(
    "last",
    [
        "Total,Win.,3",
        "Double your total,,3",
        "Dim Sum,,3",
        "Count,,3",
        "Villager,,3",
        "7,,3",
        "All In,,3",
        "Item Card,,3",
    ],
)
def test_a_card_that_resembles_a_total_is_printed(cards, last):
    texts, kinds = cards(f"{BEASTS}\n{last}")
    assert (len(texts), kinds) == (6, [])


def test_a_total_that_does_not_add_up_is_printed_with_a_warning(cards):
    assert cards(f"{BEASTS}\nDeck size,,2") == ([*THREE, *["Deck size"] * 2], ["total-unsure"])
    assert cards(f"{BEASTS}\nTotal War,,3") == ([*THREE, *["Total War"] * 3], ["total-unsure"])


def test_a_total_counts_the_cards_that_are_only_a_name(cards):
    assert cards(f"{BEASTS}\nEgg,,1\nDeck size,,4") == ([*THREE, "Egg"], [])


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("name,rare,cost\nOwl,TRUE,2\n,FALSE,0\n,FALSE,0.00", 1),
        ("name,rare,cost\nOwl,TRUE,2\n,FALSE,0\n,TRUE,0", 3),
        ("name,top,bottom\nStart,1,1\n,1,0\n,0,0\n,0,0", 4),
        ("name,rare\n1,FALSE\n0,FALSE\n0,FALSE", 3),
        ("value,effect,qty\n7,Peek at a card,1\n0,,4\n0,,4", 9),
    ],
)
def test_tick_boxes_and_formulas_below_the_last_card_are_no_cards(cards, table, printed):
    assert len(cards(table)[0]) == printed


def test_each_of_several_remarks_below_the_cards_is_a_warning(deck):
    answer, _ = deck(f"{BEASTS}\nEel,Swim.,1\nMore birds?,,\nFewer fish?,,")
    assert "Fewer fish?" in answer["problems"][0]["message"]


@pytest.mark.parametrize(
    "table",
    [
        "name,text,,Type,Count\nOwl,Hunt.,,Bird,4\nYak,Eat.,,Total,4",
        "name,text,,name,text\nOwl,Hunt.,,Eel,Swim.\nYak,Eat.,,Ant,Dig.",
    ],
)
def test_a_table_beside_the_cards_is_left_out_with_a_warning(cards, table):
    assert cards(table) == (["Owl Hunt.", "Yak Eat."], ["side-table"])


@pytest.mark.parametrize(
    "table",
    [
        "name,text,,type,qty\nOwl,Hunt.,,Bird,2\nYak,Eat.,,Beast,1\nEel,Swim.,,Fish,1",
        "name,text,,notes,qty\nOwl,Hunt.,,Weak,2\nYak,Eat.,,,\nEel,Swim.,,,",
        "name,text,,cost,qty\nOwl,Hunt.,,1,2\nYak,Eat.,,,\nEel,Swim.,,,",
    ],
)
def test_an_empty_column_among_the_cards_own_parts_nothing(cards, table):
    texts, kinds = cards(table)
    assert (len(texts), kinds) == (4, [])


def test_a_column_with_a_heading_and_no_cells_parts_nothing(cards):
    assert cards("name,text,notes,text\nOwl,Hunt.,,Hoot.") == (["Owl Hunt. Hoot."], [])


def test_columns_may_be_headed_by_the_rolls_of_a_die(cards):
    assert cards("Name,1,2,3\nOwl,Miss,Peck,Dive") == (["Owl 1 Miss 2 Peck 3 Dive"], [])
    assert len(cards("Mana,1,2,3\nYak,4,4,1")[0]) == 2


@pytest.mark.parametrize(
    ("sheet", "table", "printed", "kinds"),
    [
        ("Old_cards", BEASTS, 3, ["sheet-left-out"]),
        ("Totals", "type,count\nBird,2", 3, ["sheet-left-out"]),
        ("v1", BEASTS, 6, ["sheet-odd"]),
        ("Mix", "type,count\nBird,2", 5, ["sheet-odd"]),
        ("Status_cards", "name,text\nStun,Wait.", 4, []),
        ("Fish", "name,text\nEel,Swim.", 4, []),
    ],
)
def test_a_sheet_that_repeats_or_counts_the_cards_is_a_warning(cards, sheet, table, printed, kinds):
    texts, found = cards(workbook(Cards=BEASTS, **{sheet: table}))
    assert (len(texts), found) == (printed, kinds)


def test_the_account_says_how_many_rows_each_sheet_gave(run):
    answer = run("deck", workbook(Land=BEASTS, Sea="name,text\nEel,Swim."), "--json").json
    assert "3 rows (2 in “Land” and 1 in “Sea”)" in answer["notes"][0]["message"]


@pytest.mark.parametrize(
    ("heading", "cell", "kinds"),
    [
        ("Active", "no", ["column-unheeded"]),
        ("Status", "Cut", ["column-unheeded"]),
        ("Active", "Dive", []),
        ("Status", "Final", []),
    ],
)
def test_a_column_that_may_mark_cut_cards_is_a_warning(cards, heading, cell, kinds):
    assert cards(f"name,text,{heading}\nOwl,Hunt.,{cell}")[1] == kinds


def test_a_cut_card_with_no_copies_is_no_warning(cards):
    assert cards("name,text,status,qty\nOwl,Hunt.,cut,0\nYak,Eat.,ok,1") == (["Yak Eat."], [])


@pytest.mark.parametrize(
    ("table", "card"),
    [
        ("name,type,Cost type,text\nOwl,Bird,Any,Hunt.", "Owl Bird Cost type Any Hunt."),
        ("name,Attack type,rarity,text\nOwl,Air,Rare,Hunt.", "Owl Air · Rare Hunt."),
        ("name,Status effect\nOwl,Sleep.", "Owl Sleep."),
        ("name,Notes on this role\nOwl,Wake at night to hunt.", "Owl Wake at night to hunt."),
        ("Stop1,Stop2,Stop3\n7,9,8\n9,7,6", "Stop1 7 Stop2 9 Stop3 8"),
    ],
)
def test_a_heading_that_only_resembles_a_known_one_keeps_its_meaning(cards, table, card):
    assert cards(table)[0][0] == card


@pytest.mark.parametrize(
    ("cells", "kinds"), [("Owl Yak Eel", ["name-guessed"]), ("Air Air Sea", []), ("A B C", [])]
)
def test_a_first_column_of_names_beside_the_name_of_a_skill_is_a_warning(cards, cells, kinds):
    rows = map(",".join, zip(cells.split(), ["Hoot,Wake.", "Ram,Hit.", "Slip,Flee."], strict=True))
    assert cards("\n".join(["Beast,Rite name,Rite text", *rows]), "--read", "tidied")[1] == kinds


@pytest.mark.parametrize(
    ("headings", "peru", "mali", "kinds"),
    [
        ("answer,why", "Lima,On the coast.", "Bamako,On the Niger.", ["answer-shown"]),
        ("source,answer", "Book: Lima,Lima", "Map: Bamako,Bamako", ["answer-shown"]),
        ("A,B,Solution", "Lima,Quito,Lima", "Accra,Bamako,Bamako", ["answer-shown"]),
        ("Answer 1,Answer 2,Correct", "Lima,Quito,1", "Accra,Bamako,2", ["answer-shown"]),
        ("True/False", "True", "True", ["answer-shown"]),
        ("answer,Wrong 1,Wrong 2", "Lima,Quito,Rio", "Bamako,Accra,Fez", ["answer-lacking"]),
        ("answer,A,B", "Lima,Lima,Quito", "Bamako,Accra,Bamako", []),
        ("choices,answer", "Lima or Quito,Lima", "Accra or Bamako,Bamako", []),
        ("answer,hint", "Lima,A bean", "Bamako,A drum", []),
        ("answer,round", "Lima,First", "Bamako,First", []),
    ],
)
def test_what_may_give_an_answer_away_is_a_warning(cards, headings, peru, mali, kinds):
    assert cards(f"question,{headings}\nOf Peru?,{peru}\nOf Mali?,{mali}")[1] == kinds


def test_each_of_several_numbered_answers_is_a_warning_until_it_is_on_the_back(cards):
    table = "Prompt,Answer 1,Answer 2\nName a red fruit,Apple,Plum"
    assert cards(table)[1] == ["answer-shown"] * 2
    hide = "--as", "Answer 1=back-text", "--as", "Answer 2=back-text", "--backs", "duplex"
    assert cards(table, *hide) == (["Name a red fruit", "Apple Plum"], [])


def test_the_colour_of_a_back_is_not_printed_when_a_text_joins_it(cards):
    options = "--as", "why=back-text", "--backs", "duplex"
    assert cards("text,why,back\nOf Peru?,Lima,teal", *options)[0] == ["Of Peru?", "Lima"]


def test_the_solution_of_a_riddle_is_printed_with_a_warning(cards):
    table = "name,text,solution\nOwl,I hoot.,A bird"
    assert cards(table) == (["Owl I hoot. Solution A bird"], ["answer-shown"])
    assert cards("name,call,true sight\nOwl,Who,Far")[1] == []


def test_the_correct_answer_goes_on_the_back(cards):
    table = "Question,A,B,Correct answer\nOf Peru?,Lima,Quito,Lima"
    assert cards(table, "--backs", "duplex") == (["Of Peru? A Lima B Quito", "Lima"], [])


def test_an_answer_stays_on_the_back_when_another_column_joins_it(cards):
    table = "question,answer,why\nOf Peru?,Lima,It is on the coast."
    texts, kinds = cards(table, "--as", "why=back-text", "--backs", "duplex")
    assert (texts, kinds) == (["Of Peru?", "Lima It is on the coast."], [])


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        ("Prompt,Response\nI love ___.,Cats.\n,Tears.\n,Tea.", ["lists-joined"]),
        ("name,text\nOwl,Hunt.\nYak,\nEel,", []),
        ("name,text,Starter deck\nOwl,Hunt.,4", ["copies-guessed"]),
        ("name,Wood,Clay,Wood\nHut,1,2,3", ["heading-twice"]),
        ("name,Skill,Skill\nOwl,Hoot,Dive", []),
    ],
)
def test_columns_that_may_mean_more_than_they_show_are_a_warning(cards, table, kinds):
    assert cards(table)[1] == kinds


def test_the_copies_of_a_side_table_are_never_lost_unsaid(cards, write):
    table = "name,text,,type,qty\nOwl,Hunt.,,Bird,3\nYak,Eat.\nEel,Swim."
    own = write("own.yaml", 'front: [{text: "{name} {type}", box: [5, 5, 50, 20]}]')
    assert (
        cards(table, "--template", own)[1] == cards(table, "--column", "name")[1] == ["side-table"]
    )
    assert cards(table, "--as", "qty=none")[1] == []
    assert len(cards(table, "--as", "qty=copies")[0]) == 5


def test_an_answer_that_is_a_colour_is_printed_as_a_word(cards):
    assert cards("question,answer\nThe sky?,Blue", "--backs", "duplex")[0] == ["The sky?", "Blue"]
