"""Kits that are printed for house rules."""

import shutil

import pdfplumber
import pytest

from tests.places import DATA

pytestmark = pytest.mark.slow
PRINT = "pdf", "zendo", "--paper", "a4", "--json"


def first_page(path):
    with pdfplumber.open(path) as pdf:
        return [word["text"] for word in pdf.pages[0].extract_words()]


@pytest.mark.parametrize(("side", "columns"), [(4, "abcd"), (6, "abcdef")])
def test_the_board_has_its_columns_and_room_for_four_anti_pieces(side, columns, run):
    answer = run(*PRINT, "--only", "board", "--only", "pieces", "--house", f"board={side}").json
    assert answer["problems"] == []
    letters = [word for word in first_page(answer["files"][0]) if word in set("abcdefg")]
    assert letters == [*columns, *columns]


def test_the_rulebook_opens_with_the_house_rules(run):
    [path] = run(*PRINT, "--only", "rules", "--house", "hand=9").json["files"]
    assert "Deal 9 clause cards each" in " ".join(first_page(path))


@pytest.mark.parametrize(
    ("setting", "kind"),
    [
        ("board=3", "house-rule-unknown"),
        ("adjacent=diagonal-too", "house-rule-unprinted"),
        ("board=4", "board-invalid"),
    ],
)
def test_what_cannot_be_printed_is_refused(setting, kind, run):
    shutil.copytree(DATA / "releases/2/layouts", "old")  # Its board knows only 5 by 5.
    answer = run(*PRINT, "--only", "board", "--layouts", "old", "--house", setting, status=1).json
    assert [each["kind"] for each in answer["problems"] if each["severity"] == "error"] == [kind]
