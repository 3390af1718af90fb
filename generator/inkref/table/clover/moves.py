"""Turns a request into the referee's action, and says in words what was done."""

from inkref.clover.actions import (
    Action,
    Amend,
    Flag,
    Guess,
    Join,
    Leave,
    NextBoard,
    Place,
    Recall,
    Reopen,
    Rescore,
    Score,
    Turn,
    Write,
)
from inkref.clover.cards import CARDS, WORDS_ON_A_CARD
from inkref.clover.state import GameState
from inkref.problems import counted
from inkref.table.clover.drawing import quarter_turns
from inkref.table.session.form import Form

OWN_MOVES = {
    **dict.fromkeys(("write", "reopen", "flag", "plan", "show"), "seat"),
    **dict.fromkeys(("score", "rescore"), "board"),
}
"""Those that only a board's owner makes, each with the field that names the board."""
MOVES = (
    *OWN_MOVES,
    *("lay-out", "next", "place", "turn", "guess", "ask", "join", "leave", "amend", "timer"),
)


def action_of(move: Form, game: GameState) -> Action:
    def seat(key: str) -> int:
        return move.number(key, range(len(game.boards)))

    def player() -> int | None:
        return seat("player") if move.has("player") else None

    match move.choice("do", MOVES):
        case "write":
            return _write(move, game, seat("seat"))
        case "reopen":
            return Reopen(seat("seat"))
        case "flag":
            return Flag(seat("seat"), move.text("keyword"), move.text("reason"))
        case "score":
            return Score(seat("board"), move.number("right", range(CARDS + 1)))
        case "rescore":
            return Rescore(seat("board"), tuple(move.items("right", int)))
        case "lay-out":
            attempts = (Form(attempt).texts("words") for attempt in move.items("attempts", dict))
            return Recall(seat("board"), tuple(attempts))
        case "next":
            return NextBoard()
        case "place":
            space = move.number("space") if move.has("space") else None
            return Place(player(), move.number("card"), space)
        case "turn":
            return _turn(move, game, player())
        case "guess":
            return Guess(player(), move.is_set("standingIn"))
        case "amend":
            return Amend(move.texts("names"), move.number("decoys"))
        case "join":
            return Join(move.text("name"), move.is_set("bot"))
    return Leave(seat("board"))


def told(action: Action, after: GameState) -> str:
    """In words that anyone may see."""
    names, puzzle = after.names, after.puzzle
    match action:
        case Write(seat):
            words = "clues" if after.dealt_here else "keywords and clues"
            return f"{names[seat]} enters {words}"
        case Reopen(seat):
            return f"{names[seat]} is changing a clue"
        case Flag(seat):
            return f"{names[seat]} flags a keyword"
        case Score(seat, right):
            return f"{counted(right, 'card')} right on {names[seat]}’s board"
        case Rescore(seat):
            return f"The score of {names[seat]}’s board is corrected"
        case Recall(seat):
            return f"The attempts on {names[seat]}’s board are entered"
        case Place(seat) | Turn(seat):
            who = "The team" if seat is None else names[seat]
            return f"{who} {'moves' if isinstance(action, Place) else 'turns'} a card"
        case Amend():
            return "The names or the decoys are corrected"
        case Join(name):
            return f"{name} joins"
        case Leave(seat):
            return f"{names[seat]} leaves"
    assert puzzle is not None
    board = f"{names[puzzle.spectator]}’s board"
    if isinstance(action, Guess):
        return f"{counted(sum(puzzle.kept), 'card')} right on {board}"
    return f"The team starts on {board}"


def changes_hidden_words(move: Form) -> bool:
    """A screen that cannot see the kept words sends only those that are to change."""
    return move.is_set("changesOnly")


def _write(move: Form, game: GameState, seat: int) -> Write:
    if game.dealt_here:
        return Write(seat, move.texts("clues"))

    def words(key: str, kept: tuple[str, ...]) -> tuple[str, ...]:
        typed = move.texts(key)
        if changes_hidden_words(move) and len(typed) == len(kept):
            return tuple(new or old for new, old in zip(typed, kept, strict=True))
        return typed if any(typed) else ()

    board = game.boards[seat]
    clues, solution = words("clues", board.clues), words("solution", board.solution)
    return Write(seat, clues, solution, move.is_set("keepAttempts"))


def _turn(move: Form, game: GameState, player: int | None) -> Turn:
    """A request says how the card is to lie, so two people who turn it at once agree."""
    card, wanted = move.number("card"), move.number("turn", range(WORDS_ON_A_CARD))
    cards = game.puzzle.cards if game.puzzle else ()
    return Turn(player, card, wanted - quarter_turns(cards[card]) if card < len(cards) else 0)
