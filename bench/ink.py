"""How much of the paper each ink setting covers."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bench.measure import INKREF, Result, measure
from tests.printed import ink_cover


def run() -> list[Result]:
    results = []
    with TemporaryDirectory() as scratch:
        for game in ("clover", "zendo"):
            covers = {}
            for ink in ("colour", "low", "mono"):
                measure(*INKREF, "pdf", game, "--paper", "a4", "--ink", ink, "--out", scratch)
                covers[ink] = ink_cover(Path(scratch, f"{game}-a4.pdf"), dpi=100)
            measured = ", ".join(f"{ink} {cover:.1%}" for ink, cover in covers.items())
            saving = max(covers["low"], covers["mono"]) < covers["colour"] / 2
            results.append(Result(f"{game} ink cover", measured, "half of colour’s", saving))
    return results
