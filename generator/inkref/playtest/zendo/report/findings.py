"""A report’s plain sentences. Each says only what the intervals bear out."""

from collections.abc import Iterator, Mapping

from inkref.playtest.statistics import Estimate
from inkref.playtest.zendo.advice.house import FEWEST_GAMES_FOR_HOUSE, drags
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.strategies import FEWEST_LAPS, FIXED_WAYS, THOUGHTLESS, Strategies
from inkref.playtest.zendo.study.figures import DEAD_TIME, FIGURES, Key
from inkref.playtest.zendo.study.plan import Study
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Change, Results
from inkref.problems import counted, listed
from inkref.zendo.cards import Number, Relation

_MOST_NAMED = 3
_OFTEN_STRANDED = 0.25
_WINS = FIGURES["wins"]


def findings(results: Results) -> list[str]:
    """What the study’s own games show."""
    if results.study.games < FEWEST_GAMES:
        return [f"Fewer than {FEWEST_GAMES} games tell little. Play more with --games."]
    topics = (
        _changes,
        dead_time,
        _draft,
        _large_numbers,
        _winning_cards,
        _skill,
        _leniency,
        _dull_rules,
        _seats,
        _stock,
    )
    return [" ".join(sentences) for topic in topics if (sentences := list(topic(results)))]


def all_findings(report: Report) -> list[str]:
    return [*findings(report.results), *on_ways_of_building(report)]


def on_ways_of_building(report: Report) -> Iterator[str]:
    study = report.results.study
    if report.strategies:
        if study.games >= FEWEST_GAMES:
            yield " ".join(_ways(report.strategies, study.even_share))
        yield from _walkovers(report)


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
    if report.results.study.games < FEWEST_GAMES_FOR_HOUSE and drags(report.results):
        words += f" Advice on house rules takes {FEWEST_GAMES_FOR_HOUSE} games."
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
        which = "the other rules" if study.content.new_rules else "each rule"
        yield f"To judge {which}, play at least {FEWEST_LAPS * len(study.content.rules)} games."


def subject_of(change: Change) -> str:
    scope, subject, figure = change.key
    return FIGURES[figure].label + (f", {scope} {subject}" if subject else "")


def sides(study: Study) -> tuple[str, str]:
    """What the two sides of a comparison are called."""
    if not study.against_house:
        return "this content", "the other content"
    own, other = study.lineup.house.choices(), study.against_house.choices()
    ours, theirs = (
        ", ".join(f"{key}={side[key]}" for key in own if own[key] != other[key])
        for side in (own, other)
    )
    if study.against == study.content:
        return ours, theirs
    return f"this content, {ours}", f"the other content, {theirs}"


def _changes(results: Results) -> Iterator[str]:
    if not results.study.against:
        return
    own, other = (set(each.deck) for each in (results.study.content, results.study.against))
    for whose, cards in (("this", own - other), ("the other", other - own)):
        if names := sorted(f"“{card}”" for card in cards):
            yield f"Only {whose} deck has {listed(names, 'and')}."
    yield from how_many_differ(results)
    real = [change for change in results.changes() if change.beyond_noise]
    ours, _ = sides(results.study)
    for change in real[:_MOST_NAMED]:
        figure = FIGURES[change.key.figure]
        here, there = figure.value(change.own.value), figure.value(change.other.value)
        yield f"{subject_of(change)}: {here} with {ours}, and {there} with the other."


def how_many_differ(results: Results) -> Iterator[str]:
    if results.study.against:
        changes, (_, theirs) = results.changes(), sides(results.study)
        real = sum(change.beyond_noise for change in changes)
        yield (
            f"With {theirs}, {real or 'none'} of {counted(len(changes), 'figure')} "
            f"{'differs' if real < 2 else 'differ'} beyond noise."
        )


def dead_time(results: Results) -> Iterator[str]:
    plays, claims, quiet, tail = (results.overall(figure) for figure in DEAD_TIME)
    if quiet.samples:
        yield (
            f"A game takes {plays.value:.0f} plays and {claims.value:.0f} claims. "
            f"{quiet.value:.0%} of the plays move no token, and the last {tail.value:.1f} come "
            "after the last payment."
        )


def _draft(results: Results) -> Iterator[str]:
    if (used := results.overall("cards_used")).samples:
        bot = results.study.lineup.bots[0]
        yield f"The {bot} bot uses {used.value:.1f} of its {results.study.lineup.house.hand} cards."
    if stranded := results.above("card", "stranded", _OFTEN_STRANDED):
        yield f"Often stranded: {_named(stranded, 'stranded')}."


def _large_numbers(results: Results) -> Iterator[str]:
    deck, house = dict.fromkeys(results.study.content.deck), results.study.lineup.house
    relations = [card for card in deck if isinstance(card, Relation)]
    most = max((len(card.steps_under(house)) for card in relations), default=house.board**2)
    if large := [f"“{card}”" for card in deck if isinstance(card, Number) and card.value > most]:
        yield (
            f"No relation in the deck gives a piece more than {counted(most, 'partner')}, so "
            f"{listed(large, 'and')} can be reached only in a count of the whole board."
        )


def _winning_cards(results: Results) -> Iterator[str]:
    edges = results.standing_out("card", "winning_edge", 0)
    winning = {name: edge for name, edge in edges.items() if edge.value > 0}
    losing = {name: edge for name, edge in reversed(edges.items()) if name not in winning}
    for outcome, cards in (("winning", winning), ("losing", losing)):
        if cards:
            yield f"Cards that go with {outcome}, in points: {_named(cards, 'winning_edge')}."


def _skill(results: Results) -> Iterator[str]:
    lead = results.overall("greedy_lead")
    if lead.samples >= FEWEST_GAMES:
        greedy, random = (results.estimate(Key("bot", bot, "wins")) for bot in ("greedy", "random"))
        verdict = "Skill pays" if lead.low > 0 else "Skill is not shown to pay"
        yield (
            f"{verdict}: the greedy bot wins {greedy.value:.0%} of its games and the random bot "
            f"{random.value:.0%}, a lead of {FIGURES['greedy_lead'].written(lead)} points."
        )


def _leniency(results: Results) -> Iterator[str]:
    wins, fair = results.overall("lenient_wins"), results.study.even_share
    if wins.samples >= FEWEST_GAMES:
        yield (
            f"The lenient bot, which tries to forbid nothing, wins {_WINS.written(wins)} "
            f"of its games; an even share is {fair:.0%}."
        )
    best = results.above("rule", "lenient_wins", fair)
    if best and len(results.games_by_rule) > 1:
        yield f"It clearly beats that share under {_named(best, 'wins')}."


def _dull_rules(results: Results) -> Iterator[str]:
    if ties := results.above("rule", "ties", 1 / 3):
        yield f"Over a third of games are tied under {_named(ties, 'ties')}."
    if purses := results.above("rule", "empty_purses", 1 / 2):
        yield f"Most players run out of tokens under {_named(purses, 'empty_purses')}."


def _seats(results: Results) -> Iterator[str]:
    seats = results.standing_out("seat", "wins", results.study.even_share)
    if not seats:
        yield "No seat wins more or less often than luck explains."
    for seat, wins in seats.items():
        yield f"Seat {seat} wins {_WINS.written(wins)} of games, which luck seldom gives."


def _stock(results: Results) -> Iterator[str]:
    printed = results.study.printed._asdict()
    short = {part: p for part, p in results.most_needed().items() if p.needed > printed[part]}
    if not short:
        yield "The printed pieces, anti-pieces and tokens were enough for every game."
        return
    games = FIGURES["short_of_stock"].written(results.overall("short_of_stock"))
    yield f"The printed kit runs short in {games} of games."
    for part, (needed, game) in short.items():
        what = part.replace("_", "-") + " of a colour" * (part != "tokens")
        yield f"Game {game} needs {needed} {what}, and {printed[part]} are printed."


def _named(estimates: Mapping[str, Estimate], figure: str) -> str:
    names = [f"“{name}” ({FIGURES[figure].value(each.value)})" for name, each in estimates.items()]
    return listed(names, most=_MOST_NAMED + 1)
