"""The reference page. Each caption is restated here in Python, and set against the referee."""

from random import Random
from typing import NamedTuple

from inkref.kits.rulebook import PAYMENTS
from inkref.zendo import Board, Play, Summary
from tests.kits.zendo.faces import texts_on

NAMES = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}


class Try(NamedTuple):
    """A play's colour, and the letters of the pieces that are already there."""

    colour: str
    beside: str
    south: str
    board: str


FORBIDDEN = {
    "Every other colour.": lambda t: t.colour in "YG",
    "A green.": lambda t: t.colour == "G",
    "A red with no blue beside it.": lambda t: t.colour == "R" and "B" not in t.beside,
    "A red beside a blue, or a blue beside a red.": lambda t: any(
        t.colour + other in ("RB", "BR") for other in t.beside
    ),
    "A red with no blue south of it in its column.": lambda t: (
        t.colour == "R" and "B" not in t.south
    ),
    "A red with neither of them beside it.": lambda t: (
        t.colour == "R" and not {*"BG"} & {*t.beside}
    ),
    "A red that lacks either of them beside it.": lambda t: (
        t.colour == "R" and {*"BG"} - {*t.beside}
    ),
    "What either side forbids: a red or a green.": lambda t: t.colour in "RG",
    "Only what both sides forbid: here, nothing.": lambda t: False,
    "A red with no blue beside it, or a blue with no red.": lambda t: any(
        t.colour == own and other not in t.beside for own, other in ("RB", "BR")
    ),
    "A third red, and any after it.": lambda t: t.colour == "R" and t.board.count("R") >= 2,
    "Nothing. Too few is an old breach.": lambda t: False,
    "A second red, and any after it.": lambda t: t.colour == "R" and "R" in t.board,
    "A red with fewer than two neighbours.": lambda t: t.colour == "R" and len(t.beside) < 2,
}


def tries_on(pieces):
    for x, y in {(x, y) for x in range(5) for y in range(5)} - pieces.keys():
        beside = [pieces.get(at, "") for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        south = [pieces.get((x, row), "") for row in range(y)]
        for colour, name in NAMES.items():
            seen = map("".join, (beside, south, pieces.values()))
            yield Play(name, f"{'abcde'[x]}{y + 1}"), Try(colour, *seen)


def test_each_tree_forbids_just_what_its_caption_says(job):
    blocks = [
        block.body.entries() for block in job.rulebook("zendo").rules if block.kind == "forbids"
    ]
    trees = {keys["text"].text(): Summary.parse(keys["tree"].text()) for keys in blocks}
    assert trees.keys() == FORBIDDEN.keys()
    chance = Random(1)
    for count in range(20):
        pieces = {divmod(n, 5): chance.choice("RYGB") for n in chance.sample(range(25), count)}
        rows = ("".join(pieces.get((x, y), ".") for x in range(5)) for y in range(4, -1, -1))
        board, tries = Board.parse("/".join(rows)), dict(tries_on(pieces))
        for caption, summary in trees.items():
            allowed = {play for play, each in tries.items() if not FORBIDDEN[caption](each)}
            assert set(summary.legal_plays(board)) == allowed, (caption, str(board))


def test_the_table_of_payments_follows_the_rules(job):
    texts = sorted(texts_on(job.design.template(PAYMENTS).front()), key=lambda t: (t.y, t.x))
    verdicts = " ".join(text.text for text in texts if text.text in ("Legal", "Illegal"))
    # By the official rule, your tree and a rival's: for a piece, and then for an anti-piece.
    assert verdicts == "Legal Legal Illegal Illegal Illegal Legal"
