"""Puts the guards, pages and routes together, and turns each refusal into an answer."""

import mimetypes
from random import Random
from typing import NamedTuple

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException

from inkref.content.legends import LegendsFile
from inkref.layout.theme import Theme
from inkref.problems import InputError, Problem
from inkref.table.clover.routes import clover_routes
from inkref.table.form import Json
from inkref.table.guards import guard
from inkref.table.pages import pages
from inkref.table.refusal_page import refusal_page
from inkref.table.routes import game_routes
from inkref.table.shelf import NoSuchGameError, Shelf
from inkref.table.sitting import StaleError
from inkref.table.supplies import Supplies
from inkref.table.zendo.routes import zendo_routes
from inkref.zendo.game import FEWEST_PLAYERS, MAX_NAME_LENGTH, MOST_PLAYERS

_STATUS = {NoSuchGameError: 404, StaleError: 409}


class Invitation(NamedTuple):
    """How phones join: the address that they can reach, and the secret."""

    host: str
    secret: str

    @property
    def address(self) -> str:
        return f"http://{self.host}/?key={self.secret}"


def create_app(
    shelf: Shelf,
    supplies: Supplies,
    legends: LegendsFile,
    chance: Random,
    invitation: Invitation | None = None,
) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it down as plain text.
    app = Flask(__name__, static_folder="web")
    address = invitation.address if invitation else None
    guard(app, invitation.secret if invitation else None)
    app.register_blueprint(pages(supplies.theme, address))
    app.register_blueprint(game_routes(shelf, supplies, chance))
    app.register_blueprint(zendo_routes(shelf, supplies))
    app.register_blueprint(clover_routes(shelf, supplies, legends))

    @app.get("/api/table")
    def about() -> Json:
        return {
            "invitation": address,
            "fewestPlayers": FEWEST_PLAYERS,
            "mostPlayers": MOST_PLAYERS,
            "longestName": MAX_NAME_LENGTH,
        }

    @app.errorhandler(InputError)
    def refuse(error: InputError) -> tuple[Response, int]:
        problem = next((p for p in error.problems if p.severity == "error"), error.problems[0])
        return _answer(problem, supplies.theme), _STATUS.get(type(error), 400)

    @app.errorhandler(OSError)
    def cannot_save(error: OSError) -> tuple[Response, int]:
        message = f"that did not count, because the laptop could not save it: {error.strerror}"
        remedy = "The game is as it was. Make room on the laptop’s disk, and try again."
        return _answer(Problem(message, remedy=remedy), supplies.theme), 507

    @app.errorhandler(HTTPException)
    def turn_away(error: HTTPException) -> tuple[Response, int]:
        return _answer(Problem(error.description or error.name), supplies.theme), error.code or 400

    return app


def _answer(problem: Problem, theme: Theme) -> Response:
    if not request.path.startswith("/api/"):
        return refusal_page(problem.message, theme)
    spot = problem.spot
    return jsonify(problem.as_json() | {"text": spot.line_text, "length": spot.length})
