"""`inkref studio`"""

import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click

from inkref.cli.commands import Answer
from inkref.cli.options import PATH, Sources, data_folder_option
from inkref.cli.table import table_options
from inkref.files.folders import PROJECT_FILE, project_here
from inkref.problems import Problems

NEW_PROJECT = Path("my-cards")


@click.command("studio")
@click.argument("folder", type=PATH, required=False, metavar="[DIR]")
@table_options
@data_folder_option(
    "Where saved games and legends live. The default is the project’s “games” folder."
)
def studio(
    folder: Path | None,
    sources: Sources,
    house: tuple[str, ...],
    seed: int | None,
    data: Path | None,
    **serving: Any,
) -> Answer:
    """Make cards in a browser: write, see, play and print them.

    Your work is kept in DIR. The default is the project here, or else “my-cards”. A list that you
    name with --keywords is copied into it.
    """
    # Imported here so that “inkref --help” does not wait for Flask.
    from inkref.cli.serving import Site, serve_site
    from inkref.studio.app import StudioApp, StudioContent
    from inkref.studio.keywords import copy_list
    from inkref.studio.project import Project
    from inkref.studio.settings import change_setting

    here, warnings = project_here(), Problems()
    root = folder or (here if (here / PROJECT_FILE).is_file() else NEW_PROJECT)
    project = Project(root, sources.content, sources.layouts, data)
    if language := sources.choices.language:
        change_setting(project, "", "language", language)
    for path in sources.keywords:
        copy_list(project, path, sources.choices, warnings)
    content = StudioContent(project, house)
    content.latest()  # Loaded now, so that the studio answers as soon as its address is shown.
    sys.setswitchinterval(0.0005)  # A keystroke must not queue behind the check of a large deck.
    create = partial(StudioApp, content=content, chance=Random(seed))
    site = Site("studio", project.games, create, "#/studio")
    return serve_site(site, warnings, **serving)
