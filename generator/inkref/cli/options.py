"""Options that mean the same in every command."""

import glob
import os
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import reduce, wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from inkref.cli.commands import AnsweringCommand
from inkref.files.choices import WAYS_TO_READ, ReadingChoices
from inkref.files.folders import (
    GAMES_FOLDER,
    PROJECT_FILE,
    Folder,
    content_folder,
    layouts_folder,
    project_here,
)
from inkref.languages import language_code
from inkref.problems import InputError


class _HomePath(click.Path):
    """Windows shells leave a leading “~” for the program to expand."""

    def convert(
        self,
        value: str | os.PathLike[str],
        param: click.Parameter | None,
        ctx: click.Context | None,
    ) -> str | bytes | os.PathLike[str]:
        in_home = str(value).startswith(("~/", "~\\"))
        return super().convert(Path.home() / str(value)[2:] if in_home else value, param, ctx)


class Parsed(click.types.StringParamType):
    """An option's text, as `parse` reads it. What that refuses is a mistake of usage."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        self._parse = parse

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value)
        except InputError as error:
            [problem] = error.problems
            self.fail(f"{problem.message}. {problem.remedy}", param, ctx)


PATH = _HomePath(path_type=Path)

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: Decorator) -> Decorator:
    """One decorator that adds all these options, in this order."""
    return lambda command: reduce(lambda inner, add: add(inner), reversed(options), command)


def expand_wildcards(
    _context: click.Context, _parameter: click.Parameter, paths: tuple[Path, ...]
) -> tuple[Path, ...]:
    """Windows shells leave `*.yaml` for the program to expand too."""

    def matches(path: Path) -> list[Path]:
        found = [] if path.exists() else sorted(glob.glob(str(path)))  # noqa: PTH207
        return list(map(Path, found)) or [path]

    return tuple(match for path in paths for match in matches(path))


def _language_code(written: str) -> str:
    try:
        return language_code(written) if written else ""
    except InputError as error:
        context = click.get_current_context()
        if not isinstance(context.command, AnsweringCommand):
            raise
        context.command.refuse_later(context, error)
        return ""


def _encoding(written: str) -> str:
    try:
        b"?".decode(written or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter("no such encoding is known. Try cp1252 or shift-jis.") from None
    return written


class Sources(NamedTuple):
    """Which of the user's files a command reads, and how."""

    choices: ReadingChoices
    keywords: tuple[Path, ...] = ()
    content: Path | None = None
    layouts: Path | None = None

    def folders(self) -> tuple[Folder, Folder]:
        return content_folder(self.content), layouts_folder(self.layouts)


def with_sources(command: Callable[..., Any]) -> Callable[..., Any]:
    """The options that `Sources` and `ReadingChoices` name reach the command as `sources`."""

    @wraps(command)
    def gathered(**given: Any) -> Any:
        def taken(names: Iterable[str]) -> dict[str, Any]:
            return {name: value for name in names if (value := given.pop(name, None)) is not None}

        choices = ReadingChoices(**taken(each.name for each in fields(ReadingChoices)))
        sources = Sources(choices, **taken(Sources._fields))
        return command(sources=sources, **given)

    return gathered


def data_folder_option(about: str, default: Callable[[], Path | str] | None = None) -> Decorator:
    return click.option(
        "--data", type=PATH, envvar="INKREF_DATA", default=default, metavar="DIR", help=about
    )


def _usual_games_folder() -> Path:
    project = project_here()
    has_games = (project / PROJECT_FILE).is_file() and (project / GAMES_FOLDER).is_dir()
    return project / GAMES_FOLDER if has_games else Path(click.get_app_dir("inkref"))


content_option = click.option(
    "--content", type=PATH, metavar="DIR", help="Your content, laid over the built-in files."
)
layouts_option = click.option(
    "--layouts", type=PATH, metavar="DIR", help="Your layouts, laid over the built-in files."
)
keywords_option = click.option(
    "--keywords",
    type=PATH,
    multiple=True,
    callback=expand_wildcards,
    metavar="FILE",
    help="A keyword list: text, CSV, XLSX, YAML or JSON. Repeat it to join several.",
)
language_option = click.option(
    "--language",
    default="",
    type=Parsed(_language_code),
    metavar="CODE",
    help="A language, such as fr or Deutsch. A keyword list's own is otherwise detected.",
)
seed_option = click.option(
    "--seed", type=int, default=0, metavar="N", help="Fixes all chance. The default is 0."
)
house_option = click.option(
    "--house",
    multiple=True,
    metavar="KEY=VALUE",
    help="A house rule, such as board=4, hand=5 or adjacent=diagonal-too. Repeat it for several.",
)
data_option = data_folder_option(
    "Where printer settings live. The default is your user folder.",
    lambda: click.get_app_dir("inkref"),
)
games_option = data_folder_option(
    "Where saved games and legends live. The default is the project’s “games” folder, "
    "if there is one, or else your user folder.",
    _usual_games_folder,
)
reading_options = together(
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="NAME|LETTER",
        help="Take only this column, by its heading or its letter. Repeat it for several.",
    ),
    click.option(
        "--sheet",
        "sheets",
        multiple=True,
        metavar="NAME",
        help="Take only this sheet of a workbook. Repeat it for several.",
    ),
    click.option(
        "--read",
        type=click.Choice(WAYS_TO_READ, case_sensitive=False),
        help="Take each line or cell as it stands, or take every guess. Neither warns of that.",
    ),
    click.option(
        "--encoding",
        default="",
        type=Parsed(_encoding),
        metavar="NAME",
        help="For a list or a deck that is not in UTF-8, such as cp1252.",
    ),
)
list_options = together(
    keywords_option, reading_options, language_option, content_option, with_sources
)
look_options = together(language_option, content_option, layouts_option, with_sources)
