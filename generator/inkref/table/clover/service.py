"""So Clover! at the table: new games, clue checks, pictures, the Record and the report."""

import datetime
import secrets
import time
from contextlib import suppress
from functools import partial
from random import Random
from typing import ClassVar

from flask import Blueprint, request

from inkref.clover import Verdict
from inkref.clover.cards import CARDS, SIDES, SPACES, WORDS
from inkref.clover.deal import keywords_needed, shuffled_pile
from inkref.clover.state import FLAG_REASONS, MOST_DECOYS, USUAL_DECOYS
from inkref.content.clover.keywords import MAX_KEYWORD_LENGTH
from inkref.content.clover.lists.cards import groups_of
from inkref.kits.clover import CLOVER_KIT
from inkref.languages import ENGLISH, NAMES, language_code
from inkref.meaning.clover import UNSUITED, in_english
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS, check_names
from inkref.playtest.clover.coverage import times_seen
from inkref.problems import InputError, Problems, counted, refusal
from inkref.table.clover.art import TEMPLATES, art_routes, card_share
from inkref.table.clover.bot_loading import MODEL, bot_trouble
from inkref.table.clover.bots import BOT_NAMES
from inkref.table.clover.decks import Decks, KeywordDeck
from inkref.table.clover.drawing import ATTEMPT_NAMES, worded_ruling
from inkref.table.clover.hosted import HostedClover, shown_games
from inkref.table.clover.legend_routes import legend_routes
from inkref.table.clover.pasted import account_of, as_saved, read_pasted
from inkref.table.clover.report_routes import report_routes
from inkref.table.http.artist import Artist
from inkref.table.http.service import TableOptions
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore

_FIRST_SHOWN = 12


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
            "botNames": BOT_NAMES,
            "cardShare": card_share(self._artist.design),
        }

    def setup(self, request: Form, store: GameStore, chance: Random) -> Json:
        names = request.texts("names")
        decoys = request.number("decoys", range(MOST_DECOYS + 1))
        asked = request.has("language") and request.text("language")
        if request.has("pasted"):
            problems = Problems()
            deck = KeywordDeck.of(read_pasted(request, problems))
            problems.raise_errors()
            language = deck.language
        else:
            language = language_code(asked) if asked else self._decks.afresh().language
            deck = self._decks.afresh(language)
        setup = {
            "names": list(names),
            "decoys": decoys,
            "language": language,
            "date": datetime.date.today().isoformat(),
            "id": f"table-{secrets.token_hex(4)}",
            "keywords": as_saved(deck.keywords) if request.has("pasted") else None,
            "minutes": request.number("minutes") if request.has("minutes") else 0,
            "now": int(time.time()),
        }
        bots = request.items("bots", int) if request.has("bots") else []
        if not request.is_set("dealtHere"):
            if bots:
                raise refusal("move-invalid", "a bot cannot hold real cards")
            return setup
        check_names(names)
        trouble = bot_trouble(deck.keywords)
        if bots:
            if trouble:
                raise InputError(trouble)
            MODEL.start(store.announce)
        # What only a game with bots has shown is still new to the report on people's games.
        games = shown_games(store.newest_first())
        seen = times_seen(game for game in games if bots or not game.with_bots)
        pile = shuffled_pile(groups_of(deck.keywords), len(names), decoys, chance, seen)
        dealt = set[str]().union(*pile)
        foreign = (k for k in deck.keywords if k.text in dealt and k.language != ENGLISH)
        return setup | {
            "pile": list(map(list, pile)),
            "redeals": True,
            "bots": bots,
            "suitsBots": not (trouble and trouble.kind in UNSUITED),
            "english": {k.text: reading for k in foreign if (reading := in_english(k))},
        }

    def routes(self, store: GameStore) -> Blueprint:
        routes, decks = Blueprint(self.name, __name__), self._decks

        for game in shown_games(saved for saved in store.newest_first() if saved.in_play):
            with suppress(InputError):  # Its dictionaries load now, and not at its next clue.
                decks.latest(game.language)
            if any(board.bot for board in game.boards):
                MODEL.start(store.announce)

        routes.register_blueprint(art_routes(self._artist, decks))
        routes.register_blueprint(legend_routes(store))
        routes.register_blueprint(report_routes(store, decks))

        def game_of(wish: Form) -> HostedClover | None:
            game = store.get(wish.text("game")).current if wish.has("game") else None
            return game if isinstance(game, HostedClover) else None

        def deck_for(wish: Form) -> KeywordDeck:
            """The list that was pasted for the `game`, or else the table's in the `language`."""
            if (game := game_of(wish)) and game.pasted:
                return decks.pasted(game.pasted)
            return decks.latest(wish.text("language"))

        @routes.get("")
        def content() -> Json:
            deck = decks.afresh(request.args.get("language", ""))
            own = {deck.language: NAMES.get(deck.language, deck.language or "Each list’s own")}
            return _described(deck) | {
                "keywords": sorted(keyword.text for keyword in deck.keywords),
                "language": deck.language,
                "languages": sorted((NAMES | own).items(), key=lambda named: named[1]),
                "usualDecoys": USUAL_DECOYS,
                "mostDecoys": MOST_DECOYS,
            }

        @routes.post("/pasted")
        def try_pasted() -> Json:
            """How it would be read. Nothing is kept."""
            problems = Problems()
            keywords = read_pasted(Form.parse(request.data), problems)
            deck = KeywordDeck.of(keywords, notes=list(problems.notes))
            first = [keyword.text for keyword in keywords[:_FIRST_SHOWN]]
            return (
                _described(deck) | account_of(problems) | {"first": first, "total": len(keywords)}
            )

        @routes.route("/model", methods=["GET", "POST"])
        def model() -> Json:
            """A screen that waits for a bot posts once, and then follows the progress."""
            if request.method == "POST":
                MODEL.start(store.announce)
            return MODEL.view()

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
            check = partial(deck_for(wish).checker.check, clue, first, second or first)
            ruling, game = check(wish.text("language")), game_of(wish)
            # Bots ask for English clues, which the list's own dictionary would doubt.
            wants_english = game and game.bots and game.bot_play.english
            if wants_english and ruling.verdict == Verdict.DOUBTFUL:
                as_english = check(ENGLISH)
                ruling = as_english if as_english.verdict == Verdict.ALLOWED else ruling
            return worded_ruling(ruling, None if second else first)

        @routes.post("/complete")
        def complete() -> Json:
            wish = Form.parse(request.data)
            deck = deck_for(wish)
            return {"keywords": deck.completions(wish.text("typed", MAX_KEYWORD_LENGTH))}

        @routes.post("/spell")
        def spell() -> Json:
            wish = Form.parse(request.data)
            deck = deck_for(wish)
            return {"words": list(map(deck.as_listed, wish.texts("words")[:WORDS]))}

        return routes


def _described(deck: KeywordDeck) -> Json:
    trouble = bot_trouble(deck.keywords)
    return {
        "about": [*deck.notes, _how_many_can_play(deck)],
        "isTranslated": deck.language != ENGLISH,
        "botTrouble": trouble and trouble.as_json(),
    }


def _how_many_can_play(deck: KeywordDeck) -> str:
    # The note on a single list has said how many it has.
    keywords = "that is" if len(deck.notes) == 1 else f"{counted(len(deck.keywords), 'keyword')},"
    players = min(len(deck.keywords) // keywords_needed(1), MOST_PLAYERS)
    if players < FEWEST_PLAYERS:
        return f"{keywords} too few: a game on screen needs {keywords_needed(FEWEST_PLAYERS)}"
    return f"{keywords} enough for {players} players with {counted(USUAL_DECOYS, 'decoy')}"
