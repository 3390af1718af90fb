"""Plain edits of whole copies: what they break is reported once, at the line that changed."""

import shutil
from pathlib import Path

import pytest

from inkref.layout.checks.edits import RELEASED_LINES, line_digests
from tests.places import ROOT

TODAY = ROOT / "layouts"
RELEASE_1 = ROOT / "tests/data/releases/1/layouts"
COIN = "  - {use: coin, at: [width / 2, height / 2], scale: width / 23}\n"
HEADER = "  - {rect: [0, 0, width, 9.2 * zoom], fill: night}\n"
NAME = "{text: '{Name}', box: [5, 5, 50, 10]}"


def edit(path, old, new):
    """Gives the file and line of the change."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return f"{path.name}:{len(text[: text.index(old) + 1].splitlines())}"


def places(problems):
    return [f"{Path(problem['file']).name}:{problem['line']}" for problem in problems]


@pytest.fixture
def printed(run):
    def problems(part, status=0):
        options = "--only", part, "--paper", "a4", "--layouts", "mine", "--json"
        return run("pdf", *options, status=status).json["problems"]

    return problems


@pytest.fixture
def dealt(run, write):
    def problems(*options, status=0):
        write("cards.csv", "Name,Type,Text\nHeron,Common,Wades\nOtter,Level 2,Swims")
        command = "deck", "cards.csv", "--template", "card.yaml", "--paper", "a4", "--json"
        return run(*command, *options, status=status).json["problems"]

    return problems


@pytest.mark.parametrize(
    ("source", "file", "part", "old", "new", "words"),
    [
        (TODAY, "zendo-token", "tokens", COIN, "", "nothing in its middle"),
        (TODAY, "zendo-token", "tokens", "width / 2, height / 2", "20, 20", "in its middle"),
        (TODAY, "zendo-token", "tokens", "use: edge", "{rect: [0, 0, 20, 20], fill: red}", "coin"),
        (TODAY, "zendo-official", "official", "across - 21.5", "across + 9", "off the edge"),
        (TODAY, "zendo-official", "official", HEADER, "", "hard to read"),
        (TODAY, "zendo-clause", "clauses", "kind is colour", "kind is color", "never applies"),
        (TODAY, "art", "tokens", "  chart-stage:", "  chart-stages:", "no template uses"),
        (RELEASE_1, "zendo-official", "official", "height: 60", "height: 48", "is covered"),
        (RELEASE_1, "theme", "clauses", '"#22283a"', '"#bbbbbb"', "hard to read"),
    ],
)
def test_an_edit_is_reported_at_its_line(source, file, part, old, new, words, printed):
    shutil.copytree(source, "mine")
    where = edit(Path(f"mine/{file}.yaml"), old, new)
    problems = printed(part)
    assert places(problems) == [where]
    assert words in problems[0]["message"]


def test_release_1_s_layouts_give_no_warning(run):
    assert run("lint", "--layouts", RELEASE_1, "--json").json["problems"] == []


def test_the_digests_are_those_of_the_released_layouts():
    """When a release changes a layout, add its copy under tests/data/releases, and this text."""
    digests = {}
    for path in sorted(ROOT.glob("tests/data/releases/*/layouts/*.yaml")):
        pairs = line_digests(path.read_text("utf-8")).values()
        digests.setdefault(path.stem, set()).update(*pairs)
    lines = (" ".join([role, *sorted(digests[role])]) for role in sorted(digests))
    assert RELEASED_LINES.read_text().splitlines() == list(lines)


def test_a_small_file_is_no_copy_of_release_1(printed, write):
    write("mine/zendo-piece.yaml", "width: 28\nvalues: {spare: 1}")
    assert places(printed("pieces")) == ["zendo-piece.yaml:2"]


@pytest.mark.parametrize(
    "text",
    [
        "front: [{use: edge}]\nshows: []",
        "front: [{circle: [10, 10, 9], stroke: ink}]",
        "front: [{repeat: 2, circle: [5 + 10 * index, 5 + 10 * index, 2], fill: ink}]",
        "back: [{use: coin, at: [0, 0]}, {repeat: 9, circle: [5 * index, 10, 1]}]",
        "back: [{use: coin, at: [50, 0], check: no}]",
    ],
    ids=["meant", "ring", "pips", "cropped", "unchecked"],
)
def test_a_sound_token_gives_no_warning(text, printed, write):
    write("mine/zendo-token.yaml", text)
    assert printed("tokens") == []


def test_a_copy_of_the_built_in_deck_card_is_compared_with_it(dealt):
    card = Path(shutil.copy(TODAY / "deck-card.yaml", "card.yaml"))
    where = edit(card, "      - {rect: [x, y, w, h], fill: tint}\n", "")
    [problem] = dealt()
    assert places([problem]) == [where]
    assert "what was taken out" in problem["remedy"]


def test_a_box_with_no_room_names_its_values(dealt, write):
    box = "{text: '{Name}', box: [5, top, 50, 80 - top]}"
    write("card.yaml", f"values:\n  top: 85\nfront: [{box}]")
    [problem] = dealt(status=1)
    assert "“top” (line 2)" in problem["remedy"]


@pytest.mark.parametrize(
    ("colours", "count"), [("Comon: red", 1), ("Common: red, Uncommon: blue, Level 3: teal", 0)]
)
def test_a_near_miss_under_colours(colours, count, dealt, write):
    band = "{rect: [0, 40, 60, 9], fill: Type}"
    write("card.yaml", f"colours: {{{colours}, other: plum}}\nfront: [{NAME}, {band}]")
    assert places(dealt()) == ["card.yaml:1"] * count


def test_a_drawing_may_be_covered_on_some_cards(dealt, write):
    cover = "{if: Type is Common, rect: [0, 30, 60, 40], fill: mint}"
    write("card.yaml", f"front: [{NAME}, {{use: coin, at: [30, 50]}}, {cover}]")
    assert dealt() == []


def test_a_colour_that_only_a_deck_s_template_uses(dealt, write):
    write("mine/theme.yaml", "palette: {sky: '#88ccee'}")
    write("card.yaml", f"front: [{{rect: [0, 0, 60, 20], fill: sky}}, {NAME}]")
    assert dealt("--layouts", "mine") == []
