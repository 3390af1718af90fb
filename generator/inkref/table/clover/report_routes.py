"""The playtest report as a screen, and the list without the keywords that were dropped there."""

import hashlib
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, request, send_file

from inkref.clover.state import GameState
from inkref.content.clover.list_writer import list_bytes, without
from inkref.content.clover.lists.keyword import Keyword
from inkref.languages import ENGLISH
from inkref.playtest.clover import report
from inkref.playtest.clover.bots import words_to_mix
from inkref.playtest.clover.findings import Findings
from inkref.playtest.clover.games import FEWEST_TO_RANK, Misplaced
from inkref.playtest.clover.lists import Obscure
from inkref.playtest.clover.selection import PlayedGame
from inkref.problems import counted
from inkref.table.clover.bot_verdict import VERDICTS
from inkref.table.clover.decks import Decks
from inkref.table.clover.hosted import shown_games
from inkref.table.session.form import Json
from inkref.table.session.store import GameStore

_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "yaml": "text/yaml",
}


def report_routes(store: GameStore, decks: Decks) -> Blueprint:
    routes = Blueprint("report", __name__, url_prefix="/report")
    # An open report asks again whenever a card moves, which changes no figure.
    page_of = lru_cache(maxsize=1)(_page)

    def language() -> str:
        """That of the latest game."""
        games = shown_games(store.newest_first())
        return games[0].language if games else ""

    def keywords() -> list[Keyword]:
        return decks.latest(language()).keywords

    @routes.get("")
    def page() -> Json:
        games = shown_games(reversed(store.newest_first()))
        shown = tuple(replace(game, puzzle=None) for game in games)
        return page_of(tuple(keywords()), shown) | {"language": language()}

    @routes.route("/bots", methods=["GET", "POST"])
    def bots() -> Json:
        deck = keywords()
        if request.method == "POST":
            VERDICTS.start(_id_of(deck), deck)
        return VERDICTS.view(_id_of(deck), deck)

    @routes.get(f"/list.<any({', '.join(_MEDIA_TYPES)}):ending>")
    def download(ending: str) -> Response:
        """Pictures are named as from the folder of the list that it will replace."""
        deck, name = keywords(), f"keywords-revised.{ending}"
        folder = next((file.parent for file in _files_of(deck)), Path())
        added = words_to_mix(deck) if "mix" in request.args else []
        data = list_bytes(without(deck, request.args.getlist("drop")) + added, folder / name)
        return send_file(io.BytesIO(data), _MEDIA_TYPES[ending], True, name)

    return routes


def _page(deck: tuple[Keyword, ...], games: tuple[GameState, ...]) -> Json:
    findings, files = Findings.of(deck, map(PlayedGame, games)), _files_of(deck)
    misplaced = findings.figures.keywords
    seldom_seen = sorted(misplaced.unranked, key=lambda one: (-one.misplaced, one.seen))
    return {
        "list": _id_of(deck),
        "name": ", ".join(file.name for file in files),
        "keywords": [keyword.text for keyword in deck],
        "pictures": {k.text: {"showsText": k.shows_text} for k in deck if k.picture},
        "games": findings.figures.games,
        "seen": findings.coverage.seen,
        "neverSeen": findings.coverage.never_seen,
        "outlook": report.outlook_sentence(findings.coverage),
        "scores": [
            f"{one.points.value:.1f} points a board over {counted(one.boards, 'board')} "
            f"with {counted(one.decoys, 'decoy')}."
            for one in findings.figures.by_decoys
        ],
        "leftOut": report.left_out_sentences(findings.selection),
        "flagged": _rows((one.keyword, report.flag_tally(one)) for one in findings.flagged),
        "misplaced": _rows(map(_misplaced_row, [*misplaced.ranked, *seldom_seen])),
        "decoys": _rows((one.keyword, report.decoy_tally(one)) for one in findings.decoys),
        "rare": Obscure.of([keyword for keyword in deck if keyword.language == ENGLISH]).rare,
    }


def _id_of(deck: Sequence[Keyword]) -> str:
    """It stays the same while the list is edited."""
    places = "\n".join(str(file.resolve()) for file in _files_of(deck))
    return hashlib.sha256(places.encode(errors="replace")).hexdigest()[:16]


def _files_of(deck: Sequence[Keyword]) -> list[Path]:
    return [Path(file) for file in dict.fromkeys(k.spot.file for k in deck) if file]


def _misplaced_row(one: Misplaced) -> tuple[str, str]:
    caution = ", too few to be sure" if one.seen < FEWEST_TO_RANK else ""
    return one.words[0], f"{one.misplaced} of {counted(one.seen, 'board')}{caution}"


def _rows(tallies: Iterable[tuple[str, str]]) -> list[Json]:
    return [{"keyword": keyword, "tally": tally} for keyword, tally in tallies]
