"""How long bots take over 1,000 games, and whether memory grows with the games."""

from bench.measure import INKREF, Result, measure


def run() -> list[Result]:
    playtest = (*INKREF, "zendo", "playtest", "--players", 4, "--jobs", 2, "--json", "--games")
    few, many = measure(*playtest, 250), measure(*playtest, 1000)
    return [
        Result(
            "1,000 four-player games on two cores",
            f"{many.seconds:.1f} s",
            "30 s at most",
            many.seconds <= 30,
        ),
        Result(
            "memory for 1,000 games against 250",
            f"{many.megabytes:.0f} MB against {few.megabytes:.0f} MB",
            "within 10%",
            many.megabytes <= 1.1 * few.megabytes,
        ),
    ]
