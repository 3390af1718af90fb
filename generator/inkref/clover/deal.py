"""Starts a game: with real cards, or with a pile that is shuffled from a list of keywords."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from random import Random

from inkref.clover.cards import CARDS, WORDS_ON_A_CARD, Card, outer_words
from inkref.clover.consistency import check_game
from inkref.clover.spelling import folded
from inkref.clover.state import USUAL_DECOYS, Board, GameState
from inkref.players import FEWEST_PLAYERS, check_names
from inkref.problems import Problems, counted, refusal

SPARE_CARDS = 60
"""Beyond those that are dealt at once: for flagged keywords, and for players who join."""


def seat_game(
    names: Sequence[str],
    decoys: int = USUAL_DECOYS,
    pile: Sequence[Card] | None = None,
    bots: Collection[int] = (),
) -> GameState:
    """With a pile, each board is dealt from its top."""
    check_names(names)
    game = GameState(tuple(map(Board, names)), decoys)
    check_game(game, Problems())
    if pile is None:
        return game
    check_enough_keywords(WORDS_ON_A_CARD * len(pile), len(names), decoys)
    game = replace(game, boards=(), dealt_here=True, pile=tuple(pile))
    for seat, name in enumerate(names):
        game = with_new_board(game, Board(name, bot=seat in bots), seat)
    return game


def with_new_board(game: GameState, board: Board, seat: int) -> GameState:
    """It is dealt its cards, unless it has them. The seat may be one after the last."""
    if not game.dealt_here or board.cards:
        return game.with_board(seat, board)
    needed = CARDS + game.decoys
    game = with_pile_refilled(game, needed)
    if len(game.pile) < needed:
        remedy = "Play on without them, and add keywords to the list for the next game."
        raise refusal(
            "keywords-too-few", "there are too few cards left for another player", remedy=remedy
        )
    cards, decoys = game.pile[:CARDS], game.pile[CARDS:needed]
    board = replace(board, solution=outer_words(cards), cards=cards, decoys=decoys)
    return replace(game.with_board(seat, board), pile=game.pile[needed:])


def with_pile_refilled(game: GameState, needed: int) -> GameState:
    """A leaver's cards wait for them until the pile runs short."""
    for seat, board in enumerate(game.boards):
        if game.redeals and len(game.pile) < needed and board.away and not board.is_finished:
            # Shuffled by the decoys, which the leaver has not seen.
            cards = drawn_by_lot(board.cards + board.decoys, f"{game.id} {board.decoys}")
            game = game.with_board(seat, Board(board.spectator, away=True, bot=board.bot))
            game = replace(game, pile=game.pile + cards)
    return game


def drawn_by_lot(cards: Sequence[Card], seed: str) -> tuple[Card, ...]:
    """Their order and turns follow from the words alone, and so say nothing of how they lay."""

    def lot(card: Card) -> bytes:
        return blake2b(f"{seed} {card.top}".encode(errors="replace")).digest()

    return tuple(sorted((min(card.turns(), key=lot) for card in cards), key=lot))


def keywords_needed(players: int, decoys: int = USUAL_DECOYS) -> int:
    return WORDS_ON_A_CARD * (CARDS + decoys) * players


def check_enough_keywords(keywords: int, players: int, decoys: int = USUAL_DECOYS) -> None:
    if keywords < (needed := keywords_needed(players, decoys)):
        could_play = keywords >= keywords_needed(FEWEST_PLAYERS, min(decoys, USUAL_DECOYS))
        otherwise = ", or play with fewer players or decoys" if could_play else ""
        raise refusal(
            "keywords-too-few",
            f"{players} players with {counted(decoys, 'decoy')} need {needed} keywords, "
            f"and the list has {keywords}",
            remedy=f"Add {needed - keywords} more{otherwise}.",
        )


def shuffled_pile(
    groups: Sequence[Sequence[str]],
    players: int,
    decoys: int,
    chance: Random,
    seen: Mapping[str, int] | None = None,
) -> list[Card]:
    """Each group is one keyword, or four that stay together as a card.

    `seen` counts the games that each folded keyword has been in, and the least seen come first.
    Within what is dealt at once the order is left to chance, so that it marks no decoy.
    """

    def wear(words: Sequence[str]) -> float:
        return sum((seen or {}).get(folded(word), 0) for word in words) / len(words)

    check_enough_keywords(sum(map(len, groups)), players, decoys)
    in_order = sorted(chance.sample(groups, len(groups)), key=wear)
    loose = [word for group in in_order if len(group) != WORDS_ON_A_CARD for word in group]
    fours = zip(*[iter(loose)] * WORDS_ON_A_CARD, strict=False)
    cards = [Card(*group) for group in in_order if len(group) == WORDS_ON_A_CARD]
    cards += (Card(*chance.sample(four, WORDS_ON_A_CARD)) for four in fours)
    cards = sorted(chance.sample(cards, len(cards)), key=wear)
    dealt = (CARDS + decoys) * players
    pile = chance.sample(cards[:dealt], dealt) + cards[dealt : dealt + SPARE_CARDS]
    return [chance.choice(card.turns()) for card in pile]
