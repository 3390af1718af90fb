"""Pictures of VogonZendo's pieces, tokens and cards."""

from flask import Blueprint, Response, abort, request

from inkref.kits.zendo import templates
from inkref.table.http.artist import Artist
from inkref.table.session.form import Form
from inkref.table.session.store import GameStore
from inkref.table.zendo.drawing import every_entry
from inkref.table.zendo.hosted import HostedZendo
from inkref.table.zendo.setup import ZendoContent
from inkref.zendo.board import COLOURS

TEMPLATES = (
    templates.PIECE,
    templates.ANTI_PIECE,
    templates.TOKEN,
    templates.CLAUSE,
    templates.GLUE,
    templates.OFFICIAL,
)


def art_routes(artist: Artist, store: GameStore, content: ZendoContent) -> Blueprint:
    """A card is the content's, or with `game`, that game's own copy."""
    routes = Blueprint("art", __name__, url_prefix="/art")

    @routes.get("/piece")
    def piece() -> Response:
        colour = Form(request.args.to_dict()).choice("colour", COLOURS)
        if "anti" in request.args:
            return artist.svg(lambda design: templates.anti_piece_face(colour, design))
        fields = templates.piece_fields(colour)
        return artist.svg(lambda design: design.template(templates.PIECE).front(fields))

    @routes.get("/token")
    def token() -> Response:
        return artist.svg(lambda design: design.template(templates.TOKEN).front())

    @routes.get("/card")
    def card() -> Response:
        game = named_game()
        entries = every_entry((game or content).deck.clauses)
        by_name = {card.name: entry for card, entry in entries.items()}
        entry = by_name.get(request.args.get("name", "")) or abort(404)
        return artist.svg(lambda design: templates.card_face(entry, design))

    @routes.get("/rule")
    def rule() -> Response:
        game, by_id = named_game(), {rule.id: rule for rule in content.rules}
        official = game.official if game else by_id.get(request.args.get("id", "")) or abort(404)
        fields = templates.official_fields(official)
        return artist.svg(lambda design: design.template(templates.OFFICIAL).front(fields))

    def named_game() -> HostedZendo | None:
        if "game" not in request.args:
            return None
        game = store.get(request.args["game"]).current
        return game if isinstance(game, HostedZendo) else abort(404)

    return routes
