"""Finds the trees in a list that allow just the same plays, without comparing every pair."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from inkref.zendo.cases import Case, Cases, any_case
from inkref.zendo.comparison import compare
from inkref.zendo.house import DEFAULT_HOUSE
from inkref.zendo.summary import Summary

_SAMPLE_SIZE = 3000
_MOST_COMPARISONS = 20
_BUDGET = 5000


class Twins(NamedTuple):
    """Two positions in the list. Unless `proved`, a search merely found no difference."""

    earlier: int
    later: int
    proved: bool


def find_twins(trees: Sequence[Summary]) -> Iterator[Twins]:
    chance = Random(0)
    sample = Cases([any_case(chance) for _ in range(_SAMPLE_SIZE)], DEFAULT_HOUSE)
    alike_on_sample: dict[int, list[int]] = {}
    known_differences: list[Case] = []
    comparisons = 0
    for later, tree in enumerate(trees):
        alike = alike_on_sample.setdefault(sample.judge()(tree.rule), [])
        for earlier in alike:
            other = trees[earlier]
            if any(_allows(tree, case) != _allows(other, case) for case in known_differences):
                continue
            proved = tree == other
            if not proved and comparisons < _MOST_COMPARISONS:
                comparisons += 1
                comparison = compare(tree, other, budget=_BUDGET)
                if examples := [example for example, _ in comparison if example]:
                    known_differences += [Case(each.board, each.play) for each in examples]
                    continue
                proved = comparison.proved
            yield Twins(earlier, later, proved)
            break
        else:
            alike.append(later)


def _allows(tree: Summary, case: Case) -> bool:
    return case.play in tree.legal_plays(case.board)
