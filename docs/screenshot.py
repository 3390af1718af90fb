"""The manual's screenshots: both games at the table, a dispute, and the studio."""

import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from inkref.zendo import Summary
from tests.camera.simulator import Kit, board_with, photograph, tidy_tree
from tests.table.chromium import launch_chromium
from tests.table.running import RunningTable
from tests.table.screen import Screen

expect.set_options(timeout=60_000)

HEIGHT, BEZEL, GAP = 690, 10, 24
TREES = {
    "Ada": "not (Yellow Adjacent to (At least 2 of Green))",
    "Bruno": "(not (Blue North of Green)) and vice-versa",
    "Chiyo": "not ((Red or Yellow) West of Red)",
    "Dara": "not (At least 4 of Blue)",
}
PLAYS = ("yellow b4", "green d2", "blue a2", "red c3", "yellow b2", "green e4", "red e1", "blue d5")
DISPUTED = {"Ada": "not (Red Adjacent to Blue)", "Bruno": "not (Red Adjacent to (Green or Blue))"}
CLOVER_NAMES = ["Ada", "Bruno"]
SEASIDE = """
    Lighthouse Bucket Crab Pier Deckchair Gull Tide Pebble Kite Postcard Towel Anchor Dune Ferry
    Harbour Island Lobster Mermaid Net Oyster Pirate Reef Sail Shell Storm Wave Whale Yacht Compass
    Rope Sandcastle Treasure Fog Cliff Crab Dolphin Flag
"""
CLUES = ("Holiday", "Salt", "Captain", "Deep")


def take_screenshot(path: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        RunningTable(data, "--seed", "1") as table,
        sync_playwright() as playwright,
    ):
        browser, shots = launch_chromium(playwright), []
        for width, stage in ((1024, _zendo), (360, _clover)):
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            stage(Screen(page, table.address))
            shots.append(_still(page))
    _side_by_side(shots).save(path, optimize=True)


def _zendo(laptop: Screen) -> None:
    laptop.start_zendo(list(TREES))
    for name, tree in TREES.items():
        laptop.type_tree(name, tree)
    for play in PLAYS:
        laptop.play(play)


def _clover(phone: Screen) -> None:
    phone.start("So Clover!", CLOVER_NAMES, where="On screen")
    phone.tap("Everyone: we pass it round")
    for name in CLOVER_NAMES:
        phone.tap(f"Show {name}’s cards", f"I am {name}")
        phone.sees("write your clues")
        for box, clue in zip(phone.page.get_by_role("textbox").all(), CLUES, strict=True):
            box.fill(clue)
        phone.move("Hand in my clues")
    phone.move("Solve Ada’s clover")
    for space in ("top left", "top right"):
        phone.page.get_by_role("button", name="Loose card").first.click()
        phone.move(f"Put it on the {space} space")


def take_studio_screenshot(path: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningTable(Path(folder, "games"), folder, command="studio") as studio,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 1280, "height": HEIGHT})
        laptop = Screen(page, studio.address)
        laptop.fill("Keywords", "\n".join(SEASIDE.split()))
        laptop.sees("it prints once")
        _side_by_side([_still(page)]).save(path, optimize=True)


def take_dispute_screenshots(path: Path) -> None:
    """The photos are simulated."""
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningTable(Path(folder, "games")) as table,
        sync_playwright() as playwright,
    ):
        kit = Kit.exported(Path(folder), parts=("clauses", "glue", "official", "board", "pieces"))
        page = launch_chromium(playwright).new_page(viewport={"width": 360, "height": HEIGHT})
        phone, shots = Screen(page, table.address), []

        def snap(what: str, things: list) -> None:
            photo = photograph(things, Random(2), 6, 15, "wood", margin=30)
            with page.expect_file_chooser() as camera:
                phone.tap(f"Photograph {what}")
            camera.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo})

        phone.follow("Settle a dispute")
        for number, name in enumerate(DISPUTED, 1):
            phone.fill(f"Player {number}", name)
        snap("the rule’s card", [kit["Rival Colours"]])
        phone.tap("Next: the trees and the board")
        for name, tree in DISPUTED.items():
            snap(f"{name}’s tree", tidy_tree(Summary.parse(tree).tree, kit, Random(1)))
            phone.sees("No red piece may be")
            shots[:1] = [_still(page)]
            phone.lay_out()
        snap("the board", board_with("....G/B..../..R../...Y./Y....", kit, Random(1)))
        phone.sees("Tap a space to correct it")
        shots.append(_still(page))
        phone.tap("That is the board", "Ada", "green")
        phone.click(phone.space("c4"))
        phone.sees("Bruno pays Ada")
        _side_by_side([*shots, _still(page)]).save(path, optimize=True)


def _still(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    width = sum(shot.width + 2 * BEZEL + GAP for shot in shots) - GAP
    picture, left = Image.new("RGBA", (width, HEIGHT + 2 * BEZEL)), 0
    for shot in shots:
        right = left + shot.width + 2 * BEZEL
        frame = (left, 0, right - 1, picture.height - 1)
        ImageDraw.Draw(picture).rounded_rectangle(frame, 2 * BEZEL, "#15172b")
        picture.paste(shot, (left + BEZEL, BEZEL))
        left = right + GAP
    return picture
