import sys

from inkref.zendo import Board, Play, Summary


def test_json_has_an_example_or_null_for_each_direction(run):
    answer = run("zendo", "compare", "not red", "--official", "all-legal", "--json").json
    assert answer == {
        "forbids_legal": {"board": str(Board()), "play": "red a1"},
        "allows_illegal": None,
        "proved": True,
        "problems": [],
    }


def test_an_example_can_be_handed_to_the_judge(run):
    summary = "not red next to blue"
    answer = run("zendo", "compare", *summary.split(), "--official", "rival-colours", "--json").json
    board, play = answer["allows_illegal"].values()
    assert Play.parse(play) in Summary.parse(summary).legal_plays(Board.parse(board))
    run("zendo", "judge", "--official", "rival-colours", "--board", board, "--play", play, status=1)


def test_two_summaries_can_be_the_same_rule(run):
    assert (
        "They are the same rule." in run("zendo", "compare", "no green", "exactly 0 green").stdout
    )


def test_the_text_says_why_and_whether_play_can_get_there(run):
    text = run("zendo", "compare", "not green next to red", "--official", "not green").stdout
    assert "This red would touch the green on b2, which the summary forbids." in text
    assert "Plays that the official rule allows cannot reach this board." in text


def test_without_the_solver_it_says_what_is_open_and_what_would_decide_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat", None)
    command = "zendo", "compare", "not red", "--official", "all-legal"
    assert run(*command, "--json").json["proved"] is False
    text = run(*command).stdout
    assert "The summary forbids red a1" in text
    assert "Not proved: no play was found that the official rule forbids" in text
    assert 'pip install ".[prove]"' in text


def test_an_invented_card_is_compared_by_its_meaning(run, write):
    write("mine/clauses.yaml", "add:\n  - {name: South of, direction: south}\n")
    trees = "not red south of blue", "not blue north of red"
    assert "same rule" in run("zendo", "compare", *trees, "--content", "mine").stdout


def test_every_fault_is_reported_in_one_run(run):
    arguments = "purple", "--official", "rival-colors", "--house", "judge=me", "--json"
    assert len(run("zendo", "compare", *arguments, status=1).json["problems"]) == 3


def test_one_summary_alone_is_a_wrong_command_line(run):
    assert "--official" in run("zendo", "compare", "not red", status=2).stderr
