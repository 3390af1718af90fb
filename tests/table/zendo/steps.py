"""What a player does on VogonZendo's screens."""

import re

from playwright.sync_api import expect


def start_on_screen(screen, *seats):
    """A seat is a name, or a choice such as “Sharp bot”."""
    screen.follow("Play VogonZendo")
    for number, seat in enumerate(seats, 1):
        if seat.endswith(" bot"):
            screen.page.get_by_label(f"Who plays seat {number}").select_option(label=seat)
            screen.page.get_by_label("Bots move").select_option(label="At once")
        else:
            screen.fill(f"Player {number}", seat)
    screen.page.get_by_label("Official rule").select_option(label="Rival Colours")
    screen.page.get_by_label("Who starts").select_option(label="Player 1")


def hand(screen):
    return screen.page.get_by_role("group", name="Your hand").get_by_role("button")


def take_button(screen):
    return screen.page.get_by_role("button", name=re.compile("^Take "))


def take_first_card(screen, pick, press, picks=7):
    screen.sees(f"Pick {pick} of {picks}")
    expect(hand(screen)).to_have_count(picks + 1 - pick)
    press(hand(screen).first)
    press(take_button(screen))
    expect(hand(screen)).not_to_have_count(picks + 1 - pick)


def build_suggested_tree(screen, press, is_last=False):
    press(screen.button("Build your tree"))
    press(screen.button("Suggest a tree"))
    expect(screen.button("Clear")).to_be_visible()
    press(screen.button("Lay it out"))
    if is_last:
        press(screen.button("Show them"))
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def touch(control):
    control.tap()


def lay_out(screen, trees):
    screen.start_zendo(list(trees))
    seats = enumerate(trees.values())
    screen.send({"do": "summarise", "seat": seat, "summary": tree} for seat, tree in seats)
    screen.page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
