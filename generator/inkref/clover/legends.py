"""The Record of Legends: finished games, and which of them are the best."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass

from inkref.clover.spelling import caseless
from inkref.clover.state import PERFECT_SCORE, GameState
from inkref.problems import refusal


@dataclass(frozen=True)
class Legend:
    key: str
    """Equal for two saves of one game."""
    date: str
    players: int
    decoys: int
    score: int
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: GameState, today: str) -> "Legend":
        if not game.is_finished:
            remedy = "Finish every board, then save the game."
            raise refusal(
                "game-unfinished",
                "an unfinished game cannot join the Record of Legends",
                remedy=remedy,
            )
        if game.with_bots:
            message = "a game with bots cannot join the Record of Legends"
            raise refusal("game-with-bots", message, remedy="The Record is for people’s games.")
        names = tuple(board.spectator for board in game.counted_boards if board.spectator)
        return cls(key_of(game), game.date or today, game.players, game.decoys, game.total, names)

    @property
    def maximum(self) -> int:
        return PERFECT_SCORE * self.players


def rankings(legends: Iterable[Legend]) -> dict[tuple[int, int], list[Legend]]:
    """The games for each number of players and decoys, best first; the earlier wins a tie."""
    ranked: dict[tuple[int, int], list[Legend]] = {}
    for legend in sorted(legends, key=lambda one: (one.players, one.decoys, -one.score, one.date)):
        ranked.setdefault((legend.players, legend.decoys), []).append(legend)
    return ranked


def key_of(game: GameState) -> str:
    """With an id, a game stays the same game when its scores are corrected."""
    facts: list[object] = [game.id, game.date, [b.spectator for b in game.counted_boards]]
    if not game.id:
        facts += [game.decoys, *([b.counts, b.solution, b.clues] for b in game.boards)]
    written = caseless(json.dumps(facts, ensure_ascii=False))
    return hashlib.sha256(written.encode(errors="replace")).hexdigest()[:16]
