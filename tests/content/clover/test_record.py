import pytest

from inkref.clover.state import Board, GameState
from inkref.content.clover.record import read_record, record_text
from inkref.problems import InputError, Problems

WORDS = "Sun, Sand, Bee, Toast, King, Stone, Wind, Rain"


@pytest.fixture
def read(write):
    return lambda text: read_record(write("game.yaml", text), Problems()).game


def test_a_written_game_reads_back(read):
    awkward = ("No", "null", "007", "a: b", "#1", "Salt, fine", "*", "Żółw")
    boards = (
        Board("Zoë: 2", solution=awkward, attempts=(awkward,), clues=("", "~", "'", "[x]")),
        Board(solution=awkward, right=(1, 3)),
        Board("null"),
        Board(),
    )
    game = GameState(boards, decoys=2, language="no", date="2031-12-31", id="007")
    assert read(record_text(game)) == game
    assert record_text(game).startswith("format: 1\ngame: clover\n")


@pytest.mark.parametrize(
    "board",
    [
        "right: 4",
        "Right: [4]",
        f"solution: {WORDS}\n    attempts: [{WORDS}]",
        f"solution: [{WORDS}]\n    attempts:\n      - {WORDS.lower()}",
    ],
)
def test_loose_ways_to_write_a_perfect_board(read, board):
    assert read(f"game: So Clover!\nboards:\n  - {board}\n").total == 6


def test_one_run_reports_every_fault_at_its_place(read):
    text = f"""game: clover
decoys: many
date: 01/02/2031
boards:
  - right: [4, 4]
  - rihgt: [4]
  - right: [two]
  - solution: [{WORDS}]
    attempts:
      - [{WORDS.replace("King", "Kong")}]
"""
    with pytest.raises(InputError) as refused:
        read(text)
    places = sorted((p.spot.line, p.spot.column) for p in refused.value.problems)
    assert places == [(2, 9), (3, 7), (5, 16), (6, 5), (7, 13), (10, 33)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "needs “boards”"),
        ("boards: []", "no boards"),
        ("game: zendo\nmoves: []", "inkref zendo score"),
        ("format: 99\nboards: [{right: 4}]", "Update inkref"),
        ("date: 2031-02-30\nboards: [{right: 4}]", "not a date"),
    ],
)
def test_what_is_no_record_is_refused(read, text, said):
    with pytest.raises(InputError, match=said):
        read(text)


def test_an_attempt_in_capitals_matches_a_sharp_s(read):
    words = WORDS.replace("Sand", "Straße")
    assert read(f"boards:\n  - solution: {words}\n    attempts: [{words.upper()}]").total == 6
