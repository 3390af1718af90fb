"""Which browser holds which seat. A seat is its holder's until they give it up, or it is freed."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from inkref.problems import InputError, refusal
from inkref.table.session.form import Json
from inkref.table.session.hosted_game import HostedGame, Seat

_MOST_BROWSERS = 50


class Browser(NamedTuple):
    name: str
    is_host: bool = False
    """It runs on the same computer as the table."""


@dataclass(frozen=True)
class Seating:
    showing: Mapping[str, Seat] = field(default_factory=dict)
    """For each browser, the seat that its screen shows now."""
    holders: Mapping[int, str] = field(default_factory=dict)
    """For each seat that is taken, its browser. One that is passed round holds several."""
    news: tuple[str, ...] = ()
    """Each time that a seat was let go, in words for everyone."""

    def seat_of(self, browser: Browser) -> Seat:
        return self.showing.get(browser.name, Seat())

    def taken(
        self, game: HostedGame, browser: Browser, player: int | None, borrowed: bool = False
    ) -> "Seating":
        if browser.name in self.showing and self.seat_of(browser).player == player:
            return self
        seat, holders = Seat(), self.holders
        if player is not None:
            if player in game.bots or self._is_anothers(player, browser):
                raise _held(game, player)
            seat = Seat(player, secrets.token_hex(8), borrowed)
            holders = {**holders, player: browser.name}
        others = [other for other in self.showing if other != browser.name]
        kept = {*others[-_MOST_BROWSERS:], *holders.values()}
        showing = {other: self.showing[other] for other in others if other in kept}
        return replace(self, showing=showing | {browser.name: seat}, holders=holders)

    def freed(self, game: HostedGame, browser: Browser, player: int) -> "Seating":
        name = game.names[player]
        if player not in self.holders:
            return self
        if not self._is_anothers(player, browser):
            news = f"{name}’s seat was given up, and is free"
        elif browser.is_host:
            news = f"The host freed {name}’s seat"
        else:
            raise _held(game, player)
        return Seating(
            {other: seat for other, seat in self.showing.items() if seat.player != player},
            {other: holder for other, holder in self.holders.items() if other != player},
            (*self.news, news),
        )

    def require_right(self, game: HostedGame, browser: Browser, mover: int, secret: bool) -> None:
        """A shared screen makes open moves for anyone; for a seat held elsewhere, if the host's."""
        own = self.seat_of(browser).player
        if own == mover:
            return
        if own is not None:
            message = f"this screen plays for {game.names[own]} alone"
            raise refusal(
                "not-permitted", message, remedy="Change its seat to play for someone else."
            )
        if mover in game.bots or (self._is_anothers(mover, browser) and not browser.is_host):
            raise _held(game, mover)
        if secret:
            message = f"only {game.names[mover]} may do that"
            raise refusal("not-permitted", message, remedy="Take that seat first.")

    def view_from(self, game: HostedGame, browser: Browser) -> Json:
        def holder(player: int) -> str:
            if player in game.bots:
                return "bot"
            if player not in self.holders:
                return "free"
            return "taken" if self._is_anothers(player, browser) else "here"

        seat = self.seat_of(browser)
        return {
            "seated": browser.name in self.showing,
            "seat": seat.player,
            "borrowed": seat.borrowed,
            "isHost": browser.is_host,
            "holders": [holder(player) for player in range(len(game.names))],
            "seatNews": self.news,
        }

    def _is_anothers(self, player: int, browser: Browser) -> bool:
        return self.holders.get(player, browser.name) != browser.name


def _held(game: HostedGame, player: int) -> InputError:
    name = game.names[player]
    if player in game.bots:
        return refusal("seat-taken", f"{name} is a bot", remedy="Choose a person’s seat.")
    remedy = (
        "Give it up on that device. If that is lost, free it on the computer that runs the table."
    )
    return refusal("seat-taken", f"{name}’s seat is held by another device", remedy=remedy)
