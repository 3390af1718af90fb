"""Measures the clue check on labelled pairs: python -m bench.word_families PAIRS.tsv

The file has a header and three columns: keyword, clue, and same_family as 1 or 0. Its keywords
are split in two by a hash, so that the rules can be tuned on one half and judged on the other.
"""

import csv
import hashlib
import sys
from collections import Counter, defaultdict
from pathlib import Path

from inkref.clover import Verdict, check_clue


def main(path: Path) -> None:
    tallies: dict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            keyword = row["keyword"]
            half = "held-out" if hashlib.sha256(keyword.encode()).digest()[0] % 2 else "tuning"
            kind = "families" if row["same_family"] == "1" else "look-alikes"
            tallies[half, kind][check_clue(row["clue"], keyword, keyword).verdict] += 1
    for (half, kind), tally in sorted(tallies.items()):
        pairs, forbidden = tally.total(), tally[Verdict.FORBIDDEN]
        flagged = pairs - tally[Verdict.ALLOWED]
        print(
            f"{half} {kind}: {pairs} pairs, {flagged} flagged ({flagged / pairs:.1%}), "
            f"{forbidden} forbidden ({forbidden / pairs:.1%})"
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
