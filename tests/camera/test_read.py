"""`zendo read`, on simulated photos of the exported pictures."""

import io
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from inkref.camera.zendo.prints import Prints, pictures
from inkref.files.folders import layouts_folder
from inkref.kits.zendo import templates
from inkref.layout.codes import CELLS
from inkref.photo.stamps import find_stamps
from inkref.zendo import Summary
from inkref.zendo.board import COLOURS
from inkref.zendo.cards import STANDARD_CARDS, PieceGroup
from inkref.zendo.tree import Tree
from tests.camera import trials
from tests.camera.simulator import Kit, beside, board_with, covered, moved, photograph, tidy_tree
from tests.camera.simulator.kit import Thing
from tests.printed import render

pytestmark = pytest.mark.slow

SMALL = "not (Red Adjacent to Blue)"
ROWS = "R...B/.Y.../..G../...../B..RY"
CARDS = ("clauses", "glue")
OLD_LAYOUTS = Path(__file__).parents[1] / "data/releases/2/layouts"


def laid(text, kit):
    return tidy_tree(Summary.parse(text).tree, kit, Random(0))


def kinds(found):
    return [problem["kind"] for problem in found["problems"]]


def test_a_whole_table_is_read_and_drawn_over(kit, read):
    things = board_with(ROWS, kit, Random(0), anti_pieces=12)
    things = beside(things, laid(SMALL, kit), 1)
    things = beside(things, moved(laid("Exactly 2 of Green", kit), turn=90), -1)
    things = beside(things, [kit["Yellows Apart"]], 1j, 10)
    found = read(things, "--out", "drawn", megapixels=5)
    assert {tree["reading"] for tree in found["trees"]} == {SMALL, "Exactly 2 of Green"}
    assert (found["board"], found["unsure_spaces"]) == (ROWS, [])
    assert found["official"] == "lonely-yellows"
    assert max(Image.open("drawn/table-read.jpg").size) >= 2000


def test_an_empty_socket_is_named_and_marked(kit, read):
    found = read([thing for thing in laid(SMALL, kit) if thing.name != "Blue"], status=1)
    [tree], [problem] = found["trees"], found["problems"]
    assert (tree["status"], tree["reading"]) == ("unsure", None)
    assert "socket Z of “Adjacent to” is empty" in problem["message"]
    [mark] = tree["marks"]
    assert (tree["cards"][mark["card"]], mark["socket"]) == ("Adjacent to", 1)


def test_a_card_of_the_wrong_kind_is_named(kit, read):
    things = laid("Exactly 2 of Green", kit)
    things[1] = things[1]._replace(picture=kit["Red"].picture)
    found = read(things, status=1)
    assert found["trees"][0]["status"] == "invalid"
    assert "socket # of “Exactly” needs a number" in found["problems"][0]["message"]


def test_a_covered_not_leaves_the_tree_unsure(kit, read):
    things = laid("Red Adjacent to (not Blue)", kit)
    hidden = next(thing for thing in things if thing.name == "not")
    found = read(covered(things, hidden, Random(0)), status=1)
    assert {tree["status"] for tree in found["trees"]} == {"unsure"}


def test_a_covered_space_is_named(kit, read):
    things = board_with(ROWS, kit, Random(0))
    green = next(thing for thing in things if thing.name == "green piece")
    found = read(covered(things, green, Random(1)), status=1)
    assert found["unsure_spaces"] == ["c3"]


def with_anti_pieces(kit, *places):
    """Each place is a colour, the piece that it lies on or None, a step from there, and a turn."""
    things = board_with(ROWS, kit, Random(0))
    middles = {thing.name: thing.middle for thing in things}
    for colour, piece, step, turn in places:
        at = step + (middles[f"{piece} piece"] if piece else 0)
        things += moved([kit[f"{colour} anti-piece"]], at, turn)
    return things


def test_anti_pieces_may_lie_on_pieces_on_lines_and_on_each_other(kit, read):
    on_pieces = ("red", "green", 7j, 10), ("blue", "yellow", 9, 80), ("green", "red", -6j, 200)
    elsewhere = ("yellow", None, 51 + 17j, 30), ("red", None, -66, 0), ("blue", None, -62 + 13j, 50)
    found = read(with_anti_pieces(kit, *on_pieces, *elsewhere))
    assert (found["board"], found["unsure_spaces"]) == (ROWS, [])


def test_a_piece_almost_hidden_by_an_anti_piece_is_read_or_named(kit):
    places = [("green", piece, 1, 25) for piece in ("red", "yellow", "green", "blue")]
    reading = trials.read(photograph(with_anti_pieces(kit, *places), Random(1), 1.2, margin=30))
    assert trials.board_outcome(reading, ROWS) != "wrong"
    assert set(reading.board.unsure) <= {"a1", "c3", "d1", "e1"}


@pytest.mark.parametrize("seed", [220, 233])
def test_an_anti_piece_half_under_another_leaves_its_space_sure(seed, kit):
    things, rows, chance = trials.table_with_board(seed, kit)
    assert trials.board_outcome(trials.read(photograph(things, chance, 2)), rows) == "right"


def test_a_board_in_mono_is_sure(read):
    board = Prints(layouts_folder(None)).board(5)
    faces, kit = {"board": board.face}, {}
    for name, spec in {"piece": templates.PIECE, "anti-piece": templates.ANTI_PIECE}.items():
        template = board.design.template(spec)
        faces |= {f"{c} {name}": template.front(templates.piece_fields(c)) for c in COLOURS}
    for name, face in faces.items():  # `export png` has no --ink.
        picture = Image.fromarray((255 * pictures([face], "mono", 5)[0]).astype("uint8"))
        kit[name] = Thing(name, picture, face.width, face.height)
    rows = "YYYYY/YRGBY/...../Y.Y.Y/BG..R"
    found = read(board_with(rows, kit, Random(0), anti_pieces=8))
    assert (found["board"], found["unsure_spaces"]) == (rows, [])


@pytest.mark.parametrize(
    "rows", ["R..B/.Y../..../G..R", "R....B/.Y..../" + "....../" * 3 + "G....R"]
)
def test_other_boards_are_told_by_their_stamps(rows, read):
    side = rows.count("/") + 1
    kit = Kit.exported(Path(), "--house", f"board={side}", parts=("board", "pieces"), dpi=110)
    assert read(board_with(rows, kit, Random(0), 8, space=170 / side))["board"] == rows


def test_a_board_size_that_is_asked_for_outranks_the_photos(kit, read):
    things = beside(board_with(ROWS, kit, Random(0)), laid(SMALL, kit), 1)
    asked = read(things, "--house", "Board=4", megapixels=3)
    assert len(asked["trees"][0]["legal"]["board"].split("/")) == 4


def test_a_designers_card_at_another_size_needs_only_their_content(read, write):
    write("mine/clauses.yaml", "add:\n  - {name: Warm, colours: [red, yellow]}\n")
    kit = Kit.exported(Path(), "--content", "mine", "--size", "poker", parts=CARDS, dpi=110)
    cards = {card.name: card for card in STANDARD_CARDS}
    leaves = Tree(PieceGroup("Warm", ("red", "yellow"))), Tree(cards["Blue"])
    things = tidy_tree(Tree(cards["North of"], leaves), kit, Random(0))
    assert read(things, "--content", "mine")["trees"][0]["reading"] == "Warm North of Blue"
    assert kinds(read(things, status=1)) == ["card-unknown"]


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_every_stamp_survives_the_saving_of_ink(ink, run):
    run("pdf", "zendo", "--only", "board", "--only", "glue", "--paper", "a4", "--ink", ink)
    pages = [page for path in Path("output").glob("*.pdf") for page in render(path, dpi=110)]
    assert sum(len(find_stamps(page)) for page in pages) == 4 + 48


@pytest.mark.parametrize("options", [["--no-stamps"], ["--layouts", OLD_LAYOUTS]])
def test_unstamped_cards_are_told_what_to_print_again(options, read):
    kit = Kit.exported(Path(), *options, parts=CARDS, dpi=100)
    [problem] = read(laid(SMALL, kit), status=1)["problems"]
    assert problem["kind"] == "photo-no-stamps"
    assert "--only clauses --only glue" in problem["remedy"]


def picture(size):
    Image.new("1", size).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "photo-type"),
        (b"Red Adjacent to Blue", "photo-type"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "photo-type"),
        (picture((400, 300))[:60], "photo-type"),
        (picture((CELLS, CELLS)), "photo-no-stamps"),
        (picture((6000, 5000)), "over-limit"),
    ],
    ids=["empty", "text", "heic", "cut short", "tiny", "huge"],
)
def test_a_file_that_shows_no_table_is_refused(data, kind, run):
    Path("table.jpg").write_bytes(data)
    assert kinds(run("zendo", "read", "table.jpg", "--json", status=1).json) == [kind]


def test_without_the_extra_it_says_how_to_get_it(run, monkeypatch):
    for module in ("inkref.camera.zendo.reader", "inkref.photo.stamps"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    monkeypatch.setitem(sys.modules, "pyapriltags", None)
    Path("table.jpg").write_bytes(picture((400, 300)))
    assert ".[camera]" in run("zendo", "read", "table.jpg", status=1).output
