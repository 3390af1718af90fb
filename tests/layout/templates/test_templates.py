"""A designer changes YAML alone, and the PDF follows."""

from pathlib import Path

import pytest

from tests.printed import read_pdf

MINE = "--layouts", "mine"
TOKENS = "pdf", "--only", "tokens", "--paper", "a4", *MINE


def test_the_card_size_the_palette_and_the_font_come_from_yaml(print_cards, write, run):
    write("mine/clover-card.yaml", "width: 65")
    write("mine/theme.yaml", 'palette: {sprout: "#ff00aa"}\nfonts: {keyword: Ubuntu}')
    [page] = print_cards(["Sun", "Sand", "Sea", "Sky"], *MINE)
    assert [cuts[1] - cuts[0] for cuts in page.cuts()] == pytest.approx([65, 65], abs=0.02)
    assert (255, 0, 170) in [rect.fill for rect in page.rects]
    assert all("Ubuntu" in word.font for word in page.words)

    run("pdf", "--only", "boards", "--paper", "a4", *MINE)
    spaces = [r.right - r.left for r in read_pdf("output/clover-boards-a4.pdf")[0].rects if r.fill]
    assert spaces == pytest.approx([65] * 4, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("font", ["Ubuntu Bold", "Noto Sans Bold", "FiraGO"])
def test_the_whole_kit_survives_another_font(font, run, write):
    roles = "".join(f"  {role}: {font}\n" for role in ("body", "bold", "title", "keyword"))
    write("mine/theme.yaml", f"fonts:\n{roles}")
    assert run("lint", *MINE, "--json").json["problems"] == []


@pytest.mark.slow
def test_a_clause_card_added_in_yaml_alone_prints(run, write):
    cards = "{name: Warm, colours: [red, yellow], copies: 3}, {name: Corner, spaces: [a1, e5]}"
    write("mine/clauses.yaml", f"add: [{cards}]")
    run("pdf", "--only", "clauses", "--paper", "a4", "--content", "mine")
    texts = [r.text for page in read_pdf("output/zendo-clauses-a4.pdf") for r in page.words]
    assert (texts.count("Warm"), texts.count("Corner")) == (6, 2)  # Each again in its corner.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "file", "text", "words"),
    [
        ("boards", "clover-card", "width: 100", "no longer fits on the page"),
        ("cards", "clover-card", "width: 30", "does not fit, even at 8 pt"),
        ("cards", "clover-card", "width: 63\nheight: 88", "must be square"),
        ("board", "zendo-board", "values: {space: 40}", "no longer fits on the page"),
        ("clauses", "zendo-clause", "height: 20", "no room left"),
        ("tokens", "papers", "area: [220, 259]", "larger than the a4 paper"),
    ],
)
def test_the_run_says_what_no_longer_fits(part, file, text, words, run, write):
    write(f"mine/{file}.yaml", text)
    assert words in run("pdf", "--only", part, "--paper", "a4", *MINE, status=1).stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("{rectangle: [0, 0, 5, 5]}", "Did you mean “rect”?"),
        ("{rect: [0, 0, 5, 5], fil: ink}", "Did you mean “fill”?"),
        ("{rect: [0, 0, 5], fill: ink}", "[x, y, width, height]"),
        ("{rect: [0, 0, widht, 5]}", "Did you mean “width”?"),
        ("{rect: [0, 0, 5, 5], fill: golden}", "Did you mean “gold”?"),
        ("fill: #ff0000\n    rect: [0, 0, 5, 5]", "takes # for a comment"),
        ("{circle: [0, 0, 1 / 0]}", "divides by zero"),
        ("{circle: [0, 0, 9 ** 9 ** 9]}", "not a number or a sum"),
        ("{circle: [0, 0, 1e999]}", "beyond"),
        ("{circle: [0, 0, \"open('x')\"]}", "not a number or a sum"),
        ("{circle: [0, 0, index]}", "no value here"),
        ("{text: '{name}', box: [0, 0, 9, 9]}", "nothing called “name”"),
        ("{text: Hi, box: [0, 0, 9, 9], size: 0}", "above 0"),
        ("{text: Hi, box: [0, 0, 9, 9], font: comic}", "not a font"),
        ("{path: M 0 0 Q 1 1}", "not a step of a path"),
        ("{use: coins}", "Did you mean “coin”?"),
        ("{image: nowhere.png}", "there is no file"),
        ("{repeat: 9999, group: [{repeat: 9999, circle: [0, 0, 1]}]}", "20,000 repeats"),
    ],
)
def test_a_wrong_element_is_reported_at_its_line(element, words, run, write):
    write("mine/zendo-token.yaml", f"front:\n  - {element}\n")
    result = run(*TOKENS, status=1)
    assert "zendo-token.yaml:2:" in result.stderr
    assert words in result.stderr


@pytest.mark.parametrize(
    ("drawings", "words"),
    [
        ("{coin: [use: coin]}", "refers to itself"),
        (
            "{coin: [use: d0], d9: [], "
            + ", ".join(f"d{n}: [{f'use: d{n + 1}, ' * 9}]" for n in range(9))
            + "}",
            "20,000 steps",
        ),
    ],
    ids=["loop", "blow-up"],
)
def test_drawings_that_never_end_are_refused(drawings, words, run, write):
    write("mine/art.yaml", f"drawings: {drawings}")
    assert words in run(*TOKENS, status=1).stderr


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("palette:\n  leaf: #00ff00", "takes # for a comment"),
        ("fonts:\n  body: Arial", "built-in font or a .ttf"),
        ("fonts:\n  body: broken.ttf", "cannot be embedded"),
    ],
)
def test_a_wrong_theme(theme, words, run, write):
    write("mine/theme.yaml", theme)
    write("mine/broken.ttf", "not a font")
    result = run(*TOKENS, status=1)
    assert "theme.yaml:2:" in result.stderr
    assert words in result.stderr


def test_an_emptied_section_or_file_falls_back_to_the_built_in_one(run, write):
    run(*TOKENS[:-2], "--out", "plain")
    write("mine/theme.yaml", "palette:\n#  gold: red\nfonts:\n")
    write("mine/zendo-token.yaml", "")
    assert "zendo-token.yaml:1: warning: this file is empty" in run(*TOKENS).stderr
    plain, mine = (Path(out, "zendo-tokens-a4.pdf").read_bytes() for out in ("plain", "output"))
    assert mine == plain


def test_an_edit_that_would_change_nothing_gets_a_warning(run, write):
    write("mine/theme.yaml", "fonts: {keywords: Ubuntu}")
    write("mine/clover-cards.yaml", "width: 65")
    warnings = run(*TOKENS).stderr
    assert "Did you mean “keyword”?" in warnings
    assert "Rename it to clover-card.yaml" in warnings
