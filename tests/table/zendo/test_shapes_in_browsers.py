"""A game of another shape, from the set-up form to the board."""

from playwright.sync_api import expect

from tests.table.screen import SMALL_PHONE
from tests.table.zendo.steps import build_suggested_tree, hand, start_on_screen, take_button, touch


def test_a_short_game_on_the_largest_board_with_one_card_each(start_table, open_screen):
    screen = open_screen(start_table("--seed", "1").address, SMALL_PHONE)
    start_on_screen(screen, "Ada", "Easy bot", "Easy bot")
    screen.page.get_by_text("House rules").tap()
    for label, choice in (("The game is", "short"), ("each side", "6"), ("cards dealt", "1")):
        screen.page.get_by_label(label).select_option(choice)
    screen.tap("Start the game")
    screen.sees("Pick 1 of 1")
    touch(hand(screen).first)
    touch(take_button(screen))
    build_suggested_tree(screen, touch, is_last=True)
    screen.sees("Round 1 of 8. No more pieces after round 4.")
    expect(screen.page.locator(".board .space")).to_have_count(36)
    screen.play("green f6")
    screen.sees("green f6")
