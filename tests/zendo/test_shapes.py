"""The house rules that change the shape of a game."""

from random import Random

import pytest

from inkref.content.zendo.record import replay_record, write_record
from inkref.files.yaml_file import parse_yaml
from inkref.problems import Problems
from inkref.zendo import STANDARD_CARDS, Board, Game, HouseRules, Play, Summary
from inkref.zendo.analysis.comparison import compare
from inkref.zendo.analysis.prover import Question
from inkref.zendo.analysis.strictness import strictness
from inkref.zendo.bots.bot_game import Lineup, play_bot_game
from inkref.zendo.cards import Number, PieceGroup
from inkref.zendo.judging.cases import Cases, any_case
from tests.zendo import plain_reading
from tests.zendo.samples import WITH_NEW_CARDS, random_board, random_game, random_house, random_tree

OTHER_SIDES = (4, 6)
FAR = PieceGroup("Far", spaces=("d4", "f6"))
CARDS = (*WITH_NEW_CARDS, FAR, Number("5", 5), Number("16", 16), Number("33", 33))


def replayed(text):
    return replay_record(parse_yaml(text, "game.yaml", Problems()), STANDARD_CARDS, [], Problems())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("side", OTHER_SIDES)
def test_each_board_agrees_with_the_plain_reading(side, seed):
    chance = Random(seed)
    for _ in range(25):
        summary, board = Summary(random_tree(chance, 3, CARDS)), random_board(chance, side)
        house = random_house(chance, board=side)
        legal = plain_reading.legal_plays(summary, board, house)
        assert set(summary.legal_plays(board, house)) == legal, (summary, board, house)
        case = any_case(chance, side)
        is_legal = case.play in summary.legal_plays(case.board, house)
        assert is_legal != bool(summary.breaches(*case, house))
        assert is_legal != bool(Cases([case, case], house).judge()(summary.rule))


@pytest.mark.parametrize("side", [4, 5, 6])
def test_a_tree_judges_alike_once_it_has_been_turned_into_bytecode(side):
    chance = Random(side)
    boards = [random_board(chance, side) for _ in range(5)]
    for _ in range(20):
        summary = Summary(random_tree(chance, 3, CARDS))
        first, *_, last = ([summary.legal_plays(b).flags for b in boards] for _ in range(40))
        assert first == last, summary


def test_a_direction_reaches_across_the_largest_board():
    board = Board.parse("....../....../....../....../....../.....B", side=6)
    legal = Summary.parse("Red North of Blue").legal_plays(board)
    assert [play.space for play in legal if play.colour == "red"] == ["f2", "f3", "f4", "f5", "f6"]


@pytest.mark.parametrize(("side", "forbids"), [(4, "nothing"), (5, "some"), (6, "some")])
def test_the_prover_knows_how_long_a_column_is(side, forbids):
    summary = Summary.parse("not (Red North of (At least 4 of Piece))")
    house = HouseRules(board=side)
    assert strictness(summary, house).forbids == forbids
    case, settled = Question(summary, Summary(), house, 10_000).on_any_board()
    assert (settled, case is None) == (True, side == 4)


@pytest.mark.slow
def test_two_trees_that_differ_only_on_the_largest_board():
    texts = (f"not (Red North of ({count} 4 of Piece))" for count in ("At least", "Exactly"))
    at_least, exactly = map(Summary.parse, texts)
    whole = {side: HouseRules("whole-board", board=side) for side in (5, 6)}
    assert compare(at_least, exactly, whole[5]).forbids_legal == (None, True)
    assert compare(at_least, exactly, whole[6]).forbids_legal.example.board.side == 6


@pytest.mark.parametrize(
    "shape", [{"board": 4, "hand": 3}, {"board": 6, "hand": 9}, {"length": "short"}]
)
def test_a_record_keeps_its_shape_and_its_scores(shape):
    steps = random_game(Random(1), **shape)
    text, end = write_record(steps), steps[-1].after
    again = replayed(text).game
    assert text.startswith("format: 3")
    assert (again.house, again.board, again.scores) == (end.house, end.board, end.scores)


@pytest.mark.parametrize("side", OTHER_SIDES)
def test_bots_draft_the_hand_and_fill_the_board(side):
    lineup = Lineup(2, ("lenient",), house=HouseRules(board=side, hand=4))
    _, steps = play_bot_game(lineup, STANDARD_CARDS * 2, Summary.parse("Piece"), "seed")
    assert [len(cards) for cards in steps[-1].after.drafted] == [4, 4]
    assert len(list(steps[-1].after.board.pieces())) == side * side


def _short_record(moves):
    players = "".join(f"\n  - {{name: {name}, summary: not Red}}" for name in "ABCDE")
    return f"official: not Red\nhouse: {{length: short}}\nplayers:{players}\nmoves: {moves}"


def test_a_short_game_of_five_is_two_rounds_of_pieces_and_two_of_anti_pieces():
    spaces = [f"{column}{row}" for row in "1234" for column in "abcde"]
    plays = [f"{at[0].upper()} {'blue' if at[1] < '3' else 'anti red'} {at}" for at in spaces]
    assert not replayed(_short_record(plays[:-1])).game.finished
    assert replayed(_short_record(plays)).game.finished
    with pytest.raises(ValueError, match="second half"):
        replayed(_short_record([*plays[:10], "A blue a5"]))
    with pytest.raises(ValueError, match="only after a claim"):
        replayed(_short_record([*plays[:9], "E anti red a5"]))
    with pytest.raises(ValueError, match="has 4 rounds"):
        replayed(_short_record([*plays, "A anti red a5"]))


def test_a_short_game_ends_early_when_everyone_passes():
    pieces = [f"{column.upper()} blue {column}{row}" for row in "12" for column in "abcde"]
    passes = [f"{name} no negative play" for name in "ABCDE"]
    assert replayed(_short_record(pieces + passes)).game.finished


def _small_game():
    game = Game(["A", "B"], Summary(), HouseRules(board=4, hand=2))
    return game.summarise("A", Summary())


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: HouseRules(board=7), "4, 5, 6"),
        (lambda: HouseRules().with_settings(["hand=0"]), "1 to 16"),
        (lambda: Board.parse("..../..../..../...."), "board=4"),
        (lambda: Play.parse("red e1", side=4), "Columns are a to d"),
        (lambda: Summary().legal_plays(Board(), HouseRules(board=6)), "house rules say 6"),
        (lambda: _small_game().summarise("B", Summary.parse("Red or Blue or Green")), "most 2"),
        (lambda: _small_game().summarise("B", Summary.parse("Far", CARDS)), "names f6"),
        (
            lambda: _small_game().summarise("B", Summary()).attempt("A", Play("red", "a5")),
            "“a5” is not on the board",
        ),
        (
            lambda: Game(["A", "B"], Summary(), HouseRules(hand=9), deck=STANDARD_CARDS),
            "need 18 clause cards, and the deck has 16",
        ),
    ],
)
def test_what_does_not_fit_the_shape_is_refused(wrong, message):
    with pytest.raises(ValueError, match=message):
        wrong()
