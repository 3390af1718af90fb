"""Cards, trees, boards and a seat's view of a game, in the form that the pages draw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from inkref.content.zendo.clauses import DeckEntry, with_standard_cards
from inkref.kits.zendo.templates import tint_of
from inkref.problems import Spot
from inkref.table.session.form import Json
from inkref.zendo.board import Play
from inkref.zendo.cards import GLUE, Blank, Card, PieceGroup
from inkref.zendo.play.narration import who_won
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.play.view import Spoilers
from inkref.zendo.tree import Tree, word_order


@dataclass(frozen=True)
class Gap(Card):
    """Stands in a blank that has no card yet."""

    wants: Blank

    kind = "gap"


def faces(clauses: Sequence[DeckEntry]) -> list[Json]:
    """What is printed on each card that a tree may hold."""
    return [
        {
            "name": card.name,
            "kind": card.kind,
            "text": entry.text,
            **tint_of(card),
            "colours": card.colours if isinstance(card, PieceGroup) else (),
            "spaces": _spaces_of(card),
            "blanks": card.blanks,
            "order": word_order(card),
        }
        for card, entry in every_entry(clauses).items()
    ]


def every_entry(clauses: Sequence[DeckEntry]) -> dict[Card, DeckEntry]:
    """The deck's own entries, and plain ones for the glue and for standard cards that it lacks."""
    own = {entry.card: entry for entry in clauses}
    cards = *with_standard_cards(list(own)), *GLUE
    return {card: own.get(card) or DeckEntry(card, 0, "", Spot()) for card in cards}


def draw_game(seen: GameState, seat: int | None, ending: Spoilers | None) -> Json:
    """`seen` has been through `view_for`, so it holds no secret of another seat."""
    hand = seen.hands[seat] if seen.dealt_here and seat is not None else ()
    return {
        "phase": seen.phase.value,
        "turn": seen.turn,
        "negative": seen.negative,
        "round": _round(seen),
        "lastRound": seen.last_round,
        "house": seen.house.choices(),
        "players": [_player(seen, player, seat, ending) for player in seen.seats],
        **draw_position(seen),
        "hand": [card.name for card in hand],
        "picksLeft": max(map(len, seen.hands), default=0),
        "toPick": seen.still_to_pick,
        "treesMayChange": seen.trees_may_change,
        "toAnswer": seen.still_to_answer,
        "forced": draw_plays(seen.forced_plays),
        "result": who_won(seen) if seen.finished else None,
    }


def draw_tree(tree: Tree | None) -> Json | None:
    """Each node has `at`, its place in `Tree.cards()`."""
    return _draw_node(tree, count()) if tree else None


def draw_position(game: GameState) -> Json:
    return {"pieces": draw_plays(game.board.pieces()), "antiPieces": draw_plays(game.anti_pieces)}


def draw_plays(plays: Iterable[Play]) -> list[Json]:
    return [play._asdict() for play in plays]


def _round(game: GameState) -> str | None:
    if game.last_round is None or game.finished:
        return None
    half = game.last_round // 2
    rule = "Anti-pieces only." if game.anti_pieces_only else f"No more pieces after round {half}."
    return f"Round {game.round} of {game.last_round}. {rule}"


def _spaces_of(card: Card) -> list[str]:
    """Empty unless the card is about some spaces only."""
    spaces = card.spaces if isinstance(card, PieceGroup) else None
    return sorted(spaces or (), key=lambda space: -int(space[1]))


def _draw_node(tree: Tree, places: Iterator[int]) -> Json:
    at = next(places)
    if isinstance(tree.card, Gap):
        return {"at": at, "wants": tree.card.wants}
    return {"at": at, "card": tree.card.name, "parts": [_draw_node(p, places) for p in tree.parts]}


def _player(seen: GameState, player: int, viewer: int | None, ending: Spoilers | None) -> Json:
    summary, drafted = seen.summaries[player], seen.drafted[player]
    is_face_down = seen.dealt_here and seen.phase is Phase.SUMMARISE and player != viewer
    return {
        "name": seen.names[player],
        "tokens": seen.tokens[player],
        "clauses": summary.clauses if summary else 0,
        "built": summary is not None,
        "reading": None if summary is None or is_face_down else str(summary),
        "tree": draw_tree(summary.tree) if summary else None,
        "drafted": None if drafted is None else [card.name for card in drafted],
        "sentence": ending.meanings[player] if ending else None,
        "won": seen.names[player] in seen.winners,
    }
