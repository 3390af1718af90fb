"""Options that mean the same in every command."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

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
    metavar="FILE",
    help="A keyword list: YAML, text, CSV, TSV or XLSX. Repeat it to join several.",
)
seed_option = click.option(
    "--seed", type=int, default=0, metavar="N", help="Fixes all chance. The default is 0."
)
house_option = click.option(
    "--house",
    multiple=True,
    metavar="KEY=VALUE",
    help="A house rule, such as adjacent=diagonal-too. Repeat it for several.",
)
data_option = click.option(
    "--data",
    type=PATH,
    envvar="INKREF_DATA",
    default=lambda: click.get_app_dir("inkref"),
    metavar="DIR",
    help="Where saved games, legends and printer settings live. The default is your user folder.",
)
