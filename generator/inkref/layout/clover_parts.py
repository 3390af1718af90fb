"""The parts of the So Clover! kit."""

from collections.abc import Sequence

from inkref.clover.legends import Legend
from inkref.layout.boxes import Face
from inkref.layout.card_fields import keyword_card_fields, words_of
from inkref.layout.dealing import KeywordCard, words_on
from inkref.layout.design import Design
from inkref.layout.materials import Materials
from inkref.layout.parts import Cutout, Part, Pile, plain_pile, whole_page
from inkref.layout.rulebook import rulebook_pages
from inkref.layout.scope import Fields, Words
from inkref.problems import counted, refusal

_CARDS_FOR_AN_EVENING = 15
"""For each player: three games of four cards and a decoy."""
_LEGENDS_ON_A_PAGE = 20


def cards(materials: Materials) -> Part:
    dealt = materials.keyword_cards
    short = [card for card in dealt if not all(card)]
    if short:
        lines = sum(card.count(None) for card in short)
        materials.problems.warn(
            f"{counted(len(short), 'card has', 'cards have')} fewer than four keywords, "
            f"and so {counted(lines, 'line')} to write on",
            next(keyword.spot for keyword in short[-1] if keyword),
            "Write a word on each line by hand, or make the list a multiple of four long."
            + "\nTo deal full cards afresh, give a new --seed without --changed."
            * (len(short) > 1),
        )
    return Part("cards", "Keyword cards", [keyword_pile(dealt, materials.design)])


def keyword_pile(dealt: Sequence[KeywordCard], design: Design) -> Pile:
    template = design.template("clover-card")
    if template.width != template.height:
        raise refusal(
            f"a keyword card must be square, not {template.width:g} × {template.height:g} mm",
            template.spot,
            "Players turn these cards on the board. Give just the width.",
        )
    pile = []
    for card in dealt:
        fields = keyword_card_fields([Words(k.text, k.spot) if k else None for k in card])
        name = " / ".join(filter(None, words_on(card)))
        pile.append(Cutout(name, template.front(fields), template.back(fields)))
    return Pile("keyword card", pile, template.spot, _CARDS_FOR_AN_EVENING)


def boards(materials: Materials) -> Part:
    template = materials.design.template("clover-board")
    return Part("boards", "Clover boards", [plain_pile(template, "board", {"clues": []}, 1)])


def rules(materials: Materials) -> Part:
    steps = {"steps": [{"step": words_of(step)} for step in materials.rulebook("clover").aid]}
    piles = [
        plain_pile(materials.design.template("clover-aid"), "player aid", steps, 1),
        plain_pile(materials.design.template("clover-screen"), "screen", steps, 1),
    ]
    return Part("rules", "Rules", piles, rulebook_pages("clover", materials))


def legends(materials: Materials, games: Sequence[Legend] = ()) -> Part:
    starts = range(0, len(games) or 1, _LEGENDS_ON_A_PAGE)
    pages = [_legends_page(games[at : at + _LEGENDS_ON_A_PAGE], materials.design) for at in starts]
    return Part("legends", "Record of Legends", pages=pages)


def _legends_page(games: Sequence[Legend], design: Design) -> Face:
    blank = dict.fromkeys(("date", "names", "players", "decoys", "score", "maximum"), "")
    rows: list[Fields] = [
        {
            "date": game.date,
            "names": ", ".join(game.names),
            "players": game.players,
            "decoys": game.decoys,
            "score": game.score,
            "maximum": game.maximum,
        }
        for game in games
    ]
    rows += [blank] * (_LEGENDS_ON_A_PAGE - len(rows))
    return whole_page(design.template("clover-legends"), {"rows": rows}, design.room)
