"""Wrong taps, small screens and lost connections, beside the printed kit and in the quick check."""

import pytest
from playwright.sync_api import expect

from tests.table.screen import LAPTOP, SIDEWAYS_PHONE, SMALL_PHONE, ZOOMED_PHONE
from tests.table.zendo.steps import in_view, lay_out

SHORT_LAPTOP = {"viewport": {"width": 1366, "height": 650}}
TREES = {"Ada": "not (red next to blue)", "Bo": "not green", "Cy": "not (green or yellow)"}


@pytest.fixture
def address(start_table):
    return start_table().address


def typed(screen):
    return screen.page.get_by_label("Or type it")


def tree_of(screen, name):
    return screen.page.locator(".player", has_text=name).locator(".laid")


def pass_to_the_end(screen, players):
    screen.send([{"do": "claim"}, {"do": "settle"}] * 2 * players)


def test_the_builder_does_what_it_says_and_keeps_what_was_built(address, open_screen):
    phone = open_screen(address, SMALL_PHONE)
    phone.start_zendo(["Ada", "Bo"])
    phone.tap("Enter Ada’s tree")
    typed(phone).fill("not red")
    phone.lay_out()
    expect(tree_of(phone, "Ada")).to_have_accessible_name("not Red")

    phone.tap("Change Ada’s tree")
    expect(typed(phone)).to_have_value("not Red")
    typed(phone).fill("red next to blue")
    phone.tap("not")
    phone.lay_out()
    expect(tree_of(phone, "Ada")).to_have_accessible_name("not (Red Adjacent to Blue)")

    phone.tap("Change Ada’s tree", "Lift out", "Swap", "North of", "Blue, in the tree", "Remove")
    phone.sees("Red North of …")
    phone.tap("Close", "Change Ada’s tree")
    phone.sees("Red North of …")
    typed(phone).fill("red or blue next to green")
    phone.page.go_back()
    phone.page.go_forward()
    phone.page.reload()
    phone.tap("Change Ada’s tree")
    phone.sees("Red North of …")
    phone.tap("Read")
    expect(phone.page.locator(".typed mark")).to_have_text("or")
    phone.passes_axe()
    phone.tap("Step back")
    expect(typed(phone)).to_have_value("Red North of Blue")

    typed(phone).fill("banana")
    phone.tap("Read")
    phone.sees("There is no card “banana”.")
    phone.tap("not")
    expect(typed(phone)).to_have_value("not (Red North of Blue)")

    typed(phone).fill("no more than two greens")
    phone.tap("Lay it out", "not (At least 3 of Green)")
    phone.page.get_by_text("Check it against the drafted cards").click()
    phone.tap("Drafted At least", "Drafted 3", "Drafted Green", "Drafted Red", "Lay it out")
    phone.sees("The tree leaves out Red.")
    phone.tap("Put back Red")
    phone.lay_out()
    assert "- At least" in phone.download().read_text("utf-8")


def test_the_builder_opened_offline_says_so_and_recovers(address, open_screen):
    phone = open_screen(address, SMALL_PHONE)
    phone.start_zendo(["Ada", "Bo"])
    phone.sees("Draft")
    phone.page.context.set_offline(True)
    phone.tap("Enter Ada’s tree", "Lay it out")
    phone.sees("The table did not answer.")
    phone.page.context.set_offline(False)
    phone.tap("Try again", "Red")
    phone.lay_out()


def test_the_focus_never_lies_under_the_builders_footer(address, open_screen):
    small = open_screen(address, {"viewport": SMALL_PHONE["viewport"]})
    small.start_zendo(["Ada", "Bo"])
    small.tap("Enter Ada’s tree")
    expect(small.button("Red")).to_be_visible()
    small.page.get_by_text("Check it against the drafted cards").click()
    small.button("Close").focus()
    is_on_top = """() => {
        const { x, width, bottom } = document.activeElement.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, bottom - 4);
        return document.activeElement.contains(onTop);
    }"""
    for _ in range(35):
        small.page.keyboard.press("Tab")
        assert small.page.evaluate(is_on_top), small.page.evaluate(
            "document.activeElement.outerHTML"
        )


def test_slips_in_play_are_put_right(address, open_screen):
    phone = open_screen(address, SMALL_PHONE)
    lay_out(phone, TREES)
    phone.click(phone.space("a1"))
    phone.sees("for a1, or tap it to let go")
    phone.click(phone.space("a1"))
    phone.tap("red")
    expect(phone.space("a1")).to_have_accessible_name("a1: empty")
    with phone.moving():
        phone.click(phone.space("c3"))

    phone.tap("blue")
    phone.click(phone.space("c3"))
    notice = phone.page.locator(".notice")
    expect(notice).to_contain_text("already holds")
    assert notice.bounding_box()["y"] + notice.bounding_box()["height"] < 300
    phone.play("red e5")
    expect(notice).to_have_count(0)

    phone.move("I have no positive play")
    phone.page.get_by_label("Who answers").select_option(label="Bo")
    phone.play("blue c4")
    phone.sees("Bo proposes blue c4, which is not permitted")

    phone.tap("Correct move 1")
    sheet = phone.page.get_by_role("dialog")
    phone.click(sheet.get_by_role("button", name="yellow"))
    phone.passes_axe()
    with phone.moving():
        phone.click(sheet.get_by_role("button", name="c3: "))
    in_view(phone.page.get_by_text("Move 1 is corrected").first)
    phone.sees("Cy pays Ada: ")
    phone.sees("Bo proposes blue c4, which is permitted")

    phone.tap("More", "Correct Cy’s tree")
    typed(phone).fill("not green")
    phone.lay_out()
    expect(phone.page.get_by_text("Cy pays Ada")).to_have_count(0)
    phone.tap("More", "Correct the names or rules")
    phone.fill("Player 1", "Ann")
    phone.passes_axe()
    phone.move("Correct them")
    phone.sees("Ann plays yellow c3")


def test_a_phone_asks_before_undoing_a_rivals_tree_and_corrects_as_play_goes_on(
    address, open_screen
):
    ada, bo = open_screen(address), open_screen(address)
    ada.start_zendo(["Ada", "Bo"])
    bo.join("Bo")
    ada.type_tree("Ada", "not red")
    expect(tree_of(bo, "Ada")).to_be_visible()
    bo.tap("Undo")
    bo.sees("Ada lays out not Red")
    bo.tap("No")
    expect(tree_of(ada, "Ada")).to_be_visible()

    bo.type_tree("Bo", "piece")
    ada.play("blue a1")
    bo.play("blue a2")
    expect(bo.button("Correct move 1")).to_have_count(0)
    bo.tap("Correct move 2")
    ada.play("blue a3")
    bo.sees("Ada plays blue a3")
    sheet = bo.page.get_by_role("dialog")
    bo.click(sheet.get_by_role("button", name="green"))
    bo.click(sheet.get_by_role("button", name="e5: "))
    expect(ada.space("e5")).to_have_accessible_name("e5: green")
    expect(ada.space("a3")).to_have_accessible_name("a3: blue")


def test_the_last_move_and_the_next_step_are_in_view_at_every_size(address, open_screen):
    screen = open_screen(address, LAPTOP)
    page = screen.page
    lay_out(screen, TREES)
    screen.play("green c3")
    reasons = page.locator(".latest-event .payment")
    expect(reasons).to_have_count(2)
    for device in (SMALL_PHONE, SIDEWAYS_PHONE, SHORT_LAPTOP):
        page.set_viewport_size(device["viewport"])
        page.evaluate("scrollTo(0, 0)")
        in_view(page.locator(".step"), page.locator(".board"), page.locator(".tray"), reasons.last)
        in_view(screen.button("I have no positive play"))
    page.set_viewport_size(ZOOMED_PHONE["viewport"])
    for control in (screen.space("c3"), screen.button("I have no positive play")):
        control.focus()
        in_view(control, page.locator(".step"), reasons.first)
    screen.sees("Bo’s turn")
    screen.passes_axe()

    page.set_viewport_size(SHORT_LAPTOP["viewport"])
    pass_to_the_end(screen, 3)
    for device in (SMALL_PHONE, SIDEWAYS_PHONE, SHORT_LAPTOP, ZOOMED_PHONE):
        page.set_viewport_size(device["viewport"])
        page.evaluate("scrollTo(0, 0)")
        in_view(page.get_by_role("list", name="Final scores"))


def test_the_review_shows_every_row_by_kind_and_the_log_stays_put(address, open_screen):
    laptop = open_screen(address, LAPTOP)
    page = laptop.page
    lay_out(laptop, TREES)
    for play in ("red a1", "red a2", "red a3"):
        laptop.play(play)
    pass_to_the_end(laptop, 3)
    for title, words in (("False claims", "was false"), ("Better plays", "collected 0, where")):
        rows = page.get_by_role("region", name=title).get_by_role("button")
        laptop.sees(f"{title} ({rows.count()})")
        assert rows.count() > 1 and all(words in row for row in rows.all_text_contents())
    assert page.locator(".review, .review *").evaluate_all(
        "all => all.every((each) => getComputedStyle(each).overflowY === 'visible')"
    )
    log = page.get_by_role("list", name="Every move")
    log.evaluate("log => log.scrollTop = 90")
    page.get_by_role("button", name="Move 4 Ada’s claim").click()
    laptop.sees("The board before move 4.")
    expect(log.get_by_role("listitem").nth(-4)).to_contain_text("4Ada claims no positive play")
    expect(log).to_have_js_property("scrollTop", 90)


def test_the_quick_check_is_true_to_its_inputs(address, open_screen):
    players, phone = open_screen(address, LAPTOP), open_screen(address, SMALL_PHONE)
    page = phone.page
    lay_out(players, dict.fromkeys(TREES, "piece"))
    phone.follow("Quick check")
    phone.sees("A game is in play")
    phone.passes_axe()
    pass_to_the_end(players, 3)

    phone.tap("Build a tree")
    typed(phone).fill("red or not red")
    phone.tap("Check it")
    phone.sees("This forbids nothing")
    phone.tap("Change the tree")
    typed(phone).fill("not green")
    phone.tap("Check it")
    page.get_by_role("button", name="Illegal: green").click()
    phone.sees("is illegal.")
    phone.passes_axe()
    phone.tap("Clear the board", "green")
    phone.click(phone.space("a1"))
    phone.sees("Green a1 is illegal.")
    expect(phone.space("a1")).to_have_accessible_name("a1: empty, offending")
    phone.tap("red")
    phone.click(phone.space("a1"))
    phone.sees("Red a1 is legal.")

    page.get_by_label("Official rule").select_option(label="Rival Colours")
    page.reload()
    phone.sees("Red a1 is legal.")
    expect(page.get_by_label("Official rule")).to_have_value("rival-colours")
    page.context.set_offline(True)
    phone.tap("blue")
    phone.click(phone.space("a2"))
    phone.sees("The table did not answer.")
    expect(page.locator(".ruling")).to_have_count(0)
    page.context.set_offline(False)
    phone.tap("Try again", "Place it anyway")
    expect(phone.space("a2")).to_have_accessible_name("a2: blue, offending")


def test_a_place_card_shows_its_spaces(start_table, open_screen, write):
    deck = write("mine/clauses.yaml", "add: [{name: Corner, spaces: [a1, a5, e1, e5]}]")
    phone = open_screen(start_table("--content", deck.parent).address)
    lay_out(phone, {"Ada": "not corner", "Bo": "green"})
    cells = tree_of(phone, "Ada").locator(".place > span")
    dark = cells.evaluate_all(
        "all => all.flatMap((cell, at) => cell.matches('.meant') ? [at] : [])"
    )
    assert (cells.count(), dark) == (25, [0, 4, 20, 24])
    phone.passes_axe()


def test_typing_replaces_a_tree_that_arrives_after_the_box_was_tapped(address, open_screen):
    phone = open_screen(address, SMALL_PHONE)
    lay_out(phone, TREES)
    phone.play("red c3")
    held = []
    phone.page.route("**/api/zendo/tree/*", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/api/zendo/tree/*"):
        phone.tap("More", "Correct Cy’s tree")
    typed(phone).focus()
    while not held:
        phone.page.wait_for_timeout(20)
    held[0].continue_()
    expect(typed(phone)).to_have_value("not (Green or Yellow)")
    phone.page.keyboard.insert_text("not green")
    expect(typed(phone)).to_have_value("not green")
