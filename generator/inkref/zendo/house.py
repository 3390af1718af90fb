"""The rulings that a table may change, and the shape of its game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from inkref.problems import Spot, located_at, not_a_choice, quoted, refusal
from inkref.zendo.board import GRIDS, SIDE, Board

LARGEST_HAND = 16
"""With all the glue that they can take, more cards would pass a tree's limit of 64."""
_TURNS_IN_A_SHORT_HALF = 12

JUDGING_OPTIONS = {
    "judge": ("new-breaches", "whole-board", "new-piece"),
    "adjacent": ("orthogonal", "diagonal-too"),
    "direction": ("line", "next", "anywhere"),
}
SHAPE_OPTIONS = {
    "length": ("full", "short"),
    "board": tuple(map(str, GRIDS)),
    "hand": tuple(map(str, range(1, LARGEST_HAND + 1))),
}
HOUSE_OPTIONS: dict[str, tuple[str, ...]] = {**SHAPE_OPTIONS, **JUDGING_OPTIONS}
HOUSE_WORDING = {
    "length": "The game is",
    "full": "full: until everyone passes",
    "short": "short: about half the plays",
    "board": "Spaces along each side of the board:",
    "hand": "Clause cards dealt to each player:",
    "judge": "A play is illegal when",
    "new-breaches": "it makes a new breach",
    "whole-board": "any piece then breaks the tree",
    "new-piece": "the new piece breaks the tree",
    "adjacent": "Adjacent means",
    "orthogonal": "sharing a side",
    "diagonal-too": "sharing a side or a corner",
    "direction": "North of and West of mean",
    "line": "in a line, at any distance",
    "next": "on the next space only",
    "anywhere": "anywhere further that way",
}
"""A rule's words and a choice's words make a sentence."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    """docs/zendo.md says what each choice means."""

    judge: str = "new-breaches"
    adjacent: str = "orthogonal"
    direction: str = "line"
    board: int = SIDE
    hand: int = 7
    length: str = "full"

    def __post_init__(self) -> None:
        for key, value in self.choices().items():
            if key == "hand" and value not in HOUSE_OPTIONS[key]:
                message = f"a hand cannot have {quoted(value)} cards"
                remedy = f"Deal 1 to {LARGEST_HAND}, and no more than the deck has for each player."
                raise refusal("house-rule-unknown", message, remedy=remedy)
            if value not in HOUSE_OPTIONS[key]:
                what = f"a choice for the house rule “{key}”"
                raise not_a_choice("house-rule-unknown", value, what, HOUSE_OPTIONS[key])
        for key in ("board", "hand"):  # Files and forms give them as text.
            object.__setattr__(self, key, int(getattr(self, key)))

    @property
    def empty_board(self) -> Board:
        return Board(side=self.board)

    def rounds_in_a_half(self, players: int) -> int | None:
        """A short game has so many rounds, then as many of anti-pieces only. None is no limit."""
        return _TURNS_IN_A_SHORT_HALF // players if self.length == "short" else None

    def require_size_of(self, board: Board) -> None:
        if board.side != self.board:
            raise refusal(
                "board-invalid",
                f"this board has {board.side} rows, and the house rules say {self.board}",
                remedy=f"For this size, set the house rule board={board.side}.",
            )

    def choices(self) -> dict[str, str]:
        return {key: str(getattr(self, key)) for key in HOUSE_OPTIONS}

    def changes(self) -> dict[str, str]:
        """The choices that are not the game's own."""
        usual = DEFAULT_HOUSE.choices()
        return {key: value for key, value in self.choices().items() if value != usual[key]}

    def as_dict(self) -> dict[str, str]:
        """The rules of judging, and those of the game's shape that are changed."""
        return {key: getattr(self, key) for key in JUDGING_OPTIONS} | self.changes()

    def with_settings(self, settings: Iterable[str]) -> "HouseRules":
        """These rules, changed by texts such as `adjacent=diagonal-too`."""
        house = self
        for setting in settings:
            key, _, value = (part.strip().casefold() for part in setting.partition("="))
            with located_at(Spot.in_text(setting)):
                if key not in HOUSE_OPTIONS:
                    raise not_a_choice("house-rule-unknown", key, "a house rule", HOUSE_OPTIONS)
                house = replace(house, **{key: value})  # type: ignore[arg-type]
        return house


DEFAULT_HOUSE = HouseRules()
