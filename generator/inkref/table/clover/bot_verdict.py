"""The bots play the list in a thread of their own, while the report follows their progress."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover.bots import check_list, judge_list, verdict
from inkref.playtest.clover.bots.verdict import ListVerdict
from inkref.problems import InputError, Problem
from inkref.table.session.form import Json

_REMEDIES = {
    "language-unknown": "To have bots play it, give the keywords English translations.",
    "model-unreachable": "The computer that runs inkref needs the internet once, for this.",
}


@dataclass
class _Run:
    list_id: str
    deck: Sequence[Keyword]
    progress: tuple[str, float] | None = ("Waking the bots", 0)
    trouble: Problem | None = None
    found: ListVerdict | None = None

    def play(self) -> None:
        try:
            self.found = judge_list(self.deck, progress=self._note)
        except InputError as error:
            self.trouble = error.problems[0]
        except Exception as error:  # Such as a lack of memory. The screen must not wait for ever.
            self.trouble = Problem("playtest-failed", f"the bots could not finish: {error}")
        self.progress = None

    def _note(self, step: str, share: float) -> None:
        self.progress = step, share


class Verdicts:
    """The latest is kept until the table stops."""

    def __init__(self) -> None:
        self._run: _Run | None = None
        self._starting = threading.Lock()

    def start(self, list_id: str, deck: Sequence[Keyword]) -> None:
        """If the bots are playing, they go on."""
        with self._starting:
            if not (self._run and self._run.progress):
                self._run = _Run(list_id, deck)
                threading.Thread(target=self._run.play, daemon=True).start()

    def view(self, list_id: str, deck: Sequence[Keyword]) -> Json:
        run = self._run
        if run and (progress := run.progress):
            return {"progress": {"step": progress[0], "share": progress[1]}}
        try:
            check_list(deck)
        except InputError as error:
            return {"obstacle": _worded(error.problems[0])}
        if not run or run.list_id != list_id:
            return {}
        listed = {keyword.text for keyword in deck}
        return {
            "trouble": run.trouble and _worded(run.trouble),
            "verdict": run.found and _drawn(run.found, listed),
            "isOutOfDate": listed != {keyword.text for keyword in run.deck},
        }


VERDICTS = Verdicts()
"""One for the process, since the studio makes its routes afresh whenever the list changes."""


def _worded(problem: Problem) -> Json:
    return replace(problem, remedy=_REMEDIES.get(problem.kind, problem.remedy)).as_json()


def _drawn(found: ListVerdict, listed: set[str]) -> Json:
    """Keywords that have left the list since are passed over."""

    def still(words: Sequence[str]) -> list[str]:
        return [word for word in words if word in listed]

    dropping, mixing = found.dropping, found.mixing
    return {
        "rating": found.rating,
        "headline": found.headline,
        "scores": [
            {"label": label, "figure": verdict.figure(score), **score.as_json()}
            for label, score in found.scores
        ],
        "groups": [group for group in map(still, found.groups) if len(group) > 1],
        "unreached": still(found.unreached),
        "onDropping": found.on_dropping,
        "toDrop": still(dropping.keywords) if dropping and dropping.helps else [],
        "onMixing": found.on_mixing,
        "mixingHelps": bool(mixing and mixing.helps),
        "hints": {
            "groups": verdict.MIXED_UP,
            "unreached": verdict.UNREACHED,
            "caution": verdict.CAUTION,
        },
    }
