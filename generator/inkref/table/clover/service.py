"""So Clover! at the table: new games, clue checks, pictures, the Record and the report."""

import datetime
import secrets
from contextlib import suppress
from random import Random
from typing import ClassVar

from flask import Blueprint, request

from inkref.clover.cards import CARDS, SIDES, SPACES, WORDS
from inkref.clover.deal import keywords_needed, shuffled_pile
from inkref.clover.state import FLAG_REASONS, MOST_DECOYS, USUAL_DECOYS
from inkref.content.clover.keywords import MAX_KEYWORD_LENGTH
from inkref.kits.clover import CLOVER_KIT
from inkref.languages import NAMES, language_code
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS, check_names
from inkref.playtest.clover.coverage import times_seen
from inkref.problems import InputError, Problems, counted
from inkref.table.clover.art import TEMPLATES, art_routes, card_share
from inkref.table.clover.decks import Decks, KeywordDeck
from inkref.table.clover.drawing import ATTEMPT_NAMES, worded_ruling
from inkref.table.clover.hosted import HostedClover, shown_games
from inkref.table.clover.legend_routes import legend_routes
from inkref.table.clover.report_routes import report_routes
from inkref.table.http.artist import Artist
from inkref.table.http.service import TableOptions
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore


class CloverService:
    name: ClassVar[str] = HostedClover.game
    title: ClassVar[str] = CLOVER_KIT.title

    def __init__(self, options: TableOptions, problems: Problems) -> None:
        self._decks = Decks(options, problems)
        self._artist = Artist(options.layouts, TEMPLATES, problems)

    def facts(self) -> Json:
        return {
            "sides": [side.capitalize() for side in SIDES],
            "spaces": [space.capitalize() for space in SPACES],
            "attempts": ATTEMPT_NAMES,
            "cardsRight": list(range(CARDS + 1)),
            "longestWord": MAX_KEYWORD_LENGTH,
            "flagReasons": FLAG_REASONS,
            "cardShare": card_share(self._artist.design),
        }

    def setup(self, request: Form, store: GameStore, chance: Random) -> Json:
        names = request.texts("names")
        decoys = request.number("decoys", range(MOST_DECOYS + 1))
        asked = request.has("language") and request.text("language")
        language = language_code(asked) if asked else self._decks.afresh().language
        setup = {
            "names": list(names),
            "decoys": decoys,
            "language": language,
            "date": datetime.date.today().isoformat(),
            "id": f"table-{secrets.token_hex(4)}",
        }
        deck = self._decks.afresh(language)
        if not request.is_set("dealtHere"):
            return setup
        check_names(names)
        seen = times_seen(shown_games(store.newest_first()))
        pile = shuffled_pile(deck.groups, len(names), decoys, chance, seen)
        return setup | {"pile": list(map(list, pile))}

    def routes(self, store: GameStore) -> Blueprint:
        routes, decks = Blueprint(self.name, __name__), self._decks

        for game in shown_games(saved for saved in store.newest_first() if saved.in_play):
            with suppress(InputError):  # Its dictionaries load now, and not at its next clue.
                decks.latest(game.language)

        routes.register_blueprint(art_routes(self._artist, decks))
        routes.register_blueprint(legend_routes(store))
        routes.register_blueprint(report_routes(store, decks))

        @routes.get("")
        def content() -> Json:
            deck = decks.afresh(request.args.get("language", ""))
            own = {deck.language: NAMES.get(deck.language, deck.language or "Each list’s own")}
            return {
                "keywords": sorted(keyword.text for keyword in deck.keywords),
                "about": [*deck.notes, _how_many_can_play(deck)],
                "language": deck.language,
                "languages": sorted((NAMES | own).items(), key=lambda named: named[1]),
                "usualDecoys": USUAL_DECOYS,
                "mostDecoys": MOST_DECOYS,
            }

        @routes.get("/pictures")
        def pictures() -> Json:
            """Of the whole list, which says nothing of any deal."""
            keywords = decks.latest(request.args.get("language", "")).keywords
            return {k.text: {"showsText": k.shows_text} for k in keywords if k.picture}

        @routes.post("/clue")
        def check_clue() -> Json:
            """Nothing is kept, and only the browser that asks hears of it."""
            wish = Form.parse(request.data)
            clue, first = (wish.text(key, MAX_KEYWORD_LENGTH) for key in ("clue", "first"))
            second = wish.text("second", MAX_KEYWORD_LENGTH) if wish.has("second") else None
            language = wish.text("language")
            ruling = decks.latest(language).checker.check(clue, first, second or first, language)
            return worded_ruling(ruling, None if second else first)

        @routes.post("/complete")
        def complete() -> Json:
            wish = Form.parse(request.data)
            deck = decks.latest(wish.text("language"))
            return {"keywords": deck.completions(wish.text("typed", MAX_KEYWORD_LENGTH))}

        @routes.post("/spell")
        def spell() -> Json:
            wish = Form.parse(request.data)
            deck = decks.latest(wish.text("language"))
            return {"words": list(map(deck.as_listed, wish.texts("words")[:WORDS]))}

        return routes


def _how_many_can_play(deck: KeywordDeck) -> str:
    keywords = counted(len(deck.keywords), "keyword")
    players = min(len(deck.keywords) // keywords_needed(1), MOST_PLAYERS)
    if players < FEWEST_PLAYERS:
        return f"{keywords}; a game on screen needs {keywords_needed(FEWEST_PLAYERS)}"
    return f"{keywords}, enough for {players} players with {counted(USUAL_DECOYS, 'decoy')}"
