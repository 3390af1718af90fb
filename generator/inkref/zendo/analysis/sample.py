"""A fixed run of boards that follow no rule, and whether two trees agree on them."""

from collections.abc import Iterator
from random import Random

from inkref.zendo.board import COLOURS, Board
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.compiler import compile_rule
from inkref.zendo.judging.meaning import meaning
from inkref.zendo.tree import Tree

_BOARDS_COMPARED = 150


def sample_boards(count: int, side: int) -> Iterator[Board]:
    """From nearly empty to nearly full, and with some colours far more plentiful than others."""
    chance, size = Random(0), side * side

    def some_spaces() -> int:
        spaces = chance.getrandbits(size)
        for _ in range(chance.getrandbits(2)):
            spaces &= chance.getrandbits(size)
        return spaces if chance.getrandbits(1) else ~spaces

    for _ in range(count):
        left = some_spaces() & (1 << size) - 1
        masks = [0] * len(COLOURS)
        for colour in chance.sample(range(len(COLOURS)), len(COLOURS)):
            masks[colour] = left & some_spaces()
            left ^= masks[colour]
        yield Board(tuple(masks), side)


def agree_on_sample(one: Tree, other: Tree, house: HouseRules) -> bool:
    first, second = (compile_rule(meaning(tree), house) for tree in (one, other))
    boards = house.empty_board, *sample_boards(_BOARDS_COMPARED, house.board)
    return all(first(board.masks) == second(board.masks) for board in boards)
