"""What a project remembers of each of its decks, under `decks` in its `inkref.yaml`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from inkref.content.deck.parts import AUTO, ONE_COLUMN_EACH, PARTS, part_name
from inkref.files.choices import NO_CHOICES, WAYS_TO_READ, ReadingChoices
from inkref.files.confinement import is_within_reach
from inkref.files.folders import PROJECT_FILE, project_here
from inkref.files.nodes import Keys, Node
from inkref.files.text import read_text
from inkref.files.yaml_edit import with_value
from inkref.files.yaml_file import parse_yaml
from inkref.problems import Problems
from inkref.storage import write_safely

STYLES = ("classic", "plain", "night")

_DECKS = "decks"
_FILE_KEYS = Keys(PROJECT_FILE, optional=f"format {_DECKS}")
_DECK_KEYS = Keys("a project’s deck", optional="as sheets style draft markup read")


def project_file_of(deck: Path) -> Path | None:
    """That of the nearest project that holds the deck, or else of the project here."""
    folders = [*Path(os.path.abspath(deck)).parents, project_here()]  # noqa: PTH100
    files = (folder / PROJECT_FILE for folder in folders)
    return next((file for file in files if is_within_reach(file) and file.is_file()), None)


def with_remembered(given: ReadingChoices, deck: Path, problems: Problems) -> ReadingChoices:
    """Returns the choices, with the project's for whatever they leave open."""
    kept = NO_CHOICES
    if file := project_file_of(deck):
        kept = _choices_in(read_text(file, problems), file, deck, problems)
    return replace(
        given,
        parts=_joined(kept.parts, given.parts),
        sheets=given.sheets or kept.sheets,
        style=given.style or kept.style or STYLES[0],
        draft=given.draft or kept.draft,
        markup=given.markup or kept.markup,
        read=given.read or kept.read,
    )


def remember(given: ReadingChoices, deck: Path, problems: Problems) -> None:
    """Saves what corrects a guess, and so holds for every later run."""
    if not given.parts:
        return
    if (file := project_file_of(deck)) is None:
        problems.note(str(deck), "--as holds for this run alone, since the file is in no project")
        return
    text = read_text(file, problems)
    if (changed := with_parts(text, file, deck, given.parts)) != text:
        write_safely(file, changed.encode())
        problems.note(str(deck), f"the columns’ parts are remembered in {PROJECT_FILE}")


def with_parts(text: str, file: Path, deck: Path, parts: Sequence[tuple[str, str]]) -> str:
    """Returns the text of the project's `file`, with these parts among the deck's."""
    kept = _choices_in(text, file, deck, Problems()).parts
    return with_value(text, [*keys_of(deck, file), "as"], dict(_joined(kept, parts)))


def keys_of(deck: Path, file: Path) -> tuple[str, str]:
    """Where in the project's `file` the deck's choices stand."""
    return _DECKS, Path(os.path.relpath(deck, file.parent)).as_posix()


def _choices_in(text: str, file: Path, deck: Path, problems: Problems) -> ReadingChoices:
    top = parse_yaml(text, str(file), problems)
    blank = Node("", top.spot)
    decks = top.fields(_FILE_KEYS, Problems()).get(_DECKS, blank).entries()
    name = keys_of(deck, file)[1].casefold()
    own = next((decks[key] for key in decks if key.casefold() == name), blank)
    keys = own.fields(_DECK_KEYS, problems)
    parts, way = keys.get("as", blank).entries().items(), keys.get("read", blank)
    return ReadingChoices(
        parts=[(column, part_name(node.text(), node.spot)) for column, node in parts],
        sheets=[node.text() for node in keys.get("sheets", blank).one_or_more()],
        style=keys["style"].choice(STYLES, "a style") if "style" in keys else "",
        draft="draft" in keys and keys["draft"].flag(),
        markup="markup" in keys and keys["markup"].flag(),
        read=way.choice(WAYS_TO_READ, "a way to read") if way.value else "",
    )


def _joined(
    earlier: Sequence[tuple[str, str]], later: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """A column has one part, and some parts have one column: a later choice frees the earlier."""
    columns = {column.casefold() for column, _ in later}
    taken = {part for _, part in later if part != AUTO and PARTS[part].purpose in ONE_COLUMN_EACH}
    kept = [pair for pair in earlier if pair[0].casefold() not in columns and pair[1] not in taken]
    return [pair for pair in (*kept, *later) if pair[1] != AUTO]
