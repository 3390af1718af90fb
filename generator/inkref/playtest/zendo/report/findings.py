"""The few plain sentences that open a report. Each says only what the intervals bear out."""

from collections.abc import Iterator, Mapping

from inkref.playtest.statistics import Estimate
from inkref.playtest.zendo.study.figures import FIGURES, Key
from inkref.playtest.zendo.study.results import FEWEST_GAMES, Change, Results
from inkref.problems import counted, listed
from inkref.zendo.board import SPACES
from inkref.zendo.cards import Number, Relation
from inkref.zendo.play.state import HAND_SIZE

_MOST_NAMED = 3
_OFTEN_STRANDED = 0.25


def findings(results: Results) -> list[str]:
    if results.study.games < FEWEST_GAMES:
        return [f"Fewer than {FEWEST_GAMES} games tell little. Play more with --games."]
    topics = (
        _changes,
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


def subject_of(change: Change) -> str:
    scope, subject, figure = change.key
    return FIGURES[figure].label + (f", {scope} {subject}" if subject else "")


def _changes(results: Results) -> Iterator[str]:
    if not results.study.against:
        return
    own, other = (set(each.deck) for each in (results.study.content, results.study.against))
    for whose, cards in (("this", own - other), ("the other", other - own)):
        if names := sorted(f"“{card}”" for card in cards):
            yield f"Only {whose} deck has {listed(names, 'and')}."
    changes = results.changes()
    real = [change for change in changes if change.beyond_noise]
    yield (
        f"With the other content, {len(real) or 'none'} of {counted(len(changes), 'figure')} "
        f"{'differs' if len(real) < 2 else 'differ'} beyond noise."
    )
    for change in real[:_MOST_NAMED]:
        figure = FIGURES[change.key.figure]
        here, there = figure.value(change.own.value), figure.value(change.other.value)
        yield f"{subject_of(change)}: {here} with this content, and {there} with the other."


def _draft(results: Results) -> Iterator[str]:
    if (used := results.overall("cards_used")).samples:
        bot = results.study.lineup.bots[0]
        yield f"The {bot} bot uses {used.value:.1f} of its {HAND_SIZE} cards."
    if stranded := _above(
        results.standing_out("card", "stranded", _OFTEN_STRANDED), _OFTEN_STRANDED
    ):
        yield f"Often stranded: {_named(stranded, 'stranded')}."


def _large_numbers(results: Results) -> Iterator[str]:
    deck, house = dict.fromkeys(results.study.content.deck), results.study.lineup.house
    relations = [card for card in deck if isinstance(card, Relation)]
    most = max((len(card.steps_under(house)) for card in relations), default=len(SPACES))
    if large := [f"“{card}”" for card in deck if isinstance(card, Number) and card.value > most]:
        yield (
            f"No relation in the deck gives a piece more than {counted(most, 'partner')}, so "
            f"{listed(large, 'and')} can be reached only in a count of the whole board."
        )


def _winning_cards(results: Results) -> Iterator[str]:
    edges = results.standing_out("card", "winning_edge", 0)
    winning = _above(edges, 0)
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
    wins, fair = results.overall("lenient_wins"), 1 / results.study.lineup.players
    if wins.samples >= FEWEST_GAMES:
        yield (
            f"The lenient bot, which tries to forbid nothing, wins {FIGURES['wins'].written(wins)} "
            f"of its games; an even share is {fair:.0%}."
        )
    best = _above(results.standing_out("rule", "lenient_wins", fair), fair)
    if best and len(results.games_by_rule) > 1:
        yield f"It clearly beats that share under {_named(best, 'wins')}."


def _dull_rules(results: Results) -> Iterator[str]:
    ties = _above(results.standing_out("rule", "ties", 1 / 3), 1 / 3)
    if ties:
        yield f"Over a third of games are tied under {_named(ties, 'ties')}."
    purses = _above(results.standing_out("rule", "empty_purses", 1 / 2), 1 / 2)
    if purses:
        yield f"Most players run out of tokens under {_named(purses, 'empty_purses')}."


def _seats(results: Results) -> Iterator[str]:
    seats = results.standing_out("seat", "wins", 1 / results.study.lineup.players)
    if not seats:
        yield "No seat wins more or less often than luck explains."
    for seat, wins in seats.items():
        yield f"Seat {seat} wins {FIGURES['wins'].written(wins)} of games, which luck seldom gives."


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


def _above(estimates: Mapping[str, Estimate], level: float) -> dict[str, Estimate]:
    return {name: estimate for name, estimate in estimates.items() if estimate.value > level}


def _named(estimates: Mapping[str, Estimate], figure: str) -> str:
    names = [f"“{name}” ({FIGURES[figure].value(each.value)})" for name, each in estimates.items()]
    return listed(names, most=_MOST_NAMED + 1)
