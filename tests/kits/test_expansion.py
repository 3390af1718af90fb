from collections import Counter

import openpyxl
import pytest

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems
from tests.printed import read_pdf

CLAUSES_CSV = """\
Name;Qty;Colors;Spaces;Steps;Count;Notes
Warm;2;red and yellow;;;;
Corner;;;a1, a5 e1 e5;;;too rare?
Leap to;1;;;(1, 2) (-1, 2);;
At most;1;;;;at most;
Red;1
"""
CLAUSES_YAML = """\
add:
  - {name: Warm, copies: 2, colours: [red, yellow]}
  - {name: Corner, spaces: [a1, a5, e1, e5]}
  - {name: Leap to, steps: [[1, 2], [-1, 2]]}
  - {name: At most, count: at-most}
"""
RULES_CSV = "Name,Tree,Difficulty\nCool North,not (Warm North of Blue),2\n"


def pile_of(folder):
    problems = Problems()
    pile = Counter(load_clause_deck(content_folder(folder), problems).pile)
    assert not list(problems)
    return pile


def by_name(pile):
    return {card.name: copies for card, copies in pile.items()}


def printed(run, *arguments):
    result = run("expansion", *arguments, "--paper", "a4", "--json").json
    return result, [read_pdf(path) for path in result["files"]]


@pytest.mark.parametrize("file", ["clover.txt", "Clover.txt"])
def test_one_that_is_named_after_a_game_leaves_that_games_files_alone(file, run, write):
    kit = [
        write(f"output/{name}", "the game’s") for name in ("clover-a4.pdf", ".printed-clover.json")
    ]
    result, _ = printed(run, write(file, "Nebula\nQuasar\nPulsar\nAirlock"))
    assert result["files"] == [f"output/{file.removesuffix('.txt')}-expansion-a4.pdf"]
    assert [path.read_text("utf-8") for path in kit] == ["the game’s"] * 2


def test_a_spreadsheet_gives_the_cards_that_yaml_does(write):
    from_sheet = pile_of(write("a/clauses-night.csv", CLAUSES_CSV).parent)
    from_yaml = pile_of(write("b/clauses.yaml", CLAUSES_YAML).parent)
    assert by_name(from_sheet - from_yaml) == {"Red": 1}
    assert not from_yaml - from_sheet


def test_the_main_spreadsheet_says_how_many_there_are(write):
    pile = by_name(pile_of(write("a/clauses.csv", "Name,Anzahl\nRed,2\nBlue,0\n").parent))
    assert (pile["Red"], "Blue" in pile, pile["Green"]) == (
        2,
        False,
        by_name(pile_of(None))["Green"],
    )


def test_one_workbook_holds_both_and_the_referee_knows_them(run, tmp_path):
    book = openpyxl.Workbook()
    for sheet, rows in (
        (book.active, [("name", "colours"), ("Warm", "red, yellow")]),
        (book.create_sheet("Rules"), [line.split(",") for line in RULES_CSV.splitlines()]),
    ):
        for row in rows:
            sheet.append(row)
    book.save("clauses-night.xlsx")
    content, problems = content_folder(tmp_path), Problems()
    rule = load_official_rules(content, load_clause_deck(content, problems).cards, problems)[-1]
    assert (rule.id, rule.name, rule.difficulty) == ("cool-north", "Cool North", 2)
    run("zendo", "check", "not Warm", "--content", ".")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("name,colours\nWarm,red\nCool,bleu\n", 3, "“bleu” is not a colour"),
        ("name,steps\nHop to,1 2 3\n", 2, "a step is two numbers"),
        ("name,tree\nOdd,not (Red Adjacent\n", 2, ""),
        ("name,colours\nWarm,red\nWarm,blue\n", 3, "already in the deck"),
    ],
)
def test_a_bad_row_is_an_error_there(run, write, text, line, message):
    path = write("clauses-night.csv", text)
    result = run("expansion", path, "--json", status=1).json
    [error] = result["problems"]
    assert (error["file"], error["line"]) == (path.name, line) and message in error["message"]


def test_only_its_own_cards_print_and_each_has_the_mark(run, write):
    files = write("night.csv", CLAUSES_CSV), write("more.csv", RULES_CSV)
    result, [pages] = printed(run, *files, "--mark", "Ω", "--changed")
    assert sorted(result["new"]) == sorted(
        ["Warm", "Warm", "Corner", "Leap to", "At most", "Red", "Cool North"]
    )
    assert sum(run.text == "Ω" for page in pages for run in page.runs) == 7


def test_a_project_gives_what_it_adds_to_the_built_in_game(run, write):
    write("mine/content/clauses.yaml", CLAUSES_YAML)
    result, _ = printed(run, "mine", "--content", "mine", "--changed")
    assert sorted(result["new"]) == ["At most", "Corner", "Leap to", "Warm", "Warm"]


def test_keyword_cards_are_marked_alike_on_every_side_and_keep_their_deal(run, write, numbered):
    path = write("keywords-quiz.txt", "\n".join(numbered(4)))
    _, [[page]] = printed(run, path)
    assert sorted(run.turn for run in page.runs if run.text == "Q") == [0, 90, 180, 270]
    write(path, "\n".join(numbered(8)))
    result, _ = printed(run, path, "--changed")
    assert [sorted(card.split(" / ")) for card in result["new"]] == [numbered(8)[4:]]


def test_a_word_of_the_base_deck_is_pointed_out(run, write):
    write("mine/keywords.txt", "Owl\nMoon\nBat\nStar\n")
    path = write("mine/keywords-day.txt", "Sun\nLark\nmoon\nNoon\n")
    result, _ = printed(run, path, "--content", "mine")
    assert [(p["line"], p["message"]) for p in result["problems"]] == [
        (3, "“moon” is in the base deck too")
    ]


def test_the_mark_moves_off_a_text_of_the_users_layout(run, write):
    write(
        "mine/zendo-clause.yaml",
        'front: [{text: "{name}", box: [20, 2, 24, 7], size: 18, min-size: 6}]',
    )
    path = write("clauses-z.csv", "name,colours\nWarmish,red yellow\n")
    _, [[page]] = printed(run, path, "--layouts", "mine")
    name, mark = (next(r.box for r in page.runs if r.text == t) for t in ("Warmish", "Z"))
    assert mark[1] > name[3] or mark[2] < name[0]
