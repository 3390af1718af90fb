"""The tables of a report, which the terminal shows as text and the PDF as charts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inkref.playtest.statistics import Estimate, share
from inkref.playtest.zendo.report.findings import sides, subject_of
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.strategies import THOUGHTLESS, WAYS, Match, Strategies
from inkref.playtest.zendo.study.figures import DEAD_TIME, FIGURES, LEADS, Breakdown, Key
from inkref.playtest.zendo.study.results import Change, Results
from inkref.problems import counted

CAUTION = (
    "Brackets hold 95% confidence intervals. These are bots: they are never confused, and their "
    "results say nothing of how much fun people have."
)


class FigureColumn(NamedTuple):
    """Plain texts, or estimates of a figure. `usual` is the value to hold them against."""

    label: str
    texts: Sequence[str]
    estimates: Sequence[Estimate] = ()
    usual: float | None = None
    most: float = 0.1
    """The scale of its chart reaches at least this far."""


class FigureSection(NamedTuple):
    """The first column names the rows."""

    title: str
    note: str
    columns: list[FigureColumn]


def setting(results: Results) -> str:
    study, lineup = results.study, results.study.lineup
    changed = [f", {key}={value}" for key, value in lineup.house.changes().items()]
    return (
        f"{counted(study.games, 'game')} of {lineup.players} players, "
        f"{counted(len(results.games_by_rule), 'official rule')}, "
        f"{len(study.content.deck)} clause cards, seed {study.seed}{''.join(changed)}"
        + f"; {results.extra_games:,} more for what is new"
        * bool(results.extra_games)
    )


def sections(report: Report) -> list[FigureSection]:
    results = report.results
    ways = list(_ways(report.strategies, results)) if report.strategies else []
    made = [
        _differences(results),
        *ways[:1],
        *(make(results) for make in (_bots, _cards, _dead_time, _course, _balance)),
        *ways[1:],
        _stock(results),
    ]
    return [section for section in made if section.columns[0].texts]


def side_by_side(results: Results) -> list[FigureSection]:
    """A comparison's main figures, whether or not they differ."""
    changes = {c.key.figure: c for c in results.changes() if c.key.scope == "overall"}
    shown = [changes[name] for name in (*DEAD_TIME, "ties", *LEADS) if name in changes]
    note = "Both played the same seeds."
    return [FigureSection("Side by side", note, _compared(shown, results))] if shown else []


def _ways(strategies: Strategies, results: Results) -> Iterator[FigureSection]:
    even, wins = results.study.even_share, FIGURES["wins"]

    def column(label: str, estimates: list[Estimate]) -> FigureColumn:
        return FigureColumn(label, list(map(wins.written, estimates)), estimates, even, most=1)

    overall = strategies.overall
    yield FigureSection(
        "Each way of building against a table of each",
        f"The share of games that one bot wins, when all the others build the column’s way. An "
        f"even share is {even:.0%}, which is what a way gets against its own kind.",
        [
            FigureColumn("One bot", WAYS),
            *(
                column(f"Against {table}", [overall.get((way, table), share(0, 0)) for way in WAYS])
                for table in WAYS
            ),
        ],
    )
    rules = list(results.study.content.rules)
    yield FigureSection(
        "The thoughtless ways, rule by rule",
        "The share of games won by forbidding nothing, as the lenient bot does, or by forbidding "
        "everything, against a table of greedy bots and a table of strict ones.",
        [
            FigureColumn("Rule", rules),
            *(
                column(
                    f"{way.capitalize()} v {table}",
                    [strategies.by_rule[Match(way, table, rule)] for rule in rules],
                )
                for way in THOUGHTLESS
                for table in ("greedy", "strict")
            ),
        ],
    )


def _differences(results: Results) -> FigureSection:
    changes = [change for change in results.changes() if change.beyond_noise]
    names, *figures = _compared(changes, results)
    games = FigureColumn("Games", [str(change.difference.samples) for change in changes])
    return FigureSection(
        "Differences beyond noise",
        "Both sides played the same seeds. Luck alone would put anything in this list in about "
        "one run of twenty.",
        [names, games, *figures],
    )


def _compared(changes: list[Change], results: Results) -> list[FigureColumn]:
    rows = [(FIGURES[change.key.figure], change) for change in changes]
    ours, theirs = (
        side if "=" in side.split()[0] else side.capitalize() for side in sides(results.study)
    )
    return [
        FigureColumn("Figure", [subject_of(change) for change in changes]),
        FigureColumn(ours, [figure.value(change.own.value) for figure, change in rows]),
        FigureColumn(theirs, [figure.value(change.other.value) for figure, change in rows]),
        FigureColumn("Change", [figure.written_change(each.difference) for figure, each in rows]),
    ]


def _bots(results: Results) -> FigureSection:
    figures = ("wins", "disagreement", "cards_used", "forbid_nothing", "forbid_everything")
    return FigureSection(
        "The bots",
        "Disagreement is the share of possible plays that a summary and the official rule judge "
        "differently. It and the last two figures are taken over the boards of the game.",
        _columns(results, "bot", figures),
    )


def _cards(results: Results) -> FigureSection:
    names, *figures = _columns(results, "card", ("stranded", "pick", "winning_edge"))
    new = results.study.content.new_cards
    marked = names._replace(texts=[name + " (new)" * (name in new) for name in names.texts])
    return FigureSection(
        "The clause deck",
        f"As the {results.study.lineup.bots[0]} bot drafts it. A stranded card is drafted but "
        "cannot go in the tree. The winning edge is how many points more often the bot wins with "
        "the card than without it."
        + " A new card is one that the standard deck lacks."
        * bool(new),
        [marked, *figures],
    )


def _dead_time(results: Results) -> FigureSection:
    return FigureSection(
        "How long each rule takes",
        "Plays are the pieces and anti-pieces placed. A quiet play moves no token, and the tail "
        "is what comes after the last payment.",
        _columns(results, "rule", DEAD_TIME),
    )


def _course(results: Results) -> FigureSection:
    return FigureSection(
        "How each rule plays",
        "Negative plays is the anti-pieces’ share of the plays. Empty purses is the share of "
        "players who at some point have no token.",
        _columns(results, "rule", ("ties", "negative_plays", "empty_purses")),
    )


def _balance(results: Results) -> FigureSection:
    levels = [str(results.difficulty(rule) or "–") for rule in results.subjects("rule")]
    names, _, *figures = _columns(
        results, "rule", ("first_seat_wins", "lenient_wins", "disagreement")
    )
    return FigureSection(
        "How fair and how hard each rule is",
        f"An even share of wins is {results.study.even_share:.0%}. Difficulty, "
        "from 1 to 5, follows from the greedy bot’s disagreement, and takes about 200 games of a "
        "rule to settle.",
        [names, *figures, FigureColumn("Difficulty", levels)],
    )


def _stock(results: Results) -> FigureSection:
    rules, printed = results.subjects("rule"), results.study.printed
    names, _, short = _columns(results, "rule", ("short_of_stock",))
    peaks = []
    for part, number in printed._asdict().items():
        needed = [results.peaks[rule][part].needed for rule in rules]
        exact = [Estimate(most, most, most, samples=1) for most in needed]
        label = f"{part.replace('_', '-').capitalize()} ({number})"
        peaks.append(FigureColumn(label, list(map(str, needed)), exact, usual=number))
    return FigureSection(
        "The most that a game needed",
        "Pieces and anti-pieces are of one colour. The numbers in the headings are those printed.",
        [names, *peaks, FigureColumn(short.label, short.texts)],
    )


def _columns(results: Results, scope: Breakdown, figures: tuple[str, ...]) -> list[FigureColumn]:
    """The subjects, the games that the first figure rests on, and then the figures."""
    subjects = results.subjects(scope)
    columns = []
    for name in figures:
        figure = FIGURES[name]
        estimates = [results.estimate(Key(scope, subject, name)) for subject in subjects]
        even = results.study.even_share if name.endswith("wins") else None
        texts = [figure.written(estimate) for estimate in estimates]
        columns.append(
            FigureColumn(figure.label, texts, estimates, 0 if figure.kind == "lead" else even)
        )
    games = [str(estimate.samples) for estimate in columns[0].estimates]
    return [FigureColumn(scope.capitalize(), subjects), FigureColumn("Games", games), *columns]
