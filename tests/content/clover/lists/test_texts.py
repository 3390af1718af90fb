import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Anchor\nIce cream\n",
        "\n\tAnchor \u200b\r\n\r\nIce\u00a0 cream",
        "# At sea\nAnchor\n#\n## Food\nIce cream\n",
        "- Anchor\n- Ice cream\n",
        "1. Anchor\n2. Ice cream\n",
        "Keyword\tTheme\nAnchor\tsea\nIce cream\tfood\n",
        "```text\nAnchor\nIce cream\n```\n",
    ],
)
def test_lists_as_people_type_them(read, text):
    reading = read("list.txt", text)
    assert (reading.words, reading.problems) == (["Anchor", "Ice cream"], [])


def test_signs_are_part_of_a_word(read):
    words = ["#hashtag", "C#", "- dash", "Salt, fine", '"Quoted"', "Word"]
    assert read("list.txt", "\n".join(words)).words == words


def test_a_heading_is_left_out_with_a_warning(read):
    reading = read("list.txt", "Keywords:\nAnchor\n")
    assert (reading.words, reading.problems) == (["Anchor"], [("warning", 1)])


def test_a_line_of_several_words_is_questioned(read):
    assert read("list.txt", "Anchor\nSun, Moon, Star\n").problems == [("warning", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Animals:\nCat\nDog\n\nSweets:\nIce cream\nPie\n",
        "ANIMALS\nCat\nDog\n\nFOOD\nIce cream\nPie\n",
        "[Farm]\nCat\nDog\n[Sweets]\nIce cream\nPie\n",
        "Farm\n====\nCat\nDog\n\nSweets\n======\nIce cream\nPie\n",
        "Farm\n- Cat\n- Dog\nSweets\n- Ice cream\n- Pie\n",
        "Here are the ones that we like best.\n\n* **Cat**\n* **Dog**\n* **Ice cream**\n* **Pie**",
        "Our party words\n\nCat\nDog\nIce cream\nPie\n",
        "1 Cat\n2 Dog\n3 Ice cream\n4 Pie\n",
        "'Cat', 'Dog', 'Ice cream', 'Pie'",
        "Cat, Dog, Ice cream, and Pie.",
        "Cat、Dog、Ice cream、Pie",
        "Cat;Dog;Ice cream;Pie;",
        '["Cat", "Dog",\n "Ice cream", "Pie"]',
        "Cat - a small furry pet\nDog - a friend to all\nIce cream - cold\nPie - one that we bake",
        "| # | Word |\n|---|:---|\n| 1 | Cat |\n| 2 | Dog |\n| 3 | Ice cream |\n| 4 | Pie |\n",
        "111\tCat\n112\tDog\n113\tIce cream\n114\tPie\n",
    ],
)
def test_what_is_around_the_keywords_does_not_print(read, text):
    outcome = read("list.txt", text)
    assert (outcome.words, outcome.doubts) == (["Cat", "Dog", "Ice cream", "Pie"], "")
    assert ";" in outcome.note.removesuffix("; the language seems to be English")


@pytest.mark.parametrize(
    "words",
    [
        ["Back to the Future", "Lord of the Rings", "Gone with the Wind"],
        ["Apollo 13", "Catch 22", "Area 51", "Route 66"],
        ["Room 1", "Room 2", "Room 3"],
        ["7 Up", "12 Monkeys", "101 Dalmatians"],
        ["-1", "-2", "-40"],
        ["1,000", "2,000", "1,000,000"],
        ["Cat", "[Redacted]", "Dog", "Mercury (planet)"],
        ["Bucket list", "Cat", "Dog"],
    ],
)
def test_a_list_that_only_resembles_a_decorated_one_stays_as_typed(read, words):
    assert read("list.txt", "\n".join(words), language="en").words == words


def test_categories_in_front_of_their_keywords(read):
    outcome = read("list.txt", "Animals: cat, dog, pig\nAt sea: wave, crab, shell\n")
    assert outcome.words == ["cat", "dog", "pig", "wave", "crab", "shell"]
    assert "“Animals”" in outcome.note


def test_word_in_a_list_on_one_line_is_a_keyword(read):
    assert read("list.txt", "Word, Cat, Dog, Pig").words == ["Word", "Cat", "Dog", "Pig"]


def test_blocks_of_four_lines_are_cards(read):
    outcome = read("list.txt", "Cat\nDog\nPig\nHen\n\nSun\nMoon\nStar\nSky\n\nOwl")
    assert outcome.cards == [("Cat", "Dog", "Pig", "Hen"), ("Sun", "Moon", "Star", "Sky")]
    assert outcome.words[-1] == "Owl"


def test_an_endless_line_is_refused(read):
    assert read("list.txt", "Cat\n" + "a," * 500_001).problems == [("error", 2)]
