"""Seeded tables to photograph, each with what is truly on it. `bench/photos.py` reads many."""

from collections import Counter
from functools import cache
from random import Random

from inkref.camera.zendo import read_photo
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder, layouts_folder
from inkref.problems import Problems
from inkref.zendo import Board, Summary
from inkref.zendo.board import GRIDS
from tests.camera.simulator import (
    beside,
    board_with,
    covered,
    moved,
    tidy_tree,
    tree_by_eye,
    with_spares,
)
from tests.zendo.samples import random_tree


def any_summary(chance, fewest=3, most=7):
    while True:
        tree = random_tree(chance, depth=3)
        if fewest <= len(tree.clause_cards()) <= most and len(list(tree.cards())) <= 12:
            return Summary(tree)


def table_of_trees(seed, kit, is_covered=False):
    """A tree, with up to three spare cards, and one time in four a neighbour's tree too."""
    chance = Random(seed)
    lay, summaries = (tidy_tree, tree_by_eye)[seed % 2], [any_summary(chance)]
    things = lay(summaries[0].tree, kit, chance, strips=chance.random() < 0.5)
    if is_covered:
        below = [thing for thing in things[1:] if thing.name != "branch strip"]
        things = covered(things, chance.choice(below), chance)
    if chance.random() < 0.25:
        summaries.append(any_summary(chance, most=4))
        turn, direction = chance.choice([(0, 1), (0, -1), (90, -1), (-90, 1), (180, -1j)])
        other = moved(lay(summaries[1].tree, kit, chance), turn=turn + chance.uniform(-10, 10))
        things = beside(things, other, direction, chance.uniform(25, 60))
    return with_spares(things, kit, chance, chance.randrange(4)), summaries, chance


def table_with_board(seed, kit, side=5, space=34):
    """A board at any stage of a game, with up to 24 anti-pieces on it and some things beside it."""
    chance = Random(seed)
    fullness = chance.random()
    letters = [chance.choice("RYGB") if chance.random() < fullness else "." for _ in range(side**2)]
    rows = "/".join("".join(letters[start : start + side]) for start in range(0, side**2, side))
    things = board_with(rows, kit, chance, chance.randint(3, 24), space)
    for name in chance.sample(["red piece", "blue anti-piece", "token", "yellow piece"], 2):
        things = beside(things, [kit[name]], chance.choice([1, 1j, -1, -1j]), chance.uniform(2, 40))
    return things, rows, chance


def read(photo):
    return read_photo(photo, *_standard_kit())


def trees_outcome(reading, summaries):
    """“wrong” if a tree that is not on the table is called sure, be it valid or invalid."""
    sure = Counter(str(tree.summary) for tree in reading.trees if tree.status != "unsure")
    laid = Counter(map(str, summaries))
    return "wrong" if sure - laid else "unsure" if laid - sure else "right"


def board_outcome(reading, rows):
    if not (seen := reading.board):
        return "unsure"
    laid = Board.parse(rows)
    spaces = (space for row in GRIDS[laid.side].rows_from_north for space in row)
    wrong = {space for space in spaces if seen.board.colour_at(space) != laid.colour_at(space)}
    return "wrong" if wrong - set(seen.unsure) else "unsure" if seen.unsure else "right"


@cache
def _standard_kit():
    deck = load_clause_deck(folder := content_folder(None), Problems())
    return deck, load_official_rules(folder, deck.cards, Problems()), layouts_folder(None)
