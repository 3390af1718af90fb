"""The rulings that a table may change."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from inkref.problems import Spot, located_at, not_a_choice

HOUSE_OPTIONS = {
    "judge": ("new-breaches", "whole-board", "new-piece"),
    "adjacent": ("orthogonal", "diagonal-too"),
    "direction": ("line", "next", "anywhere"),
}
HOUSE_WORDING = {
    "judge": "A play is illegal when",
    "new-breaches": "it makes a new breach",
    "whole-board": "any piece then breaks the tree",
    "new-piece": "the new piece breaks the tree",
    "adjacent": "Adjacent means",
    "orthogonal": "sharing a side",
    "diagonal-too": "sharing a side or a corner",
    "direction": "North of and West of mean",
    "line": "in a line, at any distance",
    "next": "on the next space only",
    "anywhere": "anywhere further that way",
}
"""A rule's words and a choice's words make a sentence."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    """docs/summaries.md says what each choice means."""

    judge: str = "new-breaches"
    adjacent: str = "orthogonal"
    direction: str = "line"

    def __post_init__(self) -> None:
        for key, value in self.as_dict().items():
            if value not in HOUSE_OPTIONS[key]:
                what = f"a choice for the house rule “{key}”"
                raise not_a_choice("house-rule-unknown", str(value), what, HOUSE_OPTIONS[key])

    def as_dict(self) -> dict[str, str]:
        return {key: getattr(self, key) for key in HOUSE_OPTIONS}

    def with_settings(self, settings: Iterable[str]) -> "HouseRules":
        """These rules, changed by texts such as `adjacent=diagonal-too`."""
        house = self
        for setting in settings:
            key, _, value = (part.strip().casefold() for part in setting.partition("="))
            with located_at(Spot.in_text(setting)):
                if key not in HOUSE_OPTIONS:
                    raise not_a_choice("house-rule-unknown", key, "a house rule", HOUSE_OPTIONS)
                house = replace(house, **{key: value})
        return house


DEFAULT_HOUSE = HouseRules()
