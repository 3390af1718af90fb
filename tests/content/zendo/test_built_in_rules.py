"""Holds each official rule's tree to its English text, written out again as plain Python."""

from pathlib import Path
from random import Random

import pytest

from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems
from inkref.zendo import HouseRules
from inkref.zendo.cards import STANDARD_CARDS
from inkref.zendo.judging.cases import legal_game
from inkref.zendo.judging.plays import Plays

DECK = load_official_rules(content_folder(), STANDARD_CARDS, Problems())
RULES = {rule.id: rule for rule in DECK.with_retired}
FORMAT_1 = Path(__file__).parents[2] / "data" / "format-1" / "project"


class Piece:
    """A piece's colour, and as strings of letters the pieces round it."""

    def __init__(self, board, x, y):
        self.board, self.x, self.y, self.colour = board, x, y, board[x, y]
        sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        self.sides = [side for side in sides if side in board]
        self.beside = "".join(board[side] for side in self.sides)

    def line(self, east, north):
        spaces = ((self.x + east * far, self.y + north * far) for far in range(1, 5))
        return "".join(self.board.get(space, "") for space in spaces)

    north = property(lambda self: self.line(0, 1))
    south = property(lambda self: self.line(0, -1))
    row = property(lambda self: self.line(1, 0) + self.line(-1, 0))

    def neighbours(self):
        return [Piece(self.board, *side) for side in self.sides]

    def everyone(self):
        return [Piece(self.board, *space) for space in self.board]


# For each rule, what must hold for a piece of each colour. “*” is every piece.
IN_PLAIN_PYTHON = {
    "all-legal": {},
    "rival-colours": {"R": lambda p: "B" not in p.beside, "Y": lambda p: "G" not in p.beside},
    "blue-keeps-to-blue": {"B": lambda p: set(p.beside) <= {"B"}},
    "red-needs-three": {"R": lambda p: len(p.beside) == 3},
    "yellow-owns-its-column": {"Y": lambda p: not p.north + p.south},
    "no-green": {"G": lambda p: False},
    "lonely-yellows": {"Y": lambda p: "Y" not in p.beside},
    "green-needs-company": {"G": lambda p: p.beside},
    "no-full-row": {"*": lambda p: len(p.row) < 4},
    "no-siege": {"*": lambda p: len(p.beside) < 4},
    "one-department": {"R": lambda p: "Y" not in p.board.values()},
    "two-masters": {"*": lambda p: p.beside.count("R") < 2},
    "red-ceiling": {"R": lambda p: not p.north},
    "shy-yellows": {"Y": lambda p: len(p.beside) < 3},
    "green-hermits": {"G": lambda p: not p.beside},
    "low-rise-greens": {"G": lambda p: len(p.south) < 2},
    "visiting-hours": {"G": lambda p: sum("G" in each.beside for each in p.everyone()) <= 3},
    "even-company": {"B": lambda p: len(p.beside) % 2 == 0},
    "friend-of-a-friend": {"R": lambda p: all("B" not in each.beside for each in p.neighbours())},
    "two-signatures": {"Y": lambda p: len(p.beside) == 2 and "R" in p.beside},
    "red-follows-blue": {"R": lambda p: "B" in p.beside, "B": lambda p: len(p.beside) < 3},
    "no-private-meetings": {"B": lambda p: len(p.beside) != 1},
    "plus-one": {"R": lambda p: len(p.beside) == 1},
    "elbow-room": {"*": lambda p: len(p.beside) < 3},
    "three-a-row": {"*": lambda p: len(p.row) < 3 and len(p.north + p.south) < 3},
    "four-colour-map": {"*": lambda p: p.colour not in p.beside},
    "exclusive-contracts": {
        "G": lambda p: p.beside.count("Y") == 1,
        "Y": lambda p: len(p.beside) < 3,
    },
    "traffic-lights": {"R": lambda p: not p.north, "G": lambda p: not p.south},
    "one-of-each": {"*": lambda p: p.colour not in p.row},
    "small-print": {
        "B": lambda p: not (p.north and p.line(1, 0)),
        "R": lambda p: {"Y", "G"} & set(p.beside),
    },
}


def keeps(demands, board):
    letters = {(ord(s[0]), int(s[1])): colour[0].upper() for colour, s in board.pieces()}
    return all(
        demands[key](Piece(letters, *space))
        for space, letter in letters.items()
        for key in (letter, "*")
        if key in demands
    )


@pytest.mark.slow
@pytest.mark.parametrize("rule_id", IN_PLAIN_PYTHON)
def test_a_play_is_legal_just_when_the_board_then_keeps_the_english_text(rule_id):
    summary, demands, chance = RULES[rule_id].summary, IN_PLAIN_PYTHON[rule_id], Random(0)
    for board in (b for _ in range(4) for b in legal_game(summary, HouseRules(), chance)):
        legal, plays = summary.legal_plays(board), list(Plays.open_on(board))
        for play in chance.sample(plays, min(len(plays), 8)):
            assert (play in legal) == keeps(demands, board.after(play)), (str(board), str(play))


def test_a_released_id_keeps_its_tree_even_when_its_card_has_left_the_deck():
    released = load_official_rules(content_folder(FORMAT_1), STANDARD_CARDS, Problems())
    assert {"one-department", "four-colour-map"} <= {r.id for r in released} - {r.id for r in DECK}
    for rule in released:
        assert find_official(rule.id, DECK, STANDARD_CARDS).summary == rule.summary
