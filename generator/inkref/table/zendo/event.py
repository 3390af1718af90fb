"""One move at the table, and how it is told."""

from dataclasses import dataclass
from functools import cached_property

from inkref.table.form import Json
from inkref.table.zendo.drawing import draw_plays
from inkref.zendo.actions import Attempt, Propose
from inkref.zendo.narration import explain, headline
from inkref.zendo.referee import Step


@dataclass(frozen=True)
class Event:
    """The last answer to a claim also settles it, so one move may be two of the referee's steps."""

    steps: tuple[Step, ...]
    remark: str = ""
    """What was said that is no step."""

    @property
    def headline(self) -> str:
        return ". ".join(filter(None, (self.remark, *map(headline, self.steps))))

    @cached_property
    def told(self) -> Json:
        """`play` is what was played, tried or proposed, and `marked` the pieces that offend."""
        reasons = [reason for step in self.steps for reason in explain(step)]
        action = self.steps[0].action if self.steps else None
        return {
            "headline": self.headline,
            "payments": [reason.text for reason in reasons],
            "marked": draw_plays(piece for reason in reasons for piece in reason.pieces),
            "play": (
                {**action.play._asdict(), "anti": action.negative}
                if isinstance(action, Attempt | Propose)
                else None
            ),
        }
