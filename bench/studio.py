"""How soon what is typed in the studio shows on its card, in a long list and in a large deck.

The page is in Chromium. The time runs from the edit until a frame is drawn with the new card's
picture decoded.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.deck import CARDS, PHOTOS, write_deck, write_photos
from bench.measure import Result, slow_case
from tests.table.chromium import launch_chromium
from tests.table.running import RunningTable
from tests.table.screen import LAPTOP

KEYWORDS = 880
EDITS = 40
LIST_TARGET_MS, DECK_TARGET_MS = 500, 300

_SYLLABLES = [consonant + vowel for consonant in "bdfklmnprt" for vowel in "aio"]
_EDIT = """async ([old, word]) => {
    const box = document.querySelector("textarea");
    const at = box.value.indexOf(old);
    box.focus();
    box.setSelectionRange(at, at + old.length);
    const shown = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            const card = document.querySelector(`.proofs img[alt*="${word}"]`);
            if (!card) return;
            watcher.disconnect();
            resolve(card);
        });
        watcher.observe(document.body, { childList: true, subtree: true });
    });
    const began = performance.now();
    document.execCommand("insertText", false, word);
    await (await shown).decode();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - began) / 1000;
}"""


def run() -> list[Result]:
    with (
        tempfile.TemporaryDirectory() as project,
        RunningTable(str(Path(project, "games")), project, command="studio") as studio,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(**LAPTOP)
        page.goto(studio.address)
        in_a_list, in_a_deck = _edit_a_list(page), _edit_a_deck(page, Path(project))
    what = "studio: an edit shows on its card, in a"
    return [
        slow_case(f"{what} list of {KEYWORDS}", in_a_list, LIST_TARGET_MS),
        slow_case(f"{what} deck of {CARDS} with {PHOTOS} photos", in_a_deck, DECK_TARGET_MS),
    ]


def _edit_a_list(page: Page) -> list[float]:
    words = [f"{first}{second}ne".title() for first in _SYLLABLES for second in _SYLLABLES]
    words = words[:KEYWORDS]
    page.get_by_label("Keywords", exact=True).fill("\n".join(words))
    page.get_by_role("heading", name=f"{KEYWORDS // 4} cards").wait_for()
    edits = [[word, word.removesuffix("ne") + "sh"] for word in words[:: KEYWORDS // EDITS]]
    return [page.evaluate(_EDIT, edit) for edit in edits]


def _edit_a_deck(page: Page, project: Path) -> list[float]:
    """Every other edit follows a pause, in which the studio begins to check the whole deck."""
    write_photos(project, PHOTOS)
    write_deck(project / "cards.csv", CARDS, PHOTOS)
    page.get_by_role("link", name="Any other deck").click()
    page.get_by_role("cell", name="Card 0", exact=True).click()
    seconds = []
    for number in range(0, 10 * EDITS, 10):
        page.get_by_alt_text(f"Card {number}", exact=True).wait_for()
        page.wait_for_timeout(1000 if number % 20 else 0)
        seconds.append(page.evaluate(_EDIT, [f"Card {number}", f"Edited {number}"]))
        page.keyboard.press("PageDown")
    return seconds
