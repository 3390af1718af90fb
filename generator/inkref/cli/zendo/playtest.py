import math
from dataclasses import replace
from pathlib import Path

import click

from inkref.cli.bars import Bars
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH, content_option, house_option, layouts_option, seed_option
from inkref.content.zendo.record import write_record
from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.zendo.parts import Stock
from inkref.layout.design import PAPERS, Design
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.playtest.workers import available_cores
from inkref.playtest.zendo.advice.rewriting import apply_advice, check_destination
from inkref.playtest.zendo.report.as_json import json_report
from inkref.playtest.zendo.report.as_text import text_report
from inkref.playtest.zendo.run import PLAYING, Report, load_content, run_playtest
from inkref.playtest.zendo.study.plan import Content, Study
from inkref.problems import InputError, Problems, Spot, quoted, refusal, suggest
from inkref.storage import remedy_for, write_safely
from inkref.zendo import HouseRules
from inkref.zendo.bots.bot_game import DEFAULT_BOTS, Lineup
from inkref.zendo.bots.strategies import BOTS, DEFAULT_MISTAKES

_MOST_GAMES = 10_000_000
_MOST_JOBS = 60  # Windows allows a pool no more.
_GAMES_WORTH_A_PROCESS = 25


def _read_bots(_context: click.Context, _option: click.Parameter, text: str) -> tuple[str, ...]:
    names = tuple(text.casefold().replace(",", " ").split())
    for name in names or [""]:
        if name not in BOTS:
            raise click.BadParameter(f"{quoted(name)} is not a bot. {suggest(name, BOTS)}")
    return names


@click.command("playtest", cls=AnsweringCommand)
@click.option(
    "--official",
    multiple=True,
    metavar="ID",
    help="Only this rule: its id, or its tree. Repeat it for several.",
)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=1000,
    metavar="N",
    help="How many games, shared evenly among the rules. The default is 1000.",
)
@click.option(
    "--players",
    type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS),
    default=4,
    metavar="N",
    help="The default is 4.",
)
@click.option(
    "--bots",
    default=", ".join(DEFAULT_BOTS),
    callback=_read_bots,
    metavar="LIST",
    help=f"Any of {', '.join(BOTS)}. "
    "Each game seats its players at random from these, and the first speaks for the deck. "
    f"The default is “{', '.join(DEFAULT_BOTS)}”.",
)
@click.option(
    "--mistakes",
    type=click.FloatRange(0, 1),
    default=DEFAULT_MISTAKES,
    metavar="RATE",
    help=f"How often the sloppy bot acts without looking. The default is {DEFAULT_MISTAKES}.",
)
@click.option(
    "--against",
    multiple=True,
    metavar="DIR|KEY=VALUE",
    help="Other content, or a house rule such as length=short, to play on the same seeds. "
    "Repeat it for several house rules.",
)
@click.option("--tables", is_flag=True, help="After the verdict, every finding and figure.")
@click.option(
    "--strategies",
    is_flag=True,
    help="Also play each way of building a summary against a table of each. It takes minutes.",
)
@click.option(
    "--apply",
    type=PATH,
    metavar="DIR",
    help="Write the deck and the rules there, with the advice taken. It overwrites nothing.",
)
@click.option(
    "--no-advice", is_flag=True, help="Look for no advice, which is several times quicker."
)
@click.option("--report", type=PATH, metavar="FILE.pdf", help="Also draw the figures as charts.")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default="a4",
    help="For the report. The default is a4.",
)
@click.option(
    "--save-game",
    type=(click.IntRange(1, _MOST_GAMES), PATH),
    metavar="N FILE",
    help="Play only game N, and save it as a record for “zendo score”.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="How many processes play. The default is one for each core.",
)
@content_option
@layouts_option
@house_option
@seed_option
def zendo_playtest(
    official: tuple[str, ...],
    games: int,
    players: int,
    bots: tuple[str, ...],
    mistakes: float,
    against: tuple[str, ...],
    tables: bool,
    strategies: bool,
    apply: Path | None,
    no_advice: bool,
    report: Path | None,
    paper: str,
    save_game: tuple[int, Path] | None,
    jobs: int | None,
    content: Path | None,
    layouts: Path | None,
    house: tuple[str, ...],
    seed: int,
    problems: Problems,
) -> Answer:
    """Let bots draft and play, judge the deck and each rule, and say what to change."""
    if math.isnan(mistakes):
        raise click.BadParameter("give a number from 0 to 1.", param_hint="--mistakes")
    if report and (report.suffix.casefold() != ".pdf" or report.is_dir()):
        raise click.BadParameter("name a file that ends in .pdf.", param_hint="--report")
    if save_game and (report or against or strategies or apply):
        others = "--report, --against, --strategies and --apply"
        raise click.UsageError(f"--save-game plays one game, so leave out {others}.")
    if apply and no_advice:
        raise click.UsageError("--apply takes the advice, so leave out --no-advice.")
    lineup = Lineup(players, bots, mistakes)
    with problems.collecting():
        lineup = replace(lineup, house=HouseRules().with_settings(house))
    settings = [each for each in against if "=" in each and not Path(each).exists()]
    folder = next(
        (Path(each).expanduser() for each in reversed(against) if each not in settings), None
    )
    other_lineup = lineup
    with problems.collecting():
        other_lineup = replace(lineup, house=lineup.house.with_settings(settings))
        if settings and other_lineup == lineup:
            raise click.UsageError(f"both sides would play with {', '.join(settings)}.")
    with problems.collecting():
        own = _load_side(
            "the content being tested" if folder else "", content, official, lineup, problems
        )
    with problems.collecting():
        side = f"the content of --against {folder}" if folder else ""
        other = (
            _load_side(side, folder or content, official, other_lineup, problems)
            if against
            else None
        )
    with problems.collecting():
        if apply:
            check_destination(apply)
    with problems.collecting():
        printed = Stock.printed_by(Design(layouts_folder(layouts), problems))
    problems.raise_errors()
    study = Study(
        own,
        lineup,
        printed,
        games,
        seed,
        other,
        against_house=other_lineup.house if settings else None,
    )
    if save_game:
        return _save(study, *save_game)
    jobs = jobs or min(available_cores(), _MOST_JOBS, 1 + games // _GAMES_WORTH_A_PROCESS)
    with Bars() as bars:
        found = run_playtest(
            study,
            jobs,
            strategies=strategies,
            advice=not no_advice,
            on_progress=lambda now: bars.show(*now, is_counted=now.stage == PLAYING),
        )
    files = []
    if report:
        with problems.collecting():  # The figures are still worth having.
            files.append(_draw(found, Design(layouts_folder(layouts), problems), paper, report))
    if apply:
        with problems.collecting():
            files += map(
                str, apply_advice(found.advice or [], content_folder(content), apply, problems)
            )
    text = "\n\n".join(
        filter(None, [text_report(found, tables), "\n".join(f"Wrote {file}" for file in files)])
    )
    return Answer(text, json_report(found) | {"files": files})


def _load_side(
    side: str, folder: Path | None, official: tuple[str, ...], lineup: Lineup, problems: Problems
) -> Content:
    """An error that names no file says which `side` it is about, when there are two."""
    try:
        return load_content(
            content_folder(folder), lineup.players, problems, official, lineup.house
        )
    except InputError as error:
        raise InputError(
            *(
                replace(each, message=f"in {side}, {each.message}")
                if side and not each.spot.file and each not in problems
                else each
                for each in error.problems
            )
        ) from None


def _save(study: Study, number: int, path: Path) -> Answer:
    if path.exists() or path.is_symlink():
        raise refusal(
            "file-exists", "this file is already there", Spot(str(path)), "Choose another name."
        )
    fixture = study.game(number)
    steps = fixture.play().steps
    write_safely(path, write_record(steps).encode())
    text = (
        f"Wrote game {number}, under {quoted(fixture.rule_id)}, to {path}\n"
        f"To follow it token by token: inkref zendo score {path}"
    )
    return Answer(text, {"games": 1, "scores": steps[-1].after.scores, "files": [str(path)]})


def _draw(report: Report, design: Design, paper: str, path: Path) -> str:
    # Few runs draw a report, and the PDF library is slow to load.
    from inkref.playtest.zendo.report.as_pdf import pdf_report
    from inkref.render.pdf import render_pdf

    try:
        write_safely(path, render_pdf(pdf_report(report, design), design.papers[paper]))
    except OSError as error:
        message = f"cannot write the report: {error.strerror}"
        raise refusal("file-unusable", message, Spot(str(path)), remedy_for(error)) from None
    return str(path)
