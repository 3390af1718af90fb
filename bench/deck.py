"""How the time and memory of a user's deck grow with its cards and photos."""

import csv
import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bench.measure import INKREF, Result, Usage, measure

CARDS, PHOTOS = 500, 50
PHOTO_PIXELS = 4000, 3000

_WORDS = "draw a card then each player may pay two gold to move one ship or discard it".split()  # noqa: SIM905


def run() -> list[Result]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_photos(folder, 4 * PHOTOS)
        ours, fourfold = (_print(folder, times) for times in (1, 4))
        megabytes = (folder / "deck-1-a4.pdf").stat().st_size / 1e6
    time, memory = fourfold.seconds / ours.seconds, fourfold.megabytes / ours.megabytes
    usage = f"{ours.seconds:.1f} s of CPU, {ours.megabytes:.0f} MB, a PDF of {megabytes:.1f} MB"
    return [
        Result(f"{CARDS} cards with {PHOTOS} photos", usage, "none", True),
        Result("four times the cards and photos", f"{time:.1f} × the time", "4 ×", time <= 4),
        Result("their memory", f"{memory:.1f} × as much", "4 ×", memory <= 4),
    ]


def write_deck(path: Path, cards: int, photos: int) -> None:
    """Every card differs, and texts of all lengths make a photo print at several sizes."""
    chance = Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["name", "type", "cost", "picture", "text", "attack"])
        for number in range(cards):
            text = " ".join(chance.choices(_WORDS, k=chance.randint(4, 45))).capitalize() + "."
            photo = f"photo-{number % photos}.jpg"
            kind = chance.choice(["Ship", "Gear", "Weather"])
            sheet.writerow([f"Card {number}", kind, number % 7, photo, text, number % 5])


def _print(folder: Path, times: int) -> Usage:
    path = folder / f"deck-{times}.csv"
    write_deck(path, times * CARDS, times * PHOTOS)
    before = _processor_seconds()
    usage = measure(*INKREF, "deck", path, "--paper", "a4", "--backs", "duplex", "--out", folder)
    return usage._replace(seconds=_processor_seconds() - before)


def _processor_seconds() -> float:
    """Of finished processes. A busy machine effects the clock by more than the target allows."""
    times = os.times()
    return times.children_user + times.children_system


def write_photos(folder: Path, count: int) -> None:
    """As large as a phone's, with detail that survives scaling down."""
    chance = Random(0)
    photo = Image.frombytes("RGB", (200, 150), chance.randbytes(90_000)).resize(PHOTO_PIXELS)
    for number in range(count):
        photo.paste(tuple(chance.randbytes(3)), (1500, 1000, 2500, 2000))
        photo.save(folder / f"photo-{number}.jpg", quality=85)
