import gc
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand, report
from inkref.cli.saved import AsInStudio, with_saved_settings
from inkref.cli.watching import saves
from inkref.kits import box
from inkref.kits.catalogue import KITS
from inkref.kits.first_game import USUAL_PLAYERS
from inkref.kits.kit import Kit
from inkref.kits.print_log import read_print_logs
from inkref.kits.print_run import Order, PrintResult, Wanted, print_run
from inkref.kits.printer import saved_offsets
from inkref.layout.pages.printing import SETTINGS, Printing
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.problems import Problems, counted, printable

printing_options = options.together(
    options.look_options,
    options.seed_option,
    print_options.out_option,
    *map(print_options.setting_option, SETTINGS),
    click.option("--changed", is_flag=True, help="Only cards that differ from the last run."),
    click.option("--watch", is_flag=True, help="Build again each time a file is saved."),
    options.data_option,
    with_saved_settings,
)


@click.command("pdf", cls=AnsweringCommand)
@print_options.game_argument
@print_options.only_option
@click.option("--first-game", is_flag=True, help="Only the sheets that a first evening needs.")
@click.option(
    "--players",
    type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS),
    metavar="N",
    help=f"For --first-game. The default is {USUAL_PLAYERS}.",
)
@options.keywords_option
@options.reading_options
@options.house_option
@printing_options
def pdf(
    game: str | None, only: tuple[str, ...], first_game: bool, players: int | None, **choices: Any
) -> Answer:
    """Write the print-and-play kits: by default both games, on A4 and on Letter.

    “--only box” writes tuck boxes that fit the cards, given their --thickness.
    """
    if players and not first_game:
        raise click.UsageError("--players goes with --first-game.")
    if first_game and (only or choices["changed"]):
        raise click.UsageError("--first-game chooses the parts, so leave out --only and --changed.")
    wanted = print_options.wanted_parts(game, only, besides=box.NAME)
    print_options.check_house(choices["house"], wanted)
    players = (players or USUAL_PLAYERS) if first_game else None
    return print_kits(KITS, wanted, first_game_for=players, with_box=box.NAME in only, **choices)


def print_kits(
    kits: Mapping[str, Kit],
    parts: Wanted,
    *,
    sources: options.Sources,
    seed: int,
    out: Path,
    changed: bool,
    watch: bool,
    data: Path,
    problems: Problems,
    studio: AsInStudio,
    with_box: bool = False,
    first_game_for: int | None = None,
    house: tuple[str, ...] = (),
    **given: Any,
) -> Answer:
    """`given` has the print settings."""
    printing = Printing.of(given)
    if printing.is_two_sided and given["offset"] is None:
        printing = Printing.of(given | {"offset": saved_offsets(data, problems).get(printing.flip)})
    order = Order(out, printing, changed, studio.sizes, first_game_for, with_box)
    folders = sources.folders()
    # Read once, so that under --watch the file of changes holds all of them so far.
    earlier = read_print_logs(out, parts)
    problems.raise_errors()

    if with_box and printing.thickness == Printing.thickness:
        advice = "For other paper, measure ten cards, and give a tenth of that as --thickness."
        problems.note("", f"A box fits cards of {printing.thickness:g} mm. {advice}")

    def build(found: Problems) -> Answer:
        job = studio.applied_to(print_options.job_of(kits, sources, found, seed, house))
        gc.disable()  # Every box lives until the PDF is written, so a sweep would find nothing.
        try:
            return _answer(print_run(parts, order, job, earlier), changed)
        finally:
            gc.enable()

    def watched() -> list[Path]:
        own = [path for name in parts for path in kits[name].sources()]
        return [*own, *sources.keywords, *(folder.own or folder.built_in for folder in folders)]

    if watch:
        for _ in saves(watched):
            report(build, click.get_current_context().meta["as_json"])
            click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
    return build(problems)


def _answer(result: PrintResult, changed: bool) -> Answer:
    lines = [f"{path}  ({counted(pages, 'page')})" for path, pages in result.pages.items()]
    data: dict[str, object] = {"files": [str(path) for path in result.pages]}
    if changed:
        data |= {"new": result.new, "take_out": result.take_out}
        lines.append(f"{counted(len(result.new), 'card')} to print.")
        if not result.new:
            lines.append("No file was written, so any file of changes there is an earlier run’s.")
        if result.take_out:
            lines.append(f"Take out {counted(len(result.take_out), 'old card')}:")
        for name, copies in Counter(result.take_out).items():
            lines.append(f"  {printable(name)}" + (f" (× {copies})" if copies > 1 else ""))
    return Answer("\n".join(lines or ["There is nothing to print."]), data)
