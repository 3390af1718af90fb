"""The state of a game. `referee.apply` is the only way from one state to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from inkref.players import check_names
from inkref.problems import quoted, refusal
from inkref.zendo.board import GRIDS, Board, Play
from inkref.zendo.cards import Card, PieceGroup
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.judging.plays import Plays
from inkref.zendo.summary import Summary


class Phase(StrEnum):
    DRAFT = "draft"
    SUMMARISE = "summarise"
    PLAY = "play"
    PROPOSE = "propose"
    FORCED = "forced"
    OVER = "over"


class Proposal(NamedTuple):
    seat: int
    play: Play
    permitted: bool


@dataclass(frozen=True)
class GameState:
    """Each tuple with one item for each player is in turn order, the first player first."""

    names: tuple[str, ...]
    official: Summary
    house: HouseRules
    phase: Phase
    summaries: tuple[Summary | None, ...]
    tokens: tuple[int, ...]
    bank: int
    drafted: tuple[tuple[Card, ...] | None, ...]
    hands: tuple[tuple[Card, ...], ...] = ()
    board: Board = field(default_factory=Board)
    anti_pieces: Plays = field(default_factory=Plays)
    turn: int = 0
    negative: bool = False
    """Only negative plays count: a claim has stood, or a short game is in its second half."""
    proposals: tuple[Proposal, ...] = ()
    agreed: tuple[int, ...] = ()
    """The seats that have said they propose nothing against the open claim."""
    passes: int = 0
    round: int = 1
    """Of a short game. The next begins whenever the first player's turn comes again."""
    begun: bool = False
    """Whether anyone has made an attempt or a claim."""

    def changed(self, **fields: object) -> "GameState":
        """As `dataclasses.replace`, but far quicker: bots ask for 200 states a game."""
        game = object.__new__(GameState)
        object.__setattr__(game, "__dict__", self.__dict__ | fields)
        game.__dict__.pop("_permitted", None)
        return game

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def last_round(self) -> int | None:
        half = self.house.rounds_in_a_half(len(self.names))
        return half and 2 * half

    @property
    def anti_pieces_only(self) -> bool:
        """Whether this is the second half of a short game."""
        return self.last_round is not None and 2 * self.round > self.last_round

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.names, self.tokens, strict=True))

    @property
    def winners(self) -> list[str]:
        best = max(self.tokens)
        return [name for name, tokens in self.scores.items() if self.finished and tokens == best]

    @property
    def still_to_pick(self) -> list[int]:
        """The seats that have yet to pick in this round of the draft."""
        fullest = max(map(len, self.hands), default=0)
        return [seat for seat, hand in enumerate(self.hands) if hand and len(hand) == fullest]

    @property
    def still_to_propose(self) -> list[int]:
        heard = {self.turn, *(proposal.seat for proposal in self.proposals)}
        return [seat for seat in self.rivals if seat not in heard]

    @property
    def still_to_answer(self) -> list[int]:
        """The rivals who have neither proposed a play against the open claim, nor agreed to it."""
        rivals = self.still_to_propose if self.phase is Phase.PROPOSE else []
        return [seat for seat in rivals if seat not in self.agreed]

    @property
    def dealt_here(self) -> bool:
        """Whether the referee holds the cards, and so keeps the draft and the trees secret."""
        return bool(self.hands)

    @property
    def trees_may_change(self) -> bool:
        """Until play begins; or, where trees are built in secret, until they are shown."""
        return self.phase is Phase.SUMMARISE if self.dealt_here else not self.begun

    @property
    def rivals(self) -> list[int]:
        """The other seats, clockwise from the one whose turn it is."""
        return [*range(self.turn + 1, len(self.names)), *range(self.turn)]

    @property
    def forced_plays(self) -> Plays:
        return Plays.of((each.play for each in self.proposals if each.permitted), self.house.board)

    def summary_of(self, seat: int) -> Summary:
        return self.summaries[seat] or Summary()

    def possible_plays(self) -> Plays:
        """The plays of the kind now called for that have a free place, permitted or not."""
        plays = Plays.open_on(self.board)
        return plays - self.anti_pieces if self.negative else plays

    def permitted_plays(self) -> Plays:
        """The plays of the kind now called for that are permitted to the player in turn."""
        if (plays := self.__dict__.get("_permitted")) is None:  # Quicker than a cached_property.
            plays = self.__dict__["_permitted"] = self._find_permitted()
        return plays

    def plays_to_choose_from(self) -> Plays:
        """The permitted plays; or after a beaten claim, only those that were proposed."""
        return self.forced_plays if self.phase is Phase.FORCED else self.permitted_plays()

    def _find_permitted(self) -> Plays:
        official = self.official.legal_plays(self.board, self.house)
        own = self.summary_of(self.turn).legal_plays(self.board, self.house)
        return self.possible_plays() - official - own if self.negative else official & own

    def plays_that_catch(self, seat: int) -> Plays:
        """The plays of the kind now called for that would collect from this seat."""
        legal = self.summary_of(seat).legal_plays(self.board, self.house)
        return legal if self.negative else Plays.open_on(self.board) - legal


def seat_game(
    names: Sequence[str], official: Summary, house: HouseRules = DEFAULT_HOUSE
) -> GameState:
    """A game whose draws and draft were made with real cards. It waits for the summaries."""
    check_names(names)
    check_places(official.clause_cards, house)
    unknown = (None,) * len(names)
    return GameState(
        tuple(names),
        official,
        house,
        Phase.SUMMARISE,
        summaries=unknown,
        tokens=(0,) * len(names),
        bank=house.hand * len(names),  # Enough for the largest trees, so it never runs out.
        drafted=unknown,
        board=house.empty_board,
        anti_pieces=Plays(side=house.board),
    )


def draw_game(
    names: Sequence[str],
    officials: Sequence[Summary],
    chance: Random,
    house: HouseRules = DEFAULT_HOUSE,
    deck: Sequence[Card] | None = None,
) -> GameState:
    """Draw the official rule and the first player, keeping the order round the table.

    With a deck, also deal the hands for the draft.
    """
    check_names(names)
    first = chance.randrange(len(names))
    game = seat_game([*names[first:], *names[:first]], chance.choice(officials), house)
    if deck is None:
        return game
    check_deck_size(len(deck), len(names), house.hand)
    check_places(deck, house)
    dealt = chance.sample(deck, house.hand * len(names))
    return with_hands(game, [dealt[seat :: len(names)] for seat in game.seats])


def with_hands(game: GameState, hands: Sequence[Sequence[Card]]) -> GameState:
    """A game that has been seated, with these hands dealt for the draft."""
    if [len(hand) for hand in hands] != [game.house.hand] * len(game.names):
        message = f"each player is dealt {game.house.hand} clause cards"
        raise refusal("draft-invalid", message, remedy="List the whole hand of every player.")
    drafted = ((),) * len(hands)
    return replace(game, phase=Phase.DRAFT, hands=tuple(map(tuple, hands)), drafted=drafted)


def check_deck_size(cards: int, players: int, hand: int, remedy: str = "") -> None:
    if cards < hand * players:
        smaller = f", or set the house rule hand={cards // players}" * (cards >= players)
        raise refusal(
            "clauses-too-few",
            f"{players} players need {hand * players} clause cards, and the deck has {cards}",
            remedy=remedy or f"Add cards to the deck, or raise their “copies”{smaller}.",
        )


def check_places(cards: Iterable[Card], house: HouseRules) -> None:
    """Refuses a card that names a space which this board lacks."""
    for card in cards:
        spaces = card.spaces if isinstance(card, PieceGroup) else None
        if spaces and (off := set(spaces).difference(GRIDS[house.board].spaces)):
            raise refusal(
                "place-off-board",
                f"the card {quoted(card.name)} names {min(off)}, which is not on a board of "
                f"{house.board} by {house.board}",
                remedy="Change the card’s “spaces”, or the house rule “board”.",
            )
