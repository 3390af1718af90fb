"""The house rules that a kit is printed for, and the lines that tell them."""

from inkref.kits.kit import Job, once_a_job
from inkref.layout.translation.phrases import Phrase
from inkref.problems import Spot, listed, refusal
from inkref.zendo.house import DEFAULT_HOUSE, JUDGING_OPTIONS, SHAPE_OPTIONS, HouseRules

_HEADING = Phrase("Your house rules")
_TOLD = {
    "length": "Play the short game: some rounds as usual, then as many of anti-pieces only, and "
    "the game ends. Each half has 6 rounds for 2 players, 4 for 3, 3 for 4, and 2 for 5 or 6.",
    "board": "Your board has {choice} by {choice} spaces. The examples show one of 5 by 5.",
    "hand": "Deal {choice} clause cards each, in place of the number on these pages.",
}
PREFACE_PHRASES = (_HEADING, *(Phrase(text, {"choice": ""}) for text in _TOLD.values()))


@once_a_job
def house_rules(job: Job) -> HouseRules:
    house = DEFAULT_HOUSE.with_settings(job.house)
    for key, choice in house.changes().items():
        if key in JUDGING_OPTIONS:
            raise refusal(
                "house-rule-unprinted",
                f"the printed cards and examples cannot follow the house rule “{key}”",
                Spot(f"--house {key}={choice}"),
                f"Leave it out, and agree on it at the table. A kit follows "
                f"{listed(list(SHAPE_OPTIONS), 'and')}.",
            )
    return house


def preface(job: Job) -> list[Phrase]:
    changes = house_rules(job).changes()
    points = [Phrase(_TOLD[key], {"choice": choice}) for key, choice in changes.items()]
    return [_HEADING, *points] if points else []
