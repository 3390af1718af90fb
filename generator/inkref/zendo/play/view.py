"""What a seat may see. Every secret of the game is kept here, and nowhere else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from inkref.zendo.cards import Card
from inkref.zendo.play.referee import Step
from inkref.zendo.play.review import Miss, review
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.summary import Summary


@dataclass(frozen=True)
class _FaceDown(Card):
    kind = "face-down"


class Spoilers(NamedTuple):
    """Each player's tree in plain English, and what the table missed."""

    meanings: list[str]
    misses: list[Miss]


def view_for(game: GameState, seat: int | None) -> GameState:
    """The game with other players' secrets face down. None is someone who holds no cards."""
    if not game.dealt_here:
        return game
    drafted = tuple(cards if at == seat else None for at, cards in enumerate(game.drafted))
    if game.phase not in (Phase.DRAFT, Phase.SUMMARISE):
        return replace(game, drafted=drafted)
    tokens = tuple(tokens if at == seat else 0 for at, tokens in enumerate(game.tokens))
    return replace(
        game,
        hands=tuple(
            hand if at == seat else (_FaceDown("?"),) * len(hand)
            for at, hand in enumerate(game.hands)
        ),
        drafted=drafted,
        summaries=tuple(
            summary if at == seat or summary is None else Summary()
            for at, summary in enumerate(game.summaries)
        ),
        tokens=tokens,
        bank=game.house.hand * len(game.names) - sum(tokens),
    )


def open_deal(start: GameState, game: GameState) -> tuple[tuple[Card, ...], ...]:
    """The hands as they were dealt, which are shown with the draft once the game is over."""
    return start.hands if game.finished else ()


def spoilers(steps: Sequence[Step]) -> Spoilers | None:
    """Returns None until the game is over, since working these out is the game."""
    if not steps or not (game := steps[-1].after).finished:
        return None
    return Spoilers([game.summary_of(seat).sentence for seat in game.seats], list(review(steps)))
