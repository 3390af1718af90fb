"""Turns taps into the referee's actions, and keeps the steps that they led to."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from inkref.content.zendo.clauses import ClauseDeck
from inkref.content.zendo.official_rules import OfficialRule
from inkref.content.zendo.record import Participants, record_text
from inkref.problems import Spot, counted, refusal
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import BotTurn, Manner, Seat
from inkref.table.zendo.bots import STRENGTHS, BotSeats
from inkref.table.zendo.coach import coaching
from inkref.table.zendo.disputes import catch_up_to, disputed_play, read_catch_up
from inkref.table.zendo.drawing import draw_game, draw_tree, faces
from inkref.table.zendo.event import Event, draw_review
from inkref.table.zendo.setup import describe_rule, named_cards, read_clauses, read_house, read_rule
from inkref.zendo import Play, Summary
from inkref.zendo.cards import Card
from inkref.zendo.play.actions import (
    Action,
    Agree,
    Attempt,
    CatchUp,
    Claim,
    Pick,
    Propose,
    Settle,
    Summarise,
)
from inkref.zendo.play.correction import replayed, with_correction
from inkref.zendo.play.narration import who_won
from inkref.zendo.play.referee import Step, expected
from inkref.zendo.play.shortcuts import resting, with_what_follows
from inkref.zendo.play.state import GameState, seat_game, with_hands
from inkref.zendo.play.view import Spoilers, open_deal, spoilers, view_for

_MOVES = ("summarise", "attempt", "claim", "propose", "agree")
_ON_SCREEN = ("pick", *_MOVES)
_CORRECTIONS = ("correct-move", "correct-tree", "correct-setup")
_BESIDE_THE_KIT = (*_MOVES, "settle", "catch-up", *_CORRECTIONS)


@dataclass(frozen=True)
class HostedZendo:
    game: ClassVar[str] = "zendo"

    deck: ClauseDeck
    official: OfficialRule
    start: GameState
    bot_seats: BotSeats = field(default_factory=BotSeats)
    guided: bool = False
    referee_settles: bool = False
    """The referee answers every claim, and no rival is asked."""
    under_way: bool = False
    """It began on paper, and the referee was called to a dispute."""
    events: tuple[Event, ...] = ()
    correction: str | None = None
    """What was corrected, if that is the last thing that happened."""

    @classmethod
    def open(cls, setup: Form) -> "HostedZendo":
        deck = ClauseDeck(read_clauses(setup.items("clauses", dict)), (), Spot())
        cards = deck.cards
        official = read_rule(setup.form("official"), cards)
        start = seat_game(setup.texts("names"), official.summary, read_house(setup.form("house")))
        settles = setup.is_set("refereeSettles")
        if not setup.has("hands"):
            return cls(
                deck, official, start, referee_settles=settles, under_way=setup.is_set("underWay")
            )
        # Sorted, a hand is easier to read, and its order tells nothing of what was taken from it.
        hands = [named_cards(hand, cards) for hand in setup.items("hands", list)]
        start = with_hands(start, [sorted(hand, key=cards.index) for hand in hands])
        bots = BotSeats.read(setup, start.seats, deck.pile)
        return cls(deck, official, start, bots, setup.is_set("guided"), settles)

    @property
    def state(self) -> GameState:
        return self.events[-1].steps[-1].after if self.events else self.start

    @property
    def steps(self) -> list[Step]:
        return [step for event in self.events for step in event.steps]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.deck.cards

    @property
    def names(self) -> tuple[str, ...]:
        return self.start.names

    @property
    def bots(self) -> tuple[int, ...]:
        return tuple(self.bot_seats.kinds)

    @property
    def dealt_here(self) -> bool:
        return self.start.dealt_here

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def disputing(self) -> bool:
        return self.under_way and not self.state.begun

    @property
    def status(self) -> str:
        if self.disputing:
            return "Played on paper, with a dispute to settle"
        status = who_won(self.state) if self.finished else f"Waiting for {expected(self.state)}"
        return f"Guided game. {status}" if self.guided else status

    @property
    def latest(self) -> str:
        return self.correction or self.events[-1].headline

    @property
    def moves(self) -> list[Event]:
        """Move 1 is the first of these."""
        return [event for event in self.events if event.is_numbered]

    def manner(self, deed: str) -> Manner:
        if self.dealt_here and deed in ("pick", "summarise"):
            return Manner.SIMULTANEOUS | Manner.SECRET | Manner.FINAL
        return Manner.SIMULTANEOUS if deed in ("summarise", "agree") else Manner.PLAIN

    def mover(self, move: Form) -> int | None:
        return move.number("seat", self.start.seats) if move.has("seat") else None

    def bot_turn(self) -> BotTurn | None:
        return self.bot_seats.turn(self.state, self.moves) if self.bots else None

    def after(self, move: Form) -> "HostedZendo":
        deed = move.choice("do", _ON_SCREEN if self.dealt_here else _BESIDE_THE_KIT)
        if deed in _CORRECTIONS:
            return self._corrected(deed, move)
        game = self._after(action := self._action(deed, move, self.state))
        if isinstance(action, CatchUp) and move.has("play"):
            return game._after(disputed_play(move, action))
        return game

    def _after(self, action: Action) -> "HostedZendo":
        events = self.events
        if isinstance(action, Summarise):  # A tree that was entered wrongly leaves the log.
            events = tuple(event for event in events if not event.lays_out_for(action.seat))
        steps = with_what_follows(self.state, action, self.steps, self.referee_settles)
        return replace(self, events=(*events, Event(steps)), correction=None)

    def view_for(self, seat: Seat) -> Json:
        seen, ending = view_for(self.state, seat.player), self._spoilers
        kinds = [self.bot_seats.kinds.get(player) for player in seen.seats]
        return {
            **draw_game(seen, seat.player, ending),
            "official": describe_rule(self.official),
            "officialTree": draw_tree(self.official.summary.tree),
            "faces": faces(self.deck.clauses),
            "strengths": [kind and STRENGTHS.get(kind, kind) for kind in kinds],
            "events": [event.told for event in self.events if not isinstance(event.action, Pick)],
            "correction": self.correction,
            "review": draw_review(self.events, ending.misses) if ending else None,
            "guided": self.guided,
            "disputing": self.disputing,
            "refereeSettles": self.referee_settles,
            "resting": sorted(resting(self.steps)),
            "coach": coaching(seen, seat.player) if self.guided else None,
        }

    def record(self) -> str:
        actions = [step.action for step in self.steps]
        participants = Participants(self.bot_seats.kinds, self.guided)
        deal = open_deal(self.start, self.state)
        return record_text(view_for(self.state, None), actions, participants, deal)

    @cached_property
    def _spoilers(self) -> Spoilers | None:
        return spoilers(self.steps)

    def _action(self, deed: str, move: Form, game: GameState) -> Action:
        if deed == "settle":
            return Settle()
        if deed == "catch-up":
            return read_catch_up(move, game)
        seat = move.number("seat", game.seats)
        match deed:
            case "pick":
                [card] = named_cards([move.text("card")], self.cards)
                return Pick(seat, card, move.flag("keep"))
            case "summarise":
                summary = Summary.parse(move.text("summary"), self.cards, game.house)
                cards = named_cards(move.texts("cards"), self.cards) if move.has("cards") else None
                return Summarise(seat, summary, cards, move.is_set("change"))
            case "agree":
                return Agree(seat, move.is_set("fromNowOn"))
            case "claim":
                return Claim(seat, game.negative, move.is_set("ofEitherKind"))
        play = Play.parse(move.text("play"), game.house.board)
        return (Attempt if deed == "attempt" else Propose)(seat, play, game.negative)

    def _corrected(self, deed: str, move: Form) -> "HostedZendo":
        """The game is played again from the start, with one entry changed."""
        game, actions = self, [_as_first_entered(event.action) for event in self.events]
        if deed == "correct-setup":
            official = read_rule(move.form("official"), self.cards)
            start = seat_game(move.texts("names"), official.summary, read_house(move.form("house")))
            if len(start.names) != len(self.names):
                raise refusal(
                    "players-count",
                    "the number of players cannot change",
                    remedy="Start a new game.",
                )
            game, sure, what = replace(self, official=official, start=start), 0, "The set-up"
        elif deed == "correct-tree":
            seat = move.number("seat", self.start.seats)
            places = [at for at, event in enumerate(self.events) if event.lays_out_for(seat)]
            if not places:
                raise refusal(
                    "move-invalid",
                    f"{self.names[seat]} has no tree to change",
                    remedy="Enter it first.",
                )
            actions[places[0]] = _as_first_entered(self._action("summarise", move, self.start))
            sure, what = places[0] + 1, f"{self.names[seat]}’s tree"
        else:
            number = move.number("move", range(1, len(self.moves) + 1))
            at = len(self.events) - len(self.moves) + number - 1
            instead = self._instead_of(self.events[at], move)
            actions = with_correction(actions, at, instead)
            sure, what = at + bool(instead), f"Move {number}"
        moves, misfits = replayed(game.start, actions, sure, self.referee_settles)
        game = replace(game, events=tuple(map(Event, moves)))
        told = f"{what} is corrected"
        if not misfits:
            return replace(game, correction=told)
        later = counted(misfits, "later move")
        way = move.choice("misfits", ("ask", "drop", "catch-up")) if move.has("misfits") else "drop"
        if way == "ask":
            first = self.events[-misfits].headline
            remedy = f"The first is move {len(self.moves) - misfits + 1}: {first}."
            raise refusal("moves-misfit", f"{later} would no longer fit", remedy=remedy)
        if way == "catch-up":
            told += f", and the board and the tokens are kept in place of {later}"
            return replace(game._after(catch_up_to(self.state)), correction=told)
        return replace(game, correction=f"{told}. {later} no longer fitted, and came off")

    def _instead_of(self, event: Event, move: Form) -> Action | None:
        """Without `instead`, the move is struck out. The correction's `seat` is the old move's."""
        if event.told["seat"] != self.mover(move):
            raise refusal(
                "not-permitted", "that move is another player’s", remedy="Reload the page."
            )
        if not move.has("instead"):
            return None
        instead = move.form("instead")
        deed = instead.choice("do", ("attempt", "propose", "agree", "catch-up"))
        return self._action(deed, instead, event.steps[0].before)


def _as_first_entered(action: Action) -> Action:
    return replace(action, change=False) if isinstance(action, Summarise) else action
