import base64
import io
import json
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.printed import read_pdf, render


@pytest.fixture
def export(run, write):
    def export_cards(kind, words, *options):
        keywords = write("words.txt", "\n".join(words))
        answer = run("export", kind, "clover", "--keywords", keywords, *options, "--json").json
        return [Path(file) for file in answer["files"]]

    return export_cards


def difference(first, second):
    small = (image.resize((120, 120), Image.Resampling.BOX) for image in (first, second))
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean)


def test_a_png_is_the_card_in_the_pdf(export, run):
    front, back = export("png", ["Sun", "Sand", "Sea", "Sky"], "--dpi", 254)
    run("pdf", "--only", "cards", "--paper", "a4", "--keywords", "words.txt")
    [page], [pixels] = (
        read_pdf("output/clover-cards-a4.pdf"),
        render("output/clover-cards-a4.pdf", 254),
    )
    (left, right), (top, bottom) = page.cuts()
    printed = pixels.crop([round(10 * edge) for edge in (left, top, right, bottom)])
    with Image.open(front) as image:
        assert (image.size, round(image.info["dpi"][0])) == ((600, 600), 254)
        assert difference(image, printed) < 3 < difference(image.rotate(90), printed)
    assert back.name == "clover-cards-back.png"


def test_bleed_carries_the_edge_outwards(export):
    front, _ = export("png", list("ABCD"), "--bleed")
    with Image.open(front) as image:
        assert image.size == (784, 784)  # 66.35 mm
        assert {image.getpixel((x, 400)) for x in range(55)} == {image.getpixel((783, 0))}
        assert image.getpixel((0, 0)) == (0xA9, 0xD9, 0x8A)


def test_keywords_cannot_steer_file_names(export):
    front, _ = export("png", ["../../etc", "C:\\x", "Ёж", "a*?"])
    assert front.parent == Path("output/png")
    assert set(front.name) <= set("abcdefghijklmnopqrstuvwxyz0123456789-.")


def test_images_left_from_an_earlier_export_are_pointed_out(export, run, write):
    export("png", list("ABCDEFGH"), "--dpi", 30)
    result = run("export", "png", "clover", "--keywords", write("few.txt", "W\nX\nY\nZ"))
    assert "2 images in this folder" in result.stderr


def test_each_card_id_leads_to_its_own_cell_of_a_sheet(export):
    words = [f"W{number}" for number in range(4 * 71)]
    *images, saved = export("tts", words, "--only", "cards")
    [deck] = json.loads(saved.read_text())["ObjectStates"]
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards] == [*range(100, 169), 200, 201]
    singles = export("png", words, "--dpi", 100)
    for number in (0, 13, 68, 70):
        key, cell = divmod(cards[number]["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        path = Path(url2pathname(urlparse(sheet["FaceURL"]).path))
        assert path in [image.resolve() for image in images]
        with Image.open(path) as image, Image.open(singles[number]) as single:
            assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
            side = image.width // sheet["NumWidth"]
            row, column = divmod(cell, sheet["NumWidth"])
            assert cell < sheet["NumWidth"] * sheet["NumHeight"] - 1
            found = image.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
            with Image.open(singles[number - 1]) as other:
                assert difference(found, single) < difference(found, other)


def test_one_card_is_a_card_and_a_url_replaces_the_folder(export):
    *_, saved = export("tts", ["[b]Bold"], "--only", "cards", "--url", "https://example.org/kit/")
    [card] = json.loads(saved.read_text())["ObjectStates"]
    assert (card["Name"], card["Nickname"]) == ("Card", "(b)Bold")
    address = card["CustomDeck"]["1"]["FaceURL"]
    assert re.fullmatch(r"https://example.org/kit/clover-cards-1-[0-9a-f]{8}.png", address)


def test_an_images_name_changes_with_its_content_and_only_then(export):
    first, again, other = (
        [path.name for path in export("tts", list(words), "--only", "cards")]
        for words in ("ABCD", "ABCD", "ABCE")
    )
    assert first == again
    assert [a == b for a, b in zip(first, other, strict=True)] == [False, True, True, True]


def test_a_sheet_is_also_there_under_its_name_of_release_1(run):
    *_, saved = run("export", "tts", "--only", "glue", "--json").json["files"]
    [sheet] = json.loads(Path(saved).read_text())["ObjectStates"][0]["CustomDeck"].values()
    for key, name in (("FaceURL", "zendo-glue-1.png"), ("BackURL", "zendo-glue-1-back.png")):
        used = Path(url2pathname(urlparse(sheet[key]).path))
        assert Path("output/tts", name).read_bytes() == used.read_bytes()


def test_parts_exported_one_by_one_keep_their_own_objects(run):
    for part in ("tokens", "board"):
        run("export", "tts", "--only", part)
    saved = {p.name: json.loads(p.read_text()) for p in Path("output/tts").glob("zendo-*.json")}
    names = {name: [o["Name"] for o in each["ObjectStates"]] for name, each in saved.items()}
    assert names == {"zendo-tokens.json": ["Bag"], "zendo-board.json": ["Custom_Tile"]}


def test_one_object_holds_a_whole_game_at_its_relative_sizes(run, short_rules):
    command = "export", "tts", "zendo", "--content", short_rules("short"), "--json"
    *images, saved = map(Path, run(*command).json["files"])
    things = {o["Nickname"]: o for o in json.loads(saved.read_text())["ObjectStates"]}

    def millimetres(name):
        """A tile's shorter side is 2 units at scale 1, and a card is 3.06 units tall."""
        thing = things[name].get("ContainedObjects", [things[name]])[0]
        units = {"Custom_Tile": 2, "Card": 3.06}[thing["Name"]] * thing["Transform"]["scaleZ"]
        return round(units * 88.9 / 3.06, 1)

    sizes = {"board": 189.5, "red piece": 22.5, "blue anti-piece": 14, "token": 20}
    sizes |= {"Clause cards": 63, "Official rules": 60}
    assert {name: millimetres(name) for name in sizes} == sizes
    assert [len(things[f"green {n}"]["ContainedObjects"]) for n in ("piece", "anti-piece")] == [
        22,
        20,
    ]
    addresses = set(re.findall(r'URL": "(.*?)"', saved.read_text()))
    assert addresses == {image.resolve().as_uri() for image in images}
    places = {(o["Transform"]["posX"], o["Transform"]["posZ"]) for o in things.values()}
    assert len(places) == len(things)


@pytest.fixture
def deck(write):
    return write("my [1].csv", "name\n" + "".join(f"Card {n}\n" for n in range(11)))


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ("poker", (825, 1125)),
        ("bridge", (750, 1125)),
        ("tarot", (900, 1500)),
        ("mini", (600, 825)),
        ("square", (825, 825)),
        ("large-square", (1125, 1125)),
        ("jumbo", (1125, 1725)),
    ],
)
def test_a_card_with_bleed_has_the_pixels_that_shops_ask_for(size, pixels, run, write):
    command = "export", "png", "--deck", write("one.csv", "name\nAce"), "--size", size, "--bleed"
    files = run(*command, "--json").json["files"]
    assert len(files) == 2
    for file in files:
        with Image.open(file) as image:
            assert image.size == pixels


@pytest.mark.parametrize(("left", "warnings"), [(1.5, 1), (3.2, 0)])
@pytest.mark.parametrize("command", ["export png --dpi 30 --deck", "deck --paper card"])
def test_text_outside_the_safe_zone_gets_one_warning(left, warnings, command, deck, run, write):
    text = f'{{text: "{{name}}", box: [{left}, 0, 50, 30], align: left}}'
    template = write("card.yaml", f"width: 63\nheight: 88\nfront:\n  - {text}\n")
    problems = run(*command.split(), deck, "--template", template, "--json").json["problems"]
    found = [problem for problem in problems if "safe zone on 11 cards" in problem["message"]]
    assert [(each["file"], each["line"]) for each in found] == [("card.yaml", 4)] * warnings


def cuts_in(svg):
    """The size of the drawing, and the x and the y of every edge that is cut."""
    root = ElementTree.parse(svg).getroot()
    size = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert list(map(float, root.get("viewBox").split())) == [0, 0, *size]
    rects = [
        [float(rect.get(key)) for key in ("x", "y", "width", "height")]
        for rect in root.find("{*}g[@id='cut']")
    ]
    edges = [
        sorted({round(r[n] + end * r[n + 2], 2) for r in rects for end in (0, 1)}) for n in (0, 1)
    ]
    return size, edges, len(rects)


@pytest.mark.parametrize(
    "options", ["--paper letter", "--paper a4 --bleed 3 --gap 1 --backs duplex", "--paper legal"]
)
def test_cut_lines_match_the_marks_of_the_same_page_of_the_pdf(options, deck, run):
    [pdf] = run("deck", deck, *options.split(), "--json").json["files"]
    files = run("export", "svg", "--deck", deck, *options.split(), "--json").json["files"]
    pages, cards = read_pdf(pdf), 0
    for file in files:
        stem, number = Path(file).stem.split("-page-")
        page = pages[int(number) - 1]
        size, edges, count = cuts_in(file)
        assert (stem, size) == (Path(pdf).stem, pytest.approx([page.width, page.height], abs=0.01))
        assert edges == [pytest.approx(cuts, abs=0.011) for cuts in page.cuts()]
        cards += count
    assert cards == 11


def test_a_whole_kits_cut_lines_match_its_pdf(run, short_rules):
    kit = "zendo", "--paper", "a4", "--content", short_rules("short")
    run("pdf", *kit)
    files = run("export", "svg", *kit, "--json").json["files"]
    pages = read_pdf("output/zendo-a4.pdf")
    assert len(files) > 8
    for file in files:
        marks = pages[int(Path(file).stem[-3:]) - 1].cuts()
        assert cuts_in(file)[1] == [pytest.approx(cuts, abs=0.011) for cuts in marks]


def test_cut_lines_stand_alone_unless_the_art_is_asked_for(deck, run):
    command = "export", "svg", "--deck", deck, "--paper", "a4", "--json"
    file = Path(run(*command, "--corner", 3).json["files"][0])
    assert ("Card 0" in file.read_text(), file.read_text().count('rx="3"')) == (False, 9)
    run(*command, "--with-art", "--dpi", 50)
    art, cuts = ElementTree.parse(file).getroot()
    data = art.get("{http://www.w3.org/1999/xlink}href").removeprefix("data:image/png;base64,")
    [page] = render(run("deck", deck, "--paper", "a4", "--json").json["files"][0])[:1]
    assert difference(Image.open(io.BytesIO(base64.b64decode(data))), page) < 3
    assert len(cuts) == 9 and "clip" not in file.read_text().replace(data, "")


def test_a_deck_goes_to_tabletop_simulator(deck, run):
    *_, saved = run("export", "tts", "--deck", deck, "--json").json["files"]
    [thing] = json.loads(Path(saved).read_text())["ObjectStates"]
    assert (len(thing["DeckIDs"]), thing["Transform"]["scaleX"]) == (11, 1)


def test_an_address_for_tabletop_simulator_is_a_plain_path(run, write):
    options = "--deck", write("cards.csv", "name\nOwl"), "--out", "my gäme", "--json"
    *_, saved = run("export", "tts", *options).json["files"]
    [sheet] = json.loads(Path(saved).read_text())["ObjectStates"][0]["CustomDeck"].values()
    assert sheet["FaceURL"].startswith("file:///") and "/my gäme/tts/" in sheet["FaceURL"]


def test_an_expansion_exports_only_its_own_cards(run, write):
    words = write("space.txt", "Nebula\nQuasar\nPulsar\nAirlock")
    *_, saved = run("export", "tts", "--expansion", words, "--json").json["files"]
    [card] = json.loads(Path(saved).read_text())["ObjectStates"]
    assert "Quasar" in card["Nickname"]


@pytest.mark.parametrize(
    "wrong", ["png clover --deck a.csv", "png --template a.yaml", "png --gap 2", "tts --corner 3"]
)
def test_options_that_would_do_nothing_are_refused(wrong, run):
    run("export", *wrong.split(), status=2)


def test_chosen_parts_take_the_kits_name_too_unless_the_whole_kit_has_it(run, write):
    def export(words, *options):
        run("export", "tts", "--keywords", write("words.txt", words), "--dpi", 30, *options)
        return Path("output/tts/clover.json").read_text()

    assert "Ant" in export("Ant\nBee\nCow\nDog", "--only", "cards")
    part = export("Elk\nBee\nCow\nDog", "--only", "cards")
    assert "Elk" in part and part == Path("output/tts/clover-cards.json").read_text()
    whole = export("Fox\nBee\nCow\nDog", "clover")
    assert "Fox" in whole and export("Ant\nBee\nCow\nDog", "--only", "cards") == whole
