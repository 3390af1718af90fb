"""The sheets for a first evening: the first pages of the rules, and the top of each pile."""

from collections.abc import Sequence
from dataclasses import replace

from inkref.layout.boxes import Face
from inkref.layout.pages.parts import Part
from inkref.problems import refusal

NAME = "first-game"
USUAL_PLAYERS = 4


def first_share(part: Part, players: int) -> Part:
    """The part with only what a first game of so many players needs."""
    if part.most_players is not None and players > part.most_players:
        raise refusal(
            "first-game-too-few",
            f"there are too few {part.title.lower()} for {players} players",
            part.piles[0].spot,
            f"They are enough for {part.most_players}. Add more, or give fewer --players.",
        )
    piles = []
    for pile in part.piles:
        share = pile.fewest(players) if pile.fewest else pile.cutouts[: pile.needed(players)]
        piles.append(replace(pile, cutouts=share))
    return replace(part, piles=piles, pages=part.pages[: part.first_pages])


def as_one_part(parts: Sequence[Part], opening: Sequence[Face]) -> Part:
    """Piles of one part share their sheets where they can."""
    piles = [pile for part in parts for pile in part.piles if pile.cutouts]
    pages = [page for part in parts for page in part.pages]
    return Part(NAME, "A first game", piles, [*opening, *pages])
