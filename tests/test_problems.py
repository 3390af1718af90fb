"""Problems are told apart by their kinds, and never by their words."""

import ast
import re
from pathlib import Path

import pytest

import inkref
from inkref.problems import Problems, Spot
from inkref.studio.wording import REMEDIES

PACKAGE = Path(inkref.__file__).parent
WORDS = {"message", "full_message", "remedy"}
MAKERS = {"Problem", "refusal", "not_a_choice", "error", "warn", "_warn"}
READERS = {"search", "match", "fullmatch", "findall", "sub", "split"}
READS_IN_A_SCRIPT = re.compile(
    r"\b(message|remedy)\??\.(?!length\b)\w+\(|\b(message|remedy) [!=]==? [\"'`]\w"
    r"|\.(test|exec)\([\w.?]*\b(message|remedy)\)"
)


@pytest.fixture(scope="module")
def sources():
    return {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}


def is_words(node):
    return isinstance(node, ast.Attribute) and node.attr in WORDS


def reads_words(node):
    """Quoting a message is fine, and so is taking a remedy line by line."""
    match node:
        case ast.Compare():
            return any(map(is_words, (node.left, *node.comparators)))
        case ast.Match(subject=value) | ast.Subscript(value=value):
            return is_words(value)
        case ast.Call(func=ast.Attribute(value=value, attr=method)):
            is_searched = method in READERS and any(map(is_words, node.args))
            return is_searched or (is_words(value) and method != "splitlines")
    return False


def kinds_in(sources):
    for tree in sources.values():
        for node in ast.walk(tree):
            match node:
                case ast.Call(
                    func=ast.Name(id=name) | ast.Attribute(attr=name),
                    args=[ast.Constant(value=str(kind)), _, *_],
                ) if name in MAKERS:
                    yield kind
                case ast.keyword(arg="kind", value=ast.Constant(value=str(kind))):
                    yield kind
                case ast.Call(func=ast.Name(id="_Doubt"), args=[_, ast.Constant(value=kind), *_]):
                    yield kind


@pytest.mark.parametrize(
    ("code", "reads"),
    [
        ("'too long' in problem.message", True),
        ("problem.remedy.replace('--size', 'a size')", True),
        ("re.search('fit', problem.message)", True),
        ("problem.message[:4]", True),
        ("f'left out: {problem.message}'", False),
        ("problem.kind == 'no-room'", False),
    ],
)
def test_reading_is_told_from_quoting(code, reads):
    assert any(map(reads_words, ast.walk(ast.parse(code)))) == reads


def test_no_python_reads_the_words_of_a_problem(sources):
    nodes = ((path, node) for path, tree in sources.items() for node in ast.walk(tree))
    assert [f"{path}:{node.lineno}" for path, node in nodes if reads_words(node)] == []


def test_no_page_reads_them_either():
    assert READS_IN_A_SCRIPT.search('if (refusal.message.includes("stale")) {')
    scripts = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.js")}
    assert scripts
    assert [path for path, text in scripts.items() if READS_IN_A_SCRIPT.search(text)] == []


def test_kinds_are_in_kebab_case(sources):
    kinds = set(kinds_in(sources))
    assert "yaml-syntax" in kinds
    assert [kind for kind in kinds if not re.fullmatch("[a-z]+(-[a-z]+)*", kind)] == []


def test_the_studio_rewords_only_kinds_that_exist(sources):
    assert set(REMEDIES) - set(kinds_in(sources)) == set()


def test_repeats_of_one_cause_are_one_problem_with_their_count():
    problems = Problems()
    for line, name in ((9, "Owl"), (2, "Ant"), (5, "Bee"), (5, "Bee")):
        spot, facts = Spot("list.txt", line), {"name": name}
        problems.warn("text-squeezed", f"{name} is long", spot, facts=facts, cause="length")
    problems.warn("text-squeezed", "Cat is long", Spot("list.txt", 7), cause="another")
    problems.warn("picture-coarse", "Dog is coarse", Spot("list.txt", 8), cause="length")
    assert [(each.spot.line, each.full_message) for each in problems] == [
        (2, "Ant is long (and 2 more like it: Bee, Owl)"),
        (7, "Cat is long"),
        (8, "Dog is coarse"),
    ]
    assert problems.count("warning") == 3
