"""How well and how fast simulated photos of 12 megapixels are read.

The reader was tuned on seeds below 1,000. These start at 10,000.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.measure import INKREF, Result, measure
from tests.camera import trials
from tests.camera.simulator import Kit, photograph

FIRST_SEED = 10_000
TREES, COVERED, BOARDS = 60, 40, 40
TARGET_SHARE, TARGET_SECONDS, TARGET_MEGABYTES = 0.95, 2, 500

_kit = cache(Kit)


def run() -> Iterator[Result]:
    # Other processes draw the photos, since a command's peak memory starts at this one's.
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(2) as pool:
        pictures = pool.submit(_export, Path(scratch)).result()

        def outcomes(trial: Callable[[int, Path], str], count: int) -> Counter[str]:
            return Counter(pool.map(trial, range(FIRST_SEED, FIRST_SEED + count), repeat(pictures)))

        yield _result("trees", outcomes(_trees, TREES), TARGET_SHARE)
        yield _result("trees with a card covered", outcomes(_covered, COVERED), 0)
        yield _result("boards", outcomes(_board, BOARDS), TARGET_SHARE)
        yield from map(_cost, pool.submit(_write_photos, pictures).result())


def _export(folder: Path) -> Path:
    return Kit.exported(folder).folder


def _trees(seed: int, pictures: Path, is_covered: bool = False) -> str:
    things, summaries, chance = trials.table_of_trees(seed, _kit(pictures), is_covered)
    reading = trials.read(photograph(things, chance))
    if not is_covered:
        return trials.trees_outcome(reading, summaries)
    # Only the neighbour's tree can be read.
    return "wrong" if trials.trees_outcome(reading, summaries[1:]) == "wrong" else "unsure"


def _covered(seed: int, pictures: Path) -> str:
    return _trees(seed + TREES, pictures, is_covered=True)


def _board(seed: int, pictures: Path) -> str:
    things, rows, chance = trials.table_with_board(seed, _kit(pictures))
    return trials.board_outcome(trials.read(photograph(things, chance)), rows)


def _result(what: str, outcomes: Counter[str], least: float) -> Result:
    right, unsure, wrong = (outcomes[each] for each in ("right", "unsure", "wrong"))
    measured = f"{right} right and sure, {unsure} unsure, {wrong} wrong and sure"
    target = f"{least:.0%} right, none wrong" if least else "none wrong"
    met = right >= least * outcomes.total() and not wrong
    return Result(f"photos: {outcomes.total()} of {what}", measured, target, met)


def _write_photos(pictures: Path) -> list[Path]:
    tables = {"trees": trials.table_of_trees, "board": trials.table_with_board}
    for name, table in tables.items():
        things, _, chance = table(FIRST_SEED, _kit(pictures))
        (pictures / f"{name}.jpg").write_bytes(photograph(things, chance))
    return [pictures / f"{name}.jpg" for name in tables]


def _cost(photo: Path) -> Result:
    seconds, megabytes = measure(*INKREF, "zendo", "read", photo, repeats=3)
    return Result(
        f"photos: zendo read {photo.name}, with start-up",
        f"{seconds:.2f} s, {megabytes:.0f} MB",
        f"{TARGET_SECONDS} s, {TARGET_MEGABYTES} MB",
        seconds <= TARGET_SECONDS and megabytes <= TARGET_MEGABYTES,
    )
