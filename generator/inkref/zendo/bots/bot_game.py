"""One game between bots, from the deal to the last pass, every action through the referee."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from inkref.zendo.board import Board
from inkref.zendo.bots.simple import Bot
from inkref.zendo.bots.strategies import DEFAULT_MISTAKES, make_bot
from inkref.zendo.cards import Card
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.compiler import LegalFlags, compile_rule
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import Action, Settle, Summarise
from inkref.zendo.play.referee import Step, apply
from inkref.zendo.play.state import GameState, Phase, draw_game
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree

_SETTLE = Settle()

DEFAULT_BOTS = ("greedy", "greedy", "greedy", "sloppy", "lenient", "random")


@dataclass(frozen=True)
class Lineup:
    """Who plays, and how. Each game seats its players at random from `bots`."""

    players: int = 4
    bots: tuple[str, ...] = DEFAULT_BOTS
    mistakes: float = DEFAULT_MISTAKES
    house: HouseRules = DEFAULT_HOUSE

    def seat(self, chance: Random) -> list[str]:
        rounds, more = divmod(self.players, len(self.bots))
        return chance.sample([*self.bots * rounds, *chance.sample(self.bots, more)], self.players)


class BotGame(NamedTuple):
    """A finished game, and the kind of bot in each seat."""

    bots: list[str]
    steps: list[Step]


def play_bot_game(
    lineup: Lineup, deck: tuple[Card, ...], rule: Summary, seed: str, until: Phase = Phase.OVER
) -> BotGame:
    # The seats, the deal and each bot draw apart, so that a change to one leaves the others be.
    kinds = lineup.seat(Random(f"{seed} seats"))
    names = [f"{kind.capitalize()} {letter}" for kind, letter in zip(kinds, "ABCDEF", strict=False)]
    official = _Remembering(rule.tree, lineup.house, _judge_of(rule, lineup.house))
    game = draw_game(names, [official], Random(f"{seed} deal"), lineup.house, deck)
    kinds = [kinds[names.index(name)] for name in game.names]
    bots = [
        make_bot(kind, seat, deck, Random(f"{seed} bot {seat}"), lineup.mistakes)
        for seat, kind in enumerate(kinds)
    ]
    steps = []
    while game.phase is not until:
        for action in _next_actions(game, bots):
            steps.append(apply(game, action))
            game = steps[-1].after
    return BotGame(kinds, steps)


def _next_actions(game: GameState, bots: list[Bot]) -> list[Action]:
    """What the bots decide together, before any of them sees the others' choice."""
    match game.phase:
        case Phase.PLAY | Phase.FORCED:
            return [bots[game.turn].move(game)]
        case Phase.PROPOSE:
            return [*filter(None, [bots[seat].propose(game) for seat in game.rivals]), _SETTLE]
        case Phase.DRAFT:
            return [bot.pick(game) for bot in bots]
    return [Summarise(bot.seat, _Remembering(bot.build(game), game.house)) for bot in bots]


class _Remembering(Summary):
    """The bots, the referee and the figures all ask about the same boards, under one house."""

    __slots__ = ("_judge", "_legal")

    def __init__(
        self, tree: Tree | None, house: HouseRules, judge: LegalFlags | None = None
    ) -> None:
        super().__init__(tree)
        self._judge = judge or compile_rule(self.rule, house)
        self._legal: dict[tuple[int, ...], Plays] = {}

    def legal_plays(self, board: Board, house: HouseRules | None = None) -> Plays:
        plays = self._legal.get(board.masks)
        if plays is None:
            plays = self._legal[board.masks] = Plays(self._judge(board.masks), board.side)
        return plays


@lru_cache(maxsize=1024)
def _judge_of(rule: Summary, house: HouseRules) -> LegalFlags:
    """An official rule is compiled once for all its games."""
    return compile_rule(rule.rule, house)
