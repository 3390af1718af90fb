import pytest

from inkref.table.app import Invitation
from inkref.table.http.guards import MAX_REQUEST_BYTES
from tests.table.running import new_clover, new_zendo
from tests.table.visitor import CLUES, WORDS, Visitor

INVITATION = Invitation("192.168.1.20:8642", "opensesame")
PATHS = ["/", "/api/games", "/api/table", "/invitation.svg", "/web/main.js"]


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example:8642", "192.168.1.20"])
def test_only_loopback_names_are_answered_by_default(app, host):
    assert app.test_client().get("/api/games", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("origin", ["http://other.example", "http://localhost:1", "null"])
def test_another_page_cannot_act(app, origin):
    client = app.test_client()
    answer = client.post("/api/games", json=new_clover("AB"), headers={"Origin": origin})
    assert answer.status_code == 403
    assert client.get("/api/games").json["games"] == []


def test_a_plain_form_cannot_act(app):
    assert app.test_client().post("/api/games", data="{}").status_code == 415


def test_on_the_network_everything_needs_the_secret(open_app):
    client = open_app(invitation=INVITATION).test_client()

    def statuses(suffix=""):
        here = f"http://{INVITATION.host}"
        return {client.get(path + suffix, base_url=here).status_code for path in PATHS}

    assert statuses() == statuses("?key=wröng") == {403}
    assert "scan the QR code" in client.get("/").text
    # No redirect: an in-app browser hands Safari the address that it has arrived at.
    assert client.get(INVITATION.address).status_code == 200
    assert statuses() == {200}
    assert client.get("/?key=opensesame", headers={"Host": "rebound.example"}).status_code == 403


def test_a_large_request_is_refused(app):
    Visitor(app).post("/api/games", new_clover(["A" * MAX_REQUEST_BYTES, "B"]), 413)


def test_pages_may_load_nothing_from_elsewhere_and_cannot_be_framed(app):
    policy = app.test_client().get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff", b"[" * 50_000, b"9" * 9000])
def test_a_body_that_is_no_json_object_is_refused(app, body):
    answer = app.test_client().post("/api/games", data=body, content_type="application/json")
    assert answer.status_code == 400


def test_no_wrong_field_breaks_the_table(app):
    clover, zendo = Visitor.starting(app, new_clover("AB")), Visitor.with_trees_laid(app)
    clover.do("score", board=1, right=4)
    house = zendo.view["house"]
    questions = [
        (zendo.path, {"do": "attempt", "seat": 0, "play": "red c3", "version": 3}),
        (zendo.path, {"do": "put-away", "version": 3}),
        (f"{zendo.path}/seat", {"seat": 0}),
        (clover.path, {"do": "lay-out", "board": 1, "attempts": [{"words": WORDS}], "version": 1}),
        (clover.path, {"do": "write", "seat": 0, "solution": WORDS, "clues": CLUES, "version": 1}),
        ("/api/zendo/tree", {"row": ["Red"], "at": 0, "text": None}),
        ("/api/zendo/check", {"summary": "", "official": "Red", "house": house, "pieces": []}),
        ("/api/clover/clue", {"clue": "a", "first": "b", "second": "c", "language": ""}),
        ("/api/games", new_zendo("AB")),
        ("/api/games", new_clover("AB")),
    ]
    wrong = [None, True, -1, 10**30, 0.5, "", "\ud800\0", "x" * 5000, [], [[]], ["\uffff", "?"], {}]
    for path, fields in questions:
        for body in [*(fields | {key: value} for key in fields for value in wrong), fields]:
            assert zendo.client.post(path, json=body).status_code < 500, (path, body)
