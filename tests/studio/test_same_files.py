"""In the studio's folder, the commands print what the studio does."""

from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.printed import page_texts
from tests.studio.test_routes import WORDS

DECK = "name,text\nWolf,Howls.\n"
RELEASE_2 = """\
# How the studio prints. The commands take these as options.
format: 1
paper: "letter"
ink: "low"
backs: "duplex"
bleed: "2"
language: "de"
sizes:
  clover: "70"
  cards.csv: "tarot"
templates:
  cards.csv: "look.yaml"
"""


@pytest.fixture
def same_as(maker, run):
    """Whether the command writes the studio's files, and no others, byte for byte."""

    def compare(made, command):
        ours = [maker.ask("GET", f"output/{file['name']}") for file in made["files"]]
        with chdir("mine"):
            files = map(Path, run(*command.split(), "--json").json["files"])
            return [path.read_bytes() for path in files] == ours != []

    return compare


def choose(maker, of="clover", **settings):
    for name, value in settings.items():
        maker.ask("POST", "cards/settings", of=of, json={"name": name, "value": value})


@pytest.mark.slow
def test_a_standard_kit_needs_nothing_typed_and_takes_in_nothing_typed(maker, same_as):
    choose(maker, paper="letter", ink="mono", language="de")
    made = maker.ask("POST", "cards/standard", json={"game": "clover"})
    assert same_as(made, "pdf clover")
    first = maker.ask("POST", "cards/standard", json={"game": "clover", "firstGameFor": 3})
    assert same_as(first, "pdf clover --first-game --players 3")
    choose(maker, thickness="0.1")
    box = maker.ask("POST", "cards/print", of="clover", json={"what": "box"})
    assert same_as(box, "pdf clover --only box")
    standard = Path("mine/output/standard/clover-letter.pdf").read_bytes()
    maker.type("\n".join(WORDS))
    choose(maker, size="70")
    maker.ask("POST", "cards/standard", json={"game": "clover"})
    assert maker.ask("GET", "output/standard/clover-letter.pdf") == standard


@pytest.mark.slow
def test_the_settings_of_release_2_reach_the_commands_and_a_flag_overrides(maker, same_as, write):
    write("mine/studio.yaml", RELEASE_2)
    write("mine/look.yaml", 'front: [{text: "My {name}", box: [5, 5, 50, 20]}]')
    maker.type("\n".join(WORDS))
    maker.type(DECK, "cards.csv")
    assert same_as(maker.print(), "pdf clover --only cards")
    assert same_as(maker.print(), "pdf --only cards")
    assert not same_as(maker.print(), "pdf clover --only cards --bleed 0")
    assert same_as(maker.print(of="cards.csv"), "deck cards.csv")
    assert "My Wolf" in page_texts("mine/output/cards-deck-letter.pdf")[0]
    assert Path("mine/studio.yaml").read_text().replace('right: "0"\ndown: "0"\n', "") == RELEASE_2


def test_a_command_deals_an_edited_list_as_the_studio_shows_it(maker, run):
    maker.type("\n".join(WORDS))
    maker.print()
    maker.type("\n".join(["Jetty", *WORDS[1:]]))
    shown = [card["name"] for card in maker.proof()["cards"]]
    with chdir("mine"):
        run("pdf", "clover", "--only", "cards")
    assert [card["name"] for card in maker.proof()["cards"]] == shown


def test_a_setting_that_cannot_be_read_is_named_and_passed_over(maker, run, write):
    maker.type("\n".join(WORDS))
    write("mine/studio.yaml", "paper: letter\nink: invisible\n")
    with chdir("mine"):
        answer = run("pdf", "clover", "--only", "cards", "--json").json
    assert [Path(file).name for file in answer["files"]] == ["clover-cards-letter.pdf"]
    assert [(p["file"], p["line"]) for p in answer["problems"]] == [("studio.yaml", 2)]
    assert "as in the studio: --paper letter" in [note["message"] for note in answer["notes"]]


@pytest.mark.slow
def test_what_is_chosen_for_a_deck_reaches_the_command(maker, same_as):
    maker.type("name,text,picture,Lore\nWolf,**Howls**,gone.png,Old\n# Owl,,,\n", "cards.csv")
    wishes = {"draft": True}, {"markup": True}, {"style": "night"}, {"read": "as-written"}
    for wish in (*wishes, {"column": "Lore", "part": "none"}):
        maker.ask("POST", "decks/choices", of="cards.csv", json=wish)
    assert same_as(maker.print(of="cards.csv"), "deck cards.csv")
    [text] = page_texts("mine/output/cards-deck-a4.pdf")
    assert "# Owl" in text and "Howls" in text and "*" not in text and "Old" not in text
    made = maker.ask("POST", "cards/print", of="cards.csv", json={"what": "cards", "cards": ["2"]})
    assert same_as(made, "deck cards.csv --card Wolf")
    maker.ask("POST", "decks/choices", of="cards.csv", json={"forget": True})
    assert [card["name"] for card in maker.proof("cards.csv")["cards"]] == ["Wolf"]


@pytest.mark.slow
def test_each_copy_of_a_card_has_an_image_as_from_the_command(maker, run):
    maker.type("name,copies\nWolf,2\nOwl,1\n", "cards.csv")
    [file] = maker.print("png", "cards.csv")["files"]
    with chdir("mine"), ZipFile(Path("output", file["name"])) as archive:
        ours = {name: archive.read(name) for name in archive.namelist()}
        files = run("export", "png", "--deck", "cards.csv", "--bleed", "--json").json["files"]
        assert ours == {path.name: path.read_bytes() for path in map(Path, files)}
    ends = [name.removeprefix("cards-deck-") for name in ours]
    assert ends == ["001-wolf.png", "002-wolf.png", "003-owl.png", "back.png"]


def test_the_colours_of_a_deck_are_its_own(maker, same_as):
    maker.type("\n".join(WORDS))
    for name in ("cards.csv", "other.csv"):
        maker.type(DECK, name)
    before = [maker.proof(of)["cards"] for of in ("clover", "other.csv")]
    maker.ask("POST", "cards/colour", of="cards.csv", json={"name": "ink", "value": "#123456"})
    assert "#123456" in maker.proof("cards.csv")["cards"][0]["svg"]
    assert [maker.proof(of)["cards"] for of in ("clover", "other.csv")] == before
    assert same_as(maker.print(of="cards.csv"), "deck cards.csv")
