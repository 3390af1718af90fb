"""Hands out a playtest's work, and tells whoever is watching how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from inkref.playtest.workers import Outcome, Task, Workers


class Progress(NamedTuple):
    """`stage` is a label for people. Each stage counts from 0, and ends with `done == total`."""

    stage: str
    done: int
    total: int


class Stage:
    """`total` is the most work that the stage may need. It often needs less, and skips ahead."""

    def __init__(
        self, workers: Workers, name: str, total: int, watcher: Callable[[Progress], object]
    ) -> None:
        self.workers, self._watcher = workers, watcher
        self._progress = Progress(name, 0, max(total, 1))
        watcher(self._progress)

    def map(self, work: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        for outcome in self.workers.map(work, tasks):
            self.advance()
            yield outcome

    def advance(self) -> None:
        self._reach(min(self._progress.done + 1, self._progress.total - 1))

    def finish(self) -> None:
        self._reach(self._progress.total)

    def _reach(self, done: int) -> None:
        self._progress = self._progress._replace(done=done)
        self._watcher(self._progress)


NewStage = Callable[[str, int], Stage]
"""From a stage's name and its total."""
