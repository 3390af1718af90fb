"""The project folder as the studio uses it. Nothing that someone else wrote there is lost."""

import datetime
import hashlib
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from inkref.content.project import start_project
from inkref.files.confinement import confined_to, require_within_reach
from inkref.files.folders import GAMES_FOLDER, PROJECT_FILE, Folder, content_folder, layouts_folder
from inkref.files.nodes import FORMAT
from inkref.files.text import read_bytes, read_text
from inkref.files.yaml_edit import with_value
from inkref.kits.settings import SETTINGS_FILE
from inkref.problems import Problems, quoted, refusal
from inkref.storage import scratch_path, write_safely

MAX_UPLOAD_BYTES = 20_000_000
CSV_ENDINGS = (".csv", ".tsv")
HISTORY = "history"
OWN_FILES = (PROJECT_FILE, SETTINGS_FILE)
PICTURES = "pictures"

_LONGEST_NAME = 180
"""In bytes, with folder for a date in front."""
_UNSAFE = re.compile(r'[<>:"|?*{}\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


class Project:
    """Its files go by names such as `content/keywords.txt` and `cards.csv`."""

    def __init__(
        self,
        root: Path,
        content: Path | None = None,
        layouts: Path | None = None,
        games: Path | None = None,
    ) -> None:
        """A folder that the user names stands in for the project's own."""
        self.root = root.absolute()
        start_project(self.root, {})
        given = [
            content and content_folder(content.absolute()),
            layouts and layouts_folder(layouts.absolute()),
        ]
        named = {each.built_in.name: each.own for each in given if each and each.own}
        self._folders = {name: self.root / name for name in ("content", "layouts")} | named
        for folder in self._folders.values():
            folder.mkdir(exist_ok=True)
        self.content: Folder = content_folder(self._folders["content"])
        self.layouts: Folder = layouts_folder(self._folders["layouts"])
        self.output = self.root / "output"
        self.games = games or self.root / GAMES_FOLDER
        self._own_folders = [self.root, *named.values(), *filter(None, [games])]
        self._written: dict[Path, str] = {}
        self.saves = 0
        self.changing = threading.RLock()
        self.printing = threading.Lock()
        """Apart from `changing`, so that typing is saved while a long export runs."""

    def confined(self) -> AbstractContextManager[None]:
        return confined_to([*self._own_folders, self.content.built_in, self.layouts.built_in])

    def path(self, name: str) -> Path:
        first, *rest = parts = name.split("/")
        is_offered = first in (*self._folders, PICTURES) if rest else first not in OWN_FILES
        if not is_offered or any(part != safe_name(part) for part in parts):
            raise refusal("file-outside", f"{quoted(name)} is not a file of this project")
        return self.writable(self._folders.get(first, self.root / first).joinpath(*rest))

    def own_yaml(self, folder: Folder, name: str) -> Path:
        """The file that is laid over this built-in one, or where it would be."""
        own = [path for role, path in folder.own_yaml() if role == name]
        return self.writable(own[-1]) if own else self.path(f"{folder.built_in.name}/{name}.yaml")

    def writable(self, path: Path) -> Path:
        """Returns the path, or refuses it if it leads out of the project, as a link could."""
        with confined_to(self._own_folders):
            require_within_reach(path)
        return path

    def name_of(self, path: Path | str) -> str:
        for name, folder in self._folders.items():
            if Path(path).is_relative_to(folder):
                return f"{name}/{Path(path).relative_to(folder).as_posix()}"
        return Path(path).name

    def stamp(self, with_decks: bool = True) -> str:
        """Returns a digest that changes whenever a file that cards are made from does."""
        files = [
            path for folder in self._folders.values() for path in sorted(folder.rglob("[!.]*"))
        ]
        if with_decks:
            made = (self.output, self.games, self.root / HISTORY, *self._folders.values())
            top = [path for path in sorted(self.root.glob("[!.]*")) if path not in made]
            for path in top:
                inside = path.rglob if path.name == PICTURES else path.glob
                files += [path, *([] if path.is_symlink() else sorted(inside("[!.]*")))]
        return digest_of(repr([(str(path), _state_of(path)) for path in files]).encode())

    def digest(self, path: Path) -> str:
        """Returns a digest of the file's bytes, or "" if there is no such file."""
        return digest_of(read_bytes(path, MAX_UPLOAD_BYTES)) if path.exists() else ""

    def read(self, path: Path) -> tuple[str, str]:
        """Its text, and the digest to name when that is saved."""
        digest = self.digest(path)
        return read_text(path, Problems()) if digest else "", digest

    def save(self, path: Path, data: bytes, base: str | None = None) -> str:
        """Returns the new digest. With `base`, the old file must have that one. No data deletes."""
        with self.changing:
            old = self.digest(self.writable(path))
            new = digest_of(data) if data else ""
            if new == old:
                return new
            if base not in (None, old):
                message = f"{quoted(path.name)} was changed outside this page"
                raise refusal("stale", message, remedy="Choose which version to keep.")
            if old and (self._written.get(path) != old or 2 * len(data) < path.stat().st_size):
                self.keep_in_history(path.name, read_bytes(path, MAX_UPLOAD_BYTES))
            if data:
                write_safely(path, data)
            else:
                path.unlink()
            self._written[path] = new
            self.saves += 1
            return new

    def save_text(self, path: Path, text: str, base: str) -> str:
        # Without the mark, Excel misreads the accents in a CSV file.
        data = text.encode("utf-8-sig" if path.suffix.casefold() in CSV_ENDINGS else "utf-8")
        return self.save(path, data if text.strip() else b"", base)

    def set_value(self, path: Path, keys: Sequence[str], value: object, comment: str = "") -> None:
        """Changes one value in a YAML file. A new file starts with the `comment`."""
        with self.changing:
            text, digest = self.read(path)
            text = with_value(text or f"{comment}format: {FORMAT}\n", keys, value)
            self.save(path, text.encode(), digest)

    def replace_file(self, path: Path, data: bytes) -> None:
        """Saves the data, and always keeps the old file in history."""
        with self.changing:
            self._written.pop(path, None)
            self.save(path, data)

    def keep_in_history(self, name: str, data: bytes) -> None:
        when = f"{datetime.datetime.now():%Y-%m-%d %H.%M.%S}"
        write_safely(
            self.writable(self.root / HISTORY / f"{when} {digest_of(data)[:4]} {name}"), data
        )

    def add_file(self, folder: str, name: str, data: bytes) -> Path:
        """Saves the data under a safe name that is free or holds the same, and returns the path."""
        wanted = path = self.path(f"{folder}/{safe_name(name)}".lstrip("/"))
        with self.changing:
            number = 1
            while self.digest(self.writable(path)) not in ("", digest_of(data)):
                number += 1
                path = wanted.with_stem(f"{wanted.stem[:40]}-{number}")
            self.save(path, data)
        return path

    @contextmanager
    def on_trial(self, folder: str, name: str, data: bytes) -> Iterator[Path]:
        """Gives a temporary hidden file with this data, for the readers to try."""
        with scratch_path(self._folders.get(folder, self.root), f" {safe_name(name)}") as path:
            write_safely(self.writable(path), data)
            yield path


def safe_name(name: str) -> str:
    """A name that is one plain file on any system."""
    last = _UNSAFE.sub("_", re.split(r"[/\\]", name)[-1])
    plain = last.encode()[-_LONGEST_NAME:].decode(errors="ignore").strip(" .")
    return f"_{plain}" if not plain or _WINDOWS_DEVICE.match(plain) else plain


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _state_of(path: Path) -> tuple[int, int] | None:
    try:
        state = path.lstat()
    except OSError:  # An editor took it away a moment ago.
        return None
    return None if path.is_dir() else (state.st_mtime_ns, state.st_size)
