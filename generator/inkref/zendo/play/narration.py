"""Tells what happened in a step, and why each token moved.

It speaks only of the play that was made or tried, so it is safe to show during a game.
"""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.problems import counted, listed
from inkref.zendo.board import Play
from inkref.zendo.play.actions import (
    Agree,
    Attempt,
    CatchUp,
    Claim,
    Payment,
    Pick,
    Propose,
    Settle,
    Summarise,
)
from inkref.zendo.play.referee import Step, kind_of_play, play_name
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.reasons import Reason, why_illegal, why_legal


class Explanation(NamedTuple):
    text: str
    pieces: tuple[Play, ...]
    """Those that it speaks of, on the board as it would be after the play."""
    cards: tuple[tuple[int | None, int], ...] = ()
    """The deciding cards: whose tree, or None for the official rule, and the place in it."""


def headline(step: Step, with_secrets: bool = False) -> str:
    """`with_secrets` names the cards picked and the trees built, for a reader of the record."""
    before, action, after, _ = step
    player = before.names[before.turn if isinstance(action, Settle) else action.seat]
    match action:
        case Pick() if with_secrets:
            return f"{player} {'takes' if action.keep else 'discards'} {action.card}"
        case Pick():
            return f"{player} picks a card"
        case Summarise() if before.dealt_here and not with_secrets:
            return f"{player} has built a tree"
        case Agree():
            return f"{player} proposes nothing"
        case Summarise(summary=summary):
            tree = f"`{summary}`" if summary.tree else "no tree"
            changed = f"{player}’s tree is changed. " * action.change
            return (
                f"{changed}{player} lays out {tree} and takes {counted(summary.clauses, 'token')}"
            )
        case Attempt():
            verb = "plays" if step.placed else "tries"
            return f"{player} {verb} {play_name(action.play, action.negative)}"
        case CatchUp():
            pieces = counted(action.board.occupied.bit_count(), "piece")
            tokens = ", ".join(f"{name} {held}" for name, held in after.scores.items())
            return f"The referee catches up: {pieces}, and {player}’s turn. Tokens: {tokens}"
        case Claim():
            return f"{player} claims no {kind_of_play(action.negative)} play"
        case Propose():
            verdict = "permitted" if after.proposals[-1].permitted else "not permitted"
            play = play_name(action.play, action.negative)
            return f"{player} proposes {play}, which is {verdict}"
    if after.phase is Phase.FORCED:
        return f"{player}’s claim is beaten"
    return f"The claim stands, and {player} passes" if before.negative else "The claim stands"


def explain(step: Step) -> list[Explanation]:
    """One for each payment, such as “B pays A: this blue touches the red on c3, which …”."""
    return [_explain(step.before, payment) for payment in step.payments]


def who_won(game: GameState) -> str:
    return listed(game.winners, "and") + (" share the win" if game.winners[1:] else " wins")


def rulings_met(steps: Sequence[Step]) -> list[str]:
    """The names, in content/rulings.yaml, of the rulings that decided a payment or the result."""
    payments = [payment for step in steps for payment in step.payments]
    met: list[str] = [payment.cause for payment in payments if payment.cause != "caught"]
    met += ["empty-purse" for payment in payments if not payment.paid]
    met += ["ties" for step in steps if len(step.after.winners) > 1]
    return list(dict.fromkeys(met))


def _explain(game: GameState, payment: Payment) -> Explanation:
    payer, play = game.names[payment.payer], payment.play
    payee = "the bank" if payment.payee is None else game.names[payment.payee]
    opening = f"{payer} pays {payee}" if payment.paid else f"{payer} has no token to pay {payee}"
    if payment.cause == "beaten-claim":
        player = f"{game.names[game.turn]}’s tree"
        verdict = f"{'forbid' if game.negative else 'allow'} a {play.colour} on {play.space}"
        return Explanation(f"{opening}: the official rule and {player} both {verdict}", (play,))
    is_caught = payment.cause == "caught"
    owners: Sequence[int | None] = [payment.payer] if is_caught else [None, game.turn]
    found = [(owner, why) for owner in owners for why in _objection(game, owner, play, is_caught)]
    return Explanation(
        f"{opening}: {'; and '.join(why.text for _, why in found)}",
        tuple(dict.fromkeys(piece for _, why in found for piece in why.pieces)),
        tuple((owner, card) for owner, why in found for card in why.cards),
    )


def _objection(game: GameState, owner: int | None, play: Play, made: bool) -> list[Reason]:
    """If that tree disagrees with the piece, or with its anti-piece, one reason why."""
    summary = game.official if owner is None else game.summary_of(owner)
    whose = "the official rule" if owner is None else f"{game.names[owner]}’s tree"
    case = summary, game.board, play, game.house, whose
    if not game.negative:
        return why_illegal(*case, made)[:1]
    if play not in summary.legal_plays(game.board, game.house):
        return []
    return [why_legal(*case)]
