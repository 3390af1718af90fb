"""`legal_plays` against the plain set-based reading that the tests hold it to."""

from random import Random
from time import process_time

from bench.measure import Result
from inkref.zendo import HouseRules, Summary
from tests.zendo import plain_reading
from tests.zendo.samples import random_board, random_tree

TREES, BOARDS, PLAIN_BOARDS = 60, 2000, 12


def run() -> list[Result]:
    chance, house = Random(0), HouseRules()
    summaries: list[Summary] = []
    while len(summaries) < TREES:
        if 4 <= (summary := Summary(random_tree(chance, depth=3))).clauses <= 7:
            summaries.append(summary)
    boards = [random_board(chance) for _ in range(BOARDS)]

    start = process_time()
    for summary in summaries:  # Each tree's first call compiles it, and that is timed too.
        for board in boards:
            len(summary.legal_plays(board, house))
    fast = (process_time() - start) / (TREES * BOARDS)

    start = process_time()
    for summary in summaries:
        for board in chance.sample(boards, PLAIN_BOARDS):
            plain_reading.legal_plays(summary, board, house)
    plain = (process_time() - start) / (TREES * PLAIN_BOARDS)

    measured = f"{fast * 1e6:.1f} µs a board, {plain / fast:.0f} × the plain reading’s speed"
    return [Result("legal_plays", measured, "200 ×", plain / fast >= 200)]
