"""`make bench`, or `make bench ARGS="cards judging"` for some. Status 1 on a missed target."""

import importlib
import subprocess
import sys

BENCHMARKS = (
    "cards",
    "deck",
    "startup",
    "judging",
    "boards",
    "playtest",
    "clover_bot",
    "clover_lists",
    "table",
    "studio",
    "ink",
    "photos",
)


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"There is no benchmark “{unknown[0]}”. Choose from: {', '.join(BENCHMARKS)}.")
    if len(names) == 1:
        return _run(names[0])
    # A child's peak memory starts at its parent's, so one benchmark would inflate the next.
    statuses = [subprocess.call([sys.executable, "-m", "bench", n]) for n in names or BENCHMARKS]
    return int(any(statuses))


def _run(name: str) -> int:
    missed = 0
    for result in importlib.import_module(f"bench.{name}").run():
        verdict = "ok    " if result.met else "MISSED"
        print(f"{verdict} {result.what}: {result.measured} (target: {result.target})", flush=True)
        missed += not result.met
    return min(missed, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
