"""Spreads work over processes, keeping its order, with only a little in flight at a time."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from inkref.problems import refusal

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_BATCH = 8
_BATCHES_AHEAD = 3
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Processes that last from one piece of work to the next, and so keep what they learn."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            with _holding_ctrl_c():
                self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        waiting = iter(tasks)
        batches = iter(lambda: list(islice(waiting, _BATCH)), [])
        if self._jobs == 1:
            for task in waiting:
                yield from _work_through(work, [task])
            return
        try:
            first = islice(batches, self._jobs * _BATCHES_AHEAD)
            pending = deque(self._submit(work, batch) for batch in first)
            while pending:
                yield from pending.popleft().result()
                if batch := next(batches, None):
                    pending.append(self._submit(work, batch))
        except BrokenProcessPool:
            message = "a process that was playing games has been stopped from outside"
            raise refusal(
                "worker-stopped", message, remedy="If memory is short, try fewer --jobs."
            ) from None

    def _submit(self, work: Callable[[Task], Outcome], batch: list[Task]) -> Future[list[Outcome]]:
        if not self._pool:
            # Spawning is the one way to start a process that every system has.
            spawning = multiprocessing.get_context("spawn")
            with _holding_ctrl_c():
                self._pool = ProcessPoolExecutor(self._jobs, spawning, _follow_parent)
        with _holding_ctrl_c():  # A process may start here.
            return self._pool.submit(_work_through, work, batch)


def _work_through(work: Callable[[Task], Outcome], batch: list[Task]) -> list[Outcome]:
    """A game makes thousands of objects and no cycles, so looking for them often is time lost."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return list(map(work, batch))
    finally:
        gc.set_threshold(*usual)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Ctrl-C waits for the end of the block, and never reaches a process started inside it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    can_block = hasattr(signal, "pthread_sigmask")  # Windows cannot.
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if can_block else set()
    try:
        yield
    finally:
        if can_block:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        signal.signal(signal.SIGINT, handler)
        if heard:
            signal.raise_signal(signal.SIGINT)
