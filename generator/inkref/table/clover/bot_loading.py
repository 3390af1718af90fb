"""Gets the bots' model ready in a thread of its own, so that no move waits for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover import check_bot, load_bot
from inkref.problems import InputError, Problem
from inkref.table.background import Background
from inkref.table.session.form import Json

_WAKING = "Waking up", 0.0
_FAILURE = Problem("model-unusable", "the bot could not start")
_ON_SCREEN = {
    "language-unknown": (
        "",
        "If you will clue it in English, choose that language. "
        "Otherwise give the keywords English translations, or play without bots.",
    ),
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
        self._work = Background[tuple[str, float]](_FAILURE)

    def start(self, when_ready: Callable[[], None]) -> None:
        """Also tries again after trouble."""

        def load() -> None:
            load_bot([], progress=self._note)
            self.is_ready = True
            when_ready()

        if not self.is_ready:
            self._work.start(load, _WAKING)

    def view(self) -> Json:
        step, share = self._work.progress or _WAKING
        trouble = self._work.trouble and _for_the_screen(self._work.trouble).as_json()
        return {"isReady": self.is_ready, "step": step, "share": share, "trouble": trouble}

    def _note(self, step: str, share: float) -> None:
        self._work.progress = step, share


MODEL = Loading()
"""One for the process, as the model is."""
