"""What the pages ask about games. The routes are internal, and change along with the pages."""

import threading
from collections.abc import Callable, Mapping
from random import Random

from flask import Blueprint, Response, request

from inkref.problems import refusal
from inkref.table.http.guards import this_browser
from inkref.table.http.server import MOST_WAITING
from inkref.table.http.service import GameService
from inkref.table.session.form import Form, Json
from inkref.table.session.saved_game import SavedGame
from inkref.table.session.store import GameStore

_WAIT_SECONDS = 2
"""Short, so that Ctrl-C is soon obeyed and a lost connection is soon noticed."""


def game_routes(store: GameStore, services: Mapping[str, GameService], chance: Random) -> Blueprint:
    routes = Blueprint("games", __name__, url_prefix="/api/games")
    waiting_room = threading.Semaphore(MOST_WAITING)

    def has_news(stamp: Callable[[], str]) -> bool:
        """A page names the stamp that it has `seen`, and may `wait` until that is old."""

        def is_old() -> bool:
            return stamp() != request.args.get("seen")

        if "wait" not in request.args or not waiting_room.acquire(blocking=False):
            return is_old()
        try:
            return store.wait_until(is_old, _WAIT_SECONDS)
        finally:
            waiting_room.release()

    def stamp_of(saved: SavedGame) -> str:
        return f"{saved.revision}.{store.announcements}"

    def view_of(saved: SavedGame) -> Json:
        stamp, newest = stamp_of(saved), next(iter(store.newest_first()), saved)
        newer = newest.listing() if newest.id != saved.id and newest.in_play else None
        return saved.view_from(this_browser()) | {"stamp": stamp, "newer": newer}

    def may_delete(saved: SavedGame) -> bool:
        return this_browser().is_host or this_browser().name in saved.seating.showing

    def player_in(wish: Form, game_id: str) -> int:
        return wish.number("seat", range(len(store.get(game_id).current.names)))

    @routes.get("")
    def listing() -> Json | Response:
        if not has_news(lambda: str(store.changes)):
            return Response(status=204)
        return {
            "stamp": str(store.changes),
            "games": [s.listing() | {"mayDelete": may_delete(s)} for s in store.newest_first()],
            "unreadable": [problem.as_json() for problem in store.unreadable],
        }

    @routes.post("")
    def start() -> Json:
        wish = Form.parse(request.data)
        game = wish.choice("game", services)
        setup = services[game].setup(wish, store, chance)
        return view_of(store.start(game, setup, this_browser()))

    @routes.get("/<game_id>")
    def view(game_id: str) -> Json | Response:
        if not has_news(lambda: stamp_of(store.get(game_id))):
            return Response(status=204)
        return view_of(store.get(game_id))

    @routes.post("/<game_id>")
    def act(game_id: str) -> Json:
        browser, wish = this_browser(), Form.parse(request.data)
        return view_of(store.update(game_id, lambda old: old.changed(browser, wish)))

    @routes.post("/<game_id>/seat")
    def sit(game_id: str) -> Json:
        browser, wish = this_browser(), Form.parse(request.data)
        player = player_in(wish, game_id) if wish.has("seat") else None
        borrowed = wish.is_set("borrowed")
        return view_of(store.update(game_id, lambda old: old.seated(browser, player, borrowed)))

    @routes.post("/<game_id>/free")
    def free(game_id: str) -> Json:
        browser, player = this_browser(), player_in(Form.parse(request.data), game_id)
        return view_of(store.update(game_id, lambda old: old.with_seat_freed(browser, player)))

    @routes.post("/<game_id>/let-in")
    def let_in(game_id: str) -> Json:
        browser, wish = this_browser(), Form.parse(request.data)
        answer = wish.text("code"), wish.flag("yes")
        return view_of(store.update(game_id, lambda old: old.with_asker_answered(browser, *answer)))

    @routes.post("/<game_id>/delete")
    def delete(game_id: str) -> Json:
        if not may_delete(store.get(game_id)):
            remedy = "Ask one of them, or use the computer that runs the table."
            raise refusal("not-permitted", "only its players can delete a game", remedy=remedy)
        store.delete(game_id)
        return {}

    @routes.get("/<game_id>/record")
    def record(game_id: str) -> Response:
        """The file's name holds nothing that a player typed."""
        saved = store.get(game_id)
        name = "".join(c if c.isascii() and c.isalnum() else "-" for c in saved.id)
        headers = {"Content-Disposition": f'attachment; filename="{name}.yaml"'}
        return Response(saved.current.record(), headers=headers, mimetype="text/yaml")

    return routes
