"""Finds every problem without printing. It lays out all that `pdf` would, so the two agree."""

from collections.abc import Sequence

from inkref.content.families import family_problems
from inkref.content.folders import Folder
from inkref.content.keywords import Keyword
from inkref.content.rule_checks import check_official_rules
from inkref.layout.binding import Printing
from inkref.layout.clover_parts import keyword_pile
from inkref.layout.dealing import deal
from inkref.layout.design import Design
from inkref.layout.documents import document_of
from inkref.layout.kit import PARTS, build_parts
from inkref.layout.materials import Materials
from inkref.problems import InputError, Problems, located_at
from inkref.zendo.game import FEWEST_PLAYERS, MOST_PLAYERS, check_deck_size


def lint_keywords(
    keywords: Sequence[Keyword], content: Folder, layouts: Folder, problems: Problems
) -> None:
    family_problems(keywords, problems)
    with problems.collecting():
        keyword_pile(deal(keywords, 0), Design(layouts, problems))


def lint_cards(materials: Materials) -> None:
    """The keyword cards alone."""
    _lay_out("clover", ["cards"], materials)
    family_problems(materials.keywords, materials.problems)


def lint_kits(materials: Materials, players: int | None = None) -> None:
    """A clause deck too small for `players` is an error, and for a full table a warning."""
    problems = materials.problems
    for game, names in PARTS.items():
        _lay_out(game, list(names), materials)
    family_problems(materials.keywords, problems)
    with problems.collecting():
        check_official_rules(materials.official_rules, problems)
    with problems.collecting():
        deck = materials.clause_deck
        with located_at(deck.spot):
            check_deck_size(len(deck.pile), players or FEWEST_PLAYERS)
        try:
            check_deck_size(len(deck.pile), MOST_PLAYERS)
        except InputError as short:
            problems.warn(short.problems[0].message, deck.spot, short.problems[0].remedy)


def _lay_out(game: str, names: list[str], materials: Materials) -> None:
    parts = build_parts(game, names, materials)
    with materials.problems.collecting():
        document_of(game, parts, materials, Printing(), with_opening=len(names) > 1)
