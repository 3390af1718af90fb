"""The manual's screenshot: VogonZendo on a laptop, beside So Clover! on a phone."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.table.chromium import launch_chromium
from tests.table.running import RunningTable
from tests.table.screen import Screen

HEIGHT, BEZEL, GAP = 690, 10, 24
TREES = {
    "Ada": "not (Yellow Adjacent to (At least 2 of Green))",
    "Bruno": "(not (Blue North of Green)) and vice-versa",
    "Chiyo": "not ((Red or Yellow) West of Red)",
    "Dara": "not (At least 4 of Blue)",
}
PLAYS = ("yellow b4", "green d2", "blue a2", "red c3", "yellow b2", "green e4", "red e1", "blue d5")
PAIRS = {"Top": ("Sun", "Sand", "Beach"), "Right": ("Bee", "Toast", "Bees")}


def take_screenshot(path: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        RunningTable(data) as table,
        sync_playwright() as playwright,
    ):
        browser, shots = launch_chromium(playwright), []
        for width, stage in ((1024, _zendo), (360, _clover)):
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            stage(Screen(page, table.address))
            page.mouse.move(0, 0)
            page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    _side_by_side(shots).save(path, optimize=True)


def _zendo(laptop: Screen) -> None:
    laptop.start_zendo(list(TREES))
    for name, tree in TREES.items():
        laptop.type_tree(name, tree)
    for play in PLAYS:
        laptop.play(play)


def _clover(phone: Screen) -> None:
    phone.start("So Clover!", list(TREES))
    phone.button("Check clues in private").first.click()
    for side, (first, second, clue) in PAIRS.items():
        phone.fill(f"{side} pair: first keyword", first)
        phone.fill(f"{side} pair: second keyword", second)
        phone.fill(f"{side} clue", clue)
        phone.sees(f"“{clue}”")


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
