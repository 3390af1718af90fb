import shutil
from itertools import combinations
from pathlib import Path

import pytest

from inkref.cli.watching import saves
from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.deck import deck_kit, title_of
from inkref.kits.kit import Job
from inkref.layout.design import Dimensions
from inkref.layout.sizes import card_size
from inkref.problems import Problems
from tests.places import ROOT

EXAMPLE = ROOT / "examples/lighthouse"
CELLS = {
    "name": "Marsh Wolf",
    "cost": "3",
    "picture": "wolf.jpg",
    "text": "When this attacks a ship at sea you draw a card.",
    "type": "Beast",
    "attack": "12",
}


def laid_out(path, size="poker", template=None):
    kit, problems = deck_kit(path, template), Problems()
    job = Job({kit.name: kit}, content_folder(), layouts_folder(), problems)
    job.design.resize(Dimensions(card_size(size)))
    return kit, job.parts(kit), list(problems)


def places(answer):
    return [(problem["file"], problem["line"]) for problem in answer["problems"]]


def test_every_cell_is_on_the_card_or_named_in_the_note(deck):
    answer, [page] = deck(
        "Name,Mana Cost,Type,Text,Flavor,ATK,Range,ID,Notes,Qty\n"
        "Wolf,3,Beast,<b>2*3*4</b> {x},Grr.,5,Thirty feet,A-1,too strong,2\nOwl,,,,,,,,,0\n"
    )
    assert answer["files"] == [str(Path("output/cards-a4.pdf"))]
    texts = [run.text for run in page.runs]
    for text in ("Wolf", "3", "Beast", "<b>2*3*4</b> {x}", "Grr.", "ATK", "5", "Range", "A-1"):
        assert texts.count(text) == 2
    assert "strong" not in page.text and "Owl" not in page.text
    note = answer["notes"][0]["message"]
    assert "“Notes” is not printed" in note and "“Owl” (0 copies) is left out" in note


@pytest.mark.slow
@pytest.mark.parametrize("size", ["mini-american", "square", "tarot", "88x63"])
def test_any_mix_of_columns_suits_any_size(size, write, wolf):
    mixes = [mix for count in range(1, 7) for mix in combinations(CELLS, count)]
    rows = [",".join(cell * (key in mix) for key, cell in CELLS.items()) for mix in mixes]
    _, [part], problems = laid_out(write("cards.csv", "\n".join([",".join(CELLS), *rows])), size)
    assert (len(part.piles[0].cutouts), problems) == (63, [])


def test_a_missing_picture_is_an_error_at_its_row_and_nothing_is_written(deck, wolf):
    text = "name,picture\nA,wolf.jpg\nB,wolve.jpg\nC,owl.psd\nD,wolve.jpg\n"
    answer, _ = deck(text, status=1)
    assert sorted(places(answer)) == [("cards.csv", 3), ("cards.csv", 4)]
    [typo] = [problem for problem in answer["problems"] if problem["line"] == 3]
    assert typo["message"] == "there is no picture “wolve.jpg” (and 1 more like it)"
    assert typo["remedy"].startswith("Did you mean “wolf.jpg”?")
    assert not Path("output").exists()


def test_a_damaged_picture_is_one_error_however_many_rows_have_it(deck, write):
    write("wolf.png", "not a picture")
    answer, _ = deck("name,picture\nA,\nB,wolf.png\nC,wolf.png\nD,wolf.png\n", status=1)
    assert places(answer) == [("cards.csv", 3)]
    assert answer["problems"][0]["message"].endswith("(and 2 more like it)")


def test_a_text_that_cannot_fit_is_an_error_at_its_row(deck):
    answer, _ = deck(f"name,text\nA,Short.\nB,{'many words ' * 300}\n", status=1)
    assert places(answer) == [("cards.csv", 3)]


def test_many_overfull_rows_are_one_error(deck):
    answer, _ = deck("name,text\n" + f"A,{'x' * 99}\n" * 7, status=1)
    [error] = answer["problems"]
    assert error["message"].endswith(
        "6 more like it: line 3, line 4, line 5, line 6, line 7, line 8)"
    )


def test_a_card_too_small_for_its_row_is_one_error(deck, wolf):
    row = ",".join(CELLS.values())
    answer, _ = deck(f"{','.join(CELLS)}\n{row}\n{row}", "--size", "12x12", status=1)
    assert places(answer) == [("--size 12x12", None)]


def test_each_row_may_have_its_own_back(deck, wolf):
    table = "name,back\nA,wolf.jpg\nB,Second pile\nC,\n"
    _, [_, backs] = deck(table, "--backs", "duplex", name="night-market.csv")
    assert backs.images
    assert "Second pile" in backs.text and backs.text.count("Night Market") == 2  # And the footer.


def test_only_the_edited_card_is_printed_again(deck):
    deck("name,type,text\nWolf,Beast,Bite.\nOwl,Bird,Hoot.\n")
    answer, _ = deck(f"name,type,text\nWolf,Beast,Bite.\nOwl,Bird,{'Hoot. ' * 50}\n", "--changed")
    assert (answer["new"], answer["take_out"]) == (["Owl"], ["Owl"])


def test_a_watch_follows_the_pictures_too(write, wolf):
    kit, _, _ = laid_out(write("cards.csv", "name,picture\nA,wolf.jpg\nB,owl.png\n"))
    assert set(kit.sources()) == {Path("cards.csv"), Path("wolf.jpg"), Path("owl.png")}
    builds = saves(kit.sources)
    next(builds)
    shutil.copy("wolf.jpg", "owl.png")
    assert next(builds, "ended") is None


def test_a_template_takes_any_heading_as_a_field(deck, write):
    front = '{text: "{Mana Cost}/{größe}/{height_column}/{cost_2}", box: [5, 5, 50, 20]}'
    table = "Mana Cost,Größe,Height,Cost,Cost\n1,2,3,4,5\n"
    answer, [page] = deck(table, "--template", write("t.yaml", f"front: [{front}]"))
    assert page.words[0].text == "1/2/3/5"
    assert "“Cost” is not printed" in answer["notes"][0]["message"]


def test_a_column_that_a_measure_hides_is_pointed_out(deck, write):
    template = write("t.yaml", 'front: [{text: "{name} {height}", box: [5, 5, 50, 20]}]')
    answer, _ = deck("name,height\nYak,2\n", "--template", template)
    assert places(answer) == [("cards.csv", 1)]
    assert "{height_column}" in answer["problems"][0]["remedy"]


def test_a_missing_field_is_an_error_at_its_row(deck, write):
    front = '{text: "{name} {attack}", box: [5, 5, 50, 20]}'
    cards = "- {name: Wolf, attack: 2}\n- {name: Owl}\n"
    options = "--template", write("t.yaml", f"front: [{front}]")
    answer, _ = deck(cards, *options, name="cards.yaml", status=1)
    assert places(answer) == [("cards.yaml", 2)]
    answer, _ = deck("name,atack\nWolf,2\nOwl,1\n", *options, status=1)
    assert [p["remedy"] for p in answer["problems"]] == ["Did you mean “atack”?"]
    assert not Path("output").exists()


def test_a_restyled_card_that_drops_a_zone_is_reported(deck, write):
    front = '[{each: name_zone, text: "{words}", box: [x, y, w, h]}]'
    write("mine/deck-card.yaml", f"front: {front}")
    answer, _ = deck("name,text\nWolf,Bite.\n", "--layouts", "mine")
    [warning] = answer["problems"]
    assert "“Bite.”" in warning["message"]


def test_a_rows_back_wins_over_the_templates(deck, write):
    side = '[{{text: "{}", box: [5, 5, 50, 20]}}]'
    template = write("t.yaml", f"front: {side.format('{name}')}\nback: {side.format('Plain')}")
    _, [_, backs] = deck("name,back\nA,Special\nB,\n", "--template", template, "--backs", "duplex")
    assert sorted(run.text for run in backs.words) == ["Plain", "Special"]


def test_another_language_asks_for_no_translation_of_the_title(deck):
    answer, [page] = deck("name\nWolf\n", "--language", "de", name="tiere.csv")
    assert answer["problems"] == [] and "Tiere" in page.text


@pytest.mark.parametrize("template", [(), ("--template", "mine/template.yaml")])
def test_a_new_project_has_no_problems(run, template):
    run("init", "mine", "--deck")
    answer = run("lint", "mine", *template, "--json").json
    assert (len(answer["cards"]), answer["problems"]) == (18, [])


def test_lint_finds_what_deck_would(run, write):
    path = write("cards.csv", "name,cost,picture\nWolf,1,wolf.png\n")
    assert places(run("lint", path, "--json", status=1).json) == [("cards.csv", 2)]


def test_the_example_is_safe_for_a_shop(run):
    options = "--deck", EXAMPLE / "lighthouse.csv", "--size", "mini", "--dpi", "30", "--json"
    answer = run("export", "png", *options).json
    assert (len(answer["files"]), answer["problems"]) == (19, [])


@pytest.mark.parametrize(
    ("name", "title"),
    [("night_market.csv", "Night Market"), ("RPG loot - Sheet1 (2).csv", "RPG Loot")],
)
def test_the_title_comes_from_the_files_name(name, title):
    assert title_of(Path(name)) == title


@pytest.mark.parametrize("key", ["front", "Front"])
def test_lint_knows_a_template_as_deck_does(key, run, write):
    write("cards.csv", "name,text\nWolf,Bites.\n")
    write("card.yaml", f"{key}: [{{text: '{{name}}', box: [5, 5, 50, 10]}}]")
    run("deck", "cards.csv", "--template", "card.yaml")
    answer = run("lint", "card.yaml", "cards.csv", "--json").json
    assert (answer["cards"], answer["keywords"]) == (["Wolf"], [])
