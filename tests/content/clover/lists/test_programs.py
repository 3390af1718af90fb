"""Lists that a program writes without quotes, builds call by call, or keeps in a web page."""

import json

import pytest

WORDS = ["Owl", "Kettle", "Ice cream", "Violin", "Harbor", "Pencil", "Comet", "Walnut", "Saddle"]
BARE = " ".join(word.replace(" ", "\\ ") for word in WORDS)


def lines(pattern):
    return "".join(pattern.format(word) + "\n" for word in WORDS)


def page(body, script):
    return f"<html><title>Game</title>\n{body}\n<script>\n{script}\n</script></html>"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.rb", f"module Game\n  WORDS = %w[\n    {BARE}\n  ].freeze\nend\n"),
        ("a.rb", f"NOUNS = %i({BARE})"),
        ("a.exs", f"@words ~w({BARE})"),
        ("a.rb", lines("Word.create(word: '{}', level: 1)")),
        ("a.rb", lines("Word.create!(:word => '{}')")),
        ("a.cs", "void Fill() {\n" + lines('  this.pool.Add("{}");') + 'menu.Add("Quit");\n}'),
        ("a.kt", "val words = listOf(\n" + lines('Word("{}", 1),') + ")"),
        ("a.html", page("<p>Score</p>", f"const words = {json.dumps(WORDS)}")),
        ("a.html", page(lines("<li>{}</li>"), "const tabs = ['home', 'help']")),
        ("a.html", page(lines("<li>{}</li>"), "text.split(/[(]/")),
    ],
)
def test_the_list_is_found(read, name, text):
    outcome = read(name, text)
    assert (outcome.words, outcome.said) == (WORDS, "")


def test_words_without_quotes_may_hold_any_sign(read):
    assert read("a.rb", "WORDS = %w[o'clock C# a\"b]").words == ["o'clock", "C#", 'a"b']


@pytest.mark.parametrize(
    ("name", "written", "meant"),
    [
        ("a.js", r'"caf\u{e9}"', "café"),
        ("a.js", r'"\u{1F431}"', "\N{CAT FACE}"),
        ("a.py", r'"\U0001F431"', "\N{CAT FACE}"),
        ("a.py", r'"caf\xe9"', "café"),
        ("a.json", json.dumps("{café}"), "{café}"),
        ("a.json", json.dumps(r"\u{e9}"), r"\u{e9}"),
        ("a.json", json.dumps(0.00001), "1e-05"),
        ("a.json", "1.5E+3", "1.5E+3"),
    ],
)
def test_escapes_and_exponents_are_read_whole(read, name, written, meant):
    assert read(name, f'["Owl", {written}, "Yak"]').words == ["Owl", meant, "Yak"]


def test_an_escape_that_is_no_character_is_questioned(read):
    assert "text-garbled" in read("a.js", r'["Owl", "\u{110000}", "Yak"]').kinds


def test_a_keyword_in_a_script_keeps_its_line(read):
    outcome = read("a.html", page("<p>\nScore\n</p>", f"words = {json.dumps(WORDS)}"))
    assert outcome.keywords[0].spot.line == 6


def test_a_page_with_a_list_in_both_places_is_questioned(read):
    outcome = read("a.html", page(lines("<li>{}s</li>"), f"words = {json.dumps([*WORDS, 'Yak'])}"))
    assert outcome.words == [*WORDS, "Yak"]
    assert "from a script" in outcome.said
