"""Writes files so that a crash or a full disk leaves the old ones whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Batch:
    """Files that are written under temporary names, and take their real ones together."""

    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}

    @property
    def paths(self) -> list[Path]:
        return list(self._staged)

    def write(self, path: Path, data: bytes) -> None:
        if path.is_dir():
            raise IsADirectoryError(21, "A folder has this name", str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
        self._staged[path] = temporary
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None

    def commit(self) -> None:
        for path, temporary in self._staged.items():
            temporary.replace(path)
        for folder in {path.parent for path in self._staged}:
            _sync_folder(folder)

    def discard(self) -> None:
        for temporary in self._staged.values():
            temporary.unlink(missing_ok=True)


@contextmanager
def writing_together() -> Iterator[Batch]:
    """Nothing is replaced unless the block ends without an error."""
    batch = Batch()
    try:
        yield batch
        batch.commit()
    finally:
        batch.discard()


def write_safely(path: Path, data: bytes) -> None:
    with writing_together() as batch:
        batch.write(path, data)


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
