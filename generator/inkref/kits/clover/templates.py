"""So Clover!'s templates, and what each is told about the thing that it draws."""

from collections.abc import Sequence

from inkref.layout.design import Design, TemplateSpec
from inkref.layout.sizes import squared
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import SourcedText

NAME = "clover"


def _card_side(design: Design) -> dict[str, float]:
    card = design.template(CARD)
    return {"card": max(card.width, card.height)}


def _card_and_sheet(design: Design) -> dict[str, float]:
    return {**_card_side(design), "sheet_side": design.sheet_side}


def _card_and_board(design: Design) -> dict[str, float]:
    return {**_card_side(design), "board": design.template(BOARD).width}


CARD = TemplateSpec("clover-card", "keywords blanks word edge", sized=squared)
PICTURE_CARD = TemplateSpec(
    "clover-picture-card", "keywords pictures blanks word picture edge", _card_side
)
BOARD = TemplateSpec("clover-board", "clues clue edge to_cut", _card_and_sheet)
SLIPS = TemplateSpec("clover-slips", follows=_card_and_board)
SCREEN = TemplateSpec(
    "clover-screen", "steps step", lambda design: {"bleed": design.dimensions.bleed}
)
AID = TemplateSpec("clover-aid", "steps step")
LEGENDS = TemplateSpec("clover-legends", "rows date names players decoys score maximum")


def card_fields(words: Sequence[SourcedText | None]) -> Fields:
    """Clockwise from the top edge. None is a line to write on."""
    return {
        "keywords": [{"word": word, "edge": edge} for edge, word in enumerate(words) if word],
        "blanks": [{"edge": edge} for edge, word in enumerate(words) if not word],
    }


def board_fields(clues: Sequence[SourcedText] = (), to_cut: bool = False) -> Fields:
    """A board on a screen or in a figure has no lines for the scissors."""
    written: list[Fields] = [{"clue": clue, "edge": edge} for edge, clue in enumerate(clues)]
    return {"clues": written, "to_cut": int(to_cut)}
