"""The deck of official rules."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from inkref.content.zendo.additions import read_with_additions
from inkref.content.zendo.sheets import RULES
from inkref.files.folders import Folder, short
from inkref.files.nodes import Keys, Node
from inkref.problems import (
    InputError,
    Problems,
    Spot,
    closest,
    located_at,
    quoted,
    refusal,
    suggest,
)
from inkref.zendo.cards import Card
from inkref.zendo.parsing.errors import AmbiguousSummaryError, OtherCardsError
from inkref.zendo.parsing.tokens import MAX_TYPED_LENGTH
from inkref.zendo.summary import Summary

MAX_RULES = 500
HARDEST = 5

_FILE_KEYS = Keys("official-rules.yaml", "rules", "format add")
_RULE_KEYS = Keys("an official rule", "id tree", "name text difficulty practice retired")


@dataclass(frozen=True)
class OfficialRule:
    id: str
    name: str
    text: str
    summary: Summary
    difficulty: int | None
    spot: Spot
    text_spot: Spot = field(default_factory=Spot)
    name_spot: Spot = field(default_factory=Spot)
    practice: bool = False
    """Known to give little contest, and kept to learn with."""
    retired: bool = False


class RuleDeck(list[OfficialRule]):
    """The rules that are printed and drawn. A retired one is still found, since records name it."""

    def __init__(self, rules: Sequence[OfficialRule]) -> None:
        super().__init__(rule for rule in rules if not rule.retired)
        self.with_retired = rules


def load_official_rules(
    content: Folder, cards: Sequence[Card], problems: Problems
) -> list[OfficialRule]:
    fields = read_with_additions(content, RULES, problems).fields(_FILE_KEYS, problems)
    added = fields["add"].items(MAX_RULES) if "add" in fields else []
    nodes = [*fields["rules"].items(MAX_RULES), *added]
    if not nodes:
        raise fields["rules"].refusal(
            "rules-none", "there are no official rules", "Add at least one."
        )
    rules: dict[str, OfficialRule] = {}
    for node in nodes:
        with problems.collecting():
            rule = _read_rule(node, cards, problems)
            if earlier := rules.get(rule.id.casefold()):
                message = f"the id {quoted(rule.id)} is already used, at {short(earlier.spot)}"
                raise node.refusal("rule-repeated", message, "Give each rule its own id.")
            rules[rule.id.casefold()] = rule
    deck = RuleDeck(list(rules.values()))
    if len(rules) == len(nodes) and not deck:
        raise nodes[0].refusal(
            "rules-all-retired", "every official rule is retired", "Take “retired” off one of them."
        )
    return deck


def find_official(text: str, rules: Sequence[OfficialRule], cards: Sequence[Card]) -> OfficialRule:
    """The rule with this id or name, or else the rule that the text spells out as a summary."""
    rules = rules.with_retired if isinstance(rules, RuleDeck) else rules
    if found := _with_id(text, rules):
        return found
    named = _with_name(text, rules)
    try:
        summary = Summary.parse(text, cards)
    except InputError as error:
        if named:
            return named
        raise _neither_name_nor_tree(text, rules, error) from None
    # Records store a rule as its exact reading, which no card's title may take over.
    if named and (named.summary == summary or text.strip() != str(summary)):
        return named
    if summary.tree is None:
        raise refusal(
            "rule-missing",
            "the official rule is missing",
            remedy="Give its name, or write out its tree.",
        )
    return OfficialRule(str(summary), str(summary), summary.sentence, summary, None, Spot(), Spot())


def read_summary(node: Node, cards: Sequence[Card]) -> Summary:
    if not isinstance(node.value, str):
        raise node.refusal(
            "value-shape",
            "YAML reads a list or a mapping here, not a summary",
            'Use round brackets, or put the summary in "quotes".',
        )
    with located_at(node.spot):
        return Summary.parse("" if node.is_blank else node.text(), cards)


def _with_id(text: str, rules: Sequence[OfficialRule]) -> OfficialRule | None:
    typed = text.strip().casefold()
    exact = (rule for rule in rules if typed == rule.id.casefold())
    spaced = (rule for rule in rules if typed == rule.id.casefold().replace("-", " "))
    return next(chain(exact, spaced), None)


def _with_name(text: str, rules: Sequence[OfficialRule]) -> OfficialRule | None:
    typed, plain = text.strip().casefold(), _plain(text)
    exact = (rule for rule in rules if typed and typed == rule.name.casefold())
    alike = (rule for rule in rules if plain and plain in (_plain(rule.name), _plain(rule.id)))
    return next(chain(exact, alike), None)


def _plain(name: str) -> str:
    """Without what differs between a printed title and a typed one: “Three’s a Crowd”."""
    letters = unicodedata.normalize("NFKD", name[:MAX_TYPED_LENGTH]).casefold()
    words = re.sub(r"""[\u0300-\u036f'’‘`ʼ"“”.,!?:]""", "", letters)
    return re.sub(r"[\s_\-\u2010-\u2015]+", " ", words).strip().removeprefix("the ")


def _neither_name_nor_tree(
    text: str, rules: Sequence[OfficialRule], error: InputError
) -> InputError:
    """The error about a mistyped name if the text looks like one, and else about the tree."""
    if isinstance(error, AmbiguousSummaryError | OtherCardsError):
        return error
    if match := closest(text.strip(), (n for rule in rules for n in (rule.name, rule.id)), 0.8):
        remedy = f"Did you mean “{match}”?"
    elif re.fullmatch(r"[\w-]+", text.strip()):
        remedy = suggest(text.strip(), (rule.id for rule in rules))
    else:
        return error
    return refusal(
        "rule-unknown", f"there is no official rule {quoted(text)}", Spot.in_text(text), remedy
    )


def _read_rule(node: Node, cards: Sequence[Card], problems: Problems) -> OfficialRule:
    fields = node.fields(_RULE_KEYS, problems)
    rule_id = fields["id"].text(60)
    if not rule_id:
        raise fields["id"].refusal(
            "rule-incomplete", "this rule’s id is empty", "Give it one, such as “no-green”."
        )
    summary = read_summary(fields["tree"], cards)
    if summary.tree is None:
        raise fields["tree"].refusal(
            "rule-incomplete", "this rule has no tree", "To allow every play, write “Piece”."
        )
    return OfficialRule(
        id=rule_id,
        name=fields["name"].text() if "name" in fields else rule_id.replace("-", " ").capitalize(),
        text=fields["text"].text(prose=True) if "text" in fields else summary.sentence,
        summary=summary,
        difficulty=fields["difficulty"].integer(1, HARDEST) if "difficulty" in fields else None,
        spot=fields["tree"].spot,
        text_spot=fields.get("text", fields["tree"]).spot,
        name_spot=fields.get("name", fields["id"]).spot,
        practice="practice" in fields and fields["practice"].flag(),
        retired="retired" in fields and fields["retired"].flag(),
    )
