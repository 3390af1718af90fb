"""`inkref clover legends`"""

from dataclasses import asdict
from pathlib import Path

import click

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.clover.legends import Legend, rankings
from inkref.content.clover.legends import LegendsFile
from inkref.kits.catalogue import KITS
from inkref.kits.clover import CLOVER_KIT
from inkref.kits.clover.legend_names import with_printable_names
from inkref.kits.clover.parts import legends
from inkref.kits.print_run import document_of, write_document
from inkref.layout.pages.printing import Printing
from inkref.layout.translation.reading import report_lacking
from inkref.problems import Problems, counted


@click.command("legends", cls=AnsweringCommand)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=5,
    metavar="N",
    help="How many games to show for each number of players and decoys. The default is 5.",
)
@click.option("--pdf", is_flag=True, help="Also write the filled-in sheet, with every game on it.")
@print_options.paper_option
@print_options.out_option
@options.look_options
@options.games_option
def clover_legends(
    top: int,
    pdf: bool,
    paper: str | None,
    out: Path,
    sources: options.Sources,
    data: Path,
    problems: Problems,
) -> Answer:
    """Show your best games.

    “inkref clover score RECORD --save” adds a game to the Record of Legends.
    """
    games = LegendsFile(data).read()
    ranked = rankings(games)
    text = "\n\n".join(_ranking(rivals, top) for rivals in ranked.values())
    best = [
        {**asdict(legend), "maximum": legend.maximum, "rank": rank}
        for rivals in ranked.values()
        for rank, legend in enumerate(rivals[:top], 1)
    ]
    text = text or "No legends yet. Add a game with “inkref clover score RECORD --save”."
    files = []
    if pdf:
        job = print_options.job_of(KITS, sources, problems)
        in_order = [legend for rivals in ranked.values() for legend in rivals]
        sheet = document_of(
            CLOVER_KIT, [legends(job, with_printable_names(in_order, job))], job, Printing()
        )
        files = [str(p) for p in write_document(sheet, job.design, out, "legends", paper)]
        report_lacking(job.translation, job.content, problems)
    return Answer("\n".join([text, *files]), {"games": len(games), "legends": best, "files": files})


def _ranking(rivals: list[Legend], top: int) -> str:
    kind = f"{counted(rivals[0].players, 'player')}, {counted(rivals[0].decoys, 'decoy')}"
    lines = [
        f"{rank:>3}. {game.score:>2} of {game.maximum}  {game.date}  {', '.join(game.names)}"
        for rank, game in enumerate(rivals[:top], 1)
    ]
    return "\n".join([f"{kind} ({counted(len(rivals), 'game')})", *map(str.rstrip, lines)])
