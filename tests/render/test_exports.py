import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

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
        assert image.size == (709 + 2 * 38, 709 + 2 * 38)
        assert {image.getpixel((x, 400)) for x in range(55)} == {image.getpixel((784, 0))}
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
    *images, saved = export("tts", words)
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
    *_, saved = export("tts", ["[b]Bold"], "--url", "https://example.org/kit/")
    [card] = json.loads(saved.read_text())["ObjectStates"]
    assert (card["Name"], card["Nickname"]) == ("Card", "(b)Bold")
    assert card["CustomDeck"]["1"]["FaceURL"] == "https://example.org/kit/clover-cards-1.png"
