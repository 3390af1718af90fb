"""Sample plays under a rule, and what a tree costs by how many of them it misjudges."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from inkref.zendo.house import HouseRules
from inkref.zendo.judging.cases import Case, Cases, legal_game
from inkref.zendo.judging.meaning import Rule, meaning
from inkref.zendo.judging.plays import Plays
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

_SAMPLE_GAMES = 24
_MOST_REMEMBERED = 1000

_Errors = tuple[int, int]
"""How many legal plays a tree forbids, and how many illegal ones it allows."""


class Aim(NamedTuple):
    """What a tree costs for each legal play that it forbids, and each illegal one it allows."""

    overreach: float
    oversight: float = 1


FORBID_NOTHING = Aim(1, -1)
FORBID_EVERYTHING = Aim(-1, 1)


class RuleSample:
    def __init__(self, rule: Summary, house: HouseRules) -> None:
        rule = Summary(rule.tree)  # The caller's may remember every board that it is shown.
        chance = Random(str(rule))
        boards = [board for _ in range(_SAMPLE_GAMES) for board in legal_game(rule, house, chance)]
        cases = [
            Case(board, chance.choice(plays))
            for board in boards
            if (plays := list(Plays.open_on(board)))
        ]
        self.rule = rule
        self.filled = sum(board.is_full for board in boards) / _SAMPLE_GAMES
        """The share of games that go on until the board is full."""
        self.cases = Cases(cases, house)
        self.illegal = self.cases.judge()(rule.rule)
        self.illegal_plays = self.illegal.bit_count()
        self.seeds: dict[Tree, _Errors] = {}
        """The small trees that searches start from come up in hand after hand."""


class Costs:
    """What trees cost under an aim, from 0 up. It remembers every part, so drop it after use."""

    def __init__(self, sample: RuleSample, aim: Aim) -> None:
        self.sample, self.aim = sample, aim
        self._judge = sample.cases.judge()
        self._known: dict[Rule, _Errors] = {}
        legal_plays = sample.cases.count - sample.illegal_plays
        self._least = min(aim.overreach, 0) * legal_plays
        self._least += min(aim.oversight, 0) * sample.illegal_plays

    def of(self, tree: Tree) -> float:
        return self._weighed(self._errors(tree))

    def of_seed(self, seed: Tree) -> float:
        if not (errors := self.sample.seeds.get(seed)):
            errors = self._errors(seed)
            if len(self.sample.seeds) < _MOST_REMEMBERED:
                self.sample.seeds[seed] = errors
        return self._weighed(errors)

    def _errors(self, tree: Tree) -> _Errors:
        rule, sample = meaning(tree), self.sample
        if not (errors := self._known.get(rule)):
            forbidden = self._judge(rule)
            rightly = (forbidden & sample.illegal).bit_count()
            errors = forbidden.bit_count() - rightly, sample.illegal_plays - rightly
            self._known[rule] = errors
        return errors

    def _weighed(self, errors: _Errors) -> float:
        return self.aim.overreach * errors[0] + self.aim.oversight * errors[1] - self._least


@lru_cache(maxsize=1024)
def sample_of(rule: Summary, house: HouseRules) -> RuleSample:
    return RuleSample(rule, house)
