"""A seat's view of the game, and a ruling on a clue, in the form that the pages draw."""

from inkref.clover import Ruling, Verdict
from inkref.clover.cards import Card, pairs_of
from inkref.clover.state import Board, GameState, Puzzle
from inkref.problems import counted, quoted
from inkref.table.session.form import Json

ATTEMPT_NAMES = ("First attempt", "Second attempt")

_HEADINGS = {Verdict.DOUBTFUL: "doubtful: the table decides"}
_TYPE_THE_OTHER = "Type the other keyword too."


def worded_ruling(ruling: Ruling, only_keyword: str | None = None) -> Json:
    """One keyword is enough to forbid a clue, but not to allow it."""
    if only_keyword and ruling.verdict == Verdict.ALLOWED:
        return {"hint": f"No link found to {quoted(only_keyword)}. {_TYPE_THE_OTHER}"}
    return {
        "verdict": ruling.verdict,
        "heading": _HEADINGS.get(ruling.verdict, ruling.verdict),
        "reason": ruling.reason,
        "hint": _TYPE_THE_OTHER if only_keyword and ruling.verdict == Verdict.DOUBTFUL else None,
    }


def draw_game(seen: GameState) -> Json:
    """`seen` has been through `view_for`, so it has no secrets left in it."""
    return {
        "decoys": seen.decoys,
        "language": seen.language,
        "withBots": seen.with_bots,
        "total": seen.total,
        "maximum": seen.maximum,
        "boards": [_draw_board(board) for board in seen.boards],
        "toWrite": seen.still_to_write,
        "nextSpectator": seen.next_spectator,
        "flags": [flag._asdict() for flag in seen.flags],
        "puzzle": _draw_puzzle(seen, seen.puzzle) if seen.puzzle else None,
    }


def quarter_turns(card: Card) -> int:
    """Counted from the way in which its words come first, which says nothing of the solution."""
    return min(card.turns()).turns().index(card)


def _draw_board(board: Board) -> Json:
    return {
        "name": board.spectator,
        "away": board.away,
        "bot": board.bot,
        "right": board.counts,
        "score": board.score,
        "scored": board.is_finished,
        "perfect": board.is_perfect,
        "outcome": _outcome(board),
        "written": board.written,
        "solution": board.solution,
        "clues": board.clues,
        "attempts": board.attempts,
        "cards": board.cards,
        "decoys": board.decoys,
    }


def _draw_puzzle(seen: GameState, puzzle: Puzzle) -> Json:
    return {
        "spectator": puzzle.spectator,
        "decider": seen.decider,
        "isOpen": seen.open_puzzle is not None,
        "cards": [{"words": card, "turn": quarter_turns(card)} for card in puzzle.cards],
        "spaces": puzzle.spaces,
        "kept": puzzle.kept,
        "knownWrong": puzzle.known_wrong(seen.boards[puzzle.spectator].attempts),
        "pairs": pairs_of(puzzle.outer_words),
    }


def _outcome(board: Board) -> str:
    points = counted(board.score, "point")
    match board.counts:
        case _ if board.is_perfect:
            return f"{points}: right first time!"
        case (first, second):
            return f"{points}: {first} right, then {second}"
        case (first,):
            return f"{first} right. Take the wrong cards off."
    if board.away:
        return "Has left the game"
    return "Words kept, and hidden" if board.written else "Not scored yet"
