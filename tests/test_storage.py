import os
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from inkref.storage import all_or_none, remedy_for, scratch_path, write_safely, write_together


def test_a_full_disk_leaves_every_old_file_and_no_stray_one(write, tmp_path, monkeypatch):
    first, second = write("first", "old"), write("second", "old")

    def no_room(descriptor):
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError, match="second"), all_or_none() as batch:
        batch.write(first, b"new")
        monkeypatch.setattr(os, "fsync", no_room)
        batch.write(second, b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(
        ("first", "second"), "old"
    )


@pytest.mark.parametrize("links", [True, False])
def test_a_file_that_a_viewer_holds_leaves_the_others_old(write, tmp_path, monkeypatch, links):
    first, held = write("first", "old"), write("held", "old")
    replace = Path.replace

    def unless_held(path, target):
        if target == held:
            raise PermissionError(13, "The file is in use", str(target))
        return replace(path, target)

    def no_links(path, target):
        raise OSError(1, "Operation not permitted")

    monkeypatch.setattr(Path, "replace", unless_held)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    if not links:
        monkeypatch.setattr(Path, "hardlink_to", no_links)
    with pytest.raises(PermissionError), all_or_none() as batch:
        for path in (first, Path("brand-new"), held):
            batch.write(path, b"new")
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"first": "old", "held": "old"}


def test_a_file_that_is_in_place_counts_though_its_folder_cannot_be_synced(monkeypatch):
    sync = os.fsync

    def files_only(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(22, "Invalid argument")
        sync(descriptor)

    monkeypatch.setattr(os, "fsync", files_only)
    write_safely(Path("game"), b"move")
    assert Path("game").read_bytes() == b"move"


def test_a_file_that_is_held_for_a_moment_is_replaced(write, monkeypatch):
    held, replace, refusals = write("held", "old"), Path.replace, [PermissionError(13, "Held")] * 2

    def once_let_go(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", once_let_go)
    write_safely(held, b"new")
    assert held.read_text() == "new"


def test_only_a_full_disk_is_said_to_need_room():
    assert "room" in remedy_for(OSError(28, "No space left on device"))
    assert "room" not in remedy_for(PermissionError(13, "Access is denied"))


KILLED_AT_THE_SECOND_RENAME = """
import os
from pathlib import Path
from inkref.storage import scratch_path, write_together
steps = iter([os.replace, lambda *_: os._exit(9)])
Path.replace = lambda *paths: next(steps)(*paths)
with scratch_path(Path(), " words.txt") as trial:
    trial.write_text("Apple")
    write_together(Path("revised"), {"clauses": b"", "rules": b""})
"""


@pytest.mark.skipif(os.name == "nt", reason="There, what is left goes after a day.")
def test_a_killed_run_leaves_no_half_folder_and_the_next_clears_up(write):
    assert subprocess.run([sys.executable, "-c", KILLED_AT_THE_SECOND_RENAME]).returncode == 9
    assert [path.name[:8] for path in Path().iterdir()] == [".inkref-"] * 2
    own = [write(name, "mine") for name in (".inkref-notes.tmp", ".draft.tmp")]
    with scratch_path(Path()) as in_use:
        in_use.write_text("still being written")
        write_together(Path("revised"), {"clauses": b"", "rules": b""})
        assert set(Path().iterdir()) == {*own, in_use, Path("revised")}
    assert sorted(path.name for path in Path("revised").iterdir()) == ["clauses", "rules"]


@pytest.mark.parametrize("names", [["a"], ["a", "new", "b"], ["a", "b", "new"]])
@pytest.mark.parametrize("renames", [1, 2, 3])
def test_ctrl_c_just_after_a_rename_leaves_all_old_or_all_new(write, monkeypatch, names, renames):
    old = {name: write(name, "old").read_text() for name in names if name != "new"}
    replace, stop = Path.replace, [Path(names[:renames][-1])]

    def interrupted(path, target):
        replace(path, target)
        if target in stop:
            stop.clear()
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt), all_or_none() as batch:
        for name in names:
            batch.write(Path(name), b"new")
    assert {p.name: p.read_text() for p in Path().iterdir()} in (old, dict.fromkeys(names, "new"))
