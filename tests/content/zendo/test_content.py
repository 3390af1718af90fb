import pytest

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems
from inkref.zendo import Board
from inkref.zendo.analysis.illustration import illustrate
from inkref.zendo.cards import STANDARD_CARDS
from inkref.zendo.judging.plays import Plays

RULES = load_official_rules(content_folder(), STANDARD_CARDS, Problems())


def test_the_deck_has_all_sixteen_kinds_and_seats_six():
    deck = load_clause_deck(content_folder(), Problems())
    assert set(deck.pile) == set(STANDARD_CARDS)
    assert (len(STANDARD_CARDS), sum(entry.copies for entry in deck.glue)) == (16, 48)
    assert 55 <= len(deck.pile) <= 65


def test_the_rules_include_the_samples_and_run_from_easy_to_fiendish():
    readings = {rule.id: str(rule.summary) for rule in RULES}
    assert (
        readings.items()
        >= {
            "all-legal": "Piece",
            "rival-colours": "(not (Red Adjacent to Blue)) and (not (Yellow Adjacent to Green))",
            "blue-keeps-to-blue": "not ((not Blue) Adjacent to Blue)",
            "red-needs-three": "Red Adjacent to (Exactly 3 of Piece)",
            "yellow-owns-its-column": "(not (Piece North of Yellow)) and vice-versa",
        }.items()
    )
    assert len(RULES) >= 24
    assert {rule.difficulty for rule in RULES} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_rule_leaves_a_game_to_play(rule):
    board = Board()
    for _ in range(12):
        plays = list(rule.summary.legal_plays(board))
        assert plays, f"nothing is legal on {board}"
        board = max(map(board.after, plays), key=lambda next: len(rule.summary.legal_plays(next)))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_printed_example_is_true_and_small(rule):
    board, legal, illegal = illustrate(rule.summary)
    allowed = rule.summary.legal_plays(board)
    assert legal in allowed
    assert illegal in Plays.open_on(board) - allowed or rule.id == "all-legal"
    assert len(list(board.pieces())) <= 8


@pytest.mark.parametrize(
    ("card", "summary", "legal", "illegal"),
    [
        ("{name: Warm, colours: [red, yellow]}", "warm pieces and blue", "blue a1", "green a1"),
        ("{name: Corner, spaces: [a1, e5]}", "not (red and corners)", "blue a1", "red a1"),
        ("{name: South of, direction: south}", "red south of green", "red c1", "red c5"),
        (
            "{name: A knight's move from, steps: [[1, 2]]}",
            "red is a knight’s move from green",
            "red d5",
            "red b1",
        ),
        ("{name: At most, count: at most}", "at most 1 green", "red a1", "green a1"),
        ("{name: '5', number: 5}", "red next to exactly five greens", "blue a1", "red c4"),
        ("{name: Près de, steps: [[0, 1]], also: over}", "red over green", "red c4", "red c2"),
    ],
)
def test_a_card_added_in_yaml_alone_is_judged(card, summary, legal, illegal, run, write):
    write("mine/clauses.yaml", f"add:\n  - {card}\n")
    judge = "zendo", "judge", summary, "--content", "mine", "--json"
    plays = run(*judge, "--board", "...../...../..G../...../.....").json["plays"]
    assert legal in plays
    assert illegal not in plays


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("{name: Gren}", "Did you mean “Green”?"),
        ("{name: Red}", "already in the deck"),
        ("{name: Next to, direction: north}", "already means “Adjacent to”"),
        ("{name: Not red, colours: blue}", "already means “not Red”"),
        ("{name: The, colours: blue}", "a word of its own"),
        ("{name: Warm, colours: [orange]}", "not a colour"),
        ("{name: Warm, colours: []}", "empty"),
        ("{name: Warm, colours: red, number: 3}", "cannot have both"),
        ("{name: On, steps: [[0, 0]]}", "not both 0"),
        ("{name: Many, number: 37}", "from 0 to 36"),
        ("{name: Warm, colours: red, copys: 2}", "Did you mean “copies”?"),
    ],
)
def test_a_wrong_card_is_reported_at_its_line(card, words, run, write):
    write("mine/clauses.yaml", f"add:\n  - {card}\n")
    result = run("zendo", "check", "red", "--content", "mine", status=1)
    assert "clauses.yaml:2:" in result.stderr
    assert words in result.stderr
