"""A saved game: one JSON file with its own cards and rules, and the moves to replay."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from inkref.content.text import read_bytes
from inkref.problems import InputError, Spot, refusal
from inkref.storage import write_safely
from inkref.table.clover.match import CloverMatch
from inkref.table.form import Form
from inkref.table.match import Match, Seat
from inkref.table.sitting import Sitting
from inkref.table.zendo.match import ZendoMatch

SAVE_FORMAT = 1
OPENERS: dict[str, Callable[[Form], Match]] = {
    ZendoMatch.game: ZendoMatch.open,
    CloverMatch.game: CloverMatch.open,
}


def write_save(path: Path, sitting: Sitting) -> None:
    save = {
        "format": SAVE_FORMAT,
        "game": sitting.match.game,
        "started": sitting.started,
        "setup": sitting.setup,
        "moves": sitting.moves,
        "done": sitting.done,
        "version": sitting.version,
        "put-away": sitting.put_away,
        "seats": {browser: seat._asdict() for browser, seat in sitting.seats.items()},
    }
    write_safely(path, json.dumps(save, ensure_ascii=False).encode() + b"\n")


def read_save(path: Path) -> Sitting:
    """Raises an InputError for a file that is damaged, or that a later inkref wrote."""
    try:
        save = Form.parse(read_bytes(path))
        if (written_in := save.number("format")) <= SAVE_FORMAT:
            return _replayed(path.stem, save)
    except InputError as error:
        message = f"this saved game is damaged: {error.problems[0].message}"
        remedy = "It was left as it is. Mend it, or move it away."
        raise refusal(message, Spot(str(path)), remedy) from None
    message = f"this game was saved in format {written_in}, and this inkref reads {SAVE_FORMAT}"
    raise refusal(message, Spot(str(path)), "It was left as it is. Update inkref to open it.")


def _replayed(game_id: str, save: Form) -> Sitting:
    setup = save.form("setup")
    start = OPENERS[save.choice("game", OPENERS)](setup)
    sitting = Sitting(game_id, save.text("started"), setup.fields, (start,))
    for move in save.items("moves", dict):
        sitting = sitting.moved(Form(move))
    seats = save.form("seats")
    return replace(
        sitting,
        done=save.number("done", range(len(sitting.states))),
        version=save.number("version"),
        put_away=save.flag("put-away"),
        seats={browser: _seat(seats.form(browser), start) for browser in seats.fields},
    )


def _seat(seat: Form, match: Match) -> Seat:
    if not seat.has("player"):
        return Seat()
    return Seat(seat.number("player", range(len(match.names))), seat.text("ticket"))
