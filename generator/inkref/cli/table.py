"""`inkref table`"""

from pathlib import Path
from random import Random
from typing import Any

import click

from inkref.cli.commands import Answer, report
from inkref.cli.options import games_option
from inkref.cli.serving import Site, serve_site, table_options
from inkref.files.choices import ReadingChoices
from inkref.files.folders import content_folder, layouts_folder
from inkref.problems import Problems


@click.command("table")
@table_options
@games_option
def table(
    seed: int | None,
    data: Path,
    content: Path | None,
    layouts: Path | None,
    keywords: tuple[Path, ...],
    choices: ReadingChoices,
    language: str,
    house: tuple[str, ...],
    **serving: Any,
) -> None:
    """Play on screen, or referee the printed kit, on a laptop or on phones."""
    # Imported here so that “inkref --help” does not wait for Flask.
    from inkref.table.app import create_app, load_table_content
    from inkref.table.http.service import TableOptions

    def run_table(_: Problems) -> Answer:
        warnings = Problems()
        folders = content_folder(content), layouts_folder(layouts)
        options = TableOptions(*folders, keywords, house, choices.in_language(language))
        loaded = load_table_content(options, warnings)
        site = Site(
            "table",
            data,
            loaded.openers,
            lambda store, invitation: create_app(store, loaded, Random(seed), invitation),
        )
        return serve_site(site, warnings, **serving)

    raise click.exceptions.Exit(0 if report(run_table, as_json=False) else 1)
