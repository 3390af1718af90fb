"""What `table` and `studio` share: serving until Ctrl-C. It is slow to import, for Flask."""

import io
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from wsgiref.types import WSGIApplication

import click
import segno

from inkref.cli.commands import Answer, show_problems
from inkref.cli.console import can_show
from inkref.photo.opening import MAX_PHOTO_BYTES
from inkref.problems import Problems
from inkref.table.app import OPENERS, Invitation
from inkref.table.http.server import LOOPBACK, lan_addresses, listen, serve
from inkref.table.session.bot_driver import bots_playing
from inkref.table.session.store import open_store


class Site(NamedTuple):
    """What is served, and the screen that it opens on."""

    name: str
    data: Path
    create: Callable[..., WSGIApplication]
    """Takes the store, and the `invitation`."""
    screen: str = ""


def serve_site(site: Site, warnings: Problems, port: int, lan: bool, no_browser: bool) -> Answer:
    with listen(port, lan) as listener, open_store(site.data, OPENERS) as store:
        warnings.add(*(replace(problem, severity="warning") for problem in store.unreadable))
        show_problems(warnings, warnings.notes)
        here = f"{LOOPBACK}:{listener.getsockname()[1]}"
        own = Invitation(here, store.secret()) if lan else None
        address = (own.address if own else f"http://{here}/") + site.screen
        click.echo(f"The {site.name} is at {address}")
        invitation = _invite_phones(own) if own else None
        click.echo(f"Games are saved in {site.data} after every move. Stop with Ctrl-C.")
        app = site.create(store, invitation=invitation)
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with bots_playing(store):
            serve(app, listener, MAX_PHOTO_BYTES)
    return Answer("\nStopped. Every game is saved.")


def _invite_phones(own: Invitation) -> Invitation:
    port = own.host.rpartition(":")[2]
    invitations = [own._replace(host=f"{address}:{port}") for address in lan_addresses()]
    if not invitations:
        click.echo("warning: this machine is on no network, so phones cannot join", err=True)
        click.echo("  Connect it to the phones’ Wi-Fi, and start the table again.", err=True)
        return own
    picture = io.StringIO()
    segno.make_qr(invitations[0].address).terminal(picture, compact=can_show("▀▄█"), border=2)
    click.echo(f"Phones on the same network join at {invitations[0].address}\n")
    for line in picture.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")  # Scannable on a light terminal too.
    for other in invitations[1:]:
        click.echo(f"If they cannot reach it, try {other.address}")
    return invitations[0]
