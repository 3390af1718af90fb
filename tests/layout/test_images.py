from pathlib import Path

import pytest
from PIL import Image

from tests.printed import read_pdf, render

PDF = Path("output/clover-cards-a4.pdf")
WITH_BACKS = "--layouts", "mine", "--backs", "duplex"


@pytest.fixture
def back(write):
    def use_as_back(image, name="back.png", **options):
        write("mine/clover-card.yaml", f"back:\n  - image: {name}\n")
        image.save(Path("mine", name), **options)

    return use_as_back


def colour_at(x, y):
    """On the back of a lone card, in mm from its top left."""
    [(box, _)] = read_pdf(PDF)[1].images
    return render(PDF, dpi=25.4)[1].getpixel((box.left + x, box.top + y))


def test_an_image_is_embedded_once_at_the_prints_resolution(back, print_cards, numbered):
    back(Image.new("RGB", (3000, 2000), "red"))
    pages = print_cards(numbered(4 * 14), *WITH_BACKS)
    assert [size for page in pages for _, size in page.images] == [(709, 709)] * 14
    assert PDF.read_bytes().count(b"/Subtype /Image") == 1


def test_a_photo_is_turned_upright_by_its_exif_tag(back, print_cards):
    photo = Image.new("RGB", (3200, 1600), "blue")
    photo.paste("red", (0, 0, 1600, 1600))
    exif = Image.Exif()
    exif[0x0112] = 6  # Its left side belongs at the top.
    back(photo, "back.jpg", exif=exif)
    print_cards(list("ABCD"), *WITH_BACKS)
    assert colour_at(50, 10) == pytest.approx((255, 0, 0), abs=8)
    assert colour_at(10, 50) == pytest.approx((0, 0, 255), abs=8)


@pytest.mark.parametrize(
    ("mode", "colour", "name", "printed"),
    [
        ("RGBA", (0, 0, 0, 0), "back.png", (255, 255, 255)),
        ("I;16", 128 * 257, "back.png", (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "back.jpg", (0, 255, 255)),
        ("1", 0, "back.png", (0, 0, 0)),
    ],
)
def test_images_of_every_mode_keep_their_colour(mode, colour, name, printed, back, print_cards):
    back(Image.new(mode, (800, 800), colour), name)
    print_cards(list("ABCD"), *WITH_BACKS)
    assert colour_at(30, 30) == pytest.approx(printed, abs=8)


def test_a_coarse_image_gets_a_warning(back, run):
    back(Image.new("RGB", (100, 100)))
    [problem] = run("lint", "--layouts", "mine", "--json").json["problems"]
    assert (problem["severity"], problem["line"]) == ("warning", 2)
    assert "42 dpi" in problem["message"]


@pytest.mark.parametrize("side", [7000, 20_000])
def test_a_huge_image_is_refused(side, back, run):
    back(Image.new("1", (side, side)))
    assert "too many pixels" in run("pdf", "--only", "cards", *WITH_BACKS, status=1).stderr


def test_a_damaged_image_is_refused(back, run):
    back(Image.effect_noise((400, 400), 50))
    Path("mine/back.png").write_bytes(Path("mine/back.png").read_bytes()[:500])
    assert "is damaged" in run("pdf", "--only", "cards", *WITH_BACKS, status=1).stderr
