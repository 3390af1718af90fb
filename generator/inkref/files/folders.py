"""Finds content and layout files: a user's own, laid over the built-in ones."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from inkref.files.nodes import Node
from inkref.files.tables.headed import TABLE_ENDINGS
from inkref.files.yaml_file import read_steady_yaml, read_yaml
from inkref.problems import Problem, Problems, Spot, closest, refusal

PROJECT_FILE = "inkref.yaml"
GAMES_FOLDER = "games"
"""Where a project keeps its saved games, once it has such a folder."""
YAML_ENDINGS = (".yaml", ".yml")
JSON_ENDINGS = (".json", ".jsonl")
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg")

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package; a checkout has them at its top.
_BUILT_IN = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]


@dataclass(frozen=True)
class Folder:
    """The `content` or the `layouts` folder. `named` holds further files, each with its role."""

    built_in: Path
    own: Path | None = None
    named: tuple[tuple[str, Path], ...] = ()
    ignored: frozenset[Path] = frozenset()

    def without(self, files: Iterable[Path]) -> "Folder":
        return replace(self, ignored=self.ignored | {path.resolve() for path in files})

    def has(self, name: str) -> bool:
        return (self.built_in / f"{name}.yaml").is_file()

    def is_built_in(self, spot: Spot) -> bool:
        return Path(spot.file or "").is_relative_to(self.built_in)

    def own_files(self) -> list[Path]:
        if self.own is None:
            return []
        # Editors and spreadsheets keep lock files and backups beside the real ones.
        files = (p for p in self.own.iterdir() if p.is_file() and p.name[0] not in ".~#")
        return sorted(path for path in files if path.resolve() not in self.ignored)

    def own_yaml(self) -> list[tuple[str, Path]]:
        files = [path for path in self.own_files() if path.suffix.casefold() in YAML_ENDINGS]
        return [*((path.stem.casefold(), path) for path in files), *self.named]

    def own_sheets(self, names: Collection[str]) -> list[Path]:
        """The spreadsheets that are named after any of these files."""
        sheets = (path for path in self.own_files() if path.suffix.casefold() in TABLE_ENDINGS)
        return [path for path in sheets if any(is_named_after(name, path) for name in names)]

    def read(self, name: str, problems: Problems) -> Node:
        """The built-in `NAME.yaml`, with the user's file of that name laid over it."""
        node = read_steady_yaml(self.built_in / f"{name}.yaml", problems)
        for role, path in self.own_yaml():
            if role == name:
                if (own := read_yaml(path, problems)).is_blank:
                    remedy = "Check that it was saved, or delete it."
                    problems.warn(
                        "file-empty",
                        "this file is empty, so the built-in one is used",
                        own.spot,
                        remedy,
                    )
                node = own.laid_over(node)
        return node

    def report_strays(
        self, problems: Problems, is_read: Callable[[Path], bool] = lambda _: False
    ) -> None:
        """Warn of YAML files that nothing reads, since their edits would be lost."""
        names = sorted(path.stem for path in self.built_in.glob("*.yaml"))
        for stem, path in replace(self, named=()).own_yaml():
            if stem in names or path.name == PROJECT_FILE or is_read(path):
                continue
            choices = [match] if (match := closest(stem, names, 0.7)) else names
            remedy = f"Rename it to {' or '.join(f'{name}.yaml' for name in choices)}."
            for other in ("content", "layouts"):
                if Folder(_BUILT_IN / other).has(stem):
                    remedy = f"It belongs in the “{other}” folder."
            problems.add(stray(path, remedy))


def is_named_after(name: str, path: Path) -> bool:
    """As clauses.csv and “Clauses night.xlsx” are after “clauses”."""
    return re.sub("[_ ]", "-", f"{path.stem.casefold()}-").startswith(f"{name}-")


def short(spot: Spot) -> str:
    """Without its folder, since a user edits their own copy and not the installed one."""
    return f"{Path(spot.file or '').name}, line {spot.line}"


def stray(path: Path, remedy: str) -> Problem:
    return Problem(
        "file-stray",
        "inkref reads no file of this name here",
        Spot(str(path), 1),
        remedy,
        "warning",
    )


def content_folder(own: Path | None = None) -> Folder:
    return _folder("content", own)


def layouts_folder(own: Path | None = None) -> Folder:
    return _folder("layouts", own)


def example_folder(name: str) -> Path:
    return _BUILT_IN / "examples" / name


def project_here() -> Path:
    """The folder that commands take for the project, if it is one."""
    is_inside = Path.cwd().name in ("content", "layouts") and Path("..", PROJECT_FILE).is_file()
    return Path("..") if is_inside else Path()


def _folder(name: str, own: Path | None) -> Folder:
    """`own` may be the folder itself or a project that holds it. By default: the project here."""
    if own is None:
        here = project_here()
        own = here / name if (here / PROJECT_FILE).is_file() and (here / name).is_dir() else None
    elif (own / name).is_dir():
        own = own / name
    if own is not None and not own.is_dir():
        remedy = "Check its name, or make a project with “inkref init FOLDER”."
        raise refusal("folder-missing", "there is no such folder", Spot(str(own)), remedy)
    return Folder(_BUILT_IN / name, own)
