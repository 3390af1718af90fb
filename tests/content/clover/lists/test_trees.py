import pytest


def test_a_list_gives_its_language_and_translations(read):
    reading = read(
        "list.yaml",
        "language: French\nkeywords:\n  - Lune\n"
        "  - {keyword: Chat, translations: [Cat, Katze]}\n"
        "  - {keyword: Chien, translations: {en: Dog, es: [Perro, Can]}}\n",
    )
    assert [(k.text, k.language, k.translations) for k in reading.keywords] == [
        ("Lune", "fr", ()),
        ("Chat", "fr", ("Cat", "Katze")),
        ("Chien", "fr", ("Dog", "Perro", "Can")),
    ]


def test_words_that_yaml_could_take_for_something_else_stay_words(read):
    reading = read("list.yaml", '- C# \n- null\n- "#hashtag"\n-\n- Sun  # a comment\n- Salt, fine')
    assert reading.words == ["C#", "null", "#hashtag", "Sun", "Salt, fine"]
    assert reading.problems == []


@pytest.mark.parametrize(
    ("item", "severity", "said"),
    [
        ("#hashtag", "error", "as a comment"),
        ("Room #5", "warning", "as a comment"),
        ("&rock roll", "error", "anchor"),
        ("Sun\n    - Moon", "error", "joins this line and the next"),
        ("[Sun, Moon]", "error", "reads a list"),
        ("Time: out", "error", "in quotes"),
        ("{keyword: Sun, translation: Sol}", "error", "Did you mean “translations”"),
        ("{keyword: Cat, Keyword: Dog}", "warning", "“Cat” is left out"),
        ("{keyword: Paris, France}", "warning", "“France” as a key"),
        ("{wrod: Sun, level: 1}", "warning", "“Sun” is left out"),
        ("'Tis\n- Rockin'", "error", "up to the next quote"),
        ("{keyword: , translations: Sol}", "error", "have no keyword"),
    ],
)
def test_nothing_is_swallowed_silently(read, item, severity, said):
    reading = read("list.yaml", f"- Anchor\n- {item}\n- Rocket\n")
    assert reading.problems == [(severity, 2)]
    assert said in reading.said
    assert reading.words[-1] == "Rocket"


def test_keys_that_lose_nothing_are_not_questioned(read):
    text = "- {word: Cat, Word: Cat, note: }\n- {Word: 'A - Z', note: x}\n- {word: , note: y}\n"
    outcome = read("list.yaml", text)
    assert (outcome.words, outcome.problems) == (["Cat", "A - Z"], [])


def test_a_keyword_that_is_a_key_twice_is_a_repeat(read):
    outcome = read("a.json", '{"Cat": "Chat", "Dog": "Chien", "Cat": "Matou", "Owl": "Hibou"}')
    assert (outcome.words, outcome.kinds) == (["Cat", "Dog", "Owl"], ["keyword-repeated"])


def test_an_unknown_language_gets_a_suggestion(read):
    assert "Did you mean “German”" in read("a.yaml", "language: Germn\nkeywords: [Hund]").said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"easy": ["Cat"], "more": {"farm": ["Dog"], "wild": ["Owl", null]}}'),
        ("a.json", '[{"n": 1, "word": "Cat", "taboo": ["Pet"]}, {"word": "Dog"}, {"word": "Owl"}]'),
        ("a.json", '{"sets": [{"name": "A", "words": ["Cat"]}, {"words": ["Dog", "Owl"]}]}'),
        ("a.json", '{"name": "Pets", "tags": ["fun", "kids"], "items": ["Cat", "Dog", "Owl"]}'),
        ("a.json", '{"1": "Cat", "2": "Dog", "3": "Owl"}'),
        ("a.json", '{"Cat": {"count": 3}, "Dog": {"count": 5}, "Owl": {"count": 1}}'),
        ("a.json", '[{"word": {"en": "Cat", "fr": "Chat"}}, {"word": {"en": "Dog"}},'
                   '{"word": {"en": "Owl"}}]'),
        ("a.json", '[[1, "Cat"], [2, "Dog"], [3, "Owl"]]'),
        ("a.json", '[\n\t"C\\u0061t", // A pet.\n\t"Dog", "Owl",\n]'),
        ("a.json", "[Cat, Dog, Owl]"),
        ("a.jsonl", '{"word": "Cat"}\n{"word": "Dog"}\n{"word": "Owl"}\n'),
        ("a.yaml", "- Pets: [Cat, Dog]\n- Wild: [Owl]\n"),
        ("a.yaml", "keywords: Cat, Dog, Owl\n"),
        ("a.yaml", "Cat\nDog\nOwl\n"),
        ("a.ts", "import {a} from 'b'\n// It's easy.\nconst EASY: string[] = ['Cat', `Dog`]\n"
                 'const HARD = {wild: ["Owl"]}\nfunction f() { log("a", "b"); return x["c"] }'),
        ("a.py", '"""One, two, three, four, five."""\nPETS = ("Cat", "Dog", "Owl")\n'
                 'if x in ["a", "b"]:\n    print("hello")\n'),
        ("a.java", 'class W { static final String[] WORDS = {"Cat", "Dog", "Owl"}; }'),
        ("a.php", "<?php\n$words = array('Cat', 'Dog', 'Owl');"),
        ("a.go", 'import (\n"fmt"\n"os"\n)\nvar words = []string{"Cat", "Dog", "Owl"}'),
    ],
)  # fmt: skip
def test_keywords_are_found_however_they_nest(read, name, text):
    outcome = read(name, text)
    assert (outcome.words, outcome.doubts) == (["Cat", "Dog", "Owl"], "")


def test_one_of_several_languages_is_read(read):
    text = '{"English": "CAT, DOG, ICE CREAM, HEN", "German": "HUND, KATZE, MAUS, KUH"}'
    first = read("list.json", text)
    assert first.words == ["CAT", "DOG", "ICE CREAM", "HEN"] and "--language de" in first.said
    chosen = read("list.json", text, language="de")
    assert (chosen.words, chosen.doubts) == (["HUND", "KATZE", "MAUS", "KUH"], "")


def test_a_second_list_beside_the_keywords_is_not_lost_in_silence(read):
    text = "keywords: [Cat]\nspare: [Dog, Owl]\n"
    assert "--column keywords --column spare" in read("list.yaml", text).said
    assert read("list.yaml", text, columns=["keywords", "spare"]).words == ["Cat", "Dog", "Owl"]


def test_a_near_miss_of_a_known_key_gets_a_suggestion(read):
    said = read("list.yaml", "keywrods: [Cat]\nlangauge: fr\nauthor: me").said
    assert "Did you mean “keywords”" in said and "Did you mean “language”" in said
    assert "author" not in said


def test_json_writes_an_emoji_as_two_halves(read):
    assert read("list.json", '["\\ud83d\\ude00"]').words == ["😀"]


@pytest.mark.parametrize(
    ("text", "said"),
    [('["Cat", "Do', "quote is never closed"), ('["Cat"', "never closed"), ("[" * 50, "nested")],
)
def test_damaged_json_is_refused(read, text, said):
    assert said in read("list.json", text).said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[true, "Cat", null, false]', ["true", "Cat", "false"]),
        ('{"animals": ["Cat", "Dog"], "seen": [true, false]}', ["Cat", "Dog"]),
        ('[["Cat", true], ["Dog", false], ["Pig", true]]', ["Cat", "Dog", "Pig"]),
    ],
)
def test_true_among_words_in_json_is_a_word_and_a_flag_is_not(read, text, words):
    assert read("a.json", text).words == words
