"""So Clover! on screen, in Chromium, against a real `inkref table`."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.table.clover.on_phones import (
    card_with,
    check,
    clue_boxes,
    drag,
    fill_the_clover,
    key_onto,
    own_cards,
    pass_round,
    tap_onto,
    turn_up,
    write_clues,
)
from tests.table.screen import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, ZOOMED_PHONE
from tests.table.visitor import CLUES

SOFT_HYPHEN = "\u00ad"


def test_a_whole_game_on_two_phones_by_touch_and_a_laptop_by_keyboard(
    start_table, open_screen, run
):
    table = start_table("--lan", "--seed", "1")
    cy = open_screen(table.address, LAPTOP)
    ada, bo = (open_screen(table.address, SMALL_PHONE) for _ in range(2))
    cy.start("So Clover!", ["Ada", "Bo", "Cy"], where="On screen")
    expect(cy.page.get_by_alt_text("QR code")).to_be_visible()
    ada.join("Ada", dealt_here=True)
    expect(cy.button("Ada")).to_be_disabled()
    cy.passes_axe()
    bo.join("Bo", dealt_here=True)
    for name in ("Cy", "I am Cy"):
        cy.enter_on(cy.button(name))

    unknown = own_cards(ada)[0][2]
    ada.page.get_by_role("button", name="Top left card").tap()
    ada.passes_axe()
    ada.tap(f"{unknown} is unknown")
    ada.move("Flag and swap")
    clue_boxes(ada).first.fill(own_cards(ada)[0][0])
    ada.sees("Forbidden.")
    ada.passes_axe()
    ada.page.reload()
    ada.sees("Forbidden.")
    cards = [write_clues(ada), write_clues(bo), own_cards(cy)]
    assert unknown not in cards[0][0]
    assert not any(f">{word}<" in bo.page.content() for card in cards[0] for word in card)
    bo.passes_axe()
    cy.tab_to(clue_boxes(cy).first)
    for clue in CLUES:
        cy.page.keyboard.type(clue + "sss\n")
    with cy.moving():
        cy.page.keyboard.press("Enter")

    # Ada's board: Cy moves a card while Bo's finger is on another. One card is left turned wrongly.
    bo.move("Solve Ada’s clover")
    ada.sees("keep a straight face")
    expect(ada.page.locator(".lift:enabled")).to_have_count(0)
    tops = [card[0] for card in cards[0]]

    def rival_moves():
        key_onto(cy, tops[1], 1)
        expect(bo.page.locator(".card-space").nth(1)).to_contain_text(tops[1])

    drag(bo, tops[0], 0, rival_moves)
    drag(bo, tops[2], 2)
    tap_onto(bo, tops[3], 3)
    for word in (*tops[:3], cards[0][3][1]):
        turn_up(bo, word)
    expect(cy.button("Check it for Bo")).to_be_visible()
    bo.passes_axe()
    check(bo)
    ada.sees("3 cards right. Last attempt!")
    tap_onto(bo, tops[3], 3)
    expect(bo.page.get_by_role("button", name="Tried before, and wrong")).to_be_visible()
    turn_up(bo, tops[3])
    check(bo)
    ada.sees("4 points: 3 right, then 4")
    expect(ada.page.locator(".clover-table .points")).to_have_text("4")
    ada.passes_axe()

    with cy.moving():
        cy.enter_on(cy.button("Solve Bo’s clover"))
    for space, (word, *_) in enumerate(cards[1]):
        key_onto(cy, word, space)
        turn_up(cy, word, cy.enter_on)
    cy.enter_on(cy.button("Check the clover"))
    with cy.moving():
        cy.enter_on(cy.button("Yes, check it"))
    expect(cy.page.locator(".celebration")).to_have_text("A perfect clover!")

    ada.move("Solve Cy’s clover")
    for space, (word, *_) in enumerate(cards[2]):
        drag(ada, word, space)
        turn_up(ada, word)
    check(ada)
    for screen in (ada, bo, cy):
        expect(screen.page.get_by_text("Team score: 16 of 18")).to_be_in_viewport()
    expect(ada.button("Add this game to the Record")).to_be_in_viewport(ratio=1)
    ada.tap("Add this game to the Record")
    bo.sees("This game is number 1 of 1")
    bo.passes_axe()
    assert run("clover", "score", bo.download(), "--json").json["total"] == 16
    bo.follow("How the keywords did")
    bo.sees(unknown)


@pytest.mark.parametrize("device", [SMALL_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
def test_one_phone_passed_round_shows_the_clover_and_every_card(start_table, open_screen, device):
    phone = open_screen(start_table().address, device)
    cards = pass_round(phone, ["Ada", "Bo"])[0]
    for part in phone.page.locator(".guide, .clover-table, .keyword-card").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    last = card_with(phone, cards[3][0])
    on_the_page = "card => [card.offsetLeft, card.offsetTop]"
    place = last.evaluate(on_the_page)
    for space, (word, *_) in enumerate(cards):
        assert last.evaluate(on_the_page) == place, "a card slid away when another was taken"
        tap_onto(phone, word, space)
    expect(phone.button("Check the clover")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("device", [SMALL_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
def test_the_last_of_24_cards_can_be_dragged_to_the_clover(start_table, open_screen, device):
    phone = open_screen(start_table().address, device)
    pass_round(phone, ["Ada", "Bo"], decoys=20)
    word = phone.page.locator(".word.top").nth(23).inner_text()

    def both_are_in_sight():
        for part in (card_with(phone, word), phone.page.locator(".clover-table")):
            expect(part).to_be_in_viewport(ratio=0.99)

    drag(phone, word, 2, both_are_in_sight)
    if device is SIDEWAYS_PHONE:  # A drag that starts upwards must not be taken for a scroll.
        other = phone.page.locator(".loose .word.top").last.inner_text()
        drag(phone, other, 1, first_step={"x": 0, "y": -40})
    fill_the_clover(phone)
    expect(phone.page.locator(".guide").get_by_text("Check the clover")).to_be_in_viewport(ratio=1)
    phone.passes_axe()
    check(phone)
    expect(phone.page.locator(".guide h2")).to_be_in_viewport(ratio=1)
    fill_the_clover(phone)
    for line in phone.page.locator(".advice > *").all():
        assert line.evaluate("line => line.scrollWidth <= line.clientWidth"), "it is cut short"


def test_alone_with_a_bot_within_two_taps_and_in_the_dark(
    start_table, open_screen, embedding_model
):
    phone = open_screen(start_table().address, SMALL_PHONE | {"color_scheme": "dark"})
    phone.follow("Play with a bot")
    phone.tap("Start the game")
    own_cards(phone)
    expect(phone.page).to_have_title(re.compile("^Your turn"))
    write_clues(phone)
    phone.move("Solve Daisy Bot’s clover")
    phone.tap("More")
    phone.page.get_by_text("Players", exact=True).click()
    phone.sees("join or leave when this board is scored")
    phone.page.get_by_text("Set a timer").click()
    phone.move("Set it from now")
    expect(phone.page.get_by_role("button", name="Timer: 2:")).to_be_in_viewport(ratio=1)
    for _ in range(2):
        fill_the_clover(phone)
        check(phone)
    phone.move("Watch the bot solve your clover")
    phone.sees(f"{CLUES[0]}sss: ")
    phone.passes_axe()


def test_a_borrowed_screen_is_given_back_when_a_board_starts(start_table, open_screen):
    table = start_table()
    shared, ada = open_screen(table.address), open_screen(table.address)
    shared.start("So Clover!", ["Ada", "Bo"], where="On screen")
    shared.tap("Everyone: we pass it round", "Show Bo’s cards", "I am Bo")
    write_clues(shared)
    shared.tap("Change Bo’s clues", "I am Bo")
    clue_boxes(shared).first.fill("Mistake")
    shared.tap("Leave them as they were", "Change Bo’s clues", "I am Bo")
    expect(clue_boxes(shared).first).to_have_value(f"{CLUES[0]}sss")

    ada.join("Ada", dealt_here=True)
    write_clues(ada)
    ada.move("Solve Ada’s clover")
    expect(shared.button("Seat: everyone")).to_be_visible()


def test_a_shared_screen_shows_no_cards_until_their_owner_asks(start_table, open_screen):
    phone = open_screen(start_table().address)
    phone.start("So Clover!", ["Ada", "Bo"], where="On screen")
    phone.tap("Everyone: we pass it round", "Seat: everyone", "I am a new player")
    phone.fill("Name", "Cy")
    phone.tap("Join")
    write_clues(phone)
    phone.tap("Change Cy’s clues", "I am Cy")
    with phone.moving():
        clue_boxes(phone).first.fill("Changed")
    phone.page.reload()
    phone.sees("Waiting for Ada, Bo, Cy to write")
    phone.tap("Show Cy’s cards", "I am Cy")
    expect(clue_boxes(phone).first).to_have_value("Changed")

    sleep = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.page.evaluate(sleep, True)
    assert not phone.page.locator(".keyword-card").first.is_visible()
    phone.page.evaluate(sleep, False)
    expect(phone.button("Show Cy’s cards")).to_be_visible()


def test_a_flag_with_no_card_left_says_so(start_table, open_screen, write):
    words = write("list.txt", "\n".join(f"Word{n}" for n in range(40)))
    phone = open_screen(start_table("--keywords", words).address)
    phone.start("So Clover!", ["Ada", "Bo"], where="On screen")
    phone.sit("Ada", dealt_here=True)
    cards = own_cards(phone)
    clue_boxes(phone).first.fill("Beach")
    phone.page.get_by_role("button", name="Top left card").tap()
    phone.tap(f"{cards[0][0]} is dull", "Flag and swap")
    phone.sees("No card is left to swap")
    assert own_cards(phone) == cards
    expect(clue_boxes(phone).first).to_have_value("Beach")


def test_any_script_and_pictures_stay_on_their_cards(start_table, open_screen, write):
    words = [
        "مدرسة",
        "שלום",
        "किताब",
        "โรงเรียน",
        "図書館",
        "<b>x</b>",
        "Donaudampfschifffahrtskapitän",
    ]
    words += ["The leaning tower of Pisa", "sun.png"]
    Image.new("RGB", (300, 300), "orange").save("sun.png")
    rows = [*words, *(f"Word{n}" for n in range(40 - len(words)))]
    phone = open_screen(start_table("--keywords", write("list.txt", "\n".join(rows))).address)
    pass_round(phone, ["Ada", "Bo"])
    seen, pictures = set(), 0
    for then in ("Solve Bo’s clover", None):
        seen |= {w.replace(SOFT_HYPHEN, "") for w in phone.page.locator(".word").all_inner_texts()}
        pictures += phone.page.locator(".pictured img").count()
        assert phone.page.evaluate(
            """[...document.querySelectorAll(".word")].every((word) => {
                const own = word.getBoundingClientRect();
                const card = word.closest(".keyword-card").getBoundingClientRect();
                return own.left >= card.left && own.right <= card.right
                    && own.height < card.height / 4 && word.scrollWidth <= word.clientWidth + 1;
            })"""
        )
        for _ in range(2 if then else 0):
            fill_the_clover(phone)
            check(phone)
        if then:
            phone.move(then)
    assert (set(words[:-1]) - seen, pictures) == (set(), 1)


def test_a_lost_phone_is_replaced_and_a_newcomer_joins(start_table, open_screen):
    table = start_table()
    laptop, lost, spare = open_screen(table.address, LAPTOP), *map(open_screen, [table.address] * 2)
    laptop.start("So Clover!", ["Ada", "Bo"], where="On screen")
    lost.join("Ada", dealt_here=True)
    cards = own_cards(lost)
    laptop.tap("Free Ada’s seat", "Free it")
    lost.sees("The host freed Ada’s seat.")
    expect(lost.page.locator(".keyword-card")).to_have_count(0)
    spare.join("Ada", dealt_here=True)
    assert own_cards(spare) == cards

    lost.tap("I am a new player")
    lost.fill("Name", "Cy")
    lost.tap("Join")
    lost.sees("Cy, write your clues")
    lost.tap("More")
    lost.page.get_by_text("Players").click()
    lost.passes_axe()
    lost.tap("Play on without Bo", "Bo leaves")
    laptop.tap("Everyone: we pass it round")
    laptop.sees("Waiting for Ada, Cy to write clues")


def test_at_200_percent_the_game_can_still_be_played(start_table, open_screen):
    phone = open_screen(start_table().address, ZOOMED_PHONE)
    phone.sees("So Clover!")
    [word, *_], *_ = pass_round(phone, ["Ada", "Bo"])[0]
    expect(phone.button("More")).to_be_in_viewport(ratio=1)
    card_with(phone, word).locator(".lift").tap()
    for part in (card_with(phone, word), phone.page.locator(".clover-table")):
        expect(part).to_be_in_viewport(ratio=0.9)
    phone.move("Put it on the top left space")
    fill_the_clover(phone)
    expect(phone.button("Check the clover")).to_be_in_viewport(ratio=1)
    phone.sees("Ada’s clover")


def test_a_tap_just_after_a_quick_drag_counts(start_table, open_screen):
    phone = open_screen(start_table().address, SMALL_PHONE)
    [dragged, *_], [tapped, *_], *_ = pass_round(phone, ["Ada", "Bo"])[0]
    for space in (0, 2) * 3:
        drag(phone, dragged, space)
        card_with(phone, tapped).locator(".lift").tap()
        phone.sees("Now tap a space.")
        phone.page.keyboard.press("Escape")
