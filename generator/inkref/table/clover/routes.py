"""What the pages ask about So Clover!, other than a game's moves."""

from dataclasses import asdict

from flask import Blueprint, abort, request

from inkref.clover.game import MOST_DECOYS, USUAL_DECOYS
from inkref.clover.legends import Legend, rankings
from inkref.content.clover_clues import ClueChecker
from inkref.content.keywords import MAX_KEYWORD_LENGTH
from inkref.content.legends import LegendsFile
from inkref.table.clover.match import CloverMatch
from inkref.table.form import Form, Json
from inkref.table.shelf import Shelf
from inkref.table.supplies import Supplies


def clover_routes(shelf: Shelf, supplies: Supplies, legends: LegendsFile) -> Blueprint:
    routes = Blueprint("clover", __name__, url_prefix="/api/clover")
    checker = ClueChecker(supplies.keywords)

    def ranked(own: Legend | None = None) -> Json:
        return {
            "rankings": [
                [
                    {**asdict(legend), "maximum": legend.maximum, "own": legend == own}
                    for legend in rivals
                ]
                for rivals in rankings(legends.read()).values()
            ]
        }

    @routes.get("")
    def content() -> Json:
        return {
            "keywords": sorted(keyword.text for keyword in supplies.keywords),
            "usualDecoys": USUAL_DECOYS,
            "mostDecoys": MOST_DECOYS,
        }

    @routes.post("/clue")
    def check_clue() -> Json:
        """Nothing is kept, and only the browser that asks hears of it."""
        wish = Form.parse(request.data)
        clue, first, second = (
            wish.text(k, MAX_KEYWORD_LENGTH) for k in ("clue", "first", "second")
        )
        return asdict(checker.check(clue, first, second, wish.text("language")))

    @routes.get("/legends")
    def all_legends() -> Json:
        return ranked()

    @routes.route("/legends/<game_id>", methods=["GET", "POST"])
    def legends_with(game_id: str) -> Json:
        """The Record, with this finished game marked if it is there. A POST puts it there."""
        if not isinstance(match := shelf.get(game_id).match, CloverMatch):
            abort(404)
        if request.method == "POST":
            legends.add(match.state)
        return ranked(Legend.of(match.state, match.state.date))

    return routes
