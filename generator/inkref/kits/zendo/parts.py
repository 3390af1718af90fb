"""The parts of the VogonZendo kit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import NamedTuple

from inkref.content.zendo.clauses import ClauseDeck, DeckEntry, load_clause_deck
from inkref.content.zendo.official_rules import OfficialRule, load_official_rules
from inkref.content.zendo.rule_checks import check_first_plays, check_official_rules, check_texts
from inkref.kits.kit import Job, once_a_job
from inkref.kits.rulebook import chapters, rulebook_pages
from inkref.kits.zendo import templates
from inkref.kits.zendo.easy_cards import (
    FIRST_DECK,
    FIRST_HAND,
    best_start_first,
    split_deck,
    suits_a_first_game,
)
from inkref.kits.zendo.house import house_rules
from inkref.kits.zendo.stamps import card_code, report_shared, rule_code, stamp_fields
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.pages.parts import Cutout, Part, Pile, cutouts, plain_pile, whole_page
from inkref.layout.templates.fields import Fields
from inkref.layout.templates.template import Template
from inkref.layout.translation.phrases import Phrase
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.problems import InputError, counted, located_at, refusal
from inkref.zendo.board import COLOURS, SIDE
from inkref.zendo.play.state import check_deck_size, check_places

NAME = "zendo"

_SMALL_TABLE = 4
_FIRST_GAME = {
    "piece": (40, 48),
    "anti-piece": (27, 45),
    "glue card": (18, 24),
    "branch strip": (3, 6),
}
"""How many a small table needs, and a larger one. Each is a whole number of rows."""


class Stock(NamedTuple):
    """What the kit prints: pieces and anti-pieces of each colour, and tokens."""

    pieces: int
    anti_pieces: int
    tokens: int

    @classmethod
    def printed_by(cls, design: Design) -> "Stock":
        specs = templates.PIECE, templates.ANTI_PIECE, templates.TOKEN
        return cls(*(design.template(spec).copies for spec in specs))


@once_a_job
def clause_deck(job: Job) -> ClauseDeck:
    return load_clause_deck(job.content, job.problems)


@once_a_job
def _official_rules(job: Job) -> list[OfficialRule]:
    return load_official_rules(job.content, clause_deck(job).cards, job.problems)


def board(job: Job) -> Part:
    side = house_rules(job).board
    template = _sized(templates.BOARD, job)
    if side != SIDE and "side" not in template.constants_used:
        remedy = "Write “side” for each 5 in it, or take the file away to use the built-in board."
        message = f"this layout draws the same board for {side} by {side} as for {SIDE} by {SIDE}"
        raise refusal("board-invalid", message, template.spot, remedy)
    pile = plain_pile(template, "board", templates.board_fields(job.design, side))
    return Part("board", "Board", [replace(_first(1, pile), needs_cutting=False)])


def pieces(job: Job) -> Part:
    piles = []
    space = _sized(templates.BOARD, job).measure("space")
    for noun, spec, across in (
        ("piece", templates.PIECE, 1),
        ("anti-piece", templates.ANTI_PIECE, 2),
    ):
        template = _sized(spec, job)
        side = template.measure("face") or max(template.width, template.height)
        if space and across * side > space:
            job.problems.warn(
                "pieces-too-large",
                f"{counted(across**2, noun)} of this size will not fit on a space of {space:g} mm",
                template.spot,
                f"Make it at most {space / across:g} mm, or change “space” in zendo-board.yaml.",
            )
        faces = {colour: {**templates.piece_fields(colour), "brief": False} for colour in COLOURS}
        by_colour = [
            cutouts(template, f"{colour} {noun}", fields, template.copies)
            for colour, fields in faces.items()
        ]
        piles.append(_supply(Pile(noun, _in_turn(by_colour), template.spot)))
    return Part("pieces", "Pieces", piles)


def tokens(job: Job) -> Part:
    template = job.design.template(templates.TOKEN)
    coins = plain_pile(template, "token", {})
    pile = _dealt(FIRST_HAND * MOST_PLAYERS, coins, lambda _: coins.cutouts, job)
    return Part("tokens", "Tokens", [pile], joined_title="Pieces and tokens")


def clauses(job: Job) -> Part:
    template = job.design.template(templates.CLAUSE)
    deck, house = clause_deck(job).clauses, house_rules(job)
    report_shared(((card_code(e.card), e.card.name, e.spot) for e in deck), job.problems)
    drawn = {same[0].name: same[0] for same in _copies(deck, template, job)}

    def easy_first(size: int) -> list[Cutout]:
        in_order = chain(*split_deck(deck, size))
        return [drawn[entry.card.name] for entry in in_order for _ in range(entry.copies)]

    pile = Pile("clause card", easy_first(FIRST_DECK), template.spot)
    pile = _dealt(FIRST_DECK, pile, easy_first, job)
    return Part("clauses", "Clause cards", [pile], most_players=len(pile.cutouts) // house.hand)


def glue(job: Job) -> Part:
    template = job.design.template(templates.GLUE)
    cards = _in_turn(_copies(clause_deck(job).glue, template, job))
    strips = plain_pile(job.design.template(templates.BRANCH), "branch strip", {})
    pile = Pile("glue card", cards, template.spot)
    return Part("glue", "Glue", [_supply(pile), _supply(strips)])


def rule_pile(official_rules: Sequence[OfficialRule], job: Job) -> Pile:
    """Returns a card for each rule, in this order."""
    check_first_plays(official_rules, job.problems)
    report_shared(((rule_code(r.id), r.id, r.spot) for r in official_rules), job.problems)
    template, cards = job.design.template(templates.OFFICIAL), []
    for rule in official_rules:
        fields = templates.official_fields(rule, job.translation)
        stamp = stamp_fields(rule_code(rule.id), job.design)
        cards += cutouts(template, rule.name, {**fields, **stamp}, 1)
    return Pile("official rule card", cards, template.spot)


def official(job: Job) -> Part:
    official_rules, template = _official_rules(job), job.design.template(templates.OFFICIAL)
    pile = rule_pile(sorted(official_rules, key=suits_a_first_game, reverse=True), job)
    blanks = cutouts(template, "blank rule", templates.official_fields(None), template.copies)
    pile.cutouts.extend(blanks)
    return Part("official", "Official rules", [pile])


def stands(job: Job) -> Part:
    template, tents = job.design.template(templates.STAND), []
    for rule in best_start_first(_official_rules(job)):
        tents += cutouts(template, rule.name, templates.stand_fields(rule, job.translation), 1)
    blank = templates.stand_fields(None, job.translation)
    tents += cutouts(template, "blank rule", blank, template.copies)
    pile = Pile("standing rule", tents, template.spot)
    return Part("stands", "Standing rules", [_first(1, pile)])


def rules(job: Job) -> Part:
    design, steps = job.design, job.rulebook(NAME).aid
    _check_house(job)
    sheets = [
        whole_page(design.template(sheet), {}, design.room)
        for sheet in (templates.TURN, templates.SCORES)
    ]
    fields: Fields = {"steps": [{"step": Phrase.of(step)} for step in steps], "count": len(steps)}
    aids = plain_pile(design.template(templates.AID), "player aid", fields)
    pages, first_pages = rulebook_pages(job.kits[NAME], job)
    return Part("rules", "Rules", [aids], pages + sheets, first_pages=first_pages)


def check_deck_and_rules(job: Job) -> None:
    """A clause deck too small for the job's players is an error, and for a full table a warning."""
    with job.problems.collecting():
        check_official_rules(_official_rules(job), job.problems)
        check_texts(_official_rules(job), clause_deck(job).cards, job.problems)
    deck, hand = clause_deck(job), house_rules(job).hand
    with located_at(deck.spot):
        check_deck_size(len(deck.pile), job.players or FEWEST_PLAYERS, hand)
    try:
        check_deck_size(len(deck.pile), MOST_PLAYERS, hand)
    except InputError as short:
        job.problems.warn(
            "clauses-too-few", short.problems[0].message, deck.spot, short.problems[0].remedy
        )


def _check_house(job: Job) -> None:
    """Rules that promise a board or a hand need a deck that suits them."""
    if (house := house_rules(job)).changes():
        deck = clause_deck(job)
        with located_at(deck.spot):
            check_deck_size(len(deck.pile), FEWEST_PLAYERS, house.hand)
            check_places(deck.pile, house)


def _sized(spec: TemplateSpec, job: Job) -> Template:
    return job.design.template(templates.for_board(spec, house_rules(job).board))


def _first(needed: int, pile: Pile) -> Pile:
    """A first game needs so many of it, for any number of players."""
    return replace(pile, first_game=lambda _: needed)


def _supply(pile: Pile) -> Pile:
    few, more = _FIRST_GAME[pile.noun]
    top = pile.cutouts
    return replace(_first(more, pile), fewest=lambda n: top[: few if n <= _SMALL_TABLE else more])


def _dealt(needed: int, pile: Pile, in_order: Callable[[int], list[Cutout]], job: Job) -> Pile:
    """A first hand for each player. `in_order` puts so many of the pile on top.

    A user's rulebook may start with the full game, which needs the whole pile.
    """

    def is_taught() -> bool:
        has_chapter = any(chapter.is_for_first_game for chapter in chapters(job.rulebook(NAME)))
        return has_chapter and "hand" not in house_rules(job).changes()

    def fewest(players: int) -> list[Cutout]:
        dealt = FIRST_HAND * players
        return in_order(dealt)[:dealt] if is_taught() else pile.cutouts

    whole = len(pile.cutouts)
    return replace(pile, first_game=lambda _: needed if is_taught() else whole, fewest=fewest)


def _copies(entries: Sequence[DeckEntry], template: Template, job: Job) -> list[list[Cutout]]:
    design, side = job.design, house_rules(job).board
    return [
        cutouts(
            template, entry.card.name, templates.stamped_fields(entry, design, side), entry.copies
        )
        for entry in entries
        if entry.copies
    ]


def _in_turn(kinds: Sequence[Sequence[Cutout]]) -> list[Cutout]:
    """One of each kind, and then again, so that the first rows of a sheet hold some of all."""
    return [cutout for one_each in zip_longest(*kinds) for cutout in one_each if cutout]
