"""In a project, a command prints as the studio does, but for the flags that it is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from inkref.files.folders import PROJECT_FILE, project_here
from inkref.kits.catalogue import KITS
from inkref.kits.kit import Job
from inkref.kits.settings import SETTINGS_FILE, options_of, read_saved
from inkref.layout.pages.printing import Printing
from inkref.layout.sizes import CardSize, card_size
from inkref.problems import Problems


@dataclass(frozen=True)
class AsInStudio:
    """What the studio does that no flag says."""

    sizes: Mapping[str, CardSize] = field(default_factory=dict)
    """By game, where the command is for several."""
    palette: Mapping[str, str] = field(default_factory=dict)
    keep_cards: bool = False

    def applied_to(self, job: Job) -> Job:
        return replace(job, palette=self.palette, keep_cards=self.keep_cards)


def with_saved_settings(command: Callable[..., Any]) -> Callable[..., Any]:
    """Fills in the options that were not given. The command also gets `studio`."""

    @wraps(command)
    def filled(**given: Any) -> Any:
        project = project_here()
        if all((project / name).is_file() for name in (PROJECT_FILE, SETTINGS_FILE)):
            return command(**given | _saved_options(project, given))
        return command(**given, studio=AsInStudio())

    return filled


def _saved_options(project: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    def is_open(name: str) -> bool:
        return click.get_current_context().get_parameter_source(name) == ParameterSource.DEFAULT

    found, sources, problems = Problems(), given["sources"], given["problems"]
    subject = _subject(project, given)
    settings, palette = read_saved(project, subject, found)
    if not (project / settings.get("template", "")).is_file():
        settings.pop("template", None)  # The studio too falls back to the built-in one.
    values = options_of(settings) | {name: settings.get(name) for name in ("language", "template")}
    taken = {name: value for name, value in values.items() if value is not None and is_open(name)}
    said = [
        _as_flag(name, value)
        for name, value in taken.items()
        if value != getattr(Printing, name, "")
    ]
    if template := taken.pop("template", ""):
        taken["template"] = project / template
    sizes = {}
    if is_open("size") and not subject and "game" in given:
        for game in KITS:
            if size := read_saved(project, game, found).settings.get("size"):
                sizes[game] = card_size(size)
                said.append(f"--size {size} for {game}")
    problems.add(*(replace(problem, severity="warning") for problem in found))
    if said:
        problems.note(str(project / SETTINGS_FILE), f"as in the studio: {', '.join(said)}")
    choices = sources.choices.in_language(taken.pop("language", ""))
    taken["sources"] = sources._replace(choices=choices)
    return taken | {"studio": AsInStudio(sizes, palette, is_open("seed") and not sources.keywords)}


def _subject(project: Path, given: Mapping[str, Any]) -> str:
    """The one game that is asked for, or the name of one of the project's own decks."""
    if deck := given.get("file") or given.get("deck"):
        return str(deck.name) if deck.parent.resolve() == project.resolve() else ""
    return str(given.get("game") or "")


def _as_flag(name: str, value: object) -> str:
    if value is False:
        return f"--no-{name}"
    shown = value[:1] if isinstance(value, CardSize) else value
    words = shown if isinstance(shown, tuple) else [shown]
    return " ".join([f"--{name}", *(f"{w:g}" if isinstance(w, float) else str(w) for w in words)])
