"""A game of So Clover! as the table keeps it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from inkref.clover.actions import NextBoard, Write
from inkref.clover.cards import WORDS_ON_A_CARD, Card
from inkref.clover.deal import seat_game
from inkref.clover.referee import apply, expected
from inkref.clover.state import GameState
from inkref.clover.view import view_for
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.record import record_text
from inkref.problems import counted, refusal
from inkref.table.clover.bot_loading import MODEL
from inkref.table.clover.bots import BOT_MOVES, BotPlay
from inkref.table.clover.drawing import draw_game
from inkref.table.clover.moves import MOVES, OWN_MOVES, action_of, changes_hidden_words, told
from inkref.table.clover.pasted import saved_keywords
from inkref.table.clover.timer import Timer
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import BotTurn, Manner, Seat
from inkref.table.session.saved_game import SavedGame

_WITH_REAL_CARDS = {
    "write": Manner.SIMULTANEOUS | Manner.LASTING,
    "join": Manner.FINAL,
    "timer": Manner.LASTING,
}
# Nothing on screen is undone: a card can be moved back, and every other move shows something.
_ON_SCREEN = {
    **dict.fromkeys(("write", "reopen", "flag"), Manner.SIMULTANEOUS | Manner.SECRET),
    **dict.fromkeys(("place", "turn", "timer", *BOT_MOVES), Manner.JOINT),
}
_RESTART_THE_TIMER = ("next", "join", "score")


@dataclass(frozen=True)
class HostedClover:
    game: ClassVar[str] = "clover"

    state: GameState
    latest: str = ""
    writers: Mapping[int, str] = field(default_factory=dict)
    """With real cards: for each board with words, the ticket of the seat that typed them."""
    bot_play: BotPlay = field(default_factory=BotPlay)
    timer: Timer = field(default_factory=Timer)
    pasted: tuple[Keyword, ...] = ()
    """The game's own list, if it is not the table's."""

    @classmethod
    def open(cls, setup: Form) -> "HostedClover":
        pile = list(map(_card_of, setup.items("pile", list))) if setup.has("pile") else None
        bots = setup.items("bots", int) if setup.has("bots") else ()
        state = seat_game(setup.texts("names"), setup.number("decoys"), pile, bots)
        language, date, game_id = map(setup.text, ("language", "date", "id"))
        redeals = setup.is_set("redeals")
        state = replace(state, language=language, date=date, id=game_id, redeals=redeals)
        return cls(state, "", {}, BotPlay.read(setup), Timer.read(setup), saved_keywords(setup))

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.names

    @property
    def bots(self) -> tuple[int, ...]:
        return tuple(seat for seat, board in enumerate(self.state.boards) if board.bot)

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

    def bot_turn(self) -> BotTurn | None:
        return self.bot_play.turn(self.state) if MODEL.is_ready else None

    def manner(self, deed: str) -> Manner:
        if self.dealt_here:
            return Manner.FINAL | _ON_SCREEN.get(deed, Manner.PLAIN)
        return _WITH_REAL_CARDS.get(deed, Manner.PLAIN)

    def mover(self, move: Form) -> int | None:
        """Scoring a board shows its words to all, so that too is for its owner."""
        key = OWN_MOVES.get(move.choice("do", MOVES))
        return move.number(key, range(len(self.names))) if key else None

    def after(self, move: Form) -> "HostedClover":
        if (deed := move.choice("do", MOVES)) == "timer":
            timer = Timer.read(move)
            how = f"set to {counted(timer.minutes, 'minute')}" if timer.minutes else "put away"
            return replace(self, timer=timer, latest=f"The timer is {how}")
        if deed in BOT_MOVES:
            bot_play, state, latest = self.bot_play.after(move, self.state)
            return replace(self, state=state, latest=latest, bot_play=bot_play)
        action, writers = action_of(move, self.state), self.writers
        if isinstance(action, Write) and not (self.dealt_here or changes_hidden_words(move)):
            writers = {**writers, action.seat: move.text("ticket")}
        state = apply(self.state, action)
        bot_play = self.bot_play.interrupted(isinstance(action, NextBoard))
        timer = self.timer.restarted(move) if deed in _RESTART_THE_TIMER else self.timer
        return HostedClover(state, told(action, state), writers, bot_play, timer, self.pasted)

    def view_for(self, seat: Seat) -> Json:
        seen = view_for(self.state, self._own_board(seat))
        more = {"bots": self.bot_play.view(seen), "timer": self.timer.view()}
        return draw_game(seen) | more | {"hasOwnList": bool(self.pasted)}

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
