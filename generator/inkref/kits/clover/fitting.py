"""The cards and boards, with warnings where a size or a back would spoil the game."""

from dataclasses import replace

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.clover.deal import keywords_needed
from inkref.kits.clover import keyword_cards
from inkref.kits.clover.templates import BOARD, CARD, SLIPS, board_fields
from inkref.kits.kit import Job
from inkref.layout.boxes import Face
from inkref.layout.pages.parts import Part, plain_pile
from inkref.problems import Spot, refusal

_ZONE_TO_WRITE_IN, _SHALLOWEST_ZONE = 24, 12
"""Millimetres between the cards and the board's edge, where the clues go."""

_PIXELS = 128
_PLAIN_TO_SEE, _MOST_SPECKS, _FAINT_ALL_OVER = 48, 2, 3
"""Levels of 255 in one pixel; how many such pixels may be chance; and levels on average."""


def boards(job: Job) -> Part:
    design = job.design
    card = design.template(CARD)
    most = int(design.sheet_side / 2 - _ZONE_TO_WRITE_IN)
    remedy = f"Choose a larger --paper, such as a3, or make the cards at most {most} mm."
    spot = card.spot
    if bleed := design.dimensions.bleed_spot:
        remedy += " Less bleed also leaves the board more room."
        spot = spot if design.dimensions.size else bleed
    if design.sheet_side / 2 - card.width < _SHALLOWEST_ZONE:
        message = f"a board for keyword cards of {card.width:g} mm no longer fits on the page"
        raise refusal("board-too-large", message, spot, remedy)
    board = design.template(BOARD)
    if (zone := board.width / 2 - card.width) < _ZONE_TO_WRITE_IN:
        if board.width < design.sheet_side and card.width <= most:
            remedy = "In clover-board.yaml, write “width: min(2 * card + 66, sheet_side)”."
        job.problems.warn(
            "clues-cramped",
            f"clues no longer fit well on the boards: cards of {card.width:g} mm leave "
            f"{zone:.3g} mm at each edge, and a clue’s space needs {_ZONE_TO_WRITE_IN}",
            spot,
            remedy,
        )
    pile = plain_pile(board, "board", board_fields(to_cut=True))
    slips = design.template(SLIPS).front() if zone >= _ZONE_TO_WRITE_IN else None
    pile = replace(pile, first_game=lambda players: players, needs_cutting=False, offcut=slips)
    return Part("boards", "Clover boards", [pile], most_players=board.copies)


def cards(job: Job) -> Part:
    deck = keyword_cards.dealt_pile(job)
    deck = replace(deck, first_game=lambda players: keywords_needed(players) // WORDS_ON_A_CARD)
    size = job.design.dimensions.size
    if size and size.width != size.height:
        side = min(size.width, size.height)
        job.problems.note(str(size.spot), f"keyword cards are square, so they are {side:g} mm")
    backs = [cutout.back for cutout in deck.cutouts[:1] if cutout.back]
    if job.layouts.own_yaml() and any(map(_shows_which_way_is_up, backs)):
        job.problems.warn(
            "back-shows-way",
            "the back of a keyword card shows which way is up, which can give the answer away",
            _spot_of_back(job),
            "Use a back that looks the same after a quarter turn, or hide the backs in sleeves.",
        )
    most = len(keyword_cards.keywords(job)) // keywords_needed(1)
    return Part("cards", "Keyword cards", [deck], most_players=most)


def _shows_which_way_is_up(back: Face) -> bool:
    from PIL import Image, ImageChops

    from inkref.render.raster import rasterise

    # Drawn larger and then averaged, so that rounding at the edges of shapes evens out.
    [large] = rasterise([back], (4 * _PIXELS, 4 * _PIXELS))
    image = large.reduce(4)
    change = ImageChops.difference(image, image.transpose(Image.Transpose.ROTATE_90)).tobytes()
    specks = sum(level > _PLAIN_TO_SEE for level in change)
    return specks > _MOST_SPECKS or sum(change) / len(change) > _FAINT_ALL_OVER


def _spot_of_back(job: Job) -> Spot:
    back = job.layouts.read(CARD.name, job.problems).entries().get("back")
    spot = back and (back.key_spot or back.spot)
    if spot and not job.layouts.is_built_in(spot):
        return spot
    return Spot(str(job.layouts.own or job.layouts.own_yaml()[0][1]))
