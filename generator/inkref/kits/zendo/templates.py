"""VogonZendo's templates, and what each is told about the thing that it draws."""

from dataclasses import replace
from functools import cache

from inkref.content.zendo.clauses import DeckEntry
from inkref.content.zendo.official_rules import OfficialRule
from inkref.kits.zendo.diagrams import judged_play, relation_map, space_fields, tree_fields
from inkref.kits.zendo.diagrams import piece_fields as piece_fields
from inkref.kits.zendo.diagrams import tint_of as tint_of
from inkref.kits.zendo.easy_cards import suits_a_first_game
from inkref.kits.zendo.stamps import NO_STAMP, card_code, corner_fields, stamp_fields
from inkref.layout.boxes import Face
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.sizes import on_its_side, upright
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase, SourcedText
from inkref.layout.translation.translation import Translation
from inkref.zendo.analysis.illustration import illustrate
from inkref.zendo.board import GRIDS, LARGEST, SIDE
from inkref.zendo.cards import Number, PieceGroup
from inkref.zendo.summary import Summary
from inkref.zendo.tree import Tree, word_order

_PIECE = "colour letter"
_STAMP = "stamp stamped"
_POSITION = f"pieces column row played blamed anti {_PIECE}"
_EXAMPLES = f"examples verdict play {_POSITION}"
_TREE = "tree_width tree_height nodes links label kind tint on_tint span x y parent_x parent_y"


@cache
def for_board(spec: TemplateSpec, side: int) -> TemplateSpec:
    """The same template, with `side` set to the spaces along the board's edge."""
    return spec._replace(follows=lambda _: {"side": side}) if side != SIDE else spec


BOARD = TemplateSpec(
    "zendo-board", "columns rows name corners stamp east south", lambda _: {"side": SIDE}
)
PIECE = TemplateSpec("zendo-piece", _PIECE)
ANTI_PIECE = TemplateSpec("zendo-anti-piece", f"{_PIECE} brief", BOARD.follows)
TOKEN = TemplateSpec("zendo-token")
CLAUSE = TemplateSpec(
    "zendo-clause",
    "name text kind tint on_tint blanks value brief colours count spaces map_side column row "
    f"marks tag map_columns map_rows {_PIECE} {_STAMP}",
    sized=upright,
)
GLUE = TemplateSpec("zendo-glue", f"name blanks {_STAMP}")
BRANCH = TemplateSpec("zendo-branch")
OFFICIAL = TemplateSpec(
    "zendo-official",
    f"blank id name text reading difficulty first_game practice {_EXAMPLES} {_TREE} {_STAMP}",
    sized=on_its_side,
)
STAND = TemplateSpec("zendo-stand", f"blank name text difficulty first_game {_TREE}")
AID = TemplateSpec("zendo-aid", "steps step count")
EXAMPLE = TemplateSpec("zendo-example", _EXAMPLES)
PLAYS = TemplateSpec("zendo-plays", f"title text {_EXAMPLES} {_TREE}")
FORBIDS = TemplateSpec("zendo-forbids", f"text {_TREE}")
TREES = TemplateSpec("zendo-trees", f"trees count title text tokens {_TREE}")
MOVE = TemplateSpec(
    "zendo-move",
    f"number title text payments rulings verdict players count name tokens {_POSITION}",
)
ROUNDS = TemplateSpec("zendo-rounds", "tracks players rounds number anti")
TURN = TemplateSpec("zendo-turn")
SCORES = TemplateSpec("zendo-scores")


def card_face(entry: DeckEntry, design: Design, brief: bool = False) -> Face:
    """The front of a clause card, or of a glue card. A `brief` one leaves out the small print."""
    template = design.template(GLUE if entry.card.kind == "glue" else CLAUSE)
    return template.front({**card_fields(entry), "brief": brief})


def anti_piece_face(colour: str, design: Design) -> Face:
    """As it lies on the board, with any tab folded out of sight."""
    template = design.template(ANTI_PIECE)
    face = template.front({**piece_fields(colour), "brief": True})
    return face._replace(width=face.height) if "brief" in template.fields_used else face


def card_fields(entry: DeckEntry, side: int = SIDE) -> Fields:
    """Of a clause card, or of a glue card, whose template knows only some of them."""
    card = entry.card
    kind, colours, spaces = card.kind, [], []
    if isinstance(card, PieceGroup):
        kind = "colour" if card.spaces is None else "place"
        side = side if set(card.spaces or ()) <= set(GRIDS[side].spaces) else LARGEST.side
        colours = [piece_fields(colour) for colour in card.colours]
        spaces = [space_fields(space, side) for space in card.spaces or ()]
    return {
        "name": Phrase(card.name, spot=entry.spot),
        "text": Phrase(entry.text, spot=entry.spot),
        "kind": Phrase(kind),
        **tint_of(card),
        "blanks": len(card.blanks),
        "value": card.value if isinstance(card, Number) else 0,
        "brief": False,
        "colours": colours,
        "count": len(colours),
        "spaces": spaces,
        "map_side": side,
        **relation_map(card),
        **NO_STAMP,
    }


def stamped_fields(entry: DeckEntry, design: Design, side: int = SIDE) -> Fields:
    """For a clause card or a glue card that goes on the table. Pictures of one have no stamp."""
    stamp = stamp_fields(card_code(entry.card, design.dimensions.size), design)
    return {**card_fields(entry, side), **stamp}


def official_fields(rule: OfficialRule | None, translation: Translation | None = None) -> Fields:
    """None is a blank card, to write a rule on."""
    fields = {**stand_fields(rule, translation or Translation()), **NO_STAMP}
    if rule is None:
        examples: list[Fields] = [
            {"verdict": Phrase(verdict), "play": "", "pieces": []}
            for verdict in ("Legal", "Illegal")
        ]
        return {**fields, "id": "", "reading": "", "practice": False, "examples": examples}
    return {
        **fields,
        "practice": rule.practice,
        "id": SourcedText(rule.id, rule.spot),
        "reading": replace(_reading(rule.summary.tree), spot=rule.spot),
        **example_fields(rule.summary),
    }


def stand_fields(rule: OfficialRule | None, translation: Translation) -> Fields:
    """None is a blank one. The tree's labels are sized for the translation."""
    return {
        "blank": rule is None,
        "first_game": rule is not None and suits_a_first_game(rule),
        "name": Phrase(rule.name, spot=rule.name_spot) if rule else "",
        "text": Phrase(rule.text, spot=rule.text_spot) if rule else "",
        "difficulty": (rule and rule.difficulty) or 0,
        **tree_fields(rule.summary.tree if rule else None, translation),
    }


def example_fields(summary: Summary) -> Fields:
    board, *plays = illustrate(summary)
    return {"examples": [judged_play(summary, board, play) for play in plays if play]}


def board_fields(design: Design, side: int = SIDE) -> Fields:
    return {
        **corner_fields(side, design),
        "columns": [{"name": column} for column in GRIDS[side].columns],
        "rows": [{"name": str(row)} for row in range(side, 0, -1)],
    }


def _reading(tree: Tree | None) -> Phrase:
    """The tree in the words of its printed cards, and in their order."""
    if tree is None:
        return Phrase("")
    blanks = [
        Phrase("({tree})", {"tree": _reading(part)}) if part.parts else _reading(part)
        for part in tree.parts
    ]
    words = (Phrase(w) if isinstance(w, str) else blanks[w] for w in word_order(tree.card))
    return Phrase.joined(" ", *words)
