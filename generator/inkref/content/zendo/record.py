"""Records of VogonZendo games: replayed through the referee, and written from its steps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from inkref.content.zendo.clauses import (
    MAX_KINDS,
    card_definition,
    read_clause_cards,
    with_standard_cards,
)
from inkref.content.zendo.official_rules import OfficialRule, find_official, read_summary
from inkref.content.zendo.position import is_position, read_position, write_position
from inkref.files.nodes import FORMAT, Keys, Node
from inkref.files.yaml_file import dump_yaml
from inkref.players import check_name
from inkref.problems import Problems, Spot, counted, located_at, quoted
from inkref.zendo.cards import STANDARD_CARDS, Card
from inkref.zendo.house import DEFAULT_HOUSE, HOUSE_OPTIONS, SHAPE_OPTIONS, HouseRules
from inkref.zendo.parsing.tokens import cards_in
from inkref.zendo.play.actions import Action, CatchUp, Pick, Summarise
from inkref.zendo.play.moves import Move, parse_move, write_move
from inkref.zendo.play.referee import Step, play_written
from inkref.zendo.play.state import GameState, seat_game, with_hands

MAX_MOVES = 10_000

_FORMAT_WITH_DRAFTS, _NEWEST_FORMAT = 2, 3
_RECORD_KEYS = Keys(
    "a VogonZendo record",
    "official players",
    "format game house clauses moves date notes guided",
    _NEWEST_FORMAT,
)
_HOUSE_KEYS = Keys("the house rules", optional=" ".join(HOUSE_OPTIONS))
_PLAYER_KEYS = Keys("a player", "name summary", "cards bot hand picks")
_PICKS_ARE = "Write a list, such as [Red, {discard: Blue}, …]."

_Located = tuple[Action, Spot]


@dataclass(frozen=True)
class Participants:
    """Who played besides people: the kind of bot in some seats, and perhaps a guide."""

    bots: Mapping[int, str] = field(default_factory=dict)
    guided: bool = False


@dataclass
class _Players:
    """What the players' entries say, each list in turn order."""

    names: list[str] = field(default_factory=list)
    bots: dict[int, str] = field(default_factory=dict)
    hands: list[tuple[Card, ...]] = field(default_factory=list)
    picks: list[list[_Located]] = field(default_factory=list)
    summaries: list[_Located] = field(default_factory=list)


@dataclass(frozen=True)
class Replay:
    """`lines` holds each step's line in the record."""

    participants: Participants
    steps: list[Step]
    lines: list[int | None]

    @property
    def game(self) -> GameState:
        return self.steps[-1].after


def replay_record(
    record: Node,
    cards: Sequence[Card],
    rules: Sequence[OfficialRule],
    problems: Problems,
    house_settings: Sequence[str] = (),
) -> Replay:
    """Every line that cannot be read is reported; the replay stops at the first wrong move."""
    game_name = record.entries().get("game")
    if game_name and "zendo" not in (game_name.text() or "zendo").casefold():
        message = "this is not a record of VogonZendo"
        raise game_name.refusal("game-other", message, "For So Clover!, use “inkref clover score”.")
    fields = record.fields(_RECORD_KEYS, problems)
    if "clauses" in fields:
        own = read_clause_cards(fields["clauses"].items(MAX_KINDS), problems)
        cards = with_standard_cards([*cards, *(entry.card for entry in own)])
    with problems.collecting(), located_at(fields["official"].spot):
        official = find_official(fields["official"].text(), rules, cards)
    house = DEFAULT_HOUSE
    with problems.collecting():
        house = _read_house(fields.get("house"), problems).with_settings(house_settings)
    with problems.collecting():
        guided = "guided" in fields and fields["guided"].flag()
    players = _read_players(fields["players"], cards, house.hand, problems)
    rounds = zip(*players.picks, strict=True)
    actions = [*(pick for picks in rounds for pick in picks), *players.summaries]
    if len(players.names) == len(fields["players"].items()):
        actions += _read_moves(fields.get("moves"), players.names, house.board, problems)
    problems.raise_errors()
    with located_at(fields["players"].key_spot or record.spot):
        game = seat_game(players.names, official.summary, house)
        game = with_hands(game, players.hands) if players.hands else game
    steps, spots = zip(*play_written(game, actions), strict=True)
    return Replay(Participants(players.bots, guided), list(steps), [at.line for at in spots])


def write_record(steps: Sequence[Step]) -> str:
    """Of a game's trees and moves, with the cards drafted where they are known."""
    return record_text(steps[-1].after, [step.action for step in steps], Participants())


def record_text(
    game: GameState,
    actions: Sequence[Action],
    participants: Participants,
    deal: Sequence[Sequence[Card]] = (),
) -> str:
    """A record that needs no content, in the oldest format that holds it.

    With the `deal`, it holds the draft too. A tree that `game` lacks is written as empty.
    """
    summaries = [game.summary_of(seat) for seat in game.seats]
    used = [card for summary in (game.official, *summaries) for card in summary.clause_cards]
    used += [card for hand in deal or game.drafted for card in hand or ()]
    own_cards = [card_definition(c) for c in dict.fromkeys(used) if c not in STANDARD_CARDS]

    def player(seat: int) -> dict[str, object]:
        entry: dict[str, object] = {"name": game.names[seat]}
        if seat in participants.bots:
            entry["bot"] = participants.bots[seat]
        if deal:
            picks = [a for a in actions if isinstance(a, Pick) and a.seat == seat]
            entry["hand"] = [card.name for card in deal[seat]]
            entry["picks"] = [p.card.name if p.keep else {"discard": p.card.name} for p in picks]
        entry["summary"] = str(summaries[seat])
        if not deal and (drafted := game.drafted[seat]):
            entry["cards"] = [card.name for card in drafted]
        return entry

    moves = [
        write_position(each, game.names)
        if isinstance(each, CatchUp)
        else write_move(each, game.names)
        for each in actions
        if isinstance(each, Move | CatchUp)
    ]
    oldest = _FORMAT_WITH_DRAFTS if deal or participants != Participants() else FORMAT
    is_reshaped = game.house.changes().keys() & SHAPE_OPTIONS
    needs_newest = is_reshaped or any(isinstance(action, CatchUp) for action in actions)
    return dump_yaml(
        {"format": _NEWEST_FORMAT if needs_newest else oldest, "game": "zendo"}
        | ({"guided": True} if participants.guided else {})
        | ({"clauses": own_cards} if own_cards else {})
        | {"official": str(game.official) or "Piece", "house": game.house.as_dict()}
        | {"players": list(map(player, game.seats)), "moves": moves}
    )


def _read_house(node: Node | None, problems: Problems) -> HouseRules:
    house = HouseRules()
    for key, value in (node.fields(_HOUSE_KEYS, problems) if node else {}).items():
        choice = value.choice(HOUSE_OPTIONS[key], f"a choice for “{key}”")
        house = house.with_settings([f"{key}={choice}"])
    return house


def _read_players(entries: Node, cards: Sequence[Card], hand: int, problems: Problems) -> _Players:
    players = _Players()
    for seat, node in enumerate(entries.items(100)):
        with problems.collecting():
            fields = node.fields(_PLAYER_KEYS, problems)
            with located_at(fields["name"].spot):
                check_name(fields["name"].text(), players.names)
            players.names.append(fields["name"].text())
            if "bot" in fields:
                players.bots[seat] = fields["bot"].text(100)
            summary = read_summary(fields["summary"], cards)
            drafted = _read_hand(fields["cards"], cards) if "cards" in fields else None
            players.summaries.append((Summarise(seat, summary, drafted), fields["summary"].spot))
            if "hand" in fields or "picks" in fields:
                _check_draft_keys(node, fields)
                players.hands.append(_whole_hand(fields["hand"], cards, hand))
                players.picks.append(_read_picks(fields["picks"], seat, cards, hand))
    return players


def _check_draft_keys(player: Node, fields: dict[str, Node]) -> None:
    if not ("hand" in fields and "picks" in fields):
        remedy = "Give both, or list only the cards that were taken, under “cards”."
        raise player.refusal("draft-invalid", "“hand” and “picks” go together", remedy)
    if "cards" in fields:
        raise fields["cards"].refusal(
            "draft-invalid", "“picks” already says which cards were taken", "Remove this."
        )


def _whole_hand(node: Node, cards: Sequence[Card], size: int) -> tuple[Card, ...]:
    if len(hand := _read_hand(node, cards)) != size:
        message = f"a player is dealt {size} cards, and this is {len(hand)}"
        raise node.refusal(
            "draft-invalid", message, "List the hand as it was before the first pick."
        )
    return hand


def _read_picks(node: Node, seat: int, cards: Sequence[Card], size: int) -> list[_Located]:
    picks: list[_Located] = []
    for item in node.one_or_more(100):
        keep = not isinstance(item.value, dict)
        if not keep and list(item.entries()) != ["discard"]:
            raise item.refusal("draft-invalid", "a pick is a card, or a discard of one", _PICKS_ARE)
        name = item if keep else item.entries()["discard"]
        if len(named := _read_hand(name, cards)) != 1:
            message = f"{quoted(name.text())} is not one clause card"
            raise name.refusal("draft-invalid", message, _PICKS_ARE)
        picks.append((Pick(seat, named[0], keep), name.spot))
    if len(picks) != size:
        message = f"a draft has {size} picks, and this is {counted(len(picks), 'pick')}"
        raise node.refusal("draft-invalid", message, "List the discards too, as {discard: Blue}.")
    return picks


def _read_hand(node: Node, cards: Sequence[Card]) -> tuple[Card, ...]:
    hand: list[Card] = []
    for item in node.one_or_more(100):
        with located_at(item.spot):
            hand += cards_in(item.text(), cards)
    return tuple(hand)


def _read_moves(
    moves: Node | None, names: list[str], side: int, problems: Problems
) -> list[_Located]:
    actions: list[_Located] = []
    for node in moves.items(MAX_MOVES) if moves else []:
        if node.is_blank:
            continue
        with problems.collecting(), located_at(node.spot):
            if is_position(node):
                actions.append((read_position(node, names, side, problems), node.spot))
                continue
            text = _move_text(node)
            actions.append((parse_move(text, names, side), replace(node.spot, length=len(text))))
    return actions


def _move_text(node: Node) -> str:
    """YAML takes `A: red c3` for a mapping."""
    if isinstance(node.value, dict) and len(node.value) == 1:
        [(name, deed)] = node.value.items()
        return f"{name}: {deed.text(200)}"
    return node.text(300)
