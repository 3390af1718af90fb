"""`inkref clover playtest`"""

import random
from pathlib import Path

import click
from click.core import ParameterSource

from inkref.cli import options
from inkref.cli.bars import Bars
from inkref.cli.clover.game_files import played_games
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH, expand_wildcards
from inkref.content.clover.clue_checker import ClueChecker
from inkref.content.clover.keywords import deck_keywords, family_problems, read_keywords
from inkref.content.clover.list_writer import without, write_list
from inkref.content.clover.lists.keyword import Keyword
from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.clover.dealing import deal
from inkref.kits.clover.keyword_cards import keyword_pile
from inkref.layout.design import Design
from inkref.meaning.model import DEFAULT_MODEL
from inkref.playtest.clover import report
from inkref.playtest.clover.bots import judge_list, words_to_mix
from inkref.playtest.clover.findings import Findings
from inkref.playtest.clover.lists import Obscure, sample_deals
from inkref.playtest.clover.meaning import DEFAULT_CLOSENESS, close_pairs
from inkref.problems import Problems, Spot, counted, quoted, suggest
from inkref.table.session.save_file import SAVES_FOLDER


@click.command("playtest", cls=AnsweringCommand)
@click.argument("records", type=PATH, nargs=-1, callback=expand_wildcards, metavar="[RECORD]...")
@options.list_options
@options.layouts_option
@options.games_option
@click.option(
    "--drop",
    multiple=True,
    metavar="WORD",
    help="A keyword for --write to leave out. Several may follow it.",
)
@click.option("--mix", is_flag=True, help="Let --write add as many built-in keywords again.")
@click.option(
    "--write",
    type=PATH,
    metavar="FILE",
    help="Write the list without the dropped keywords, as a new YAML, XLSX, CSV or text file.",
)
@click.option(
    "--against", type=PATH, multiple=True, metavar="FILE", help="A list to find the overlap with."
)
@click.option(
    "--deals",
    type=click.IntRange(0, 1000),
    default=3,
    metavar="N",
    help="How many sample deals to show. The default is 3.",
)
@click.option(
    "--bots",
    is_flag=True,
    help="Let bots play the list beside the built-in one. The first use downloads a 90 MB model.",
)
@click.option(
    "--meaning",
    is_flag=True,
    help="Find keywords that are close in meaning, with the same model.",
)
@click.option(
    "--model",
    metavar="NAME|DIR",
    help=f"A model for either, from the hub or a folder. The default is {DEFAULT_MODEL}.",
)
@click.option(
    "--closeness",
    type=click.FloatRange(0.3, 1),
    default=DEFAULT_CLOSENESS,
    metavar="X",
    help=f"The least similarity that --meaning reports. The default is {DEFAULT_CLOSENESS}.",
)
@options.seed_option
def clover_playtest(
    records: tuple[Path, ...],
    sources: options.Sources,
    data: Path,
    drop: tuple[str, ...],
    mix: bool,
    write: Path | None,
    against: tuple[Path, ...],
    deals: int,
    bots: bool,
    meaning: bool,
    model: str | None,
    closeness: float,
    seed: int,
    problems: Problems,
) -> Answer:
    """Report on a keyword list, and on how it fared in games.

    It reads the games that “inkref table” has saved. Or name each RECORD: a record, a saved game,
    or a folder of either; the table's games then count only if you also give --data.
    """
    if drop and not write:
        raise click.UsageError("--drop needs --write FILE, for the list without those keywords.")
    if mix and not write:
        raise click.UsageError("--mix needs --write FILE, for the mixed list.")
    linted = Problems()
    deck = deck_keywords(sources.keywords, content_folder(sources.content), linted, sources.choices)
    is_whole = not linted.has_errors
    family_problems(deck, linted)
    with linted.collecting():
        keyword_pile(deal(deck, 0), Design(layouts_folder(sources.layouts), linted))
    others = [keyword.text for keyword in read_keywords(against, problems)]
    # In “--drop Sun Moon”, click takes the second word for a RECORD.
    listed = ClueChecker(deck if drop else [])
    drop += tuple(str(path) for path in records if not path.exists() and listed.find(str(path)))
    records = tuple(path for path in records if path.exists() or str(path) not in drop)
    played = played_games([*records, *_saved_games(data, records, problems)], problems)
    dropped = _dropped(drop, deck, problems) if deck and drop else []
    can_report = deck and not problems.has_errors
    problems.take_over(linted)
    if not can_report:
        return Answer(ok=False)

    words = [keyword.text for keyword in deck]
    sections = [
        report.list_section(words, linted),
        report.lengths_section(words),
        report.obscure_section(Obscure.of(deck)),
    ]
    if others:
        sections.append(report.overlap_section(words, others))
    sections.append(report.deals_section(sample_deals(deck, deals, random.Random(seed))))
    if bots:
        with problems.collecting(), Bars() as bars:
            verdict = judge_list(deck, model or DEFAULT_MODEL, seed, bars.show_share)
            sections.insert(0, report.bots_section(verdict))
    if meaning or (model and not bots):
        with problems.collecting(), Bars() as bars:
            pairs = close_pairs(words, model or DEFAULT_MODEL, closeness, bars.show_share)
            sections.append(report.meaning_section(pairs, closeness))
    findings = Findings.of(deck, played)
    for stranger in findings.selection.strangers:
        remark = "counted because you named it, though many of its keywords are not in this list"
        problems.note(stranger.source, remark)
    sections += report.findings_sections(findings)
    if write and not is_whole:
        remedy = "Mend the list’s errors first, so that no keyword is lost."
        problems.error("list-not-written", "the list was not written", Spot(str(write)), remedy)
    elif write:
        with problems.collecting():
            sections.append(_written(write, deck, dropped, words_to_mix(deck, seed) if mix else []))
    text = "\n\n".join("\n".join(section.lines) for section in sections if section.lines)
    return Answer(text, report.joined_data(sections))


def _saved_games(data: Path, records: tuple[Path, ...], problems: Problems) -> list[Path]:
    saves = data / SAVES_FOLDER
    if click.get_current_context().get_parameter_source("data") == ParameterSource.COMMANDLINE:
        if data.is_dir():
            return [saves if saves.is_dir() else data]
        remedy = "Give the folder that you gave to “inkref table --data”."
        problems.error("folder-missing", "there is no such folder", Spot(str(data)), remedy)
    elif any(saves.glob("*.json")):
        if not records:
            return [saves]
        problems.note(str(data), "to count the table’s games too, give this folder with --data")
    return []


def _dropped(drop: tuple[str, ...], deck: list[Keyword], problems: Problems) -> list[str]:
    find, dropped = ClueChecker(deck).find, []
    for typed in drop:
        # “Yes, chef” may be one keyword.
        for word in [typed] if find(typed) else filter(None, map(str.strip, typed.split(","))):
            if keyword := find(word):
                dropped.append(keyword.text)
            else:
                remedy = suggest(word, (keyword.text for keyword in deck), "Check --keywords.")
                problems.error(
                    "keyword-unknown",
                    f"{quoted(word)} is not in the list, to be dropped",
                    remedy=remedy,
                )
    return list(dict.fromkeys(dropped))


def _written(
    path: Path, deck: list[Keyword], dropped: list[str], added: list[Keyword]
) -> report.Section:
    kept = without(deck, dropped) + added
    write_list(path, kept)
    ending = f", without {', '.join(dropped)}" if dropped else ""
    ending += f", with {len(added):,} built-in ones" if added else ""
    line = f"Wrote {counted(len(kept), 'keyword')} to {path}{ending}."
    return report.Section([line], {"dropped": dropped, "files": [str(path)]})
