"""Boards and trees, drawn in text or given as JSON."""

from collections.abc import Callable, Collection, Iterable, Iterator

from inkref.zendo.analysis.comparison import Example
from inkref.zendo.board import COLOURS, GRIDS, Board, Grid, Play
from inkref.zendo.judging.cases import Case
from inkref.zendo.reasons import Reason
from inkref.zendo.summary import Trees
from inkref.zendo.tree import Tree


def draw_tree(tree: Tree) -> str:
    return "\n".join(f"  {line}" for line in _branches(tree))


def draw_board(board: Board, play: Play | None = None, reasons: Iterable[Reason] = ()) -> str:
    """The board after the play, which stands in [ ]. The pieces of `reasons` have a ! by them."""
    after = board.after(play) if play else board
    flagged = {piece.space for reason in reasons for piece in reason.pieces}

    def cell(space: str) -> str:
        letter = after.letter_at(space)
        piece = f"[{letter}]" if play and play.space == space else f" {letter}"
        return piece + "!" * (space in flagged)

    return _drawn(GRIDS[board.side], cell, width=4)


def reason_lines(reasons: Iterable[Reason]) -> list[str]:
    return [f"  {reason.sentence}" for reason in reasons]


def draw_legal_map(board: Board, legal: Collection[Play]) -> str:
    """Each empty space lists its legal colours in small letters."""

    def cell(space: str) -> str:
        if board.colour_at(space):
            return f"({board.letter_at(space)})"
        return "".join(c[0] if Play(c, space) in legal else "." for c in COLOURS)

    return _drawn(GRIDS[board.side], cell, width=6)


def readings(trees: Trees) -> str:
    return "\n".join(f"{name.capitalize()}: {str(t) or '(empty)'}" for name, t in trees.items())


def side_by_side(drawings: list[str]) -> str:
    width = 10 + 4 * (drawings[0].count("\n") - 1)  # Each has a heading, its rows and the letters.
    rows = zip(*(drawing.splitlines() for drawing in drawings), strict=True)
    return "\n".join("".join(line.ljust(width) for line in row).rstrip() for row in rows)


def case_as_json(case: Case | Example | None) -> dict[str, str] | None:
    return {"board": str(case.board), "play": str(case.play)} if case else None


def _drawn(grid: Grid, cell: Callable[[str], str], width: int) -> str:
    rows = [
        f"  {row[0][1]} " + "".join(cell(space).ljust(width) for space in row)
        for row in grid.rows_from_north
    ]
    columns = "    " + "".join(f" {column}".ljust(width) for column in grid.columns)
    return "\n".join(line.rstrip() for line in (*rows, columns))


def _branches(tree: Tree) -> Iterator[str]:
    return branches(tree.card.name, [_branches(part) for part in tree.parts])


def branches(name: str, parts: list[Iterator[str]]) -> Iterator[str]:
    """The lines of a card, above those of each of its parts."""
    yield name
    for position, part in enumerate(parts, 1):
        first, rest = ("└─ ", "   ") if position == len(parts) else ("├─ ", "│  ")
        for number, line in enumerate(part):
            yield (rest if number else first) + line
