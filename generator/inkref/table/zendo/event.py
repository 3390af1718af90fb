"""One move at the table, and how it is told: as it is made, and in the review of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from inkref.table.session.form import Json
from inkref.table.zendo.drawing import draw_plays, draw_position
from inkref.zendo import Play
from inkref.zendo.play.actions import (
    Action,
    Agree,
    Attempt,
    CatchUp,
    Claim,
    Pick,
    Propose,
    Settle,
    Summarise,
)
from inkref.zendo.play.narration import explain, headline
from inkref.zendo.play.referee import Step, play_name
from inkref.zendo.play.review import Miss
from inkref.zendo.play.state import GameState, Phase


@dataclass(frozen=True)
class Event:
    """What one tap did, and the referee's steps that followed from it."""

    steps: tuple[Step, ...]

    @property
    def headline(self) -> str:
        first, *following = self.steps
        stood = [s for s in following if s.action == Settle() and s.after.phase is not Phase.FORCED]
        claims = [step for step in self.steps if isinstance(step.action, Claim)]
        if claims and stood and stood[-1].before.negative:
            answer = "" if claims[0] is first else f"{headline(first)}. "
            return f"{answer}{first.before.names[first.before.turn]} has no play, and passes"
        lines = [
            f"The referee finds {play_name(step.action.play, step.action.negative)}"
            if isinstance(step.action, Propose)
            else headline(step)
            for step in following
            if not isinstance(step.action, Agree)
        ]
        return ". ".join([headline(first), *lines])

    @property
    def action(self) -> Action:
        return self.steps[0].action

    @property
    def is_numbered(self) -> bool:
        """Moves are counted from the first play or claim."""
        return not isinstance(self.action, Pick | Summarise)

    def lays_out_for(self, seat: int) -> bool:
        return isinstance(self.action, Summarise) and self.action.seat == seat

    @cached_property
    def told(self) -> Json:
        """`play` is what was played, tried or proposed. `marked` and `cards` decided a payment."""
        reasons = [reason for step in self.steps for reason in explain(step)]
        action = self.action
        return {
            "kind": type(action).__name__.lower(),
            "seat": None if isinstance(action, Settle) else action.seat,
            "headline": self.headline,
            "position": _position(self.steps[0].after) if isinstance(action, CatchUp) else None,
            "payments": [reason.text for reason in reasons],
            "marked": draw_plays(piece for reason in reasons for piece in reason.pieces),
            "cards": [card for reason in reasons for card in reason.cards],
            "play": (
                {**action.play._asdict(), "anti": action.negative}
                if isinstance(action, Attempt | Propose)
                else None
            ),
        }


def _position(game: GameState) -> Json:
    return draw_position(game) | {
        "tokens": game.tokens,
        "negative": game.negative,
        "round": game.round,
    }


def draw_review(events: Sequence[Event], misses: Sequence[Miss]) -> list[Json]:
    """A false claim has the number of the move that made it, not of the answer that settled it."""
    steps = [step for event in events for step in event.steps]
    numbers: list[int] = []
    number = claimed = 0
    for event in events:
        number += event.is_numbered
        for step in event.steps:
            claimed = number if isinstance(step.action, Claim) else claimed
            numbers.append(number if step.placed else claimed)
    rows = []
    for miss in misses:
        then, play = steps[miss.step].before, Play.parse(miss.play.removeprefix("anti "))
        shown = {**draw_position(then), "play": {**play._asdict(), "anti": then.negative}}
        rows.append({"move": numbers[miss.step], "kind": miss.kind, "text": miss.text, **shown})
    return rows
