"""Prints or exports into the project's output folder, as the commands do."""

import io
from collections import Counter
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from inkref.kits.exports import Export, export_run
from inkref.kits.print_run import Order, print_run
from inkref.layout.bleed import SHOP_BLEED
from inkref.problems import Problems, counted
from inkref.storage import write_safely
from inkref.studio.project import Project
from inkref.studio.proofs import account_of
from inkref.studio.settings import printing_of
from inkref.studio.subjects import Subject
from inkref.table.session.form import Json

PRINTS = ("cards", "changed", "kit")


def print_subject(subject: Subject, project: Project, what: str) -> Json:
    problems, kit = Problems(), subject.kit
    order = Order(
        project.writable(project.output), printing_of(subject.settings), what == "changed"
    )
    wanted = {kit.name: None if what == "kit" else kit.card_parts}
    with project.printing, problems.collecting():
        result = print_run(wanted, order, subject.job(project, problems))
        files = [{"name": p.name, "about": counted(n, "page")} for p, n in result.pages.items()]
        take_out = [
            f"{name} × {n}" if n > 1 else name for name, n in Counter(result.take_out).items()
        ]
        new = len(result.new) if order.changed_only else None
        return {"files": files, "new": new, "takeOut": take_out} | account_of(problems, project)
    return {"files": []} | account_of(problems, project)


def export_subject(subject: Subject, project: Project, kind: str) -> Json:
    """The files stay in the output folder, and are also packed as one download."""
    problems, kit, printing = Problems(), subject.kit, printing_of(subject.settings)
    if kind == "png":
        printing = replace(printing, bleed=printing.bleed or SHOP_BLEED)
    export = Export(kind, project.writable(project.output), printing)
    wanted = {kit.name: None if kind == "tts" else kit.card_parts}
    files = []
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
    return {"files": files} | account_of(found, project)
