"""`inkref clover solve`"""

from pathlib import Path

import click

from inkref.cli.bars import Bars
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH
from inkref.content.clover.puzzles import read_puzzles
from inkref.languages import ENGLISH, NAMES
from inkref.meaning.clover import load_bot
from inkref.meaning.model import DEFAULT_MODEL
from inkref.problems import Problems, Spot, refusal


@click.command("solve", cls=AnsweringCommand)
@click.argument("file", type=PATH)
@click.option(
    "--model",
    default=DEFAULT_MODEL,
    metavar="NAME|DIR",
    help=f"A model on the hub or in a folder. The default, {DEFAULT_MODEL}, knows English.",
)
def clover_solve(file: Path, model: str, problems: Problems) -> Answer:
    """Let the bot place the cards under your clues.

    FILE has “boards”, each with four “clues”, clockwise from the top, and four to eight “cards”,
    each as four keywords, clockwise. The first use downloads a 90 MB model.
    """
    puzzles, language = read_puzzles(file, problems)
    if language != ENGLISH and model == DEFAULT_MODEL:
        name = NAMES.get(language, language)
        raise refusal(
            "language-unknown",
            f"the bot knows only English, and these boards are in {name}",
            Spot(str(file)),
            f"Give --model one that knows {name}. If they are English, add “language: en”.",
        )
    guesses = []
    with Bars() as bars:
        bot = load_bot([], model, bars.show_share)
        for puzzle in puzzles:
            guesses.append(bot.guess(*puzzle))
            bars.show_share("Solving", len(guesses) / len(puzzles))
    lines = []
    for number, guess in enumerate(guesses, 1):
        lines += [f"Board {number}", *(f"  {reason}" for reason in guess.reasons)]
    boards = [{"guess": guess.words, "reasons": guess.reasons} for guess in guesses]
    return Answer("\n".join(lines), {"boards": boards})
