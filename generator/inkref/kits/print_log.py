"""What the last run into a folder printed, so that `--changed` can tell what is new."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from inkref.files.nodes import FORMAT
from inkref.files.text import read_bytes
from inkref.layout.pages.changes import Printed
from inkref.problems import Spot, refusal

_MAX_LOG_BYTES = 100_000_000
_WORDS_ON_A_LOGGED_CARD = 4


@dataclass(frozen=True)
class PrintLog:
    """`keyword_cards` holds each card's four words, with "" for a line to write on."""

    seed: int = 0
    keyword_cards: list[list[str]] = field(default_factory=list)
    parts: dict[str, list[Printed]] = field(default_factory=dict)
    shuffled: list[list[str]] = field(default_factory=list)
    """The list's fours that are not cards in hand, because release 1 shuffled every list."""

    def as_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **vars(self)}).encode()


def log_path(folder: Path, game: str) -> Path:
    return folder / f".printed-{game}.json"


def read_print_logs(folder: Path, games: Iterable[str]) -> dict[str, PrintLog]:
    return {game: _read_log(log_path(folder, game)) for game in games}


def _read_log(path: Path) -> PrintLog:
    if not path.exists():
        return PrintLog()
    data = read_bytes(path, _MAX_LOG_BYTES)
    try:
        stored = json.loads(data)
        cards = [[str(word) for word in card] for card in stored["keyword_cards"]]
        parts = {
            part: [Printed(*map(str, cutout)) for cutout in cutouts]
            for part, cutouts in stored["parts"].items()
        }
        shuffled = [[str(word) for word in four] for four in stored.get("shuffled", ())]
        if stored["format"] == FORMAT and all(
            len(card) == _WORDS_ON_A_LOGGED_CARD for card in cards
        ):
            return PrintLog(int(stored["seed"]), cards, parts, shuffled)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError):
        pass
    raise refusal(
        "print-log-damaged",
        "this note of what was last printed is damaged, or is from a newer inkref",
        Spot(str(path)),
        "Delete it to print everything afresh, or choose another folder with --out.",
    )
