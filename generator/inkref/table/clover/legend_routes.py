"""The Record of Legends at the table. A saved game's entry follows corrections to its score."""

from contextlib import suppress
from dataclasses import asdict

from flask import Blueprint, Response, abort, g, request

from inkref.clover.legends import Legend, key_of, rankings
from inkref.clover.state import GameState
from inkref.content.clover.legends import LegendsFile
from inkref.problems import InputError
from inkref.table.clover.hosted import HostedClover
from inkref.table.session.form import Json
from inkref.table.session.store import GameStore, NoSuchGameError


def legend_routes(store: GameStore) -> Blueprint:
    routes = Blueprint("legends", __name__, url_prefix="/legends")
    legends = LegendsFile(store.data_folder)

    def state_of(game_id: str) -> GameState:
        game = store.get(game_id).current
        return game.state if isinstance(game, HostedClover) else abort(404)

    def keys_of(game_id: str) -> set[str]:
        """A legend's key holds the players' names, and players may have come and gone."""
        games = store.get(game_id).states
        return {key_of(game.state) for game in games if isinstance(game, HostedClover)}

    def result_of_requested_game() -> Legend | None:
        with suppress(NoSuchGameError):
            game = store.get((request.view_args or {}).get("game_id", "")).current
            if isinstance(game, HostedClover) and game.finished and not game.state.with_bots:
                return Legend.of(game.state, game.state.date)
        return None

    @routes.get("")
    def whole_record() -> Json:
        return _ranked(legends.read())

    @routes.get("/<game_id>")
    def record_with(game_id: str) -> Json:
        """The Record, with this finished game marked if it is there."""
        state, entries = state_of(game_id), legends.read()
        own = Legend.of(state, state.date)
        return _ranked(entries, own) | {"players": own.players, "decoys": own.decoys}

    @routes.post("/<game_id>")
    def add(game_id: str) -> Json:
        legends.add(state_of(game_id), keys_of(game_id))
        store.announce()
        return record_with(game_id)

    @routes.post("/<game_id>/remove")
    def remove(game_id: str) -> Json:
        legends.remove(keys_of(game_id))
        store.announce()
        return record_with(game_id)

    @routes.before_app_request
    def note_result() -> None:
        if request.method == "POST":
            g.result_before = result_of_requested_game()

    @routes.after_app_request
    def follow_result(response: Response) -> Response:
        """The move itself is saved, whatever befalls the Record. Its panel shows any trouble."""
        if "result_before" in g and result_of_requested_game() not in (None, g.result_before):
            game_id = (request.view_args or {})["game_id"]
            with suppress(InputError, OSError):
                if legends.correct(state_of(game_id), keys_of(game_id)):
                    store.announce()
        return response

    return routes


def _ranked(entries: list[Legend], own: Legend | None = None) -> Json:
    return {
        "rankings": [
            [{**asdict(one), "maximum": one.maximum, "own": one == own} for one in rivals]
            for rivals in rankings(entries).values()
        ]
    }
