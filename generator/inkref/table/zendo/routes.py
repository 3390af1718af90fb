"""What the pages ask about VogonZendo, other than a game's moves."""

from flask import Blueprint, abort, request

from inkref.table.form import Form, Json
from inkref.table.shelf import Shelf
from inkref.table.supplies import Supplies
from inkref.table.zendo.builder import Builder
from inkref.table.zendo.drawing import faces
from inkref.table.zendo.match import ZendoMatch
from inkref.table.zendo.quick_check import quick_check
from inkref.table.zendo.setup import describe_rule
from inkref.zendo.game import HAND_SIZE
from inkref.zendo.house import HOUSE_OPTIONS


def zendo_routes(shelf: Shelf, supplies: Supplies) -> Blueprint:
    routes = Blueprint("zendo", __name__, url_prefix="/api/zendo")

    @routes.get("")
    def content() -> Json:
        return {
            "faces": faces(supplies.deck.clauses),
            "rules": [describe_rule(rule) for rule in supplies.rules],
            "house": supplies.house.as_dict(),
            "houseOptions": HOUSE_OPTIONS,
        }

    @routes.post("/tree")
    def build_freely() -> Json:
        return Builder(supplies.deck.cards).answer(Form.parse(request.data))

    @routes.post("/tree/<game_id>")
    def build_in_game(game_id: str) -> Json:
        if not isinstance(match := shelf.get(game_id).match, ZendoMatch):
            abort(404)
        return Builder(match.cards, HAND_SIZE).answer(Form.parse(request.data))

    @routes.post("/check")
    def check() -> Json:
        if any(s.in_play and isinstance(s.match, ZendoMatch) for s in shelf.newest_first()):
            abort(423, "The quick check would give away a game in play. Finish it, or put it away.")
        return quick_check(Form.parse(request.data), supplies)

    return routes
