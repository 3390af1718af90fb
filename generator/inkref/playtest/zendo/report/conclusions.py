"""In words: which ways of building win, and what the advice rests on."""

from collections.abc import Iterator

from inkref.playtest.zendo.report.findings import findings
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.strategies import FEWEST_LAPS, FIXED_WAYS, THOUGHTLESS, Strategies
from inkref.playtest.zendo.study.figures import FIGURES
from inkref.playtest.zendo.study.results import FEWEST_GAMES
from inkref.problems import counted, listed

_WINS = FIGURES["wins"]


def all_findings(report: Report) -> list[str]:
    found, study = findings(report.results), report.results.study
    if report.strategies:
        if study.games >= FEWEST_GAMES:
            found.append(" ".join(_ways(report.strategies, 1 / study.lineup.players)))
        found += _walkovers(report)
    if report.advice:
        found.append(f"The report ends with {counted(len(report.advice), 'change')} to make.")
    return found


def about_the_advice(report: Report) -> str:
    if report.results.study.games < FEWEST_GAMES:
        return f"None: it takes at least {FEWEST_GAMES} games."
    words = (
        "Each change was tried on this run’s seeds, on top of those before it, and then confirmed "
        "on fresh ones."
        if report.advice
        else "No change is advised. None of the faults that are looked for stood out from luck."
    )
    content = report.results.study.content
    if practice := len(content.practice):
        words += f" Left alone: {counted(practice, 'rule')} marked for practice."
    return " ".join([words, *_too_few_laps(report)])


def _ways(strategies: Strategies, even: float) -> Iterator[str]:
    for table in FIXED_WAYS:
        shares = {way: strategies.overall[way, table] for way in FIXED_WAYS if way != table}
        if better := [f"{w} ({_WINS.value(s.value)})" for w, s in shares.items() if s.low > even]:
            yield f"A table of {table} bots is beaten by {listed(better, 'and')}."
        else:
            yield f"No other fixed way is shown to beat a table of {table} bots."
    wins = [f"{_WINS.value(strategies.overall['expert', t].value)} against {t}" for t in FIXED_WAYS]
    yield f"The expert, which chooses its way for each hand, wins {listed(wins, 'and')}."
    if not any(strategies.overall[way, "expert"].low > even for way in FIXED_WAYS):
        yield "No fixed way is shown to beat a table of experts."


def _walkovers(report: Report) -> Iterator[str]:
    for rule_id, way, _, confirmed in report.walkovers:
        shares = [f"{_WINS.written(wins)} against {table}" for table, wins in confirmed.items()]
        yield (
            f"Under “{rule_id}”, {THOUGHTLESS[way]} beats every table of another fixed way: on "
            f"fresh seeds it wins {listed(shares, 'and')}."
        )
    if not report.walkovers:
        yield next(_too_few_laps(report), "No rule is shown to be won by a thoughtless way.")


def _too_few_laps(report: Report) -> Iterator[str]:
    study = report.results.study
    if study.laps < FEWEST_LAPS:
        yield f"To judge each rule, play at least {FEWEST_LAPS * len(study.content.rules)} games."
