"""One playtest at a time, played by other processes, so that the table goes on answering."""

import json
import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from inkref.files.nodes import FORMAT
from inkref.files.text import read_text
from inkref.kits.zendo.parts import Stock
from inkref.layout.design import Design
from inkref.playtest.workers import available_cores
from inkref.playtest.zendo.progress import Progress
from inkref.playtest.zendo.report.findings import about_the_advice, findings
from inkref.playtest.zendo.report.sections import (
    CAUTION,
    FigureSection,
    sections,
    setting,
    side_by_side,
)
from inkref.playtest.zendo.report.verdict import verdict
from inkref.playtest.zendo.run import PLAYING, Report, load_content, run_playtest
from inkref.playtest.zendo.study.plan import Study
from inkref.problems import InputError, Problems
from inkref.storage import write_safely
from inkref.studio.project import Project, digest_of
from inkref.studio.wording import reworded
from inkref.studio.zendo.listing import listing
from inkref.table.background import PLAYTEST_FAILED, Background
from inkref.table.session.form import Json
from inkref.zendo.bots.bot_game import Lineup
from inkref.zendo.house import HouseRules

REPORT_FILE = "zendo-playtest.json"

_FEWEST_JOBS, _MOST_JOBS = 2, 8
"""One job would be played in the server's own process."""


class _CancelledError(Exception):
    pass


class Playtests:
    """The latest report is kept in the output folder."""

    def __init__(self, project: Project, house: HouseRules) -> None:
        self._project, self.house = project, house
        self._work = Background[Progress](PLAYTEST_FAILED)
        self._cancelled = threading.Event()

    def start(self, games: int, players: int, house: Sequence[str], against: Sequence[str]) -> None:
        """If one is running, it goes on. The house rules are texts such as `length=short`."""
        with self._project.changing:
            if self._work.progress:
                return
            project, problems = self._project, Problems()
            own = self.house.with_settings(house)
            content = load_content(project.content, players, problems, house=own)
            printed = Stock.printed_by(Design(project.layouts, problems))
            problems.raise_errors()
            study = Study(content, Lineup(players, house=own), printed, games)
            if (other := own.with_settings(against)) != own:
                rival = load_content(project.content, players, problems, house=other)
                problems.raise_errors()
                study = replace(study, against=rival, against_house=other)
            self._cancelled.clear()
            digest = cards_digest(listing(project.content))
            self._work.start(lambda: self._play(study, digest), Progress(PLAYING, 0, games))

    def cancel(self) -> None:
        self._cancelled.set()

    def state(self) -> Json:
        if progress := self._work.progress:
            return {"progress": progress._asdict() | {"isStopping": self._cancelled.is_set()}}
        failure = self._work.trouble and reworded(self._work.trouble).as_json()
        return {"failure": failure, "report": self._latest()}

    def _play(self, study: Study, digest: str) -> None:
        jobs = min(max(available_cores() - 1, _FEWEST_JOBS), _MOST_JOBS)
        with suppress(_CancelledError):
            report = _for_the_screen(run_playtest(study, jobs, on_progress=self._note))
            data = json.dumps({"format": FORMAT, "cards": digest, **report}, indent=1)
            write_safely(self._project.writable(self._project.output / REPORT_FILE), data.encode())

    def _note(self, progress: Progress) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        self._work.progress = progress

    def _latest(self) -> Json | None:
        with suppress(InputError, ValueError, TypeError, KeyError):
            report: Json = json.loads(read_text(self._project.output / REPORT_FILE, Problems()))
            if report["format"] == FORMAT:
                return report
        return None


def cards_digest(listed: Json) -> str:
    """It changes with whatever the bots could notice."""
    cards = [(card["copies"], card["entry"] | {"text": ""}) for card in listed["clauses"]]
    rules = [(r["label"], r["retired"], r["entry"]["tree"]) for r in listed["rules"]]
    return digest_of(repr((cards, rules)).encode())


def _for_the_screen(report: Report) -> Json:
    deck = Counter(card.name for card in report.results.study.content.deck)
    advice = []
    for each in report.advice or ():
        changes = [
            {"shelf": "clauses", "label": card.name, "copies": copies, "was": deck[card.name]}
            for card, copies in each.copies.items()
        ] or [{"shelf": "rules", "label": each.subject, "copies": 0, "was": 1}]
        words = {"change": each.change, "reason": each.reason, "evidence": each.evidence}
        advice.append(words | {"changes": [] if each.house else changes, "house": each.house})
    return {
        "setting": setting(report.results),
        "verdict": verdict(report)._asdict(),
        "sideBySide": list(map(_table, side_by_side(report.results))),
        "findings": findings(report.results),
        "aboutAdvice": about_the_advice(report),
        "advice": advice,
        "caution": CAUTION,
        "tables": list(map(_table, sections(report))),
    }


def _table(section: FigureSection) -> Json:
    return {
        "title": section.title,
        "note": section.note,
        "headings": [column.label for column in section.columns],
        "rows": list(zip(*(column.texts for column in section.columns), strict=True)),
    }
