import subprocess
import sys

import pytest

RED_ON_C3 = "...../...../..R../...../....."


def test_check_draws_the_tree_and_gives_its_reading(run):
    text = run("zendo", "check", "no reds next to blue").stdout
    assert "not\n  └─ Adjacent to\n     ├─ Red\n     └─ Blue" in text
    assert "Reading: not (Red Adjacent to Blue)" in text


@pytest.mark.parametrize(
    ("arguments", "status", "fields"),
    [
        (["not red"], 0, {"status": "valid", "reading": "not Red", "clauses": 1}),
        ([""], 0, {"status": "valid", "reading": "", "clauses": 0}),
        (["red next to"], 1, {"status": "invalid"}),
        (["not red or blue"], 1, {"readings": ["(not Red) or Blue", "not (Red or Blue)"]}),
        (["red", "--cards", "Red, Blue"], 1, {"status": "invalid", "set_aside": ["Blue"]}),
        (["red", "--cards", "Red, 2"], 0, {"status": "valid", "set_aside": ["2"]}),
        (["--cards", "Red,Piece,Exactly,1,2,North of"], 0, {"status": "valid", "clauses": 6}),
        (["--cards", "Red, Piece, _ West of _"], 0, {"clauses": 3}),
        (["--cards", "Red Blue"], 0, {"clauses": 2}),
        (["--cards", "Exactly, 2"], 0, {"status": "valid", "clauses": 0}),
        (["--cards", "Purple"], 1, {"status": "invalid"}),
    ],
)
def test_check_as_json(arguments, status, fields, run):
    answer = run("zendo", "check", *arguments, "--json", status=status).json
    assert {key: answer[key] for key in fields} == fields


def test_judge_marks_the_pieces_and_names_the_part(run):
    arguments = "--official", "rival-colours", "--board", RED_ON_C3, "--play", "blue c4"
    text = run("zendo", "judge", *arguments, status=1).stdout
    assert "[B]" in text
    assert "R!" in text
    assert "This blue would touch the red on c3, which the official rule forbids." in text


def test_judge_maps_the_plays_that_are_legal_by_both(run):
    arguments = "blue", "--official", "rival-colours", "--board", RED_ON_C3, "--json"
    assert len(run("zendo", "judge", *arguments).json["plays"]) == 20
    diagonal = run("zendo", "judge", *arguments, "--house", "adjacent=diagonal-too")
    assert len(diagonal.json["plays"]) == 16


def test_judge_refuses_a_taken_space(run):
    result = run(
        "zendo", "judge", "red", "--board", RED_ON_C3, "--play", "red c3", "--json", status=1
    )
    assert result.json["legal"] is False
    assert "already holds" in result.stderr


def test_judge_reports_every_wrong_input_at_once(run):
    arguments = "gren", "--official", "nope", "--board", "..", "--play", "x", "--house", "a=b"
    assert len(run("zendo", "judge", *arguments, "--json", status=1).json["problems"]) == 5


@pytest.mark.parametrize("command", ["check", "judge", "score"])
def test_no_arguments_is_a_wrong_command_line(command, run):
    assert "Usage" in run("zendo", command, status=2).stderr


def test_check_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "inkref", "zendo", "check", "red"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "inkref.zendo.parsing.parser" in imported
    assert not [name for name in ("reportlab", "PIL", "flask", "simplemma") if name in imported]


@pytest.mark.parametrize(
    ("typed", "status", "forbids", "first"),
    [
        ("at least 3 greens", 0, "nothing", []),
        ("nothing is allowed", 0, "everything", []),
        ("nothing next to yellow", 0, "some", []),
        ("no more than two greens", 1, "unknown", ["not (At least 3 of Green)"]),
    ],
)
def test_check_says_what_is_forbidden_or_suggests(typed, status, forbids, first, run):
    answer = run("zendo", "check", typed, "--json", status=status).json
    assert (answer["forbids"], answer["suggestions"][:1]) == (forbids, first)


def test_the_plays_that_check_shows_are_judged_so(run):
    answer = run("zendo", "check", "reds can't touch blues", "--json").json
    for case, status in ((answer["legal"], 0), (answer["illegal"], 1)):
        arguments = "--board", case["board"], "--play", case["play"]
        run("zendo", "judge", answer["reading"], *arguments, status=status)


def test_a_but_that_may_mean_except_keeps_its_reading_with_a_warning(run):
    answer = run("zendo", "check", "any colour but red", "--json").json
    [warning] = answer["problems"]
    assert answer["reading"] == "Piece and Red"
    assert warning["remedy"].endswith("not Red")
    assert run("zendo", "check", "red but not blue", "--json").json["problems"] == []


def test_an_understood_sentence_is_shown_as_its_tree_and_is_still_invalid(run):
    done = run("zendo", "check", "no more than two greens", status=1)
    assert done.stdout.startswith("Understood")
    assert "Reading: not (At least 3 of Green)" in done.stdout
    assert not done.stderr
    answer = run("zendo", "check", "no more than two greens", "--json", status=1).json
    assert (answer["status"], answer["reading"]) == ("invalid", None)
    assert [problem["kind"] for problem in answer["problems"]] == ["summary-other-cards"]
