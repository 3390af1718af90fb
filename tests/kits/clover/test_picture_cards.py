from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from inkref.content.clover.lists.keyword import Keyword
from inkref.files.folders import layouts_folder
from inkref.kits.clover.keyword_cards import keyword_pile
from inkref.layout.design import Design
from inkref.layout.pages.fingerprints import fingerprint
from inkref.problems import Problems, Spot
from inkref.render.raster import rasterise
from inkref.render.svg import render_svg
from tests.places import DATA

MAGENTA = 255, 0, 255


def card_face(card, design):
    return keyword_pile([card], design).cutouts[0].front


def pictured(name, shows_text=False, size=(400, 400), colour=MAGENTA, ending="png", line=1):
    path = Path(f"{name}.{ending}")
    Image.new("RGB", size, colour).save(path)
    return Keyword(name, Spot("list.csv", line), picture=path, shows_text=shows_text)


def design_of(layouts=None):
    return Design(layouts_folder(layouts), Problems())


def drawn(face):
    """At ten pixels to the millimetre."""
    return next(rasterise([face], (round(10 * face.width), round(10 * face.height))))


def magenta_box(image):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, MAGENTA)).convert("L")
    return [edge / 10 for edge in distance.point(lambda level: 255 * (level < 9)).getbbox()]


@pytest.mark.parametrize("layouts", [None, DATA / "format-1/project"])
@pytest.mark.parametrize(("shows_text", "side"), [(False, 17), (True, 14)])
def test_a_picture_prints_large_on_its_own_edge(shows_text, side, layouts):
    design = design_of(layouts)
    face = card_face([pictured("Cat", shows_text), Keyword("Dog", Spot()), None, None], design)
    left, top, right, bottom = magenta_box(drawn(face))
    assert min(right - left, bottom - top) >= side - 0.2
    assert (left + right) / 2 == pytest.approx(30, abs=0.2) and top > 2 and bottom < 23
    svg = render_svg(face)
    assert ('aria-label="Cat"' in svg, 'aria-label="Dog"' in svg) == (shows_text, True)
    assert list(design.problems) == []


@pytest.mark.parametrize("shows_text", [False, True])
def test_the_card_does_not_show_which_way_is_up(shows_text):
    image = drawn(card_face([pictured("Same", shows_text, (600, 300))] * 4, design_of()))
    difference = ImageChops.difference(image, image.rotate(90)).convert("L").reduce(6)
    assert ImageStat.Stat(difference).extrema[0][1] < 60


@pytest.mark.parametrize("ending", ["jpg", "webp", "gif", "bmp"])
def test_a_wide_picture_of_any_kind_is_whole(ending):
    card = [pictured("Bus", size=(800, 400), ending=ending), None, None, None]
    left, top, right, bottom = magenta_box(drawn(card_face(card, design_of())))
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.1)


def test_a_picture_card_has_the_size_and_back_of_the_others(write):
    write("mine/clover-card.yaml", "width: 70\nback: [{rect: [0, 0, 70, 70], fill: red}]")
    cards = [[pictured("Cat"), None, None, None], [Keyword("Dog", Spot()), None, None, None]]
    cat, dog = keyword_pile(cards, design_of(Path("mine"))).cutouts
    assert cat.front[:2] == (70, 70)
    assert fingerprint(cat.back) == fingerprint(dog.back)


def test_a_repainted_picture_changes_its_card():
    red, blue = (
        fingerprint(card_face([pictured("Cat", colour=colour)] * 4, design_of()))
        for colour in ("red", "blue")
    )
    assert red != blue


def test_coarse_pictures_give_one_warning_and_a_damaged_one_an_error_at_its_line():
    design = design_of()
    coarse = [pictured(f"Tiny{line}", size=(40, 40), line=line) for line in (3, 2, 1)]
    broken = pictured("Broken", line=4)
    broken.picture.write_text("no picture")
    card_face([*coarse, broken], design)
    assert [(p.severity, p.spot.line) for p in design.problems] == [("warning", 1), ("error", 4)]
