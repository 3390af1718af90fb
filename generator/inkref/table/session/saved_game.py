"""One game as the table keeps it: its moves, how many are undone, and who sits where."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace

from inkref.problems import InputError, refusal
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import HostedGame, Manner
from inkref.table.session.seating import Browser, Seating

MAX_MOVES = 5000
_BOT = "bot"


@dataclass(frozen=True)
class SavedGame:
    id: str
    started: str
    setup: Json
    states: tuple[HostedGame, ...]
    """The start, and the state after each move. Undone moves stay, to be redone."""
    moves: tuple[Json, ...] = ()
    done: int = 0
    version: int = 0
    """Counts every change, undo and redo included. A browser names the version it acts on."""
    put_away: bool = False
    seating: Seating = field(default_factory=Seating)
    revision: int = 0
    """Counts changes of seat too, so that a page can tell whether it is up to date."""
    unordered_run: tuple[Json, ...] = ()
    """The latest changes, as far back as they were simultaneous or joint moves."""

    @property
    def current(self) -> HostedGame:
        return self.states[self.done]

    @property
    def in_play(self) -> bool:
        return not (self.current.finished or self.put_away)

    def seated(self, browser: Browser, player: int | None, borrowed: bool = False) -> "SavedGame":
        return replace(self, seating=self.seating.taken(self.current, browser, player, borrowed))

    def with_seat_freed(self, browser: Browser, player: int) -> "SavedGame":
        return replace(self, seating=self.seating.freed(self.current, browser, player))

    def with_asker_answered(self, browser: Browser, code: str, let_in: bool) -> "SavedGame":
        return replace(self, seating=self.seating.answered(self.current, browser, code, let_in))

    def changed(self, browser: Browser, request: Form) -> "SavedGame":
        """After a move, an undo or a redo, or after putting the game away or taking it out."""
        deed = request.text("do")
        self._require_current(request, self.current.manner(deed))
        changed = replace(self, version=self.version + 1, unordered_run=())
        match deed:
            case "put-away" | "take-out":
                return replace(changed, put_away=deed == "put-away")
            case _ if self.put_away:
                raise refusal(
                    "game-put-away", "this game is put away", remedy="Take it out to play on."
                )
            case "undo":
                return changed._undone(browser, request.is_set("agreed"))
            case "redo":
                if self.done == len(self.moves):
                    raise refusal("move-invalid", "there is nothing to redo")
                return replace(changed, done=self.done + 1)
        if (mover := self.current.mover(request)) is not None:
            secret = Manner.SECRET in self.current.manner(deed)
            self.seating.require_right(self.current, browser, mover, secret)
        seat = self.seating.seat_of(browser)
        maker = {"player": seat.player, "ticket": seat.ticket, "by": browser.name}
        return self._with_new_move(request.fields | maker | {"now": int(time.time())})

    def moved_by_bot(self, move: Json) -> "SavedGame":
        return self._with_new_move(move | {"by": _BOT})

    def moved(self, move: Form) -> "SavedGame":
        if self.done == MAX_MOVES:
            raise refusal(
                "over-limit", f"a game can have {MAX_MOVES:,} moves", remedy="Start a new one."
            )
        states = (*self.states[: self.done + 1], self.current.after(move))
        maker = {"by": move.text("by")} if move.has("by") else {}
        moves = (*self.moves[: self.done], move.used | maker)
        return replace(self, states=states, moves=moves, done=len(moves))

    def listing(self) -> Json:
        return {
            "id": self.id,
            "game": self.current.game,
            "started": self.started,
            "names": self.current.names,
            "status": self.current.status,
            "version": self.version,
            "dealtHere": self.current.dealt_here,
            "finished": self.current.finished,
            "putAway": self.put_away,
            "inPlay": self.in_play,
        }

    def view_from(self, browser: Browser) -> Json:
        undoable = self._undoable
        return {
            **self.listing(),
            **self.seating.view_from(self.current, browser),
            "revision": self.revision,
            "latest": self.current.latest if self.done else None,
            "undo": None if undoable is None else self.states[undoable + 1].latest,
            "undoAsks": undoable is not None and self._is_anothers(undoable, browser),
            "redo": self.states[self.done + 1].latest if self.moves[self.done :] else None,
            **self.current.view_for(self.seating.seat_of(browser)),
        }

    def _with_new_move(self, fields: Json) -> "SavedGame":
        moved = self.moved(Form(fields))
        move = moved.moves[-1]
        is_unordered = self.current.manner(move["do"]) & (Manner.SIMULTANEOUS | Manner.JOINT)
        run = (*self.unordered_run, move) if is_unordered else ()
        return replace(moved, version=self.version + 1, unordered_run=run)

    @property
    def _undoable(self) -> int | None:
        """The place in `moves` of the one that Undo would take back, with the bots' replies."""
        for at in reversed(range(self.done)):
            manner = self.current.manner(self.moves[at]["do"])
            if Manner.FINAL in manner:
                break
            if Manner.LASTING not in manner and self.moves[at].get("by") != _BOT:
                return at
        return None

    def _is_anothers(self, at: int, browser: Browser) -> bool:
        """Moves saved in format 1 name no browser, so they are taken to be another's."""
        return bool(self.moves[at].get("by") != browser.name)

    def _undone(self, browser: Browser, agreed: bool) -> "SavedGame":
        """The lasting moves made since go ahead of the undone one, and so stay done."""
        if (at := self._undoable) is None:
            raise refusal("move-invalid", "there is nothing to undo")
        if self._is_anothers(at, browser) and not agreed:
            message = f"that would take back another player’s move: {self.states[at + 1].latest}"
            raise refusal("not-permitted", message, remedy="Ask them first.")
        since = self.moves[at + 1 : self.done]
        if not (lasting := [move for move in since if move.get("by") != _BOT]):
            return replace(self, done=at)
        reordered = replace(self, done=at)
        for move in lasting:
            reordered = reordered.moved(Form(move))
        with suppress(InputError):  # A move that no longer fits them cannot be redone.
            for move in (self.moves[at], *self.moves[self.done :]):
                reordered = reordered.moved(Form(move))
        return replace(reordered, done=at + len(lasting))

    def _require_current(self, request: Form, manner: Manner) -> None:
        """Refuse a double tap, or the slower of two phones, unless both may act at once."""

        def may_cross(move: Json) -> bool:
            shared = manner & self.current.manner(move["do"])
            if Manner.SIMULTANEOUS in shared:
                return bool(move["seat"] != request.fields.get("seat"))
            return Manner.JOINT in shared

        missed, run = self.version - request.number("version"), self.unordered_run
        if not (0 <= missed <= len(run) and all(map(may_cross, run[len(run) - missed :]))):
            remedy = "That tap did not count. Look at the game now, and tap again if you need to."
            raise refusal("stale", "the game had already moved on", remedy=remedy)
