"""What the table needs of a game, whichever game it is."""

from collections.abc import Callable, Collection
from enum import Flag, auto
from typing import ClassVar, NamedTuple, Protocol

from inkref.table.session.form import Form, Json


class Seat(NamedTuple):
    """Whom a browser plays for: one player, or with no `player`, everyone round a shared screen."""

    player: int | None = None
    ticket: str = ""
    """New each time a browser sits down as a player, so that taking a seat reveals nothing."""
    borrowed: bool = False
    """A shared screen is in this player's hands for a moment."""


class Manner(Flag):
    """How the table treats a kind of move."""

    PLAIN = 0
    SIMULTANEOUS = auto()
    """Players make it at the same time, each for their own `seat`."""
    JOINT = auto()
    """Anyone makes it at any moment, on something that all handle. Made twice, it counts once."""
    LASTING = auto()
    """Undo passes over it. It must not depend on any other move."""
    FINAL = auto()
    """Undo stops at it, since it showed or used a secret."""
    SECRET = auto()
    """It is made only from the player's own seat, never from a shared screen."""


class BotTurn(NamedTuple):
    pause: float
    """The seconds to wait first, so that people can take in the move before."""
    choose: Callable[[], Json]
    """Gives a move such as a browser sends. It may take a while."""


class HostedGame(Protocol):
    """One state of a game. It never changes: `after` gives the next."""

    game: ClassVar[str]

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def bots(self) -> Collection[int]:
        """The seats that no browser may take."""

    def bot_turn(self) -> BotTurn | None:
        """None while the game waits only for people."""

    @property
    def dealt_here(self) -> bool:
        """Whether the table holds the cards. If not, it referees beside the printed kit."""

    @property
    def finished(self) -> bool: ...

    @property
    def status(self) -> str:
        """How the game stands, in a few words."""

    @property
    def latest(self) -> str:
        """The move that led here, in words that anyone may see."""

    def manner(self, deed: str) -> Manner:
        """For the `do` of a move."""

    def mover(self, move: Form) -> int | None:
        """The player whose move this is, or None if anyone may make it."""

    def after(self, move: Form) -> "HostedGame":
        """The move also has its seat's `player` and `ticket`. A wrong one raises InputError."""

    def view_for(self, seat: Seat) -> Json:
        """All that a browser in this seat is told. The game's own `view_for` keeps the secrets."""

    def record(self) -> str:
        """The game so far, as a record that anyone may see."""
