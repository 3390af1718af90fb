"""Writes files so that a crash or a full disk leaves the old ones whole."""

import errno
import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from inkref.problems import Spot, listed, refusal

_NOTICE = "inkref-unfinished.txt"
_TO_FINISH = "Delete this file and the files that it names, and run that command again."
_SCRATCH_NAME = re.compile(r"\.inkref-(?P<process>\d{1,9})-(?P<time>\d+)-[0-9a-f]{8}[ .].*")
_LONGEST_WRITE = 24 * 3600
_WAITS = (0.05, 0.1, 0.2, 0.4, 0.8)
"""In seconds. On Windows, a viewer or a virus scanner that reads a file blocks its replacing."""


class Batch:
    """Files that are written under temporary names, and take their real ones together."""

    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}
        self._old: dict[Path, Path] = {}
        self._folders: set[Path] = set()

    @property
    def paths(self) -> list[Path]:
        return list(self._staged)

    def write(self, path: Path, data: bytes) -> None:
        if path.is_dir():
            raise IsADirectoryError(21, "A folder has this name", str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.parent not in self._folders:
            self._folders.add(path.parent)
            _sweep(path.parent)
        temporary = _scratch_name(path.parent)
        self._staged[path] = temporary
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None

    def commit(self) -> None:
        """If one file cannot take its name, those before it are put back as they were."""
        undoable = self.paths if len(self._staged) > 1 else []  # One alone is whole either way.
        for path in filter(Path.exists, undoable):
            self._keep_old(path)
        try:
            for path, temporary in self._staged.items():
                _replace(temporary, path)
        except BaseException:
            # The disk is asked, since Ctrl-C can come between a rename and any note of it.
            for path in undoable:
                if not self._staged[path].exists():
                    self._put_back(path)
            raise
        for folder in self._folders:
            # The files have their names now, so a failure here must not report them unwritten.
            with suppress(OSError):
                _sync_folder(folder)

    def _keep_old(self, path: Path) -> None:
        old = self._old[path] = _scratch_name(path.parent)
        try:
            old.hardlink_to(path)
        except OSError:  # Memory sticks have no links.
            shutil.copy2(path, old)

    def _put_back(self, path: Path) -> None:
        if path in self._old:
            _replace(self._old[path], path)
        else:
            path.unlink(missing_ok=True)

    def discard(self) -> None:
        for temporary in (*self._staged.values(), *self._old.values()):
            temporary.unlink(missing_ok=True)


@contextmanager
def all_or_none() -> Iterator[Batch]:
    """Nothing is replaced unless the block ends without an error."""
    batch = Batch()
    try:
        yield batch
        batch.commit()
    finally:
        batch.discard()


def write_safely(path: Path, data: bytes) -> None:
    with all_or_none() as batch:
        batch.write(path, data)


def write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Adds files that make sense only as a set. Whoever reads them calls `require_finished`.

    A new folder appears with them all in one step. One that exists cannot gain several at once,
    so until it has them all it holds a notice, which a killed run leaves behind.
    """

    def write_into(place: Path) -> None:
        with all_or_none() as batch:
            for name, data in files.items():
                batch.write(place / name, data)

    if not folder.exists():
        with scratch_path(folder.parent) as staged:
            write_into(staged)
            _replace(staged, folder)
        return
    words = f"inkref was stopped while it wrote {listed(list(files))} here.\n"
    write_safely(folder / _NOTICE, f"{words}{_TO_FINISH}\n".encode())
    try:
        write_into(folder)
    finally:
        there = [(folder / name).exists() for name in files]
        if all(there) or not any(there):
            (folder / _NOTICE).unlink()


def require_finished(folder: Path) -> None:
    """Refuses a folder that may have only some of the files of `write_together`."""
    if (folder / _NOTICE).exists():
        message = "a run was stopped while it wrote into this folder, so a file may be missing"
        raise refusal("folder-unfinished", message, Spot(str(folder / _NOTICE)), _TO_FINISH)


@contextmanager
def scratch_path(folder: Path, ending: str = ".tmp") -> Iterator[Path]:
    """A hidden name. What has it is removed afterwards, or by a later write if this run dies."""
    _sweep(folder)
    path = _scratch_name(folder, ending)
    try:
        yield path
    finally:
        _remove(path)


def remedy_for(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "Make room on the disk, and try again."
    return "Close any program that has the file open, and check that you may write in its folder."


def _scratch_name(folder: Path, ending: str = ".tmp") -> Path:
    return folder / f".inkref-{os.getpid()}-{int(time.time())}-{os.urandom(4).hex()}{ending}"


def _sweep(folder: Path) -> None:
    """Removes what a killed run left."""
    for path in folder.glob(".inkref-*"):
        if (name := _SCRATCH_NAME.fullmatch(path.name)) and (
            time.time() - int(name["time"]) > _LONGEST_WRITE or _has_ended(int(name["process"]))
        ):
            _remove(path)


def _has_ended(process: int) -> bool:
    try:
        if os.name != "nt":  # There, this signal is Ctrl-C.
            os.kill(process, 0)
    except OSError as error:
        return error.errno == errno.ESRCH
    return False


def _remove(path: Path) -> None:
    with suppress(OSError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _replace(source: Path, path: Path) -> Path:
    for wait in _WAITS:
        with suppress(PermissionError):
            return source.replace(path)
        time.sleep(wait)
    return source.replace(path)


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
