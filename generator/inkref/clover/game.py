"""A whole game for other programs to play, by players' names. The referee decides everything."""

from collections.abc import Sequence
from copy import copy
from functools import reduce
from random import Random

from inkref.clover.actions import Action, Guess, NextBoard, Place, Score, Turn, Write
from inkref.clover.cards import CARDS, Card, pairs_of
from inkref.clover.deal import seat_game, shuffled_pile
from inkref.clover.referee import apply, expected
from inkref.clover.spelling import folded
from inkref.clover.state import USUAL_DECOYS
from inkref.players import seat_of
from inkref.problems import refusal


class Game:
    """A game never changes: each move gives the next one. A wrong move raises a ValueError.

    With `keywords`, `seed` deals the cards, and the game goes by `write`, `next_board` and
    `guess`. Without them the cards are real, and `score` says how each attempt went.
    """

    def __init__(
        self,
        players: Sequence[str],
        decoys: int = USUAL_DECOYS,
        *,
        keywords: Sequence[str] | None = None,
        seed: int = 0,
    ) -> None:
        self._state = seat_game(players, decoys)
        if keywords is not None:
            singly = list({folded(word): [word] for word in keywords}.values())
            pile = shuffled_pile(singly, len(players), decoys, Random(seed))
            self._state = seat_game(players, decoys, pile)

    def score(self, player: str, right: int) -> "Game":
        return self._after(Score(seat_of(player, self.players), right))

    def write(self, player: str, clues: Sequence[str]) -> "Game":
        """One clue for each of the player's `pairs`."""
        return self._after(Write(seat_of(player, self.players), tuple(clues)))

    def next_board(self) -> "Game":
        return self._after(NextBoard())

    def guess(self, cards: Sequence[Card]) -> "Game":
        """Four of the `cards_to_place`, turned as they should lie, clockwise from top left."""
        loose = self.cards_to_place
        found = [at for card in cards for at, own in enumerate(loose) if card in own.turns()]
        if (puzzle := self._state.open_puzzle) is None:
            return self._after(Guess(None))  # The referee says why not.
        if not len(cards) == len(set(found)) == CARDS:
            raise refusal("move-invalid", "a guess is four different cards of this board")
        actions: list[Action] = []
        for space, (at, card) in enumerate(zip(found, cards, strict=True)):
            stays = puzzle.kept[space] and (puzzle.spaces[space], loose[at]) == (at, card)
            if not stays:
                actions += Place(None, at, space), Turn(None, at, loose[at].turns().index(card))
        return self._after(*actions, Guess(None))

    def cards(self, player: str) -> tuple[Card, ...]:
        """The player's own, clockwise from the top left."""
        return self._state.boards[seat_of(player, self.players)].cards

    def pairs(self, player: str) -> list[tuple[str, str]]:
        """The keywords that the player must link: top, right, bottom, left."""
        return pairs_of(self._state.boards[seat_of(player, self.players)].solution)

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.names

    @property
    def spectator(self) -> str | None:
        """Whose board is being solved."""
        puzzle = self._state.open_puzzle
        return self.players[puzzle.spectator] if puzzle else None

    @property
    def clues(self) -> tuple[str, ...]:
        puzzle = self._state.open_puzzle
        return self._state.boards[puzzle.spectator].clues if puzzle else ()

    @property
    def cards_to_place(self) -> tuple[Card, ...]:
        """The spectator's cards and their decoys, shuffled."""
        puzzle = self._state.open_puzzle
        return puzzle.cards if puzzle else ()

    @property
    def right(self) -> tuple[bool, ...]:
        """Which spaces were right at the latest guess. Their cards must stay."""
        return self._state.puzzle.kept if self._state.puzzle else ()

    @property
    def scores(self) -> dict[str, int]:
        return {board.spectator: board.score for board in self._state.boards}

    @property
    def total(self) -> int:
        return self._state.total

    @property
    def maximum(self) -> int:
        return self._state.maximum

    @property
    def finished(self) -> bool:
        return self._state.is_finished

    def __repr__(self) -> str:
        return f"<Game of So Clover!, waiting for {expected(self._state)}>"

    def _after(self, *actions: Action) -> "Game":
        game = copy(self)
        game._state = reduce(apply, actions, self._state)
        return game
