"""Seeded random trees, boards, house rules and whole games."""

from inkref.zendo import Board, HouseRules, Play, Summary
from inkref.zendo.board import COLOURS, GRIDS
from inkref.zendo.cards import (
    AND,
    NOT,
    OR,
    STANDARD_CARDS,
    VICE_VERSA,
    Count,
    Number,
    PieceGroup,
    Relation,
)
from inkref.zendo.house import JUDGING_OPTIONS
from inkref.zendo.play.actions import Attempt, Claim, Pick, Propose, Settle, Summarise
from inkref.zendo.play.hand import some_tree
from inkref.zendo.play.referee import apply
from inkref.zendo.play.state import Phase, draw_game
from inkref.zendo.tree import Tree

KNIGHT = tuple((x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y))
WITH_NEW_CARDS = (
    *STANDARD_CARDS,
    PieceGroup("Warm", ("red", "yellow")),
    PieceGroup("Corner", spaces=("a1", "a5", "e1", "e5")),
    Relation("South of", "south"),
    Relation("A knight's move from", steps=KNIGHT),
    Count("At most", "at-most"),
    Number("9", 9),
)


def random_tree(chance, depth, cards=STANDARD_CARDS):
    def card(kind):
        return chance.choice([card for card in cards if card.kind == kind])

    def inner():
        return random_tree(chance, depth - 1, cards)

    def numbers(depth):
        glue = chance.choice([None, None, None, NOT, AND, OR]) if depth else None
        parts = tuple(numbers(depth - 1) for _ in glue.blanks) if glue else ()
        return Tree(glue or card("number"), parts)

    kinds = ["group", "group", "relation", "relation", "count", "glue", "glue", "vice-versa"]
    kind = chance.choice(kinds) if depth else "group"
    if kind == "group":
        return Tree(card(kind))
    if kind == "count":
        return Tree(card(kind), (numbers(2), inner()))
    if kind == "vice-versa":
        tree = inner()
        return Tree(VICE_VERSA, (tree,)) if tree.has_relation() else tree
    top = card(kind) if kind == "relation" else chance.choice([AND, OR, NOT])
    return Tree(top, tuple(inner() for _ in top.blanks))


def random_board(chance, side=5):
    board = Board(side=side)
    for space in chance.sample(GRIDS[board.side].spaces, chance.randrange(side * side)):
        board = board.after(Play(chance.choice(COLOURS), space))
    return board


def random_house(chance, **shape):
    judging = {key: chance.choice(values) for key, values in JUDGING_OPTIONS.items()}
    return HouseRules(**judging, **shape)


def random_game(chance, names=("Ann", "Ann Marie", "José", "Red", "No", "Ann proposes"), **shape):
    """The steps of a whole game, from the deal, with wrong attempts and false claims."""
    cards = [c for c in WITH_NEW_CARDS if c.name != "Corner" or shape.get("board") != 4]
    officials = [Summary(random_tree(chance, 2, cards)) for _ in range(3)]
    players = names[: chance.randint(2, len(names))]
    game = draw_game(players, officials, chance, random_house(chance, **shape), cards * 3)
    steps = []
    while not game.finished:
        assert len(steps) < 5000, "this game does not end"
        steps.append(apply(game, _some_action(game, chance)))
        game = steps[-1].after
    return steps


def _some_action(game, chance):
    possible, permitted = list(game.possible_plays()), list(game.permitted_plays())
    match game.phase:
        case Phase.DRAFT:
            seat = chance.choice(game.still_to_pick)
            return Pick(seat, chance.choice(game.hands[seat]), chance.random() < 0.9)
        case Phase.SUMMARISE:
            seat = game.summaries.index(None)
            return Summarise(seat, some_tree(game.drafted[seat]))
        case Phase.FORCED:
            return Attempt(game.turn, chance.choice(list(game.forced_plays)), game.negative)
        case Phase.PROPOSE if possible and game.still_to_propose and chance.random() < 0.4:
            seat = chance.choice(game.still_to_propose)
            return Propose(seat, chance.choice(possible), game.negative)
        case Phase.PROPOSE:
            return Settle()
    plays = chance.choice([permitted, permitted, permitted, possible, []])
    if plays:
        return Attempt(game.turn, chance.choice(plays), game.negative)
    return Claim(game.turn, game.negative)
