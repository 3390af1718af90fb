import pytest

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder
from inkref.kits.zendo.parts import Stock
from inkref.playtest.zendo.report.findings import findings
from inkref.playtest.zendo.report.verdict import verdict
from inkref.playtest.zendo.run import Report, run_playtest
from inkref.playtest.zendo.study.figures import Key
from inkref.playtest.zendo.study.observer import FiguresOfGame
from inkref.playtest.zendo.study.plan import Content, Study
from inkref.playtest.zendo.study.results import Results, difficulty_of
from inkref.problems import Problems
from inkref.zendo import Summary
from inkref.zendo.bots.bot_game import Lineup
from inkref.zendo.cards import STANDARD_CARDS
from inkref.zendo.parsing.tokens import cards_in
from inkref.zendo.play.narration import headline

PRINTED = Stock(25, 20, 48)
BUILT_IN = load_clause_deck(content_folder(), Problems()).pile


def run_study(study):
    return run_playtest(study, advice=False).results


def content(deck, *rules):
    cards = tuple(cards_in(deck, STANDARD_CARDS)) * 28 if isinstance(deck, str) else deck
    return Content(cards, {rule: Summary.parse(rule) for rule in rules})


def values(results, scope, subject, *figures):
    return [results.estimate(Key(scope, subject, figure)).value for figure in figures]


def test_a_deck_of_numbers_strands_every_card_and_ties_every_game():
    results = run_study(Study(content("2", "Piece"), Lineup(), PRINTED, games=20))
    assert values(results, "card", "2", "stranded", "pick") == [1, 4]
    expected = {
        "plays": 25,
        "quiet_plays": 1,
        "tail": 25,
        "negative_plays": 0,
        "tokens_collected": 0,
        "empty_purses": 1,
        "ties": 1,
        "first_seat_wins": 0.25,
        "disagreement": 0,
        "cards_used": 0,
        "forbid_nothing": 1,
        "forbid_everything": 0,
    }
    assert {figure: results.overall(figure).value for figure in expected} == expected
    assert "Often stranded: “2” (100%)." in findings(results)[1]
    assert "100% of games are tied." in verdict(Report(results, None, [], None)).points


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        ((56, 56, 56, 32), ("No fault stands out.", [])),
        ((60, 60, 60, 20), ("The seat matters.", ["Players win 10% from seat 4."])),
    ],
)
def test_the_verdict_blames_a_seat_only_if_its_whole_interval_is_unfair(wins, expected):
    results = Results(Study(content("2", "Piece"), Lineup(), PRINTED, games=sum(wins)))
    for winner, games in enumerate(wins):
        seats = {Key("seat", str(seat + 1), "wins"): (seat == winner, 1) for seat in range(4)}
        for _ in range(games):
            results.add(FiguresOfGame("Piece", seats, {}, (0, 0, 0)), None)
    assert list(results.standing_out("seat", "wins", 0.25)) == ["4"]
    assert verdict(Report(results, None, [], None)) == expected


def test_disagreement_is_the_share_of_plays_judged_differently():
    results = run_study(Study(content("2", "not Green"), Lineup(bots=("greedy",)), PRINTED, 20))
    assert results.overall("disagreement").value == 0.25
    assert results.difficulty("not Green") == 3


def test_negative_plays_and_the_stock_are_counted():
    # Only red may go down, and only once. Summaries of seven `Piece` cards forbid all or nothing.
    rule = "Red and (not (At least 2 of Piece))"
    results = run_study(Study(content("Piece", rule), Lineup(bots=("greedy",)), PRINTED, games=20))
    assert values(results, "rule", rule, "negative_plays", "short_of_stock") == [1, 1]
    assert results.overall("forbid_everything").value == 1
    assert results.most_needed() == {"pieces": (0, 1), "anti_pieces": (25, 1), "tokens": (28, 1)}
    assert "Game 1 needs 25 anti-pieces of a colour, and 20 are printed." in findings(results)[-1]


def test_greedy_agrees_better_than_random_and_beats_it_beyond_noise():
    rules = content(BUILT_IN, "not (Red Adjacent to Blue)", "not (Piece Adjacent to Green)")
    results = run_study(Study(rules, Lineup(bots=("greedy", "random")), PRINTED, games=40))
    greedy, random = (results.estimate(Key("bot", b, "disagreement")) for b in ("greedy", "random"))
    assert greedy.high < random.low
    assert results.overall("greedy_lead").low > 0.1


def test_the_same_content_differs_in_nothing():
    same = content(BUILT_IN, "not Green")
    changes = run_study(Study(same, Lineup(), PRINTED, games=20, against=same)).changes()
    assert {(change.difference.value, change.beyond_noise) for change in changes} == {(0, False)}


def test_a_real_difference_is_beyond_noise_and_an_equal_figure_is_not():
    own, other = content("2", "Piece"), content("Piece", "Piece")
    results = run_study(Study(own, Lineup(bots=("greedy",)), PRINTED, games=20, against=other))
    overall = {c.key.figure: c for c in results.changes() if c.key.scope == "overall"}
    assert (overall["cards_used"].difference.value, overall["cards_used"].beyond_noise) == (7, True)
    assert not overall["plays"].beyond_noise


def test_a_rule_meets_the_same_seeds_whatever_other_rules_there_are():
    own, other = content("2", "Red", "Blue"), content("2", "Green", "Blue")
    study = Study(own, Lineup(), PRINTED, games=4, against=other)
    pairs = [(a and a.seed, b and b.seed) for a, b in study.pairings()]
    assert pairs[:3] == [("0 Red 0", None), ("0 Blue 0", "0 Blue 0"), (None, "0 Green 0")]
    assert [a for a, _ in study.pairings() if a] == [study.game(n) for n in (1, 2, 3, 4)]


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", [1, 2, 3, 4, 5])
def test_the_rules_printed_with_a_difficulty_measure_as_that_difficulty(difficulty):
    rules = load_official_rules(content_folder(), STANDARD_CARDS, Problems())
    level = {rule.id: rule.summary for rule in rules if rule.difficulty == difficulty}
    results = run_study(Study(Content(BUILT_IN, level), Lineup(), PRINTED, games=24))
    assert difficulty_of(results.overall("disagreement").value) == difficulty


def test_dead_time_is_that_of_the_written_game():
    study = Study(content(BUILT_IN, "not (Red Adjacent to Piece)"), Lineup(), PRINTED, games=1)
    lines = [(headline(s), s.before.tokens != s.after.tokens) for s in study.game(1).play().steps]
    lines = lines[4 * 8 :]  # After the draft and the trees.
    plays = [moved for line, moved in lines if " plays " in line]
    last = max(at for at, (_, moved) in enumerate(lines) if moved)
    assert values(run_study(study), "overall", "", "claims", "quiet_plays", "tail") == [
        sum(" claims " in line for line, _ in lines),
        plays.count(False) / len(plays),
        sum(" plays " in line for line, _ in lines[last + 1 :]),
    ]
    assert 0 < plays.count(False) < len(plays)
