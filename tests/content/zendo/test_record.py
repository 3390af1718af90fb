import json
from random import Random

import pytest
import yaml

from inkref.content.zendo.record import replay_record, write_record
from inkref.files.yaml_file import parse_yaml
from inkref.problems import Problems
from inkref.zendo.cards import STANDARD_CARDS
from tests.places import DATA
from tests.zendo.samples import random_game

GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text("utf-8").splitlines()]
HEAD = """\
game: zendo
official: rival-colours
players:
  - {name: Ann Marie, summary: not (Red Adjacent to Blue)}
  - {name: José, summary: not Green, cards: [Green]}
  - {name: a, summary: }
moves:
"""


@pytest.mark.parametrize("known", GAMES, ids=lambda known: str(known["scores"]))
def test_known_games(known, run, write):
    answer = run("zendo", "score", write("game.yaml", yaml.dump(known["record"])), "--json").json
    assert (answer["scores"], answer["finished"]) == (known["scores"], known["finished"])
    assert bool(answer["winners"]) == known["finished"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_a_written_record_replays_to_the_same_state_with_no_content(seed):
    steps = random_game(Random(seed))
    node = parse_yaml(write_record(steps), "game.yaml", Problems())
    replayed, played = replay_record(node, STANDARD_CARDS, [], Problems()).game, steps[-1].after
    for fact in ("names", "official", "house", "summaries", "tokens", "bank", "board"):
        assert getattr(replayed, fact) == getattr(played, fact)
    assert (replayed.anti_pieces, replayed.finished) == (played.anti_pieces, True)


def test_moves_may_be_typed_loosely(run, write):
    moves = [
        "ann marie: G C3",
        "Jose plays R a1.",
        "A: no positive play",
        "a - Anti-yellow c4",
        "a has no negative move",
        "'Ann Marie: claims no pos'",
        "JOSÉ suggests e5 red",
    ]
    record = write("game.yaml", HEAD + "".join(f"  - {move}\n" for move in moves))
    answer = run("zendo", "score", record, "--json").json
    assert answer["board"] == "...../...../..G../...../R...."
    assert answer["scores"] == {"Ann Marie": 3, "José": 0, "a": 0}
    assert answer["turn"] == "Ann Marie"


@pytest.mark.parametrize(
    ("moves", "line", "words"),
    [
        ("  - Ann Marie red c3\n  - a red c4\n", 9, "expected José to make a positive play"),
        ("  - Ann Marie red c9\n", 8, "not on the board"),
        ("  - Joes red c3\n", 8, "Did you mean “José”?"),
        ("  - Ann Marie passes\n", 8, "A pass is those two claims"),
        ("  - [Ann Marie, red, c3]\n", 8, "expected text"),
    ],
)
def test_a_move_that_cannot_have_happened(moves, line, words, run, write):
    result = run("zendo", "score", write("game.yaml", HEAD + moves), "--json", status=1)
    assert [problem["line"] for problem in result.json["problems"]] == [line]
    assert words in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("rival-colours", "rival-colors", 2, "Did you mean “rival-colours”?"),
        ("[Green]", "[Green, Red]", 5, "leaves out Red"),
        ("not Green", "not Gren", 5, "Did you mean “Green”?"),
        ("name: a,", "name: josé,", 6, "two players are called"),
        ("summary: }", "summary: " + "red or " * 7 + "red}", 6, "at most 7"),
        ("moves:", "mooves:", 7, "Did you mean “moves”?"),
        ("moves:", "house: {judge: strict}", 7, "new-breaches"),
        ("game: zendo", "game: clover", 1, "clover score"),
        ("game: zendo", "format: 9", 1, "Update inkref"),
    ],
)
def test_a_wrong_heading(old, new, line, words, run, write):
    result = run("zendo", "score", write("game.yaml", HEAD.replace(old, new)), "--json", status=1)
    assert [problem["line"] for problem in result.json["problems"]] == [line]
    assert words in result.stderr


def test_one_run_reports_every_line_that_cannot_be_read(run, write):
    record = write("game.yaml", HEAD.replace("not Green", "gren") + "  - a red\n  - Bob red c3\n")
    problems = run("zendo", "score", record, "--json", status=1).json["problems"]
    assert [problem["line"] for problem in problems] == [5, 8, 9]


def test_the_house_option_overrides_the_record(run, write):
    text = HEAD + "  - Ann Marie red c3\n  - José blue d4\nhouse: {adjacent: diagonal-too}\n"
    record = write("game.yaml", text)
    assert run("zendo", "score", record, "--json").json["turn"] == "José"
    overridden = run("zendo", "score", record, "--json", "--house", "adjacent=orthogonal")
    assert overridden.json["turn"] == "a"


def test_there_is_no_review_until_the_game_is_over(run, write):
    result = run("zendo", "score", write("game.yaml", HEAD), "--review", "--json")
    assert "review" not in result.json
    assert "unfinished" in result.stderr
