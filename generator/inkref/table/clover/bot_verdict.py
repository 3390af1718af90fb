"""The bots play the list in a thread of their own, while the report follows their progress."""

from collections.abc import Sequence
from dataclasses import replace

from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover.bots import check_list, judge_list, verdict
from inkref.playtest.clover.bots.verdict import ListVerdict
from inkref.problems import InputError, Problem
from inkref.table.background import PLAYTEST_FAILED, Background
from inkref.table.session.form import Json

_REMEDIES = {
    "language-unknown": "If players will clue it in English, set its language to English. "
    "Otherwise give the keywords English translations.",
    "model-unreachable": "The computer that runs inkref needs the internet once, for this.",
}


class Verdicts:
    """The latest is kept until the table stops."""

    def __init__(self) -> None:
        self._work = Background[tuple[str, float]](PLAYTEST_FAILED)
        self._list_id, self._played = "", set[str]()
        self._found: ListVerdict | None = None

    def start(self, list_id: str, deck: Sequence[Keyword]) -> None:
        def play() -> None:
            self._list_id, self._played, self._found = list_id, {k.text for k in deck}, None
            self._found = judge_list(deck, progress=self._note)

        self._work.start(play, ("Waking the bots", 0))

    def view(self, list_id: str, deck: Sequence[Keyword]) -> Json:
        if progress := self._work.progress:
            return {"progress": {"step": progress[0], "share": progress[1]}}
        try:
            check_list(deck)
        except InputError as error:
            return {"obstacle": _worded(error.problems[0])}
        listed = {keyword.text for keyword in deck}
        is_mostly_new = 2 * len(listed & self._played) <= len(listed | self._played)
        if self._list_id != list_id or is_mostly_new:
            return {}
        return {
            "trouble": self._work.trouble and _worded(self._work.trouble),
            "verdict": self._found and _drawn(self._found, listed),
            "isOutOfDate": listed != self._played,
        }

    def _note(self, step: str, share: float) -> None:
        self._work.progress = step, share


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
            "caution": found.caution,
        },
    }
