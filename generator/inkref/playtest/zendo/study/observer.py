"""Plays one game, and works out what it adds to each figure."""

from collections import Counter
from functools import lru_cache
from itertools import takewhile
from operator import gt, truediv, xor
from typing import NamedTuple

from inkref.playtest.statistics import Observation
from inkref.playtest.zendo.study.figures import LEADS, Key
from inkref.playtest.zendo.study.plan import Pairing, PlannedGame
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import Claim
from inkref.zendo.play.hand import set_aside
from inkref.zendo.play.referee import Step
from inkref.zendo.play.state import Phase

_Needed = tuple[int, int, int]
"""Pieces and anti-pieces of one colour, and tokens, in the order of the kit's `Stock`."""

_key = lru_cache(maxsize=4096)(Key)
"""Every game has much the same keys, and finding one is quicker than making it."""


class FiguresOfGame(NamedTuple):
    """`leads` holds the two sides of each figure that is one share less another."""

    rule_id: str
    figures: dict[Key, Observation]
    leads: dict[Key, tuple[Observation, Observation]]
    needed: _Needed


FiguresOfBoth = tuple[FiguresOfGame | None, FiguresOfGame | None]


def watch(pairing: Pairing) -> FiguresOfBoth:
    own, other = pairing
    seen = observe(own) if own else None
    if other == own:
        return seen, seen
    return seen, observe(other) if other else None


def observe(planned: PlannedGame) -> FiguresOfGame:
    return _Observer(planned).figures()


def observe_if_drafted(names: frozenset[str], planned: PlannedGame) -> FiguresOfGame | None:
    """Plays on from the draft only if the bot that speaks for the deck has one of these cards."""
    bots, steps = planned.play(until=Phase.SUMMARISE)
    hands = zip(bots, steps[-1].after.drafted, strict=True)
    held = {
        card.name for bot, hand in hands if bot == planned.lineup.bots[0] for card in hand or ()
    }
    return observe(planned) if held & names else None


def _is_quiet(step: Step) -> bool:
    return not (step.payments and any(payment.paid for payment in step.payments))


class _Observer:
    def __init__(self, planned: PlannedGame) -> None:
        self._game = planned
        self._bots, self._steps = planned.play()
        self._end = end = self._steps[-1].after
        self._earned = [end.summary_of(seat).clauses for seat in end.seats]
        self._placings = [step for step in self._steps if step.placed]
        boards = dict.fromkeys([*(step.before.board for step in self._placings), end.board])
        self._boards = [board for board in boards if not board.is_full]
        self._official = [end.official.legal_plays(board, end.house) for board in self._boards]
        self._possible = [Plays.open_on(board) for board in self._boards]
        self._players = [self._about_player(seat) for seat in end.seats]
        # One kind of bot speaks for the deck, or cards would take the credit for who holds them.
        self._spokesbots = self._seats_of(planned.lineup.bots[0])

    def figures(self) -> FiguresOfGame:
        rule_id, needed = self._game.rule_id, self._needed()
        figures: dict[Key, Observation] = {}
        for figure, seen in self._about_game(needed).items():
            figures[_key("overall", "", figure)] = figures[_key("rule", rule_id, figure)] = seen
        for figure in ("cards_used", "forbid_nothing", "forbid_everything"):
            figures[_key("overall", "", figure)] = self._among(self._spokesbots, figure)
        for seat in self._end.seats:
            figures[_key("seat", str(seat + 1), "wins")] = self._among([seat], "wins")
        for bot in dict.fromkeys(self._bots):
            seats = self._seats_of(bot)
            for figure in self._players[0]:
                figures[_key("bot", bot, figure)] = self._among(seats, figure)
        return FiguresOfGame(rule_id, figures | self._about_cards(), self._leads(), needed)

    def _about_player(self, seat: int) -> dict[str, float]:
        end, boards = self._end, self._boards
        summary = end.summary_of(seat)
        legal = [summary.legal_plays(board, end.house) for board in boards]
        disputed = map(len, map(xor, legal, self._official))
        return {
            "wins": (end.names[seat] in end.winners) / len(end.winners),
            "cards_used": self._earned[seat],
            "disagreement": sum(map(truediv, disputed, map(len, self._possible))) / len(boards),
            "forbid_nothing": not any(map(xor, legal, self._possible)),
            "forbid_everything": not any(legal),
        }

    def _about_game(self, needed: _Needed) -> dict[str, Observation]:
        end, plays = self._end, len(self._placings)
        paying = [step for step in self._steps if step.payments]
        payments = [payment for step in paying for payment in step.payments]
        purses = zip(self._earned, *(step.after.tokens for step in paying), strict=True)
        tail = takewhile(_is_quiet, reversed(self._steps))
        return {
            "plays": (plays, 1),
            "claims": (sum(type(step.action) is Claim for step in self._steps), 1),
            "quiet_plays": (sum(map(_is_quiet, self._placings)), plays),
            "tail": (sum(step.placed for step in tail), 1),
            "negative_plays": (sum(s.before.negative for s in self._placings), plays),
            "tokens_collected": (sum(p.paid and p.cause == "caught" for p in payments), 1),
            "empty_purses": (sum(0 in purse for purse in purses), len(end.seats)),
            "ties": (len(end.winners) > 1, 1),
            "first_seat_wins": self._among([0], "wins"),
            "lenient_wins": self._among(self._seats_of("lenient"), "wins"),
            "disagreement": self._among(self._spokesbots, "disagreement"),
            "short_of_stock": (any(map(gt, needed, self._game.printed)), 1),
        }

    def _about_cards(self) -> dict[Key, Observation]:
        drafted, picks, stranded = Counter[str](), Counter[str](), Counter[str]()
        for seat in self._spokesbots:
            hand = self._end.drafted[seat] or ()
            stranded.update(card.name for card in set_aside(self._end.summary_of(seat), hand))
            for pick, card in enumerate(hand, 1):
                drafted[card.name] += 1
                picks[card.name] += pick
        return {
            _key("card", name, figure): (amounts[name], copies)
            for name, copies in drafted.items()
            for figure, amounts in (("pick", picks), ("stranded", stranded))
        }

    def _leads(self) -> dict[Key, tuple[Observation, Observation]]:
        sides = {
            _key("overall", "", lead): (self._seats_of("greedy"), self._seats_of(bot))
            for lead, bot in LEADS.items()
        }
        held = {s: {card.name for card in self._end.drafted[s] or ()} for s in self._spokesbots}
        for name in dict.fromkeys(card.name for card in self._game.deck):
            holders = [seat for seat in held if name in held[seat]]
            others = [seat for seat in held if seat not in holders]
            sides[_key("card", name, "winning_edge")] = holders, others
        return {
            key: (self._among(first, "wins"), self._among(second, "wins"))
            for key, (first, second) in sides.items()
        }

    def _needed(self) -> _Needed:
        anti_pieces = (s.after.anti_pieces for s in self._placings if s.before.negative)
        return (
            max(mask.bit_count() for mask in self._end.board.masks),
            max((plays.most_of_a_colour() for plays in anti_pieces), default=0),
            sum(self._earned),
        )

    def _seats_of(self, bot: str) -> list[int]:
        return [seat for seat, kind in enumerate(self._bots) if kind == bot]

    def _among(self, seats: list[int], figure: str) -> Observation:
        return sum([self._players[seat][figure] for seat in seats]), len(seats)
