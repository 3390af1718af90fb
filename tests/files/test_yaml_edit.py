import pytest

from inkref.files.yaml_edit import with_value, with_yaml

MINE = """\
# My colours
palette:
  leaf: "#00ff00"   # brighter
  # for the backs
  forest: "#003300"

# Fonts last
fonts: {body: Ubuntu}
"""


@pytest.mark.parametrize(
    ("keys", "old", "new"),
    [
        (("palette", "leaf"), '"#00ff00"', '"X"      '),
        (("palette", "mint"), '"#003300"\n', '"#003300"\n  mint: "X"\n'),
        (("fonts", "title"), "Ubuntu}", 'Ubuntu, title: "X"}'),
        (("back",), "Ubuntu}\n", 'Ubuntu}\nback: "X"\n'),
        (("sizes", "a b"), "Ubuntu}\n", 'Ubuntu}\nsizes:\n  a b: "X"\n'),
    ],
)
def test_all_else_stays_as_it_was_written(keys, old, new):
    assert with_value(MINE, keys, "X") == MINE.replace(old, new)


def test_a_block_is_replaced_and_its_comments_stay():
    assert with_value(MINE, ["palette"], []) == (
        "# My colours\npalette: []\n  # brighter\n  # for the backs\n"
        "\n# Fonts last\nfonts: {body: Ubuntu}\n"
    )


def test_a_file_of_comments_alone_keeps_them():
    assert with_value("# soon\n", ["ink"], "low") == '# soon\nink: "low"\n'


@pytest.mark.parametrize("text", ["a: [", "- a list", "palette: &all {leaf: x}\nother: *all\n"])
def test_what_cannot_be_changed_safely_is_refused(text):
    with pytest.raises(ValueError, match="cannot be changed from here"):
        with_value(text, ["palette", "leaf"], "X")


BY_HAND = """\
%YAML 1.1
--- # my deck
sizes : { a: 007, b: No,c: 1.50 }   # odd ones
times: [12:30, ~, 0x1F,
        1e3,   # a thousand
        2024-01-02]
story: >
    Two lines,
    # and no comment.
long: a plain text
  over two lines
cards:
-   name: 'A'
    copies: 010

    # between
-   name: "B"\t
glue:
      - name: and
        also: [plus, 'y']
...
""".replace("\t", " ")


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (["cards", 0, "copies"], "010", "007"),
        (["cards", 0, "text"], "010\n", "010\n    text: 007\n"),
        (["cards", 1, "copies"], '"B" \n', '"B" \n    copies: 007\n'),
        (["cards", 2], '"B" \n', '"B" \n-   007\n'),
        (["glue", 0, "also", 2], "'y']", "'y', 007]"),
        (["glue", 1], "'y']\n", "'y']\n      - 007\n"),
        (["LONG"], "a plain text\n  over two lines", "007"),
    ],
)
def test_a_file_styled_by_hand_changes_in_one_place(path, old, new):
    assert with_yaml(BY_HAND, path, "007") == BY_HAND.replace(old, new)


NEW = "{name: '1: #2', steps: [[1, -1]]}"


@pytest.mark.parametrize(
    ("before", "place", "new", "after"),
    [
        ("add:\n- name: A\n# end\n", 1, NEW, f"add:\n- name: A\n- {NEW}\n# end\n"),
        (
            "add:\n  - name: A  # one\n    # two\n    text: 'x # y'  # three\n  - name: B\n",
            0,
            NEW,
            f"add:\n  - {NEW}\n  # one\n    # two\n    # three\n  - name: B\n",
        ),
        ("Add:\n  - {Name: A}\n  - {name: B}", 0, None, "Add:\n  - {name: B}\n"),
        ("add:\n  - {name: A}\nformat: 1\n", 0, None, "add:\nformat: 1\n"),
        ("add:\n# - idea\n", 0, "{name: A}", "add:\n  - {name: A}\n# - idea\n"),
        ("add: [{name: A}, {name: B}]\n", 0, None, "add: [{name: B}]\n"),
        ("add: [{name: A},  # mine\n  {name: B}]\n", 1, None, "add: [{name: A}]\n# mine\n"),
    ],
)
def test_an_entry_is_added_replaced_or_deleted_and_comments_stay(before, place, new, after):
    assert with_yaml(before, ["add", place], new) == after
