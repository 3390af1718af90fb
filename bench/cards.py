"""How long a large deck of keyword cards takes, and how large it is."""

import compileall
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import inkref
from bench.measure import INKREF, Result, Usage, measure
from inkref.layout.text.installed import FOLDERS_VARIABLE
from tests.fonts import noto_cjk

CARDS = 2200
_MOST_SLOWER = 1.8

# In a process of its own, since a child's peak memory starts at its parent's.
_ENGLISH = """
import sys, spellchecker
words = spellchecker.SpellChecker().word_frequency.dictionary.most_common()
plain = [word.title() for word, _ in words if word.isascii() and word.isalpha() and len(word) > 2]
print(*plain[: int(sys.argv[1])], sep="\\n")
"""

# The letters of the made-up words, and the shortest and the longest word.
_COMMON_HAN = b"".join(bytes((row, at)) for row in range(0xB0, 0xD7) for at in range(0xA1, 0xFF))
_SCRIPTS = {
    "Arabic": ("ابتثجحخدذرزسشصضطعغفقكلمنهوي", 3, 8),
    "Chinese": (_COMMON_HAN.decode("gb2312"), 2, 4),
}


def run() -> list[Result]:
    os.environ[FOLDERS_VARIABLE] = str(noto_cjk().parent)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        words = _english_list(folder, CARDS)
        script = Path(__file__).with_name("bare_cards.py")
        # An install compiles a program, as it did reportlab. A checkout may not have been.
        compileall.compile_dir(Path(inkref.__file__).parent, quiet=1)
        # In turns, so that a busy spell slows both.
        turns = [
            (measure(sys.executable, script, words, folder / "bare.pdf"), _print(words, repeats=1))
            for _ in range(9)
        ]
        bare, ours = map(min, zip(*turns, strict=True))
        megabytes = (words.with_suffix("") / "clover-cards-a4.pdf").stat().st_size / 1e6
        tenfold = _print(_english_list(folder, 10 * CARDS), repeats=2)
        scripts = [_in_script(name, folder, bare) for name in _SCRIPTS]
    slower, growth = ours.seconds / bare.seconds, tenfold.seconds / ours.seconds
    return [
        Result(
            f"{CARDS:,} cards of English words",
            f"{ours.seconds:.2f} s, {slower:.2f} × bare reportlab’s {bare.seconds:.2f} s",
            f"{_MOST_SLOWER} ×",
            slower <= _MOST_SLOWER,
        ),
        Result("their PDF", f"{megabytes:.2f} MB", "2 MB", megabytes < 2),
        Result("their memory", f"{ours.megabytes:.0f} MB", "100 MB", ours.megabytes < 100),
        Result("ten times the cards", f"{growth:.1f} × the time", "10 ×", growth <= 10),
        *scripts,
    ]


def _in_script(name: str, folder: Path, bare: Usage) -> Result:
    words = _made_up_list(folder, CARDS, name)
    ours = _print(words, repeats=2)
    megabytes = (words.with_suffix("") / "clover-cards-a4.pdf").stat().st_size / 1e6
    slower = ours.seconds / bare.seconds
    measured = f"{slower:.1f} × that script, {megabytes:.2f} MB, {ours.megabytes:.0f} MB of memory"
    return Result(f"{CARDS:,} cards in {name}", measured, "none", True)


def _print(words: Path, repeats: int) -> Usage:
    options = (
        "--only",
        "cards",
        "--paper",
        "a4",
        "--keywords",
        words,
        "--out",
        words.with_suffix(""),
    )
    return measure(*INKREF, "pdf", "clover", *options, repeats=repeats)


def _english_list(folder: Path, cards: int) -> Path:
    """The commonest words. Nothing names their language, so finding it is timed too."""
    path = folder / f"words-{cards}.txt"
    path.write_bytes(subprocess.check_output([sys.executable, "-c", _ENGLISH, str(4 * cards)]))
    return path


def _made_up_list(folder: Path, cards: int, script: str) -> Path:
    letters, shortest, longest = _SCRIPTS[script]
    chance = Random(0)
    words: set[str] = set()
    while len(words) < 4 * cards:
        words.add("".join(chance.choices(letters, k=chance.randint(shortest, longest))).title())
    path = folder / f"words-{cards}{script}.txt"
    path.write_text("\n".join(sorted(words)), "utf-8")
    return path
