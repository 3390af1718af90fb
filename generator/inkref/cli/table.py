"""`inkref table`, and the options that `inkref studio` shares with it."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from random import Random
from typing import Any

import click

from inkref.cli import options
from inkref.cli.commands import Answer, report
from inkref.problems import Problems

DEFAULT_PORT = 8642


def _reporting(command: Callable[..., Answer]) -> Callable[..., None]:
    @wraps(command)
    def run(**given: Any) -> None:
        raise click.exceptions.Exit(0 if report(lambda _: command(**given), as_json=False) else 1)

    return run


table_options = options.together(
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"The default is {DEFAULT_PORT}, and 0 finds a free one.",
    ),
    click.option("--lan", is_flag=True, help="Let phones on your network join, by a QR code."),
    click.option("--no-browser", is_flag=True, help="Only print the address."),
    click.option("--seed", type=int, metavar="N", help="Fixes the deals and the draws."),
    options.list_options,
    options.layouts_option,
    options.house_option,
    _reporting,
)


@click.command("table")
@table_options
@options.games_option
def table(
    sources: options.Sources, house: tuple[str, ...], seed: int | None, data: Path, **serving: Any
) -> Answer:
    """Play on screen, or referee the printed kit, on a laptop or on phones."""
    # Imported here so that “inkref --help” does not wait for Flask.
    from inkref.cli.serving import Site, serve_site
    from inkref.table.app import create_app, load_table_content
    from inkref.table.http.service import TableOptions

    warnings = Problems()
    asked = TableOptions(*sources.folders(), sources.keywords, house, sources.choices)
    loaded = load_table_content(asked, warnings)
    create = partial(create_app, content=loaded, chance=Random(seed))
    return serve_site(Site("table", data, create), warnings, **serving)
