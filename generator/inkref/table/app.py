"""Puts the guards, pages and routes together, and turns each refusal into an answer."""

import mimetypes
from random import Random
from typing import NamedTuple

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException

from inkref.content.project import report_strays
from inkref.layout.theme import Theme, load_theme
from inkref.players import FEWEST_PLAYERS, MAX_NAME_LENGTH, MOST_PLAYERS
from inkref.problems import InputError, Problem, Problems
from inkref.storage import remedy_for
from inkref.table.clover.hosted import HostedClover
from inkref.table.clover.service import CloverService
from inkref.table.http.game_routes import game_routes
from inkref.table.http.guards import guard, this_browser
from inkref.table.http.pages import pages, refusal_page
from inkref.table.http.service import GameService, TableOptions
from inkref.table.session.form import Json
from inkref.table.session.save_file import Openers
from inkref.table.session.store import GameStore
from inkref.table.zendo.hosted import HostedZendo
from inkref.table.zendo.service import ZendoService

OPENERS: Openers = {HostedZendo.game: HostedZendo.open, HostedClover.game: HostedClover.open}

_GAMES = (ZendoService, CloverService)
_FILE_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
"""The Windows registry may say otherwise, and a browser then refuses the file."""
_STATUS = {"game-missing": 404, "stale": 409}


class Invitation(NamedTuple):
    """How phones join: the address that they can reach, and the secret."""

    host: str
    secret: str

    @property
    def address(self) -> str:
        return f"http://{self.host}/?key={self.secret}"


class TableContent(NamedTuple):
    theme: Theme
    services: dict[str, GameService]


def load_table_content(options: TableOptions, problems: Problems) -> TableContent:
    """Raises an InputError with every problem found."""
    services: dict[str, GameService] = {}
    report_strays(options.content, problems)
    for game in _GAMES:
        with problems.collecting():
            services[game.name] = game(options, problems)
    with problems.collecting():
        theme = load_theme(options.layouts, problems)
    problems.raise_errors()
    return TableContent(theme, services)


def create_app(
    store: GameStore, content: TableContent, chance: Random, invitation: Invitation | None = None
) -> Flask:
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)
    app = Flask(__name__, static_folder="web")
    address = invitation.address if invitation else None
    guard(app, invitation.secret if invitation else None)
    facts = {name: {"title": s.title, **s.facts()} for name, s in content.services.items()}
    app.register_blueprint(pages(content.theme, address, facts))
    app.register_blueprint(game_routes(store, content.services, chance))
    for name, service in content.services.items():
        app.register_blueprint(service.routes(store), url_prefix=f"/api/{name}")

    @app.get("/api/table")
    def about() -> Json:
        return {
            "invitation": address,
            "folder": str(store.data_folder) if this_browser().is_host else None,
            "hasStudio": "studio" in app.blueprints and this_browser().is_host,
            "fewestPlayers": FEWEST_PLAYERS,
            "mostPlayers": MOST_PLAYERS,
            "longestName": MAX_NAME_LENGTH,
        }

    @app.errorhandler(InputError)
    def refuse(error: InputError) -> tuple[Response, int]:
        problem = next((p for p in error.problems if p.severity == "error"), error.problems[0])
        return _answer(problem, content.theme), _STATUS.get(problem.kind, 400)

    @app.errorhandler(OSError)
    def cannot_save(error: OSError) -> tuple[Response, int]:
        message = f"that did not count, because the laptop could not save it: {error.strerror}"
        remedy = f"The game is as it was. {remedy_for(error)}"
        return _answer(Problem("game-not-saved", message, remedy=remedy), content.theme), 507

    @app.errorhandler(HTTPException)
    def turn_away(error: HTTPException) -> tuple[Response, int]:
        problem = Problem("request-refused", error.description or error.name)
        return _answer(problem, content.theme), error.code or 400

    return app


def _answer(problem: Problem, theme: Theme) -> Response:
    if not request.path.startswith("/api/"):
        return refusal_page(problem.message, theme)
    spot = problem.spot
    return jsonify(problem.as_json() | {"text": spot.line_text, "length": spot.length})
