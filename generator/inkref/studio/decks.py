"""The project's own decks. They lie at its top, where `inkref init` and `inkref lint` have them."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from inkref.content.deck.cards import DECK_ENDINGS, tables_in
from inkref.content.deck.headings import is_heading
from inkref.content.deck.recognition import is_deck, is_template
from inkref.content.project import deck_starter_files, start_project
from inkref.files.confinement import is_within_reach
from inkref.files.folders import Folder
from inkref.files.tables.headed import Heading, TableReader
from inkref.files.tables.rows import column_letter
from inkref.kits.settings import OF_EACH_SUBJECT, read_saved
from inkref.problems import Problems, quoted, refusal
from inkref.studio.deck_choices import remember, remembered
from inkref.studio.project import OWN_FILES, PICTURES, Project, safe_name
from inkref.studio.settings import save_value
from inkref.table.session.form import Json

FIRST_DECK = "cards.csv"


def deck_files(project: Project) -> list[Path]:
    """Returns the project's decks. A .txt file counts only if it reads as one."""
    return [
        path
        for path in _files_at_the_top(project)
        if (ending := path.suffix.casefold()) in DECK_ENDINGS
        and not is_template(path)
        and (ending != ".txt" or is_deck(path))
    ]


def template_files(project: Project) -> list[Path]:
    return list(filter(is_template, _files_at_the_top(project)))


def take_deck(project: Project, name: str, data: bytes, replaces: bool) -> Path:
    """Saves an uploaded deck unchanged, if it can be read as a table, and returns its path."""
    path = Path(safe_name(name))
    if path.suffix.casefold() not in DECK_ENDINGS:
        remedy = "Save it as .xlsx, .ods or .csv. Or paste its cells here."
        raise refusal("file-type", f"cards cannot be read from {quoted(path.name)}", remedy=remedy)
    if path.suffix.casefold() == ".txt":
        path = path.with_suffix(".csv")
    with project.on_trial("", path.name, data) as trial:
        if not any(t.records for t in tables_in(trial, TableReader(is_heading, Problems()))[1]):
            remedy = "Put headings such as “name” in the first row, and a card in each other."
            raise refusal("deck-empty", f"there are no cards in {quoted(name)}", remedy=remedy)
    if path.name.casefold() in OWN_FILES:
        path = path.with_stem(f"{path.stem}-cards")
    if not replaces:
        return project.add_file("", path.name, data)
    project.replace_file(path := project.path(path.name), data)
    return path


def take_example(project: Project) -> Path:
    """The deck that `inkref init` starts with. No file that is there is changed."""
    files = deck_starter_files()
    cards = files.pop(Path(FIRST_DECK))
    project.writable(project.root / PICTURES)
    start_project(project.root, {name: data for name, data in files.items() if name.parts[1:]})
    return project.add_file("", "lighthouse.csv", cards)


def picture_places(project: Project, sources: Iterable[Path]) -> list[Json]:
    """Where each goes when it is dropped. A row's `art/wolf.png` finds `pictures/art/wolf.png`."""
    places = []
    for path in sources:
        is_shadowed = path.exists() and not path.is_relative_to(project.root / PICTURES)
        if path.is_relative_to(project.root) and not is_shadowed:
            *folders, name = path.relative_to(project.root).parts
            within = folders[1:] if folders[:1] == [PICTURES] else folders
            if all(folder == safe_name(folder) for folder in within):
                places.append({"name": name, "folder": "/".join(within)})
    return places


def free_name(project: Project, title: str) -> str:
    name = safe_name(f"{' '.join(title.replace('/', ' ').split()) or 'cards'}.csv")
    if project.path(name).exists():
        raise refusal(
            "file-exists", f"{quoted(name)} is there already", remedy="Choose another name."
        )
    return name


def as_csv(project: Project, workbook: Path) -> Path:
    """Replaces a workbook with a CSV file that can be edited. The workbook goes to history."""
    problems, choices = Problems(), remembered(workbook)
    _, tables = tables_in(workbook, TableReader(is_heading, problems, replace(choices, sheets=())))
    every = (cell for table in tables for row in table.records for cell in row.cells.values())
    if len(tables) != 1 or any(problems) or any(cell.is_pasted for cell in every):
        message = "not all of this workbook would fit in one plain table"
        raise refusal(
            "file-not-editable",
            message,
            remedy="Change it in your spreadsheet program, and drop it again.",
        )
    text = io.StringIO()
    rows, headings = csv.writer(text, lineterminator="\n"), tables[0].headings
    if any(heading.is_written for heading in headings.values()):
        rows.writerow(heading.text for heading in headings.values())
    for record in tables[0].records:
        cells = map(record.cells.get, headings)
        rows.writerow("\n".join(cell.lines or [cell.text]) if cell else "" for cell in cells)
    with project.changing:
        path = project.add_file("", f"{workbook.stem}.csv", text.getvalue().encode("utf-8-sig"))
        _copy_choices(project, workbook, path, list(headings.values()))
        project.replace_file(workbook, b"")
    return path


def _copy_choices(project: Project, old: Path, new: Path, headings: Sequence[Heading]) -> None:
    """They are kept by the file's name. The new file has no gaps, so its letters may differ."""
    choices, saved = remembered(old), read_saved(project.root, old.name, Problems())
    keys = {heading.letter.casefold(): column_letter(at) for at, heading in enumerate(headings)}
    keys |= {heading.text.casefold(): heading.text for heading in headings if heading.is_written}
    parts = {keys.get(column.casefold(), column): part for column, part in choices.parts}
    usual = remembered(new)
    values = {key: getattr(choices, key) for key in ("style", "draft", "markup", "read")}
    values = {key: value for key, value in values.items() if value != getattr(usual, key)}
    remember(project, new, values | ({"as": parts} if parts or usual.parts else {}))
    for name, key in OF_EACH_SUBJECT.items():
        if value := saved.palette if name == "palette" else saved.settings.get(name):
            save_value(project, (key, new.name), value)


def _files_at_the_top(project: Project) -> list[Path]:
    files = Folder(project.root, project.root).own_files()
    usable = (p for p in files if p.name == safe_name(p.name) and is_within_reach(p))
    return [path for path in usable if path.name.casefold() not in OWN_FILES]
