"""What numbers, heads or surrounds a list, and is none of its keywords."""

import json

import pytest

from tests.content.clover.lists.test_other_languages import GERMAN, halves, lines


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "".join(f"{a}. {word}\n" for a, word in zip("ABCDEFGH", GERMAN, strict=True))),
        ("a.txt", halves("1. ", "2. ", " - ", GERMAN)),
        ("a.txt", halves("Runde 1\n", "Runde 2\n", "\n", GERMAN)),
        ("a.txt", halves("Karte 1\n", "\nKarte 2\n", "\n", GERMAN)),
        ("a.txt", " ".join(f'"{word}"' for word in GERMAN)),
        ("a.txt", "Wort\n----\n" + lines("{word}", GERMAN)),
        (
            "a.txt",
            "I. Igel\nII. Wal\nIII. Ente\nIV. Fuchs\nV. Brot\nVI. Quark\nVII. Senf\nVIII. Apfel",
        ),
        ("a.txt", lines("{n}\n{word}", GERMAN)),
        ("a.txt", lines("•\n{word}", GERMAN)),
        ("a.txt", lines("[[{word}]]", GERMAN)),
        ("a.txt", lines("_{word}_", GERMAN)),
        ("a.txt", "(Igel, Wal, Ente, Fuchs)\n(Brot, Quark, Senf, Apfel)\n"),
        ("a.txt", halves("", "", " + ", GERMAN)),
        ("a.txt", halves("", "", "/", GERMAN)),
        ("a.txt", halves("+---+\n", "+---+\n", " | ", GERMAN)),
        ("a.csv", halves("1st word,2nd word,3rd word,4th word\n", "", ",", GERMAN)),
        ("a.csv", halves("1st,2nd,3rd,4th\n", "", ",", GERMAN)),
        ("a.csv", halves("w1,w2,w3,w4,@image\n", "", ",", GERMAN)),
        ("a.json", json.dumps([{"pk": 1, "fields": {"text": word}} for word in GERMAN])),
        ("a.json", json.dumps({"columns": ["id", "word"], "data": list(enumerate(GERMAN))})),
        ("a.md", "# Meine Liste\n" + lines("### {word}", GERMAN)),
        ("a.csv", "A,B,C,D\n" + halves("", "", ",", GERMAN)),
    ],
)
def test_what_only_orders_a_list_does_not_print(read, name, text):
    outcome = read(name, text)
    assert (outcome.words, outcome.doubts) == (GERMAN, "")


@pytest.mark.parametrize(
    "words",
    [
        ["A. Merkel", "W. Brandt", "H. Kohl", "O. Scholz"],
        ["Formel 1", "Igel", "Wal", "Ente", "Formel 3", "Brot", "Senf", "Apfel"],
        ["9", *GERMAN],
        [*GERMAN[:4], "Re:", *GERMAN[4:]],
    ],
)
def test_keywords_that_only_look_like_such_marks_stay(read, words):
    assert read("a.txt", lines("{word}", words)).words == words


def test_an_alphabet_in_rows_has_no_headings(read):
    assert read("a.csv", "A,B,C,D\nE,F,G,H\nI,J,K,L\n").words == list("ABCDEFGHIJKL")


def test_short_hints_beside_single_words_are_left_out_with_a_warning(read):
    outcome = read("a.csv", lines("{word};Kein {word}", GERMAN))
    assert outcome.words == GERMAN
    assert "two ways" in outcome.said


def test_the_sides_of_a_card_are_headings_in_other_languages_too(read):
    assert read("a.csv", halves("Oben;Rechts;Unten;Links\n", "", ";", GERMAN)).words == GERMAN


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "\nTell me if you need some more!"),
        ("Hier sind die Wörter, die wir gesammelt haben:\n\n", ""),
    ],
)
def test_a_remark_that_is_set_apart_is_left_out_with_a_warning(read, before, after):
    outcome = read("a.txt", before + lines("{word}", GERMAN) + after)
    assert outcome.words == GERMAN
    assert "taken for a remark" in outcome.said


def test_a_short_phrase_that_is_set_apart_stays_with_a_warning(read):
    outcome = read("a.txt", lines("{word}", GERMAN) + "\nDer Herr der Ringe")
    assert outcome.words == [*GERMAN, "Der Herr der Ringe"]
    assert "looks like a remark" in outcome.said


@pytest.mark.parametrize("pattern", ["{word}", "{word}\n"])
def test_a_long_keyword_that_is_not_set_apart_stays(read, pattern):
    words = [*GERMAN, "Der Herr der Ringe im Kino"]
    outcome = read("a.txt", lines(pattern, words))
    assert (outcome.words, outcome.said) == (words, "")


@pytest.mark.parametrize("stray", ["(Igel", "Total: 8", "\\card{Igel}"])
def test_what_is_hardly_a_keyword_is_questioned(read, stray):
    assert "does not look like a keyword" in read("a.txt", lines("{word}", [*GERMAN, stray])).said


@pytest.mark.parametrize(("mark", "word"), [("- ", "-40"), ("- ", "9.11"), ("{}. ", "1.5 litres")])
def test_a_number_added_without_a_bullet_stays_whole(read, mark, word):
    words = ["Owl", "Yak", "Elm", "Oak", "Fir"]
    text = "".join(f"{mark.format(n)}{each}\n" for n, each in enumerate(words, 1))
    assert read("a.txt", text + word).words == [*words, word]
