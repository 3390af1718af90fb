"""Whether the bots call lists of one narrow kind hard, and broad lists not."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bench.measure import Result
from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover.bots import judge_list
from inkref.problems import Spot

LISTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
BOARDS = 100
"""Fewer than usual, to keep this short."""


def run() -> Iterator[Result]:
    for kind, lists in LISTS["fresh"].items():
        for name, words in lists.items():
            found = judge_list([Keyword(w, Spot()) for w in words.split(", ")], boards=BOARDS)
            scores = f"{found.score.value:.1f} beside {found.built_in.value:.1f}, {found.rating}"
            target = "hard" if kind == "narrow" else "not hard"
            yield Result(name, scores, target, (found.rating == "hard") == (kind == "narrow"))
