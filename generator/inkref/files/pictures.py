"""Finds the picture that a cell or a template names."""

import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from pathlib import Path, PurePosixPath, PureWindowsPath

from inkref.files.confinement import is_within_reach, require_within_reach
from inkref.files.folders import IMAGE_ENDINGS
from inkref.files.tables.headed import WORKBOOK_ENDINGS
from inkref.files.text import read_bytes, tidy
from inkref.problems import (
    InputError,
    Problem,
    Problems,
    Spot,
    closest,
    listed,
    located_at,
    quoted,
    refusal,
)

PLACEHOLDER = Path("(no picture)")
"""It names no file: whoever prints pictures draws it."""

MAX_IMAGE_BYTES = 40_000_000

_USUAL_FOLDERS = ("", "pictures", "images", "img", "art")
_NEARBY_FOLDER = re.compile(
    r".*(image|imagen|imagene|picture|icon|icone|graphic|illustration|sprite|asset|artwork)s?"
    r"|(.*[ _-])?(img|pic|art|svg|png|gfx)s?|media|static|resources|bilder|drawings|illus|imagens"
    r"|арт|картинки"
)
_WRITTEN_TO = ("output", "history")
_LEVELS_UP = 2
_MOST_FOLDERS = 500
_UNPRINTABLE_ENDINGS = (
    ".psd", ".pdf", ".tif", ".tiff", ".heic", ".avif", ".ai", ".xcf", ".emf", ".wmf"
)  # fmt: skip
_MOST_SUGGESTIONS = 20


def names_image(text: str) -> bool:
    """Whether it is the name of a file that inkref can print."""
    return text.casefold().endswith(IMAGE_ENDINGS) and "://" not in text


def looks_like_picture(text: str) -> bool:
    return text.casefold().endswith((*IMAGE_ENDINGS, *_UNPRINTABLE_ENDINGS))


def picture_bytes(path: Path) -> bytes:
    """A picture that is pasted into a workbook has a path such as `cards.xlsx/xl/media/1.png`."""
    if (workbook := _workbook_around(path)) is None:
        return read_bytes(path, MAX_IMAGE_BYTES)
    require_within_reach(workbook)
    try:
        with zipfile.ZipFile(workbook) as archive:
            return archive.open(path.relative_to(workbook).as_posix()).read(MAX_IMAGE_BYTES)
    except Exception:  # Each way of packing fails in its own way.
        message = f"this picture in {quoted(workbook.name)} is damaged"
        raise refusal("picture-damaged", message, remedy="Paste it in again.") from None


def _workbook_around(path: Path) -> Path | None:
    books = (each for each in path.parents if each.suffix.casefold() in WORKBOOK_ENDINGS)
    return next(filter(os.path.isfile, books), None)


@dataclass
class PictureFinder:
    """A deck that was made on Windows still finds `Art\\Wolf.PNG` as `art/wolf.png`."""

    folders: Sequence[Path]
    """Where a path may start. The folder of the file that gives the path is tried first."""
    problems: Problems = field(default_factory=Problems)
    draft: bool = False
    """Whether a picture that cannot be had is only a warning, and `PLACEHOLDER` stands in."""
    wanted: set[Path] = field(default_factory=set, init=False)
    """The files that were found, and those that would mend an error by being there."""
    _listings: dict[Path, dict[str, str]] = field(default_factory=dict, init=False)
    _nearby: dict[str, list[Path]] | None = field(default=None, init=False)
    _missing: dict[str, Problem] = field(default_factory=dict, init=False)

    def find(self, name: str, spot: Spot) -> Path:
        folders = sorted(self.folders, key=lambda each: each != Path(spot.file or "").parent)
        as_written = folders[0] / name.replace("\\", "/")
        with located_at(spot):
            require_within_reach(as_written)
        path = self.search(name, folders) or self._one_folder_down(name, folders[0], spot)
        self.wanted.add(path or as_written)
        if path is None or path.suffix.casefold() in _UNPRINTABLE_ENDINGS:
            problem = self._problem_at(spot, name, as_written)
            if not self.draft:
                raise InputError(problem)
            self.problems.add(replace(problem, severity="warning"))
            return PLACEHOLDER
        return path

    def search(self, name: str, folders: Sequence[Path] = ()) -> Path | None:
        """As `find`, but None where that would refuse."""
        folders = folders or self.folders
        found = (p for p in self._candidates(name, folders) if p and is_within_reach(p))
        return next((p for p in found if os.path.isfile(p) or _workbook_around(p)), None)  # noqa: PTH113

    def _candidates(self, name: str, folders: Sequence[Path]) -> Iterator[Path | None]:
        name = name.replace("\\", "/")
        yield from (folder / name for folder in folders)
        names = _spellings(name)
        for inner, file, folder in product(_USUAL_FOLDERS, names, folders):
            yield self._in_any_case(folder, PurePosixPath(inner, file).parts)
        yield from map(self._further_off, names)

    def _one_folder_down(self, name: str, top: Path, spot: Spot) -> Path | None:
        """In a folder of any name, if only one has it. It may hold old art, hence the warning."""
        inner = (n for n in self._listing(top).values() if n not in _WRITTEN_TO and n[0] != ".")
        folders = islice(filter(os.path.isdir, (top / n for n in inner)), _MOST_FOLDERS)
        paths = (self._in_any_case(f, [file]) for f in folders for file in _spellings(name))
        found = [path for path in paths if path and is_within_reach(path) and path.is_file()]
        if len(found) != 1:
            return None
        folder, facts = found[0].parent.name, {"name": quoted(name)}
        message = f"{quoted(name)} is taken from the folder {quoted(folder)}"
        remedy = f"If that is right, write {quoted(f'{folder}/')} before the name, to say so."
        self.problems.warn("picture-guessed", message, spot, remedy, facts=facts, cause=folder)
        return found[0]

    def _further_off(self, name: str) -> Path | None:
        """From a folder above, or else the only file nearby whose path ends in this way."""
        steps = PurePosixPath(name).parts
        if PureWindowsPath(name).anchor:  # It was written on another computer.
            steps = steps[-1:]
        for top in self._tops() if steps[1:] else ():
            if path := self._in_any_case(top, steps):
                return path
        if self._nearby is None:
            self._nearby = {}
            for path in self._files_nearby():
                self._nearby.setdefault(_folded(path.name), []).append(path)
        ending = _folded("/".join(["", *(step for step in steps if step != "..")]))
        namesakes = self._nearby.get(ending.rpartition("/")[2], [])
        found = [path for path in namesakes if _folded(path.as_posix()).endswith(ending)]
        return found[0] if len(found) == 1 else None

    def _tops(self) -> list[Path]:
        own = [Path(os.path.abspath(folder)) for folder in self.folders[:1]]  # noqa: PTH100
        # Not the root, where “media” holds whole drives, nor the home with its private “Pictures”.
        above = [top for folder in own for top in folder.parents[:-1][:_LEVELS_UP]]
        return own + [top for top in above if str(top) != os.path.expanduser("~")]  # noqa: PTH111

    def _files_nearby(self) -> set[Path]:
        listings = ((top, self._listing(top)) for top in self._tops())
        roots = (
            top / names[n]
            for top, names in listings
            for n in filter(_NEARBY_FOLDER.fullmatch, names)
        )
        walks = (islice(os.walk(r), _MOST_FOLDERS) for r in roots if is_within_reach(r))
        return {Path(folder, name) for walk in walks for folder, _, names in walk for name in names}

    def _in_any_case(self, folder: Path, steps: Sequence[str]) -> Path | None:
        for step in steps:
            found = step if step in ("..", "/") else self._listing(folder).get(_folded(step))
            if found is None:
                return None
            folder /= found
        return folder

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(p.name for p in folder.iterdir()) if is_within_reach(folder) else []
            except (OSError, ValueError):
                names = []
            self._listings[folder] = {_folded(name): name for name in names}
        return self._listings[folder]

    def _problem_at(self, spot: Spot, name: str, path: Path) -> Problem:
        """Those of one kind are reported as one, for the whole deck."""
        if name not in self._missing:
            self._missing[name] = self._problem(name, path, spot)
        return replace(self._missing[name], spot=spot, cause="deck", facts={"name": quoted(name)})

    def _problem(self, name: str, path: Path, spot: Spot) -> Problem:
        if "://" in name:
            message = f"{quoted(name)} is an address, and inkref fetches nothing"
            return Problem(
                "picture-address",
                message,
                spot,
                "Save the picture beside this file, and give its name.",
            )
        if path.suffix.casefold() in _UNPRINTABLE_ENDINGS:
            message = f"inkref cannot print a {path.suffix} picture such as {quoted(name)}"
            return Problem("picture-type", message, spot, "Save it as a PNG or a JPEG.")
        places = listed(list(dict.fromkeys(quoted(str(f.absolute())[-79:]) for f in self.folders)))
        remedy = (
            f"It was looked for in {places}, and in folders such as “images”, “art” and "
            "“assets” there or just above.\n"
        ) + ("A placeholder is printed." if self.draft else "To print without it, add --draft.")
        beside = filter(looks_like_picture, self._listing(path.parent).values())
        if len(self._missing) < _MOST_SUGGESTIONS and (match := closest(path.name, beside, 0.8)):
            remedy = f"Did you mean {quoted(match)}?\n{remedy}"
        return Problem("picture-missing", f"there is no picture {quoted(name)}", spot, remedy)


def _spellings(name: str) -> list[str]:
    return [name] if looks_like_picture(name) else [name + end for end in IMAGE_ENDINGS]


def _folded(name: str) -> str:
    return tidy(name).casefold()  # A Mac stores accents apart from their letters.
