"""What a seat may see. Every secret of the game is kept here, and nowhere else."""

from dataclasses import replace

from inkref.clover.state import Board, GameState


def view_for(game: GameState, seat: int | None) -> GameState:
    """The game without what this seat may not know. None is someone who has no board."""
    boards = tuple(_board_for(game, at, seat) for at in range(len(game.boards)))
    open_to_seat = {b.spectator for at, b in enumerate(boards) if b.is_finished or at == seat}
    flags = (flag for flag in game.flags if game.is_finished or flag.by in open_to_seat)
    return replace(game, boards=boards, pile=(), flags=tuple(flags))


def _board_for(game: GameState, at: int, seat: int | None) -> Board:
    board = game.boards[at]
    if board.is_finished:
        return board
    if at == seat:
        return replace(board, decoys=())
    outside = Board(
        board.spectator, board.right, written=board.written, away=board.away, bot=board.bot
    )
    if game.puzzle and game.puzzle.spectator == at:
        return replace(outside, clues=board.clues, attempts=board.attempts)
    return outside
