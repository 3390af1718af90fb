from pathlib import Path
from typing import Any

import click

from inkref.cli import options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.pdf import print_kits, printing_options
from inkref.kits.expansion import expansion_kit

mark_option = click.option(
    "--mark",
    default="",
    metavar="TEXT",
    help="A letter, two or a sign for each card. The default is the first letter of FILE.",
)


@click.command("expansion", cls=AnsweringCommand)
@click.argument(
    "files",
    type=options.PATH,
    nargs=-1,
    required=True,
    callback=options.expand_wildcards,
    metavar="FILE...",
)
@mark_option
@options.reading_options
@printing_options
def expansion(files: tuple[Path, ...], mark: str, **choices: Any) -> Answer:
    """Print only the cards that you add to a game, each with a mark.

    A FILE has keywords, clause cards or official rules. It may also be a project folder.
    """
    kit = expansion_kit(files, mark)
    return print_kits({kit.name: kit}, {kit.name: None}, **choices)
