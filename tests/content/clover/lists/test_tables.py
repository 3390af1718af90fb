import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    "text",
    [
        "Anchor\nRocket\n",
        "keyword\nAnchor\nRocket\n",
        "Theme;WORD\nsea, mostly;Anchor\n;\nspace; Rocket \n",
        "sep=|\nWord|Notes\nAnchor|a,b\nRocket|c,d\n",
        "Our party\n\nNo.\tKeywords\n1\tAnchor\n2\tRocket\n",
        "Keywords,\nWord,Theme\nAnchor,sea\nRocket,space\n",
        "My word list\nWord\nAnchor\nRocket\n",
        "Word 1,Word 2\nAnchor,Rocket\n",
        "Anchor,Rocket\n",
        "1,Anchor\n2,Rocket\n",
        "# Exported today\nAnchor,\nRocket,\n",
        'Word,Notes\n"Anchor" ,"two\nlines"\nWord,Notes\n="Rocket",\n',
    ],
)
def test_tables_as_people_save_them(read, text):
    reading = read("list.csv", text)
    assert (reading.words, reading.problems) == (["Anchor", "Rocket"], [])


@pytest.mark.parametrize(
    ("text", "words", "line", "said"),
    [
        ("Sun\nOwl, Fox, Bee\nMoon\n", ["Sun", "Owl, Fox, Bee", "Moon"], 2, "several keywords"),
        ("Sun,Moon\nStar,Sky\n", ["Sun", "Moon", "Star", "Sky"], 1, "add --column A"),
        ("Word,Theme\nSalt, fine,food\n", ["Salt"], 2, "left out 1 cell"),
        ("Party time\n\nSun\n", ["Party time", "Sun"], 1, "looks like a title"),
        ('Word,Theme\n"Sun\nMoon",sky\n', ["Sun Moon"], 2, "several keywords"),
    ],
)
def test_a_guess_is_said_aloud(read, text, words, line, said):
    reading = read("list.csv", text)
    assert (reading.words, reading.problems) == (words, [("warning", line)])
    assert said in reading.said


def test_word_below_other_words_is_a_keyword(read):
    words = ["Sun", "Word", "Moon"]
    assert read("list.csv", "\n".join(words)).words == words


def test_an_unclosed_quote_does_not_swallow_the_rows_below(read):
    reading = read("list.csv", 'Word,Notes\nSun,"hot\nMoon,cold\n')
    assert reading.problems == [("error", 2)]


def test_an_endless_row_is_refused(read):
    assert "over 5,000 columns" in read("list.csv", "a," * 5001).said


def test_columns_give_language_and_translations(read):
    text = "Word,Language,Translations,Spanish\nChat,fr,Cat / Katze,Gato\nLune,,,\nHund,de,,\n"
    assert [(k.language, k.translations) for k in read("list.csv", text).keywords] == [
        ("fr", ("Cat", "Katze", "Gato")),
        ("fr", ()),
        ("de", ()),
    ]


def test_a_keyword_knows_its_line_and_column(read):
    spot = read("list.csv", 'Notes,Word\n"two\nlines",Sun\nsky,Moon\n').keywords[1].spot
    assert (spot.line, spot.column) == (4, 5)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text("abé,;|\"'<", min_size=1, max_size=5), min_size=1, max_size=6, unique=True),
    st.sampled_from(",;\t|"),
)
def test_whatever_a_spreadsheet_writes_is_read_back(read, words, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("Notes", "Word"), *((w, w) for w in words)])
    assert read("list.csv", text.getvalue(), language="en").words == words


@pytest.mark.parametrize(
    ("text", "account"),
    [
        ("Animals,Food,Places\nCat,Pie,Farm\nDog,,\n", "from columns A–C; row 1 is headings"),
        ("Words,,\nCat,Pie,Farm\nDog,,\n", "from columns A–C; row 1 is the heading"),
        ("Cat,pet,1\nPie,food,2\nFarm,pet,3\nDog,pet,4\n", "B (categories) and column C (numbers)"),
        ("Name,Description\nCat,x\nPie,y\nFarm,z\nDog,w\n", "column B (Description) is left out"),
        (",0\n0,Cat\n1,Pie\n2,Farm\n3,Dog\n", "from column B; row 1 is the heading “0”"),
        ("Animals,Cat\n,Pie\n,Farm\nFood,Dog\n", "column A (“Animals”…) is left out"),
        ("Mot;Catégorie\nCat;a\nPie;b\nFarm;c\nDog;d\n", "column B (Catégorie) is left out"),
        ("Cat,猫\nPie,パイ\nFarm,農場\nDog,犬\n", "translations from column B"),
    ],
)
def test_columns_are_told_apart_and_accounted_for(read, text, account):
    outcome = read("list.csv", text)
    assert (outcome.words, outcome.problems) == (["Cat", "Pie", "Farm", "Dog"], [])
    assert account in outcome.note


def test_a_column_in_another_language_holds_translations(read):
    text = "house,maison\nwindow,fenêtre\nflower,fleur\nspoon,cuillère\nhorse,cheval\n"
    [house, *_] = read("list.csv", text).keywords
    assert (house.text, house.translations) == ("house", ("maison",))
    [maison, *_] = read("list.csv", text, language="fr").keywords
    assert (maison.text, maison.translations) == ("maison", ("house",))


@pytest.mark.parametrize("heading", ["English,Deutsch", "en,de", "Word (English),Word (German)"])
def test_the_language_picks_among_columns_headed_by_languages(read, heading):
    [keyword] = read("list.csv", f"{heading}\nCat,Katze\n", language="de").keywords
    assert (keyword.text, keyword.language, keyword.translations) == ("Katze", "de", ("Cat",))


def test_everyday_words_in_a_grid_are_no_headings(read):
    assert len(read("list.csv", "Music,Rope,Name,Date\nSun,Moon,Star,Sky\nA,B,C,D").words) == 12


@pytest.mark.parametrize(
    ("columns", "words"), [(["b"], ["Owl"]), (["Mine"], ["Owl"]), (["Mine", "A"], ["Owl", "Cat"])]
)
def test_the_user_names_the_columns(read, columns, words):
    outcome = read("list.csv", "Word,Mine\nCat,Owl\n", columns=columns)
    assert (outcome.words, outcome.problems) == (words, [])


def test_a_column_that_is_not_there_is_reported(read):
    assert "Did you mean “Mine”" in read("a.csv", "Word,Mine\nCat,Owl\n", columns=["Mien"]).said
    assert "no column “B”" in read("a.txt", "Cat\nOwl\n", columns=["B"]).said


def test_rows_of_four_are_cards_unless_one_loses_a_keyword(read):
    text = "Card,Top,Right,Bottom,Left\n1,Cat,Dog,Pig,Hen\n2,Sun,Moon,Star,cat\n"
    outcome = read("list.csv", text)
    assert outcome.cards == [("Cat", "Dog", "Pig", "Hen")]
    assert outcome.note.startswith("7 keywords") and "1 more is a repeat" in outcome.note


def test_a_number_keeps_a_card_together(read):
    outcome = read("list.csv", "card,keyword\n1,Cat\n1,Dog\n,Owl\n1,Pig\n1,Hen\n")
    assert (outcome.cards, len(outcome.words)) == ([("Cat", "Dog", "Pig", "Hen")], 5)


def test_headings_that_are_known_only_by_their_look_are_questioned(read):
    outcome = read("list.csv", "ANCHOR,CRAB,WAVE\nSun,Moon,Sky\nBee,Ant,Fox\nRope,Kite,Drum\n")
    assert (len(outcome.words), outcome.problems) == (12, [("warning", 1)])


def test_a_heading_about_the_words_adds_none(read):
    text = "Word,Word pack,Mot\nCat,Base,Chat\nDog,Base,Chien\nOwl,Base,Hibou\n"
    assert read("list.csv", text).words == ["Cat", "Dog", "Owl"]


@pytest.mark.parametrize("last", ["3", "a big city on the Seine"])
def test_a_comma_that_cuts_a_keyword_short_is_questioned(read, last):
    outcome = read("a.csv", f"word,note\nOwl,{last}\nParis, France,{last}\nElm,{last}\n")
    assert (outcome.kinds, outcome.problems) == (["cell-unheaded"], [("warning", 3)])


def test_a_markdown_cell_loses_only_its_markup(read):
    cells = ["Word", "---", "**Owl**", "`Yak`", "C*", r"Either \| or"]
    outcome = read("a.md", "".join(f"| {cell} |\n" for cell in cells))
    assert outcome.words == ["Owl", "Yak", "C*", "Either | or"]


@pytest.mark.parametrize(("row", "problems"), [("Elm", [("warning", 3)]), ("2,", []), (",,x", [])])
def test_a_keyword_in_the_column_of_numbers_is_questioned(read, row, problems):
    outcome = read("a.csv", f"id,word,note\n1,Owl,a\n{row}\n3,Yak,b\n")
    assert (outcome.words, outcome.problems) == (["Owl", "Yak"], problems)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'word,notes\nCat,"pet, soft\nDog,barks\nPig,100"\nOwl,hoots'),
        ("a.csv", 'word,notes\nCat,"\nDog,"\nOwl,hoots'),
        ("a.csv", 'word, notes\nCat, "pet\nDog, barks\nPig, 12"\nOwl, hoots'),
        ("a.csv", 'word;notes;level\nCat;"pet;\nPig;12";3\nOwl;hoots;1'),
        ("a.txt", 'word\tnotes\nCat\t"pet\nDog\nPig\t12"\nOwl\thoots'),
    ],
)
def test_rows_that_two_stray_quotes_join_are_questioned(read, name, text):
    outcome = read(name, text)
    assert (outcome.kinds, outcome.problems) == (["rows-joined"], [("warning", 2)])


@pytest.mark.parametrize(
    "note",
    ["Soft, warm\nSmall, sly", "Purrs,\nthen bites", "Eats 1,000\nCosts 2,500", "a,b,c\nd,e,f"],
)
@pytest.mark.parametrize("row", ["{0},{1}\n", "{1},{0}\n", "{0},{1},{2}\n"])
def test_a_note_of_several_lines_is_not_questioned(read, row, note):
    rows = [("word", "notes", "level"), ("Cat", f'"{note}"', 1), ("Owl", "hoots", 2)]
    outcome = read("a.csv", "".join(row.format(*cells) for cells in rows))
    assert (outcome.words, outcome.said) == (["Cat", "Owl"], "")
