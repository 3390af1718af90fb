"""Makes the claims and the answers that nobody should have to tap. The referee judges each."""

from collections.abc import Sequence
from itertools import takewhile

from inkref.zendo.play.actions import Action, Agree, Claim, Propose, Settle
from inkref.zendo.play.referee import Step, apply
from inkref.zendo.play.review import takings_by_play
from inkref.zendo.play.state import GameState, Phase


def with_what_follows(
    game: GameState, action: Action, earlier: Sequence[Step], referee_settles: bool = False
) -> tuple[Step, ...]:
    """The action's step, and those that follow from it until someone has a choice to make."""
    steps = [apply(game, action)]
    while following := _following([*earlier, *steps], referee_settles):
        steps.append(apply(steps[-1].after, following))
    return tuple(steps)


def resting(steps: Sequence[Step]) -> set[int]:
    """The seats that are not to be asked about claims until the board changes."""
    since = (step.action for step in takewhile(lambda step: not step.placed, reversed(steps)))
    return {action.seat for action in since if isinstance(action, Agree) and action.from_now_on}


def _following(steps: Sequence[Step], referee_settles: bool) -> Action | None:
    last, game = steps[-1], steps[-1].after
    if game.phase is Phase.PROPOSE:
        if referee_settles:
            return _referees_answer(game)
        unasked = resting(steps).intersection(game.still_to_answer)
        return Agree(min(unasked)) if unasked else None if game.still_to_answer else Settle()
    if isinstance(last.action, Settle) and game.phase is Phase.PLAY and not last.before.negative:
        claim = next(step.action for step in reversed(steps) if isinstance(step.action, Claim))
        return Claim(game.turn, negative=True) if claim.of_either_kind else None
    return None


def _referees_answer(game: GameState) -> Action:
    """It proposes in the next rival's name, and as a rival would: the play that collects least."""
    if game.proposals or not (takings := takings_by_play(game)):
        return Settle()
    return Propose(game.rivals[0], min(takings, key=takings.__getitem__), game.negative)
