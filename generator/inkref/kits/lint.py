"""Finds every problem without printing. It lays out all that `pdf` would, so the two agree."""

from collections.abc import Sequence

from inkref.kits.kit import Job, Kit
from inkref.kits.print_run import document_of
from inkref.kits.texts import set_every_text
from inkref.layout.pages.parts import Part
from inkref.layout.pages.printing import Printing
from inkref.layout.translation.reading import load_translation, report_lacking, report_unused


def lint_kit(kit: Kit, job: Job, names: Sequence[str] | None = None) -> list[Part]:
    """The parts of these names, or else the whole kit."""
    parts = job.parts(kit, names)
    with job.problems.collecting():
        document_of(kit, parts, job, Printing(), with_start_page=names is None)
    with job.problems.collecting():
        kit.check(job)
    return parts


def lint_translations(job: Job, languages: Sequence[str]) -> None:
    """Sets every text in each language, in every way of printing."""
    for language in languages:
        with job.problems.collecting():
            translation = load_translation(language, job.content, job.problems)
            set_every_text(job.translated(translation))
            report_lacking(translation, job.content, job.problems)
            if not job.problems.has_errors:  # A part that failed has not asked for all its texts.
                report_unused(translation, translation.asked, job.content, job.problems)
