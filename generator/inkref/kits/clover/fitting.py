"""The cards and boards, with warnings where a size or a back would spoil the game."""

from inkref.kits.clover import parts
from inkref.kits.clover.templates import BOARD, CARD
from inkref.kits.kit import Job
from inkref.layout.boxes import Face
from inkref.layout.pages.parts import Part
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
    return parts.boards(job)


def cards(job: Job) -> Part:
    part = parts.cards(job)
    size = job.design.dimensions.size
    if size and size.width != size.height:
        side = min(size.width, size.height)
        job.problems.note(str(size.spot), f"keyword cards are square, so they are {side:g} mm")
    backs = [cutout.back for pile in part.piles for cutout in pile.cutouts[:1] if cutout.back]
    if job.layouts.own_yaml() and any(map(_shows_which_way_is_up, backs)):
        job.problems.warn(
            "back-shows-way",
            "the back of a keyword card shows which way is up, which can give the answer away",
            _spot_of_back(job),
            "Use a back that looks the same after a quarter turn, or hide the backs in sleeves.",
        )
    return part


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
