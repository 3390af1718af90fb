"""All the games in a data folder. A change is on disk before anyone can see it."""

import datetime
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from inkref.problems import InputError, Problem, Problems, Spot, refusal
from inkref.storage import write_safely
from inkref.table.form import Form, Json
from inkref.table.saves import OPENERS, read_save, write_save
from inkref.table.sitting import Sitting

_SECRET_BYTES = 12


class NoSuchGameError(InputError):
    pass


class Shelf:
    """Readers take no lock: sittings never change, and a writer swaps in a whole new mapping."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writing = threading.Lock()
        self._sittings: dict[str, Sitting] = {}
        self.unreadable = Problems()
        for path in sorted(folder.glob("[!.]*.json")):
            with self.unreadable.collecting():
                self._sittings[path.stem] = read_save(path)

    def newest_first(self) -> list[Sitting]:
        return sorted(self._sittings.values(), key=lambda sitting: sitting.started, reverse=True)

    def get(self, game_id: str) -> Sitting:
        if game_id not in self._sittings:
            remedy = "Choose one on the first page, or start a new one."
            raise NoSuchGameError(Problem("this table has no such game", remedy=remedy))
        return self._sittings[game_id]

    def start(self, game: str, setup: Json, browser: str) -> Sitting:
        """The browser that starts a game plays for everyone, until it takes a seat."""
        now = datetime.datetime.now()
        game_id = f"{game}-{now:%Y-%m-%d}-{secrets.token_hex(4)}"
        match = OPENERS[game](Form(setup))
        sitting = Sitting(game_id, now.isoformat(timespec="seconds"), setup, (match,))
        with self._writing:
            return self._keep(sitting.seated(browser, None))

    def update(self, game_id: str, change: Callable[[Sitting], Sitting]) -> Sitting:
        with self._writing:
            return self._keep(change(self.get(game_id)))

    def secret(self) -> str:
        """What the QR code carries. It is kept, so that phones stay joined across a restart."""
        path = self._folder / "secret.txt"
        kept = path.read_bytes().strip() if path.exists() else b""
        if not (kept.isalnum() and len(kept) == 2 * _SECRET_BYTES):
            kept = secrets.token_hex(_SECRET_BYTES).encode()
            write_safely(path, kept + b"\n")
        return kept.decode()

    def _keep(self, sitting: Sitting) -> Sitting:
        write_save(self._folder / f"{sitting.id}.json", sitting)
        self._sittings = self._sittings | {sitting.id: sitting}
        return sitting


@contextmanager
def open_shelf(data_folder: Path) -> Iterator[Shelf]:
    """Holds the folder, since two servers would save over each other's moves."""
    folder = data_folder / "table"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        message = "another “inkref table” is using this folder"
        remedy = "Use that one, or stop it with Ctrl-C, or give this one its own --data folder."
        raise refusal(message, Spot(str(data_folder)), remedy) from None
    with held:
        for half_written in folder.glob(".*.tmp"):
            half_written.unlink()
        yield Shelf(folder)
