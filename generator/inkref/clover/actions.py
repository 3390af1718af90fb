"""What players do. A seat is a place round the table, clockwise from 0, and also names a board."""

from dataclasses import dataclass

from inkref.clover.cards import OuterWords


class Action:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Write(Action):
    """Hand in the clues. With real cards, the `solution` says how they lie."""

    seat: int
    clues: tuple[str, ...]
    solution: OuterWords = ()
    keep_attempts: bool = False
    """Respell the attempts to match corrected keywords. If not, such a change drops them."""


@dataclass(frozen=True, slots=True)
class Reopen(Action):
    """Take the clues back to change them. No board starts until they are handed in again."""

    seat: int


@dataclass(frozen=True, slots=True)
class Score(Action):
    """With real cards: how many the team had right at an attempt on this seat's board."""

    seat: int
    right: int


@dataclass(frozen=True, slots=True)
class Rescore(Action):
    """With real cards: correct a board's counts. Attempts that no longer fit them are dropped."""

    seat: int
    right: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Recall(Action):
    """With real cards: what the team laid out on a scored board, at both attempts or the first."""

    seat: int
    attempts: tuple[OuterWords, ...]


@dataclass(frozen=True, slots=True)
class Flag(Action):
    """Mark a keyword of one's own as unknown or dull, and take another card for its card."""

    seat: int
    keyword: str
    reason: str


@dataclass(frozen=True, slots=True)
class NextBoard(Action):
    """Bring the next spectator's clues and cards to the middle."""


@dataclass(frozen=True, slots=True)
class Place(Action):
    """Move one of the puzzle's cards to a space, or off the board. No seat is the whole team."""

    seat: int | None
    card: int
    space: int | None


@dataclass(frozen=True, slots=True)
class Turn(Action):
    """Turn one of the puzzle's cards clockwise."""

    seat: int | None
    card: int
    quarters: int = 1


@dataclass(frozen=True, slots=True)
class Guess(Action):
    """Have the spectator check the cards as they lie."""

    seat: int | None
    standing_in: bool = False
    """For the player who has the last word, and cannot give it."""


@dataclass(frozen=True, slots=True)
class Join(Action):
    name: str
    bot: bool = False


@dataclass(frozen=True, slots=True)
class Leave(Action):
    seat: int


@dataclass(frozen=True, slots=True)
class Amend(Action):
    """Correct the players' names; and with real cards, the number of decoys."""

    names: tuple[str, ...]
    decoys: int
