"""Slow work in a thread of its own, while the screens follow its progress."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from inkref.problems import InputError, Problem

PLAYTEST_FAILED = Problem("playtest-failed", "the bots could not finish", remedy="Try again.")

Progress = TypeVar("Progress")


class Background(Generic[Progress]):
    """One run at a time. `failure` is the trouble to show, with its cause, if the work breaks."""

    def __init__(self, failure: Problem) -> None:
        self.progress: Progress | None = None
        """None unless it is running."""
        self.trouble: Problem | None = None
        self._failure, self._starting = failure, threading.Lock()

    def start(self, work: Callable[[], None], progress: Progress) -> None:
        """If it is running, it goes on as it was."""
        with self._starting:
            if self.progress is None:
                self.progress, self.trouble = progress, None
                threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
        except InputError as error:
            self.trouble = error.problems[0]
        except Exception as error:  # Such as a full disk. The screens must not wait for ever.
            self.trouble = replace(self._failure, message=f"{self._failure.message}: {error}")
        self.progress = None
