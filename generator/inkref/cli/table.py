"""`inkref table`"""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click

from inkref.cli.commands import Answer
from inkref.cli.options import Sources, games_option
from inkref.cli.serving import Site, serve_site, table_options
from inkref.files.folders import content_folder, layouts_folder
from inkref.problems import Problems


@click.command("table")
@table_options
@games_option
def table(
    sources: Sources, house: tuple[str, ...], seed: int | None, data: Path, **serving: Any
) -> Answer:
    """Play on screen, or referee the printed kit, on a laptop or on phones."""
    # Imported here so that “inkref --help” does not wait for Flask.
    from inkref.table.app import create_app, load_table_content
    from inkref.table.http.service import TableOptions

    warnings = Problems()
    folders = content_folder(sources.content), layouts_folder(sources.layouts)
    options = TableOptions(*folders, sources.keywords, house, sources.choices)
    loaded = load_table_content(options, warnings)
    create = partial(create_app, content=loaded, chance=Random(seed))
    site = Site("table", data, loaded.openers, create)
    return serve_site(site, warnings, **serving)
