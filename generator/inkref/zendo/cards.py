"""The cards that trees are built from, and the game's standard set."""

from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar, Literal

from inkref.zendo.board import COLOURS
from inkref.zendo.house import HouseRules

Blank = Literal["tree", "number"]
Stride = tuple[int, int]
"""So many columns east and rows north."""

DIRECTIONS: dict[str, Stride] = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
COMPARISONS = ("exactly", "at-least", "at-most", "more-than", "fewer-than")


@dataclass(frozen=True)
class Card:
    name: str
    _: KW_ONLY
    aliases: tuple[str, ...] = field(default=(), compare=False)

    kind: ClassVar[str]
    blanks: ClassVar[tuple[Blank, ...]] = ()

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)  # Bots hash cards thousands of times a game.

    def __init_subclass__(cls) -> None:
        # Or `dataclass` would give each kind of card a slower hash, of all its fields.
        cls.__hash__ = Card.__hash__  # type: ignore[method-assign]


@dataclass(frozen=True)
class PieceGroup(Card):
    """The pieces of some colours on some spaces: `Red`, `Piece`, `Warm`, `Corner`."""

    colours: tuple[str, ...] = COLOURS
    spaces: tuple[str, ...] | None = None
    """By name, so a place is the same spaces on a board of any size. None is everywhere."""

    kind = "group"

    @property
    def is_colour(self) -> bool:
        return len(self.colours) < len(COLOURS) and self.spaces is None

    @property
    def is_place(self) -> bool:
        return len(self.colours) == len(COLOURS) and self.spaces is not None


@dataclass(frozen=True)
class Relation(Card):
    """Given by a direction or by steps. With neither it is `Adjacent to`."""

    direction: str | None = None
    steps: tuple[Stride, ...] = ()

    kind = "relation"
    blanks = ("tree", "tree")

    def steps_under(self, house: HouseRules) -> tuple[Stride, ...]:
        """Each way in which the left-hand piece may stand from its partner."""
        if self.steps:
            return self.steps
        if self.direction is None:
            sides = tuple(DIRECTIONS.values())
            corners = ((1, 1), (1, -1), (-1, 1), (-1, -1))
            return sides + corners if house.adjacent == "diagonal-too" else sides
        east, north = DIRECTIONS[self.direction]
        if house.direction == "anywhere":
            reach = range(1 - house.board, house.board)
            return tuple((x, y) for x in reach for y in reach if x * east + y * north > 0)
        furthest = 1 if house.direction == "next" else house.board - 1
        return tuple((east * far, north * far) for far in range(1, furthest + 1))


@dataclass(frozen=True)
class Count(Card):
    comparison: str

    kind = "count"
    blanks = ("number", "tree")

    def holds(self, pieces: int, number: int) -> bool:
        return {
            "exactly": pieces == number,
            "at-least": pieces >= number,
            "at-most": pieces <= number,
            "more-than": pieces > number,
            "fewer-than": pieces < number,
        }[self.comparison]


@dataclass(frozen=True)
class Number(Card):
    value: int

    kind = "number"


@dataclass(frozen=True)
class ViceVersa(Card):
    kind = "vice-versa"
    blanks = ("tree",)


@dataclass(frozen=True)
class Joiner(Card):
    """`and` or `or`. Glue in a number blank takes numbers."""

    kind = "glue"
    blanks = ("tree", "tree")


@dataclass(frozen=True)
class Negation(Card):
    kind = "glue"
    blanks = ("tree",)


AND = Joiner("and", aliases=("&", "&&", "but"))
OR = Joiner("or", aliases=("|", "||"))
NOT = Negation("not", aliases=("!", "¬", "~"))
GLUE = (AND, OR, NOT)

PIECE = PieceGroup("Piece", aliases=("piece of any colour", "piece of any color", "any colour"))
VICE_VERSA = ViceVersa("and vice-versa", aliases=("vice versa", "& vice versa", "and viceversa"))

STANDARD_CARDS: tuple[Card, ...] = (
    *(PieceGroup(colour.capitalize(), (colour,)) for colour in COLOURS),
    PIECE,
    Relation("North of", "north", aliases=("to the north of",)),
    Relation("West of", "west", aliases=("to the west of",)),
    Relation("Adjacent to", aliases=("next to", "adj to", "beside", "touch", "touching")),
    VICE_VERSA,
    Count("Exactly", "exactly"),
    Count("At least", "at-least", aliases=("atleast",)),
    *(Number(str(value), value) for value in range(5)),
)
