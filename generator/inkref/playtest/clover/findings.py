"""All that games say about one list. The command and the screen both report from this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from inkref.clover.spelling import folded
from inkref.content.clover.clue_checker import ClueChecker
from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover.coverage import Coverage, keywords_shown
from inkref.playtest.clover.flags_and_decoys import (
    Flagged,
    TakenDecoy,
    flagged_keywords,
    taken_decoys,
)
from inkref.playtest.clover.games import GameFigures
from inkref.playtest.clover.selection import PlayedGame, Selection


@dataclass(frozen=True)
class Findings:
    selection: Selection
    figures: GameFigures
    flagged: list[Flagged]
    decoys: list[TakenDecoy]
    coverage: Coverage

    @classmethod
    def of(cls, deck: Sequence[Keyword], played: Iterable[PlayedGame]) -> "Findings":
        """Keywords that have left the list are passed over, unless their game was named."""
        selection = Selection.of(played, ClueChecker(deck))
        games = selection.games
        named = (w for one in selection.counted if one.is_named for w in keywords_shown(one.game))
        wanted = {folded(keyword.text) for keyword in deck}.union(map(folded, named))
        figures = GameFigures.of(games)
        keywords, pairs = figures.keywords.among(wanted), figures.pairs.among(wanted)
        return cls(
            selection,
            replace(figures, keywords=keywords, pairs=pairs),
            [one for one in flagged_keywords(games) if folded(one.keyword) in wanted],
            [one for one in taken_decoys(games) if folded(one.keyword) in wanted],
            Coverage.of(deck, games),
        )
