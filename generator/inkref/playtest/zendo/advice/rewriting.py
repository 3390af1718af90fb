"""Writes the content with the advice taken: the user's own files, with a few values changed."""

import os
from collections.abc import Sequence
from pathlib import Path

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import Folder, content_folder
from inkref.playtest.zendo.advice.edited_list import EditedList
from inkref.playtest.zendo.advice.evidence import Advice
from inkref.problems import Problems, Spot, quoted, refusal
from inkref.storage import remedy_for, require_finished, write_together

_FILES = ("clauses", "official-rules")


def check_destination(folder: Path) -> Path:
    """The folder that the files will go in. It must not hold them already."""
    if blocker := next((p for p in (folder, *folder.parents) if _is_no_folder(p)), None):
        raise refusal(
            "folder-blocked",
            "this is a file, not a folder",
            Spot(str(blocker)),
            "Name a new folder.",
        )
    if (folder / "content").is_dir():  # A project, whose content is read from there.
        folder = folder / "content"
    if folder.is_dir():
        require_finished(folder)
        there = content_folder(folder)
        yaml_files = [path for role, path in there.own_yaml() if role in _FILES]
        if taken := [*yaml_files, *there.own_sheets(_FILES)]:
            remedy = "Nothing is overwritten, so name a new folder."
            raise refusal("file-exists", "this file is already there", Spot(str(taken[0])), remedy)
    return folder


def apply_advice(
    advice: Sequence[Advice], content: Folder, destination: Path, problems: Problems
) -> list[Path]:
    """Writes both files, changed or not, so that `destination` can be played as it is."""
    folder = check_destination(destination)
    deck = EditedList(content, "clauses", "clauses", "name")
    rules = EditedList(content, "official-rules", "rules", "id")
    cards = load_clause_deck(content, Problems()).cards
    in_play = {rule.id for rule in load_official_rules(content, cards, Problems())}
    for each in advice:
        if each.house:
            note = f"no file holds a house rule. To take that advice, add: --house {each.house}"
            problems.note(str(folder), note)
        elif each.copies:
            for card, copies in each.copies.items():
                deck.set(card.name, "copies", str(copies))
            deck.remark(f"{each.change} {each.reason}")
        elif in_play > {each.subject}:
            in_play.remove(each.subject)
            rules.set(each.subject, "retired", "yes")
            rules.remark(f"Retired “{each.subject}”. {each.reason}")
        else:
            why = (
                "it is the last in the deck" if each.subject in in_play else "it is not in the deck"
            )
            message = f"the rule {quoted(each.subject)} is not retired, since {why}"
            problems.warn(
                "advice-not-taken", message, remedy="Write another rule to take its place."
            )
    files = {folder / f"{edited.file}.yaml": edited for edited in (deck, rules)}
    try:
        write_together(folder, {path.name: each.text().encode() for path, each in files.items()})
    except OSError as error:
        message = f"cannot write the content: {error.strerror}"
        raise refusal("file-unusable", message, Spot(str(folder)), remedy_for(error)) from None
    for path, edited in files.items():
        if edited.has_lost_its_comments:
            message = "this has no comments, since yours is in several files or an unusual layout"
            problems.warn(
                "comments-lost",
                message,
                Spot(str(path)),
                "To keep them, edit your own file by hand.",
            )
    return list(files)


def _is_no_folder(path: Path) -> bool:
    return os.path.lexists(path) and not path.is_dir()
