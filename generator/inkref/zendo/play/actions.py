"""What players do, and what comes of it. A seat is a position in turn order, from 0."""

from dataclasses import dataclass
from typing import Literal

from inkref.zendo.board import Board, Play
from inkref.zendo.cards import Card
from inkref.zendo.summary import Summary

MOST_TOKENS = 99


@dataclass(frozen=True, slots=True)
class Pick:
    """In the draft: take a card from the hand, or discard it."""

    seat: int
    card: Card
    keep: bool = True


@dataclass(frozen=True, slots=True)
class Summarise:
    """Lay out a tree. `drafted` gives the cards of a draft that was held away from the referee."""

    seat: int
    summary: Summary
    drafted: tuple[Card, ...] | None = None
    change: bool = False
    """It takes the place of a tree that was entered wrongly."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """Try to place a piece, or an anti-piece if `negative`."""

    seat: int
    play: Play
    negative: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """Claim to have no permitted play of this kind."""

    seat: int
    negative: bool = False
    of_either_kind: bool = False
    """At a table: if this claim stands, the claim of no negative play follows at once."""


@dataclass(frozen=True, slots=True)
class Propose:
    """Offer a play to the claimant."""

    seat: int
    play: Play
    negative: bool = False


@dataclass(frozen=True, slots=True)
class Agree:
    """Propose nothing against the open claim."""

    seat: int
    from_now_on: bool = False
    """At a table: nor against any later claim, until the board changes."""


@dataclass(frozen=True, slots=True)
class Settle:
    """Nobody else proposes, so the claim stands or falls."""


@dataclass(frozen=True, slots=True)
class CatchUp:
    """The game went on without the referee. This is how it stands, and it is `seat`'s turn."""

    seat: int
    board: Board
    anti_pieces: tuple[Play, ...]
    tokens: tuple[int, ...]
    negative: bool = False
    round: int | None = None
    """Only a short game needs it."""


Action = Pick | Summarise | Attempt | Claim | Propose | Agree | Settle | CatchUp

Cause = Literal["not-permitted", "bad-proposal", "beaten-claim", "caught"]


@dataclass(frozen=True, slots=True)
class Payment:
    """One token is owed, to a seat or else to the bank. An empty purse leaves it unpaid."""

    payer: int
    payee: int | None
    cause: Cause
    play: Play
    paid: bool
