from pathlib import Path

import pytest
from PIL import Image, ImageCms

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
    *_, (box, _) = read_pdf(PDF)[1].images  # Those before it are its bleed.
    return render(PDF, dpi=25.4)[1].getpixel((box.left + x, box.top + y))


def test_an_image_is_embedded_once_at_the_prints_resolution(back, print_cards, numbered):
    back(Image.new("RGB", (3000, 2000), "red"))
    pages = print_cards(numbered(4 * 14), *WITH_BACKS)
    images = [image for page in pages for image in page.images]
    # The wider one is for the bleed: 68 mm at 300 dpi.
    assert {size for _, size in images} == {(709, 709), (803, 709)}
    assert (
        sum(round(box.right - box.left) == round(box.bottom - box.top) == 60 for box, _ in images)
        == 14
    )
    assert PDF.read_bytes().count(b"/Subtype /Image") == 2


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
        ("CMYK", (255, 0, 0, 0), "back.jpg", (0, 174, 239)),
        ("CMYK", (255, 0, 255, 0), "back.jpg", (0, 167, 84)),
        ("1", 0, "back.png", (0, 0, 0)),
    ],
)
def test_images_of_every_mode_keep_their_colour(mode, colour, name, printed, back, print_cards):
    back(Image.new(mode, (800, 800), colour), name)
    print_cards(list("ABCD"), *WITH_BACKS)
    assert colour_at(30, 30) == pytest.approx(printed, abs=8)


def profile_with_red_and_green_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


@pytest.mark.parametrize(
    ("mode", "colour", "name", "printed"),
    [
        ("RGB", (255, 0, 0), "back.jpg", (0, 255, 0)),
        ("RGBA", (255, 0, 0, 128), "back.png", (127, 255, 127)),
        ("CMYK", (255, 0, 255, 0), "back.jpg", (0, 167, 84)),  # The profile is not of its inks.
    ],
)
def test_a_pictures_profile_is_respected(mode, colour, name, printed, back, print_cards):
    back(
        Image.new(mode, (800, 800), colour), name, icc_profile=profile_with_red_and_green_swapped()
    )
    print_cards(list("ABCD"), *WITH_BACKS)
    assert colour_at(30, 30) == pytest.approx(printed, abs=6)


def test_an_srgb_profile_or_a_damaged_one_changes_no_pixel(back, print_cards):
    picture = Image.merge("RGB", [Image.radial_gradient("L").resize((800, 800))] * 3)
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    files = set()
    for profile in (None, srgb, srgb[:200], b"nonsense"):
        back(picture, icc_profile=profile)
        print_cards(list("ABCD"), *WITH_BACKS)
        files.add(PDF.read_bytes())
    assert len(files) == 1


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
