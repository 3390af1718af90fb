"""The rulebook's examples. What is expected was worked out from docs/summaries.md alone."""

import re

import pytest

from inkref.kits.zendo import ZENDO_KIT
from inkref.kits.zendo.templates import MOVE
from inkref.zendo import Board, Play, Summary
from tests.kits.zendo.faces import words_on
from tests.places import ROOT
from tests.printed import read_pdf

CONTRAST, BOTH_LEGAL = ["Legal", "Illegal"], ["Legal", "Legal"]
VERDICTS = {
    # Blue d4 meets red c3 at a corner, and blue d3 at a side.
    "Is it legal?": CONTRAST,
    "Colours alone mean “only these”": CONTRAST,
    "A relation makes a demand of A": CONTRAST,
    # Green c1 is in the column of c5, and not of d5.
    "North and West run in a line": CONTRAST,
    "Old breaches are forgiven": CONTRAST,
    # Only the first red has a green beside it.
    "It matters where “not” goes": CONTRAST,
    # Red b4 touches the blue, and not the green.
    "Glue under Z is shared out": CONTRAST,
    # Blue d4 is north of green d1, and blue b4 of nothing.
    "A relation below another picks pieces": CONTRAST,
    "“and” is strict, and “or” is lax": BOTH_LEGAL,
    "6. Try it before you show it": CONTRAST,
    "Vice-versa asks for both ways round": CONTRAST,
    # A second red, and then a third.
    "On top, a count is of the whole board": CONTRAST,
    "Too many forbids only more of them": CONTRAST,
    "A shortfall there forbids nothing": BOTH_LEGAL,
    # A third red, and then a second.
    "Glue can join numbers": CONTRAST,
    "Under Z, a count is of each A’s partners": CONTRAST,
    # The red's second neighbour, and then its third.
    "A later piece can spoil that number": CONTRAST,
    # Red c4 has no blue below it. Red d4 would be the second that has.
    "Under A, it counts the whole relation": CONTRAST,
    "“or” works between counts": CONTRAST,
}


def figures(job, kind):
    blocks = [block for block in job.rulebook("zendo").rules if block.kind == kind]
    return [words_on(ZENDO_KIT.figures[kind](block.body, job)) for block in blocks]


def test_every_panel_prints_the_verdicts_that_its_text_teaches(job):
    printed = {
        title: [word for word in words if word in CONTRAST]
        for title, *words in figures(job, "plays")
    }
    assert printed == VERDICTS


def test_the_worked_round_pays_as_the_rules_say(job):
    [words] = figures(job, "round")
    purses = re.findall(r"Ann\|(\d)\|Ben\|(\d)\|Cy\|(\d)", "|".join(words))
    assert [word for word in words if " pays " in word] == [
        "Cy pays Ann 1.",
        "Ben pays the bank 1.",
        "Cy pays Ben 1. Ann pays Ben 1.",
        "Ann pays the bank 1.",
        "Ben pays Cy 1.",
        "Ben pays Ann 1. Cy pays Ann 1.",
    ]
    # They start with 3, 3 and 4.
    assert ["".join(purse) for purse in purses] == ["433", "423", "342", "242", "233", "422"]


def test_the_worked_round_ticks_each_tree_that_allows_the_play(job, monkeypatch):
    template, ticks = job.design.template(MOVE), []
    draw = template.front

    def noting(fields):
        ticks.append([str(r["name"]) for r in fields["rulings"] if str(r["verdict"]) == "Legal"])
        return draw(fields)

    monkeypatch.setattr(template, "front", noting)
    figures(job, "round")
    assert [" ".join(names) for names in ticks] == [
        "Rule Ann Ben",
        "Ben",
        "Rule Ben",
        "Rule Ann Ben",
        "Ben",
        "Rule Ann",
    ]


def test_the_seven_card_tree_earns_its_tokens_step_by_step(job):
    words = [word for row in figures(job, "trees") for word in row]
    earned = [words[at + 1] for at, word in enumerate(words) if re.match(r"\d\. ", word)]
    assert earned == ["3", "3", "4", "3", "7"]


EMPTY, BUSY = Board(), Board.parse("R...G/.B.../..RY./G..../...RB")
SEVEN = "((not (Red North of Blue)) and vice-versa) and (not (At least 3 of Green))"


@pytest.mark.parametrize(
    ("saying", "tree", "board", "colours"),
    [
        ("“not Green” allows all but green", "not Green", BUSY, "red yellow blue"),
        ("“Piece” allows everything", "Piece", BUSY, "red yellow green blue"),
        ("just as “or” does", "Red or Blue", BUSY, "red blue"),
        ("Nothing is asked of blues", "Red Adjacent to Blue", EMPTY, "yellow green blue"),
        (
            "to ban both, put “not” on top and “or” under Z",
            "not (Red Adjacent to (Blue or Green))",
            "BGBGB/GBGBG/BG.GB/GBGBG/BGBGB",
            "yellow green blue",
        ),
        ("tree forbids nothing", "(Red West of Blue) or (Green West of Piece)", BUSY, "all"),
        ("no play makes them fewer", "At least 3 of Green", BUSY, "all"),
        (
            "on an empty board no red is legal",
            "Red Adjacent to (At least 2 of Piece)",
            EMPTY,
            "yellow green blue",
        ),
        ("no new breach of a count of reds", "Exactly 2 of Red", BUSY, "yellow green blue"),
        (
            "green would be illegal anywhere",
            SEVEN,
            "G..../...../...../...../....G",
            "red yellow blue",
        ),
        (
            "The claim stands",
            "Yellow and (Yellow Adjacent to Blue)",
            "...../...../..YR./...../.....",
            "",
        ),
    ],
)
def test_what_the_text_says_of_every_space_is_true(saying, tree, board, colours):
    board = Board.parse(str(board))
    colours = "red yellow green blue" if colours == "all" else colours
    empty = [f"{column}{row}" for column in "abcde" for row in "12345"]
    empty = [space for space in empty if not board.colour_at(space)]
    assert saying in (ROOT / "content/zendo-rulebook.yaml").read_text("utf-8")
    assert set(Summary.parse(tree).legal_plays(board)) == {
        Play(colour, space) for colour in colours.split() for space in empty
    }


ROUND = """round:
      official: {title: Rule, tree: Piece}
      players: [{title: A, tree: Red}, {title: B, tree: Blue}]
      panels:
        - moves: """


@pytest.mark.slow
@pytest.mark.parametrize(
    ("block", "line", "words"),
    [
        ("plays: {tree: Red, try: red z9}", 2, "not on the board"),
        ("plays: {tree: Red, try: red c3, board: ...../...../..R../...../.....}", 2, "already"),
        ("plays: {tree: Red, try: red c3, board: R}", 2, "a board has 5 rows"),
        ("plays: {tree: Red, try: [red a1, red a2, red a3]}", 2, "more than 2"),
        ("plays: {tree: Red next to, try: red c3}", 2, "empty"),
        ("trees: []", 2, "no tree to draw"),
        (ROUND + "B blue c3", 6, "it is A’s turn"),
        (ROUND + "A anti red c3", 6, "only after a claim"),
        ("wide: [{page: Two}, {plays: {tree: Red}}]", 2, "needs “try”"),
    ],
)
def test_a_faulty_figure_is_an_error_at_its_line(block, line, words, run, write):
    write("mine/zendo-rulebook.yaml", f"rules:\n  - {block}\n")
    command = "pdf", "zendo", "--only", "rules", "--content", "mine", "--json"
    [problem] = run(*command, status=1).json["problems"]
    assert (problem["line"], words in problem["message"]) == (line, True), problem


def test_the_manuals_rulebook_prints_what_the_referee_rules(run, write):
    page = (ROOT / "docs/reference.md").read_text("utf-8").split("## Rulebooks")[1]
    write("mine/zendo-rulebook.yaml", re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    command = "pdf", "zendo", "--only", "rules", "--content", "mine", "--paper", "a4", "--json"
    [file] = run(*command).json["files"]
    printed = read_pdf(file)[0].text
    # Ben's only token goes to Ann, so his beaten claim costs him nothing.
    assert "Ben pays Ann 1." in printed and "Ben has no token to pay." in printed
