"""In Safari's engine: a whole game of each on a small phone, and the studio on a laptop."""

import re
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.table.fixtures import PATIENCE_MS
from tests.table.screen import LAPTOP
from tests.table.visitor import CLUES
from tests.table.webkit import WebKitScreen, webkit

# Selenium warns of its own way of starting this driver.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def phone(start_table, tmp_path):
    with webkit(tmp_path) as driver:
        screen = WebKitScreen(driver, start_table("--seed", "1").address, PATIENCE_MS / 1000)
        yield screen
        assert screen.faults == []


def write_clues(phone, name):
    """Returns the word at the top of each of the player's cards."""
    phone.tap(f"Show {name}’s cards", f"I am {name}")
    phone.sees(f"{name}, write your clues")
    labels = [card.get_attribute("aria-label") for card in phone.all(".lift")]
    tops = [re.search(": (.*?),", label)[1] for label in labels]
    phone.fill("Top clue", tops[0])
    phone.sees("Forbidden.")
    typed = "".join(f"{clue}sss{Keys.RETURN}" for clue in CLUES)
    phone.fill("Top clue", Keys.BACKSPACE * len(tops[0]) + typed)
    phone.until(lambda: len(phone.all(".ruling")) == 4, "a ruling on each clue")
    phone.move("Hand in my clues")
    return tops


def drag_onto(phone, word, space):
    card = next(one for one in phone.all(".lift") if word in words_of(one))
    with phone.moving():
        phone.drag(card, phone.all(".card-space")[space])
    assert word in words_of(phone.find(f'[data-space="{space}"] .lift'))


def words_of(card):
    return re.search(": ([^.]*)", card.get_attribute("aria-label"))[1].split(", ")


def turn(phone, space):
    with phone.moving():
        phone.click(f'[data-space="{space}"] .turn')


def lay(phone, word, space):
    drag_onto(phone, word, space)
    edge = words_of(phone.find(f'[data-space="{space}"] .lift')).index(word)
    for _ in range(-edge % 4):
        turn(phone, space)
    assert phone.find(f'[data-space="{space}"] .word.top').text == word


def check(phone):
    phone.tap("Check the clover")
    phone.move("Yes, check it")


def test_a_whole_game_of_so_clover(phone):
    phone.tap("Play So Clover!")
    phone.fill("Player 1", "Ada")
    phone.fill("Player 2", "Bo")
    phone.tap("Start the game", "Everyone: we pass it round")
    adas, bos = write_clues(phone, "Ada"), write_clues(phone, "Bo")

    phone.move("Solve Ada’s clover")
    assert phone.has_in_sight(".guide, .clover-table, .keyword-card")
    drag_onto(phone, adas[0], 3)  # And from there on to its own space.
    for space, word in enumerate(adas):
        lay(phone, word, space)
    turn(phone, 3)
    check(phone)
    phone.sees("3 cards right. Last attempt!")
    lay(phone, adas[3], 3)
    check(phone)
    phone.sees("4 points: 3 right, then 4")

    phone.move("Solve Bo’s clover")
    phone.click(".lift", bos[3])
    phone.move("Put it on the top left space")  # The next card pushes it off.
    for space, word in enumerate(bos):
        lay(phone, word, space)
    check(phone)
    phone.sees("Team score: 10 of 12")


def test_a_whole_game_of_vogonzendo_against_a_bot(phone):
    phone.tap("Play VogonZendo")
    phone.fill("Player 1", "Ada")
    phone.choose("Who plays seat 2", "Sharp bot")
    phone.choose("Bots move", "At once")
    phone.choose("Official rule", "Rival Colours")
    phone.choose("Who starts", "Player 1")
    phone.choose("The game is", "short: about half the plays")
    phone.tap("Start the game")
    for pick in range(1, 8):
        phone.sees(f"Pick {pick} of 7")
        phone.until(lambda size=8 - pick: len(phone.all(".offer")) == size, "the next hand")
        phone.click(".offer")
        assert phone.has_in_sight(".hand, .picking")
        phone.tap("Take ")
    phone.tap("Build your tree", "Suggest a tree")
    phone.sees("Clear")
    phone.tap("Lay it out", "Show them")

    phone.sees("Your turn")
    assert phone.has_in_sight(".space, .tray .colour")
    phone.click(".colour", "red")
    with phone.moving():
        phone.click(".space", "c3")
    phone.sees("red c3")
    # Ada then claims to have no play, and makes any that she is forced to.
    answers, scores = ".answers button", '[aria-label="Final scores"]'
    while phone.find(f"{answers}, {scores}") and not phone.all(scores):
        with phone.moving():
            phone.click(answers)
    phone.sees("The short game is over")


def test_the_studio_shows_typed_words_and_saves_a_change(start_table, tmp_path):
    address = start_table("mine", command="studio").address
    with webkit(tmp_path) as driver:
        laptop = WebKitScreen(driver, address, PATIENCE_MS / 1000, LAPTOP)
        laptop.fill("Keywords", Keys.RETURN.join(["Crab", "Dune", "Ferry", "Gull"]))
        laptop.sees("4 keywords")
        drawn = "return document.querySelector('img[alt*=Ferry]')?.naturalWidth"
        laptop.until(lambda: laptop.run(drawn), "the card")
        laptop.tap("VogonZendo", "One more Red")
        laptop.until(Path("mine/content/clauses.yaml").exists, "the change to be saved")
        laptop.tap("Any other deck")
        laptop.sees("Each row makes a card")
        laptop.run("document.querySelector('.cells textarea').focus()")
        driver.switch_to.active_element.send_keys("Wolf, grey", Keys.RETURN, "Owl")
        laptop.sees("2 cards from 2 rows")
        assert '"Wolf, grey",' in Path("mine/cards.csv").read_text("utf-8")
        assert laptop.faults == []
