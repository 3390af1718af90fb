from itertools import permutations

import numpy as np
import pytest

from inkref.camera.zendo.forest import Forest
from inkref.photo.matching import cheapest_matching

NO = np.inf


@pytest.mark.parametrize("seed", range(20))
def test_no_matching_is_cheaper(seed):
    costs = np.random.default_rng(seed).random((3, 4)) * 9

    def total(columns):
        return sum(3 if at is None else costs[row, at] for row, at in enumerate(columns))

    found = cheapest_matching(costs, 3)
    least = min(map(total, permutations([0, 1, 2, 3, None, None, None], 3)))
    assert total(map(found.get, range(3))) == pytest.approx(least)


def test_a_spare_takes_no_branch_from_a_whole_tree():
    # Card 0 has cards 1 and 2 below it. A socket of the spare, card 3, is nearer to card 2.
    costs = [[NO, 0.5, NO, NO], [NO, NO, 1, NO], [NO, NO, 0.3, NO], [NO] * 4]
    forest = Forest(np.array(costs), [0, 0, 3, 3])
    assert forest.below == {0: 1, 1: 2}
    assert not forest.is_contested(1)


def test_two_cards_that_fit_as_well_are_contested():
    assert Forest(np.array([[NO, 0.5, 0.6]]), [0]).is_contested(0)
