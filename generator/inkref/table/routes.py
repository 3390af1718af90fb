"""What the pages ask about games. The routes are internal, and change along with the pages."""

from random import Random

from flask import Blueprint, Response, request

from inkref.table.clover.setup import clover_setup
from inkref.table.form import Form, Json
from inkref.table.guards import this_browser
from inkref.table.saves import OPENERS
from inkref.table.shelf import Shelf
from inkref.table.supplies import Supplies
from inkref.table.zendo.setup import zendo_setup


def game_routes(shelf: Shelf, supplies: Supplies, chance: Random) -> Blueprint:
    routes = Blueprint("games", __name__, url_prefix="/api/games")

    @routes.get("")
    def listing() -> Json:
        return {
            "games": [sitting.listing() for sitting in shelf.newest_first()],
            "unreadable": [problem.as_json() for problem in shelf.unreadable],
        }

    @routes.post("")
    def start() -> Json:
        wish = Form.parse(request.data)
        if (game := wish.choice("game", OPENERS)) == "zendo":
            setup = zendo_setup(wish, supplies, chance)
        else:
            setup = clover_setup(wish, supplies)
        return shelf.start(game, setup, this_browser()).view_from(this_browser())

    @routes.get("/<game_id>")
    def view(game_id: str) -> Json | Response:
        """Pages ask a few times a second. No request waits, so no thread is held."""
        sitting = shelf.get(game_id)
        if request.args.get("seen") == str(sitting.version):
            return Response(status=204)
        return sitting.view_from(this_browser())

    @routes.post("/<game_id>")
    def act(game_id: str) -> Json:
        browser, wish = this_browser(), Form.parse(request.data)
        return shelf.update(game_id, lambda old: old.changed(browser, wish)).view_from(browser)

    @routes.post("/<game_id>/seat")
    def sit(game_id: str) -> Json:
        browser, wish = this_browser(), Form.parse(request.data)
        seats = range(len(shelf.get(game_id).match.names))
        player = wish.number("seat", seats) if wish.has("seat") else None
        return shelf.update(game_id, lambda old: old.seated(browser, player)).view_from(browser)

    @routes.get("/<game_id>/record")
    def record(game_id: str) -> Response:
        """The file's name holds nothing that a player typed."""
        sitting = shelf.get(game_id)
        name = "".join(c if c.isascii() and c.isalnum() else "-" for c in sitting.id)
        headers = {"Content-Disposition": f'attachment; filename="{name}.yaml"'}
        return Response(sitting.match.record(), headers=headers, mimetype="text/yaml")

    return routes
