"""Options of the commands that take a user's deck."""

import click

from inkref.cli import options
from inkref.content.deck.parts import PARTS, part_name
from inkref.content.deck.remembered import STYLES


def _column_and_part(pair: str) -> tuple[str, str]:
    column, _, part = pair.rpartition("=")
    if not column.strip():
        raise click.BadParameter('write a column and its part, such as "Display name=name".')
    return " ".join(column.split()), part_name(part)


deck_options = options.together(
    click.option(
        "--template",
        type=options.PATH,
        metavar="FILE",
        help="A card template, instead of the built-in one.",
    ),
    click.option(
        "--style",
        type=click.Choice(STYLES, case_sensitive=False),
        help=f"The look of the built-in card. The default is {STYLES[0]}.",
    ),
    click.option(
        "--as",
        "parts",
        multiple=True,
        type=options.Parsed(_column_and_part),
        metavar="COLUMN=PART",
        help="Say what a column is: "
        f"{', '.join(name for name, part in PARTS.items() if not part.on_back)}; "
        "back-name and the like; or auto. A project remembers what “inkref deck” is told.",
    ),
    click.option("--draft", is_flag=True, help="Print a placeholder for each missing picture."),
    click.option("--markup", is_flag=True, help="Read **bold**, *italics* and [icons] in texts."),
)

card_option = click.option(
    "--card",
    "chosen",
    multiple=True,
    metavar="NAME",
    help="Only this card, this type, or rows such as 2-9. Repeat it for several.",
)
