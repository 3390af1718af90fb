"""Gets the bots' model ready in a thread of its own, so that no move waits for it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover import check_bot, load_bot
from inkref.problems import InputError, Problem
from inkref.table.session.form import Json

_ON_SCREEN = {
    "language-unknown": ("", "Give the keywords English translations, or play without bots."),
    "extra-missing": (
        "bots need the “meaning” extra, which is not installed",
        "Start the table with “make table”, which installs it, or play without bots.",
    ),
    "model-unreachable": (
        "the bot cannot play until its model is fetched",
        "The computer that runs the table needs the internet once, for this.",
    ),
}
"""By kind, a message and a remedy in place of those for a terminal."""


def bot_trouble(keywords: Sequence[Keyword]) -> Problem | None:
    """What keeps bots from playing this list, as far as can be told at once."""
    try:
        check_bot(keywords)
    except InputError as error:
        return _for_the_screen(error.problems[0])
    return None


def _for_the_screen(problem: Problem) -> Problem:
    message, remedy = _ON_SCREEN.get(problem.kind, ("", problem.remedy))
    return replace(problem, message=message or problem.message, remedy=remedy)


class Loading:
    def __init__(self) -> None:
        self.is_ready = False
        self._running = threading.Lock()
        self._progress: tuple[str, float] = ("Waking up", 0)
        self._trouble: Problem | None = None

    def start(self, when_ready: Callable[[], None]) -> None:
        """Also tries again after trouble."""
        if not self.is_ready and self._running.acquire(blocking=False):
            self._trouble = None
            threading.Thread(target=self._load, args=[when_ready], daemon=True).start()

    def view(self) -> Json:
        step, share = self._progress
        trouble = self._trouble and self._trouble.as_json()
        return {"isReady": self.is_ready, "step": step, "share": share, "trouble": trouble}

    def _load(self, when_ready: Callable[[], None]) -> None:
        trouble = None
        try:
            load_bot([], progress=self._note)
            self.is_ready = True
            when_ready()
        except InputError as error:
            trouble = _for_the_screen(error.problems[0])
        except Exception as error:  # Such as a full disk. The screens must not wait for ever.
            trouble = Problem("model-unusable", f"the bot could not start: {error}")
        self._trouble = trouble
        self._running.release()

    def _note(self, step: str, share: float) -> None:
        self._progress = step, share


MODEL = Loading()
"""One for the process, as the model is."""
