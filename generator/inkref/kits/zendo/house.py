"""The house rules that a kit is printed for, and the lines that tell them."""

from itertools import groupby

from inkref.files.nodes import Node
from inkref.kits.kit import Job, once_a_job
from inkref.kits.start_page import so_many_players
from inkref.kits.zendo import templates
from inkref.layout.boxes import Face
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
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


def rounds_figure(node: Node, job: Job) -> Face:
    """A track of the short game's rounds for each size of table."""
    short = HouseRules(length=node.choice(("short",), "a game with a set number of rounds"))
    tracks: list[Fields] = []
    for half, tables in groupby(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), short.rounds_in_a_half):
        rounds = range(1, 2 * (half or 0) + 1)
        tracks.append(
            {
                "players": so_many_players(list(tables)),
                "rounds": [{"number": str(n), "anti": 2 * n > len(rounds)} for n in rounds],
            }
        )
    return job.design.template(templates.ROUNDS).front({"tracks": tracks})


def preface(job: Job) -> list[Phrase]:
    changes = house_rules(job).changes()
    points = [Phrase(_TOLD[key], {"choice": choice}) for key, choice in changes.items()]
    return [_HEADING, *points] if points else []
