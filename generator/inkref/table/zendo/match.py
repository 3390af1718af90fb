"""Turns taps into the referee's actions, and the referee's state into what players may see."""

from dataclasses import dataclass, replace
from typing import ClassVar

from inkref.content.clauses import DeckEntry, with_standard_cards
from inkref.content.official_rules import HARDEST
from inkref.content.zendo_record import write_record
from inkref.problems import refusal
from inkref.table.form import Form, Json
from inkref.table.match import Seat
from inkref.table.zendo.drawing import draw_plays, draw_tree, faces
from inkref.table.zendo.event import Event
from inkref.table.zendo.setup import read_clauses, read_house
from inkref.zendo import Play, Summary
from inkref.zendo.actions import Action, Attempt, Claim, Propose, Settle, Summarise
from inkref.zendo.cards import Card
from inkref.zendo.game import Game, Phase, seat_game
from inkref.zendo.narration import who_won
from inkref.zendo.referee import Step, apply, expected
from inkref.zendo.review import review

_MOVES = ("summarise", "attempt", "claim", "propose", "agree", "settle")


@dataclass(frozen=True)
class ZendoMatch:
    game: ClassVar[str] = "zendo"
    simultaneous: ClassVar[tuple[str, ...]] = ("summarise", "agree")
    lasting: ClassVar[tuple[str, ...]] = ()

    clauses: tuple[DeckEntry, ...]
    official_card: Json
    state: Game
    events: tuple[Event, ...] = ()
    agreed: tuple[int, ...] = ()
    """The seats that have said they propose nothing against the open claim."""

    @classmethod
    def open(cls, setup: Form) -> "ZendoMatch":
        clauses = read_clauses(setup.items("clauses", dict))
        rule = setup.form("official")
        card: Json = {key: rule.text(key) for key in ("name", "text", "reading")}
        if rule.has("difficulty"):
            card["difficulty"] = rule.number("difficulty", range(1, HARDEST + 1))
        official = Summary.parse(card["reading"], _cards_of(clauses))
        house = read_house(setup.form("house"))
        return cls(clauses, card, seat_game(setup.texts("names"), official, house))

    @property
    def cards(self) -> tuple[Card, ...]:
        return _cards_of(self.clauses)

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.names

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def status(self) -> str:
        return who_won(self.state) if self.finished else f"Waiting for {expected(self.state)}"

    @property
    def latest(self) -> str:
        return self.events[-1].headline

    def mover(self, move: Form) -> int | None:
        return move.number("seat", self.state.seats) if move.has("seat") else None

    def after(self, move: Form) -> "ZendoMatch":
        if move.choice("do", _MOVES) == "agree":
            return self._agreeing(move.number("seat", self.state.seats))
        action = self._action(move)
        if isinstance(action, Summarise) and move.has("change") and move.flag("change"):
            return self._changing(action)
        return self._following(Event((apply(self.state, action),)))

    def view_for(self, seat: Seat) -> Json:
        """The same for every seat: what lies on the table, and after the end, what it meant."""
        state = self.state
        return {
            "phase": state.phase.value,
            "turn": state.turn,
            "negative": state.negative,
            "official": self.official_card,
            "house": state.house.as_dict(),
            "faces": faces(self.clauses),
            "players": [self._player(player) for player in state.seats],
            **_position(state),
            "treesMayChange": self._trees_may_change,
            "toAnswer": self._to_answer,
            "forced": draw_plays(state.forced_plays),
            "events": [event.told for event in self.events],
            "review": self._review() if self.finished else None,
        }

    def record(self) -> str:
        """A player who has laid out no tree yet is written down with the empty one."""
        steps, state = self._steps, self.state
        for seat in state.seats:
            if state.summaries[seat] is None:
                steps.append(apply(state, Summarise(seat, Summary())))
                state = steps[-1].after
        return write_record(steps)

    @property
    def _steps(self) -> list[Step]:
        return [step for event in self.events for step in event.steps]

    @property
    def _to_answer(self) -> list[int]:
        rivals = self.state.still_to_propose if self.state.phase is Phase.PROPOSE else []
        return [seat for seat in rivals if seat not in self.agreed]

    @property
    def _trees_may_change(self) -> bool:
        return all(isinstance(step.action, Summarise) for step in self._steps)

    def _action(self, move: Form) -> Action:
        if (deed := move.text("do")) == "settle":
            return Settle()
        seat = move.number("seat", self.state.seats)
        if deed == "summarise":
            return Summarise(seat, Summary.parse(move.text("summary"), self.cards))
        if deed == "claim":
            return Claim(seat, self.state.negative)
        play = Play.parse(move.text("play"))
        return (Attempt if deed == "attempt" else Propose)(seat, play, self.state.negative)

    def _changing(self, tree: Summarise) -> "ZendoMatch":
        """Replays the other trees and then this one, so the referee never sees the wrong one."""
        name = self.names[tree.seat]
        if self.state.summaries[tree.seat] is None:
            raise refusal(f"{name} has no tree to change", remedy="Enter it first.")
        if not self._trees_may_change:
            remedy = "Undo every play and claim first."
            raise refusal("a tree cannot change once play has begun", remedy=remedy)
        replayed = replace(self, state=self._steps[0].before, events=())
        for event in self.events:
            [step] = event.steps
            if isinstance(step.action, Summarise) and step.action.seat != tree.seat:
                again = apply(replayed.state, step.action)
                replayed = replayed._following(replace(event, steps=(again,)))
        remark = f"{name}’s tree is changed"
        return replayed._following(Event((apply(replayed.state, tree),), remark))

    def _agreeing(self, seat: int) -> "ZendoMatch":
        name = self.names[seat]
        if seat not in self._to_answer:
            raise refusal(f"{name} has no claim to answer", remedy=f"{self.status}.")
        agreed = replace(self, agreed=(*self.agreed, seat))
        return agreed._following(Event((), f"{name} proposes nothing"))

    def _following(self, event: Event) -> "ZendoMatch":
        """After the event. A claim settles itself once every rival has answered it."""
        after = replace(self, state=event.steps[-1].after) if event.steps else self
        if after.state.phase is not Phase.PROPOSE:
            return replace(after, events=(*self.events, event), agreed=())
        if after._to_answer:
            return replace(after, events=(*self.events, event))
        return self._following(replace(event, steps=(*event.steps, apply(after.state, Settle()))))

    def _player(self, seat: int) -> Json:
        summary = self.state.summaries[seat]
        return {
            "name": self.names[seat],
            "tokens": self.state.tokens[seat],
            "reading": None if summary is None else str(summary),
            "tree": draw_tree(summary.tree) if summary else None,
            "sentence": summary.sentence if summary and self.finished else None,
        }

    def _review(self) -> list[Json]:
        steps, misses = self._steps, []
        numbers = [number for number, event in enumerate(self.events, 1) for _ in event.steps]
        for miss in review(steps):
            then = steps[miss.step].before
            play = Play.parse(miss.play.removeprefix("anti "))
            shown = {**_position(then), "play": {**play._asdict(), "anti": then.negative}}
            misses.append({"move": numbers[miss.step], "text": miss.text, **shown})
        return misses


def _cards_of(clauses: tuple[DeckEntry, ...]) -> tuple[Card, ...]:
    return with_standard_cards([entry.card for entry in clauses])


def _position(state: Game) -> Json:
    return {"pieces": draw_plays(state.board.pieces()), "antiPieces": draw_plays(state.anti_pieces)}
