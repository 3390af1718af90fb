"""Small lists in the shapes that published ones have."""

import pytest
import yaml

from tests.places import DATA

SHAPES = DATA / "list-shapes"
EXPECTED = yaml.safe_load((SHAPES / "expected.yaml").read_text(encoding="utf-8"))
WARNINGS = {
    "grid-that-starts-with-word.csv": ["reading-kept"],
    "several-in-a-cell.csv": ["reading-tidied"],
    "one-line.txt": ["reading-tidied"],
    "block-of-words.yaml": ["reading-tidied"],
    "hints-after-hyphens.txt": ["reading-tidied"],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_shape_gives_its_keywords_or_names_its_line(read, name):
    outcome, expected = read(SHAPES / name), EXPECTED[name]
    if "keywords" in expected:
        assert sorted(outcome.words) == sorted(expected["keywords"])
        assert outcome.note.startswith(f"{len(outcome.words)} keywords")
        assert outcome.kinds == WARNINGS.get(name, [])
    else:
        assert [line for _, line in outcome.problems] == [expected["says_at_line"]]


def test_a_garbled_accent_gets_its_likely_word(read):
    assert "Did you mean “Café”" in read(SHAPES / "garbled-accent.txt").said
    outcome = read("list.txt", "Caf√©\nCrÃ¨me\nNo\ufffdl\nl’été\n")
    assert outcome.problems == [("warning", 1)] and "2 more like it" in outcome.said


def test_a_command_says_how_the_list_was_read_and_counts_no_problem(run):
    result = run("lint", SHAPES / "notes-stay-out.csv", "--json")
    assert result.json["problems"] == []
    [note] = result.json["notes"]
    assert note["message"] == (
        "4 keywords from column A; row 1 is headings; column B (added by) and column C (notes) "
        "are left out; the language seems to be English"
    )
    assert note["message"] in result.stderr
