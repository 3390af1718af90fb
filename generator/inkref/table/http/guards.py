"""Who may talk to the table, and what a page from it may do."""

import hashlib
import re
import secrets
from datetime import timedelta
from ipaddress import ip_address

from flask import Flask, abort, after_this_request, g, request
from werkzeug import Response

from inkref.problems import refusal
from inkref.table.session.seating import Browser

MAX_REQUEST_BYTES = 64_000
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; object-src 'none'; require-trusted-types-for 'script'"
)

# Another site can point a name of its own at this machine, but cannot take over one of these.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_NUMERIC = re.compile(r"\d+\.\d+\.\d+\.\d+(:\d+)?")
_BROWSER_COOKIE = "inkref-browser"
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, secret: str | None) -> None:
    """With a secret the table is open to the network, and every request needs that secret."""
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES

    @app.before_request
    def admit() -> None:
        host = request.headers.get("Host", "").casefold()
        if not (_LOOPBACK.fullmatch(host) or (secret and _NUMERIC.fullmatch(host))):
            abort(403, "Open the table at the address that “inkref table” printed.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "Only the table’s own pages can use it.")
        if request.method == "POST" and not request.is_json:
            abort(415, "Only the table’s own pages can use it, and they send JSON.")
        if secret:
            _check_secret(secret)

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        if "new_browser" in g:
            _remember(response, _BROWSER_COOKIE, g.new_browser)
        return response


def this_browser() -> Browser:
    """Returns the browser that is asking, known by a cookie that brings it back to its seat."""
    cookie = request.cookies.get(_BROWSER_COOKIE)
    name = _digest(cookie or g.setdefault("new_browser", secrets.token_hex(16)))
    return Browser(name, is_host=ip_address(request.remote_addr or "0.0.0.0").is_loopback)


def upload(limit: int) -> bytes:
    """Files come by PUT, which no other site's page can send here."""
    request.max_content_length = limit
    if (request.content_length or 0) > limit:
        message = f"this file is larger than the limit of {limit // 1_000_000} MB"
        raise refusal(
            "over-limit", message, remedy="Check that it is the right file, or make it smaller."
        )
    return request.get_data()


def _check_secret(secret: str) -> None:
    """Trades the secret in the address for a cookie.

    It stays in the address, which is all that Safari gets from an iPhone's in-app browser.
    """
    cookie = f"inkref-key-{_digest(secret)[:6]}"  # Cookies ignore ports; each table needs its own.
    given = request.args.get("key") or request.cookies.get(cookie, "")
    if not secrets.compare_digest(_digest(given), _digest(secret)):
        abort(403, "To join this table, scan the QR code on the laptop that runs it.")
    if "key" in request.args:
        after_this_request(lambda response: _remember(response, cookie, secret))


def _remember(response: Response, cookie: str, value: str) -> Response:
    response.set_cookie(cookie, value, timedelta(days=365), httponly=True, samesite="Lax")
    return response


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
