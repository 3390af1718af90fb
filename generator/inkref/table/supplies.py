"""What the table reads once, when it starts: the content and the theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from inkref.content.clauses import ClauseDeck, load_clause_deck
from inkref.content.folders import Folder
from inkref.content.keywords import Keyword, deck_keywords
from inkref.content.official_rules import OfficialRule, load_official_rules
from inkref.layout.theme import Theme, load_theme
from inkref.problems import Problems
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules


@dataclass(frozen=True)
class Supplies:
    deck: ClauseDeck
    rules: list[OfficialRule]
    keywords: list[Keyword]
    theme: Theme
    house: HouseRules
    """The house rules that a new game starts from."""


def load_supplies(
    content: Folder,
    layouts: Folder,
    problems: Problems,
    keyword_lists: Sequence[Path] = (),
    house_settings: Sequence[str] = (),
) -> Supplies:
    """Raises an InputError with every problem found."""
    with problems.collecting():
        deck = load_clause_deck(content, problems)
        rules = load_official_rules(content, deck.cards, problems)
    with problems.collecting():
        keywords = deck_keywords(keyword_lists, content, problems)
    with problems.collecting():
        theme = load_theme(layouts, problems)
    with problems.collecting():
        house = DEFAULT_HOUSE.with_settings(house_settings)
    problems.raise_errors()
    return Supplies(deck, rules, keywords, theme, house)
