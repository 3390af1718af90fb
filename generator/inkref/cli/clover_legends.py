"""`inkref clover legends`"""

from dataclasses import asdict
from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import data_option
from inkref.clover.legends import Legend, rankings
from inkref.content.legends import LegendsFile
from inkref.problems import Problems, counted


@click.command("legends", cls=AnsweringCommand)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=5,
    metavar="N",
    help="How many games to show for each number of players and decoys. The default is 5.",
)
@data_option
def clover_legends(top: int, data: Path, problems: Problems) -> Answer:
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
    return Answer(
        text or "No legends yet. Add a game with “inkref clover score RECORD --save”.",
        {"games": len(games), "legends": best},
    )


def _ranking(rivals: list[Legend], top: int) -> str:
    kind = f"{counted(rivals[0].players, 'player')}, {counted(rivals[0].decoys, 'decoy')}"
    lines = [
        f"{rank:>3}. {game.score:>2} of {game.maximum}  {game.date}  {', '.join(game.names)}"
        for rank, game in enumerate(rivals[:top], 1)
    ]
    return "\n".join([f"{kind} ({counted(len(rivals), 'game')})", *map(str.rstrip, lines)])
