from pathlib import Path
from typing import Any

import click

from inkref.cli import options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.deck_options import card_option, deck_options
from inkref.cli.pdf import print_kits, printing_options
from inkref.content.deck.remembered import remember
from inkref.kits.deck import chosen_kit

_HOW_TO_CHOOSE = (
    'To change what a column is, add --as "HEADING=none", or name, text, cost, copies, back, or '
    "type for colours. To print backs, add --backs duplex."
)


@click.command("deck", cls=AnsweringCommand)
@click.argument("file", type=options.PATH)
@deck_options
@click.option("--box", "with_box", is_flag=True, help="Also a tuck box that fits the cards.")
@card_option
@options.reading_options
@printing_options
def deck(file: Path, template: Path | None, chosen: tuple[str, ...], **given: Any) -> Answer:
    """Print any spreadsheet as a deck of cards.

    FILE is CSV, XLSX, ODS, YAML or JSON. Each row is a card. Headings such as name, cost, type,
    picture, text, copies and back are understood, and other columns are printed too.
    """
    kit = chosen_kit(file, template, chosen)
    answer = print_kits({kit.name: kit}, {kit.name: None}, **given)
    choices, problems = given["sources"].choices, given["problems"]
    remember(choices, file, problems)
    is_guessed = not (template or choices.parts or choices.columns)
    if is_guessed and not click.get_current_context().meta["as_json"]:
        problems.note("", _HOW_TO_CHOOSE)
    return answer
