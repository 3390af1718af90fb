"""Prints or exports into the project's output folder, as the commands do."""

import io
from collections import Counter
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from inkref.files.choices import ReadingChoices
from inkref.files.folders import Folder
from inkref.kits.catalogue import KITS
from inkref.kits.exports import Export, export_run
from inkref.kits.kit import Job
from inkref.kits.print_log import log_path, read_print_logs
from inkref.kits.print_run import Order, PrintResult, print_run
from inkref.layout.bleed import SHOP_BLEED
from inkref.layout.pages.printing import Printing
from inkref.layout.translation.reading import load_translation
from inkref.problems import Problems, counted
from inkref.storage import write_safely
from inkref.studio.project import Project
from inkref.studio.proofs import account_of
from inkref.studio.settings import pin_defaults, printing_of, read_settings
from inkref.studio.subjects import Subject
from inkref.table.session.form import Json

PRINTS = ("cards", "changed", "kit", "box")
STANDARD = "standard"

_BEFORE = ".before"
"""In the output folder: the print logs as they were before the cards last changed."""


def print_subject(subject: Subject, project: Project, what: str) -> Json:
    problems, kit = Problems(), subject.kit
    folder, printing = project.writable(project.output), printing_of(subject.settings)
    order = Order(folder, printing, changed_only=what == "changed", with_box=what == "box")
    wanted = {kit.name: {"kit": None, "box": ()}.get(what, kit.card_parts)}
    pin_defaults(project, subject.settings)
    made: Json = {"files": [], "stamp": project.stamp()}
    with project.printing, problems.collecting():
        job, before = subject.job(project, problems), project.writable(order.folder / _BEFORE)
        result, last = print_run(wanted, order, job), job.earlier[kit.name]
        now, older = (read_print_logs(f, wanted)[kit.name] for f in (order.folder, before))
        if any(now.parts.get(part) != last.parts.get(part) for part in kit.card_parts):
            write_safely(log_path(before, kit.name), last.as_bytes())
        elif order.changed_only and older.parts:  # The last file was lost, or the printer jammed.
            earlier = {kit.name: replace(now, parts=now.parts | older.parts)}
            result = print_run(wanted, order, subject.job(project, problems), earlier)
            made["isAgain"] = True
        made["files"] = _files(result, project)
        made["new"] = len(result.new) if order.changed_only else None
        made["takeOut"] = [
            f"{name} × {n}" if n > 1 else name for name, n in Counter(result.take_out).items()
        ]
    return made | account_of(problems, project)


def print_standard(game: str, project: Project, first_game_for: int | None) -> Json:
    """The kit as it comes, whatever the project holds, on the project's paper and in its ink."""
    problems, settings, files = Problems(), read_settings(project, game), []
    pin_defaults(project, settings)
    content, language = Folder(project.content.built_in), settings["language"]
    printing = Printing(paper=settings["paper"], ink=settings["ink"])
    with project.printing, problems.collecting():
        job = Job(
            KITS,
            content,
            Folder(project.layouts.built_in),
            problems,
            choices=ReadingChoices(language=language),
            translation=load_translation(language, content, problems),
        )
        order = Order(
            project.writable(project.output / STANDARD), printing, first_game_for=first_game_for
        )
        files = _files(print_run({game: None}, order, job), project)
    return {"files": files} | account_of(problems, project)


def _files(result: PrintResult, project: Project) -> list[Json]:
    return [
        {"name": path.relative_to(project.output).as_posix(), "about": counted(pages, "page")}
        for path, pages in result.pages.items()
    ]


def export_subject(subject: Subject, project: Project, kind: str) -> Json:
    """The files stay in the output folder, and are also packed as one download."""
    problems, kit, printing = Problems(), subject.kit, printing_of(subject.settings)
    if kind == "png":
        printing = replace(printing, bleed=printing.bleed or SHOP_BLEED)
    export = Export(kind, project.writable(project.output), printing)
    wanted = {kit.name: None if kind == "tts" else kit.card_parts}
    files, stamp = [], project.stamp()
    with project.printing, problems.collecting():
        project.writable(export.destination)
        paths, packed = export_run(wanted, export, subject.job(project, problems)), io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for path in paths:
                archive.write(path, path.name)
        name = f"{kit.name}-{kind}.zip"
        write_safely(export.folder / name, packed.getvalue())
        files.append({"name": name, "about": counted(len(paths), "file")})
    found = Problems()  # What an earlier export left in the folder is not in the download.
    found.add(*(each for each in problems if each.spot.file != str(export.destination)))
    return {"files": files, "stamp": stamp} | account_of(found, project)
