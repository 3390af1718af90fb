"""All the games in a data folder. A change is on disk before anyone can see it."""

import datetime
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from inkref.problems import InputError, Problem, Problems, Spot, refusal
from inkref.storage import write_safely
from inkref.table.session.form import Form, Json
from inkref.table.session.save_file import SAVES_FOLDER, Openers, read_save, write_save
from inkref.table.session.saved_game import SavedGame
from inkref.table.session.seating import Browser

_SECRET_BYTES = 12


class NoSuchGameError(InputError):
    pass


class GameStore:
    """Readers take no lock: saved games never change, and a writer swaps in a whole new mapping."""

    def __init__(self, data_folder: Path, openers: Openers) -> None:
        self.data_folder = data_folder
        self._folder = data_folder / SAVES_FOLDER
        self._openers = openers
        self._writing = threading.Lock()
        self._changed = threading.Condition()
        self.changes = 0
        """Counts everything that has happened since the table started."""
        self.announcements = 0
        """Counts those of the changes that concern every screen, such as a new game."""
        self._games: dict[str, SavedGame] = {}
        self.unreadable = Problems()
        for path in sorted(self._folder.glob("[!.]*.json")):
            with self.unreadable.collecting():
                self._games[path.stem] = read_save(path, openers)

    def newest_first(self) -> list[SavedGame]:
        return sorted(self._games.values(), key=lambda saved: saved.started, reverse=True)

    def get(self, game_id: str) -> SavedGame:
        if game_id not in self._games:
            remedy = "Choose one on the first page, or start a new one."
            raise NoSuchGameError(
                Problem(
                    "game-missing", "this game was deleted, or is not at this table", remedy=remedy
                )
            )
        return self._games[game_id]

    def start(self, game: str, setup: Json, browser: Browser) -> SavedGame:
        """Beside the printed kit, the browser plays for everyone until it takes a seat."""
        now = datetime.datetime.now()
        game_id = f"{game}-{now:%Y-%m-%d}-{secrets.token_hex(4)}"
        start = self._openers[game](Form(setup))
        saved = SavedGame(game_id, now.isoformat(timespec="milliseconds"), setup, (start,))
        people = [player for player in range(len(start.names)) if player not in start.bots]
        if len(people) == 1:
            saved = saved.seated(browser, people[0])
        elif not (start.dealt_here and people):
            saved = saved.seated(browser, None)
        with self._writing:
            self._keep(saved)
        self.announce()
        return saved

    def update(self, game_id: str, change: Callable[[SavedGame], SavedGame]) -> SavedGame:
        with self._writing:
            old = self.get(game_id)
            new = change(old)
            return old if new is old else self._keep(replace(new, revision=old.revision + 1))

    def delete(self, game_id: str) -> None:
        with self._writing:
            self._path_of(self.get(game_id)).unlink(missing_ok=True)
            self._games = {other: game for other, game in self._games.items() if other != game_id}
        self.announce()

    def announce(self) -> None:
        """Has every open screen look again."""
        self._wake(announcements=1)

    def wait_until(self, is_ready: Callable[[], bool], seconds: float) -> bool:
        """Waits until `is_ready`, which is asked after each change. False if time ran out."""
        with self._changed:
            return self._changed.wait_for(is_ready, seconds)

    def secret(self) -> str:
        """What the QR code carries. It is kept, so that phones stay joined across a restart."""
        path = self._folder / "secret.txt"
        kept = path.read_bytes().strip() if path.exists() else b""
        if not (kept.isalnum() and len(kept) == 2 * _SECRET_BYTES):
            kept = secrets.token_hex(_SECRET_BYTES).encode()
            write_safely(path, kept + b"\n")
        return kept.decode()

    def _keep(self, saved: SavedGame) -> SavedGame:
        write_save(self._path_of(saved), saved)
        self._games = self._games | {saved.id: saved}
        self._wake()
        return saved

    def _path_of(self, saved: SavedGame) -> Path:
        return self._folder / f"{saved.id}.json"

    def _wake(self, announcements: int = 0) -> None:
        with self._changed:
            self.changes += 1
            self.announcements += announcements
            self._changed.notify_all()


@contextmanager
def open_store(data_folder: Path, openers: Openers) -> Iterator[GameStore]:
    """Holds the folder, since two servers would save over each other's moves."""
    folder = data_folder / SAVES_FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        message = "another “inkref table” is using this folder"
        remedy = "Use that one, or stop it with Ctrl-C, or give this one its own --data folder."
        raise refusal("file-in-use", message, Spot(str(data_folder)), remedy) from None
    with held:
        for half_written in folder.glob(".*.tmp"):
            half_written.unlink()
        yield GameStore(data_folder, openers)
