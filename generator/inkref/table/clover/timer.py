"""A table's timer. It only tells the time, and never makes or refuses a move."""

import time
from typing import NamedTuple

from inkref.table.session.form import Form, Json

MOST_MINUTES = 30


class Timer(NamedTuple):
    minutes: int = 0
    """For writing, and again for each board. With none, there is no timer."""
    started: int = 0

    @classmethod
    def read(cls, form: Form) -> "Timer":
        minutes = form.number("minutes", range(MOST_MINUTES + 1)) if form.has("minutes") else 0
        return cls(minutes).restarted(form)

    def restarted(self, move: Form) -> "Timer":
        is_running = self.minutes and move.has("now")
        return self._replace(started=move.number("now")) if is_running else self

    def view(self) -> Json | None:
        left = self.started + 60 * self.minutes - time.time()
        return {"minutes": self.minutes, "secondsLeft": left} if self.minutes else None
