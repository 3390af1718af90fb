"""A game of So Clover! as the table keeps it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from inkref.clover.actions import Write
from inkref.clover.cards import WORDS_ON_A_CARD, Card
from inkref.clover.deal import seat_game
from inkref.clover.referee import apply, expected
from inkref.clover.state import GameState
from inkref.clover.view import view_for
from inkref.content.clover.record import record_text
from inkref.problems import refusal
from inkref.table.clover.drawing import draw_game
from inkref.table.clover.moves import MOVES, OWN_MOVES, action_of, changes_hidden_words, told
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import Manner, Seat
from inkref.table.session.saved_game import SavedGame

_WITH_REAL_CARDS = {
    "write": Manner.SIMULTANEOUS | Manner.LASTING,
    "join": Manner.FINAL,
}
# Nothing on screen is undone: a card can be moved back, and every other move shows something.
_ON_SCREEN = {
    "write": Manner.SIMULTANEOUS | Manner.SECRET,
    "flag": Manner.SIMULTANEOUS | Manner.SECRET,
    "place": Manner.JOINT,
    "turn": Manner.JOINT,
}


@dataclass(frozen=True)
class HostedClover:
    game: ClassVar[str] = "clover"

    state: GameState
    latest: str = ""
    writers: Mapping[int, str] = field(default_factory=dict)
    """With real cards: for each board with words, the ticket of the seat that typed them."""

    @classmethod
    def open(cls, setup: Form) -> "HostedClover":
        pile = list(map(_card_of, setup.items("pile", list))) if setup.has("pile") else None
        state = seat_game(setup.texts("names"), setup.number("decoys"), pile)
        language, date, game_id = map(setup.text, ("language", "date", "id"))
        return cls(replace(state, language=language, date=date, id=game_id))

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.names

    @property
    def bots(self) -> tuple[int, ...]:
        return ()

    @property
    def dealt_here(self) -> bool:
        return self.state.dealt_here

    @property
    def finished(self) -> bool:
        return self.state.is_finished

    @property
    def status(self) -> str:
        state = self.state
        if self.finished:
            return f"{state.total} of {state.maximum}"
        return f"Waiting for {expected(state)}" if state.dealt_here else expected(state)

    def bot_turn(self) -> None:
        return None

    def manner(self, deed: str) -> Manner:
        if self.dealt_here:
            return Manner.FINAL | _ON_SCREEN.get(deed, Manner.PLAIN)
        return _WITH_REAL_CARDS.get(deed, Manner.PLAIN)

    def mover(self, move: Form) -> int | None:
        """Scoring a board shows its words to all, so that too is for its owner."""
        key = OWN_MOVES.get(move.choice("do", MOVES))
        return move.number(key, range(len(self.names))) if key else None

    def after(self, move: Form) -> "HostedClover":
        action, writers = action_of(move, self.state), self.writers
        if isinstance(action, Write) and not (self.dealt_here or changes_hidden_words(move)):
            writers = {**writers, action.seat: move.text("ticket")}
        state = apply(self.state, action)
        return HostedClover(state, told(action, state), writers)

    def view_for(self, seat: Seat) -> Json:
        return draw_game(view_for(self.state, self._own_board(seat)))

    def record(self) -> str:
        return record_text(view_for(self.state, None))

    def _own_board(self, seat: Seat) -> int | None:
        """Typed words are their typist's. A shared screen has no ticket, so it never owns any."""
        typed_here = seat.player is not None and self.writers.get(seat.player) == seat.ticket
        return seat.player if self.dealt_here or typed_here else None


def shown_games(saves: Iterable[SavedGame]) -> list[GameState]:
    """The games of So Clover! among these, as anyone may see them, so a report gives none away."""
    games = (saved.current for saved in saves)
    return [view_for(game.state, None) for game in games if isinstance(game, HostedClover)]


def _card_of(words: list[str]) -> Card:
    if len(words) != WORDS_ON_A_CARD:
        raise refusal("move-invalid", "a card has four keywords")
    return Card(*Form({"pile": words}).texts("pile"))
