"""A game that went on without the referee: ruling on one play, and catching up with it."""

from inkref.problems import refusal
from inkref.table.session.form import Form, Json
from inkref.table.zendo.event import Event
from inkref.zendo import Play
from inkref.zendo.play.actions import MOST_TOKENS, Attempt, CatchUp
from inkref.zendo.play.referee import apply, play_name
from inkref.zendo.play.state import GameState


def read_catch_up(move: Form, game: GameState) -> CatchUp:
    tokens = move.items("tokens", int)
    if len(tokens) != len(game.names) or not all(0 <= held <= MOST_TOKENS for held in tokens):
        message = f"each player has from 0 to {MOST_TOKENS} tokens"
        raise refusal("number-invalid", message, remedy="Count them again.")

    def plays(key: str) -> list[Play]:
        return [Play.parse(text, game.house.board) for text in move.texts(key)]

    board = game.house.empty_board
    for piece in plays("pieces"):
        board = board.after(piece)
    turn, negative = move.number("turn", game.seats), move.is_set("negative")
    in_round = move.number("round") if game.last_round else None
    return CatchUp(turn, board, tuple(plays("antiPieces")), tuple(tokens), negative, in_round)


def disputed_play(move: Form, position: CatchUp) -> Attempt:
    play = Play.parse(move.text("play"), position.board.side)
    return Attempt(position.seat, play, position.negative)


def catch_up_to(game: GameState) -> CatchUp:
    anti_pieces, in_round = tuple(game.anti_pieces), game.last_round and game.round
    return CatchUp(game.turn, game.board, anti_pieces, game.tokens, game.negative, in_round)


def ruling(question: Form, game: GameState) -> Json:
    """Nobody has counted the tokens yet, so everyone is taken to have one to pay with."""
    position = read_catch_up(
        Form(question.fields | {"tokens": [1] * len(game.names), "round": 1}), game
    )
    attempt = disputed_play(question, position)
    step = apply(apply(game, position).after, attempt)
    player, play = game.names[attempt.seat], play_name(attempt.play, attempt.negative)
    if not step.placed:
        headline = f"{player} may not play {play}."
    else:
        judged = "a piece there would break" if attempt.negative else "it breaks neither"
        both = "both the official rule and" if attempt.negative else "the official rule nor"
        headline = f"{player} may play {play}: {judged} {both} {player}’s tree."
        headline += "" if step.payments else " Nobody pays."
    return Event((step,)).told | {"permitted": step.placed, "headline": headline}
