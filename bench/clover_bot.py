"""How quickly the So Clover! bot plays a board, and judges a list."""

import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from bench.measure import INKREF, Result, measure, slow_case
from inkref.content.clover.keywords import deck_keywords
from inkref.files.folders import content_folder
from inkref.meaning.clover import load_bot
from inkref.playtest.clover.lists import dealt_boards
from inkref.problems import Problems


def run() -> Iterator[Result]:
    deck = deck_keywords([], content_folder(), Problems())
    with tempfile.TemporaryDirectory() as folder:
        # With some words of its own, a list needs every trial.
        words = [keyword.text for keyword in deck[40:]] + [f"Grand {k.text}" for k in deck[:40]]
        path = Path(folder, "words.txt")
        path.write_text("\n".join(words), "utf-8")
        command = "clover", "playtest", "--bots", "--keywords", path, "--data", folder
        measure(*INKREF, "clover", "solve", Path("examples", "clover-boards.yaml"))  # Downloads.
        seconds, megabytes = measure(*INKREF, *command)
    what = f"the bots’ verdict on {len(words)} keywords"
    yield Result(what, f"{seconds:.1f} s", "30 s", seconds < 30)
    yield Result(f"memory for {what}", f"{megabytes:.0f} MB", "700 MB", megabytes < 700)

    bot, chance = load_bot(deck), Random(0)
    cluing, solving = [], []
    for cards, shuffled in islice(dealt_boards(deck, chance), 40):
        start = time.perf_counter()
        clues = bot.clues(cards, chance)
        cluing.append(time.perf_counter() - start)
        bot.guess(clues, shuffled)
        solving.append(time.perf_counter() - start - cluing[-1])
    yield slow_case("the bot clues a board", cluing, 1000)
    yield slow_case("the bot solves a board", solving, 1000)
