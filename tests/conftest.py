import gc
import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from inkref.cli import inkref
from inkref.meaning.model import DEFAULT_MODEL, PINNED_REVISIONS
from tests.fonts import noto_cjk, noto_emoji
from tests.needs import skip_without
from tests.printed import read_pdf

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest_plugins = ["tests.selection", "tests.table.fixtures"]
# No test sees the fonts that happen to be installed.
os.environ["INKREF_FONTS"] = os.devnull
# As in the command itself: sweeps among the many boxes of a kit take time and find nothing.
gc.set_threshold(100_000)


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
def short_rules(write):
    """Rulebooks and official rules take most of a kit's time. This gives a folder short ones."""

    def write_them(content):
        for game in ("clover", "zendo"):
            write(f"{content}/{game}-rulebook.yaml", "rules: [Take turns.]")
        write(f"{content}/official-rules.yaml", "rules: [{id: no-red, tree: not Red}]")
        return content

    return write_them


@pytest.fixture
def numbered():
    return lambda count: [f"Word{number}" for number in range(count)]


@pytest.fixture
def noto(tmp_path, monkeypatch):
    """A computer that has Noto Sans CJK, and no other font. Its folder."""
    folder = tmp_path / "installed-fonts"
    folder.mkdir()
    (folder / noto_cjk().name).symlink_to(noto_cjk())
    monkeypatch.setenv("INKREF_FONTS", str(folder))
    return folder


@pytest.fixture
def noto_with_emoji(noto):
    """The same computer, with Noto Color Emoji too."""
    (noto / noto_emoji().name).symlink_to(noto_emoji())
    return noto


@pytest.fixture(scope="session")
def embedding_model():
    """The default model's folder, in the user's cache."""
    from huggingface_hub import hf_hub_download

    revision = PINNED_REVISIONS[DEFAULT_MODEL]
    try:
        for file in ("onnx/model.onnx", "tokenizer.json"):
            path = hf_hub_download(DEFAULT_MODEL, file, revision=revision)
    except OSError:
        skip_without("a 90 MB model", "Run them again when huggingface.co can be reached.")
    return Path(path).parent
