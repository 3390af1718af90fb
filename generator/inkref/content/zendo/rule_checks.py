"""Checks that each official rule makes a game and says what it does, and that no two are alike."""

from collections.abc import Sequence

from inkref.content.zendo.official_rules import OfficialRule
from inkref.problems import Problems, located_at, quoted
from inkref.zendo.analysis.equivalence import find_equivalents
from inkref.zendo.analysis.sample import agree_on_sample
from inkref.zendo.cards import Card
from inkref.zendo.house import DEFAULT_HOUSE, HouseRules
from inkref.zendo.parsing.parser import possible_meanings
from inkref.zendo.play.state import check_places


def check_official_rules(rules: Sequence[OfficialRule], problems: Problems) -> None:
    check_first_plays(rules, problems)
    for found in find_equivalents([rule.summary for rule in rules]):
        earlier, later = rules[found.earlier], rules[found.later]
        first, second = quoted(earlier.id), quoted(later.id)
        if found.proved:
            message = f"{second} is the same rule as {first}: they agree on every play"
            remedy = f"Change or remove one of them. The other is at {earlier.spot}."
        else:
            message = f"{second} may be the same rule as {first}: a search found no difference"
            remedy = (
                f"This is not a proof. To look harder, run: "
                f'inkref zendo compare "{later.summary}" --official "{earlier.id}"'
            )
        problems.warn("rules-alike", message, later.spot, remedy)


def check_texts(rules: Sequence[OfficialRule], cards: Sequence[Card], problems: Problems) -> None:
    """Only a text that the referee can read is checked, and any one of its meanings will do."""
    for rule in rules:
        tree = rule.summary.tree
        if not tree or rule.text == rule.summary.sentence:
            continue
        meanings = possible_meanings(rule.text, cards)
        if meanings and not any(agree_on_sample(each, tree, DEFAULT_HOUSE) for each in meanings):
            problems.warn(
                "rule-text-differs",
                f"the text of {quoted(rule.id)} forbids other plays than its tree does",
                rule.text_spot,
                f"The text reads as: {meanings[0]}\n"
                f"The tree says: {rule.summary.sentence}\n"
                "Players go by the text, and the referee by the tree. Change one of them.",
            )


def check_first_plays(
    rules: Sequence[OfficialRule], problems: Problems, house: HouseRules = DEFAULT_HOUSE
) -> None:
    """The board is the house's, and the judging the game's own."""
    for rule in rules:
        if house.board != DEFAULT_HOUSE.board:
            with problems.collecting(), located_at(rule.spot):
                check_places(rule.summary.clause_cards, house)
        if not rule.summary.legal_plays(house.empty_board):
            problems.error(
                "rule-unplayable",
                f"the rule {quoted(rule.id)} allows no first play, so no piece is ever placed",
                rule.spot,
                f"Its tree says: {rule.summary.sentence}\n"
                "Loosen it, so that some piece may go on the empty board.",
            )
