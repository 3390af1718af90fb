import os
import subprocess
import sys
from pathlib import Path

import click.core
import pytest

from inkref.cli import main


def inkref(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "inkref", *words]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment
    )


def test_output_that_cannot_be_written_is_an_error_with_a_remedy():
    with Path(__file__).open("rb") as read_only:
        done = inkref("zendo", "check", "red", stdout=read_only)
    assert done.returncode == 1
    assert done.stderr.startswith(b"error: cannot write the answer")
    assert b"Traceback" not in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_an_old_console_gets_plain_signs_for_those_it_lacks(encoding):
    tree = inkref("zendo", "check", "not red next to blue", PYTHONIOENCODING=encoding)
    error = inkref("clover", "clue", "sunny", "Sun", "Sand", PYTHONIOENCODING=encoding)
    assert b"Adjacent to" in tree.stdout
    assert b"sunny" in error.stdout
    assert b"?" not in tree.stdout + error.stdout


def test_windows_does_not_take_a_summary_for_a_home_folder(monkeypatch, capsys):
    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr(click.core, "os", Windows())
    monkeypatch.setattr(os.path, "expanduser", lambda text: text.replace("~", "C:/Users/"))
    monkeypatch.setattr(sys, "argv", ["inkref", "zendo", "check", "~red"])
    with pytest.raises(SystemExit) as leaving:
        main()
    assert leaving.value.code == 0
    assert "not Red" in capsys.readouterr().out
