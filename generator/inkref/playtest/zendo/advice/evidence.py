"""A piece of advice, and its evidence."""

from dataclasses import dataclass, field
from typing import Literal

from inkref.playtest.statistics import Estimate
from inkref.playtest.zendo.study.figures import FIGURES
from inkref.zendo.cards import Card

Fault = Literal["stranded", "idle", "missing", "glut", "walkover", "ties", "drags"]


@dataclass(frozen=True)
class Advice:
    """`subject` names a card, a rule or a house rule. `change` and `reason` are sentences.

    `effect` is what the change does to `figure` on fresh seeds, which is `after` less `before`.
    `tried` is the same on the seeds of the playtest, where the fault was first suspected. For a
    rule, `after` is the level that a sound rule keeps to, and is no measurement.
    """

    fault: Fault
    subject: str
    change: str
    reason: str
    figure: str
    before: float
    after: float
    tried: Estimate
    effect: Estimate
    copies: dict[Card, int] = field(default_factory=dict)
    """The new number of copies of each card that changes. With none, the rule is to be retired."""
    house: str = ""
    """Or else the house rule to play with, such as `length=short`."""

    @property
    def levels(self) -> str:
        figure = FIGURES[self.figure]
        before, after = figure.value(self.before), figure.value(self.after)
        if self.copies or self.house:
            return f"{figure.label}: {before} now and {after} with the change."
        return f"{figure.label}: {before}, where a sound rule has {after} at most."

    @property
    def evidence(self) -> str:
        figure, effect = FIGURES[self.figure], self.effect
        return (
            f"{self.levels} The effect is {figure.written_change(effect)} on "
            f"{effect.samples:,} fresh seeds, and was {figure.written_change(self.tried)} on "
            f"{self.tried.samples:,} of this run’s."
        )
