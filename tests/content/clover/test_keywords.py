from pathlib import Path

import pytest
import yaml

from inkref.content.clover.keywords import deck_keywords, family_problems, read_keywords
from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.files.folders import content_folder
from inkref.problems import Problems
from tests.places import DATA

LISTS = DATA / "keyword-lists"
EXPECTED = yaml.safe_load((LISTS / "expected.yaml").read_text(encoding="utf-8"))


def read(*paths):
    problems = Problems()
    return [keyword.text for keyword in read_keywords(paths, problems)], list(problems)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "keywords" in EXPECTED[name]])
def test_saved_lists_give_their_keywords(name):
    words, problems = read(LISTS / name)
    assert words == EXPECTED[name]["keywords"]
    assert len(problems) == (name in ("repeat.txt", "excel-western.csv"))


def test_a_colon_is_an_error_at_its_line():
    _, [problem] = read(LISTS / "colon.yaml")
    assert (problem.severity, problem.spot.line) == ("error", 2)


def test_lists_join_in_order_and_a_repeat_names_both_places(write):
    first = write("a.txt", "Sun\nCafé\n")
    second = write("b.csv", "Word,Translation\nMoon,\nCAFE\u0301,Bar\n")
    problems = Problems()
    deck = read_keywords([first, second], problems)
    assert [keyword.text for keyword in deck] == ["Sun", "Café", "Moon"]
    assert deck[1].translations == ("Bar",)
    [warning] = problems
    assert "line 2 of a.txt and again on line 3" in warning.message


def test_one_run_reports_every_list(write):
    paths = (
        write("empty.txt", "\n"),
        Path("gone.csv"),
        write("old.xls", ""),
        write("a.txt", "x" * 201),
    )
    _, problems = read(*paths)
    assert [(p.severity, p.spot.file) for p in problems] == [("error", str(p)) for p in paths]


def test_the_limit_counts_all_lists_and_names_the_line(write):
    many = write("many.txt", "\n".join(map(str, range(99_999))))
    _, [problem] = read(many, write("more.txt", "Sun\nMoon\n"))
    assert "at most 100,000" in problem.message
    assert (problem.spot.file, problem.spot.line) == ("more.txt", 2)


def test_the_deck_is_the_given_lists_or_else_those_in_the_content_folder(write):
    for name, word in [("keywords-b.csv", "Moon"), ("keywords-a.txt", "Sun"), ("notes.txt", "No")]:
        write(f"mine/{name}", word)
    content = content_folder(Path("mine"))
    assert [k.text for k in deck_keywords([], content, Problems())] == ["Sun", "Moon"]
    assert [k.text for k in deck_keywords([write("a.txt", "Star")], content, Problems())] == [
        "Star"
    ]


def test_list_names():
    assert is_keyword_list_name(Path("keywords.xlsm"))
    assert is_keyword_list_name(Path("content/Keywords 2.XLSX"))
    assert not is_keyword_list_name(Path("keywords.txt.bak"))


def test_the_built_in_deck_has_880_short_keywords_and_no_two_of_one_family():
    problems = Problems()
    deck = deck_keywords([], content_folder(), problems)
    family_problems(deck, problems)
    assert list(problems) == []
    assert len(deck) == 880
    assert all(keyword.text.istitle() and len(keyword.text) <= 10 for keyword in deck)
