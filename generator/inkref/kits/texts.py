"""Finds every text that the kits can print, by laying them out in every way of printing."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath

from inkref.kits import box, start_page
from inkref.kits.calibration import calibration_sheet
from inkref.kits.kit import Job, Kit
from inkref.kits.print_run import document_of
from inkref.layout.pages.grids import EDGES
from inkref.layout.pages.printing import Printing
from inkref.layout.pages.sheets import impose
from inkref.layout.translation.phrases import Phrase
from inkref.layout.translation.translation import Translation
from inkref.problems import InputError, Spot

SHARED = "Every kit"
TEST_SHEET = "The test sheet of “inkref calibrate”"
_FOR_ANY_BOX = Printing(paper="a3", thickness=0.1)


def set_every_text(job: Job) -> None:
    """The job's translation then knows what was asked of it, and its problems what went wrong."""
    for kit in job.kits.values():
        with job.problems.collecting():
            _set_kit(kit, job)
    with job.problems.collecting():
        _set_test_sheet(job)


def printed_texts(job: Job, games: Sequence[str] = ()) -> dict[str, dict[str, Phrase]]:
    """The texts of these games, or of all, by their keys, in sections with titles."""
    kits = [job.kits[name] for name in games or job.kits]
    by_kit = {kit.title: _asked_by(partial(_set_kit, kit), job) for kit in kits}
    by_kit[TEST_SHEET] = _asked_by(_set_test_sheet, job)
    users = Counter(key for phrases in by_kit.values() for key in phrases)
    sections: dict[str, dict[str, Phrase]] = {SHARED: {}, **{title: {} for title in by_kit}}
    for title, phrases in by_kit.items():
        for key, phrase in _file_by_file(phrases):
            sections[SHARED if users[key] > 1 else title].setdefault(key, phrase)
    return sections


def _asked_by(lay_out: Callable[[Job], None], job: Job) -> dict[str, Phrase]:
    alone = job.translated(Translation())
    with job.problems.collecting():
        lay_out(alone)
    return alone.translation.asked


def _set_kit(kit: Kit, job: Job) -> None:
    parts = job.parts(kit)
    printings = [Printing()]
    printings += (Printing(backs=b, flip=edge) for b in ("duplex", "manual") for edge in EDGES)
    with suppress(InputError):  # Parts that are too large to fold never print that way.
        folded = Printing(backs="fold")
        impose([pile for part in parts for pile in part.piles], job.design, folded)
        printings.append(folded)
    for printing in printings:
        document_of(kit, parts, job, printing, with_start_page=True)
    with suppress(InputError):  # Nor do cards that no box can hold.
        document_of(kit, [box.boxes(kit, parts, job, _FOR_ANY_BOX)], job, _FOR_ANY_BOX)
    # A part that shares its sheets in a whole kit has its own title when it prints alone.
    for phrase in (*start_page.RARE_PHRASES, *kit.rare_phrases, *(Phrase(p.title) for p in parts)):
        job.translation.wording(phrase)


def _set_test_sheet(job: Job) -> None:
    calibration_sheet(job.design, "long")
    calibration_sheet(job.design, "short")


def _file_by_file(phrases: dict[str, Phrase]) -> list[tuple[str, Phrase]]:
    """A translator then meets a rulebook's texts in the order in which they are read."""

    def place(pair: tuple[str, Phrase]) -> tuple[str, int]:
        spot = pair[1].spot or Spot()
        return PurePath(spot.file or "").name, spot.line or 0

    return sorted(phrases.items(), key=place)
