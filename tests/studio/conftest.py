from pathlib import Path
from random import Random

import pytest
from werkzeug.test import Client

from inkref.studio.app import StudioApp, StudioContent
from inkref.studio.project import Project
from inkref.table.app import OPENERS
from inkref.table.session.store import GameStore


class Maker:
    """A browser at the studio of the project `mine`."""

    def __init__(self, invitation=None):
        project = Project(Path("mine"))
        content = StudioContent(project)
        store = GameStore(project.games, OPENERS)
        self.client = Client(StudioApp(store, content, Random(0), invitation))

    def ask(self, method, path, status=200, address="127.0.0.1", data=None, json=None, **query):
        answer = self.client.open(
            path if path.startswith("/") else f"/api/studio/{path}".rstrip("/"),
            method=method,
            query_string=query,
            data=data,
            json=json,
            environ_base={"REMOTE_ADDR": address},
        )
        assert answer.status_code == status, answer.text
        return answer.json if answer.is_json else answer.data

    def type(self, text, name="content/keywords.txt"):
        base = self.ask("GET", "text", name=name)["digest"]
        return self.ask("PUT", "text", name=name, base=base, data=text.encode())

    def proof(self, of="clover", typed=""):
        return self.ask("POST", "cards/proof", of=of, json={"page": 0, "typed": typed})

    def print(self, what="cards", of="clover"):
        return self.ask("POST", "cards/print", of=of, json={"what": what})


@pytest.fixture
def open_studio():
    return Maker


@pytest.fixture
def maker():
    return Maker()


@pytest.fixture
def history():
    return lambda: [path.read_bytes() for path in sorted(Path("mine/history").glob("*"))]
