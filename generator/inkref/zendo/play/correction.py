"""Plays a game again after one entry was corrected, so that what depends on it follows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from inkref.problems import InputError
from inkref.zendo.play.actions import Action, Agree, Propose, Settle
from inkref.zendo.play.referee import Step
from inkref.zendo.play.shortcuts import with_what_follows
from inkref.zendo.play.state import GameState, Phase


class Corrected(NamedTuple):
    moves: list[tuple[Step, ...]]
    misfits: int
    """How many of the last actions are left out, because the first of them is now refused."""


def with_correction(actions: Sequence[Action], at: int, instead: Action | None) -> list[Action]:
    """Returns the actions with one replaced or struck out. Two rivals' answers may swap seats."""
    old, new = actions[at], list(actions)
    if isinstance(old, Propose | Agree) and isinstance(instead, Propose | Agree):
        for step in (-1, 1):
            near = at + step
            while near < len(new) and isinstance(answer := new[near], Propose | Agree):
                if answer.seat == instead.seat:
                    new[near] = replace(answer, seat=old.seat)
                near += step
    still_settled = [old] if isinstance(old, Settle) else []
    new[at : at + 1] = [instead, *still_settled] if instead else []
    return new


def replayed(
    start: GameState, actions: Sequence[Action], sure: int = 0, referee_settles: bool = False
) -> Corrected:
    """Plays the actions up to the first wrong one, which raises if it is among the first `sure`.

    After those, an answer to a claim that is no longer open is dropped.
    """
    game, moves = start, list[tuple[Step, ...]]()
    for at, action in enumerate(actions):
        is_answer = isinstance(action, Propose | Agree | Settle)
        if at >= sure and is_answer and game.phase is not Phase.PROPOSE:
            continue
        try:
            earlier = [step for move in moves for step in move]
            moves.append(with_what_follows(game, action, earlier, referee_settles))
        except InputError:
            if at < sure:
                raise
            return Corrected(moves, len(actions) - at)
        game = moves[-1][-1].after
    return Corrected(moves, 0)
