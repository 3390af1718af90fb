"""The parts of the VogonZendo kit."""

from collections.abc import Callable, Sequence

from inkref.content.clauses import DeckEntry
from inkref.content.rule_checks import check_first_plays
from inkref.layout import card_fields
from inkref.layout.materials import Materials
from inkref.layout.parts import Part, Pile, cutouts, plain_pile, whole_page
from inkref.layout.rulebook import rulebook_pages
from inkref.layout.scope import Fields
from inkref.layout.template import Template
from inkref.problems import counted
from inkref.zendo.board import COLOURS


def board(materials: Materials) -> Part:
    template = materials.design.template("zendo-board")
    return Part("board", "Board", [plain_pile(template, "board", card_fields.board_fields())])


def pieces(materials: Materials) -> Part:
    piles = []
    space = materials.design.template("zendo-board").measure("space")
    for noun, across in (("piece", 1), ("anti-piece", 2)):
        template = materials.design.template(f"zendo-{noun}")
        if space and across * max(template.width, template.height) > space:
            materials.problems.warn(
                f"{counted(across**2, noun)} of this size will not fit on a space of {space:g} mm",
                template.spot,
                f"Make it at most {space / across:g} mm, or change “space” in zendo-board.yaml.",
            )
        pile = []
        for colour in COLOURS:
            fields = card_fields.piece_fields(colour)
            pile += cutouts(template, f"{colour} {noun}", fields, template.copies)
        piles.append(Pile(noun, pile, template.spot))
    return Part("pieces", "Pieces", piles)


def tokens(materials: Materials) -> Part:
    template = materials.design.template("zendo-token")
    return Part("tokens", "Tokens", [plain_pile(template, "token", {})])


def clauses(materials: Materials) -> Part:
    entries, template = materials.clause_deck.clauses, materials.design.template("zendo-clause")
    pile = _deck("clause card", entries, template, card_fields.clause_fields)
    return Part("clauses", "Clause cards", [pile])


def glue(materials: Materials) -> Part:
    entries, template = materials.clause_deck.glue, materials.design.template("zendo-glue")
    return Part("glue", "Glue", [_deck("glue card", entries, template, card_fields.glue_fields)])


def official(materials: Materials) -> Part:
    official_rules = materials.official_rules
    check_first_plays(official_rules, materials.problems)
    template = materials.design.template("zendo-official")
    written = []
    for rule in official_rules:
        written += cutouts(template, rule.name, card_fields.official_fields(rule), 1)
    blanks = cutouts(template, "blank rule", card_fields.official_fields(None), template.copies)
    piles = [Pile("official rule card", written + blanks, template.spot)]
    return Part("official", "Official rules", piles)


def rules(materials: Materials) -> Part:
    design = materials.design
    aids = [whole_page(design.template(f"zendo-{n}"), {}, design.room) for n in ("turn", "scores")]
    return Part("rules", "Rules", pages=[*rulebook_pages("zendo", materials), *aids])


def _deck(
    noun: str,
    entries: Sequence[DeckEntry],
    template: Template,
    fields: Callable[[DeckEntry], Fields],
) -> Pile:
    pile = []
    for entry in entries:
        if entry.copies:
            pile += cutouts(template, entry.card.name, fields(entry), entry.copies)
    return Pile(noun, pile, template.spot)
