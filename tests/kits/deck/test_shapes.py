"""Spreadsheets of the kinds that designers publish, read back from the printed cards."""

import zipfile
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
import yaml
from PIL import Image, ImageColor

from inkref.files.tables.sheet_look import Axis
from tests.places import ROOT
from tests.printed import page_texts, read_pdf, render

SHAPES = ROOT / "tests/data/deck-shapes"
EXPECTED = yaml.safe_load((SHAPES / "expected.yaml").read_text())


@pytest.fixture
def printed(run):
    def one_card_a_page(path, *options, status=0):
        return run("deck", path, "--paper", "card", "--json", *options, status=status).json

    return one_card_a_page


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 20)}


def styled(file, style):
    """The letters of the first card that are in such a font."""
    with pdfplumber.open(file) as pdf:
        return "".join(c["text"].strip() for c in pdf.pages[0].chars if style in c["fontname"])


@pytest.mark.parametrize("name", EXPECTED)
def test_each_shape(name, printed):
    expected, answer = EXPECTED[name], printed(SHAPES / name, "--backs", "duplex")
    texts = page_texts(answer["files"][0])
    fronts, backs = " ".join(texts[::2]), " ".join(texts[1::2])
    if cards := expected.get("cards"):
        assert all(card in front for card, front in zip(cards, texts[::2], strict=True))
    assert all(fronts.count(text) >= times for text, times in expected.get("printed", {}).items())
    assert not any(text in fronts + backs for text in expected.get("not_printed", ()))
    assert all(text in backs and text not in fronts for text in expected.get("only_on_backs", ()))
    for colour, page in zip(
        expected.get("colours", ()), render(answer["files"][0])[::2], strict=False
    ):
        assert ImageColor.getrgb(colour) in colours(page)
    assert answer["problems"] or not expected.get("warns")


@pytest.mark.parametrize("name", ["pasted.xlsx", "placed-in-cells.xlsx", "pasted.ods"])
def test_a_workbook_prints_as_it_looks(name, printed):
    """Written by XlsxWriter and LibreOffice. Some pictures overhang the cells around their own."""
    [file] = printed(SHAPES / name)["files"]
    for page, colour in zip(render(file), ["red", "green", "blue"], strict=True):
        assert page.getpixel((60, 60)) == ImageColor.getrgb(colour)
    assert (styled(file, "Bold"), styled(file, "Italic")) == ("VesselOnce:AttackOdds", "cards")
    assert page_texts(file)[2] == "blue Vessel Plain +6 Attack 1/3 Odds"
    assert "draw 2*3 cards. Then **stop**." in page_texts(file)[0]


@pytest.mark.parametrize("name", ["pasted.xlsx", "pasted.ods"])
@pytest.mark.parametrize(("part", "kind"), [(".png", "picture-damaged"), (".xml", "file-damaged")])
def test_damage_in_a_workbook_gets_a_remedy(name, part, kind, printed):
    with zipfile.ZipFile(SHAPES / name) as whole, zipfile.ZipFile(name, "w") as broken:
        for each in whole.namelist():
            broken.writestr(each, whole.read(each)[: 60 if each.endswith(part) else None])
    errors = [p for p in printed(name, status=1)["problems"] if p["severity"] == "error"]
    assert {(p["kind"], p["file"], bool(p["remedy"])) for p in errors} == {(kind, name, True)}


def test_a_keyword_list_may_be_an_open_document(run):
    run("pdf", "--only", "cards", "--keywords", SHAPES / "open-document.ods", "--column", "Name")
    assert "old ferry" in page_texts("output/clover-cards-a4.pdf")[0].casefold()


@pytest.mark.parametrize(
    ("inside", "kind"),
    [
        ('<image href="secret.png"/>', "picture-linked"),
        ('<image href="#secret.png"/>', "picture-linked"),
        ('<image xmlns:x="http://www.w3.org/1999/xlink" x:href="secret.png"/>', "picture-linked"),
        ('<filter><feImage href="secret.png"/></filter>', "picture-linked"),
        ('<image href="data:image/svg+xml;base64,AAAA"/>', "picture-linked"),
        ("<text>&secret;</text>", "picture-damaged"),
        ("<text>龍</text>", "picture-text"),
        ("<g>", "picture-damaged"),
        ("<g>" * 100 + "</g>" * 100, "over-limit"),
        ('<g id="a"><use href="#a"/></g>', "over-limit"),
    ],
)
def test_an_svg_reads_no_other_file_and_has_limits(inside, kind, printed, write):
    Image.new("RGB", (9, 9)).save("secret.png")
    start = '<!DOCTYPE svg [<!ENTITY secret SYSTEM "cards.csv">]><svg viewBox="0 0 9 9">'
    write("owl.svg", f"{start}{inside}</svg>")
    [problem] = printed(write("cards.csv", "name,art\nOwl,owl.svg"), status=1)["problems"]
    assert (problem["kind"], problem["line"]) == (kind, 2) and "owl.svg" in problem["message"]


@pytest.mark.parametrize(
    ("name", "status"), [("owl", 0), ("C:\\me\\owl.png", 0), ("red/owl.png", 1), ("yak.png", 1)]
)
def test_a_picture_nearby_is_taken_only_if_no_other_could_be_meant(name, status, printed, write):
    for file in ("blue/owl.png", "blue/yak.png", "green/yak.png"):
        Path("assets", file).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (600, 600), "blue").save(Path("assets", file))
    answer = printed(write("data/cards.csv", f"name,art\nOwl,{name}"), status=status)
    assert [problem["kind"] for problem in answer["problems"]] == ["picture-missing"] * status


@pytest.mark.slow
def test_an_svgs_filter_is_drawn_unless_it_takes_too_long(printed, write, monkeypatch):
    start = '<svg viewBox="0 0 9 9"><rect width="9" height="9" filter="url(#f)"/><filter id="f">'
    cards = write("cards.csv", "name,art\nOwl,owl.svg")
    write("owl.svg", f'{start}<feFlood flood-color="red"/></filter></svg>')
    assert render(printed(cards)["files"][0])[0].getpixel((62, 95)) == (255, 0, 0)
    monkeypatch.setattr("inkref.layout.svg_pictures.MAX_SECONDS", 0.1)
    write("owl.svg", f'{start}<feMorphology radius="4"/></filter></svg>')
    assert [problem["kind"] for problem in printed(cards, status=1)["problems"]] == ["over-limit"]


def test_a_white_drawing_gets_a_dark_ground(printed, write):
    write("owl.svg", '<svg viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="2" fill="#fff"/></svg>')
    [page] = render(printed(write("cards.csv", "name,art\nOwl,owl.svg"))["files"][0])
    assert max(page.getpixel((15, 95))) < 128 and page.getpixel((62, 95)) == (255, 255, 255)


def test_markup_is_read_only_when_asked_for(printed, write):
    text = "**Once:** <i>pay</i> {{ coin }} for 2 * 3 * 4 [sic]."
    cards = write("cards.csv", f"name,text\nOwl,{text}")
    assert page_texts(printed(cards)["files"][0]) == [f"Owl {text}"]
    [page] = read_pdf(file := printed(cards, "--markup")["files"][0])
    assert (styled(file, "Bold"), styled(file, "Italic")) == ("Once:", "pay")
    assert page_texts(file) == ["Owl Once: pay for 2 * 3 * 4 [sic]."] and len(page.images) == 1


def test_one_tag_is_enough_for_a_warning_and_may_be_in_square_brackets(printed, write):
    plain = "name,text\n" + "Yak,Rest [b] or [sic].\n" * 5
    assert printed(write("cards.csv", plain))["problems"] == []
    cards = write("cards.csv", plain.replace("Rest", "[b]Run[/b]", 1) + "Eel,Swim.")
    assert [problem["kind"] for problem in printed(cards)["problems"]] == ["markup-unread"]
    assert page_texts(printed(cards, "--markup")["files"][0])[0] == "Yak Run [b] or [sic]."


def test_what_is_left_out_or_greyed_to_print_a_deck_is_a_warning(printed, write):
    stats = ",".join(f"Stat {n}" for n in range(30))
    rows = f"Owl,red,7{',0' * 29}\nYak,blue,0\nEel,colourless"
    answer = printed(write("cards.csv", f"name,colour,{stats}\n{rows}"))
    assert [p["kind"] for p in answer["problems"]] == ["nils-left-out", "colour-invalid"]
    assert page_texts(answer["files"][0]) == ["Owl 7 Stat 0", "Yak 0 Stat 0", "Eel"]


def test_a_row_may_be_the_back_of_the_row_above(printed, write):
    cards = write("cards.csv", "side,name,qty\nfront,Egg,2\nback,Owl,\nfront,Yak,1")
    texts = page_texts(printed(cards, "--backs", "duplex")["files"][0])
    assert texts == ["Egg", "Owl", "Egg", "Owl", "Yak", "Cards"]


def test_a_number_or_a_word_fills_its_card(printed, write):
    for page in read_pdf(printed(write("cards.csv", "name\n55\nLighthouse"))["files"][0]):
        assert max(run.box[2] - run.box[0] for run in page.runs) > 0.7 * page.width


def test_chosen_cards_print_alone_and_each_copy_has_an_image(printed, run, write):
    cards = write("cards.csv", "name,type,qty\nOwl,Bird,2\nYak,Beast,1\nEel,Fish,1\nCod,Fish,1")
    [file] = printed(cards, "--card", "owl", "--card", "4")["files"]
    assert Path(file).name == "cards-chosen-card.pdf"
    assert [text.split()[0] for text in page_texts(file)] == ["Owl", "Owl", "Eel"]
    assert len(page_texts(printed(cards, "--card", "Fish")["files"][0])) == 2
    [problem] = printed(cards, "--card", "Owk", status=1)["problems"]
    assert problem["kind"] == "card-missing"
    files = run("export", "png", "--deck", cards, "--card", "Owl", "--dpi", 30, "--json").json
    assert [Path(file).stem[-7:] for file in files["files"]] == ["001-owl", "002-owl", "ck-back"]


@pytest.mark.parametrize("pixels", [18, 60, 900])
def test_a_picture_put_in_a_cell_is_that_rows_however_far_it_overflows(pixels, printed):
    book, paints = openpyxl.Workbook(), [(255, 0, 0), (0, 0, 255)]
    for row in [("Name", "Picture"), ("Wolf", None), ("Owl", None)]:
        book.active.append(row)
    for cell, paint in zip(("B2", "B3"), paints, strict=True):
        Image.new("RGB", (900, 900), paint).save(f"{cell}.png")
        picture = openpyxl.drawing.image.Image(f"{cell}.png")
        picture.width = picture.height = pixels
        book.active.add_image(picture, cell)
    book.save("woods.xlsx")
    [file] = printed("woods.xlsx")["files"]
    assert page_texts(file) == ["Wolf", "Owl"]
    assert [page.getpixel((62, 95)) for page in render(file)] == paints


@pytest.mark.parametrize(
    ("start", "end", "row"), [(5, 70, 1), (75, 150, 2), (75, 900, 2), (170, 230, 3)]
)
def test_a_dragged_picture_may_stray_into_the_row_above(start, end, row):
    assert Axis(usual=80).under(1, start, end) == row
