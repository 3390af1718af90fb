"""Keeps reading within some folders, whatever a cell, a link or a template names."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from inkref.problems import quoted, refusal

_folders: ContextVar[tuple[Path, ...]] = ContextVar("folders", default=())


@contextmanager
def confined_to(folders: Iterable[Path]) -> Iterator[None]:
    """For this thread alone."""
    before = _folders.set(tuple(folder.resolve() for folder in folders))
    try:
        yield
    finally:
        _folders.reset(before)


def is_within_reach(path: Path) -> bool:
    """It answers the same whether or not the file exists."""
    if not (folders := _folders.get()):
        return True
    if "\0" in str(path):
        return False
    return any(map(Path(os.path.realpath(path)).is_relative_to, folders))


def require_within_reach(path: Path) -> None:
    if not is_within_reach(path):
        message = f"{quoted(path.name)} is outside the project’s folder"
        raise refusal("file-outside", message, remedy="Put a copy of it in the project.")
