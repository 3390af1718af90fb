"""Whole games of VogonZendo on screen, in Chromium."""

import re

from playwright.sync_api import expect

from tests.table.screen import LAPTOP, SMALL_PHONE
from tests.table.zendo.steps import (
    build_suggested_tree,
    hand,
    in_view,
    start_on_screen,
    take_button,
    take_first_card,
    touch,
)

NEXT_MOVE = '.answers .primary, [data-key="answer"]:not(:has(~ .primary))'


def test_two_phones_by_touch_and_a_keyboard_round_a_shared_laptop(start_table, open_screen, run):
    table = start_table("--seed", "1", "--house", "hand=3")
    shared, cy = (open_screen(table.address, LAPTOP) for _ in range(2))
    ada, bo = (open_screen(table.address, SMALL_PHONE) for _ in range(2))
    start_on_screen(shared, "Ada", "Bo", "Cy")
    shared.passes_axe()
    shared.tap("Start the game", "Everyone: we pass it round")
    players = {"Ada": (ada, touch), "Bo": (bo, touch), "Cy": (cy, cy.enter_on)}
    for name, (screen, _) in players.items():
        screen.join(name, dealt_here=True)

    touch(hand(ada).last)
    ada.passes_axe()
    shared.passes_axe()
    expect(shared.page.locator("img.clause")).to_have_count(0)
    for pick in range(1, 4):
        for screen, press in players.values():
            if (screen, pick) == (bo, 2):
                touch(hand(bo).first)
                bo.tap("Discard", "No", "Discard", "Discard it")
            else:
                take_first_card(screen, pick, press, picks=3)
    expect(bo.page.get_by_role("list", name="Your cards").locator("img")).to_have_count(2)

    build_suggested_tree(ada, touch)
    ada.passes_axe()
    build_suggested_tree(bo, touch)
    expect(shared.page.get_by_text("✓ Built")).to_have_count(2)
    expect(shared.page.locator(".laid, .tree")).to_have_count(0)
    build_suggested_tree(cy, cy.enter_on, is_last=True)
    expect(shared.page.locator(".laid")).to_have_count(3)
    ada.sees("The trees are shown")
    ada.passes_axe()

    with ada.moving():
        touch(ada.button("red"))
        touch(ada.space("c3"))
    shared.sees(re.compile("Ada (plays|tries) red c3"))
    first = 1 if shared.page.get_by_text("Ada plays").count() else 0
    asked = list(players)
    for name in (list(players) * 2)[first:][:3]:
        screen, press = players[name]
        press(screen.button("I have no play"))
        for rival in [rival for rival in asked if rival != name]:
            screen, press = players[rival]
            press(screen.button("Stop asking until the board changes"))
            asked.remove(rival)
    shared.sees("Everyone has passed")
    for screen in (shared, ada, bo, cy):
        screen.sees(re.compile("wins!|share the win!"))
    shared.passes_axe()
    scores = run("zendo", "score", shared.download(), "--json").json["scores"]
    shown = shared.page.get_by_role("list", name="Final scores").get_by_role("listitem")
    assert set(shown.all_text_contents()) == {f"{tokens}{name}" for name, tokens in scores.items()}


def test_one_phone_passed_round_hides_each_hand(start_table, open_screen):
    phone = open_screen(start_table("--seed", "1").address, SMALL_PHONE)
    start_on_screen(phone, "Ada", "Bo", "Sharp bot")
    phone.tap("Start the game", "Everyone: we pass it round")
    order = ["Ada", "Bo"]
    for pick in range(1, 8):
        for name in order:
            if name != order[0] or pick == 1:
                expect(phone.page.locator("img.clause")).to_have_count(0)
                phone.tap(f"{name}’s pick", f"I am {name}")
            expect(phone.page.get_by_text("✓ Picked")).to_have_count(1 + (name != order[0]))
            phone.sees(f"{name}: pick {pick}")
            if (name, pick) == ("Ada", 1):
                touch(hand(phone).last)
                in_view(hand(phone).first, take_button(phone))
            take_first_card(phone, pick, phone.click)
        order.reverse()  # Whoever ends a round keeps the phone, and begins the next.
    build_suggested_tree(phone, phone.click)
    expect(phone.page.locator("img.clause, .tree")).to_have_count(0)
    phone.tap("Ada’s tree", "I am Ada")
    build_suggested_tree(phone, phone.click, is_last=True)
    expect(phone.button("Seat: everyone")).to_be_visible()
    phone.move("I have no positive play")
    phone.sees(re.compile("The referee finds|The claim stands"))


def test_a_guided_game_from_the_first_page_to_the_end(start_table, open_screen):
    phone = open_screen(start_table("--seed", "3", "--house", "length=short").address, SMALL_PHONE)
    phone.follow("Learn the game")
    phone.fill("Your name", "Ada")
    phone.page.get_by_label("Bots move").select_option(label="At once")
    phone.passes_axe()
    phone.tap("Start the guided game")
    phone.sees("Good pick")
    for pick in range(1, 8):
        take_first_card(phone, pick, phone.click)
    phone.tap("Build your tree", "Suggest a tree")
    phone.sees(re.compile("This (forbids|allows)"))
    phone.passes_axe()
    phone.tap("Lay it out", "Show them")

    phone.tap("red")
    phone.click(phone.space("c3"))
    phone.sees("Red c3 is permitted")
    expect(phone.button("Undo")).to_be_disabled()
    phone.passes_axe()
    phone.move("Play red c3")
    phone.sees("Your turn")
    phone.tap("green")
    free = phone.page.get_by_role("button", name=re.compile("^(c2|c4|b3|d3): empty"))
    phone.click(free.first)
    phone.sees("is not permitted. If you try it:")
    in_view(phone.page.locator(".reasons"))
    phone.page.reload()

    ended, move = phone.page.get_by_text("The review"), phone.page.locator(NEXT_MOVE)
    while expect(ended.or_(move).first).to_be_visible() or not ended.count():
        with phone.moving():
            move.first.press("Enter")
    phone.sees("Guided")
    assert "guided: true" in phone.download().read_text("utf-8")
