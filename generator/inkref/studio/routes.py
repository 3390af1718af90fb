"""What the studio's pages ask. Only the computer that runs it is answered."""

import gc
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_file

from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.clover.lists.roles import is_keyword_heading
from inkref.content.deck.headings import is_heading
from inkref.files.choices import WAYS_TO_READ, ReadingChoices
from inkref.files.tables.delimited import separator_of
from inkref.files.text import MAX_FILE_BYTES, read_bytes
from inkref.kits.catalogue import KITS
from inkref.kits.exports import EXPORT_KINDS
from inkref.kits.kit import Job
from inkref.layout.boxes import Face
from inkref.layout.sizes import NAMED_SIZES
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.problems import Problems, quoted, refusal
from inkref.render.svg import render_svg
from inkref.studio import deck_choices, decks, keywords, looks
from inkref.studio.deck_proofs import Row
from inkref.studio.downloads import PRINTS, STANDARD, export_subject, print_standard, print_subject
from inkref.studio.project import (
    CSV_ENDINGS,
    MAX_UPLOAD_BYTES,
    PICTURES,
    Project,
    digest_of,
    safe_name,
)
from inkref.studio.proofs import Proofs, cards_named, check_of, sheets_of
from inkref.studio.renaming import keeping_parts
from inkref.studio.settings import DEFAULTS, change_setting, form_of, read_settings
from inkref.studio.subjects import Subject, subject_named
from inkref.studio.zendo.bots import Playtests
from inkref.studio.zendo.routes import zendo_routes
from inkref.table.http.guards import this_browser, upload
from inkref.table.session.form import Form, Json

_TEXT_ENDINGS = (".txt", ".md", ".csv", ".tsv", ".yaml", ".yml", ".json", ".jsonl")


def studio_routes(project: Project, playtests: Playtests) -> Blueprint:
    routes = Blueprint("studio", __name__, url_prefix="/api/studio")

    @routes.before_request
    def admit_host() -> None:
        if not this_browser().is_host:
            abort(403, "Only the computer that runs the studio can open it.")

    for group in (_file_routes, _card_routes, _keyword_routes, _deck_routes):
        routes.register_blueprint(group(project))

    def zendo_job() -> Job:
        return subject_named("zendo", project).job(project, Problems(), is_for_screen=True)

    routes.register_blueprint(zendo_routes(project, playtests, zendo_job))
    return routes


def _file_routes(project: Project) -> Blueprint:
    routes = Blueprint("files", __name__)

    def text_file() -> Path:
        path = project.path(request.args.get("name", ""))
        if path.suffix.casefold() not in _TEXT_ENDINGS:
            raise refusal("file-not-editable", f"{quoted(path.name)} cannot be edited as text here")
        return path

    def described(path: Path) -> Json:
        is_text = path.suffix.casefold() in _TEXT_ENDINGS
        return {"name": project.name_of(path), "isText": is_text, "isThere": path.exists()}

    @routes.get("")
    def about() -> Json | Response:
        if (stamp := project.stamp()) == request.args.get("seen"):
            return Response(status=204)
        lists = keywords.list_files(project) or [project.path(keywords.FIRST_LIST)]
        own_decks = decks.deck_files(project) or [project.path(decks.FIRST_DECK)]
        return {
            "stamp": stamp,
            "folder": str(project.root),
            "lists": list(map(described, lists)),
            "decks": list(map(described, own_decks)),
        }

    @routes.get("/text")
    def read() -> Json:
        text, digest = project.read(path := text_file())
        knows = is_heading if path.parent == project.root else is_keyword_heading
        is_table = path.suffix.casefold() in CSV_ENDINGS
        separator = separator_of(text, path, knows) if is_table else None
        return {"text": text, "digest": digest, "separator": separator or ""}

    @routes.put("/text")
    def save() -> Json:
        path, text = text_file(), upload(MAX_FILE_BYTES).decode(errors="replace")
        is_grid = path.parent == project.root and path.suffix.casefold() in CSV_ENDINGS
        with keeping_parts(project, path) if is_grid else nullcontext():
            return {"digest": project.save_text(path, text, request.args["base"])}

    @routes.put("/history")
    def keep_in_history() -> Json:
        """For the version that loses, when a page and its file disagree."""
        project.keep_in_history(text_file().name, upload(MAX_FILE_BYTES))
        return {}

    @routes.put("/picture")
    def add_picture() -> Json:
        name, data = request.args["name"], upload(MAX_UPLOAD_BYTES)
        room = Form(request.args.to_dict()).choice("room", ("content", "decks"))
        looks.require_picture(project, name, data)
        if room == "content":
            path = project.add_file(f"content/{PICTURES}", name, data)
            return {"name": f"{PICTURES}/{path.name}"}
        # One for a deck keeps its name, since a row gives that.
        steps = filter(None, [PICTURES, request.args.get("folder"), safe_name(name)])
        path = project.path("/".join(steps))
        has_replaced = project.digest(path) not in ("", digest_of(data))
        project.replace_file(path, data)
        return {"name": f"{PICTURES}/{path.name}", "hasReplaced": has_replaced}

    @routes.get("/output/<path:name>")
    def download(name: str) -> Response:
        path = project.writable(project.output / name)
        if not (path.is_file() and path.parent in (project.output, project.output / STANDARD)):
            abort(404)
        return send_file(path, as_attachment=True)

    return routes


def _card_routes(project: Project) -> Blueprint:
    routes = Blueprint("cards", __name__, url_prefix="/cards")
    proofs = Proofs(project)

    def subject() -> Subject:
        return subject_named(request.args.get("of", ""), project)

    @routes.post("/proof")
    def proof() -> Json:
        wish = Form.parse(request.data)
        row = None
        if wish.has("line"):
            place = wish.verbatim("sheet"), wish.number("line")
            row = Row(*place, wish.has("isAlone"), wish.has("givesWay"))
        shown = proofs.page_of(subject(), wish.number("page"), wish.text("typed"), row)
        gc.collect(0)  # A little each time. Left to pile up, it stalls one edit by 100 ms.
        return shown

    @routes.post("/named")
    def named() -> Json:
        return cards_named(subject(), project, Form.parse(request.data).texts("names"))

    @lru_cache(maxsize=1)  # Turning a page lays nothing out again.
    def sheets(name: str, _stamp: str) -> list[Face]:
        return sheets_of(subject_named(name, project), project)

    @routes.post("/sheet")
    def sheet() -> Json:
        every, page = (
            sheets(subject().name, project.stamp()),
            Form.parse(request.data).number("page"),
        )
        return {"svg": render_svg(every[min(page, len(every) - 1)]), "count": len(every)}

    @routes.get("/check")
    def check() -> Json:
        return check_of(subject(), project)

    @routes.get("/settings")
    def settings() -> Json:
        own = subject()
        offered: Json = {"sizes": list(NAMED_SIZES), "stamp": project.stamp()}
        offered["translated"] = [path.name for path in project.content.built_in.glob("languages/*")]
        templates = [] if own.name in KITS else decks.template_files(project)
        about = {"settings": own.settings, "templates": [path.name for path in templates]}
        return (
            offered
            | about
            | {"form": form_of(own.settings, own.name)}
            | looks.colours_of(own, project)
        )

    @routes.post("/settings")
    def set_setting() -> Json:
        wish = Form.parse(request.data)
        name = wish.choice("name", list(DEFAULTS))
        change_setting(project, subject().name, name, wish.text("value", 200))
        return {}

    @routes.post("/colour")
    def set_colour() -> Json:
        wish, own = Form.parse(request.data), subject()
        looks.set_colour(own, project, wish.choice("name", own.colours), wish.text("value"))
        return {}

    @routes.put("/back")
    def set_back() -> Json:
        looks.set_back(subject(), project, request.args.get("name", ""), upload(MAX_UPLOAD_BYTES))
        return {}

    @routes.post("/print")
    def print_cards() -> Json:
        wish = Form.parse(request.data)
        what = wish.choice("what", (*PRINTS, *EXPORT_KINDS))
        own = subject().only(wish.texts("cards") if wish.has("cards") else ())
        return (print_subject if what in PRINTS else export_subject)(own, project, what)

    @routes.post("/standard")
    def print_standard_kit() -> Json:
        form, tables = Form.parse(request.data), range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        players = form.number("firstGameFor", tables) if form.has("firstGameFor") else None
        return print_standard(form.choice("game", list(KITS)), project, players)

    return routes


def _deck_routes(project: Project) -> Blueprint:
    routes = Blueprint("decks", __name__, url_prefix="/decks")

    def own_deck() -> Path:
        path = project.path(Form.parse(request.data).text("name"))
        return path if path in decks.deck_files(project) else abort(404, "That deck has gone.")

    @routes.put("/take")
    def take_deck() -> Json:
        name, replaces = request.args["name"], "replaces" in request.args
        return {"name": decks.take_deck(project, name, upload(MAX_FILE_BYTES), replaces).name}

    @routes.get("/wanted")
    def wanted_pictures() -> Json:
        subject = subject_named(request.args["of"], project)
        subject.job(project, Problems(), is_for_screen=True).parts(subject.kit)
        return {"wanted": decks.picture_places(project, subject.kit.sources())}

    @routes.route("/choices", methods=["GET", "POST"])
    def choices() -> Json:
        deck = subject_named(request.args["of"], project).deck or abort(404)
        if request.method == "GET":
            return deck_choices.choices_of(deck)
        deck_choices.choose(project, deck, Form.parse(request.data))
        return {}

    @routes.post("/example")
    def take_example() -> Json:
        return {"name": decks.take_example(project).name}

    @routes.post("/name")
    def name_a_deck() -> Json:
        return {"name": decks.free_name(project, Form.parse(request.data).text("title", 40))}

    @routes.post("/as-text")
    def as_text() -> Json:
        return {"name": decks.as_csv(project, own_deck()).name}

    @routes.post("/remove")
    def remove_deck() -> Json:
        project.replace_file(own_deck(), b"")
        return {}

    return routes


def _keyword_routes(project: Project) -> Blueprint:
    routes = Blueprint("keywords", __name__, url_prefix="/keywords")

    def choices() -> ReadingChoices:
        columns = [column for column in request.args.getlist("column") if column]
        way = next((way for way in WAYS_TO_READ if way == request.args.get("read")), "")
        return ReadingChoices(columns, read_settings(project, "clover")["language"], way)

    def own_list(key: str) -> Path | None:
        path = project.path(request.args[key]) if key in request.args else None
        return path if path is None or is_keyword_list_name(path) else abort(404)

    def source() -> tuple[str, bytes]:
        """An upload, or one of the project's `own` lists."""
        if own := own_list("own"):
            return own.name, read_bytes(own)
        return request.args["name"], upload(MAX_FILE_BYTES)

    @routes.put("/try")
    def try_list() -> Json:
        return keywords.try_list(project, *source(), choices())

    @routes.put("/take")
    def take_list() -> Json:
        path = keywords.take_list(project, *source(), choices(), own_list("replaces"))
        return {"name": project.name_of(path)}

    @routes.post("/drop")
    def drop() -> Json:
        word = Form.parse(request.data).text("keyword")
        return {"undoing": keywords.drop_keyword(project, word, choices())}

    @routes.put("/put-back")
    def put_back() -> Json:
        before, after = map(Form.parse(upload(MAX_UPLOAD_BYTES)).verbatim, ("before", "after"))
        keywords.put_back(project, own_list("own") or abort(404), before, after)
        return {}

    return routes
