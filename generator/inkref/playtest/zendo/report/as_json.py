"""The results as `zendo playtest --json` prints them. The manual links here for the fields.

The run: `games`, `seed`, `players`, `bots`, `mistakes`, `house`, `printed` (the kit's stock),
`new_cards` and `new_rules` (those that are not built in), `extra_games` for them, and `files`.
In words: `verdict`, with its `headline` and `points`, and `findings`.

A figure is `{value, low, high, samples}`, with a 95% interval, or null for too few games. Figures
are grouped under `overall`, `by_bot`, `by_seat`, `by_card` and `by_rule`. Those about cards and
summaries are the first bot's, except in `by_bot`.

    wins               the share of games won, with ties split
    first_seat_wins    `wins` of that seat
    lenient_wins       `wins` of that bot
    greedy_lead        greedy's wins, less random's
    lead_over_lenient  greedy's wins, less lenient's
    ties               the share of games with several winners
    cards_used         drafted clause cards in the tree
    disagreement       the share of possible plays that summary and rule judge differently
    forbid_nothing     the share of summaries that forbade no play on the game's boards
    forbid_everything  the share that forbade every play
    stranded           the share of a card's drafted copies that fit no tree
    pick               the average pick at which a card is taken
    winning_edge       wins with a card, less wins without it: a link, not a cause
    plays              pieces and anti-pieces placed in a game
    negative_plays     the anti-pieces' share of those
    quiet_plays        the share that move no token
    tail               plays after the last payment
    claims             claims of no play in a game
    tokens_collected   tokens that pass between players in a game
    empty_purses       the share of players who at some point have no token
    short_of_stock     the share of games that need more than is printed

Each rule also has `games`, `difficulty`, and under `most` the `pieces`, `anti_pieces` and `tokens`
that were `needed`, with the `game` to give to `--save-game`.

These are null unless the run looked for them:

- `against` lists each `scope`, `subject` and `figure` with `own`, `other`, their `difference`
  (other less own) and `beyond_noise`. `against_house` has the other side's house rules.
- `strategies` has `wins[WAY][TABLE]`, the same under `by_rule[ID]`, and `walkovers`, each with
  its `rule`, `way` and `wins[TABLE]`.
- `advice` and `house_advice` list a `subject`, `change`, `reason`, `fault`, the new `copies` of
  each card, and `evidence`: the `figure`, its value `before` and `after`, the `effect` on fresh
  seeds, the effect as first `tried`, and all this as `text`. For a rule, `after` is a limit, not a
  measurement.
"""

from inkref.playtest.zendo.advice.evidence import Advice
from inkref.playtest.zendo.report.findings import all_findings
from inkref.playtest.zendo.report.verdict import verdict
from inkref.playtest.zendo.run import Report
from inkref.playtest.zendo.strategies import Strategies, Walkover
from inkref.playtest.zendo.study.figures import FIGURES_OF, Breakdown, Key
from inkref.playtest.zendo.study.results import Change, Results


def json_report(report: Report) -> dict[str, object]:
    results = report.results
    study, lineup = results.study, results.study.lineup
    return {
        "games": study.games,
        "seed": study.seed,
        "players": lineup.players,
        "bots": list(lineup.bots),
        "mistakes": lineup.mistakes,
        "house": lineup.house.as_dict(),
        "printed": study.printed._asdict(),
        "verdict": verdict(report)._asdict(),
        "findings": all_findings(report),
        "overall": _figures(results, "overall")[""],
        "by_bot": _figures(results, "bot"),
        "by_seat": _figures(results, "seat"),
        "by_card": _figures(results, "card"),
        "new_cards": sorted(study.content.new_cards),
        "new_rules": study.content.new_rules,
        "extra_games": results.extra_games,
        "by_rule": {
            rule: _about_rule(results, rule) | figures
            for rule, figures in _figures(results, "rule").items()
        },
        "against": list(map(_change, results.changes())) if study.against else None,
        "against_house": study.against_house and study.against_house.as_dict(),
        "strategies": report.strategies and _strategies(report.strategies, report.walkovers),
        "advice": _advice_list(report, on_house=False),
        "house_advice": _advice_list(report, on_house=True),
    }


def _advice_list(report: Report, on_house: bool) -> list[dict[str, object]] | None:
    """Scripts take each of `advice` for a card or a rule, so house rules have their own list."""
    if report.advice is None:
        return None
    return [_advice(each) for each in report.advice if bool(each.house) == on_house]


def _strategies(strategies: Strategies, walkovers: list[Walkover]) -> dict[str, object]:
    overall: dict[str, dict[str, object]] = {}
    for (way, table), wins in strategies.overall.items():
        overall.setdefault(way, {})[table] = wins.as_json()
    by_rule: dict[str, dict[str, dict[str, object]]] = {}
    for (way, table, rule), wins in strategies.by_rule.items():
        by_rule.setdefault(rule, {}).setdefault(way, {})[table] = wins.as_json()
    easy = [
        {"rule": rule, "way": way, "wins": {table: w.as_json() for table, w in confirmed.items()}}
        for rule, way, _, confirmed in walkovers
    ]
    return {"wins": overall, "by_rule": by_rule, "walkovers": easy}


def _advice(advice: Advice) -> dict[str, object]:
    return {
        "subject": advice.subject,
        "change": advice.change,
        "reason": advice.reason,
        "fault": advice.fault,
        "copies": {card.name: copies for card, copies in advice.copies.items()},
        "evidence": {
            "figure": advice.figure,
            "before": round(advice.before, 4),
            "after": round(advice.after, 4),
            "effect": advice.effect.as_json(),
            "tried": advice.tried.as_json(),
            "text": advice.evidence,
        },
    }


def _figures(results: Results, scope: Breakdown) -> dict[str, dict[str, object]]:
    return {
        subject: {
            figure: results.estimate(Key(scope, subject, figure)).as_json()
            for figure in FIGURES_OF[scope]
        }
        for subject in results.subjects(scope)
    }


def _about_rule(results: Results, rule: str) -> dict[str, object]:
    return {
        "games": results.games_by_rule[rule],
        "difficulty": results.difficulty(rule),
        "most": {part: peak._asdict() for part, peak in results.peaks[rule].items()},
    }


def _change(change: Change) -> dict[str, object]:
    return {
        **change.key._asdict(),
        "own": change.own.as_json(),
        "other": change.other.as_json(),
        "difference": change.difference.as_json(),
        "beyond_noise": change.beyond_noise,
    }
