"""`inkref studio`"""

from pathlib import Path
from random import Random
from typing import Any

import click

from inkref.cli.commands import Answer, report
from inkref.cli.options import PATH
from inkref.cli.serving import Site, serve_site, table_options
from inkref.files.choices import ReadingChoices
from inkref.files.folders import PROJECT_FILE, project_here
from inkref.problems import Problems

NEW_PROJECT = Path("my-cards")


@click.command("studio")
@click.argument("folder", type=PATH, required=False, metavar="[DIR]")
@table_options
@click.option(
    "--data",
    type=PATH,
    envvar="INKREF_DATA",
    metavar="DIR",
    help="Where saved games and legends live. The default is the project’s “games” folder.",
)
def studio(
    folder: Path | None,
    seed: int | None,
    data: Path | None,
    content: Path | None,
    layouts: Path | None,
    keywords: tuple[Path, ...],
    choices: ReadingChoices,
    language: str,
    house: tuple[str, ...],
    **serving: Any,
) -> None:
    """Make cards in a browser: write, see, play and print them.

    Your work is kept in DIR. The default is the project here, or else “my-cards”. A list that you
    name with --keywords is copied into it.
    """
    # Imported here so that “inkref --help” does not wait for Flask.
    from inkref.studio.app import StudioApp, StudioContent
    from inkref.studio.keywords import copy_list
    from inkref.studio.project import MAX_UPLOAD_BYTES, Project
    from inkref.studio.settings import change_setting
    from inkref.table.app import create_app
    from inkref.table.http.service import TableOptions

    def run_studio(_: Problems) -> Answer:
        here, warnings, chance = project_here(), Problems(), Random(seed)
        root = folder or (here if (here / PROJECT_FILE).is_file() else NEW_PROJECT)
        project = Project(root, content, layouts, data)
        if language:
            change_setting(project, "", "language", language)
        for path in keywords:
            copy_list(project, path, choices, warnings)
        options = TableOptions(project.content, project.layouts, house_settings=house)
        latest = StudioContent(project, options)
        site = Site(
            "studio",
            project.games,
            latest.latest().openers,
            lambda store, invitation: StudioApp(
                latest, lambda loaded: create_app(store, loaded, chance, invitation)
            ),
            "#/studio",
            MAX_UPLOAD_BYTES,
        )
        return serve_site(site, warnings, **serving)

    raise click.exceptions.Exit(0 if report(run_studio, as_json=False) else 1)
