"""The table with the studio in it. Games are dealt from the project as it is when they start."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Flask, request

from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.zendo.sheets import CLAUSES, RULES
from inkref.files.choices import ReadingChoices
from inkref.files.folders import Folder, is_named_after
from inkref.kits.catalogue import KITS
from inkref.problems import InputError, Problem, Problems, refusal
from inkref.studio.project import Project
from inkref.studio.routes import studio_routes
from inkref.studio.settings import read_settings
from inkref.studio.zendo.bots import Playtests
from inkref.table.app import Invitation, TableContent, create_app, load_table_content
from inkref.table.http.service import TableOptions
from inkref.table.session.form import Form
from inkref.table.session.store import GameStore
from inkref.zendo.house import HouseRules

_STARTS_A_GAME = {
    "/api/clover": "clover",
    "/api/clover/report/bots": "clover",
    "/api/zendo": "zendo",
}
_WANTS_FRESH_CONTENT = (
    *_STARTS_A_GAME,
    *("/api/clover/report/list.xlsx", "/api/clover/report/list.yaml"),
    *("/api/clover/report", "/api/zendo/tree", "/api/zendo/art/card"),
    *("/facts.js", "/theme.css"),
)


class StudioContent:
    """The project's content, read again when it changes. A game with faults cannot start."""

    def __init__(self, project: Project, house_settings: Sequence[str] = ()) -> None:
        self.project = project
        self.faults: dict[str, Problem] = {}
        self.house = HouseRules().with_settings(house_settings)
        self._options = TableOptions(
            project.content, project.layouts, house_settings=house_settings
        )
        self._read_at: tuple[str, str] | None = None
        self._loaded: TableContent | None = None
        self._loading = threading.Lock()

    def latest(self) -> TableContent:
        with self._loading, self.project.confined():
            language = read_settings(self.project, "")["language"]
            if (now := (self.project.stamp(with_decks=False), language)) != self._read_at:
                choices = ReadingChoices(language=language)
                self.faults = self._load(replace(self._options, choices=choices))
                self._read_at = now
            if self._loaded is None:
                content, layouts = self._options.content, self._options.layouts
                built_in = TableOptions(Folder(content.built_in), Folder(layouts.built_in))
                self._loaded = load_table_content(built_in, Problems())
            return self._loaded

    def _load(self, options: TableOptions) -> dict[str, Problem]:
        """Without the content files that have faults. Returns the first fault of each game."""
        faults: dict[str, Problem] = {}
        while True:
            try:
                self._loaded = load_table_content(options, Problems())
                return faults
            except InputError as error:
                errors = [problem for problem in error.problems if problem.severity == "error"]
            files = [Path(problem.spot.file or "") for problem in errors]
            for problem, file in zip(errors, files, strict=True):
                faults = dict.fromkeys(_games_of(file), problem) | faults
            if (content := options.content.without(files)) == options.content:
                return dict.fromkeys(KITS, errors[0]) | faults
            options = replace(options, content=content)


def _games_of(file: Path) -> Iterable[str]:
    if is_keyword_list_name(file):
        return ["clover"]
    return ["zendo"] if any(is_named_after(name, file) for name in (CLAUSES, RULES)) else KITS


class StudioApp:
    """A WSGI application. It makes the table's own afresh when the content has changed."""

    def __init__(
        self,
        store: GameStore,
        content: StudioContent,
        chance: Random,
        invitation: Invitation | None,
    ) -> None:
        self._content = content
        self._create = partial(create_app, store, chance=chance, invitation=invitation)
        self._playtests = Playtests(content.project, content.house)
        self._built = self._build(content.latest())

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO")
        is_new_game = (environ["REQUEST_METHOD"], path) == ("POST", "/api/games")
        wants_fresh = is_new_game or path in _WANTS_FRESH_CONTENT
        if wants_fresh and (loaded := self._content.latest()) is not self._built[0]:
            self._built = self._build(loaded)
        with self._content.project.confined():
            return self._built[1](environ, start)

    def _build(self, loaded: TableContent) -> tuple[TableContent, Flask]:
        app = self._create(loaded)
        app.register_blueprint(studio_routes(self._content.project, self._playtests))
        app.register_blueprint(Blueprint("studio_pages", __name__, "web", "/web/studio"))

        @app.before_request
        def refuse_a_faulty_game() -> None:
            game = _STARTS_A_GAME.get(request.path, "")
            if request.method == "POST" and request.path == "/api/games":
                game = Form.parse(request.data).text("game")
            if fault := self._content.faults.get(game):
                where = Path(fault.spot.file or "the project").name
                remedy = f"It is in {where}. The studio shows it, to be mended."
                raise refusal(fault.kind, fault.full_message, remedy=remedy)

        return loaded, app
