"""Judging and bot games on 5 by 5 and on 6 by 6, against release 2, which git gives.

Times are CPU seconds. The versions take turns, and the quickest run of each counts.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.measure import INKREF, Result
from inkref.zendo import Summary
from tests.places import ROOT
from tests.zendo.samples import random_board, random_tree

RELEASE_2 = "e2d0bc7"
TREES, BOARDS, GAMES, REPEATS = 60, 1500, 280, 3
LIMITS = {5: 1, 6: 3}
"""For each board, so many times release 2's time on 5 by 5."""

JUDGE = """
import json, sys, time
from inkref.zendo import Board, HouseRules, Summary
trees, boards, shape = json.load(sys.stdin)
summaries, house = list(map(Summary.parse, trees)), HouseRules(**shape)
boards = [Board.parse(board, *shape.values()) for board in boards]
start = time.process_time()
for summary in summaries:
    for board in boards:
        len(summary.legal_plays(board, house))
print(time.process_time() - start)
"""


def run() -> list[Result]:
    with TemporaryDirectory() as folder:
        released, archive = Path(folder, "release"), Path(folder, "release.zip")
        subprocess.run(["git", "archive", "--output", archive, RELEASE_2], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, released)
        versions = [(released, 5), *((ROOT, side) for side in LIMITS)]
        results = []
        for what, timed in (("judging", _judging), (f"{GAMES} bot games", _games)):
            runs = [[timed(*version) for version in versions] for _ in range(REPEATS)]
            then, *now = map(min, zip(*runs, strict=True))
            for (side, limit), seconds in zip(LIMITS.items(), now, strict=True):
                measured = f"{seconds:.2f} s, {seconds / then:.2f} × release 2’s on 5 by 5"
                is_met = seconds <= limit * then
                results.append(
                    Result(f"{what} on {side} by {side}", measured, f"{limit} ×", is_met)
                )
    return results


def _judging(source: Path, side: int) -> float:
    chance, trees = Random(0), list[str]()
    while len(trees) < TREES:
        if 4 <= (summary := Summary(random_tree(chance, depth=3))).clauses <= 7:
            trees.append(str(summary))
    boards = [str(random_board(chance, side)) for _ in range(BOARDS)]
    given = json.dumps([trees, boards, {"board": side} if side != 5 else {}])
    return float(_output(source, [sys.executable, "-c", JUDGE], given))


def _games(source: Path, side: int) -> float:
    """Of a whole playtest in one process, start-up included."""
    options = f"--no-advice --json --jobs 1 --games {GAMES}"
    options += f" --house board={side}" * (side != 5)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    _output(source, [*INKREF, "zendo", "playtest", *options.split()])
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def _output(source: Path, command: list[str], given: str = "") -> str:
    environment = os.environ | {"PYTHONPATH": str(source / "generator")}
    return subprocess.check_output(command, input=given, env=environment, text=True)
