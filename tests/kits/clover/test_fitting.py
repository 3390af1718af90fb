"""Keyword cards at other sizes, and backs that give the answer away."""

from pathlib import Path

import pytest
from PIL import Image

from tests.printed import read_pdf

BOARDS = "pdf", "--only", "boards"


def test_a_size_makes_square_cards_and_says_so(print_cards, run):
    [page] = print_cards(list("ABCD"), "--size", "poker")
    assert [end - start for start, end in page.cuts()] == pytest.approx([63.5, 63.5], abs=0.02)
    said = run("pdf", "--only", "cards", "--keywords", "words.txt", "--size", "poker").stderr
    assert "keyword cards are square, so they are 63.5 mm" in said


@pytest.mark.slow
@pytest.mark.parametrize(("card", "paper", "board"), [(65, "a4", 196), (80, "a3", 226)])
def test_the_board_grows_with_its_cards_if_the_paper_allows(card, paper, board, run):
    assert "warning" not in run(*BOARDS, "--size", card, "--paper", paper).stderr
    page, *_ = read_pdf(f"output/clover-boards-{paper}.pdf")
    assert [cuts[1] - cuts[0] for cuts in page.cuts()] == pytest.approx([board] * 2, abs=0.02)


def test_where_the_paper_does_not_allow_it_the_run_says_what_no_longer_fits(run, write):
    write("mine/clover-card.yaml", "width: 80")
    [problem] = run(*BOARDS, "--layouts", "mine", "--json").json["problems"]
    assert (problem["severity"], Path(problem["file"]).parent.name) == ("warning", "mine")
    assert "clues no longer fit" in problem["message"]
    assert "such as a3, or make the cards at most 75 mm" in problem["remedy"]
    assert "a board for keyword cards of 95 mm" in run(*BOARDS, "--size", 95, status=1).stderr


@pytest.mark.parametrize(
    ("back", "shows_up"),
    [
        ("image: sky.png", True),
        ("image: rings.jpg", False),
        ('{text: "1", box: [27, 27, 6, 6], size: 7}', True),
        ("{rect: [10, 20, 40, 20], fill: leaf}", True),
        ("{use: clover, at: [30, 30], with: {dark: leaf, light: sprout}}", False),
    ],
)
def test_a_back_that_shows_which_way_is_up_gets_a_warning(back, shows_up, run, write):
    write("mine/clover-card.yaml", f"format: 1\nback:\n  - {back}\n")
    Image.linear_gradient("L").point(lambda v: 120 + v // 8).resize((800, 800)).save("mine/sky.png")
    Image.radial_gradient("L").resize((800, 800)).save("mine/rings.jpg")
    words = write("words.txt", "Sun\nSand\nSea\nSky")
    command = "pdf", "--only", "cards", "--keywords", words, "--layouts", "mine", "--json"
    found = [p for p in run(*command).json["problems"] if "which way is up" in p["message"]]
    assert [(Path(p["file"]).name, p["line"]) for p in found] == [
        ("clover-card.yaml", 2)
    ] * shows_up


@pytest.mark.parametrize("side", [45, 60, 63.5, 70])
def test_the_built_in_back_does_not_at_any_size(side, run, write):
    write("mine/clover-card.yaml", f"width: {side}")
    words = write("words.txt", "Sun\nSand\nSea\nSky")
    said = run("pdf", "--only", "cards", "--keywords", words, "--layouts", "mine").stderr
    assert "which way is up" not in said
