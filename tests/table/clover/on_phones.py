"""What a player does in So Clover! on screen, in Chromium."""

import re

from playwright.sync_api import expect

from tests.table.visitor import CLUES

SPACES = ("top left", "top right", "bottom right", "bottom left")


def own_cards(screen):
    """As a player reads them off their clover, each clockwise from the top."""
    screen.sees("write your clues")
    cards = screen.page.get_by_role("button", name="Flag a keyword").all()
    return [
        re.search(r": (.*)\. Flag", c.get_attribute("aria-label"))[1].split(", ") for c in cards
    ]


def clue_boxes(screen):
    return screen.page.get_by_role("textbox", name="clue, for")


def write_clues(screen):
    cards = own_cards(screen)
    for box, clue in zip(clue_boxes(screen).all(), CLUES, strict=True):
        box.fill(clue + "s" * 3)
    screen.move("Hand in my clues")
    return cards


def card_with(screen, word):
    return screen.page.locator(".keyword-card", has=screen.page.get_by_text(word, exact=True))


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(screen, word, space, meanwhile=lambda: None, first_step=None):
    """With a finger, as the browser gets it from a touch screen."""
    card = card_with(screen, word)
    card.hover(trial=True)
    start, end = middle(card), middle(screen.page.locator(".card-space").nth(space))
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    glass = screen.page.context.new_cdp_session(screen.page)

    def touch(kind, *points):
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start)
    if first_step:
        touch("touchMove", {axis: start[axis] + first_step[axis] for axis in "xy"})
    touch("touchMove", halfway)
    meanwhile()
    touch("touchMove", {axis: (halfway[axis] + end[axis]) / 2 for axis in "xy"})
    touch("touchMove", end)
    touch("touchEnd")
    expect(screen.page.locator(".card-space").nth(space)).to_contain_text(word)


def tap_onto(screen, word, space):
    card_with(screen, word).locator(".lift").tap()
    with screen.moving():
        screen.button(f"Put it on the {SPACES[space]} space").tap()


def key_onto(screen, word, space):
    screen.enter_on(card_with(screen, word).locator(".lift"))
    with screen.moving():
        screen.enter_on(screen.button(f"Put it on the {SPACES[space]} space"))


def turn_up(screen, word, press=lambda control: control.click()):
    card = card_with(screen, word)
    while card.locator(".word.top").inner_text() != word:
        with screen.moving():
            press(card.locator(".turn"))


def fill_the_clover(screen):
    """With whichever cards come first."""
    while screen.page.locator(".card-space:not(:has(.keyword-card))").count():
        screen.page.get_by_role("button", name="Loose card").first.click()
        with screen.moving():
            screen.page.keyboard.press("Enter")


def check(screen):
    screen.tap("Check the clover")
    screen.move("Yes, check it")


def pass_round(screen, names, decoys=1):
    screen.follow("Play So Clover!")
    screen.fill("Decoy cards for each board", str(decoys))
    for number, name in enumerate(names, 1):
        screen.fill(f"Player {number}", name)
    screen.tap("Start the game")
    screen.tap("Everyone: we pass it round")
    cards = []
    for name in names:
        screen.tap(f"Show {name}’s cards", f"I am {name}")
        cards.append(write_clues(screen))
        expect(screen.button("Seat: everyone")).to_be_visible()
        expect(screen.page.locator(".keyword-card")).to_have_count(0)
    screen.move(f"Solve {names[0]}’s clover")
    return cards
