"""Tuck boxes: the flat shape by its geometry, and the PDF read back."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkref.kits.box.net import WHOLE, Size, net_of
from tests.printed import page_texts, read_pdf

sizes = st.builds(Size, st.integers(20, 150), st.integers(20, 150), st.integers(8, 120))


def edges(net):
    return [(a, b) for a, b in pairwise([*net.outline, net.outline[0]]) if a != b]


def cross(one, other):
    def side(line, point):
        (ax, ay), (bx, by) = line
        return round((bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax), 6)

    return all(side(a, b[0]) * side(a, b[1]) < 0 for a, b in ((one, other), (other, one)))


def reach(net, panel, edge, way):
    """How far the paper goes beyond the middle of a panel's top or bottom edge."""
    x = panel.x + panel.width / 2
    level = [a[1] for a, b in edges(net) if a[1] == b[1] and min(a[0], b[0]) < x < max(a[0], b[0])]
    return max(way * (y - edge) for y in level)


@given(sizes)
def test_the_net_folds_into_a_closed_box(size):
    net = net_of(size, WHOLE)
    back, front = net.faces["back"], net.faces["front"]
    ring = sorted([back, front, *net.sides])
    assert [panel.width for panel in ring] == [size.wide, size.deep] * 2
    assert all(a.x + a.width == pytest.approx(b.x) for a, b in pairwise(ring))
    top, bottom = back.y, back.y + size.tall
    assert 0 < back.x < size.deep  # The seam lies within the last side.
    tuck = reach(net, back, top, -1) - size.deep
    assert 6 <= tuck < size.tall
    floors = [reach(net, face, bottom, 1) for face in (back, front)]
    assert max(floors) < size.deep and sum(floors) >= size.deep + 6
    for side in net.sides:
        assert 0 < reach(net, side, top, -1) < size.wide / 2
        assert 0 < reach(net, side, bottom, 1) < size.wide / 2
    hinges = {round(a[1] - top, 6) for a, b in net.folds if a[1] == b[1]}
    assert hinges == {-size.deep, 0, size.tall}
    assert sorted(a[0] for a, b in net.folds if a[0] == b[0]) == [panel.x for panel in ring]


@given(sizes, st.sampled_from([WHOLE, ["back"], ["front"]]))
def test_no_cut_crosses_another_or_a_fold_and_each_piece_has_a_seam(size, faces):
    net = net_of(size, faces)
    assert not any(cross(a, b) for a, b in combinations([*edges(net), *net.folds], 2))
    assert all(0 <= x <= net.width + 1e-9 and 0 <= y <= net.height + 1e-9 for x, y in net.outline)
    assert net.width - len(faces) * (size.wide + size.deep) >= 7


def deck(write, cards):
    return write("herd.csv", f"name,copies\nGoat,{cards}\n")


@pytest.mark.parametrize(
    ("options", "stack"),
    [((), 11), (("--thickness", "0,4"), 20), (("--thickness", 0.1, "--backs", "fold"), 10)],
)
def test_a_decks_box_holds_its_cards_with_little_to_spare(options, stack, run, write):
    answer = run("deck", deck(write, 50), "--box", "--paper", "a3", "--json", *options).json
    assert answer["files"] == ["output/herd-a3.pdf", "output/herd-box-a3.pdf"]
    [page] = read_pdf(answer["files"][1])
    # The four folds as long as a card are the box's corners, whichever way it lies on the sheet.
    long = [s for s in page.strokes if abs(s.right - s.left + s.bottom - s.top - 88.9 - 2) < 0.02]
    wide, deep, other = (b - a for a, b in pairwise(sorted(s.left + s.top for s in long)))
    assert (wide, other) == pytest.approx((63.5 + 2, 63.5 + 2), abs=0.02)
    assert stack + 1 < deep < stack + 4
    assert "50 cards" in page.text


def test_a_box_too_large_for_the_sheet_comes_in_two_or_says_what_to_do(run, write):
    def ask(cards, paper, status=0):
        command = "deck", deck(write, cards), "--box", "--json", "--thickness", 0.5
        return run(*command, "--paper", paper, status=status).json

    answer = ask(120, "letter")
    [warning] = answer["problems"]
    assert warning["kind"] == "box-in-two" and "a3" in warning["remedy"]
    assert len(page_texts(answer["files"][1])) == 2
    assert ask(120, "a3")["problems"] == []
    assert [each["kind"] for each in ask(400, "letter", status=1)["problems"]] == ["box-too-large"]


@pytest.mark.slow
def test_the_kits_boxes_hold_every_card_and_keep_to_the_printed_area(run):
    answer = run("pdf", "--only", "box", "--paper", "a4", "--json").json
    assert (answer["files"], answer["problems"]) == (
        ["output/clover-box-a4.pdf", "output/zendo-box-a4.pdf"],
        [],
    )
    pages = [page for file in answer["files"] for page in read_pdf(file)]
    for label in ("220 keyword cards", "60 clause cards", "official rule cards", "Tokens"):
        assert any(label in page.text for page in pages)
    for line in (line for page in pages for line in page.strokes):
        assert 10 <= line.left <= line.right <= 200 and 19 <= line.top <= line.bottom <= 278
