import os
import subprocess
import sys
from pathlib import Path

import pytest

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.files.folders import content_folder
from inkref.playtest.statistics import Estimate
from inkref.playtest.zendo.advice.evidence import Advice
from inkref.playtest.zendo.advice.rewriting import apply_advice
from inkref.problems import InputError, Problems
from inkref.zendo.cards import STANDARD_CARDS, Count

CARDS = {card.name: card for card in (*STANDARD_CARDS, Count("At most", "at-most"))}
BUILT_IN = content_folder().built_in
SOME = Estimate(0, 0, 0, 0)


def advised(subject, **copies):
    cards = {CARDS[name.replace("_", " ")]: number for name, number in copies.items()}
    return Advice("stranded", subject, "Change it.", "It is bad.", "ties", 0, 0, SOME, SOME, cards)


def applied(*advice):
    problems = Problems()
    mine = Path("mine") if Path("mine").is_dir() else None
    apply_advice(advice, content_folder(mine), Path("new"), problems)
    return [problem.message for problem in problems]


def deck_in(folder):
    problems = Problems()
    deck = load_clause_deck(content_folder(Path(folder)), problems)
    assert not list(problems)
    return {entry.card.name: (entry.copies, entry.text) for entry in deck.clauses}


def rules_in(folder):
    return load_official_rules(content_folder(Path(folder)), STANDARD_CARDS, Problems())


@pytest.mark.parametrize(
    "text",
    [
        "# mine\nadd:\n  - {name: At most, count: at-most, copies: 12}  # note\n",
        "# mine\nadd:\n  - {name: 'At most', count: at-most}  # note\n",
        "# mine\nformat: 1\nadd:\n- name: At most  # note\n  count: at-most\n",
        '# mine\nAdd:\n    -   Copies: "12" # note\n        count: at-most\n        Name: At most',
        "\ufeff# mine\r\nadd:\r\n\u00a0\u00a0- {name: At most, count: at-most} # note\r\n",
        "# mine\nadd: [{name: At most, count: at-most, copies: 3}] # note\n",
        "# mine\n---\nclauses:\n  - name: Red # note\n  - {name: At most, count: at-most}\n",
    ],
)
def test_only_the_copies_change_and_the_comments_stay(write, text):
    write("mine/clauses.yaml", text)
    assert applied(advised("At most", At_most=2), advised("Red", Red=9)) == []
    before, new = deck_in("mine"), Path("new/clauses.yaml").read_text(encoding="utf-8")
    changed = {"At most": (2, before["At most"][1]), "Red": (9, before["Red"][1])}
    assert deck_in("new") == before | changed
    assert all(words in new for words in ("# mine", "# note", "Change it. It is bad."))
    assert new.count("format: 1") == 1


def test_a_standard_card_that_is_not_listed_is_added(write):
    write("mine/clauses.yaml", "clauses:\n  - name: Red\n    copies: 30\n# the end\n")
    assert applied(advised("2", **{"2": 3})) == []
    assert {name: copies for name, (copies, _) in deck_in("new").items()} == {"Red": 30, "2": 3}


def test_a_layout_that_cannot_be_edited_is_written_afresh_with_a_warning(write):
    write("mine/clauses.yaml", "clauses:\n  - &r {name: Red, copies: 6}\n  - {<<: *r, name: Blue}")
    [warning] = applied(advised("Red", Red=2))
    assert "has no comments" in warning
    assert {name: copies for name, (copies, _) in deck_in("new").items()} == {"Red": 2, "Blue": 6}


def test_cards_from_a_spreadsheet_are_kept(write):
    write("mine/clauses-extra.csv", "name,count,copies\nAt most,at-most,12\n")
    applied(advised("At most", At_most=2))
    before = deck_in("mine")
    assert deck_in("new") == before | {"At most": (2, before["At most"][1])}


def test_without_advice_the_files_are_copies():
    assert applied() == []
    for name in ("clauses.yaml", "official-rules.yaml"):
        assert Path("new", name).read_bytes() == (BUILT_IN / name).read_bytes()


@pytest.mark.parametrize("text", ["", "{}", "add:\n  - {id: mine, tree: not Blue}\n"])
def test_a_retired_rule_leaves_the_deck_and_keeps_its_id_and_its_tree(write, text):
    write("mine/official-rules.yaml", text)
    assert applied(advised("no-green")) == []
    before, after = rules_in("mine"), rules_in("new")
    assert [rule.id for rule in after] == [rule.id for rule in before if rule.id != "no-green"]
    assert str(find_official("no-green", after, STANDARD_CARDS).summary) == "not Green"


def test_the_last_rule_stays_and_so_does_one_that_is_in_no_file(write):
    write("mine/official-rules.yaml", "rules:\n- {id: a, tree: Red}\n- {id: b, tree: Blue}\n")
    assert applied(advised("not Red"), advised("a"), advised("b")) == [
        "the rule “not Red” is not retired, since it is not in the deck",
        "the rule “b” is not retired, since it is the last in the deck",
    ]
    assert [rule.id for rule in rules_in("new")] == ["b"]


@pytest.mark.parametrize(
    "name", ["new/clauses.yaml", "new/content/Official-Rules.yml", "new/clauses.csv", "new"]
)
def test_nothing_is_overwritten_or_half_written(write, name):
    write(name, "mine")
    with pytest.raises(InputError, match=r"already there|not a folder"):
        applied()
    assert [(path, path.read_text()) for path in Path().rglob("*") if path.is_file()] == [
        (Path(name), "mine")
    ]


KILLED_AT_THE_SECOND_FILE = """
import os
from pathlib import Path
from inkref.files.folders import content_folder
from inkref.playtest.zendo.advice.rewriting import apply_advice
from inkref.problems import Problems
Path.replace = lambda a, b: os._exit(9) if b.name == "official-rules.yaml" else os.replace(a, b)
apply_advice([], content_folder(), Path("new"), Problems())
"""


@pytest.mark.slow
def test_a_run_killed_between_the_two_files_leaves_a_folder_that_says_so(run, write):
    write("new/notes.txt", "mine")
    assert subprocess.run([sys.executable, "-c", KILLED_AT_THE_SECOND_FILE]).returncode == 9
    assert [path.name for path in Path("new").glob("*.yaml")] == ["clauses.yaml"]
    for command in (
        ("zendo", "check", "Red", "--content", "new"),
        ("zendo", "playtest", "--apply", "new"),
        ("pdf", "zendo", "--content", "new"),
    ):
        problems = run(*command, "--json", status=1).json["problems"]
        [notice] = [Path(each["file"]) for each in problems if each["kind"] == "folder-unfinished"]
    assert "clauses.yaml and official-rules.yaml" in notice.read_text()
    notice.unlink()
    Path("new/clauses.yaml").unlink()
    applied()
    left = {path.name for path in Path("new").glob("[!.]*")}
    assert left == {"clauses.yaml", "official-rules.yaml", "notes.txt"}


@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_second_file_that_fails_leaves_neither(write, monkeypatch, is_renamed):
    def failing(source, target):
        is_second = target.name == "official-rules.yaml"
        if is_renamed or not is_second:
            os.replace(source, target)  # noqa: PTH105
        if is_second:
            raise OSError(5, "Input/output error")

    own = write("new/notes.txt", "mine")
    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(InputError, match="Input/output error"):
        applied()
    assert [path.name for path in Path("new").iterdir()] == [own.name]


def test_a_file_cannot_retire_every_rule(write):
    write("mine/official-rules.yaml", "rules:\n- {id: a, tree: Red, retired: yes}\n")
    with pytest.raises(InputError, match="every official rule is retired"):
        rules_in("mine")
