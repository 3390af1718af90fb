import time
from pathlib import Path

import pytest

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems
from inkref.zendo import Board, Play
from tests.table.running import new_clover, new_zendo

CLAUSES, RULES = Path("mine/content/clauses.yaml"), Path("mine/content/official-rules.yaml")


def listed(maker, shelf):
    return {item["label"]: item for item in maker.ask("GET", "zendo")[shelf]}


def set_copies(maker, shelf, label, copies, status=200):
    changes = [{"shelf": shelf, "label": label, "copies": copies}]
    return maker.ask("POST", "zendo/copies", status, json={"changes": changes})


def save(maker, shelf, entry, label="", status=200, route="save"):
    was = listed(maker, shelf)[label]["entry"] if label else None
    wish = {"shelf": shelf, "label": label, "was": was, "entry": entry}
    return maker.ask("POST", f"zendo/{route}", status, json=wish)


def as_the_commands_read():
    problems, content = Problems(), content_folder(Path("mine"))
    deck = load_clause_deck(content, problems)
    rules = load_official_rules(content, deck.cards, problems)
    assert list(problems) == []
    return {each.card.name: each for each in deck.clauses}, {rule.id: rule for rule in rules}


def test_each_kind_of_card_can_be_invented_and_a_rule_means_what_was_tapped(maker):
    for name, meaning in {
        "Warm corner": {"colours": ["red", "yellow"], "spaces": ["a1", "e5"]},
        "South of": {"direction": "south"},
        "Leaping": {"steps": [[-1, -2]]},
        "At most": {"count": "at-most"},
        "5": {"number": 5},
    }.items():
        save(maker, "clauses", {"name": name, "text": "", **meaning})
        assert meaning.items() <= listed(maker, "clauses")[name]["entry"].items()
    rule = {"name": "No: #1 <b>", "tree": "not (Red Leaping Blue)", "practice": False}
    assert "<svg" in save(maker, "rules", rule, route="try")["svg"]
    assert not RULES.exists()
    save(maker, "rules", rule)
    cards, rules = as_the_commands_read()
    assert cards["5"].copies == 2 and rules["no-1-b"].name == "No: #1 <b>"
    legal = rules["no-1-b"].summary.legal_plays(Board().after(Play.parse("blue b3")))
    assert Play.parse("red a1") not in legal and Play.parse("red c5") in legal
    assert maker.ask("POST", "/api/zendo/tree", json={"text": "Warm corner"})["whole"]


def test_a_change_leaves_the_rest_of_the_file_as_written_and_can_be_undone(maker, write):
    mine = "# Mine\nformat: 1\nadd:\n  - name: Warm  # good\n    colours: red\n    also: [hot]\n"
    write(CLAUSES, mine)
    [undoing] = set_copies(maker, "clauses", "Warm", 7)["undoing"]
    assert CLAUSES.read_text() == mine.replace("good\n", "good\n    copies: 7\n")
    maker.ask("PUT", "text", name=undoing["name"], base=undoing["base"], data=undoing["text"])
    assert CLAUSES.read_text() == mine
    save(maker, "clauses", {"name": "Cosy", "colours": ["red", "yellow"]}, "Warm")
    set_copies(maker, "clauses", "Red", 0)
    set_copies(maker, "glue", "or", 3)
    cards, _ = as_the_commands_read()
    assert (cards["Cosy"].card.aliases, cards["Cosy"].copies) == (("hot",), 1)
    assert (cards["Red"].copies, listed(maker, "glue")["or"]["copies"]) == (0, 3)
    assert "# Mine" in CLAUSES.read_text() and "# good" in CLAUSES.read_text()


def test_a_rule_is_removed_and_restored_but_the_last_one_stays(maker, write):
    write(RULES, "rules:\n- {id: one, tree: not Red}\n- {id: two, tree: not Blue}\n")
    set_copies(maker, "rules", "one", 0)
    assert list(as_the_commands_read()[1]) == ["two"]
    assert set_copies(maker, "rules", "two", 0, 400)["remedy"] == "Keep one of them."
    set_copies(maker, "rules", "one", 1)
    save(maker, "rules", None, "two")
    assert list(as_the_commands_read()[1]) == ["one"]


@pytest.mark.parametrize(
    ("shelf", "entry", "words"),
    [
        ("clauses", {"name": "red", "colours": ["blue"]}, "is there already"),
        ("clauses", {"name": "not", "colours": ["blue"]}, "cannot be called"),
        ("clauses", {"name": "Long", "number": 5, "text": "word " * 150}, "fit"),
        ("rules", {"name": "Stuck", "tree": "not Piece"}, "allows no first play"),
    ],
)
def test_a_card_that_would_stop_the_print_is_refused_and_nothing_is_written(
    maker, shelf, entry, words
):
    refusal = save(maker, shelf, entry, status=400)
    assert words in refusal["message"] and "yaml" not in str(refusal).casefold()
    assert list(Path("mine/content").iterdir()) == []


def test_a_card_that_a_rule_needs_is_not_deleted(maker):
    save(maker, "clauses", {"name": "Warm", "colours": ["red", "yellow"]})
    save(maker, "rules", {"name": "Cold", "tree": "not Warm"})
    assert "rule needs this card" in save(maker, "clauses", None, "Warm", 400)["message"]


def test_a_card_that_changed_behind_its_form_is_not_overwritten(maker):
    was = listed(maker, "clauses")["Red"]["entry"]
    save(maker, "clauses", {"name": "Red", "text": "Theirs."}, "Red")
    wish = {"shelf": "clauses", "label": "Red", "was": was, "entry": {"name": "Red"}}
    maker.ask("POST", "zendo/save", 409, json=wish)
    assert as_the_commands_read()[0]["Red"].text == "Theirs."


def test_what_a_spreadsheet_sets_is_left_to_it(maker, write):
    write("mine/content/clauses-night.csv", "name,colours,copies\nWarm,red yellow,3\n")
    assert listed(maker, "clauses")["Warm"]["sheet"] == "clauses-night.csv"
    assert "clauses-night.csv" in set_copies(maker, "clauses", "Warm", 1, 400)["message"]
    set_copies(maker, "clauses", "Red", 1)
    cards, _ = as_the_commands_read()
    assert (cards["Warm"].copies, cards["Red"].copies) == (3, 1)


def test_a_fault_in_one_game_does_not_stop_the_other(maker, write):
    keywords = write("mine/content/keywords.yaml", "keywords: [")
    maker.ask("POST", "/api/games", json=new_zendo("AB"))
    keywords.unlink()
    write(RULES, "rules: [")
    refusal = maker.ask("POST", "/api/games", 400, json=new_zendo("AB"))
    assert "official-rules.yaml" in refusal["remedy"]
    maker.ask("POST", "/api/games", json=new_clover("AB", dealtHere=True))


def test_the_bots_can_be_stopped_and_their_report_outlasts_the_studio(open_studio, write):
    def finished(maker):
        while "progress" in (state := maker.ask("GET", "zendo/bots")):
            time.sleep(0.05)
        return state

    write(RULES, "rules:\n- {id: one, tree: not Red, practice: yes}\n")
    maker = open_studio()
    set_copies(maker, "clauses", "Exactly", 40)
    assert maker.ask("POST", "zendo/bots", json={"games": 100_000, "players": 2})["progress"]
    maker.ask("POST", "zendo/bots/cancel", json={})
    assert finished(maker) == {"failure": None, "report": None}
    maker.ask("POST", "zendo/bots", json={"games": 30, "players": 2, "against": ["length=short"]})
    finished(maker)
    report = finished(open_studio())["report"]
    assert report["cards"] == maker.ask("GET", "zendo")["digest"]
    assert "deck needs" in report["verdict"]["headline"]
    assert report["sideBySide"][0]["headings"][1:3] == ["length=full", "length=short"]
    [change] = report["advice"][0]["changes"]
    maker.ask("POST", "zendo/copies", json={"changes": [change]})
    assert as_the_commands_read()[0][change["label"]].copies == change["copies"] != change["was"]
    assert report["cards"] != maker.ask("GET", "zendo")["digest"]
