"""Reads a phone's photo. It changes no game, and is gone when the request is answered."""

import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from importlib.util import find_spec

from flask import Blueprint, abort, request

from inkref.camera.zendo import read_photo
from inkref.camera.zendo.reading import Reading
from inkref.files.folders import Folder
from inkref.photo.opening import MAX_PHOTO_BYTES, open_photo
from inkref.players import MOST_PLAYERS
from inkref.problems import InputError, refusal
from inkref.table.http.guards import upload
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore
from inkref.table.zendo.hosted import HostedZendo
from inkref.table.zendo.photo_drawing import draw_seen_board, draw_seen_tree
from inkref.table.zendo.setup import ZendoContent, describe_rule

_READER = ThreadPoolExecutor(1)
"""One thread reads them all, since each that has read a photo holds on to its memory."""
_WHY_NOT = {
    "tree": ("photo-no-tree",),
    "board": ("photo-board-partial",),
    "rule": ("photo-rules-many", "rule-unknown"),
}
"""For each thing that can be photographed, the reader's problems that say why it was not found."""


def camera_facts() -> Json:
    return {"hasCamera": find_spec("pyapriltags") is not None, "largestPhoto": MAX_PHOTO_BYTES}


def photo_routes(store: GameStore, content: ZendoContent, layouts: Folder) -> Blueprint:
    routes = Blueprint("photos", __name__)
    waiting = threading.Semaphore(MOST_PLAYERS)  # So few that threads are left for moves.

    @routes.put("/photo")
    def read() -> Json:
        """The page says what it is a photo `of`. With `game`, the cards are that game's own."""
        subject = Form(request.args.to_dict()).choice("of", _WHY_NOT)
        source = store.get(request.args["game"]).current if "game" in request.args else content
        deck = source.deck if isinstance(source, HostedZendo | ZendoContent) else abort(404)
        if not waiting.acquire(blocking=False):
            message = f"the referee has {MOST_PLAYERS} photos to read already"
            raise refusal("over-limit", message, remedy="Try again in a few seconds.")

        def answer(data: bytes) -> Json:
            seen = read_photo(data, deck, content.rules, layouts)
            gc.collect(1)  # The reader's pixels would stay until the next sweep, which is rare.
            return _answer(subject, seen, data)

        try:
            return _READER.submit(copy_context().run, answer, upload(MAX_PHOTO_BYTES)).result()
        finally:
            waiting.release()

    return routes


def _answer(subject: str, seen: Reading, data: bytes) -> Json:
    rule = {"rule": seen.official and describe_rule(seen.official)}
    if subject == "tree" and seen.trees:
        photo = open_photo(data)
        return {"trees": [draw_seen_tree(tree, photo) for tree in seen.trees[:MOST_PLAYERS]]}
    if subject == "board" and seen.board:
        return draw_seen_board(seen.board, open_photo(data)) | rule
    if subject == "rule" and seen.official:
        return rule
    if why := [problem for problem in seen.problems if problem.kind in _WHY_NOT[subject]]:
        raise InputError(*why)
    remedy = "Get all of it in the photo, with every stamp uncovered."
    raise refusal("photo-lacking", f"no {subject} can be seen in this photo", remedy=remedy)
