"""A whole game for other programs to play, by players' names. The referee decides everything."""

from collections.abc import Sequence
from copy import copy
from random import Random

from inkref.players import seat_of
from inkref.zendo.board import Board, Play
from inkref.zendo.cards import Card
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import Action, Agree, Attempt, Claim, Pick, Propose, Summarise
from inkref.zendo.play.narration import explain, headline
from inkref.zendo.play.referee import Step, advance, expected
from inkref.zendo.play.state import draw_game, seat_game
from inkref.zendo.summary import Summary


class Game:
    """A game never changes: each move gives the next one. A wrong move raises a ValueError.

    Without a `deck`, the draft was held with real cards, and `players` are in turn order. With
    one, `seed` deals the hands and draws the first player.
    """

    def __init__(
        self,
        players: Sequence[str],
        official: Summary,
        house: HouseRules = DEFAULT_HOUSE,
        *,
        deck: Sequence[Card] | None = None,
        seed: int = 0,
    ) -> None:
        self._steps: tuple[Step, ...] = ()
        self._state = (
            seat_game(players, official, house)
            if deck is None
            else draw_game(players, [official], Random(seed), house, deck)
        )

    def pick(self, player: str, card: Card, keep: bool = True) -> "Game":
        return self._after(Pick(self._seat(player), card, keep))

    def summarise(self, player: str, summary: Summary) -> "Game":
        return self._after(Summarise(self._seat(player), summary))

    def attempt(self, player: str, play: Play) -> "Game":
        """With a piece, or with an anti-piece while the turn is `negative`."""
        return self._after(Attempt(self._seat(player), play, self.negative))

    def claim(self, player: str) -> "Game":
        """That the player has no permitted play. It is settled when every rival has answered."""
        return self._after(Claim(self._seat(player), self.negative))

    def answer(self, player: str, proposal: Play | None = None) -> "Game":
        seat = self._seat(player)
        return self._after(Propose(seat, proposal, self.negative) if proposal else Agree(seat))

    def hand(self, player: str) -> tuple[Card, ...]:
        """The cards to pick from."""
        return self._state.hands[self._seat(player)] if self._state.dealt_here else ()

    def drafted(self, player: str) -> tuple[Card, ...]:
        return self._state.drafted[self._seat(player)] or ()

    def permitted_plays(self) -> Plays:
        """Those that the player in turn may make."""
        return self._state.plays_to_choose_from()

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.names

    @property
    def turn(self) -> str:
        return self.players[self._state.turn]

    @property
    def negative(self) -> bool:
        return self._state.negative

    @property
    def board(self) -> Board:
        return self._state.board

    @property
    def anti_pieces(self) -> Plays:
        return self._state.anti_pieces

    @property
    def scores(self) -> dict[str, int]:
        return self._state.scores

    @property
    def finished(self) -> bool:
        return self._state.finished

    @property
    def winners(self) -> list[str]:
        return self._state.winners

    @property
    def latest(self) -> list[str]:
        """The last move in words, and why each token moved."""
        return [
            line
            for step in self._steps
            for line in (headline(step), *(reason.text for reason in explain(step)))
        ]

    def __repr__(self) -> str:
        return f"<Game of VogonZendo, waiting for {expected(self._state)}>"

    def _seat(self, player: str) -> int:
        return seat_of(player, self.players)

    def _after(self, action: Action) -> "Game":
        game = copy(self)
        game._steps = advance(self._state, action)
        game._state = game._steps[-1].after
        return game
