"""The words of a verdict, held to the board and to the plain reading of the rules."""

import re
from random import Random

import pytest

from inkref.zendo import STANDARD_CARDS, Board, HouseRules, Play, Summary
from inkref.zendo.judging.plays import Plays
from inkref.zendo.reasons import verdict_reasons, why_illegal
from tests.zendo import plain_reading
from tests.zendo.samples import WITH_NEW_CARDS, random_board, random_house, random_tree

BOARD = Board.parse("...../..G../.R.R./...../B....")
COLOUR, SPACES = "(red|yellow|green|blue)", r"((?:[a-f]\d(?:, | and )?)+)\b"
RELATIONS = {
    "touch" if card.name == "Adjacent to" else f"be {card.name.lower()}": card
    for card in WITH_NEW_CARDS
    if card.kind == "relation"
}


def told(tree, play):
    trees = {"your tree": Summary.parse(tree)}
    return verdict_reasons(trees, BOARD, Play.parse(play), HouseRules())


@pytest.mark.parametrize(
    ("tree", "play", "words"),
    [
        (
            "not (Red Adjacent to Blue)",
            "blue c3",
            "this blue would touch the reds on b3 and d3, which your tree forbids",
        ),
        (
            "not (Green North of Yellow)",
            "yellow c1",
            "the green on c4 would be north of this yellow, which your tree forbids",
        ),
        (
            "Red Adjacent to Blue",
            "red e5",
            "this red would touch no blue piece, but your tree asks for at least 1",
        ),
        (
            "Exactly 2 of Red",
            "red e5",
            "the board would hold 3 red pieces, those on b3, d3 and e5, "
            "but your tree asks for exactly 2",
        ),
        (
            "not (Yellow Adjacent to (Red West of Red))",
            "yellow a3",
            "this yellow would touch the red on b3, "
            "and the red on b3 would be west of the red on d3, which your tree forbids",
        ),
        ("not Green", "green a5", "your tree allows no green piece"),
        ("Red or Blue", "green a5", "your tree allows only red and blue pieces"),
        (
            "Blue North of (not Piece)",
            "blue a5",
            "your tree allows no blue piece",
        ),
        (
            "Red Adjacent to Blue",
            "red a2",
            "a red on a2 would touch the blue on a1, which your tree allows",
        ),
        ("not Green", "red a2", "nothing in your tree forbids a red on a2"),
    ],
)
def test_known_words(tree, play, words):
    assert [why.text for why in told(tree, play)] == [words]


@pytest.mark.parametrize(
    ("tree", "play", "cards"),
    [
        ("(not Yellow) and (not (Red Adjacent to Blue))", "blue c3", [3, 4, 5, 6]),
        ("(not Red) and (not Red)", "red c3", [1, 2]),
        ("(not (Green North of Yellow)) and vice-versa", "yellow c1", [1, 2, 3, 4]),
        ("(not (Green North of Yellow)) and vice-versa", "yellow c5", [0, 1, 2, 3, 4]),
    ],
)
def test_the_deciding_cards(tree, play, cards):
    assert [list(why.cards) for why in told(tree, play)] == [cards]


def check_words(why, board, play, house):
    """Returns how many statements of one piece's place beside another it checked."""
    after = board.after(play)
    text = re.sub(f"this {play.colour}|a {play.colour} on {play.space}", f"the {play}", why.text)
    text = text.replace(f"the {play}", f"the {play.colour} on {play.space}")
    assert not re.search(r"[()`]|exist|impossible", text)
    for colour, spaces in re.findall(f"the {COLOUR}s? on {SPACES}", text):
        assert {Play(colour, space) for space in re.findall(r"\w\d", spaces)} <= set(why.pieces)
    assert set(why.pieces) <= set(after.pieces())
    if found := re.match(rf"the board would hold (\d+|no) {COLOUR} pieces?,", text):
        held = sum(piece.colour == found[2] for piece in after.pieces())
        assert found[1] == str(held or "no")
    pattern = rf"the \w+ on (\w\d) would ({'|'.join(RELATIONS)}) "
    placings = re.findall(pattern + rf"the \w+ on {SPACES}", text)
    for space, words, others in placings:
        for other in re.findall(r"\w\d", others):
            assert plain_reading.stands(RELATIONS[words], space, other, house)
    counts = re.findall(pattern + rf"(\d+|no) {COLOUR} pieces?,", text)
    for space, words, number, colour in counts:
        alike = [piece.space for piece in after.pieces() if piece.colour == colour]
        near = [s for s in alike if plain_reading.stands(RELATIONS[words], space, s, house)]
        assert number == str(len(near) or "no")
    return len(placings) + len(counts)


@pytest.mark.slow
def test_the_words_are_true_of_the_board_and_agree_with_the_judge():
    chance, checked = Random(0), 0
    for round_ in range(1200):
        cards = WITH_NEW_CARDS if round_ % 3 == 0 else STANDARD_CARDS
        summary = Summary(random_tree(chance, chance.randint(1, 4), cards))
        board, house = random_board(chance), random_house(chance)
        legal = summary.legal_plays(board, house)
        for plays in filter(None, (legal, Plays.open_on(board) - legal)):
            play = chance.choice(list(plays))
            reasons = verdict_reasons({"the tree": summary}, board, play, house)
            assert bool(why_illegal(summary, board, play, house, "")) == (play not in legal)
            for why in reasons:
                assert bool(re.search("^nothing in|allows$", why.text)) == (play in legal)
                checked += check_words(why, board, play, house)
                if re.match("the tree allows", why.text):
                    assert all(other.colour != play.colour for other in legal), (summary, why)
    assert checked > 250


@pytest.mark.slow
def test_the_pieces_that_are_lit_are_enough_to_break_the_tree():
    """In trees that nest no relation or count, where taking other pieces away changes no fact."""
    chance, house, checked = Random(1), HouseRules(judge="whole-board"), 0
    while checked < 300:
        summary, board = Summary(random_tree(chance, 2)), random_board(chance)
        illegal = list(Plays.open_on(board) - summary.legal_plays(board, house))
        kinds = [card.kind for card in summary.clause_cards]
        if not illegal or kinds.count("relation") + kinds.count("count") != 1:
            continue
        play = chance.choice(illegal)
        for why in why_illegal(summary, board, play, house, "the tree"):
            lit = {piece.space: piece.colour for piece in (*why.pieces, play)}
            rule = plain_reading.spelled_out(plain_reading.not_into_numbers(summary.tree), True)
            assert plain_reading.Position(lit, house).sides(rule)[plain_reading.BREAK], why
            checked += 1
