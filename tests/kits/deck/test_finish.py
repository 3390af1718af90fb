"""What a shop needs of a card, seen in its image at ten pixels to the millimetre."""

from pathlib import Path

import pytest
from PIL import Image

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def card(run, write):
    """Gives the colour at any point of a card of 40 × 40 mm, from its cut corner."""

    def draw(elements, bleed=0, more=""):
        write("t.yaml", f"width: 40\nheight: 40\nshows: []\n{more}\nfront: [{elements}]")
        options = "--template", "t.yaml", "--dpi", 254, "--bleed", bleed, "--json"
        answer = run("export", "png", "--deck", write("c.csv", "name\nI"), *options).json
        image = Image.open(answer["files"][0]).copy()
        return lambda x, y: image.getpixel((round(10 * (x + bleed)), round(10 * (y + bleed))))

    return draw


def test_bleed_has_what_a_picture_has_more_and_stretches_it_only_beyond_that(card):
    picture = Image.new("RGB", (440, 400), "blue")
    picture.paste("red", (15, 0, 425, 400))
    picture.save("wide.png")
    at = card("{image: wide.png}", bleed=4)
    assert [at(x, 20) for x in (-3.5, -1, 1, 41, 43.5)] == [BLUE, BLUE, RED, BLUE, BLUE]
    assert at(20, -3) == RED


def test_bleed_has_the_real_shapes(card):
    shapes = "circle: [6, 10, 8]", "circle: [40, 10, 5]", "rect: [10, 30, 10, 11]"
    at = card(", ".join(f'{{{shape}, fill: "#ff0000"}}' for shape in shapes), bleed=4)
    assert [at(-1, 10), at(-3, 10), at(43.5, 10), at(43.5, 5.5)] == [RED, WHITE, RED, WHITE]
    assert [at(15, 43.5), at(25, 43.5)] == [RED, WHITE]


def test_opacities_multiply_and_go_on_into_the_bleed(card):
    half = '{rect: [0, 0, 40, 20], fill: "#000000", opacity: 0.5}'
    at = card(f"{half}, {{at: [0, 20], opacity: 0.5, group: [{half}]}}", bleed=3)
    greys = [at(*point)[0] for point in ((20, 10), (-2, -2), (20, 30), (42, 30))]
    assert greys == pytest.approx([128, 128, 191, 191], abs=2)


def test_an_outline_lies_round_the_letters(card):
    paint = 'colour: "#ff0000", outline: "#0000ff", outline-weight: 1'
    at = card(f'{{text: "{{name}}", box: [5, 5, 30, 30], size: 60, {paint}}}')
    across = [at(x / 10, 20) for x in range(100, 300)]
    assert at(20, 20) == RED and across.count(BLUE) == pytest.approx(20, abs=3)


def test_corners_are_cut_round_unless_there_is_bleed(card, run):
    ground = '{rect: [0, 0, 40, 40], fill: "#ff0000"}'
    assert card(ground, more="corner: 5")(0.6, 0.6) == WHITE
    assert card(ground, bleed=2, more="corner: 5")(0.6, 0.6) == RED
    answer = run("export", "svg", "--deck", "c.csv", "--template", "t.yaml", "--json").json
    assert 'rx="5"' in Path(answer["files"][0]).read_text()
