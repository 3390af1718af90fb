"""The bots in a game's seats: when one moves, and how it lays out a board for people to follow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from inkref.clover.actions import Place, Turn
from inkref.clover.cards import CARDS, Card
from inkref.clover.referee import apply
from inkref.clover.state import GameState
from inkref.clover.view import view_for
from inkref.content.clover.lists.keyword import Keyword
from inkref.meaning.clover import load_bot
from inkref.problems import Spot, refusal
from inkref.table.clover.drawing import quarter_turns
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import BotTurn

if TYPE_CHECKING:
    from inkref.meaning.clover.bot import Bot

BOT_NAMES = ("Daisy Bot", "Fern Bot", "Moss Bot", "Poppy Bot", "Sorrel Bot", "Thistle Bot")
BOT_MOVES = ("ask", "plan", "show")
"""People ask a bot to lay out the board. It plans, and then shows one clue's pair at a time."""

_READING_SECONDS = 2.2
_GLANCE_SECONDS = 0.4


class Plan(NamedTuple):
    seat: int
    cards: Sequence[int]
    """Which of the puzzle's cards goes on each space."""
    turns: Sequence[int]
    reasons: Sequence[str]
    to_show: Sequence[int]
    """The sides that are still to be laid."""


class Remark(NamedTuple):
    seat: int
    attempt: int
    reason: str


@dataclass(frozen=True)
class BotPlay:
    english: Mapping[str, str] = field(default_factory=dict)
    """The keywords that a bot reads through a translation."""
    can_play: bool = True
    """Whether bots can read the list."""
    asked: bool = False
    plan: Plan | None = None
    remarks: tuple[Remark, ...] = ()
    """What was said about the latest board."""

    @classmethod
    def read(cls, setup: Form) -> "BotPlay":
        if not setup.has("english"):  # Saved in format 1 or 2, or beside the printed kit.
            return cls(can_play=setup.has("pile") and setup.text("language") in ("", "en"))
        english = setup.form("english")
        return cls({word: english.text(word) for word in english.fields}, setup.flag("suitsBots"))

    def turn(self, game: GameState) -> BotTurn | None:
        if (seat := self._to_move(game)) is None:
            return None
        seen = view_for(game, seat)
        if not game.open_puzzle:
            return BotTurn(0, lambda: self._write(seen, seat))
        if not self.plan:
            return BotTurn(_GLANCE_SECONDS, lambda: self._plan(seen, seat))
        move = {"do": "show" if self.plan.to_show else "guess", "seat": seat, "player": seat}
        is_first = self.asked and not self.remarks
        return BotTurn(_GLANCE_SECONDS if is_first else _READING_SECONDS, lambda: move)

    def after(self, move: Form, game: GameState) -> tuple["BotPlay", GameState, str]:
        """For one of `BOT_MOVES`: the bots, the game, and what was done in words."""
        if (helper := _helper(game)) is None:
            remedy = "A bot can help with any open board but its own."
            raise refusal("move-invalid", "no bot can lay out these cards", remedy=remedy)
        name, deed = game.names[helper], move.text("do")
        if deed == "ask":
            return replace(self, asked=True, plan=None), game, f"The team asks {name}"
        move.number("seat", range(helper, helper + 1))  # A seat that no browser can hold.
        if deed == "plan":
            return self._planned(move, game, helper), game, f"{name} has an idea"
        if not (self.plan and self.plan.to_show):
            raise refusal("move-invalid", f"{name} has nothing to show")
        side, *rest = self.plan.to_show
        said = Remark(helper, _attempt(game), self.plan.reasons[side])
        shown = replace(self, plan=self.plan._replace(to_show=rest), remarks=(*self.remarks, said))
        return shown, _with_side_laid(game, self.plan, side), f"{name} says {said.reason}"

    def interrupted(self, is_new_board: bool) -> "BotPlay":
        """A bot never fights anyone for a card."""
        return replace(self, asked=False, plan=None, remarks=() if is_new_board else self.remarks)

    def view(self, game: GameState) -> Json:
        return {
            "canPlay": self.can_play,
            "translates": bool(self.english),
            "helper": _helper(game),
            "busy": self._to_move(game),
            "isSpeaking": self.plan is not None and bool(self._remarks_at(_attempt(game))),
            "remarks": [remark._asdict() for remark in self.remarks],
        }

    def _to_move(self, game: GameState) -> int | None:
        if (decider := game.decider) is None:
            return next((seat for seat in game.still_to_write if game.boards[seat].bot), None)
        is_helping = self.asked and (not self.plan or self.plan.to_show)
        return _helper(game) if is_helping or game.boards[decider].bot else None

    def _remarks_at(self, attempt: int) -> list[Remark]:
        return [remark for remark in self.remarks if remark.attempt == attempt]

    def _planned(self, move: Form, game: GameState, seat: int) -> "BotPlay":
        assert game.puzzle is not None
        kept, outdated = game.puzzle.kept, self._remarks_at(_attempt(game))
        cards, turns = move.items("cards", int), move.items("turns", int)
        reasons = move.texts("reasons", 1000)
        if {len(cards), len(turns), len(reasons)} != {CARDS}:
            raise refusal("move-invalid", "a plan has four cards, turns and reasons")
        sides = [side for side in range(CARDS) if not (kept[side] and kept[(side + 1) % CARDS])]
        remarks = tuple(remark for remark in self.remarks if remark not in outdated)
        return replace(self, plan=Plan(seat, cards, turns, reasons, sides), remarks=remarks)

    def _write(self, seen: GameState, seat: int) -> Json:
        cards = seen.boards[seat].cards
        clues = self._bot(seen, cards).clues(cards, Random(str(cards)))
        return {"do": "write", "seat": seat, "clues": list(clues)}

    def _plan(self, seen: GameState, seat: int) -> Json:
        assert seen.puzzle is not None
        board, cards = seen.boards[seen.puzzle.spectator], seen.puzzle.cards
        earlier = board.attempts[-1] if board.attempts else ()
        guess = self._bot(seen, cards).guess(board.clues, cards, earlier, seen.puzzle.kept)
        laid = {"cards": list(guess.spaces), "turns": list(map(quarter_turns, guess.cards))}
        return {"do": "plan", "seat": seat, "reasons": list(guess.reasons), **laid}

    def _bot(self, seen: GameState, cards: Sequence[Card]) -> "Bot":
        """It is told of no keywords but those in front of it."""
        return load_bot(
            [
                Keyword(word, Spot(), (self.english[word],), seen.language)
                if word in self.english
                else Keyword(word, Spot())
                for card in cards
                for word in card
            ]
        )


def _helper(game: GameState) -> int | None:
    """The first bot to the spectator's left."""
    if (puzzle := game.open_puzzle) is None:
        return None
    bots = (seat for seat in game.present if game.boards[seat].bot and seat != puzzle.spectator)
    return min(bots, key=lambda seat: (seat < puzzle.spectator, seat), default=None)


def _attempt(game: GameState) -> int:
    return len(game.boards[game.puzzle.spectator].attempts) if game.puzzle else 0


def _with_side_laid(game: GameState, plan: Plan, side: int) -> GameState:
    for space in (side, (side + 1) % CARDS):
        assert game.puzzle is not None
        if not game.puzzle.kept[space]:
            card = plan.cards[space]
            lay = game.puzzle.cards
            game = apply(game, Place(plan.seat, card, space))
            game = apply(game, Turn(plan.seat, card, plan.turns[space] - quarter_turns(lay[card])))
    return game
