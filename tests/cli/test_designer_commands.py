import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import unix_only
from tests.places import ROOT
from tests.printed import page_texts, read_pdf


def test_the_built_in_files_have_no_problems(run):
    assert run("lint", "--json").json["problems"] == []


@pytest.mark.parametrize("options", [[], ["--all"]])
def test_a_new_project_lints_and_prints_its_own_words(options, run, monkeypatch):
    run("init", "mine", *options)
    monkeypatch.chdir("mine")
    answer = run("lint", "--json").json
    assert (answer["problems"], len(answer["keywords"])) == ([], 12)
    run("pdf", "--only", "cards", "--paper", "a4")
    assert "Lighthouse" in read_pdf("output/clover-cards-a4.pdf")[0].text


def test_a_projects_files_are_never_passed_over_in_silence(run, write, monkeypatch, short_rules):
    run("init", "mine")
    short_rules("mine/content")
    write("mine/keywords.csv", "Sun")
    warnings = run("pdf", "--only", "tokens", "--content", "mine").stderr
    assert "--layouts mine" in warnings
    assert "Move it into the “content” folder" in warnings
    monkeypatch.chdir("mine/content")
    assert len(run("lint", "--json").json["keywords"]) == 12


def test_slips_that_would_spoil_a_print_are_pointed_out(run, write, short_rules):
    short_rules("content")
    write("content/official-rules.yaml", "rules:\n- id: a\n  tree: not red\n  text: Red is #1")
    write("layouts/zendo-piece.yaml", "width: 40")
    write("content/keywords.xls", "")
    answer = run("lint", "--content", "content", "--layouts", "layouts", "--json").json
    said = {Path(problem["file"]).name: problem for problem in answer["problems"]}
    assert len(said) == len(answer["problems"]) == 3, answer["problems"]
    assert "“#1”" in said["official-rules.yaml"]["message"]
    assert "will not fit on a space of 34 mm" in said["zendo-piece.yaml"]["message"]
    assert ".xlsx" in said["keywords.xls"]["remedy"]


def test_a_comma_that_cuts_a_text_short_is_an_error(run, write, short_rules):
    clauses = write("clauses.yaml", "add: [{name: Hot, colours: red, text: Red, that is}]")
    assert 'in "quotes"' in run("lint", clauses, "--content", short_rules("short"), status=1).stderr


def test_a_keyword_cut_short_by_a_hash_gets_one_warning(run, write):
    words = write("words.yaml", "- Ice cream #1\n- Sun\n- Sea\n- Sky\n")
    [problem] = run("lint", words, "--json").json["problems"]
    assert (problem["line"], "“#1”" in problem["message"]) == (1, True)


def test_init_overwrites_nothing(run, write):
    mine = [
        write(f"mine/{name}", "mine") for name in ("layouts/theme.yaml", "content/keywords.csv")
    ]
    answer = run("init", "mine", "--json").json
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert answer["kept"] == [str(mine[0])]
    assert not Path("mine/content/keywords.yaml").exists()
    assert run("init", "mine", "--json").json["files"] == []


def test_the_example_cards_in_the_clause_file_work(run, write, short_rules):
    short_rules("mine")
    text = (ROOT / "content/clauses.yaml").read_text("utf-8")
    write("mine/clauses.yaml", text.replace("#  - ", "  - "))
    run("zendo", "check", "at most 5 warm south of corner", "--content", "mine")
    assert run("lint", "--content", "mine", "--json").json["problems"] == []


def test_lint_reports_everything_in_one_run(run, write, short_rules):
    short_rules("mine/content")
    write("mine/content/keywords.txt", "Sun\nsun\nSunny\n猫\n" + "Long " * 20)
    write("mine/content/clauses.yaml", "clauses:\n  - {name: Red, copies: 20, txt: Reds}\n")
    write(
        "mine/content/official-rules.yaml",
        "rules:\n"
        "  - {id: a, tree: red next to}\n"
        "  - {id: b, tree: not piece}\n"
        "  - {id: c, tree: not red}\n"
        "  - {id: d, tree: yellow or green or blue}\n",
    )
    write("mine/layouts/zendo-token.yaml", "widht: 22")
    problems = run("lint", "mine", "--json", status=1).json["problems"]
    assert sorted((Path(p["file"]).stem, p["line"], p["severity"]) for p in problems) == [
        ("clauses", 1, "warning"),
        ("clauses", 2, "error"),
        ("keywords", 2, "warning"),
        ("keywords", 3, "warning"),
        ("keywords", 4, "error"),
        ("keywords", 5, "error"),
        ("official-rules", 2, "error"),
        ("official-rules", 3, "error"),
        ("official-rules", 5, "warning"),
        ("zendo-token", 1, "error"),
    ]


def test_a_deck_too_small_for_the_players_named_is_an_error(run, write, short_rules):
    deck = write("small.yaml", "clauses: [{name: Red, copies: 21}]")
    lint = "lint", deck, "--content", short_rules("short")
    run(*lint, "--players", 3)
    assert "4 players need 28" in run(*lint, "--players", 4, status=1).stderr


def test_a_part_of_the_other_game_is_a_wrong_command_line(run):
    assert "no part “cards”" in run("pdf", "zendo", "--only", "cards", status=2).stderr


def test_the_legends_sheet_is_filled_in(run, write):
    boards = "boards: [{spectator: Łucja, right: [4]}, {spectator: <b>Bo, right: [2, 3]}]"
    run(
        "clover", "score", write("game.yaml", f"game: clover\ndate: 2026-01-02\n{boards}"), "--save"
    )
    [file] = run("clover", "legends", "--pdf", "--paper", "a4", "--json").json["files"]
    assert "2026-01-02 Łucja, <b>Bo 2 1 9 12" in read_pdf(file)[0].text


@unix_only
def test_watch_rebuilds_on_save_and_carries_on_after_an_error(write):
    words = write("words.txt", "Sun")
    command = [sys.executable, "-m", "inkref", "pdf", "--only", "cards", "--paper", "a4"]
    with subprocess.Popen(
        [*command, "--keywords", words, "--watch"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as watcher:

        def next_build():
            lines = []
            while (line := watcher.stderr.readline()) and not line.startswith("Watching"):
                lines.append(line)
            return "".join(lines), read_pdf("output/clover-cards-a4.pdf")[0].words[0].text

        try:
            assert next_build()[1] == "Sun"
            write("words.txt", "Sun 猫")
            messages, word = next_build()
            assert ("U+732B" in messages, word) == (True, "Sun")
            write("words.txt", "Moon")
            assert next_build()[1] == "Moon"
        finally:
            watcher.send_signal(signal.SIGINT)
        assert "Traceback" not in watcher.stderr.read()


@pytest.mark.parametrize(("count", "most"), [(60, 3), (119, 5), (120, 6)])
def test_a_list_serves_one_player_for_each_twenty_keywords(count, most, run, write, numbered):
    words = write("words.txt", "\n".join(numbered(count)))
    run("lint", words, "--players", most)
    run("pdf", "clover", "--keywords", words, "--paper", "a4")
    first_page = page_texts("output/clover-a4.pdf")[0]
    tables = re.findall(r"(\d) players \d", first_page)
    assert tables == [str(players) for players in range(3, most + 1)]
    assert (f"too few for {most + 1} or more players" in first_page) == (most < 6)
    if most < 6:
        errors = run("lint", words, "--players", 6, status=1).stderr
        assert (
            f"words.txt: error: 6 players with 1 decoy need 120 keywords, and the list has {count}"
            in errors
        )


def test_too_few_boards_for_the_players_named_is_an_error(run, write, short_rules):
    boards = write("clover-board.yaml", "copies: 4")
    lint = "lint", boards, "--content", short_rules("short")
    [problem] = run(*lint, "--players", 5, "--json", status=1).json["problems"]
    assert (problem["file"], problem["line"]) == (str(boards), 1)


def test_lint_takes_a_plain_folder_of_layouts_and_content(run, write, short_rules):
    short_rules("mine")
    write("mine/theme.yaml", "palette: {ink: '#222222'}")
    write("mine/keywords.yaml", "keywords: [Sun, Sand, Sea, Sky]")
    write("mine/thème.yaml", "palette: {}")
    answer = run("lint", "mine", "--json").json
    assert answer["keywords"] == ["Sun", "Sand", "Sea", "Sky"]
    strays = [p["file"] for p in answer["problems"] if "reads no file" in p["message"]]
    assert [Path(file).name for file in strays] == ["thème.yaml"]
