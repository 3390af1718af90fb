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
        ("a.py", r'"caf\351"', "café"),
        ("a.lua", r'"caf\233"', "café"),
        ("a.py", r'"caf\N{LATIN SMALL LETTER E WITH ACUTE}"', "café"),
        ("a.py", r'"AC\DC"', r"AC\DC"),
        ("a.py", r'r"a\tb"', r"a\tb"),
        ("a.js", r"'It\'s'", "It's"),
        ("a.json", r'"Ice\rage"', "Ice age"),
        ("a.java", '"Ice " +\n "age"', "Ice age"),
        ("a.java", '"C++"', "C++"),
        ("a.js", "‘Elm’", "Elm"),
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


@pytest.mark.parametrize("word", [r"a\bc", r"a\fc", r"a\0", r"a\98", r"a\x07", r"a\N{NO SUCH}"])
def test_an_escape_that_cannot_print_stays_and_is_questioned(read, word):
    outcome = read("a.py", f'["Owl", "{word}", "Yak"]')
    assert (outcome.words, outcome.kinds) == (["Owl", word, "Yak"], ["keyword-stray"])


def test_an_apostrophe_within_single_quotes_is_refused(read):
    assert read("a.js", "['Owl',\n'O'Neil',\n'Yak']").problems == [("error", 2)]


@pytest.mark.parametrize(
    "more",
    [
        'words += ["Elm", "Ice age"]',
        'words.extend(["Elm", "Ice age"])\nwords.append(row["name"])',
        'words.push("Elm", "Ice age");\nmenu.push("Quit");',
        'words += "Elm," +\n"Ice age".split(",")',
    ],
)
def test_what_is_added_to_a_list_later_is_read(read, more):
    outcome = read("a.py", f'words = ["Owl", "Yak"]\n{more}\n')
    assert (outcome.words, outcome.said) == (["Owl", "Yak", "Elm", "Ice age"], "")


def test_a_text_that_a_pattern_splits_is_not_split_at_spaces(read):
    text = r'words = "Ice age, Yak, Elm, Owl".split(/,\s*/)'
    assert read("a.js", text).words == ["Ice age", "Yak", "Elm", "Owl"]


def test_a_keyword_in_a_script_keeps_its_line(read):
    outcome = read("a.html", page("<p>\nScore\n</p>", f"words = {json.dumps(WORDS)}"))
    assert outcome.keywords[0].spot.line == 6


def test_a_page_with_a_list_in_both_places_is_questioned(read):
    outcome = read("a.html", page(lines("<li>{}s</li>"), f"words = {json.dumps([*WORDS, 'Yak'])}"))
    assert outcome.words == [*WORDS, "Yak"]
    assert "from a script" in outcome.said


@pytest.mark.parametrize(
    "more",
    [
        '.concat(["Elm", "Oak"])',
        'words.concat(["Elm"])',
        'words[2] = "Elm"',
        "words.insert(0, 'Elm')",
        'if (hard) words.push("Elm")',
        '+ ["Elm"]',
    ],
)
@pytest.mark.parametrize("name", ["a.js", "a.html"])
def test_an_addition_that_is_not_read_is_questioned(read, name, more):
    text = f"words = {json.dumps(WORDS)}\n{more}"
    outcome = read(name, f"<html><script>{text}</script>" if name == "a.html" else text)
    assert (outcome.kinds, outcome.problems) == (["addition-left-out"], [("warning", 2)])
    assert "“Elm”" in outcome.said


@pytest.mark.parametrize(
    "more",
    [
        '// words[2] = "Elm"',
        'menu[2] = "Quit"',
        'if (words[2] == "Elm" || words.includes("Oak")) alert(words.join("and"))',
        'run([python] + ["build"])',
        'words[2] = "Owl"',
    ],
)
def test_other_texts_of_a_program_are_not_questioned(read, more):
    outcome = read("a.js", f"words = {json.dumps(WORDS)}\n{more}")
    assert (outcome.words, outcome.said) == (WORDS, "")
