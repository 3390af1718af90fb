"""Whether the bots call lists of one narrow kind hard, and broad lists not."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bench.measure import Result
from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover.bots import judge_list
from inkref.problems import Spot

LISTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
BOARDS = 200
"""Fewer than usual, to keep this short."""


def run() -> Iterator[Result]:
    for part, kinds in LISTS.items():
        for kind, lists in kinds.items():
            for name, words in lists.items():
                yield _judged(f"{name} ({part})", words.split(", "), kind)


def _judged(name: str, words: list[str], kind: str) -> Result:
    found = judge_list([Keyword(word, Spot()) for word in words], boards=BOARDS)
    scores = f"{found.score.value:.1f} beside {found.built_in.value:.1f}, {found.rating}"
    if kind == "borderline":
        return Result(name, scores, "none", True)
    is_narrow = kind == "narrow"
    target = "hard" if is_narrow else "not hard"
    return Result(name, scores, target, (found.rating == "hard") == is_narrow)
