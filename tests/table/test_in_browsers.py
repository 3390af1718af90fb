"""Whole games in Chromium, against a real `inkref table`."""

import re

from playwright.sync_api import expect

from tests.table.screen import LAPTOP
from tests.table.visitor import CLUES, WORDS

SIDES = ("Top", "Right", "Bottom", "Left")


def write_board(screen):
    for side, name in enumerate(SIDES):
        screen.fill(f"{name} pair: first keyword", WORDS[2 * side])
        screen.fill(f"{name} pair: second keyword", WORDS[2 * side + 1])
        screen.fill(f"{name} clue", CLUES[side])


def on_board(screen, owner, name):
    board = screen.page.get_by_role("region", name=f"{owner}’s board")
    return board.get_by_role("button", name=name, exact=True)


def score(screen, owner, right, confirming=False):
    with screen.moving():
        on_board(screen, owner, str(right)).click()
        if confirming:
            screen.tap(f"Yes, {right} right")


def test_zendo_on_one_phone_sized_screen(start_table, open_screen, run):
    phone, markup = open_screen(start_table().address), "<b>Cy</b>"
    phone.start_zendo(["Ada", "Bo", markup])

    phone.tap("Enter Ada’s tree", "Red", "Adjacent to", "Blue", "not", "and", "not", "At least")
    expect(phone.button("Yellow")).to_have_count(0)
    phone.tap("or", "3", "4", "Yellow")
    phone.sees("(not (Red Adjacent to Blue)) and (not (At least (3 or 4) of Yellow))")
    phone.lay_out()
    phone.tap("Enter Bo’s tree")
    phone.fill("Or type it", "not gren")
    phone.tap("Read")
    phone.sees("Did you mean “Green”?")
    phone.fill("Or type it", "not green or yellow")
    phone.tap("Lay it out", "not (Green or Yellow)")
    phone.lay_out()
    phone.tap(f"Enter {markup}’s tree")
    phone.move("I have no tree")

    phone.play("green c3")
    phone.sees("Bo pays Ada: Bo’s tree allows no green piece")
    expect(phone.space("c3")).to_have_accessible_name("c3: green, offending")
    phone.play("red a1")
    phone.play("blue a2")
    phone.sees(f"{markup} has no token to pay the bank")
    phone.move("Undo")
    phone.move("I have no positive play")
    phone.play("blue e5")
    phone.move("Bo proposes nothing")
    phone.move("Play blue e5")
    phone.move("I have no positive play")
    phone.move("No more proposals")
    phone.play("anti blue b1")
    expect(phone.space("b1")).to_have_accessible_name(re.compile("b1: empty, anti blue"))
    for kind in ("positive", "negative") * 3:
        phone.move(f"I have no {kind} play")
        phone.move("No more proposals")

    phone.sees("Ada wins!")
    phone.sees("Ada’s claim of no positive play was false")
    scored = run("zendo", "score", phone.download(), "--json").json
    assert scored["scores"] == {"Ada": 9, "Bo": 0, markup: 0}


def test_zendo_on_several_phones_through_a_reload_and_a_crash(start_table, open_screen):
    table = start_table("--lan")
    laptop = open_screen(table.address, LAPTOP)
    expect(laptop.page.get_by_alt_text("QR code")).to_have_js_property("complete", True)
    ada, bo = open_screen(table.address), open_screen(table.address)
    laptop.start_zendo(["Ada", "Bo"])
    ada.join("Ada")
    bo.join("Bo")
    bo.tap("Enter Bo’s tree", "not")
    ada.type_tree("Ada", "not red next to blue")
    bo.tap("Yellow")
    bo.lay_out()
    expect(bo.button("Change Ada’s tree")).to_have_count(0)
    expect(laptop.button("Change Bo’s tree")).to_be_visible()
    bo.tap("Change Bo’s tree", "Yellow, in the tree", "Remove", "Green")
    bo.lay_out()

    ada.sees("Bo’s tree is changed")
    expect(bo.button("green")).to_be_disabled()
    ada.play("green c3")
    laptop.sees("Bo pays Ada")
    expect(laptop.button("Change Bo’s tree")).to_have_count(0)
    bo.page.reload()
    bo.sees("Tap a colour")

    table.kill()
    expect(laptop.page.get_by_text("The table is not answering")).to_be_visible()
    table.start()
    expect(laptop.page.get_by_text("The table is not answering")).to_be_hidden()

    for claimant, rival, name in ((bo, ada, "Ada"), (ada, bo, "Bo")):
        for kind in ("positive", "negative"):
            claimant.tap(f"I have no {kind} play")
            rival.tap(f"{name} proposes nothing")
    for screen in (laptop, ada, bo):
        screen.sees("Ada wins!")


def test_zendo_by_keyboard_alone(start_table, open_screen):
    laptop = open_screen(start_table().address, LAPTOP)
    page, keys = laptop.page, laptop.page.keyboard
    laptop.enter_on(page.get_by_role("link", name="Play VogonZendo"))
    laptop.tab_to(page.get_by_role("radio", name="On screen"))
    keys.press("ArrowDown")
    laptop.tab_to(page.get_by_role("textbox", name="Player 1"))
    keys.type("Ada")
    keys.press("Tab")
    keys.type("Bo")
    for label, choice in (("Official rule", "Anything"), ("Who starts", "Player")):
        laptop.tab_to(page.get_by_label(label))
        keys.type(choice)
    laptop.enter_on(laptop.button("Start the game"))
    for name, card in (("Ada", "Red"), ("Bo", "Blue")):
        laptop.enter_on(laptop.button(f"Enter {name}’s tree"))
        laptop.enter_on(laptop.button(card))
        expect(laptop.button("Clear")).to_be_visible()
        laptop.enter_on(laptop.button("Lay it out"))
        expect(page.get_by_role("dialog")).to_have_count(0)

    laptop.tab_to(laptop.space("c3"))
    for presses in (("r", "ArrowUp", "Enter"), ("ArrowLeft", "b", "Space")):
        with laptop.moving():
            for key in presses:
                keys.press(key)
    expect(laptop.space("b4")).to_have_accessible_name(re.compile("b4: blue"))
    laptop.tab_to(laptop.button("I have no positive play"))
    for _ in range(8):
        with laptop.moving():
            keys.press("Enter")
    laptop.sees("Ada and Bo share the win!")


def test_clover_on_one_screen_passed_round(start_table, open_screen, run):
    phone = open_screen(start_table().address)
    phone.start("So Clover!", ["Ada", "Bo", "Cy"])
    on_board(phone, "Ada", "Check clues in private").click()
    phone.fill("Top pair: first keyword", "acor")
    phone.tap("Acorn")
    expect(phone.page.get_by_label("Top pair: first keyword")).to_have_value("Acorn")
    write_board(phone)
    phone.fill("Top clue", "sunny")
    phone.sees("Forbidden.")
    phone.fill("Top clue", "Beach")
    phone.sees("“Beach” is one word")
    phone.move("Keep and hide")
    on_board(phone, "Ada", "Check clues in private").click()
    expect(phone.page.get_by_label("Top clue")).to_have_value("")
    phone.tap("Forget and hide")

    on_board(phone, "Ada", "4").click()
    phone.sees("Everyone will see Ada’s words at once")
    phone.tap("Not yet")
    score(phone, "Ada", 3, confirming=True)
    assert "Toast" not in phone.page.content()
    score(phone, "Ada", 4, confirming=True)
    phone.sees("Bee + Toast")
    phone.tap("Add what the team laid out")
    phone.fill("First attempt: in place of Toast", "Lamp")
    phone.fill("First attempt: in place of King", "Frog")
    phone.move("Keep the attempts")
    score(phone, "Bo", 4)
    score(phone, "Cy", 1)
    score(phone, "Cy", 2)

    phone.sees("Team score: 12 of 18")
    phone.tap("Add this game to the Record")
    phone.sees("This game is number 1 of 1")
    assert run("clover", "score", phone.download(), "--json").json["total"] == 12
    phone.follow("all games")
    phone.follow("Legends")
    phone.sees("Ada, Bo, Cy")


def test_clover_on_several_phones_and_a_keyboard(start_table, open_screen):
    table = start_table("--lan")
    laptop, ada, bo = open_screen(table.address, LAPTOP), *map(open_screen, [table.address] * 2)
    laptop.start("So Clover!", ["Ada", "Bo"])
    ada.join("Ada")
    bo.join("Bo")
    bo.tap("Check clues in private")
    bo.fill("Top clue", "Half-typed")
    ada.tap("Check clues in private")
    write_board(ada)
    ada.move("Keep and hide")

    for screen in (laptop, bo):
        screen.sees("Words kept, and hidden")
        assert "Toast" not in screen.page.content()
    expect(bo.page.get_by_label("Top clue")).to_have_value("Half-typed")
    bo.page.keyboard.press("Escape")
    bo.sees("Ada scores this board")
    expect(on_board(bo, "Ada", "4")).to_have_count(0)
    expect(bo.button("Undo")).to_be_disabled()
    ada.page.reload()
    ada.tap("Check clues in private")
    expect(ada.page.get_by_label("Right clue")).to_have_value("Honey")

    with laptop.moving():
        laptop.enter_on(on_board(laptop, "Ada", "4"))
        laptop.enter_on(laptop.button("Yes, 4 right"))
    bo.sees("Bee + Toast")
    score(bo, "Bo", 4)
    laptop.sees("Team score: 12 of 12")


def test_a_late_confirmation_does_not_count_as_the_second_attempt(start_table, open_screen):
    table = start_table()
    laptop, ada = open_screen(table.address, LAPTOP), open_screen(table.address)
    laptop.start("So Clover!", ["Ada", "Bo"])
    ada.join("Ada")
    ada.tap("Check clues in private")
    write_board(ada)
    ada.move("Keep and hide")
    laptop.sees("Words kept")
    on_board(laptop, "Ada", "2").click()
    score(ada, "Ada", 2)
    laptop.sees("Take the wrong cards off")
    laptop.tap("Yes, 2 right")
    expect(laptop.page.get_by_text("The game had already moved on")).to_be_visible()
    assert "Toast" not in laptop.page.content()


def test_a_clue_is_checked_as_far_as_its_keywords_are_given(start_table, open_screen):
    phone = open_screen(f"{start_table().address}#/clue")
    phone.fill("The clue", "sunny")
    phone.sees("Type the two keywords too.")
    phone.fill("The pair: second keyword", "Sun")
    phone.sees("Forbidden.")
    phone.fill("The clue", "beach")
    phone.sees("No link found to “Sun”. Type the other keyword too.")
    phone.fill("The pair: first keyword", "Sand")
    phone.sees("Allowed.")


def test_a_phone_without_the_key_can_read_how_to_join(start_table, open_screen):
    phone = open_screen(start_table("--lan").address.partition("?")[0])
    phone.sees("scan the QR code")
    assert phone.page.evaluate("innerWidth") == phone.width
    expect(phone.page.get_by_text("scan the QR code")).to_have_css("font-size", "20px")


def test_a_double_tap_counts_once_even_when_the_table_answers_between(start_table, open_screen):
    phone = open_screen(start_table().address)
    phone.start("So Clover!", ["Ada", "Bo"])
    score(phone, "Ada", 4)
    score(phone, "Bo", 4)
    phone.button("Undo").click(trial=True)
    undo = phone.button("Undo").bounding_box()
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)  # However slow the machine, no time passes between the taps.
    for _ in range(2):
        phone.page.touchscreen.tap(undo["x"] + undo["width"] / 2, undo["y"] + undo["height"] / 2)
        phone.sees("Undone")
    phone.page.clock.resume()
    phone.tap("Redo")
    phone.sees("Team score: 12 of 12")


def test_the_quick_check_in_the_theme_of_ones_own(start_table, open_screen, write):
    theme = write("mine/theme.yaml", 'palette: {night: "#102030"}')
    phone = open_screen(start_table("--layouts", theme.parent).address)
    expect(phone.page.get_by_role("banner")).to_have_css("background-color", "rgb(16, 32, 48)")
    phone.start_zendo(["Ada", "Bo"])
    phone.sees("Draft")
    phone.follow("all games")
    phone.follow("Quick check")
    phone.tap("Put it away", "Build a tree")
    phone.tap("not", "Adjacent to", "Red", "Blue", "Check it", "red")
    phone.click(phone.space("c3"))
    phone.sees("92 legal plays")
    phone.click(phone.space("c4"))
    phone.tap("blue")
    phone.sees("Blue c4 is illegal.")
    expect(phone.space("c3")).to_have_accessible_name("c3: red, offending")
    phone.click(phone.space("c3"))
    phone.sees("Blue c4 is legal.")
