"""Files that users stored in format 1 still open whole. The table's saves have their own test."""

import shutil

import pytest

from inkref.kits.printer import saved_offsets
from inkref.problems import Problems
from tests.places import DATA

STORED = DATA / "format-1"


@pytest.fixture
def project(monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED / "project", "project"))


@pytest.mark.slow
def test_a_project_lays_out_with_no_problem(project, run):
    answer = run("lint", "--json").json
    assert (answer["problems"], len(answer["keywords"])) == ([], 12)


def test_the_print_log_keeps_the_cards_as_they_were_dealt(project, run, write):
    # As in the studio, other things have been laid out before, and may have filled caches.
    moves = "repeat: 600, at: [(599 - index) / 20, 0], circle: [0, 0, 1], fill: ink, check: no"
    write("earlier/a.yaml", f"shows: []\nfront: [{{{moves}}}]")
    run("deck", write("earlier/a.csv", "name\nOwl"), "--template", "earlier/a.yaml")
    write("output/.printed-clover.json", (STORED / "printed-clover.json").read_text())
    answer = run("pdf", "--only", "cards", "--changed", "--json").json
    assert (answer["new"], answer["take_out"]) == ([], [])


def test_records_score_as_they_did(run):
    zendo = run("zendo", "score", STORED / "zendo-game.yaml", "--json").json
    assert (zendo["scores"], zendo["winners"]) == ({"A": 5, "B": 0, "C": 1}, ["A"])
    assert run("clover", "score", STORED / "clover-game.yaml", "--json").json["total"] == 12


def test_the_legends_and_the_printers_offset_are_read(run):
    [legend] = run("clover", "legends", "--data", STORED / "user", "--json").json["legends"]
    assert (legend["score"], legend["names"]) == (12, ["North", "East", "South"])
    assert saved_offsets(STORED / "user", Problems()) == {"long": (1.5, -0.5)}
