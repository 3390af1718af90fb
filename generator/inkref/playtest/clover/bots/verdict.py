"""What the bots found of a list, in words for the terminal and the screen, and as JSON."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from inkref.clover.state import PERFECT_SCORE
from inkref.playtest.statistics import Estimate
from inkref.problems import counted, listed

MIXED_UP = "The same clues lead to all of a group. Its first can stay."
UNREACHED = "They are rare, vague, or just unknown to the bots."
_CAUTION = (
    "These are bot results. They compare lists, and do not say what people will score or enjoy."
)
_STRANGERS = (
    "The bots know little of most of these keywords. Players who know each one well, "
    "as with famous names, will find the list easier."
)
_BLIND = "The bots cannot see pictures, and go by their names."

_MOSTLY = 0.5
_HARD = 1.5
"""Points a board below the built-in list. A list with a theme can lose nearly this much."""
_HARD_IF_UNFAMILIAR = 1.0
"""Giver and solver misread an unknown word alike, which flatters a list of them."""
_ALIKE = 0.6
"""The bots know the built-in keywords best, so plain lists of other words lose up to this much."""
_NOTICEABLE = 0.3
_MOST_NAMED = 4

Rating = Literal["hard", "harder", "alike", "easier"]
_RATINGS: dict[Rating, str] = {
    "hard": "This list is hard",
    "harder": "This list plays a little harder than the built-in one",
    "alike": "This list plays much like the built-in one",
    "easier": "This list plays more easily than the built-in one",
}


class Change(NamedTuple):
    """Keywords dropped or added, and how the list then played, on fresh deals."""

    keywords: list[str]
    score: Estimate
    gain: Estimate

    @property
    def helps(self) -> bool:
        return self.gain.low > 0 and self.gain.value >= _NOTICEABLE

    def sentence(self, deed: str) -> str:
        if self.helps:
            outcome = f"gains {self.gain.value:.1f} points a board"
        elif self.gain.high < 0 and self.gain.value <= -_NOTICEABLE:
            outcome = f"loses {-self.gain.value:.1f} points a board"
        else:
            outcome = "makes little difference"
        return f"{deed} {outcome}: the list then scores {figure(self.score)}."

    def as_json(self) -> dict[str, object]:
        figures = {"score": self.score.as_json(), "gain": self.gain.as_json()}
        return {"keywords": self.keywords, **figures, "helps": self.helps}


@dataclass(frozen=True)
class ListVerdict:
    score: Estimate
    built_in: Estimate
    gap: Estimate
    """The list's score less the built-in list's."""
    groups: list[list[str]]
    unreached: list[str]
    dropping: Change | None
    """Of all but the first of each group, and of the unreached. None if too few would be left."""
    mixing: Change | None
    is_built_in: bool
    unfamiliar: float
    """The share of its keywords for which the bots have no associations."""
    has_pictures: bool

    @property
    def rating(self) -> Rating:
        if -_ALIKE < self.gap.value < _NOTICEABLE or not self.gap.excludes(0):
            return "alike"
        if self.gap.value > 0:
            return "easier"
        limit = _HARD_IF_UNFAMILIAR if self.unfamiliar >= _MOSTLY else _HARD
        return "hard" if self.gap.value <= -limit else "harder"

    @property
    def headline(self) -> str:
        return "This is the built-in list" if self.is_built_in else _RATINGS[self.rating]

    @property
    def comparison(self) -> str:
        own = f"bots score {figure(self.score)} of {PERFECT_SCORE} points a board with it"
        usual = f", and {figure(self.built_in)} with the built-in list"
        return own if self.is_built_in else own + usual

    @property
    def caution(self) -> str:
        is_in_doubt = self.rating == "hard" and self.unfamiliar >= _MOSTLY
        return " ".join([_CAUTION, *[_BLIND] * self.has_pictures, *[_STRANGERS] * is_in_doubt])

    @property
    def scores(self) -> list[tuple[str, Estimate]]:
        changes = ("Without the weakest", self.dropping), ("Mixed", self.mixing)
        tried = [(label, change.score) for label, change in changes if change]
        usual = [] if self.is_built_in else [("Built-in list", self.built_in)]
        return [("This list", self.score), *usual, *tried]

    @property
    def on_dropping(self) -> str:
        if self.dropping:
            weakest = counted(len(self.dropping.keywords), "weakest keyword")
            return self.dropping.sentence(f"Dropping the {weakest.removeprefix('1 ')}")
        has_weak = self.groups or self.unreached
        return "Dropping the weakest would leave too few to play." if has_weak else ""

    @property
    def on_mixing(self) -> str:
        if not self.mixing:
            return ""
        return self.mixing.sentence(f"Mixing in {len(self.mixing.keywords):,} built-in keywords")

    def as_json(self) -> dict[str, object]:
        weakest = [
            (word, f"mixed up with {listed([w for w in group if w != word], most=_MOST_NAMED)}")
            for group in self.groups
            for word in group[1:]
        ] + [(word, "no clue reaches it") for word in self.unreached]
        return {
            "rating": self.rating,
            "score": self.score.as_json(),
            "built_in": self.built_in.as_json(),
            "weakest": [{"keyword": word, "reason": reason} for word, reason in weakest],
            "mixed_up": self.groups,
            "dropping": self.dropping and self.dropping.as_json(),
            "mixing": self.mixing and self.mixing.as_json(),
        }


def figure(score: Estimate) -> str:
    return f"{score.value:.1f} ({score.low:.1f}–{score.high:.1f})"
