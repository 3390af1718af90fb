"""A player's summary or an official rule, and judging by several of them at once."""

from collections.abc import Mapping, Sequence

from inkref.zendo.board import GRIDS, Board, Play
from inkref.zendo.cards import PIECE, STANDARD_CARDS, Card
from inkref.zendo.english import sentence
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.breaches import Breach, find_breaches
from inkref.zendo.judging.compiler import LegalFlags, compile_rule
from inkref.zendo.judging.meaning import Rule, meaning
from inkref.zendo.judging.plays import Plays
from inkref.zendo.parsing.parser import parse_tree
from inkref.zendo.tree import Tree

_USUAL_ON = {side: HouseRules(board=side) for side in GRIDS}


class Summary:
    """A tree of cards. `str()` gives its reading. `Summary()` is empty, and allows every play."""

    __slots__ = ("_judges", "_last_judge", "_reading", "_tree")

    def __init__(self, tree: Tree | None = None) -> None:
        self._tree = tree
        self._judges: dict[HouseRules, LegalFlags] = {}
        self._last_judge: tuple[HouseRules | None, LegalFlags | None] = None, None
        self._reading: str | None = None

    @classmethod
    def parse(
        cls, text: str, cards: Sequence[Card] = STANDARD_CARDS, house: HouseRules | None = None
    ) -> "Summary":
        """Read a summary as people type it. A bad one raises a subclass of ValueError.

        `house` never changes the tree: it is what an error's suggestions are checked under.
        """
        return cls(parse_tree(text, cards, house or DEFAULT_HOUSE))

    @property
    def tree(self) -> Tree | None:
        return self._tree

    @property
    def rule(self) -> Rule:
        return meaning(self._tree or Tree(PIECE))

    @property
    def clause_cards(self) -> list[Card]:
        return self._tree.clause_cards() if self._tree else []

    @property
    def clauses(self) -> int:
        """The number of cards other than glue, which is the number of tokens earned."""
        return len(self.clause_cards)

    @property
    def sentence(self) -> str:
        """What the tree asks for, in plain English."""
        words = sentence(self.rule)
        return f"{words[0].upper()}{words[1:]}."

    def legal_plays(self, board: Board, house: HouseRules | None = None) -> Plays:
        """The set of plays on empty spaces that this summary allows."""
        house = house or _USUAL_ON[board.side]
        if board.side != house.board:
            house.require_size_of(board)
        last_house, judge = self._last_judge
        if house is not last_house or judge is None:  # Quicker than hashing it for each board.
            judge = self._judges.get(house) or compile_rule(self.rule, house)
            self._judges[house], self._last_judge = judge, (house, judge)
        return Plays(judge(board.masks), board.side)

    def breaches(self, board: Board, play: Play, house: HouseRules | None = None) -> list[Breach]:
        """Why the play is illegal. The list is empty when it is legal."""
        return find_breaches(self.rule, board, play, house or _USUAL_ON[board.side])

    def __str__(self) -> str:
        if self._reading is None:
            self._reading = str(self._tree or "")
        return self._reading

    def __repr__(self) -> str:
        return f"Summary.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and self._tree == other._tree

    def __hash__(self) -> int:
        return hash(self._tree)

    def __reduce__(self) -> tuple[type["Summary"], tuple[Tree | None]]:
        return Summary, (self._tree,)  # Compiled functions cannot be pickled.


Trees = Mapping[str, Summary]
"""Each under the name that a verdict calls it by."""


def legal_by_all(trees: Trees, board: Board, house: HouseRules) -> Plays:
    legal = Plays.open_on(board)
    for tree in trees.values():
        legal &= tree.legal_plays(board, house)
    return legal


def breaches_of_all(
    trees: Trees, board: Board, play: Play, house: HouseRules
) -> list[tuple[str, Breach]]:
    return [
        (name, breach)
        for name, tree in trees.items()
        for breach in tree.breaches(board, play, house)
    ]
