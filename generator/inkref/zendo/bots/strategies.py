"""The bots by name. A bot sees what its seat may see, but judges every play without effort."""

from collections.abc import Sequence
from random import Random

from inkref.zendo.bots.expert import ExpertBot
from inkref.zendo.bots.simple import Bot, ForbidAllBot, GreedyBot, LenientBot, SloppyBot, StrictBot
from inkref.zendo.cards import Card

DEFAULT_MISTAKES = 0.1

BOTS: dict[str, type[Bot]] = {
    "greedy": GreedyBot,
    "sloppy": SloppyBot,
    "lenient": LenientBot,
    "random": Bot,
    "strict": StrictBot,
    "forbid-all": ForbidAllBot,
    "expert": ExpertBot,
}


def make_bot(
    name: str, seat: int, deck: Sequence[Card], chance: Random, mistakes: float = DEFAULT_MISTAKES
) -> Bot:
    """`deck` is every copy of every clause card, as anyone may count them before the deal.

    A bot needs no memory, so a new one may answer each request.
    """
    return BOTS[name](seat, tuple(deck), chance, mistakes)
