"""The whole kits, read back from their PDFs."""

import re
import shutil
from collections import Counter

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner

from inkref.cli import inkref
from tests.kits.test_languages import words_in
from tests.places import DATA, ROOT
from tests.printed import inked_box, read_pdf, render

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
KITS = [(game, paper) for game in ("clover", "zendo") for paper in PAPERS]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits")
    result = CliRunner().invoke(inkref, ["pdf", "--out", str(folder)], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    return folder


@pytest.fixture(scope="module")
def pages(folder):
    return {game: read_pdf(folder / f"{game}-a4.pdf") for game in ("clover", "zendo")}


def sheets_of(pages, title):
    return [page for page in pages if f"· {title} ·" in page.runs[-2].text]


@pytest.mark.parametrize(("game", "paper"), KITS)
def test_every_page_is_on_its_paper_and_inside_the_printed_area(game, paper, folder):
    width, height = PAPERS[paper]
    for image in render(folder / f"{game}-{paper}.pdf", dpi=100):
        assert [side * 0.254 for side in image.size] == pytest.approx([width, height], abs=0.3)
        left, top, right, bottom = inked_box(image, dpi=100)
        assert max(width / 2 - left, right - width / 2) <= 95 + 0.35
        assert max(height / 2 - top, bottom - height / 2) <= 129.5 + 0.35


@pytest.mark.parametrize(("game", "paper"), KITS)
def test_the_file_embeds_its_fonts_and_has_a_title_and_bookmarks(game, paper, folder):
    data = (folder / f"{game}-{paper}.pdf").read_bytes()
    assert b"/PrintScaling /None" in data
    # A font is named twice: once for its codes, and once for its glyphs.
    assert 2 * data.count(b"/FontFile2") == data.count(b"/BaseFont") > 0
    pdf = pypdfium2.PdfDocument(data)
    assert pdf.get_metadata_value("Title") in ("So Clover!", "VogonZendo")
    assert [mark.get_title() for mark in pdf.get_toc()][:2] == ["Start here", "Rules"]


def test_the_same_input_gives_the_same_bytes(folder, run, tmp_path):
    run("pdf", "--paper", "letter")
    for name in ("clover-letter.pdf", "zendo-letter.pdf"):
        assert (tmp_path / "output" / name).read_bytes() == (folder / name).read_bytes()


def test_every_page_has_a_footer_and_more(pages):
    for kit in pages.values():
        for number, page in enumerate(kit, 1):
            assert re.fullmatch(r".+ · .+ · sheet \d+ of \d+", page.runs[-2].text)
            assert page.runs[-1].text == f"page {number}"
            assert page.words or page.rects


def test_each_keyword_prints_once_at_eleven_points_or_more(pages):
    listed = yaml.load((ROOT / "content/keywords.yaml").read_text("utf-8"), yaml.BaseLoader)
    runs = [run for page in sheets_of(pages["clover"], "Keyword cards") for run in page.words]
    assert Counter(run.text for run in runs) == Counter(set(listed["keywords"]))
    assert Counter(run.turn for run in runs) == dict.fromkeys((0, 90, 180, 270), 220)
    assert min(run.size for run in runs) >= 11


@pytest.mark.parametrize(
    ("game", "title", "sheet", "size"),
    [
        ("clover", "Keyword cards", 0, (60, 60)),
        ("clover", "Keyword cards", -1, (60, 60)),
        ("clover", "Clover boards", 0, (186, 186)),
        ("zendo", "Board", 0, (189.5, 189.5)),
        ("zendo", "Pieces and tokens", 0, (22.5, 22.5)),
        ("zendo", "Clause cards", 0, (45, 63)),
        ("zendo", "Official rules", 0, (90, 60)),
        ("zendo", "Standing rules", 0, (180, 84)),
    ],
)
def test_the_cut_marks_give_the_stated_size(game, title, sheet, size, pages):
    for cuts, side in zip(sheets_of(pages[game], title)[sheet].cuts(), size, strict=True):
        assert len(cuts) >= 2
        assert cuts == pytest.approx([cuts[0] + side * n for n in range(len(cuts))], abs=0.02)


@pytest.mark.parametrize(
    ("title", "blocks"),
    [
        ("Pieces and tokens", [(20, 14, 9, 9), (20, 20, 9, 5)]),
        ("Glue", [(30, 21, 6, 8), (60, 10, 3, 4)]),
    ],
)
def test_the_small_parts_share_a_sheet_and_keep_their_sizes(title, blocks, pages):
    upright, level = sheets_of(pages["zendo"], title)[-1].cuts()
    across = {width * n for width, _, columns, _ in blocks for n in range(columns + 1)}
    assert [cut - upright[0] for cut in upright] == pytest.approx(sorted(across), abs=0.02)
    for _, height, _, rows in blocks:
        block, level = level[: rows + 1], level[rows + 1 :]
        assert block == pytest.approx([block[0] + height * n for n in range(rows + 1)], abs=0.02)


def test_the_kits_hold_the_stated_numbers(pages):
    def texts(title):
        return Counter(run.text for page in sheets_of(pages["zendo"], title) for run in page.words)

    assert len(sheets_of(pages["clover"], "Clover boards")) == 6
    assert texts("Pieces and tokens") == dict.fromkeys("RYGB", 22 + 20)
    assert [texts("Glue")[word] for word in ("and", "or", "not")] == [16, 16, 16]
    assert texts("Official rules")["OFFICIAL RULE"] + texts("Official rules")["PRACTICE RULE"] >= 28


def test_the_opening_page_gives_the_true_page_numbers_and_a_true_ruler(pages):
    opening, *_ = kit = pages["clover"]
    boards = [kit.index(page) + 1 for page in sheets_of(kit, "Clover boards")]
    assert f"Clover boards 6 boards {boards[0]}–{boards[-1]} 6 24" in opening.text
    assert any(line.right - line.left == pytest.approx(50, abs=0.01) for line in opening.strokes)


@pytest.mark.parametrize("game", ["clover", "zendo"])
def test_the_opening_page_and_the_docs_count_the_cuts_that_are_marked(game, pages):
    _, *sheets = kit = pages[game]
    to_cut = [page for page in sheets if "· Rules ·" not in page.runs[-2].text]
    to_cut += sheets_of(kit, "Rules")[1 if game == "clover" else -1 :]
    cuts = sum(len(lines) for page in to_cut for lines in page.cuts())
    assert f"In all 2–{len(kit)} {len(sheets)} {cuts}" in kit[0].text
    assert f"| {len(sheets)} | {cuts} |" in (ROOT / "docs/printing.md").read_text("utf-8")


@pytest.mark.parametrize(
    "row",
    [
        # A full sheet of cards takes 4 + 5 cuts, and one more row of three takes 4 + 2.
        "3 players 2, 10–12, 16–17 15 keyword cards 6 15",
        "6 players 2, 10–18 30 keyword cards 10 25",
    ],
)
def test_a_first_game_of_clover_needs_a_board_and_five_cards_each(row, pages):
    assert row in pages["clover"][0].text


def test_the_pages_of_a_first_game_of_zendo_hold_all_that_it_needs(pages):
    opening = pages["zendo"][0].text
    listed, sheets, cuts = re.search(
        r"6 players ([\d–, ]+) 48 pieces.*? (\d+) (\d+) ", opening
    ).groups()
    ranges = [[int(end) for end in span.split("–")] for span in listed.split(", ")]
    chosen = [pages["zendo"][n - 1] for span in ranges for n in range(span[0], span[-1] + 1)]
    words = Counter(run.text for page in chosen for run in page.words)
    assert all(words[text] for text in ("Your first game", "A round, move by move", "NORTH"))
    assert (words["colour"], words["relation"], words["Yellows Apart"]) == (23, 9, 1 + 2)
    assert not any(words[text] for text in ("count", "number", "vice-versa", "The full game"))
    # Upright and level cuts: pieces; anti-pieces and tokens; clauses; glue and strips; a stand.
    by_hand = (9 + 7) + (10 + 6 + 5) + 2 * (5 + 5) + (7 + 5 + 3) + (2 + 2)
    assert (int(sheets), int(cuts)) == (len(chosen), by_hand)
    assert f"| {sheets} | {cuts} |" in (ROOT / "docs/printing.md").read_text("utf-8")


def test_a_rulebook_with_no_first_game_asks_for_the_whole_deck(run, short_rules):
    short_rules("mine")
    [file] = run("pdf", "zendo", "--paper", "a4", "--content", "mine", "--json").json["files"]
    assert "45 tokens, 60 clause cards" in read_pdf(file)[0].text


def test_a_project_of_format_1_still_prints_every_part_in_its_own_layout(run):
    shutil.copytree(DATA / "format-1/project", ".", dirs_exist_ok=True)
    clover, zendo = map(words_in, run("pdf", "--paper", "a4", "--json").json["files"])
    assert (clover.count("A game at a glance"), clover.count("Keep it under your leaf")) == (6, 6)
    for text in ("Five shorthands", "goes below, on the left", "even-company", "Attempt it"):
        assert text in zendo
    assert "100 pieces, 80 anti-pieces, 48 tokens" in zendo
    assert "Start here · sheet 1 of 1" in clover and "Start here · sheet 1 of 1" in zendo


@pytest.mark.parametrize("game", ["clover", "zendo"])
def test_the_rulebook_and_the_docs_give_every_ruling(game, pages):
    printed = "".join(page.text for page in sheets_of(pages[game], "Rules")).replace(" ", "")
    docs = "".join((ROOT / f"docs/{game}.md").read_text("utf-8").split())
    for ruling in yaml.safe_load((ROOT / "content/rulings.yaml").read_text("utf-8"))[game].values():
        assert ruling.replace(" ", "") in printed
        assert ruling.replace(" ", "") in docs
