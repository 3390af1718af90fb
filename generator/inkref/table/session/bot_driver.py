"""Makes the bots' moves in every game, at a pace that a person can follow.

It keeps nothing but a clock, so after a restart the bots go on from what was saved.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import BotTurn
from inkref.table.session.saved_game import SavedGame
from inkref.table.session.seating import Browser
from inkref.table.session.store import GameStore, NoSuchGameError

_LONGEST_SLEEP_SECONDS = 60.0
_RETRY_SECONDS = 10.0


class BotDriver:
    def __init__(self, store: GameStore, clock: Callable[[], float] = time.monotonic) -> None:
        self._store, self._clock = store, clock
        self._due: dict[tuple[str, int], float] = {}
        """For a game's id and version, when its bot moves."""

    def make_due_moves(self) -> float | None:
        """Gives the seconds until it should be called again, or None if no bot is to move."""
        earlier, self._due = self._due, {}
        for saved in self._store.newest_first():
            if saved.in_play and (turn := saved.current.bot_turn()):
                due = earlier.get((saved.id, saved.version), self._clock() + turn.pause)
                if due <= self._clock() and not self._has_moved(saved, turn):
                    due = self._clock() + _RETRY_SECONDS
                self._due[saved.id, saved.version] = due
        return max(min(self._due.values()) - self._clock(), 0) if self._due else None

    def _has_moved(self, saved: SavedGame, turn: BotTurn) -> bool:
        """The bot thinks without holding up the table, and again if the game has moved on."""
        try:
            move = turn.choose()
            with suppress(NoSuchGameError):
                self._store.update(
                    saved.id, lambda now: _after(now, move) if now.version == saved.version else now
                )
        except Exception as error:  # A full disk, or a fault in one game, must not stop the rest.
            message = "warning: a bot could not move in %s, and will try again: %s"
            logging.getLogger(__name__).warning(message, saved.id, error)
            return False
        return True


def _after(saved: SavedGame, move: Json) -> SavedGame:
    """A bot that repeats an undone move redoes it, so that the moves after it can be redone too."""
    moved = saved.moved_by_bot(move)
    if moved.moves != saved.moves[: moved.done]:
        return moved
    return saved.changed(Browser(""), Form({"do": "redo", "version": saved.version}))


@contextmanager
def bots_playing(store: GameStore) -> Iterator[None]:
    driver, stopping = BotDriver(store), threading.Event()

    def drive() -> None:
        while not stopping.is_set():
            drive_until_news(store.changes)

    def drive_until_news(seen: int) -> None:
        seconds = driver.make_due_moves()
        store.wait_until(
            lambda: store.changes != seen or stopping.is_set(),
            _LONGEST_SLEEP_SECONDS if seconds is None else seconds,
        )

    thread = threading.Thread(target=drive, name="bots", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        store.announce()
        thread.join()
