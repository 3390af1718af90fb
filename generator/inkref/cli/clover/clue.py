"""`inkref clover clue`"""

from dataclasses import asdict, replace

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import Sources, list_options
from inkref.clover import Verdict
from inkref.content.clover.clue_checker import ClueChecker
from inkref.content.clover.keywords import deck_keywords
from inkref.files.folders import content_folder
from inkref.files.text import tidy
from inkref.problems import Problems


# A clue may be a negative number, which looks like an option.
@click.command("clue", cls=AnsweringCommand, context_settings={"ignore_unknown_options": True})
@click.argument("word", metavar="CLUE")
@click.argument("pair", nargs=-1, metavar="KEYWORD KEYWORD")
@list_options
def clover_clue(word: str, pair: tuple[str, ...], sources: Sources, problems: Problems) -> Answer:
    """May this clue be used for these two keywords?

    The answer is allowed, forbidden, or doubtful: then the table decides.
    """
    if len(pair) != 2 or any(text.startswith("--") for text in (word, *pair)):
        raise click.UsageError('Give a clue and two keywords. Put one with a space in "quotes".')
    folder = content_folder(sources.content)
    # With no list at all, the language is the clue's alone: no built-in deck has a say in it.
    has_list = sources.keywords or folder.own
    choices = sources.choices if has_list else replace(sources.choices, language="")
    checker = ClueChecker(deck_keywords(sources.keywords, folder, problems, choices))
    problems.raise_errors()
    ruling = checker.check(tidy(word), tidy(pair[0]), tidy(pair[1]), sources.choices.language)
    advice = " The table decides." if ruling.verdict == Verdict.DOUBTFUL else ""
    text = f"{ruling.verdict}: {ruling.reason}.{advice}"
    return Answer(text, asdict(ruling), ok=ruling.verdict != Verdict.FORBIDDEN)
