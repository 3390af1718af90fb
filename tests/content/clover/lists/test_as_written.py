"""What was written is what prints."""

import csv
import io
import random

import openpyxl
import pytest
import yaml

from tests.places import DATA

CASES = DATA / "as-written"
EXPECTED = yaml.safe_load((CASES / "expected.yaml").read_text(encoding="utf-8"))
STOCK = {
    kind: words.split("|")
    for kind, words in {
        "plain": "Anchor|Crab|Wave|Shell|Sun|Moon|Star|Sky|Ice cream|Owl|Kite|Drum",
        "small": "knitting|cake|tower|metro|rope|pond|fox|bee|ant|lamp|fork|mill",
        "acronyms": "NASA|BBC|FBI|UFO|DNA|AC/DC|R2-D2|U.S.A.|TV|OK|GPS|M*A*S*H",
        "titles": "Famous Last Words|The Lord of the Rings|Tron: Legacy|Mad Max: Fury Road|"
        "Thor: Ragnarok|Schindler's List|Who Framed Roger Rabbit?|Mamma Mia!|Red Hot Chili Peppers|"
        "One Flew Over the Cuckoo's Nest|Spider-Man - Far From Home|2001: A Space Odyssey",
        "initials": "A. A. Milne|B. B. King|C. S. Lewis|D. H. Lawrence|E. T.|Mr. Bean|Dr. No|"
        "Martin Luther King Jr.|J. R. R. Tolkien|I. M. Pei|St. Louis|Monsters Inc.",
        "numbers": "Formula 1|Shrek 2|Toy Story 3|Fantastic 4|Apollo 13|Catch-22|007|7 Up|1984|"
        "12 Monkeys|50 Cent|-40|3.14|24/7|1,000|Shrek 1",
        "brackets": "Bat (animal)|Bank (river)|Mouse (computer)|Crane (bird)|[sic]|[Redacted]|"
        "(Un)happy|Seal (wax)|Friend(s)|:)|C++|#hashtag",
        "commas": "Paris, France|Rome, Italy|Lima, Peru|Yes, chef|Washington, D.C.|Hello, World!|"
        "I, Robot|Eat, Pray, Love|Bond, James Bond|Oslo, Norway",
        "headings": "Music|Fruit|Animals|Food|Name|Notes|Category|Total|Title|English|Easy|List|"
        "Picture|Language|Card|Text|Round 1|Word|Re:|-ish|-ness",
    }.items()
}


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("way", ["", "as-written"])
def test_awkward_lists_come_back_whole(read, name, way):
    outcome = read(CASES / name, read=way)
    assert outcome.words == EXPECTED[name]["keywords"]
    assert not (way and outcome.said)


def in_blocks(words, chance):
    size = chance.randint(2, 6)
    return "\n\n".join("\n".join(words[at : at + size]) for at in range(0, len(words), size))


def in_a_csv(words, chance):
    text = io.StringIO()
    notes = [["notes"], *(["keep"] for _ in words)] if chance.random() < 0.3 else None
    rows = [[word] for word in ["keyword", *words]]
    rows = [row + note for row, note in zip(rows, notes, strict=True)] if notes else rows
    csv.writer(text, delimiter=chance.choice(",;\t")).writerows(rows)
    return text.getvalue()


def in_a_workbook(words, chance):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for word in ["keyword", *words]:
        book.active.append([word])
    book.save(data)
    return data.getvalue()


WAYS_TO_SAVE = {
    "lines.txt": lambda words, chance: "\n".join(words),
    "blocks.txt": in_blocks,
    "column.csv": in_a_csv,
    "column.xlsx": in_a_workbook,
    "list.yaml": lambda words, chance: yaml.safe_dump(words),
    "keyed.yaml": lambda words, chance: yaml.safe_dump({"keywords": words}),
}


def awkward_words(chance):
    kinds = chance.sample(sorted(STOCK), chance.choice([1, 1, 2, 3, len(STOCK)]))
    stock = [word for kind in kinds for word in STOCK[kind]]
    words = chance.sample(stock, min(len(stock), chance.choice([3, 4, 6, 8, 12, 30])))
    return sorted(words) if chance.random() < 0.2 else words


@pytest.mark.parametrize("name", WAYS_TO_SAVE)
def test_any_words_that_are_saved_plainly_come_back_whole(read, name):
    for seed in range(30 if name.endswith("xlsx") else 200):
        chance = random.Random(seed)
        words = awkward_words(chance)
        saved = WAYS_TO_SAVE[name](words, chance)
        assert read(name, saved, language="en").words == words, saved


GUESSES = [
    ("a.txt", "Cat\nDog\nOwl\n\nHarry Potter and the Order of the Phoenix", "Cat|Dog|Owl"),
    ("a.txt", "1-Up\n2-Tone\n3-Way", "Up|Tone|Way"),
    ("a.txt", "FARM\nCat\nDog\n\nSWEETS\nJam\nPie", "Cat|Dog|Jam|Pie"),
    ("a.txt", "Bat (animal)\nBank (river)\nCrane (bird)", "Bat|Bank|Crane"),
    ("a.txt", "Cat 12\nDog 7\nPig 31\nHen 2", "Cat|Dog|Pig|Hen"),
    (
        "a.txt",
        "Cat: a pet\nDog: a friend\nPig: a meal\nHen: a bird\nOwl: a sage",
        "Cat|Dog|Pig|Hen|Owl",
    ),
    ("a.txt", "Cat\n=Dog\nPig\n=Hen", "Cat|Dog|Pig|Hen"),
    ("a.txt", "Cat\nDog, Pig, Hen\nOwl\nFox\nBee", "Cat|Dog|Pig|Hen|Owl|Fox|Bee"),
    ("a.txt", "Party word list for Friday night\nCat\nDog", "Cat|Dog"),
    ("a.csv", "codename\nCAT\nDOG\nPIG", "CAT|DOG|PIG"),
    ("a.csv", "keyword\n1. Cat\n2. Dog", "Cat|Dog"),
    ("a.csv", 'keyword\n"Grand Theft Auto,GTA"\nDoom', "Grand Theft Auto|Doom"),
]


@pytest.mark.parametrize(("name", "text", "tidied"), GUESSES)
def test_the_look_of_the_words_only_raises_a_warning(read, name, text, tidied):
    written = [line.strip('"') for line in text.split("\n") if line not in ("", "keyword")]
    outcome = read(name, text)
    assert (outcome.words, outcome.kinds) == (written, ["reading-kept"])
    assert "--read tidied" in outcome.said
    for way, words in (("as-written", written), ("tidied", tidied.split("|"))):
        outcome = read(name, text, read=way)
        assert (outcome.words, outcome.said) == (words, "")


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("Cat, Dog, Pig\nHen, Owl, Fox, Bee, Ant", "Cat, Dog, Pig"),
        ("Cat\nDog\nPig\n\nTell me if you need some more!", "Tell me if you need some more!"),
        ("Cat 90\nDog 71\nPig 55\nHen 20\nOwl 9\nFox 3", "Cat 90"),
    ],
)
def test_a_nearly_certain_guess_is_taken_and_quotes_what_it_changed(read, text, changed):
    outcome = read("a.txt", text)
    assert (outcome.words[:3], outcome.kinds) == (["Cat", "Dog", "Pig"], ["reading-tidied"])
    assert f"“{changed}”" in outcome.said and "--read as-written" in outcome.said
    assert read("a.txt", text, read="as-written").words == list(filter(None, text.split("\n")))


@pytest.mark.parametrize("name", ["initials.csv", "numbers-at-the-end.csv", "suffixes.csv"])
def test_under_the_heading_keyword_nothing_is_tried(read, name):
    for way in ("", "tidied"):
        outcome = read(CASES / name, read=way)
        assert (outcome.words, outcome.said) == (EXPECTED[name]["keywords"], "")


def test_as_written_keeps_syntax_and_every_unheaded_cell(read):
    lines = ["# Pets", "- Cat", "- Dog"]
    assert read("a.txt", "\n".join(lines), read="as-written").words == lines
    assert read("a.csv", "Cat,1\nDog,2\n", read="as-written").words == ["Cat", "1", "Dog", "2"]


def test_a_named_encoding_is_not_questioned(read):
    outcome = read("a.csv", "keyword\nżółw\n".encode("cp1250"), encoding="cp1250")
    assert (outcome.words, outcome.said) == (["żółw"], "")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["lint", "pdf clover --only cards --paper a4 --keywords"])
def test_the_commands_take_both_choices(run, write, command):
    path = write("a.txt", "")
    path.write_bytes("Żuk (owad)\nŁoś (ssak)\nGęś (ptak)\nWąż (gad)".encode("cp1250"))
    result = run(*command.split(), path, "--read", "tidied", "--encoding", "cp1250", "--json")
    assert result.json["problems"] == []
    assert "“Żuk (owad)” is taken for a keyword and a note" in result.stderr
    assert "no such encoding" in run(*command.split(), path, "--encoding", "hex", status=2).stderr


def test_a_list_is_no_clause_sheet_by_its_name_alone(run, write):
    for text in ("keyword\nCat\nDog\nPig\nHen", "Cat\nDog\nPig\nHen"):
        result = run("lint", write("clauses-words.csv", text), "--json")
        assert result.json["keywords"] == ["Cat", "Dog", "Pig", "Hen"]


def test_a_vietnamese_list_in_a_program_is_not_taken_for_english(read):
    outcome = read("a.js", 'export default ["con mèo", "mặt trời", "bánh mì", "đường", "biển"]')
    assert {keyword.language for keyword in outcome.keywords} == {"vi"}
