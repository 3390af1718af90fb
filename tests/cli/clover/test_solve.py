import pytest

BOARD = """boards:
  - clues: [Honey, Castle, Pirate, Winter]
    cards:
      - [Clock, Camel, Tower, Ship]
      - [Ladder, Violin, Snow, Bee]
      - [Lamp, Tiger, Parrot, Ski]
      - [Pencil, Sock, Toast, King]
"""


def test_a_guess_is_written_as_a_records_solution(run, write, embedding_model):
    [board] = run("clover", "solve", write("boards.yaml", BOARD), "--json").json["boards"]
    assert board["guess"] == ["Bee", "Toast", "King", "Tower", "Ship", "Parrot", "Ski", "Snow"]


@pytest.mark.parametrize(
    ("right", "wrong", "kind", "line"),
    [
        (", Winter", "", "record-incomplete", 2),
        (", Ski", "", "record-incomplete", 6),
        ("      - [Lamp, Tiger, Parrot, Ski]\n", "", "record-incomplete", 4),
        ("Sock", "snow", "keyword-repeated", 7),
        ("Tiger", "r" * 201, "over-limit", 6),
        ("Tiger", "[Tiger]", "value-shape", 6),
        (BOARD, "boards: []", "record-incomplete", 1),
        ("boards:", "language: de\nboards:", "language-unknown", None),
    ],
)
def test_a_bad_board_gets_its_file_and_line(run, write, right, wrong, kind, line):
    path = write("boards.yaml", BOARD.replace(right, wrong))
    [problem] = run("clover", "solve", path, "--json", status=1).json["problems"]
    assert (problem["kind"], problem["file"], problem["line"]) == (kind, "boards.yaml", line)
