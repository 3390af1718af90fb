import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from inkref.cli import inkref
from tests.fonts import noto_fonts
from tests.printed import read_pdf

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest_plugins = ["tests.table.fixtures"]
# No test sees the fonts that happen to be installed.
os.environ["INKREF_FONTS"] = os.devnull


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test works in an empty folder, and never sees the user's saved data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("INKREF_DATA", str(tmp_path / "user-data"))


@pytest.fixture
def run():
    """Runs a command. With --json, the result has the parsed object as `.json`."""

    def run_command(*arguments, status=0):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(inkref, words, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if "--json" in words:
            result.json = json.loads(result.stdout)
        return result

    return run_command


@pytest.fixture
def write():
    """Writes a text file, and the folders above it."""

    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def print_cards(run, write):
    """Prints these keywords on A4, and reads the pages back."""

    def print_them(words, *options):
        keywords = write("words.txt", "\n".join(words))
        command = "pdf", "--only", "cards", "--paper", "a4", "--keywords", keywords, "--json"
        [path] = run(*command, *options).json["files"]
        return read_pdf(path)

    return print_them


@pytest.fixture
def numbered():
    return lambda count: [f"Word{number}" for number in range(count)]


@pytest.fixture
def noto(tmp_path, monkeypatch):
    """A computer that has Noto Sans CJK and Noto Color Emoji, and no other font. Their folder."""
    folder = tmp_path / "installed-fonts"
    folder.mkdir()
    for font in noto_fonts():
        (folder / font.name).symlink_to(font)
    monkeypatch.setenv("INKREF_FONTS", str(folder))
    return folder
