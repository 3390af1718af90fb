"""Backs, by positions read from the PDF. Here each back repeats its card's top word."""

import re

import pytest

from tests.printed import page_texts, read_pdf

WIDTH, HEIGHT = 210, 297
MINE = "--layouts", "mine"
TELL_TALE = """\
front: &face
  - {each: keywords, if: edge is 0, text: "{word}", box: [5, 25, 50, 10]}
back: *face
"""


@pytest.fixture(autouse=True)
def tell_tale_cards(write):
    write("mine/clover-card.yaml", TELL_TALE)


def behind(point, edge):
    x, y = point
    return (WIDTH - x, y) if edge == "long" else (x, HEIGHT - y)


def assert_behind(front, back, edge, offset=(0, 0)):
    x, y = behind(front.centre, edge)
    assert back.centre == pytest.approx((x + offset[0], y + offset[1]), abs=0.05)
    assert back.turn == (0 if edge == "long" else 180)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_each_back_lands_behind_its_own_front_also_on_a_part_filled_sheet(
    edge, print_cards, numbered
):
    pages = print_cards(numbered(4 * 16), *MINE, "--backs", "duplex", "--flip", edge)
    assert [len(page.words) for page in pages] == [12, 12, 4, 4]
    for fronts, backs in (pages[:2], pages[2:]):
        by_word = {run.text: run for run in backs.words}
        for front in fronts.words:
            assert_behind(front, by_word[front.text], edge)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_saved_offset_moves_the_backs_of_that_edge_alone(edge, print_cards, run):
    run("calibrate", "--flip", edge, "--save", "1,5", "-0.5")
    for flip in ("long", "short"):
        fronts, backs = print_cards(list("ABCD"), *MINE, "--backs", "duplex", "--flip", flip)
        assert_behind(*fronts.words, *backs.words, flip, (1.5, -0.5) if flip == edge else (0, 0))


@pytest.mark.parametrize(("size", "edge"), [("", "short"), ("width: 88", "long")])
def test_folded_backs_mirror_their_fronts_across_the_middle(
    size, edge, print_cards, numbered, write
):
    write("mine/clover-card.yaml", TELL_TALE.replace("50, 10", "width - 10, 10") + size)
    pages = print_cards(numbered(4 * 7), *MINE, "--backs", "fold")
    assert sum(len(page.words) for page in pages) == 14
    for page in pages:
        half = len(page.words) // 2
        for front, back in zip(page.words[:half], page.words[half:], strict=True):
            assert front.text == back.text
            assert_behind(front, back, edge)


@pytest.mark.slow
def test_in_a_two_sided_kit_every_sheet_to_cut_is_on_a_front(run):
    run("pdf", "zendo", "--paper", "a4", "--backs", "duplex")
    pages = page_texts("output/zendo-a4.pdf")
    footers = [re.search(r".*(VogonZendo · .*) page \d+$", page)[1] for page in pages]
    assert sum(footer.endswith("backs") for footer in footers) >= 11
    for number, footer in enumerate(footers):
        if footer.endswith("backs"):
            assert (number % 2, footer) == (1, f"{footers[number - 1]} · backs")
    assert "both sides of the paper, turning on the long edge" in pages[0]


def test_the_calibration_cross_shows_through_at_zero_and_plus_is_right_and_down(run):
    front, back = read_pdf(run("calibrate", "--paper", "a4", "--json").json["files"][0])
    arms = [
        line
        for line in front.strokes
        if max(line.right - line.left, line.bottom - line.top) == pytest.approx(120)
    ]
    assert [((a.left + a.right) / 2, (a.top + a.bottom) / 2) for a in arms] == [
        pytest.approx((WIDTH / 2, HEIGHT / 2))
    ] * 2
    for label, shift in (("0", 0), ("+3", 3), ("−6", -6)):
        right, down = (run.centre for run in back.words if run.text == label)
        assert (right[0], down[1]) == pytest.approx(
            (WIDTH / 2 + shift, HEIGHT / 2 + shift), abs=0.3
        )
