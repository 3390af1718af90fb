import pytest

from inkref.zendo import Board, Play


def test_the_north_row_comes_first():
    board = Board.parse("....Y/...../..R../...../B....")
    assert list(map(str, board.pieces())) == ["blue a1", "red c3", "yellow e5"]
    assert str(board) == "....Y/...../..R../...../B...."


@pytest.mark.parametrize(
    "text",
    [
        "..... ..... ..r.. ..... .....",
        ". . . . .\n. . . . .\n. . R . .\n. . . . .\n. . . . .\n",
        "…../…../..R../…../…../",
    ],
)
def test_boards_as_people_type_them(text):
    assert Board.parse(text) == Board().after(Play("red", "c3"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...../.....", "has 2"),
        ("...../..../...../...../.....", "this one has 4"),
        ("...../..X../...../...../.....", "“X” is not a piece"),
    ],
)
def test_wrong_boards(text, message):
    with pytest.raises(ValueError, match=message):
        Board.parse(text)


@pytest.mark.parametrize("text", ["red c3", "R C3", "Rc3", "c3 red", "red on c3.", "red-c3"])
def test_plays_as_people_type_them(text):
    assert Play.parse(text) == Play("red", "c3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("red f3", "not on the board"),
        ("red c33", "not on the board"),
        ("rde c3", "“red”"),
        ("red", "not a play"),
    ],
)
def test_wrong_plays(text, message):
    with pytest.raises(ValueError, match=message):
        Play.parse(text)
