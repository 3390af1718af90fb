"""A program that was written against a release keeps working. `release_answers` stored them."""

import json
import re
import tomllib

import pytest

from inkref.kits.catalogue import KITS
from tests.places import ROOT
from tests.release_answers import COMMITS, RELEASES, python_names, routes, run_in, usage, version

ANSWERS = {name: json.loads((RELEASES / name / "answers.json").read_text()) for name in COMMITS}
COMMAND_LINES = sorted({line for answers in ANSWERS.values() for line in answers["runs"]})
# Release 2 renamed the glue cards, of which a shop would get two under both names, and made the
# boards tiles. docs/programming.md says so.
RENAMED = {"1": r"output/(tts/clover-boards-.*|png/zendo-glue-.*)\.png"}


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_a_command_still_writes_its_files_and_its_fields(line, tmp_path):
    now = run_in(tmp_path, line)
    for release, answers in ANSWERS.items():
        if then := answers["runs"].get(line):
            assert now["status"] == then["status"], release
            files = {f for f in then["files"] if not re.fullmatch(RENAMED.get(release, ""), f)}
            assert files - set(now["files"]) == set(), release
            assert set(then["fields"]) - set(now["fields"]) == set(), release


@pytest.mark.parametrize("release", ANSWERS)
def test_every_flag_argument_and_choice_remains(release):
    parts = [part for kit in KITS.values() for part in kit.parts]  # They are checked later on.
    only = [f"inkref {command} --only {part}" for command in ("pdf", "export") for part in parts]
    assert set(ANSWERS[release]["usage"]) - {*usage(), *only} == set()


@pytest.mark.parametrize("release", ANSWERS)
def test_every_python_call_remains(release):
    assert set(ANSWERS[release]["python"]) - set(python_names()) == set()


def test_every_route_remains(tmp_path):
    now = set(routes(tmp_path))
    for release, answers in ANSWERS.items():
        assert set(answers["routes"]) - now == set(), release


def test_the_version_is_the_projects_and_above_those_released():
    def numbers(text):
        return [int(number) for number in text.split(".")]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert version() == project["version"]
    assert all(numbers(version()) > numbers(each["version"]) for each in ANSWERS.values())
