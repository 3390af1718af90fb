"""`pdf --first-game`."""

from collections import Counter

import pytest

from tests.places import ROOT
from tests.printed import page_texts, read_pdf

CLOVER = "pdf", "clover", "--paper", "a4", "--json"


@pytest.fixture
def words(write):
    listed = [f"Word{letter}{other}" for letter in "abcdefghijklmnop" for other in "uvwxyz"]
    return "--keywords", write("words.txt", "\n".join(listed))


@pytest.mark.parametrize(("players", "sheets"), [((), 1 + 4 + 2), (("--players", 2), 1 + 2 + 1)])
def test_it_holds_the_rules_and_a_board_and_five_cards_each(players, sheets, words, run):
    [file] = run(*CLOVER, *words, "--first-game", *players).json["files"]
    assert file == "output/clover-first-game-a4.pdf"
    pages, table = page_texts(file), players[1] if players else 4
    assert len(pages) == sheets and "Write your clues" in pages[0]
    assert sum("SCORE" in page for page in pages[1:]) == table
    assert " ".join(pages).count("Word") == table * 5 * 4


def test_the_rest_can_follow_and_a_second_print_forgets_nothing(words, run):
    run(*CLOVER, *words, "--first-game")
    rest = run(*CLOVER, *words, "--changed", "--only", "cards").json
    assert (len(rest["new"]), rest["take_out"]) == (24 - 20, [])
    run(*CLOVER, *words, "--first-game")
    assert run(*CLOVER, *words, "--changed", "--only", "cards").json["new"] == []


@pytest.mark.parametrize("fixed", ["Wordau", "Wordhx", "Wordpz"])
def test_a_first_game_after_an_edit_leaves_the_other_cards_in_hand(fixed, words, run):
    run(*CLOVER, *words, "--only", "cards")
    words[1].write_text(words[1].read_text().replace(fixed, "Zebra"))
    [file] = run(*CLOVER, *words, "--first-game").json["files"]
    is_printed = "Zebra" in " ".join(page_texts(file))
    rest = run(*CLOVER, *words, "--changed", "--only", "cards").json
    [old] = rest["take_out"]
    assert fixed in old and rest["new"] == [old.replace(fixed, "Zebra")] * (not is_printed)


def test_a_first_game_of_another_deal_is_added_to_the_cards_in_hand(words, run):
    run(*CLOVER, *words, "--only", "cards")
    run(*CLOVER, *words, "--first-game", "--seed", 1)
    rest = run(*CLOVER, *words, "--changed", "--only", "cards").json
    assert (len(rest["new"]), len(rest["take_out"])) == (24 - 20, 24)


def test_too_few_cards_for_the_table_is_an_error(words, run):
    [problem] = run(*CLOVER, *words, "--first-game", "--players", 5, status=1).json["problems"]
    assert problem["kind"] == "first-game-too-few" and "enough for 4" in problem["remedy"]


@pytest.mark.parametrize(
    "slip", ["--players 3", "--first-game --only cards", "--first-game --changed"]
)
def test_flags_that_do_not_go_together(slip, run):
    assert "--first-game" in run("pdf", *slip.split(), status=2).stderr


@pytest.mark.slow
def test_vogonzendo_for_four_is_whole_within_nine_sheets_and_sixty_cuts(run):
    [file] = run("pdf", "zendo", "--first-game", "--paper", "a4", "--json").json["files"]
    opening, *_, board, counters, cards, rest = pages = read_pdf(file)
    cuts = sum(len(lines) for page in (counters, cards, rest) for lines in page.cuts())
    assert len(pages) <= 9 and cuts <= 60
    assert f"| {len(pages)} | {cuts} |" in (ROOT / "docs/printing.md").read_text("utf-8")
    assert "inkref table" in opening.text and "NORTH" in board.text
    words = Counter(run.text for page in (cards, rest) for run in page.words)
    # Half of the 40 easy cards, in their proportions. Each card has its name twice.
    assert (words["colour"], words["relation"]) == (14, 6)
    assert [words[name] for name in ("Red", "Green", "Blue")] == [2 * 3] * 3
    assert all(words[text] for text in ("and", "or", "not", "FIRST GAME"))
