"""Serves the pages, dressed in the printed kit's colours and fonts."""

import base64
import hashlib
import io
import json
import secrets
from html import escape

import segno
from flask import Blueprint, Response, abort, current_app, send_file

from inkref.layout.theme import Theme
from inkref.table.http.colours import colour_sheet
from inkref.table.http.guards import CONTENT_POLICY
from inkref.table.session.form import Json

_FONT_ROLES = ("body", "bold", "title", "keyword")
A_YEAR = 365 * 24 * 60 * 60
_REFUSAL_STYLE = """
body {{ margin: 0; background: {parchment}; color: {ink}; font: 1.25rem/1.4 system-ui, sans-serif }}
h1 {{ margin: 0; padding: 0.6rem 0.75rem; border-bottom: 3px solid {gold}; background: {night};
  color: {gold}; font-size: 1.3rem }}
main {{ max-width: 32rem; margin: auto; padding: 0 0.75rem }}
p {{ padding: 1.25rem; border-radius: 0.9rem; background: {paper} }}
@media (prefers-color-scheme: dark) {{
  body {{ background: #111; color: {paper} }} p {{ background: {ink} }}
}}
"""
_REFUSAL_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>inkref table</title>
<style>{style}</style>
<h1>inkref table</h1>
<main><p>{message}</p></main>
</html>
"""


def pages(theme: Theme, invitation: str | None, facts: Json) -> Blueprint:
    routes = Blueprint("pages", __name__)
    # A font's address follows from its bytes, so a phone fetches each font once.
    font_of = {role: hashlib.sha256(theme.fonts[role].data).hexdigest() for role in _FONT_ROLES}
    fonts = {name: theme.fonts[role].data for role, name in font_of.items()}
    colours = colour_sheet(theme.palette)

    @routes.get("/")
    def index() -> Response:
        return current_app.send_static_file("index.html")

    facts = facts | {"edition": secrets.token_hex(4)}

    @routes.get("/facts.js")
    def script() -> Response:
        lines = (f"export const {name} = {json.dumps(fact)};" for name, fact in facts.items())
        return Response("\n".join(lines), mimetype="text/javascript")

    @routes.get("/theme.css")
    def stylesheet() -> Response:
        faces = (
            f"@font-face {{ font-family: kit-{role}; src: url(/fonts/{name}.ttf); "
            "font-weight: 100 900; font-display: swap; }"
            for role, name in font_of.items()
        )
        return Response("\n".join([colours, *faces]), mimetype="text/css")

    @routes.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_file(io.BytesIO(fonts.get(name) or abort(404)), "font/ttf", max_age=A_YEAR)

    @routes.get("/invitation.svg")
    def qr_code() -> Response:
        picture = io.BytesIO()
        segno.make_qr(invitation or abort(404)).save(picture, "svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    return routes


def refusal_page(message: str, theme: Theme) -> Response:
    """The page that turns a browser away. It has its own style, as it may fetch nothing else."""
    style = _REFUSAL_STYLE.format_map(theme.palette)
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    headers = {"Content-Security-Policy": f"{CONTENT_POLICY}; style-src 'sha256-{digest}'"}
    return Response(_REFUSAL_PAGE.format(style=style, message=escape(message)), headers=headers)
