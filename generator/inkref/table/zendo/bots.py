"""The bots in a game's seats: who they are, when one moves, and its move as a browser's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from inkref.problems import not_a_choice, refusal
from inkref.table.session.form import Form, Json
from inkref.table.session.hosted_game import BotTurn
from inkref.table.zendo.event import Event
from inkref.zendo import Summary
from inkref.zendo.bots.simple import Bot
from inkref.zendo.bots.strategies import BOTS, make_bot
from inkref.zendo.cards import Card
from inkref.zendo.play.actions import Claim
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.play.view import view_for

STRENGTHS = {"random": "Easy", "sloppy": "Casual", "greedy": "Sharp", "expert": "Expert"}
"""The kinds of bot on offer, weakest first, and what the screens call them."""
PACES = {"slow": 3.0, "steady": 1.6, "fast": 0.1}
"""The seconds that a bot waits before a play."""
GUIDED_RIVALS = ("sloppy", "random")

_NAMES = ("Clerk", "Notary", "Auditor", "Bailiff", "Registrar", "Inspector", "Steward")
_STAND_IN = "greedy"
"""Plays on in a saved game whose kind of bot no longer exists."""
_UNSEEN_SHARE = 0.15
"""Of the pause, for a move that leaves nothing to read."""
_ANSWER_SHARE = 0.6
_SHARE_PER_PAYMENT = 0.5


def named_seats(request: Form) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The players' names, with one found for each bot that has none, and each seat's bot."""
    given = request.texts("names")
    kinds = request.texts("bots") if request.has("bots") else ("",) * len(given)
    if len(kinds) != len(given):
        raise refusal(
            "request-invalid", "each seat is a person’s or a bot’s", remedy="Reload the page."
        )
    for kind in filter(None, kinds):
        if kind not in STRENGTHS:
            raise not_a_choice("choice-unknown", kind, "a kind of bot", STRENGTHS)
    taken = {name.casefold() for name in given}
    spare = (name for name in _NAMES if name.casefold() not in taken)
    seats = zip(given, kinds, strict=True)
    return tuple(next(spare, "Bot") if kind and not name else name for name, kind in seats), kinds


def bot_setup(kinds: Sequence[str], request: Form, chance: Random) -> Json:
    pace = request.choice("pace", PACES) if request.has("pace") else "steady"
    return {"bots": list(kinds), "pace": pace, "seed": chance.getrandbits(52)}


@dataclass(frozen=True)
class BotSeats:
    kinds: Mapping[int, str] = field(default_factory=dict)
    deck: tuple[Card, ...] = ()
    seed: int = 0
    pause: float = 0

    @classmethod
    def read(cls, setup: Form, seats: range, deck: tuple[Card, ...]) -> "BotSeats":
        kinds = zip(seats, setup.texts("bots"), strict=False)
        pause = PACES[setup.choice("pace", PACES)]
        return cls({seat: kind for seat, kind in kinds if kind}, deck, setup.number("seed"), pause)

    def turn(self, game: GameState, moves: Sequence[Event]) -> BotTurn | None:
        """`moves` are those since the trees were shown. People may still be reading the last."""
        if (seat := self._to_move(game)) is None:
            return None
        if game.phase in (Phase.DRAFT, Phase.SUMMARISE):
            share = _UNSEEN_SHARE
        else:
            follows_claim = game.negative and not game.anti_pieces_only
            share = _ANSWER_SHARE if game.phase is Phase.PROPOSE or follows_claim else 1
            share += _SHARE_PER_PAYMENT * sum(len(m.told["payments"]) for m in moves[-1:])
        seen = view_for(game, seat)
        return BotTurn(share * self.pause, lambda: self._move(seen, seat, len(moves)))

    def _to_move(self, game: GameState) -> int | None:
        match game.phase:
            case Phase.DRAFT:
                waiting = game.still_to_pick
            case Phase.SUMMARISE:
                waiting = [seat for seat in game.seats if game.summaries[seat] is None]
            case Phase.PROPOSE:  # People answer first, or a bot would give the answer away.
                waiting = game.still_to_answer
                waiting = waiting if all(seat in self.kinds for seat in waiting) else []
            case _:
                waiting = [] if game.finished else [game.turn]
        return next((seat for seat in waiting if seat in self.kinds), None)

    def _move(self, seen: GameState, seat: int, number: int) -> Json:
        """Its chance follows from the move's place, so a restart or an undo changes no choice."""
        chance = Random(f"{self.seed} {seat} {len(seen.hands[seat])} {number}")
        kind = self.kinds[seat] if self.kinds[seat] in BOTS else _STAND_IN
        return {"seat": seat} | _chosen(make_bot(kind, seat, self.deck, chance), seen)


def _chosen(bot: Bot, seen: GameState) -> Json:
    match seen.phase:
        case Phase.DRAFT:
            pick = bot.pick(seen)
            return {"do": "pick", "card": pick.card.name, "keep": pick.keep}
        case Phase.SUMMARISE:
            return {"do": "summarise", "summary": str(Summary(bot.build(seen)))}
        case Phase.PROPOSE:
            offer = bot.propose(seen)
            return {"do": "propose", "play": str(offer.play)} if offer else {"do": "agree"}
    move = bot.move(seen)
    return {"do": "claim"} if isinstance(move, Claim) else {"do": "attempt", "play": str(move.play)}
