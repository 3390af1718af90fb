"""The VogonZendo kit."""

from inkref.kits.kit import Kit
from inkref.kits.zendo import figures, house, parts, worked_round

ZENDO_KIT = Kit(
    name=parts.NAME,
    title="VogonZendo",
    accent="night",
    wash="parchment",
    parts={
        "rules": parts.rules,
        "board": parts.board,
        "pieces": parts.pieces,
        "tokens": parts.tokens,
        "clauses": parts.clauses,
        "glue": parts.glue,
        "official": parts.official,
        "stands": parts.stands,
    },
    card_parts=("clauses", "glue", "official"),
    loose_parts=("pieces", "tokens", "glue"),
    figures={
        "example": figures.example_figure,
        "forbids": figures.forbids_figure,
        "plays": figures.plays_figure,
        "round": worked_round.round_figure,
        "rounds": house.rounds_figure,
        "tree": figures.cards_figure,
        "trees": figures.trees_figure,
    },
    opens_first_game=True,
    preface=house.preface,
    rare_phrases=house.PREFACE_PHRASES,
    check=parts.check_deck_and_rules,
)
