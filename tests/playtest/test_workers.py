import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from unittest.mock import patch

import pytest

from inkref.playtest import workers
from inkref.playtest.workers import Workers
from inkref.problems import InputError
from tests.needs import unix_only


def in_parallel(work, tasks, jobs):
    with Workers(jobs) as pool:
        yield from pool.map(work, tasks)


def test_outcomes_keep_their_order():
    assert list(in_parallel(abs, range(0, -100, -1), jobs=2)) == list(range(100))


def test_endless_work_is_taken_a_little_at_a_time_and_stops_when_closed():
    tasks = count()
    outcomes = in_parallel(abs, tasks, jobs=2)
    assert list(islice(outcomes, 500))[-1] == 499
    outcomes.close()
    assert next(tasks) < 600
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(InputError, match="stopped from outside"):
        list(in_parallel(os._exit, [1], jobs=2))


@unix_only
def test_ctrl_c_while_the_processes_start_is_not_lost():
    class Interrupting(ProcessPoolExecutor):
        def submit(self, *arguments):
            os.kill(os.getpid(), signal.SIGINT)
            return super().submit(*arguments)

    # A test run in the background is deaf to Ctrl-C.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with (
            patch.object(workers, "ProcessPoolExecutor", Interrupting),
            pytest.raises(KeyboardInterrupt),
        ):
            list(in_parallel(abs, range(100), jobs=2))
    finally:
        signal.signal(signal.SIGINT, usual)
    assert multiprocessing.active_children() == []
