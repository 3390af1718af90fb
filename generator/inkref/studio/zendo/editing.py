"""Changes clause cards and rules in the project's own files. Each change is first read back."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.content.zendo.sheets import CLAUSES, MEANINGS, RULES
from inkref.files.folders import Folder
from inkref.files.nodes import Node
from inkref.files.yaml_edit import not_editable
from inkref.files.yaml_file import dump_yaml
from inkref.kits.kit import Job
from inkref.kits.zendo import ZENDO_KIT
from inkref.playtest.zendo.advice.edited_list import EditedList
from inkref.problems import InputError, Problem, Problems, Spot, quoted, refusal
from inkref.render.svg import render_svg
from inkref.studio.project import Project
from inkref.studio.wording import reworded
from inkref.studio.zendo.listing import SHELVES, Shelf, fields_of, listing, sheet_of
from inkref.table.session.form import Json

_ON_THE_FORM = {
    CLAUSES: ("name", *MEANINGS, "text"),
    RULES: ("name", "text", "tree", "difficulty", "practice"),
}
_COPIES_OF_A_NEW_CARD = 2

NewJob = Callable[[], Job]


class Setting(NamedTuple):
    """So many copies of a card; or 1 for a rule in the deck, and 0 for one that is retired."""

    shelf: str
    label: str
    copies: int


class Draft(NamedTuple):
    """With no `label` it is new, and with no `entry` it is deleted. The page showed it as `was`."""

    shelf: str
    label: str
    entry: Json | None
    was: Json | None


def set_copies(project: Project, settings: Sequence[Setting]) -> list[Json]:
    """Returns what would put each file back."""
    with project.changing:
        lists: dict[Shelf, EditedList] = {}
        for name, label, copies in settings:
            shelf = SHELVES[name]
            if _entry_to_change(project, shelf, label) is None and shelf.file == RULES:
                raise _gone(label)
            if shelf not in lists:
                lists[shelf] = _edited_list(project, shelf)
            _set(lists[shelf], label, copies)
        texts = {shelf.file: _text_of(project, edited) for shelf, edited in lists.items()}
        _require_readable(project, texts)
        return _save(project, texts)


def try_draft(project: Project, draft: Draft, new_job: NewJob) -> str:
    """Its card, as SVG. Nothing is kept."""
    with project.changing:
        entry, _ = _drafted(project, draft)
    return _card_of(project, SHELVES[draft.shelf], entry, new_job()) if entry else ""


def save_draft(project: Project, draft: Draft, new_job: NewJob) -> list[Json]:
    with project.changing:
        entry, texts = _drafted(project, draft)
        if entry:  # One whose card would not print is refused too.
            _card_of(project, SHELVES[draft.shelf], entry, new_job())
        return _save(project, texts)


def _drafted(project: Project, draft: Draft) -> tuple[Json | None, dict[str, str]]:
    """The entry, and the text of its file with it in, which has been read back."""
    shelf, old = SHELVES[draft.shelf], None
    edited = _edited_list(project, shelf)
    if draft.label:
        listed = {each["label"]: each for each in listing(project.content)[draft.shelf]}
        if draft.label not in listed or listed[draft.label]["entry"] != draft.was:
            raise _gone(draft.label)
        old = _entry_to_change(project, shelf, draft.label)
        # This brings a built-in entry into the project's own file.
        _set(edited, draft.label, listed[draft.label].get("copies", 1))
    entry = draft.entry and _whole_entry(project, draft, draft.entry, old)
    edited.replace(draft.label, entry)
    texts = {shelf.file: _text_of(project, edited)}
    _require_readable(project, texts)
    return entry, texts


def _whole_entry(project: Project, draft: Draft, given: Json, old: Node | None) -> Json:
    """Returns the form's entry, with the old entry's fields that the form does not show."""
    shelf, name = SHELVES[draft.shelf], str(given.get("name", "")).strip()
    if not name:
        raise refusal("name-missing", "it has no name yet", remedy="Type one.")
    for other in listing(project.content)[draft.shelf]:
        if other["label"] != draft.label and other["entry"]["name"].casefold() == name.casefold():
            raise refusal(
                "name-taken", f"{quoted(name)} is there already", remedy="Choose another name."
            )
    on_form = _ON_THE_FORM[shelf.file]
    entry = {key: given[key] for key in on_form if given.get(key) not in (None, "")}
    if not entry.get("practice"):
        entry.pop("practice", None)
    fields = fields_of(old) if old else {}
    entry |= {key: fields[key].text() for key in ("copies", "retired") if key in fields}
    if "also" in fields:
        entry["also"] = [alias.text() for alias in fields["also"].one_or_more()]
    if shelf.file == RULES:
        return {"id": draft.label or _free_id(name, shelf.entries(project.content)), **entry}
    return entry if old else entry | {"copies": 0 if draft.label else _COPIES_OF_A_NEW_CARD}


def _free_id(name: str, taken: Mapping[str, Node]) -> str:
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", name.casefold())))[:50] or "rule"
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def _set(edited: EditedList, label: str, copies: int) -> None:
    if edited.file == RULES:
        edited.set(label, "retired", "no" if copies else "yes")
    else:
        edited.set(label, "copies", str(copies))


def _entry_to_change(project: Project, shelf: Shelf, label: str) -> Node | None:
    entry = shelf.entries(project.content).get(label.casefold())
    if sheet := sheet_of(entry):
        message = f"{quoted(label)} is set in the spreadsheet {quoted(sheet)}"
        raise refusal(
            "file-not-editable", message, remedy="Change it there, and this page will follow."
        )
    return entry


def _gone(label: str) -> InputError:
    message = f"{quoted(label)} was changed outside this page"
    return refusal("stale", message, remedy="Close this, and open it again.")


def _edited_list(project: Project, shelf: Shelf) -> EditedList:
    """The spreadsheets stay where they are, so their rows must not be written out as well."""
    content = project.content.without(project.content.own_sheets((CLAUSES, RULES)))
    return EditedList(content, shelf.file, shelf.key, shelf.label)


def _text_of(project: Project, edited: EditedList) -> str:
    path, text = project.own_yaml(project.content, edited.file), edited.text()
    if edited.has_lost_its_comments and "#" in project.read(path)[0]:
        message = f"{quoted(path.name)} cannot be changed from here without losing its comments"
        raise not_editable(message)
    return text


def _save(project: Project, texts: Mapping[str, str]) -> list[Json]:
    undoing = []
    for file, text in texts.items():
        path = project.own_yaml(project.content, file)
        before, digest = project.read(path)
        saved = project.save(path, text.encode(), digest)
        undoing.append({"name": project.name_of(path), "text": before, "base": saved})
    return undoing


def _card_of(project: Project, shelf: Shelf, entry: Json, job: Job) -> str:
    """Returns the entry's card as SVG. It is laid out alone, so any fault is its own."""
    alone = {key: value for key, value in entry.items() if key not in ("copies", "retired")}
    with _on_trial(project, {shelf.file: dump_yaml({shelf.key: [alone]})}) as content:
        job = replace(job, content=content.without(content.own_sheets([shelf.file])))
        parts = job.parts(ZENDO_KIT, [shelf.part])
    if fault := next((problem for problem in job.problems if problem.severity == "error"), None):
        raise InputError(_in_plain_words(fault))
    return render_svg(parts[0].piles[0].cutouts[0].front)


@contextmanager
def _on_trial(project: Project, texts: Mapping[str, str]) -> Iterator[Folder]:
    """The content as it would be with these files."""
    content = project.content
    with ExitStack() as trials:
        for file, text in texts.items():
            trial = trials.enter_context(project.on_trial("content", f"{file}.yaml", text.encode()))
            others = content.without([project.own_yaml(project.content, file)])
            content = replace(others, named=(*others.named, (file, trial)))
        yield content


def _faults_in(content: Folder) -> Problems:
    problems = Problems()
    with problems.collecting():
        cards = load_clause_deck(content, problems).cards
        if not problems.has_errors:
            load_official_rules(content, cards, problems)
    return problems


def _require_readable(project: Project, texts: Mapping[str, str]) -> None:
    """Refuses these files if they have an error that the project did not have before."""
    with _on_trial(project, texts) as content:
        found = _faults_in(content)
    # The trial has another name and other line numbers, so a fault is known by its line's text.
    before = _faults_in(project.content) if found.has_errors else ()
    known = {(each.kind, each.spot.line_text) for each in before}
    for problem in found:
        if problem.severity == "error" and (problem.kind, problem.spot.line_text) not in known:
            raise InputError(_in_plain_words(problem))


def _in_plain_words(problem: Problem) -> Problem:
    file = Path(problem.spot.file or "").name
    if file.casefold().startswith(RULES):  # And not the file on trial, which is hidden.
        message = f"an official rule needs this card as it is: {problem.message}"
        return Problem(
            "card-needed", message, remedy="Change that rule first, or set the card’s copies to 0."
        )
    return replace(reworded(problem), spot=Spot())
