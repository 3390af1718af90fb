"""A saved game: one JSON file with its own cards and rules, and the moves to replay."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from inkref.files.text import read_bytes
from inkref.problems import InputError, Spot, refusal
from inkref.storage import write_safely
from inkref.table.session.form import Form
from inkref.table.session.hosted_game import HostedGame, Seat
from inkref.table.session.saved_game import SavedGame
from inkref.table.session.seating import Seating

SAVE_FORMAT = 3
SAVES_FOLDER = "table"

Openers = Mapping[str, Callable[[Form], HostedGame]]
"""For each game by name, how to start it from its setup."""


def write_save(path: Path, saved: SavedGame) -> None:
    save = {
        "format": SAVE_FORMAT,
        "game": saved.current.game,
        "started": saved.started,
        "setup": saved.setup,
        "moves": saved.moves,
        "done": saved.done,
        "version": saved.version,
        "put-away": saved.put_away,
        "seats": {browser: seat._asdict() for browser, seat in saved.seating.showing.items()},
        "holders": [{"player": at, "browser": name} for at, name in saved.seating.holders.items()],
        "seat-news": saved.seating.news,
        "vacated": [{"player": at, "by-host": by} for at, by in saved.seating.vacated.items()],
        "own-seats": saved.seating.own,
        "revision": saved.revision,
    }
    write_safely(path, json.dumps(save, ensure_ascii=False).encode() + b"\n")


def read_save(path: Path, openers: Openers) -> SavedGame:
    """Raises an InputError for a file that is damaged, or that a later inkref wrote."""
    try:
        save = Form.parse(read_bytes(path))
        if (written_in := save.number("format")) <= SAVE_FORMAT:
            return _replayed(path.stem, save, openers)
    except InputError as error:
        message = f"this saved game is damaged: {error.problems[0].message}"
        remedy = "It was left as it is. Mend it, or move it away."
        raise refusal("file-damaged", message, Spot(str(path)), remedy) from None
    message = f"this game was saved in format {written_in}, and this inkref reads {SAVE_FORMAT}"
    raise refusal(
        "format-newer", message, Spot(str(path)), "It was left as it is. Update inkref to open it."
    )


def _replayed(game_id: str, save: Form, openers: Openers) -> SavedGame:
    setup = save.form("setup")
    start = openers[save.choice("game", openers)](setup)
    saved = SavedGame(game_id, save.text("started"), setup.fields, (start,))
    for move in save.items("moves", dict):
        saved = saved.moved(Form(move))
    return replace(
        saved,
        done=save.number("done", range(len(saved.states))),
        version=save.number("version"),
        put_away=save.flag("put-away"),
        seating=_seating(save, range(len(saved.current.names))),
        revision=save.number("revision") if save.has("revision") else 0,
    )


def _seating(save: Form, players: range) -> Seating:
    seats = save.form("seats")
    showing = {browser: _seat(seats.form(browser), players) for browser in seats.fields}
    own = {name: s.player for name, s in showing.items() if s.player is not None and not s.borrowed}
    if save.number("format") == 1:  # No seat was held. Each goes to whoever sat there last.
        return Seating(showing, {player: name for name, player in own.items()}, own=own)
    held = map(Form, save.items("holders", dict))
    holders = {one.number("player", players): one.text("browser") for one in held}
    vacated = {}
    if save.has("vacated"):
        let_go, owners = map(Form, save.items("vacated", dict)), save.form("own-seats")
        vacated = {one.number("player", players): one.flag("by-host") for one in let_go}
        own = {name: owners.number(name, players) for name in owners.fields}
    return Seating(showing, holders, save.texts("seat-news"), vacated, own=own)


def _seat(seat: Form, players: range) -> Seat:
    if not seat.has("player"):
        return Seat()
    return Seat(seat.number("player", players), seat.text("ticket"), seat.is_set("borrowed"))
