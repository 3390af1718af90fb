"""The tabs, slits and screens, by the geometry of the lines that are drawn for the scissors."""

import math
from itertools import product

import pytest

from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.catalogue import KITS
from inkref.kits.kit import Job
from inkref.layout.boxes import Shape
from inkref.layout.checks.faults import layers_of
from inkref.layout.checks.paint import Painted
from inkref.layout.design import Dimensions
from inkref.layout.sizes import card_size
from inkref.problems import Problems
from tests.printed import read_pdf

INK = "#22283a"


def pile_of(part, card=60):
    job = Job(KITS, content_folder(None), layouts_folder(None), Problems())
    job.design.resize(Dimensions(card_size(str(card)), ["a3"]))
    return KITS["clover"].parts[part](job).piles[-1]


def lines(boxes, wanted):
    for each in layers_of(boxes):
        if isinstance(each, Painted) and isinstance(each.box, Shape) and wanted(each.box):
            for contour in each.box.contours:
                yield [each.place.point(*point) for point in contour.points()]


def cuts(face):
    found = lines(face.boxes, lambda shape: shape.stroke == INK and shape.weight < 0.5)
    return [line for line in found if math.dist(line[0], line[-1]) > 10]


@pytest.mark.parametrize("card", [45, 60, 80])
def test_each_card_tucks_under_two_tabs_that_cover_no_keyword(card):
    board = pile_of("boards", card).cutouts[0].front
    middle = board.width / 2
    tabs = [[(x - middle, y - middle) for x, y in cut] for cut in cuts(board) if len(cut) == 3]
    hinges = set()
    for start, point, end in tabs:
        hinge = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        assert 0 < math.hypot(*hinge) - card < 1  # Just outside the cards.
        # A keyword's box starts 11.5 mm along its edge, and 3 mm in.
        assert 10 < card - math.hypot(*point) < 11.5 + 3
        assert math.dist(start, end) / 2 < 11.5 + 3
        hinges.add((round(hinge[0] / card), round(hinge[1] / card)))
    for across, down in product((-1, 1), repeat=2):  # A card's two opposite corners.
        assert {(across, 0), (0, down)} <= hinges


@pytest.mark.parametrize("card", [45, 60, 80])
def test_a_clue_slip_goes_through_both_slits_of_a_leaf(card):
    pile = pile_of("boards", card)
    board, long, deep = pile.cutouts[0].front, pile.offcut.width / 2, pile.offcut.height / 4
    slits = [cut for cut in cuts(board) if len(cut) == 2]
    assert len(slits) == 8
    assert all(0.5 < math.dist(*slit) - deep < 2 for slit in slits)
    left, right = sorted(slit for slit in slits if slit[0][1] < board.height / 2 - card)
    assert 2 * 5 < long - (right[0][0] - left[0][0]) < 2 * 8


def test_each_boards_sheet_has_slips_below_its_marks(run):
    [file] = run("pdf", "--only", "boards", "--paper", "letter", "--json").json["files"]
    page = read_pdf(file)[-1]
    [note] = [run for run in page.runs if run.text.startswith("Clue slip")]
    assert page.cuts()[1][-1] + 3 < note.box[1] < page.runs[-1].box[1] - 4 * 14 + 2


def test_a_screens_halves_slot_together_and_hide_the_cards_at_a_table_of_four():
    screen = pile_of("rules").cutouts[0].front
    (upper, lower), tall = (
        sorted(c for c in cuts(screen) if c[0][0] == c[1][0])[::-1],
        screen.height / 2,
    )
    # One slit runs from the top to the middle, and the other from the middle to the foot.
    assert [y for _, y in upper] == [0, tall / 2]
    assert [y - tall for _, y in lower] == [tall / 2, tall]
    folds = {line[0][1] < tall: line[0][0] for line in lines(screen.boxes, lambda s: s.dash)}
    half, wing = upper[0][0] - folds[True], folds[True]
    assert (folds[False] - lower[0][0], screen.width - folds[False]) == (half, wing)
    assert 2 * half > 186 + 4

    def is_hidden(x, y, eye_x, eye_y, eye_height=400):
        """From the board's middle, with y towards the front wall, which touches the board."""
        to_front, to_side = (95 - y) / (eye_y - y), (half - x) / (eye_x - x) if eye_x else math.inf
        along = min(to_front, to_side)
        return eye_height * along < tall and y + along * (eye_y - y) > 95 - wing

    # Eyes are 650 mm from the table's middle, and a board 430.
    for eye in ((0, 430 + 650), (650, 430)):
        assert all(is_hidden(x, y, *eye) for x, y in product(range(-55, 56, 10), repeat=2))
