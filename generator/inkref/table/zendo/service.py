"""VogonZendo as the table offers it: new games, the tree builder and the quick check."""

from random import Random
from typing import ClassVar

from flask import Blueprint, request

from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.kits.zendo import ZENDO_KIT
from inkref.problems import Problems
from inkref.table.http.artist import Artist
from inkref.table.http.guards import this_browser
from inkref.table.http.service import TableOptions
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore
from inkref.table.zendo.art import TEMPLATES, art_routes
from inkref.table.zendo.bots import STRENGTHS
from inkref.table.zendo.builder import Builder
from inkref.table.zendo.drawing import faces
from inkref.table.zendo.helper_routes import helper_routes
from inkref.table.zendo.hosted import HostedZendo
from inkref.table.zendo.openness import games_in_play, tell_players
from inkref.table.zendo.photo_routes import camera_facts, photo_routes
from inkref.table.zendo.quick_check import quick_check
from inkref.table.zendo.setup import ZendoContent, describe_rule, read_house, zendo_setup
from inkref.zendo.board import COLOURS, LARGEST
from inkref.zendo.house import DEFAULT_HOUSE, HOUSE_OPTIONS, HOUSE_WORDING
from inkref.zendo.play.actions import MOST_TOKENS


class ZendoService:
    name: ClassVar[str] = HostedZendo.game
    title: ClassVar[str] = ZENDO_KIT.title

    def __init__(self, options: TableOptions, problems: Problems) -> None:
        house = DEFAULT_HOUSE
        with problems.collecting():
            house = house.with_settings(options.house_settings)
        deck = load_clause_deck(options.content, problems)
        rules = load_official_rules(options.content, deck.cards, problems)
        self._content = ZendoContent(deck, rules, house)
        self._artist = Artist(options.layouts, TEMPLATES, problems)
        self._layouts = options.layouts

    def facts(self) -> Json:
        return {
            "colours": COLOURS,
            "columns": list(LARGEST.columns),
            "usualHouse": DEFAULT_HOUSE.choices(),
            "mostTokens": MOST_TOKENS,
            "houseWording": HOUSE_WORDING,
            "strengths": list(STRENGTHS.items()),
            **camera_facts(),
        }

    def setup(self, request: Form, store: GameStore, chance: Random) -> Json:
        return zendo_setup(request, self._content, chance)

    def routes(self, store: GameStore) -> Blueprint:
        routes, content = Blueprint(self.name, __name__), self._content
        routes.register_blueprint(art_routes(self._artist, store, content))
        routes.register_blueprint(helper_routes(store))
        routes.register_blueprint(photo_routes(store, content, self._layouts))

        @routes.get("")
        def describe() -> Json:
            return {
                "faces": faces(content.deck.clauses),
                "rules": [describe_rule(rule) for rule in content.rules],
                "house": content.house.choices(),
                "houseOptions": HOUSE_OPTIONS,
            }

        @routes.post("/tree")
        def build_freely() -> Json:
            wish = Form.parse(request.data)
            house = read_house(wish.form("house")) if wish.has("house") else content.house
            return Builder(content.deck.cards, house=house).answer(wish)

        @routes.post("/check")
        def check() -> Json:
            games = games_in_play(store)
            answer = quick_check(Form.parse(request.data), content, shows_all=not games)
            for game_id in games if answer["verdict"] else ():
                tell_players(store, game_id, this_browser(), "used the quick check")
            return answer

        return routes
