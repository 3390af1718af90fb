"""A broken card is reported once, at the user's line, and a sound one is not."""

import re
from pathlib import Path

import pytest
from PIL import Image

from inkref.layout.contrast import contrast
from tests.places import ROOT

WORD = "text: '{word}', each: keywords, at: [30, 30], turn: 90 * edge, box: [-20, -28, 40, 9]"
NAME = "text: '{Name}', box: [5, 5, 50, 10], size: 14"
PANEL = "rect: [0, 0, 60, 20]"


@pytest.fixture
def problems_of(run, write):
    """Prints four keywords with the layouts in “mine”."""

    def found(*options, status=0):
        words = write("words.txt", "Sun\nSand\nSea\nSky")
        command = "pdf", "clover", "--paper", "a4", "--keywords", words, "--layouts", "mine"
        result = run(*command, "--json", *(options or ("--only", "cards")), status=status)
        return [
            (f"{Path(p['file']).name}:{p['line']}", p["message"]) for p in result.json["problems"]
        ]

    return found


@pytest.fixture
def deck_warnings(run, write):
    def found(*elements, options=()):
        write("cards.csv", "Name,Text\nHeron,Wades\nOtter,Swims")
        write("card.yaml", "width: 60\nfront:\n" + "".join(f"  - {{{e}}}\n" for e in elements))
        result = run("deck", "cards.csv", "--template", "card.yaml", "--paper", "a4", *options)
        return re.findall(r"(\w+\.\w+:\d+)\S* warning: (.*)", result.stderr)

    return found


def test_contrast_is_wcag_s():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("clover-card.yaml", f"front:\n- {{{WORD}}}\n- {{{PANEL}, fill: mint}}", 3, "is covered"),
        ("clover-card.yaml", f"front:\n- {{{WORD}, scale: 0.05}}", 2, "(and 3 more like it)"),
        ("clover-card.yaml", f"front:\n- {{{WORD.replace('90', '0')}}}", 2, "over each other"),
        ("clover-card.yaml", f"front:\n- {{{PANEL}}}", 2, "no longer shows its word"),
        ("clover-card.yaml", f"front:\n- {{{WORD}, if: edge}}", 2, "no longer shows its word"),
        ("clover-card.yaml", "values:\n  boarder: 5", 2, "nothing uses"),
        ("clover-card.yaml.txt", "width: 65", 1, "reads no file"),
        ("theme.yaml", "palette:\n  leaf: '#000000'\n  ink: '#ffffff'", 3, "hard to read"),
        ("theme.yaml", "palette:\n  paper: '#111111'", 2, "hard to read"),
        (
            "art.yaml",
            "drawings:\n  clover:\n  - {circle: [0, 0, 60], fill: ink}",
            3,
            "hard to read",
        ),
    ],
)
def test_a_broken_card_gives_one_warning(file, text, line, words, problems_of, write):
    write(f"mine/{file}", text)
    [(where, message)] = problems_of()
    assert where == f"{file}:{line}"
    assert words in message


def test_in_a_whole_copy_the_changed_line_is_blamed(problems_of, write):
    for name in ("theme.yaml", "clover-card.yaml"):
        write(f"mine/{name}", (ROOT / "layouts" / name).read_text("utf-8"))
    assert problems_of() == []
    lines = Path("mine/theme.yaml").read_text("utf-8").splitlines()
    at = next(n for n, line in enumerate(lines) if line.startswith("  ink:"))
    write("mine/theme.yaml", "\n".join([*lines[:at], "  ink: '#eeeeee'", *lines[at + 1 :]]))
    assert [where for where, _ in problems_of()] == [f"theme.yaml:{at + 1}"]


def test_a_part_that_follows_another_s_size_blames_that_size(problems_of, write):
    write("mine/theme.yaml", "palette: {leaf: '#228844'}")
    write("mine/clover-card.yaml", "format: 1\nwidth: 90")
    assert [where for where, _ in problems_of("--only", "boards", status=1)] == [
        "clover-card.yaml:2"
    ]


def test_a_rule_card_may_do_without_its_tree(run, write):
    texts = "{text: '{name}', box: [5, 5, 80, 9]}, {text: '{text}', box: [5, 15, 80, 40]}"
    write("mine/zendo-official.yaml", f"front: [{texts}]")
    assert run("pdf", "--only", "official", "--layouts", "mine", "--json").json["problems"] == []


def test_a_size_on_the_command_line_is_blamed(run):
    errors = run("pdf", "--only", "cards", "--size", "10", status=1).stderr
    assert re.findall("(.*): error", errors) == ["--size 10"]
    assert "there is no room left" in errors


def test_bleed_on_the_command_line_is_blamed(run, short_rules):
    options = "--bleed", "20", "--paper", "a4", "--content", short_rules("short")
    problems = run("pdf", *options, "--json", status=1).json["problems"]
    assert {problem["file"] for problem in problems} == {"--bleed 20"}


@pytest.mark.parametrize("size", ["mini", "square"])
def test_rule_cards_can_be_read_at_small_sizes(size, run):
    assert run("pdf", "--only", "official", "--size", size, "--json").json["problems"] == []


@pytest.mark.parametrize(
    ("elements", "words"),
    [
        ((NAME, "line: [[0, 10], [60, 10]], weight: 0.3"), "is covered"),
        (("rect: [0, 0, 60, 10], fill: ink", NAME), "hard to read"),
        (("rect: [0, 0, 60, 10], fill: leaf", NAME), "across the edge"),
        (("image: dark.png", NAME), "hard to read"),
        ((NAME, "image: dark.png"), "covered by a picture"),
        (("image: dark.png, box: [70, 0, 9, 9]", NAME), "cannot be seen"),
        (("image: dark.png, box: [50, 30, 40, 40]", NAME), "mostly off the edge"),
        (
            ("image: dark.png, box: [5, 30, 9, 9]", NAME, "image: dark.png"),
            "2 more from this cause",
        ),
        (("text: '{Name}y', box: [0, height - 9, 60, 9], size: 25, valign: bottom",), "the edge"),
        ((PANEL,), "shows nothing of its row (and 1 more like it)"),
    ],
)
def test_a_broken_card_of_a_deck(elements, words, deck_warnings):
    Image.new("RGB", (700, 1000), "#202020").save("dark.png")
    [(where, message)] = deck_warnings(*elements)
    assert where.startswith("card.yaml")
    assert words in message


@pytest.mark.parametrize(
    "elements",
    [
        (f"{PANEL}, fill: ink", f"{NAME}, colour: on ink"),
        (NAME, f"{PANEL}, stroke: ink"),
        (NAME, "path: M0 0h60v20H0zM4 4h52v12H4z, fill: ink"),
        (NAME, "image: clear.png"),
        ("image: dark.png", f"{NAME}, colour: paper"),
        (f"{NAME}, at: [0.3, 0.3], colour: rule", NAME),
        (f"{NAME}, align: left", "text: '{Text}', box: [5, 5, 50, 10], align: right"),
        (NAME, "line: [[0, 10], [60, 10]], check: no"),
        ("image: wide.png, box: [-2, 30, 200, 20]", NAME),
    ],
    ids=["panel", "outline", "window", "clear", "photo", "shadow", "one box", "meant", "crop"],
)
def test_a_sound_card_gives_no_warning(elements, deck_warnings):
    Image.new("RGB", (700, 1000), "#202020").save("dark.png")
    Image.new("RGBA", (700, 1000)).save("clear.png")
    Image.new("RGB", (2400, 240)).save("wide.png")
    assert deck_warnings(*elements) == []


def test_what_only_saving_ink_breaks_is_reported_only_then(deck_warnings):
    elements = f"{PANEL}, fill: night, solid: yes", f"{NAME}, colour: paper"
    assert deck_warnings(*elements) == []
    [(_, message)] = deck_warnings(*elements, options=("--ink", "mono"))
    assert "in mono ink" in message


@pytest.mark.parametrize(
    ("language", "ink"), [("en", "low"), ("de", "mono"), ("es", "colour"), ("fr", "mono")]
)
def test_the_built_in_kits_give_no_warning(language, ink, run):
    options = "--language", language, "--ink", ink, "--backs", "duplex", "--paper", "a4"
    problems = run("pdf", *options, "--json").json["problems"]
    # Whether the translations are complete is tested with them.
    assert [problem for problem in problems if problem["line"]] == []
