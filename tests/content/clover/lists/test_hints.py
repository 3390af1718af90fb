"""Lists in which each keyword comes with hints, a note or a number."""

import json

import pytest

WORDS = """
    Owl Kettle Ladder Violin Harbor Pencil Comet Walnut Saddle Tunnel Mitten Anchor
""".split()  # noqa: SIM905
FRONTS = "sun rain moon sea snow fire wind sand star hay ice oak".split()  # noqa: SIM905
BACKS = "light drop side ball work mill box fish line".split()  # noqa: SIM905
HINTS = {w: [front + back for back in BACKS[:5]] for w, front in zip(WORDS, FRONTS, strict=True)}
ALL_HINTS = [hint for hints in HINTS.values() for hint in hints]


def lines(pattern):
    return "".join(
        pattern.format(word=word, hints=json.dumps(hints)[1:-1], hint=hints[0]) + "\n"
        for word, hints in HINTS.items()
    )


def records(word_key, list_key):
    return json.dumps([{word_key: word, list_key: hints} for word, hints in HINTS.items()])


def test_a_word_beside_a_list_of_unknown_use_is_the_keyword(read):
    text = records("name", "avoid")
    outcome = read("a.json", text)
    assert outcome.words == WORDS
    assert "--column avoid" in outcome.said
    for column, words in (("avoid", ALL_HINTS), ("name", WORDS)):
        outcome = read("a.json", text, columns=[column])
        assert (outcome.words, outcome.doubts) == (words, "")


@pytest.mark.parametrize("keys", [("name", "words"), ("name", "items"), ("category", "stuff")])
def test_a_key_can_say_that_the_lists_are_the_keywords(read, keys):
    outcome = read("a.json", records(*keys))
    assert (outcome.words, outcome.said) == (ALL_HINTS, "")


def test_numbered_cards_keep_their_four_words(read):
    cards = [{"name": f"Card {n}", "faces": some[:4]} for n, some in enumerate(HINTS.values())]
    outcome = read("a.json", json.dumps(cards))
    assert (len(outcome.cards), outcome.said) == (len(cards), "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps(list(HINTS.items()))),
        ("a.json", json.dumps([{word: hints} for word, hints in HINTS.items()])),
        ("a.kt", "val all = listOf(\n" + lines('Card("{word}", listOf({hints})),') + ")"),
        ("a.java", lines('all.add(new Card("{word}", new String[] {{{hints}}}));')),
    ],
)
def test_pairs_of_a_word_and_its_hints(read, name, text):
    outcome = read(name, text)
    assert outcome.words == WORDS
    assert "--column B" in outcome.said
    assert read(name, text, columns=["B"]).words == ALL_HINTS


def test_a_category_paired_with_its_keywords_does_not_print(read):
    text = json.dumps([["Things", WORDS[:5]], ["Things", WORDS[5:9]], ["Others", WORDS[9:]]])
    assert read("a.json", text).words == WORDS


def test_a_dozen_places_with_many_roles_are_questioned(read):
    places = {w: [front + back for back in BACKS] for w, front in zip(WORDS, FRONTS, strict=True)}
    assert "--column A" in read("a.json", json.dumps(places)).said


def test_ids_are_no_keywords(read):
    text = json.dumps({f"w{n}": {"level": 1, "string": word} for n, word in enumerate(WORDS)})
    assert read("a.json", text).words == WORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Place,Role 1,Role 2\n" + lines("{word},{hint},{hint}s")),
        ("a.md", "|Place|Roles|\n|--|--|\n" + lines("|{word}|{hint}, cook, guest|")),
        ("a.txt", lines("{word}:one that has a {hint}")),
        ("a.txt", "---\ntitle: Party\nlayout: page\n---\n" + lines("{word}")),
    ],
)
def test_only_the_keywords_print(read, name, text):
    outcome = read(name, text)
    assert (outcome.words, outcome.doubts) == (WORDS, "")


def test_a_grid_that_is_numbered_throughout_has_no_headings(read):
    assert len(read("a.csv", "Hall,Room 1,Room 2\nYard,Room 3,Room 4\n").words) == 6


def test_a_saying_keeps_its_comma_beside_its_category(read):
    sayings = ["Easy come, easy go", "Time flies", "No pain, no gain", "Waste not, want not"]
    assert read("a.txt", "".join(f"SAYING;{saying}\n" for saying in sayings)).words == sayings


def test_a_long_dash_parts_a_pair(read):
    assert read("a.txt", "桌子——椅子\n太阳——月亮\n").words == ["桌子", "椅子", "太阳", "月亮"]


def test_a_grid_with_repeats_in_all_but_its_first_column_is_questioned(read):
    rows = [f"{word},{BACKS[n % 9]},{FRONTS[n % 9]},{FRONTS[n]}" for n, word in enumerate(WORDS)]
    assert "If those are hints, add --column A." in read("a.csv", "\n".join(rows).lower()).said


def test_a_list_in_parts_is_questioned_once(read):
    parts = {"easy": [WORDS[0:2], WORDS[2:4]], "hard": [WORDS[4:6], WORDS[6:8]]}
    assert read("a.json", json.dumps(parts)).said.count("two ways") == 1


def test_a_short_frequency_list_loses_its_numbers(read):
    text = "".join(f"{word} {9000 // n}\n" for n, word in enumerate(WORDS[:6], 1))
    outcome = read("a.txt", text)
    assert (outcome.words, outcome.kinds) == (WORDS[:6], ["reading-tidied"])


@pytest.mark.parametrize(
    "words",
    [
        ["owl 12", "kettle 907", "ladder 33", "violin 5"],
        [f"{7 - n} {word}s" for n, word in enumerate(WORDS[:6])],
        ["Owl | bird", "Kettle | pot", "Ladder | steps", *WORDS[3:]],
        ["Owl/Bat", "Kettle/Pot", "Ladder/Stairs"],
    ],
)
def test_what_many_keywords_carry_prints_with_a_warning(read, words):
    outcome = read("a.txt", "\n".join(words))
    assert (outcome.words, outcome.problems) == (words, [("warning", 1)])


@pytest.mark.parametrize("words", [["Room 1", "Room 2", "Room 3"], ["AC/DC", "Area 51", *WORDS]])
def test_what_belongs_to_a_keyword_is_not_questioned(read, words):
    outcome = read("a.txt", "\n".join(words))
    assert (outcome.words, outcome.doubts) == (words, "")
