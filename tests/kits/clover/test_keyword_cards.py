"""Faults that users of print-and-play tools report, each ruled out in the PDF itself."""

from pathlib import Path

import pymupdf_fonts
import pytest
import yaml
from PIL import ImageChops, ImageStat

from inkref.files.folders import layouts_folder
from inkref.kits.clover.templates import CARD, card_fields
from inkref.layout.design import Design
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Problems
from inkref.render.raster import rasterise
from tests.places import DATA
from tests.printed import read_pdf

LISTS = DATA / "keyword-lists"
EXPECTED = yaml.safe_load((LISTS / "expected.yaml").read_text("utf-8"))
CARDS = "pdf", "--only", "cards", "--paper", "a4"
PDF = Path("output/clover-cards-a4.pdf")


@pytest.mark.parametrize("name", EXPECTED)
def test_known_lists_print_or_are_refused_and_lint_agrees(name, run):
    expected = EXPECTED[name]
    status = int("error_at_line" in expected)
    printed = run(*CARDS, "--keywords", LISTS / name, "--json", status=status).json
    linted = run("lint", LISTS / name, "--json", status=status).json
    if status:
        for answer in (printed, linted):
            lines = [p["line"] for p in answer["problems"] if p["severity"] == "error"]
            assert lines == [expected["error_at_line"]]
        assert not PDF.parent.exists()
    else:
        assert linted["keywords"] == expected["keywords"]
        assert sorted(r.text for r in read_pdf(PDF)[0].words) == sorted(expected["keywords"])
        assert bool(printed["problems"]) == ("note" in expected or name == "excel-western.csv")


def test_long_words_shrink_or_wrap_and_stay_on_their_own_edge(print_cards):
    words = ["Grandfather clock", "Hippopotamus pool party", "WWWWWWWWW", "Great-great-grandmother"]
    [page] = print_cards(words)
    (left, right), (top, bottom) = page.cuts()
    by_edge = {turn: [run for run in page.words if run.turn == turn] for turn in (0, 90, 180, 270)}
    joined = ["".join(run.text for run in runs).replace(" ", "") for runs in by_edge.values()]
    assert sorted(joined) == sorted(word.replace(" ", "") for word in words)
    strips = {
        0: (left + 11, top + 2, right - 11, top + 13),
        90: (right - 13, top + 11, right - 2, bottom - 11),
        180: (left + 11, bottom - 13, right - 11, bottom - 2),
        270: (left + 2, top + 11, left + 13, bottom - 11),
    }
    for run in page.words:
        strip = strips[run.turn]
        assert run.size >= 11
        assert all(run.box[i] >= strip[i] and run.box[i + 2] <= strip[i + 2] for i in (0, 1))


def test_markup_and_other_alphabets_print_as_they_are(print_cards):
    words = ["R&D", "<i>Red</i>", "{word}", "(a\\b)", "Ωμέγα", "Ёжик", "Việt", "Ğİışçö"]
    assert sorted(run.text for run in print_cards(words)[0].words) == sorted(words)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("猫", "U+732B"),
        ("Cat 🐈", "fallback-fonts"),
        ("Pneumono" * 9, "of its 72 characters fit"),
    ],
)
def test_what_cannot_print_properly_is_refused_at_its_line(word, reason, run, write):
    result = run(*CARDS, "--keywords", write("words.txt", f"Sun\n{word}\nSea\nSky"), status=1)
    assert "words.txt:2" in result.stderr
    assert reason in result.stderr


def test_a_fallback_font_supplies_a_missing_character(print_cards, write):
    write("mine/theme.yaml", "fallback-fonts: [suits.ttf]")
    Path("mine/suits.ttf").write_bytes(pymupdf_fonts.myfont("cascadia"))
    [page] = print_cards(["Ѣж♠"], "--layouts", "mine")
    assert [run.text for run in page.words] == ["Ѣж♠"]
    assert b"Cascadia" in PDF.read_bytes()


@pytest.mark.parametrize(("words", "sheets"), [(48, 1), (49, 2), (96, 2)])
def test_a_full_sheet_is_not_followed_by_a_blank_one(words, sheets, print_cards, numbered):
    pages = print_cards(numbered(words))
    assert len(pages) == sheets
    assert all(page.words for page in pages)


@pytest.mark.parametrize(("cards", "columns", "rows"), [(1, 1, 1), (4, 3, 2), (12, 3, 4)])
def test_every_cut_is_marked_at_both_ends_outside_the_cards(
    cards, columns, rows, print_cards, numbered
):
    [page] = print_cards(numbered(4 * cards))
    across, down = page.cuts()
    assert (len(across), len(down)) == (columns + 1, rows + 1)
    marks = [line for line in page.strokes if line.is_mark]
    assert len(marks) == 2 * (len(across) + len(down))
    for left, top, right, bottom, *_ in marks:
        assert right < across[0] or left > across[-1] or bottom < down[0] or top > down[-1]


def test_neither_side_of_a_card_shows_which_way_is_up():
    template = Design(layouts_folder(), Problems()).template(CARD)
    fields = card_fields([SourcedText("Same")] * 4)
    for image in rasterise([template.front(fields), template.back(fields)], (600, 600)):
        difference = ImageChops.difference(image, image.rotate(90)).convert("L").reduce(6)
        assert ImageStat.Stat(difference).extrema[0][1] < 60


def test_the_seed_fixes_the_deal(print_cards, numbered):
    deals = [print_cards(numbered(24), "--seed", seed)[0].text for seed in (1, 2, 1)]
    assert deals[0] == deals[2] != deals[1]


def test_a_failed_run_leaves_the_earlier_files_as_they_were(print_cards, run, write):
    print_cards(["Sun"])
    before = {path: path.read_bytes() for path in PDF.parent.iterdir()}
    write("mine/official-rules.yaml", "rules: [{id: broken, tree: red next to}]")
    moon = write("moon.txt", "Moon")
    run(*CARDS, "--only", "official", "--keywords", moon, "--content", "mine", status=1)
    assert {path: path.read_bytes() for path in PDF.parent.iterdir()} == before


def test_a_folder_that_cannot_be_written_is_a_message(run, write):
    result = run("pdf", "--only", "tokens", "--out", write("taken", "mine"), status=1)
    assert "taken" in result.stderr
    assert Path("taken").read_text() == "mine"


def test_long_words_print_with_one_warning(run, write):
    words = ["достопримечательность", "Donaudampfschifffahrtsgesellschaft", "Cat", "Dog"]
    answer = run(*CARDS, "--keywords", write("words.txt", "\n".join(words)), "--json").json
    [warning] = answer["problems"]
    assert (warning["severity"], warning["line"]) == ("warning", 1)
    assert "Donaudampfschiff- / fahrtsgesellschaft" in warning["message"]
    [page] = read_pdf(PDF)
    sizes = {run.text: run.size for run in page.words}
    assert 8 <= sizes[words[0]] < 11 <= sizes["Donaudampfschiff-"] == sizes["fahrtsgesellschaft"]
    for run in page.words:
        left, top, right, bottom = run.box
        assert max(right - left, bottom - top) <= 37.01


def test_a_word_of_han_alone_takes_the_forms_of_its_list(print_cards, noto):
    for others, face in (["ねこ", "jp"], ["电话", "sc"], ["電話", "tc"]):
        [page] = print_cards(["骨", others])
        assert all(run.font.endswith(f"NotoSansCJK{face}-Regular") for run in page.words)
