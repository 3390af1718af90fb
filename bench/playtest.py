"""How long a playtest takes, whether memory grows with the games, and how soon the expert answers.

docs/playtesting.md has the command that measures the expert's strength, which takes far longer.
"""

from random import Random
from time import process_time

from bench.measure import INKREF, Result, measure
from inkref.files.folders import content_folder
from inkref.playtest.zendo.run import load_content
from inkref.problems import Problems
from inkref.zendo import HouseRules, Summary
from inkref.zendo.bots.rule_sample import sample_of
from inkref.zendo.bots.strategies import make_bot
from inkref.zendo.play.actions import Action, Settle, Summarise
from inkref.zendo.play.referee import apply
from inkref.zendo.play.state import GameState, Phase, draw_game

PLAYTEST = (*INKREF, "zendo", "playtest", "--jobs", 2, "--json")
HOUSES = (HouseRules(), HouseRules(adjacent="diagonal-too", direction="anywhere"))
"""The usual house rules, and those that are slowest to judge."""


def run() -> list[Result]:
    few, many = (measure(*PLAYTEST, "--no-advice", "--games", games) for games in (1000, 4000))
    default, slowest = measure(*PLAYTEST), max(map(slowest_answer, HOUSES))
    return [
        Result(
            "1,000 four-player games on two cores",
            f"{few.seconds:.1f} s",
            "15 s at most",
            few.seconds <= 15,
        ),
        Result(
            "the same with advice, which is a default playtest",
            f"{default.seconds:.0f} s",
            "75 s at most",
            default.seconds <= 75,
        ),
        Result(
            "memory for 4,000 games against 1,000",
            f"{many.megabytes:.0f} MB against {few.megabytes:.0f} MB",
            "within 10%",
            many.megabytes <= 1.1 * few.megabytes,
        ),
        Result(
            "the expert’s slowest answer, in a six-player game of each rule",
            f"{slowest:.2f} s",
            "1 s at most",
            slowest <= 1,
        ),
    ]


def slowest_answer(house: HouseRules) -> float:
    """In CPU seconds. It meets each rule for the first time, as it does at the table."""
    deck, rules, *_ = load_content(content_folder(), 6, Problems())
    chance, slowest = Random(0), 0.0
    for rule in rules.values():
        game = draw_game(list("ABCDEF"), [rule], chance, house, deck)
        while not game.finished:
            seat = _seat_awaited(game)
            if seat == 0 and game.phase is not Phase.PLAY:
                sample_of.cache_clear()
            start = process_time()
            bot = make_bot("greedy" if seat else "expert", seat, deck, chance)
            action: Action = Settle()
            if game.phase is Phase.DRAFT:
                action = bot.pick(game)
            elif game.phase is Phase.SUMMARISE:
                action = Summarise(seat, Summary(bot.build(game)))
            elif game.phase is Phase.PLAY:
                action = bot.move(game)
            slowest = max(slowest, process_time() - start)
            game = apply(game, action).after
    return slowest


def _seat_awaited(game: GameState) -> int:
    if game.phase is Phase.DRAFT:
        return game.still_to_pick[0]
    return game.summaries.index(None) if game.phase is Phase.SUMMARISE else game.turn
