"""What a game starts from, written out in full so that it never needs the content again."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from inkref.content.zendo.clauses import (
    MAX_KINDS,
    ClauseDeck,
    DeckEntry,
    card_definition,
    read_clause_cards,
)
from inkref.content.zendo.official_rules import HARDEST, OfficialRule, find_official
from inkref.files.yaml_file import parse_yaml
from inkref.players import FEWEST_PLAYERS
from inkref.problems import Problems, Spot, counted, quoted, refusal
from inkref.table.session.form import Form, Json
from inkref.table.zendo.bots import GUIDED_RIVALS, bot_setup, named_seats
from inkref.zendo import Summary
from inkref.zendo.cards import STANDARD_CARDS, Card
from inkref.zendo.house import DEFAULT_HOUSE, HOUSE_OPTIONS, HouseRules
from inkref.zendo.play.state import check_deck_size, draw_game

_GUIDED_RULE = "green-hermits"
"""Quick to grasp, and it leaves dead spaces, so that the game comes to anti-pieces."""
_STANDARD_ALIASES = {alias for card in STANDARD_CARDS for alias in card.aliases}


class ZendoContent(NamedTuple):
    deck: ClauseDeck
    rules: list[OfficialRule]
    house: HouseRules
    """The house rules that a new game starts from."""


def zendo_setup(request: Form, content: ZendoContent, chance: Random) -> Json:
    """With no `official`, the rule is drawn. On screen, `bots` has "" for each person."""
    if request.is_set("guided"):
        return zendo_setup(_guided_request(request, content), content, chance) | {"guided": True}
    names, rules = request.texts("names"), content.rules
    if request.has("official"):
        rules = [find_official(request.text("official"), rules, content.deck.cards)]
    house = read_house(request.form("house"))
    on_screen = request.is_set("onScreen")
    if on_screen:
        names, kinds = named_seats(request)
    if on_screen or house.hand > DEFAULT_HOUSE.hand:
        _require_enough_cards(content.deck, len(names), house.hand)
    pile = content.deck.pile if on_screen else None
    drawn = draw_game(names, [rule.summary for rule in rules], chance, house, pile)
    order = drawn.names if request.flag("drawFirst") else names
    setup = {
        "names": list(order),
        "official": describe_rule(next(rule for rule in rules if rule.summary is drawn.official)),
        "house": house.as_dict(),
        "clauses": [_definition(entry) for entry in content.deck.clauses],
        "refereeSettles": (
            request.flag("refereeSettles")
            if request.has("refereeSettles")
            else on_screen and any(kinds)
        ),
    }
    if not on_screen:
        return setup | ({"underWay": True} if request.is_set("underWay") else {})
    hands = [[card.name for card in hand] for hand in drawn.hands]
    seated = [kinds[names.index(name)] for name in order]
    return setup | {"hands": hands} | bot_setup(seated, request, chance)


def _guided_request(request: Form, content: ZendoContent) -> Form:
    """One person goes first against gentle bots, under an easy rule."""
    if len(names := request.texts("names")) != 1:
        raise refusal("players-count", "a guided game is for one person", remedy="Give one name.")
    rules = [rule for rule in content.rules if rule.id == _GUIDED_RULE] or content.rules
    return Form(
        {
            "names": [*names, *[""] * len(GUIDED_RIVALS)],
            "bots": ["", *GUIDED_RIVALS],
            "onScreen": True,
            "official": min(rules, key=lambda rule: rule.summary.clauses).id,
            "drawFirst": False,
            "house": content.house.as_dict(),
            "pace": request.fields.get("pace") or "slow",
        }
    )


def _require_enough_cards(deck: ClauseDeck, players: int, hand: int) -> None:
    cards = len(deck.pile)
    served, lacking = cards // hand, counted(hand * players - cards, "card")
    opening = f"Play with {served} players. Or add" if served >= FEWEST_PLAYERS else "Add"
    if hand > DEFAULT_HOUSE.hand and cards >= players:
        opening = f"Deal {counted(cards // players, 'card')} each, under House rules. Or add"
    remedy = f"{opening} {lacking} to the deck, and start the table again."
    check_deck_size(cards, players, hand, remedy)


def describe_rule(rule: OfficialRule) -> Json:
    return {
        "id": rule.id,
        "name": rule.name,
        "text": rule.text,
        "reading": str(rule.summary),
        "difficulty": rule.difficulty,
    }


def read_rule(rule: Form, cards: Sequence[Card]) -> OfficialRule:
    name, text, reading = map(rule.text, ("name", "text", "reading"))
    stars = rule.number("difficulty", range(1, HARDEST + 1)) if rule.has("difficulty") else None
    rule_id = rule.text("id") if rule.has("id") else name
    return OfficialRule(rule_id, name, text, Summary.parse(reading, cards), stars, Spot())


def named_cards(names: Sequence[object], cards: Sequence[Card]) -> tuple[Card, ...]:
    by_name = {card.name: card for card in cards}
    for name in map(str, names):
        if name not in by_name:
            raise refusal(
                "card-unknown", f"there is no card {quoted(name)}", remedy="Choose another card."
            )
    return tuple(by_name[str(name)] for name in names)


def read_house(house: Form) -> HouseRules:
    return DEFAULT_HOUSE.with_settings(
        f"{k}={house.text(k)}" for k in HOUSE_OPTIONS if house.has(k)
    )


def read_clauses(definitions: Sequence[Json]) -> tuple[DeckEntry, ...]:
    problems = Problems()
    nodes = parse_yaml(json.dumps(definitions, ensure_ascii=False), "clauses", problems)
    entries = read_clause_cards(nodes.items(2 * MAX_KINDS), problems)
    problems.raise_errors()
    return entries


def _definition(entry: DeckEntry) -> Json:
    also = [alias for alias in entry.card.aliases if alias not in _STANDARD_ALIASES]
    printed = {"text": entry.text, "copies": entry.copies}
    return card_definition(entry.card) | printed | ({"also": also} if also else {})
