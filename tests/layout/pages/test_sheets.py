"""How sheets are filled, by positions and pixels read from the PDF."""

from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.printed import MM, inked_box, read_pdf, render

PAPERS = {
    "a4": (210, 297),
    "letter": (8.5 * 25.4, 11 * 25.4),
    "a3": (297, 420),
    "legal": (8.5 * 25.4, 14 * 25.4),
    "tabloid": (11 * 25.4, 17 * 25.4),
}
RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
# Each side has its name near the top, above a red band on blue, with a line for the scissors.
TEMPLATE = """\
width: 63.5
height: 88.9
front: &face
  - {rect: [0, 0, width, height], fill: "#0000ff"}
  - {rect: [0, 20, width, 10], fill: "#ff0000"}
  - {text: "{name}", box: [4, 4, width - 8, 10], colour: paper}
  - {rect: [0, 0, width, height], stroke: paper, weight: 0.15}
back: *face
"""


@pytest.fixture
def deck(run, write):
    """Prints this many cards. The result has the `path` and the `pages`."""

    def print_deck(count, *options, paper="a4", template=TEMPLATE, status=0):
        write("cards.csv", "name\n" + "".join(f"Card{n}\n" for n in range(count)))
        command = "deck", "cards.csv", "--template", write("card.yaml", template)
        result = run(*command, "--paper", paper, *options, status=status)
        result.path = Path(f"output/cards-{paper}.pdf")
        result.pages = [] if status else read_pdf(result.path)
        return result

    return print_deck


def steps(cuts):
    return [round(b - a, 1) for a, b in pairwise(cuts)]


def colours(path, page, dpi=127):
    image = render(path, dpi)[page]
    return lambda x, y: image.getpixel((int(x * dpi / 25.4), int(y * dpi / 25.4)))


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "sides"), [("poker", (63.5, 88.9)), ("63x88", (63, 88))])
def test_54_poker_cards_take_six_sheets_and_keep_6_mm_from_the_edge(paper, size, sides, deck):
    result = deck(54, "--size", size, paper=paper)
    assert [len(page.words) for page in result.pages] == [9] * 6
    across, down = result.pages[0].cuts()
    assert (steps(across), steps(down)) == ([sides[0]] * 3, [sides[1]] * 3)
    width, height = PAPERS[paper]
    left, top, right, bottom = inked_box(render(result.path, 100)[0], 100)
    assert min(left, top, width - right, height - bottom) >= 6 - 0.26
    nearest = min(across[0], down[0], width - across[-1], height - down[-1])
    said = float(result.stderr.split("cuts come within ")[1].split()[0])
    assert said == pytest.approx(nearest - 0.05, abs=0.06)


@pytest.mark.parametrize(
    ("paper", "size", "on_a_sheet", "turn"),
    [
        ("a3", "poker", 18, 90),  # 3 × 6, where upright cards make 4 × 4
        ("tabloid", "poker", 18, 90),
        ("legal", "poker", 10, 90),
        ("a4", "88.9x63.5", 9, 90),
        ("a4", "tarot", 4, 0),
    ],
)
def test_a_sheet_is_filled_in_the_direction_that_holds_more(paper, size, on_a_sheet, turn, deck):
    pages = deck(2 * on_a_sheet, "--size", size, paper=paper).pages
    assert [len(page.words) for page in pages] == [on_a_sheet] * 2
    assert {run.turn for run in pages[0].words} == {turn}
    assert (pages[0].width, pages[0].height) == pytest.approx(PAPERS[paper], abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("backs", ["duplex", "manual"])
@pytest.mark.parametrize(
    ("paper", "options"),
    [("letter", ()), ("legal", ()), ("a4", ("--bleed", 3, "--gap", 2))],
    ids=["off-centre", "turned", "turned-with-bleed"],
)
def test_the_top_of_each_back_lies_behind_the_top_of_its_front(edge, backs, paper, options, deck):
    pages = deck(19, "--backs", backs, "--flip", edge, *options, paper=paper).pages
    half = len(pages) // 2
    sides = (pages[::2], pages[1::2]) if backs == "duplex" else (pages[:half], pages[half:])
    width, height = PAPERS[paper]
    assert sum(len(page.words) for page in sides[1]) == 19
    for fronts, behind in zip(*sides, strict=True):
        for front, back in zip(fronts.words, behind.words, strict=True):
            x, y = front.centre
            mirrored = (width - x, y) if edge == "long" else (x, height - y)
            assert (back.text, back.centre) == (front.text, pytest.approx(mirrored, abs=0.05))
            assert back.turn == ((0 if edge == "long" else 180) - front.turn) % 360


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "88.9x63.5", "tarot", "mini"])
def test_folded_backs_of_any_size_mirror_their_fronts(size, deck):
    for page in deck(13, "--size", size, "--backs", "fold", "--bleed", 1).pages:
        half = len(page.words) // 2
        for front, back in zip(page.words[:half], page.words[half:], strict=True):
            x, y = front.centre
            assert front.text == back.text
            assert back.centre in [
                pytest.approx(at, abs=0.05) for at in ((210 - x, y), (x, 297 - y))
            ]


def test_fronts_then_backs_says_what_to_print_and_is_not_marked_two_sided(deck):
    result = deck(20, "--backs", "manual")
    assert "print pages 1–3, put them back in the printer, and print pages 4–6" in result.stderr
    assert b"/Duplex /Simplex" in result.path.read_bytes()


def test_bleed_carries_each_colour_outwards_and_a_gap_stays_blank(deck):
    result = deck(4, "--bleed", 3, "--gap", 2)
    [page] = result.pages
    across, down = page.cuts()
    assert (steps(across), steps(down)) == ([63.5, 8, 63.5], [88.9, 8, 88.9])
    assert [run.text for run in page.words] == ["Card0", "Card1", "Card2", "Card3"]
    at, right, top = colours(result.path, 0), across[1], down[0]
    for beyond in (-1, -0.1, 0, 0.1, 1, 2.7):
        assert (at(right + beyond, top + 25), at(right + beyond, top + 50)) == (RED, BLUE)
    assert (at(right + 2.7, top - 2.7), at(right + 4, top + 25)) == (BLUE, WHITE)


def test_saving_ink_draws_no_line_where_the_bleed_begins(deck):
    result = deck(1, "--bleed", 3, "--ink", "low")
    (left, _), (top, _) = result.pages[0].cuts()
    at = colours(result.path, 0)
    assert len({at(left + tenths / 10, top + 50) for tenths in range(-25, 25)}) == 1


def test_a_picture_bleeds_too(deck):
    picture = Image.new("RGB", (750, 1050), "blue")
    picture.paste("red", (0, 0, 750, 525))
    picture.save("art.png")
    template = "width: 63.5\nheight: 88.9\nfront:\n  - image: art.png\n"
    result = deck(1, "--bleed", 3, template=template + '  - {text: "{name}", box: [9, 9, 40, 9]}')
    (left, right), (top, bottom) = result.pages[0].cuts()
    at = colours(result.path, 0)
    assert (at(left - 2.7, top - 2.7), at(right + 2.7, bottom + 2.7)) == (RED, BLUE)
    assert at(left - 4, top + 20) == WHITE


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter", "legal"])
def test_backs_bleed_unasked_and_never_over_another_card(paper, deck):
    result = deck(19, "--backs", "duplex", paper=paper)
    for sheet in (0, -2):
        front, back = (render(result.path, 50)[sheet + side] for side in (0, 1))
        back = back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        across, down = result.pages[sheet].cuts()
        for x, y in ((across[0] - 2, down[0] - 2), (across[-1] + 2, down[0] + 5)):
            pixel = int(x * 50 / 25.4), int(y * 50 / 25.4)
            assert (front.getpixel(pixel), back.getpixel(pixel)) == (WHITE, BLUE)
    # Each back is its own colour, so a bleed that strayed would show just inside a neighbour.
    own = TEMPLATE.replace("back: *face", "back:\n  - {rect: [0, 0, width, height], fill: ink}")
    own += '  - {if: name is Card0, rect: [0, 0, width, height], fill: "#000000"}\n'
    result = deck(19, "--backs", "duplex", paper=paper, template=own)
    across, down = result.pages[0].cuts()
    at, width = colours(result.path, 1), PAPERS[paper][0]
    assert at(width - across[1] + 0.5, down[1] - 0.5) == BLACK
    assert BLACK not in (at(width - across[1] - 0.5, down[0] + 9), at(width - 50, down[1] + 0.5))


def test_no_back_has_a_cut_line_for_a_drifting_printer_to_show(deck):
    front, back = deck(9, "--backs", "duplex").pages
    assert [sum(rect.fill is None for rect in page.rects) for page in (front, back)] == [9, 0]


def test_one_card_a_page_has_its_trim_and_bleed_boxes(deck):
    result = deck(2, "--bleed", "--backs", "duplex", paper="card")
    assert [page.text for page in result.pages] == ["Card0", "Card0", "Card1", "Card1"]
    for page in pypdfium2.PdfDocument(result.path):
        whole = pytest.approx((0, 0, 2.75 * 72, 3.75 * 72), abs=0.01)
        assert page.get_mediabox() == whole == page.get_bleedbox(fallback_ok=False)
        assert page.get_trimbox(fallback_ok=False) == pytest.approx((9, 9, 189, 261), abs=0.01)
    assert colours(result.path, 1)(0.2, 9 * MM + 25) == RED
    assert "no room to fold" in deck(2, "--backs", "fold", paper="card", status=1).stderr


def test_the_version_of_the_pdf_has_the_key_duplex(deck):
    assert deck(1).path.read_bytes().startswith(b"%PDF-1.7")


def test_a_card_too_large_for_the_paper_names_the_option_and_the_most_that_fits(deck):
    said = deck(1, "--size", "200x300", status=1).stderr
    assert "--size 200x300: error" in said
    assert "at most 198 × 281 mm" in said
    assert len(deck(1, "--size", "198x281").pages) == 1


def test_an_area_made_smaller_is_never_left(deck, write):
    write("mine/papers.yaml", "area: [180, 250]")
    left, top, right, bottom = inked_box(render(deck(9, "--layouts", "mine").path, 100)[0], 100)
    assert min(left - 15, top - 23.5, 195 - right, 273.5 - bottom) >= -0.26


@pytest.mark.parametrize(
    "stored",
    [
        "marks: {longest: 2.5}",
        "marks: {shortest: 2, longest: 5, gap: 0.5, weight: 0.2}\narea: [190, 259]\nfooter: 3",
        "papers: {a4: [210, 297], letter: [215.9, 279.4]}",
        "papers: {a4: [297, 420], letter: [297, 420]}\narea: [280, 400]",
    ],
)
def test_a_papers_file_from_before_there_were_more_papers_still_prints(stored, deck, write):
    write("mine/papers.yaml", f"format: 1\n{stored}")
    assert len(deck(9, "--layouts", "mine").pages) == 1


@pytest.mark.slow
@pytest.mark.parametrize("part", ["cards", "boards", "pieces", "clauses", "glue", "official"])
def test_a_kits_marks_are_3_mm_long_and_clear_of_the_footer(part, run, write, numbered):
    words = write("words.txt", "\n".join(numbered(48)))
    [path] = run("pdf", "--only", part, "--paper", "a4", "--keywords", words, "--json").json[
        "files"
    ]
    page = read_pdf(path)[0]
    marks = [line for line in page.strokes if line.is_mark]
    across, down = page.cuts()
    marks = [m for m in marks if round(m.left, 2) in across or round(m.top, 2) in down]
    assert len(marks) >= 8
    for mark in marks:
        assert max(mark.right - mark.left, mark.bottom - mark.top) + 0.2 >= 3 - 0.01  # Round ends.
        for left, top, right, bottom in (run.box for run in page.runs[-2:]):
            apart = left - mark.right, mark.left - right, top - mark.bottom, mark.top - bottom
            assert max(apart) >= 0.9


def test_marks_give_up_their_gap_sooner_than_a_kit_a_sheet(run, write):
    write("mine/papers.yaml", "area: [186, 259]")  # Three cards leave 3 mm at each side.
    assert "(19 pages)" in run("pdf", "--only", "cards", "--layouts", "mine").stdout


def test_a_kits_small_parts_keep_to_the_area_at_any_size(run, write):
    write("mine/zendo-piece.yaml", "width: 28\ncopies: 25")
    assert "come within" not in run("pdf", "--only", "pieces", "--layouts", "mine").stderr
