"""What a page asks about a game while a move is being made. None of it changes the game."""

from flask import Blueprint, abort, request

from inkref.problems import refusal
from inkref.table.http.guards import this_browser
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore
from inkref.table.zendo.builder import Builder
from inkref.table.zendo.coach import advised_tree, preview
from inkref.table.zendo.disputes import ruling
from inkref.table.zendo.drawing import draw_position
from inkref.table.zendo.hosted import HostedZendo
from inkref.table.zendo.openness import tell_players
from inkref.table.zendo.quick_check import draw_strictness
from inkref.table.zendo.setup import named_cards
from inkref.zendo import Play, Summary
from inkref.zendo.play.hand import some_tree
from inkref.zendo.play.state import GameState
from inkref.zendo.play.view import view_for


def helper_routes(store: GameStore) -> Blueprint:
    routes = Blueprint("helpers", __name__)

    def game_of(game_id: str) -> HostedZendo:
        game = store.get(game_id).current
        return game if isinstance(game, HostedZendo) else abort(404)

    def own_view(game_id: str) -> tuple[GameState, int]:
        seat = store.get(game_id).seating.seat_of(this_browser()).player
        if seat is None:
            raise refusal(
                "not-permitted", "only a player can do that", remedy="Take your seat first."
            )
        return view_for(game_of(game_id).state, seat), seat

    @routes.post("/tree/<game_id>")
    def build(game_id: str) -> Json:
        """On screen the hand is the seat's own. Beside the kit, the page may name the `cards`."""
        game, wish = game_of(game_id), Form.parse(request.data)
        if game.dealt_here:
            seen, seat = own_view(game_id)
            hand = seen.drafted[seat]
        else:
            hand = named_cards(wish.texts("cards"), game.cards) if wish.has("cards") else None
        house = game.start.house
        if len(hand or ()) > house.hand:
            raise refusal(
                "draft-invalid",
                f"a player drafts at most {house.hand} cards",
                remedy="Take one away.",
            )
        builder = Builder(game.cards, house.hand, hand, house)
        if not wish.has("suggest"):
            answer = builder.answer(wish)
        elif game.guided:
            answer = builder.describe(advised_tree(*own_view(game_id)))
        else:
            answer = builder.describe(some_tree(hand or ()))
        if game.guided and answer.get("whole"):
            summary = Summary.parse(answer["reading"], game.cards)
            strictness = draw_strictness(summary, house)
            answer["meaning"] = f"{summary.sentence} {strictness['sentence']}"
        return answer

    @routes.post("/preview/<game_id>")
    def preview_play(game_id: str) -> Json:
        if not game_of(game_id).guided:
            abort(403, "Only a guided game shows reasons before a play.")
        seen, seat = own_view(game_id)
        return preview(
            seen, seat, Play.parse(Form.parse(request.data).text("play"), seen.house.board)
        )

    @routes.post("/ruling/<game_id>")
    def rule_on_play(game_id: str) -> Json:
        if (game := game_of(game_id)).dealt_here:
            abort(403, "On screen, the referee sees every play as it is made.")
        answer = ruling(Form.parse(request.data), game.state)
        tell_players(store, game_id, this_browser(), "asked the referee about a play")
        return answer

    @routes.get("/before/<game_id>/<int:number>")
    def before_move(game_id: str, number: int) -> Json:
        moves = game_of(game_id).moves
        if not 1 <= number <= len(moves):
            raise refusal(
                "request-invalid", f"there is no move {number}", remedy="It may have been undone."
            )
        then = moves[number - 1].steps[0].before
        return draw_position(then) | {"negative": then.negative, "turn": then.turn}

    return routes
