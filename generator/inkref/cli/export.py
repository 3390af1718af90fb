from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.deck_options import card_option, deck_options
from inkref.cli.expansion import mark_option
from inkref.cli.saved import AsInStudio, with_saved_settings
from inkref.kits.catalogue import KITS
from inkref.kits.deck import chosen_kit
from inkref.kits.expansion import expansion_kit
from inkref.kits.exports import EXPORT_KINDS, Export, export_run
from inkref.layout.images import PRINT_DPI
from inkref.layout.pages.printing import Printing
from inkref.problems import Problems, counted

_FOR_SVG = ("paper", "gap", "backs", "corner", "with_art")


@click.command("export", cls=AnsweringCommand)
@click.argument("kind", type=click.Choice(EXPORT_KINDS, case_sensitive=False))
@print_options.game_argument
@print_options.only_option
@click.option("--deck", type=options.PATH, metavar="FILE", help="Your own deck, instead of a game.")
@deck_options
@card_option
@click.option(
    "--expansion",
    type=options.PATH,
    multiple=True,
    callback=options.expand_wildcards,
    metavar="FILE",
    help="Only the cards that this file adds to a game. Repeat it for several.",
)
@mark_option
@options.together(*map(print_options.setting_option, ("size", "bleed", "paper", "gap", "backs")))
@print_options.setting_option("stamps")
@click.option("--dpi", type=click.IntRange(30, 1200), default=PRINT_DPI, help="The default is 300.")
@click.option(
    "--corner",
    type=print_options.Millimetres(0, 50),
    default=0,
    metavar="MM",
    help="For svg: round each card’s corners by this radius.",
)
@click.option("--with-art", is_flag=True, help="For svg: put the page under its cut lines.")
@click.option("--url", metavar="ADDRESS", help="For tts: where you will upload the images.")
@options.keywords_option
@options.reading_options
@options.look_options
@options.house_option
@options.seed_option
@print_options.out_option
@with_saved_settings
def export(
    kind: str,
    game: str | None,
    only: tuple[str, ...],
    deck: Path | None,
    template: Path | None,
    chosen: tuple[str, ...],
    expansion: tuple[Path, ...],
    mark: str,
    dpi: int,
    corner: float,
    with_art: bool,
    url: str | None,
    sources: options.Sources,
    house: tuple[str, ...],
    seed: int,
    out: Path,
    problems: Problems,
    studio: AsInStudio,
    **given: Any,
) -> Answer:
    """Export images for a print shop (png), cut lines (svg), or Tabletop Simulator objects (tts).

    For svg, give the --size, --paper, --bleed, --gap and --backs that you printed with.
    """
    if sum(map(bool, (deck, expansion, game or only or sources.keywords))) > 1:
        raise click.UsageError("Export one of these at a time: a game, --deck or --expansion.")
    if mark and not expansion:
        raise click.UsageError("--mark needs --expansion.")
    if template and not deck:
        raise click.UsageError("--template needs --deck. For a game’s cards, use --layouts.")
    if not deck and (sources.choices.are_for_a_deck or chosen):
        raise click.UsageError("--as, --style, --draft, --markup and --card need --deck.")
    for name in _FOR_SVG:
        source = click.get_current_context().get_parameter_source(name)
        if kind != "svg" and source == ParameterSource.COMMANDLINE:
            flag = f"--{name.replace('_', '-')}"
            raise click.UsageError(f"{flag} is for “export svg”, and means nothing to {kind}.")
    kits, wanted = KITS, print_options.wanted_parts(game, only)
    if deck or expansion:
        kit = chosen_kit(deck, template, chosen) if deck else expansion_kit(expansion, mark)
        kits, wanted = {kit.name: kit}, {kit.name: None}
    print_options.check_house(house, wanted)
    if studio.sizes.keys() & wanted:
        message = "the studio’s card sizes are not used unless a game is named"
        problems.warn("size-unused", message, remedy="Export one game at a time.")
    job = studio.applied_to(print_options.job_of(kits, sources, problems, seed, house))
    order = Export(kind, out, Printing.of(given), corner, with_art, url)
    paths = export_run(wanted, order, replace(job, dpi=dpi))
    text = f"Wrote {counted(len(paths), 'file')} to {order.destination}."
    return Answer(text, {"files": [str(path) for path in paths]})
