"""Keeps the Record of Legends in a file that survives crashes and rival writers."""

import datetime
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from inkref.clover.legends import Legend, rankings
from inkref.clover.state import MOST_DECOYS, PERFECT_SCORE, GameState
from inkref.content.clover.record import MAX_BOARDS, date_of
from inkref.files.nodes import FORMAT, Keys, Node
from inkref.files.text import read_text, tidy
from inkref.files.yaml_file import parse_yaml
from inkref.problems import InputError, Problem, Problems, Spot, refusal
from inkref.storage import write_safely

MAX_LEGENDS = 10_000

_LOCK_SECONDS = 30
_FILE = Keys("the Record of Legends", required="format games")
_GAME = Keys("a legend", required="key date players decoys score names")
_MEND = (
    "The Record of Legends is damaged, and was left as it is. "
    "Mend legends.json, or move it away to start a new Record."
)


@dataclass(frozen=True)
class Saved:
    legend: Legend
    earlier: Legend | None
    """What the Record held for this game before, if anything."""
    rank: int
    """From 1, among the games with as many players and decoys."""
    out_of: int


class LegendsFile:
    def __init__(self, data_folder: Path) -> None:
        # JSON, because a file that was cut short is never valid JSON.
        self.path = data_folder / "legends.json"

    def read(self) -> list[Legend]:
        """The games in the order they were saved. Raises an InputError if the file is damaged."""
        if not self.path.exists():
            return []
        found, legends = Problems(), []
        with found.collecting():
            root = parse_yaml(read_text(self.path, found, "utf-8"), str(self.path), found)
            games = root.fields(_FILE, found)["games"].items(MAX_LEGENDS)
            legends = [_legend(node, found) for node in games]
        if found.has_errors:
            raise InputError(*map(_as_damage, found))
        return legends

    def add(self, game: GameState, former_keys: Collection[str] = ()) -> Saved:
        """Save a finished game. A game that is there already is updated, never counted twice."""
        legend = _legend_of(game)
        with self._held():
            return self._add(legend, {legend.key, *former_keys})

    def correct(self, game: GameState, former_keys: Collection[str] = ()) -> bool:
        """Update a finished game only if it is there already, and say whether that changed it."""
        legend = _legend_of(game)
        keys = {legend.key, *former_keys}
        with self._held():
            if not any(old.key in keys for old in self.read()):
                return False
            saved = self._add(legend, keys)
        return saved.earlier != saved.legend

    def remove(self, keys: Collection[str]) -> None:
        with self._held():
            self._write([legend for legend in self.read() if legend.key not in keys])

    @contextmanager
    def _held(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                yield
        except Timeout:
            message = "another program is holding the Record of Legends"
            raise refusal(
                "file-in-use", message, Spot(str(self.path)), "Close it, and save again."
            ) from None

    def _add(self, legend: Legend, keys: Collection[str]) -> Saved:
        legends = self.read()
        earlier = next((old for old in legends if old.key in keys), None)
        if earlier:
            legend = legends[legends.index(earlier)] = replace(legend, date=earlier.date)
        else:
            legends.append(legend)
        if legend != earlier:
            self._write(legends)
        rivals = rankings(legends)[legend.players, legend.decoys]
        return Saved(legend, earlier, rivals.index(legend) + 1, len(rivals))

    def _write(self, legends: list[Legend]) -> None:
        if len(legends) > MAX_LEGENDS:
            message = f"the Record of Legends is full, with {MAX_LEGENDS:,} games"
            raise refusal(
                "over-limit", message, Spot(str(self.path)), "Move it away to start a new one."
            )
        lines = ",\n".join(f"  {json.dumps(asdict(one), ensure_ascii=False)}" for one in legends)
        write_safely(self.path, f'{{"format": {FORMAT}, "games": [\n{lines}\n]}}\n'.encode())


def _legend_of(game: GameState) -> Legend:
    legend = Legend.of(game, datetime.date.today().isoformat())
    return replace(legend, names=tuple(map(tidy, legend.names)))


def _as_damage(problem: Problem) -> Problem:
    """The YAML reader gives JSON its line numbers and forgives a stray comma, but is no concern
    of the user's."""
    if problem.kind.startswith("yaml-") or problem.kind == "value-shape":
        problem = replace(problem, kind="file-damaged", message="this file is cut short or garbled")
    return replace(problem, remedy=_MEND)


def _legend(node: Node, problems: Problems) -> Legend:
    fields = node.fields(_GAME, problems)
    players = fields["players"].integer(1, MAX_BOARDS)
    return Legend(
        key=fields["key"].text(),
        date=date_of(fields["date"]),
        players=players,
        decoys=fields["decoys"].integer(0, MOST_DECOYS),
        score=fields["score"].integer(0, PERFECT_SCORE * players),
        names=tuple(name.text() for name in fields["names"].items()),
    )
