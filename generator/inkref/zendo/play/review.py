"""What the table missed. This gives the game away, so it is for after the end."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from inkref.problems import counted
from inkref.zendo.board import Play
from inkref.zendo.play.actions import Settle
from inkref.zendo.play.referee import Step, kind_of_play, play_name
from inkref.zendo.play.state import GameState, Phase


class Miss(NamedTuple):
    """`step` is the position in the steps reviewed, and `play` the best that was permitted."""

    kind: Literal["false-claim", "beaten-claim", "better-play"]
    step: int
    player: str
    play: str
    collects: int
    text: str


def review(steps: Iterable[Step]) -> Iterator[Miss]:
    for index, step in enumerate(steps):
        before, action, after, payments = step
        player = before.names[before.turn]
        is_claim = isinstance(action, Settle)
        if not (is_claim or step.placed) or not (takings := takings_by_play(before)):
            continue
        best = max(takings, key=takings.__getitem__)
        play, most = play_name(best, before.negative), takings[best]
        better = f"{play} would have collected {most}"
        if is_claim:
            is_beaten = after.phase is Phase.FORCED
            text = (
                f"{player}’s claim of no {kind_of_play(before.negative)} play "
                f"was {'beaten' if is_beaten else 'false'}: "
                f"{counted(len(takings), 'play was', 'plays were')} permitted, "
                + (f"and {better}" if most else f"such as {play}")
            )
            yield Miss(
                "beaten-claim" if is_beaten else "false-claim", index, player, play, most, text
            )
        elif most > (collected := sum(payment.paid for payment in payments)):
            text = f"{player} collected {collected}, where {better}"
            yield Miss("better-play", index, player, play, most, text)


def takings_by_play(game: GameState) -> dict[Play, int]:
    """Each play that the player in turn may make, with the tokens that it would collect."""
    plays = game.plays_to_choose_from()
    takings = Counter(dict.fromkeys(plays, 0))
    for rival in game.rivals:
        if game.tokens[rival]:
            takings.update(plays & game.plays_that_catch(rival))
    return takings
