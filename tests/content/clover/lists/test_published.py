"""Lists in the shapes that people publish for other word games."""

import json

import pytest

from inkref.clover.spelling import folded

WORDS = ["Owl", "Cat", "Pig", "Dog", "Hen", "Ant"]
QUOTED = json.dumps(WORDS)
TABOO = {
    "Pizza": ["cheese", "oven", "slice"],
    "Beach": ["sand", "sea", "towel"],
    "Piano": ["keys", "music", "play"],
}


def lines(pattern):
    return "".join(pattern.format(word=word, n=n) + "\n" for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.js", f"const INK = ['#f00', '#00ff00'], SOUNDS = ['win.mp3'], nouns = {QUOTED}"),
        ("a.js", f"const SAID = ['You win!', 'Time is up.']\nconst pool = {QUOTED}"),
        ("a.py", f"STAGES = ['''\n+--+\n|  O''']\nKEYS = ['a', 'b']\nanimals = {QUOTED}"),
        ("a.py", f"easy_words = {QUOTED}\n__all__ = ['easy_words']"),
        ("a.ts", f"const CATEGORY_LIST = [{{name: 'Farm'}}]\nconst GAME_WORDS = {QUOTED}"),
        ("a.js", "places = [" + lines("{{name: '{word}', roles: ['Cook', 'Guest']}},") + "]"),
        ("a.csv", "Idea,Added by\n" + lines("{word},Friend {word}")),
        ("a.csv", "Timestamp,Email address,What to add?\n" + lines("1/{n},p{n}@a.test,{word}")),
        ("a.csv", "Word,Count\n" + lines("{word},{n}") + "Total,21\n"),
        ("a.properties", lines("word.{n}={word}")),
        ("a.md", lines("- [{word}](https://a.test/{n})") + "\n## License\n\nMIT\n"),
        ("a.txt", lines("{word} n.")),
        ("a.txt", lines("🎲 {word}")),
        ("a.txt", " / ".join(WORDS)),
        ("a.txt", lines("{n}. {word}").replace("\n", " ")),
        ("a.txt", "1. Owl    4. Cat\n2. Pig    5. Dog\n3. Hen    6. Ant\n"),
        ("a.txt", "#Animals\n" + lines("{word}")),
    ],
)  # fmt: skip
def test_only_the_keywords_print(read, name, text):
    outcome = read(name, text)
    assert (outcome.words, outcome.doubts) == (WORDS, "")


def test_the_letters_of_an_index_do_not_print(read):
    assert read("a.txt", "A\nAnt\nApe\nB\nBee\nC\nCat\n").words == ["Ant", "Ape", "Bee", "Cat"]
    assert read("b.txt", "A\nB\nC\nCat\n").words == ["A", "B", "C", "Cat"]


def test_a_few_taboo_cards_give_their_keys(read):
    outcome = read("a.json", json.dumps(TABOO))
    assert outcome.words == list(TABOO)
    assert "--column B" in outcome.said
    assert len(read("a.json", json.dumps(TABOO), columns=["B"]).words) == 9


def test_short_lists_that_may_be_taboo_cards_are_questioned(read):
    text = json.dumps(TABOO | {"Winter": ["cold", "snow", "ice", "coat"]})
    assert "--column A" in read("a.json", text).said
    outcome = read("a.json", text, columns=["A"])
    assert (outcome.words, outcome.said) == ([*TABOO, "Winter"], "")
    blocks = "".join("\n".join([key.upper(), *words, "\n"]) for key, words in TABOO.items())
    assert read("a.txt", blocks).kinds == ["reading-kept"]


def test_short_categories_in_the_plural_are_not(read):
    outcome = read("a.json", json.dumps({"Birds": WORDS[:3], "Pets": WORDS[3:]}))
    assert (outcome.words, outcome.doubts) == (WORDS, "")


def test_a_program_with_lists_of_unknown_use_is_questioned(read):
    text = f"const teams = ['red', 'blue']\nconst farm = {QUOTED}"
    assert "--column farm" in read("a.js", text).said
    outcome = read("a.js", text, columns=["farm"])
    assert (outcome.words, outcome.doubts) == (WORDS, "")
    outcome = read("a.js", text.replace("farm", "deck"))
    assert outcome.words == WORDS
    assert "“teams” is left out" in outcome.said


@pytest.mark.parametrize("text", ["Added by\nAnna\nBen\n", "Added by,Date\nAnna,2031-01-02\n"])
def test_a_sheet_without_keywords_is_refused(read, text):
    outcome = read("a.csv", text)
    assert (outcome.words, outcome.problems) == ([], [("error", 1)])


@pytest.mark.parametrize(
    "stray",
    [
        "https://a.test/words",
        "Copyright 2031 A Games",
        "Page 1 of 2",
        "Caf&eacute;",
        "Fox # easy?",
        "Fox<br>cub",
        "}",
    ],
)
def test_what_is_hardly_a_keyword_is_questioned(read, stray):
    assert read("a.txt", lines("{word}") + stray).problems == [("warning", 7)]


def test_thai_keeps_its_marks_for_line_breaks(read):
    hospital = "โรง\u200bพยาบาล"
    assert read("a.txt", f"{hospital}\nแมว\u200b\nIce\u200bberg\n").words == [
        hospital,
        "แมว",
        "Iceberg",
    ]
    assert folded(hospital) == folded("โรงพยาบาล")
