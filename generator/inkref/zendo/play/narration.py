"""Tells what happened in a step, and why each token moved.

It quotes the parts of trees and never paraphrases them, so it is safe to show during a game.
"""

from collections.abc import Sequence
from typing import NamedTuple

from inkref.problems import counted, listed
from inkref.zendo.board import Play
from inkref.zendo.play.actions import (
    Agree,
    Attempt,
    Claim,
    Payment,
    Pick,
    Propose,
    Settle,
    Summarise,
)
from inkref.zendo.play.referee import Step, kind_of_play, play_name
from inkref.zendo.play.state import GameState, Phase
from inkref.zendo.summary import Summary


class Explanation(NamedTuple):
    """`pieces` are the offending ones, on the board as it would be after the play."""

    text: str
    pieces: tuple[Play, ...] = ()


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
    """One explanation for each payment, such as “B pays A: green c3 breaks `not Green`”."""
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
    payer = game.names[payment.payer]
    payee = "the bank" if payment.payee is None else game.names[payment.payee]
    opening = f"{payer} pays {payee}" if payment.paid else f"{payer} has no token to pay {payee}"
    match payment.cause:
        case "beaten-claim":
            reasons = [Explanation(f"{play_name(payment.play, game.negative)} is permitted")]
        case "caught":
            reasons = _objections(game, game.summary_of(payment.payer), payment.play, "")
        case _:
            own = f" in {game.names[game.turn]}’s summary"
            reasons = [
                *_objections(game, game.official, payment.play, " in the official rule"),
                *_objections(game, game.summary_of(game.turn), payment.play, own),
            ]
    pieces = dict.fromkeys(piece for reason in reasons for piece in reason.pieces)
    return Explanation(f"{opening}: {'; '.join(r.text for r in reasons)}", tuple(pieces))


def _objections(game: GameState, summary: Summary, play: Play, whose: str) -> list[Explanation]:
    """How the summary disagrees with a piece on that space, or with an anti-piece."""
    breaches = summary.breaches(game.board, play, game.house)
    if game.negative:
        tree = f"`{summary}`" if summary.tree else "the empty tree"
        return [] if breaches else [Explanation(f"{play} is legal by {tree}{whose}")]
    return [
        Explanation(
            f"{'' if play in breach.pieces else f'after {play}, '}{breach}{whose}", breach.pieces
        )
        for breach in breaches
    ]
