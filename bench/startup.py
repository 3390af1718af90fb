"""How soon `zendo check` answers."""

import sys

from bench.measure import INKREF, Result, measure


def run() -> list[Result]:
    floor = measure(sys.executable, "-c", "import click, yaml", repeats=15).seconds
    check = measure(*INKREF, "zendo", "check", "not red next to blue", repeats=15).seconds
    measured = f"{check * 1000:.0f} ms, {check / floor:.1f} × importing click and yaml"
    return [Result("zendo check", measured, "4 ×", check <= 4 * floor)]
