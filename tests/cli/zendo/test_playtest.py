import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
import yaml

from inkref.zendo import Summary
from tests.needs import unix_only
from tests.random_hands import CARDS

ADVISING = "zendo", "playtest"
PLAYTEST = *ADVISING, "--no-advice"
INKREF = sys.executable, "-m", "inkref"
INVENTED = """add:
  - {name: Warm, colours: [red, yellow], copies: 20}
  - {name: Diagonal to, steps: [[1, 1], [1, -1], [-1, 1], [-1, -1]], copies: 9}
"""


def test_the_verdict_comes_first_and_the_tables_on_request(run):
    options = "--official", "all-legal", "--games", 20
    screen = run(*ADVISING, *options).stdout.splitlines()
    assert screen[0].startswith("20 games of 4 players, 1 official rule")
    assert screen[2].startswith("VERDICT: ") and screen[2].endswith("game drags.")
    assert "ADVICE" in screen and len(screen) <= 24
    lines = run(*PLAYTEST, *options, "--tables").stdout.splitlines()
    assert lines[:3] == screen[:3]
    assert ["all-legal", "20", "25.0", "(25.0–25.0)"] in [line.split()[:4] for line in lines]


def test_house_rules_are_compared_on_the_same_seeds(run):
    options = "--official", "all-legal", "--games", 20, "--bots", "lenient", "--house", "board=6"
    options += "--against", "board=4", "--against", "hand=2"
    answer = run(*PLAYTEST, *options, "--json").json
    [plays] = [c for c in answer["against"] if (c["scope"], c["figure"]) == ("overall", "plays")]
    assert (plays["own"]["value"], plays["other"]["value"], plays["beyond_noise"]) == (36, 16, True)
    assert (answer["house"]["board"], answer["against_house"]["board"]) == ("6", "4")
    table = r"board=6, hand=7 +board=4, hand=2 +Change\n +Plays a game +36\.0 +16\.0"
    assert re.search(table, run(*PLAYTEST, *options).stdout)


def test_a_new_rule_and_a_new_card_get_extra_games_that_count_only_for_them(run, write):
    write("mine/clauses.yaml", "add: [{name: Warm, colours: [red, yellow]}]")
    write("mine/official-rules.yaml", "add: [{id: cold, tree: not Warm}]")
    answer = run(*PLAYTEST, "--content", "mine", "--games", 29, "--jobs", 1, "--json").json
    games = {rule: figures["games"] for rule, figures in answer["by_rule"].items()}
    assert (games.pop("cold"), set(games.values()), answer["new_rules"]) == (29, {1}, ["cold"])
    assert answer["by_rule"]["cold"]["ties"]["samples"] == 29
    assert answer["overall"]["plays"]["samples"] == answer["games"] == 29
    assert answer["by_card"]["Warm"]["stranded"]["samples"] >= 20
    assert "New rule “cold”, in 29 games" in " ".join(answer["verdict"]["points"])


def test_one_game_gives_figures_but_claims_nothing(run):
    answer = run(*PLAYTEST, "--games", 1, "--players", 2, "--report", "r.pdf", "--json").json
    assert answer["findings"] == ["Fewer than 20 games tell little. Play more with --games."]
    assert answer["overall"]["plays"] == {"value": 25, "low": 0, "high": None, "samples": 1}
    assert answer["by_rule"]["all-legal"]["difficulty"] is None


def test_the_json_depends_on_the_seed_alone():
    def output(seed, jobs, hashing):
        command = [*INKREF, *PLAYTEST, "--games", "30", "--json", "--seed", seed, "--jobs", jobs]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hashing})

    first = output("0", "1", "1")
    assert output("0", "2", "2") == first
    assert output("2", "1", "1").replace(b'"seed": 2', b'"seed": 0') != first


def test_a_saved_game_is_one_of_the_run_and_scores_without_its_content(run, write):
    write("mine/clauses.yaml", INVENTED)
    setting = "--content", "mine", "--official", "not (Piece Diagonal to Warm)", "--mistakes", 0.5
    setting += "--house", "direction=next", "--players", 6
    [rule] = run(*PLAYTEST, *setting, "--games", 3, "--json").json["by_rule"].values()
    needed, game = rule["most"]["tokens"].values()
    saved = run(*PLAYTEST, *setting, "--save-game", game, "game.yaml", "--json").json
    scored = run("zendo", "score", "game.yaml", "--json").json
    assert (scored["scores"], scored["finished"]) == (saved["scores"], True)
    players = yaml.safe_load(Path("game.yaml").read_text())["players"]
    assert sum(Summary.parse(player["summary"], CARDS).clauses for player in players) == needed


def test_saving_never_overwrites(run, write):
    write("game.yaml", "mine")
    assert "already there" in run(*PLAYTEST, "--save-game", 1, "game.yaml", status=1).stderr
    assert Path("game.yaml").read_text() == "mine"


def test_against_says_what_is_beyond_noise(run, write):
    write("other/clauses.yaml", "clauses:\n  - {name: '1', copies: 30}\n")
    text = run(
        *PLAYTEST, "--against", "other", "--official", "all-legal", "--games", 20, "--tables"
    ).stdout
    table = text.split("DIFFERENCES BEYOND NOISE")[1].split("THE BOTS")[0]
    assert re.search(r"Cards used +20 +\d\.\d +0\.0 +−\d\.\d\d \(−[\d.]+ to −[\d.]+\)", table)
    assert "Plays a game" not in table
    assert re.search(r"Quiet plays: \d+% with this content, and 100% with", " ".join(text.split()))
    assert "- Only this deck has “0”, “2”," in text


def test_new_cards_are_marked_and_a_large_number_draws_a_remark(run, write):
    write("mine/clauses.yaml", "add:\n  - {name: '9', number: 9}\n")
    text = run(
        *PLAYTEST, "--content", "mine", "--official", "no-green", "--games", 20, "--tables"
    ).stdout
    assert re.findall(r"\S+ \(new\)", text) == ["9 (new)"]
    assert "more than 4 partners, so “9” can be reached only" in " ".join(text.split())


def test_the_report_opens_with_advice_which_can_be_applied_but_not_twice(run, write):
    write("mine/clauses.yaml", "add:\n  - {name: '20', number: 20}  # A big one\n")
    options = "--content", "mine", "--official", "red-ceiling", "--games", 20, "--apply", "new"
    answer = run(*ADVISING, *options, "--report", "r.pdf", "--json").json
    [advice] = answer["advice"]
    assert (advice["subject"], advice["copies"]["20"]) == ("20", 0)
    assert 0 < advice["evidence"]["effect"]["low"] < advice["evidence"]["effect"]["value"]
    assert "{name: '20', copies: 0, number: 20} # A big one" in Path("new/clauses.yaml").read_text()
    assert list(map(Path, answer["files"]))[1:] == sorted(Path("new").iterdir())
    with pdfplumber.open("r.pdf") as pdf:
        assert f"1. {advice['change']}" in pdf.pages[0].extract_text()
    assert "already there" in run(*ADVISING, *options, status=1).stderr


def test_strategies_name_a_rule_that_a_thoughtless_way_wins(run, write):
    write("mine/clauses.yaml", "add:\n  - {name: '23', number: 23, copies: 0}\n")
    rule = "not (At least 23 of Piece)"
    options = "--content", "mine", "--official", rule, "--games", 5, "--jobs", 1, "--json"
    answer = run(*PLAYTEST, "--strategies", *options).json
    ways = {"lenient", "greedy", "strict", "forbid-all", "expert"}
    assert {way: {way, *tables} for way, tables in answer["strategies"]["wins"].items()} == (
        dict.fromkeys(ways, ways)
    )
    [walkover] = answer["strategies"]["walkovers"]
    assert walkover["way"] == "forbid-all" and all(
        w["low"] > 0.25 for w in walkover["wins"].values()
    )
    assert f"Under “{rule}”, forbidding everything beats every table" in answer["findings"][-1]


def test_the_report_holds_every_rule_within_the_printed_area(run, write):
    names = [f"rule-{number}" for number in range(59)] + ["R&D" + "W" * 57]
    rules = "".join(f"  - {{id: {name}, tree: not Green}}\n" for name in names)
    write("mine/official-rules.yaml", f"rules:\n{rules}")
    options = "--games", 60, "--players", 2, "--bots", "random", "--jobs", 1, "--paper", "letter"
    run(*PLAYTEST, "--content", "mine", *options, "--report", "charts/r.pdf")
    with pdfplumber.open("charts/r.pdf") as pdf:
        assert (round(pdf.pages[0].width), round(pdf.pages[0].height)) == (612, 792)
        words = [word for page in pdf.pages for word in page.extract_words()]
        assert sum(len(page.curves) for page in pdf.pages) > 60 * 6
    texts = [word["text"] for word in words]
    assert all(texts.count(name) == 4 for name in names[:-1])
    assert sum(text.startswith("R&DWWW") and text.endswith("…") for text in texts) == 4
    assert all(word["x0"] > 36 and word["x1"] < 576 and word["bottom"] < 764 for word in words)


def test_a_report_that_cannot_be_written_does_not_cost_the_figures(run, write):
    write("taken", "a file, not a folder")
    result = run(*PLAYTEST, "--games", 1, "--report", "taken/r.pdf", "--tables", status=1)
    assert "cannot write the report" in result.stderr
    assert "THE CLAUSE DECK" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--bots", "gredy"], 2, "Did you mean “greedy”?"),
        (["--bots", ","], 2, "Use one of: greedy"),
        (["--mistakes", "nan"], 2, "from 0 to 1"),
        (["--report", "notes.txt"], 2, "ends in .pdf"),
        (["--save-game", 1, "g.yaml", "--report", "r.pdf"], 2, "leave out --report"),
        (["--apply", "new"], 2, "leave out --no-advice"),
        (
            ["--against", "other", "--official", "red-ceiling"],
            1,
            "in the content of --against other,",
        ),
        (["--content", "other", "--against", ".", "--official", "red-ceiling"], 1, "being tested"),
        (["--official", "rival-colors"], 1, "Did you mean “rival-colours”?"),
        (["--official", "not Piece"], 1, "allows no first play"),
        (["--against", "board=5"], 2, "both sides would play with board=5"),
        (["--against", "board=9"], 1, "Use one of: 4, 5, 6"),
        (["--against", "hand=16"], 1, "4 players need 64 clause cards, and the deck has 60"),
        (["--against", "nowhere"], 1, "no such folder"),
        (["--content", "small"], 1, "4 players need 28 clause cards, and the deck has 5"),
    ],
)
def test_bad_input_gets_a_remedy(run, write, arguments, status, message):
    write("small/clauses.yaml", "clauses:\n  - {name: Red, copies: 5}\n")
    write("other/official-rules.yaml", "rules:\n  - {id: mine, tree: not Blue}\n")
    assert message in run(*PLAYTEST, *arguments, status=status).stderr


@unix_only
def test_ctrl_c_at_a_terminal_stops_every_process_without_a_traceback():
    screen, terminal = os.openpty()
    command = [*INKREF, *PLAYTEST, "--games", "100000", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            shown = b""
            while b" 1/100000" not in shown:
                shown += os.read(screen, 4096)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        # The output ends only when the last process that holds it has gone.
        assert process.communicate(timeout=60)[0] == b""
    shown += os.read(screen, 65536)
    os.close(terminal)  # Only now, because macOS drops what is unread when a terminal closes.
    os.close(screen)
    assert process.returncode == 130
    assert shown.strip().endswith(b"Stopped.")
    assert b"Traceback" not in shown
