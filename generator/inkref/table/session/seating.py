"""Which browser holds which seat. A seat is its holder's until they give it up, or it is freed.

A seat that was let go still has its secrets, so no rival may take it. One that the host freed goes
only to a browser that the host then lets in.
"""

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
    """Each time that a seat was let go or handed on, in words for everyone."""
    vacated: Mapping[int, bool] = field(default_factory=dict)
    """For each seat that was let go and is still free, whether the host freed it."""
    asking: Mapping[str, Seat] = field(default_factory=dict)
    """For each browser that waits to be let in by the host, the seat that it wants."""
    own: Mapping[str, int] = field(default_factory=dict)
    """For each browser that has sat as one player, and not as a shared screen, the latest."""

    def seat_of(self, browser: Browser) -> Seat:
        return self.showing.get(browser.name, Seat())

    def taken(
        self, game: HostedGame, browser: Browser, player: int | None, borrowed: bool = False
    ) -> "Seating":
        if browser.name in self.showing and self.seat_of(browser).player == player:
            return self
        if player is None:
            return self._with_shown(browser.name, Seat())
        if player in game.bots or self._is_anothers(player, browser):
            raise _held(game, player)
        if player in self.vacated and (rival := self._own_seat(browser)) is not None:
            message = f"this device plays for {game.names[rival]}, so it cannot take a freed seat"
            remedy = f"{game.names[player]} can take it on another device."
            raise refusal("seat-taken", message, remedy=remedy)
        seat = Seat(player, secrets.token_hex(8), borrowed)
        if not self.vacated.get(player):
            return self._with_shown(browser.name, seat)
        if browser.is_host:
            news = f"{game.names[player]}’s seat is now on the host’s computer"
            return replace(self._with_shown(browser.name, seat), news=(*self.news, news))
        if self.asking.get(browser.name, Seat()).player == player:
            return self
        waiting = list(self.asking.items())[-_MOST_BROWSERS:]
        return replace(self, asking=dict(waiting) | {browser.name: seat})

    def answered(self, game: HostedGame, browser: Browser, code: str, let_in: bool) -> "Seating":
        """After the host's yes or no to the browser that shows this code."""
        if not browser.is_host:
            remedy = "Use the computer that runs the table."
            raise refusal("not-permitted", "only the host can let a device in", remedy=remedy)
        for asker, seat in self.asking.items():
            if _code(seat) != code or seat.player is None:
                continue
            if not let_in:
                return replace(self, asking={a: s for a, s in self.asking.items() if a != asker})
            news = f"The host let a device into {game.names[seat.player]}’s seat"
            return replace(self._with_shown(asker, seat), news=(*self.news, news))
        raise refusal("stale", "that device is no longer asking", remedy="It can ask again.")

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
        return replace(
            self,
            showing={other: seat for other, seat in self.showing.items() if seat.player != player},
            holders={other: holder for other, holder in self.holders.items() if other != player},
            news=(*self.news, news),
            vacated={**self.vacated, player: self._is_anothers(player, browser)},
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
            if player in self.vacated and self._own_seat(browser) is not None:
                return "barred"
            if player not in self.holders:
                return "freed" if self.vacated.get(player) and not browser.is_host else "free"
            return "taken" if self._is_anothers(player, browser) else "here"

        seat = self.seat_of(browser)
        return {
            "seated": browser.name in self.showing,
            "seat": seat.player,
            "borrowed": seat.borrowed,
            "isHost": browser.is_host,
            "holders": [holder(player) for player in range(len(game.names))],
            "seatNews": self.news,
            "asking": [
                {
                    "seat": wanted.player,
                    "code": _code(wanted),
                    "formerly": self.own.get(asker),
                    "holds": [player for player, name in self.holders.items() if name == asker],
                }
                for asker, wanted in self.asking.items()
                if browser.is_host or asker == browser.name
            ],
        }

    def _with_shown(self, name: str, seat: Seat) -> "Seating":
        holders, own = dict(self.holders), dict(self.own)
        if seat.player is not None:
            holders[seat.player] = name
            own |= {} if seat.borrowed else {name: seat.player}
        others = [other for other in self.showing if other != name]
        kept = {*others[-_MOST_BROWSERS:], *holders.values()}
        return replace(
            self,
            showing={other: self.showing[other] for other in others if other in kept}
            | {name: seat},
            holders=holders,
            vacated={player: by for player, by in self.vacated.items() if player not in holders},
            asking={a: s for a, s in self.asking.items() if a != name and s.player not in holders},
            own=own,
        )

    def _own_seat(self, browser: Browser) -> int | None:
        """The seat that makes this browser a rival of the other seats, if it still holds one."""
        player = self.own.get(browser.name)
        return player if player is not None and self.holders.get(player) == browser.name else None

    def _is_anothers(self, player: int, browser: Browser) -> bool:
        return self.holders.get(player, browser.name) != browser.name


def _code(seat: Seat) -> str:
    """Shown on the device that asks and on the host, so that the host lets in the right one."""
    return f"{int(seat.ticket, 16) % 10_000:04}"


def _held(game: HostedGame, player: int) -> InputError:
    name = game.names[player]
    if player in game.bots:
        return refusal("seat-taken", f"{name} is a bot", remedy="Choose a person’s seat.")
    remedy = (
        "Give it up on that device. If that is lost, free it on the computer that runs the table."
    )
    return refusal("seat-taken", f"{name}’s seat is held by another device", remedy=remedy)
