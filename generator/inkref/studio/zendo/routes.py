"""What the studio's VogonZendo tab asks."""

from flask import Blueprint, request

from inkref.content.zendo.clauses import MAX_COPIES, load_clause_deck
from inkref.content.zendo.official_rules import HARDEST
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.playtest.zendo.study.results import FEWEST_GAMES
from inkref.problems import Problems, refusal
from inkref.studio.project import Project
from inkref.studio.zendo.bots import Playtests, cards_digest
from inkref.studio.zendo.editing import Draft, NewJob, Setting, save_draft, set_copies, try_draft
from inkref.studio.zendo.listing import SHELVES, listing
from inkref.table.session.form import Form, Json
from inkref.table.zendo.drawing import faces
from inkref.zendo.cards import COMPARISONS, DIRECTIONS
from inkref.zendo.house import SHAPE_OPTIONS

_MOST_GAMES = 100_000


def zendo_routes(project: Project, playtests: Playtests, new_job: NewJob) -> Blueprint:
    routes = Blueprint("zendo", __name__, url_prefix="/zendo")

    @routes.get("")
    def cards() -> Json:
        listed = listing(project.content)
        limits = {"mostCopies": MAX_COPIES, "hardest": HARDEST}
        choices: Json = {"directions": list(DIRECTIONS), "comparisons": COMPARISONS}
        choices["players"] = list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        choices |= {"house": playtests.house.choices(), "shapes": SHAPE_OPTIONS}
        return listed | limits | choices | {"digest": cards_digest(listed)}

    @routes.get("/faces")
    def builder_faces() -> Json:
        return {"faces": faces(load_clause_deck(project.content, Problems()).clauses)}

    @routes.post("/copies")
    def copies() -> Json:
        settings = [_setting(Form(one)) for one in Form.parse(request.data).items("changes", dict)]
        return {"undoing": set_copies(project, settings)}

    @routes.post("/try")
    def try_card() -> Json:
        return {"svg": try_draft(project, _draft(), new_job)}

    @routes.post("/save")
    def save_card() -> Json:
        return {"undoing": save_draft(project, _draft(), new_job)}

    @routes.get("/bots")
    def bots() -> Json:
        return playtests.state()

    @routes.post("/bots")
    def start_bots() -> Json:
        wish = Form.parse(request.data)
        games = wish.number("games", range(FEWEST_GAMES, _MOST_GAMES + 1))
        players = wish.number("players", range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
        house, against = (wish.texts(key) if wish.has(key) else () for key in ("house", "against"))
        playtests.start(games, players, house, against)
        return playtests.state()

    @routes.post("/bots/cancel")
    def cancel_bots() -> Json:
        playtests.cancel()
        return playtests.state()

    return routes


def _setting(wish: Form) -> Setting:
    if type(copies := wish.fields.get("copies")) is not int or not 0 <= copies <= MAX_COPIES:
        raise refusal(
            "copies-invalid",
            f"a card can have from 0 to {MAX_COPIES} copies",
            remedy="Type a number.",
        )
    return Setting(wish.choice("shelf", SHELVES), wish.text("label"), copies)


def _draft() -> Draft:
    wish = Form.parse(request.data)
    entry, was = (wish.form(key) if wish.has(key) else None for key in ("entry", "was"))
    texts = {key: entry.text(key) for key in ("name", "text") if entry and entry.has(key)}
    shelf, label = wish.choice("shelf", ("clauses", "rules")), wish.text("label")
    return Draft(shelf, label, entry.fields | texts if entry else None, was.fields if was else None)
