"""Plays a game out to its end for a bot: each play collects the most, and nobody errs.

It leaves out all that the referee does for people, so it is many times quicker. A test holds the
two to the same scores.
"""

import math
from collections.abc import Sequence
from random import Random

from inkref.zendo.board import Play
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.state import GameState
from inkref.zendo.summary import Summary


class Playout:
    """Unlike a GameState, it is changed in place."""

    def __init__(self, official: Summary, summaries: Sequence[Summary], house: HouseRules) -> None:
        self._official, self._summaries, self._house = official, summaries, house
        self.tokens = [summary.clauses for summary in summaries]
        self._turn, self._round = 0, 1
        self._half = house.rounds_in_a_half(len(summaries)) or math.inf
        self._anti_pieces = Plays(side=house.board)
        self._board = house.empty_board
        self._verdicts: tuple[Plays, Plays, list[Plays]] | None = None

    @classmethod
    def from_here(cls, game: GameState) -> "Playout":
        playout = cls(game.official, [game.summary_of(seat) for seat in game.seats], game.house)
        playout.tokens, playout._turn, playout._round = list(game.tokens), game.turn, game.round
        playout._board, playout._anti_pieces = game.board, game.anti_pieces
        return playout

    def played_out(self, chance: Random) -> list[int]:
        """Each seat's tokens at the end."""
        passes = 0
        while passes < len(self.tokens) and self._round <= 2 * self._half:
            if choice := self.best_plays():
                plays, negative = choice
                self.place(chance.choice(list(plays)), negative)
                passes = 0
            else:
                self._next_turn()
                passes += 1
        return self.tokens

    def best_plays(self) -> tuple[Plays, bool] | None:
        """The permitted plays that collect most, and whether they are negative."""
        legal, illegal, allowed = self._judged()
        own = allowed[self._turn]
        rivals = [allowed[seat] for seat in self._rivals_with_tokens()]
        if self._round <= self._half and (positive := legal & own):
            return positive.in_most_of([positive - each for each in rivals]), False
        if negative := illegal - own - self._anti_pieces:
            return negative.in_most_of(rivals), True
        return None

    def place(self, play: Play, negative: bool) -> None:
        allowed = self._judged()[2]
        for seat in self._rivals_with_tokens():
            if (play in allowed[seat]) == negative:
                self.tokens[seat] -= 1
                self.tokens[self._turn] += 1
        if negative:
            self._anti_pieces |= {play}
        else:
            self._board, self._verdicts = self._board.after(play), None
        self._next_turn()

    def _next_turn(self) -> None:
        self._turn = (self._turn + 1) % len(self.tokens)
        self._round += self._turn == 0

    def _rivals_with_tokens(self) -> list[int]:
        return [seat for seat, tokens in enumerate(self.tokens) if tokens and seat != self._turn]

    def _judged(self) -> tuple[Plays, Plays, list[Plays]]:
        """The legal plays, the illegal ones, and those that each summary allows."""
        if not self._verdicts:
            board, house = self._board, self._house
            legal = self._official.legal_plays(board, house)
            allowed = [summary.legal_plays(board, house) for summary in self._summaries]
            self._verdicts = legal, Plays.open_on(board) - legal, allowed
        return self._verdicts
