"""The one state machine that records, bots and the browser all drive."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from inkref.problems import InputError, Spot, listed, located_at, refusal
from inkref.zendo.board import Play
from inkref.zendo.judging.plays import Plays
from inkref.zendo.play.actions import (
    Action,
    Agree,
    Attempt,
    CatchUp,
    Cause,
    Claim,
    Payment,
    Pick,
    Propose,
    Settle,
    Summarise,
)
from inkref.zendo.play.hand import check_against_hand
from inkref.zendo.play.state import GameState, Phase, Proposal, check_places

T = TypeVar("T")


class Step(NamedTuple):
    """An action, the game on either side of it, and what it made anyone owe, in order."""

    before: GameState
    action: Action
    after: GameState
    payments: tuple[Payment, ...]

    @property
    def placed(self) -> bool:
        """Whether a piece or an anti-piece went on the board. A failed attempt keeps the turn."""
        return isinstance(self.action, Attempt) and self.after.turn != self.before.turn


def apply(game: GameState, action: Action) -> Step:
    """Take the action. A wrong move raises InputError, which says what was expected."""
    payments: list[Payment] = []
    match action, game.phase:
        case Pick(), Phase.DRAFT:
            after = _pick(game, action)
        case Summarise(change=True), _:
            after = _summarise(_without_summary(game, action.seat), action)
        case Summarise(), Phase.SUMMARISE:
            after = _summarise(game, action)
        case Attempt(), Phase.PLAY | Phase.FORCED:
            after = _attempt(game if game.begun else game.changed(begun=True), action, payments)
        case Claim(), Phase.PLAY:
            _require_turn(game, action)
            after = game.changed(phase=Phase.PROPOSE, begun=True)
        case Propose(), Phase.PROPOSE:
            after = _propose(game, action, payments)
        case Agree(), _:
            after = _agree(game, action.seat)
        case Settle(), Phase.PROPOSE:
            after = _settle(game, payments)
        case CatchUp(), Phase.PLAY | Phase.PROPOSE | Phase.FORCED:
            after = _catch_up(game, action)
        case _, Phase.OVER:
            why = "Every player has passed, one after another."
            if game.passes < len(game.names):
                why = f"A short game of {len(game.names)} players has {game.last_round} rounds."
            raise refusal("game-over", "the game is over", remedy=why)
        case Propose() | Settle(), Phase.PLAY | Phase.FORCED:
            raise _wrong_move(game, "no claim is open")
        case _:
            raise _wrong_move(game, "this cannot happen now")
    return Step(game, action, after, tuple(payments))


def advance(game: GameState, action: Action) -> tuple[Step, ...]:
    """Take the action, and settle a claim that every rival has now answered."""
    step = apply(game, action)
    if step.after.phase is Phase.PROPOSE and not step.after.still_to_answer:
        return step, apply(step.after, Settle())
    return (step,)


def play_written(game: GameState, moves: Sequence[tuple[Action, Spot]]) -> list[tuple[Step, Spot]]:
    """Returns the steps of moves as people write them, each with its place.

    Nobody writes that a claim is settled: the next move that is no proposal does it, or the end.
    """
    steps: list[tuple[Step, Spot]] = []
    for (action, spot), following in zip_longest(moves, moves[1:]):
        with located_at(spot):
            steps.append((step := apply(game, action), spot))
        is_answered = following and isinstance(following[0], Propose | CatchUp)
        if step.after.phase is Phase.PROPOSE and not is_answered:
            steps.append((step := apply(step.after, Settle()), spot))
        game = step.after
    return steps


def expected(game: GameState) -> str:
    """What the game waits for. It gives away nothing that the table cannot see."""
    player = game.names[game.turn]
    kind = kind_of_play(game.negative)
    match game.phase:
        case Phase.DRAFT:
            return f"{_named(game, game.still_to_pick)} to pick a card"
        case Phase.SUMMARISE:
            waiting = [seat for seat in game.seats if game.summaries[seat] is None]
            return f"{_named(game, waiting)} to lay out a summary"
        case Phase.PLAY:
            return f"{player} to make a {kind} play, or to claim “no {kind} play”"
        case Phase.PROPOSE:
            return f"the others to propose a {kind} play for {player}, or to let the claim stand"
        case Phase.FORCED:
            plays = [play_name(play, game.negative) for play in game.forced_plays]
            return f"{player} to play {listed(plays, 'or')}, as proposed"
        case Phase.OVER:
            return "nothing more"


def kind_of_play(negative: bool) -> str:
    return "negative" if negative else "positive"


def play_name(play: Play, negative: bool) -> str:
    return f"anti {play}" if negative else str(play)


def _pick(game: GameState, pick: Pick) -> GameState:
    if pick.seat not in game.still_to_pick:
        raise _wrong_move(game, "this player has already picked in this round")
    hand = list(game.hands[pick.seat])
    if pick.card not in hand:
        raise _wrong_move(game, f"{pick.card} is not in {game.names[pick.seat]}’s hand")
    hand.remove(pick.card)
    hands = _with(game.hands, pick.seat, tuple(hand))
    if game.still_to_pick == [pick.seat]:
        hands = (hands[-1], *hands[:-1])  # To the left is the next player clockwise.
    taken = (*(game.drafted[pick.seat] or ()), *[pick.card] * pick.keep)
    phase = Phase.DRAFT if any(hands) else Phase.SUMMARISE
    return game.changed(phase=phase, hands=hands, drafted=_with(game.drafted, pick.seat, taken))


def _summarise(game: GameState, action: Summarise) -> GameState:
    seat, summary = action.seat, action.summary
    if seat not in game.seats or game.summaries[seat] is not None:
        raise _wrong_move(game, "this player has no summary to lay out")
    drafted = action.drafted if game.drafted[seat] is None else game.drafted[seat]
    if (cards := max(summary.clauses, len(drafted or ()))) > game.house.hand:
        raise refusal(
            "draft-invalid",
            f"a player drafts at most {game.house.hand} clause cards, and this is {cards}",
            remedy="Check it against the cards on the table. Numbers count, and glue does not.",
        )
    check_places(summary.clause_cards, game.house)
    if drafted is not None:
        check_against_hand(summary, drafted)
    summaries = _with(game.summaries, seat, summary)
    return game.changed(
        phase=Phase.PLAY if all(summaries) else Phase.SUMMARISE,
        summaries=summaries,
        drafted=_with(game.drafted, seat, drafted),
        tokens=_with(game.tokens, seat, summary.clauses),
        bank=game.bank - summary.clauses,
    )


def _without_summary(game: GameState, seat: int) -> GameState:
    if game.summaries[seat] is None:
        raise refusal(
            "move-invalid", f"{game.names[seat]} has no tree to change", remedy="Enter it first."
        )
    if not game.trees_may_change:
        remedy = "Everyone has seen it." if game.dealt_here else "Undo every play and claim first."
        raise refusal("move-invalid", "a tree cannot change once play has begun", remedy=remedy)
    return game.changed(
        summaries=_with(game.summaries, seat, None),
        drafted=game.drafted if game.dealt_here else _with(game.drafted, seat, None),
        bank=game.bank + game.tokens[seat],
    )


def _attempt(game: GameState, attempt: Attempt, payments: list[Payment]) -> GameState:
    play = attempt.play
    _require_turn(game, attempt)
    _require_possible(game, play)
    if game.phase is Phase.FORCED and play not in game.forced_plays:
        raise _wrong_move(game, f"{play_name(play, game.negative)} is not a permitted proposal")
    if play not in game.permitted_plays():
        return _pay(game, game.turn, None, "not-permitted", play, payments)
    for rival in game.rivals:
        if play in game.plays_that_catch(rival):
            game = _pay(game, rival, game.turn, "caught", play, payments)
    if game.negative:
        game = game.changed(anti_pieces=game.anti_pieces | {play})
    else:
        board = game.board.after(play)
        game = game.changed(board=board, anti_pieces=game.anti_pieces & Plays.open_on(board))
    return _next_turn(game, passes=0)


def _propose(game: GameState, offer: Propose, payments: list[Payment]) -> GameState:
    if offer.seat == game.turn:
        raise _wrong_move(game, "the claimant cannot propose a play")
    if offer.seat not in game.still_to_propose:
        raise _wrong_move(game, "each player may propose only one play")
    _require_kind(game, offer.negative)
    _require_possible(game, offer.play)
    proposal = Proposal(offer.seat, offer.play, offer.play in game.permitted_plays())
    game = game.changed(proposals=(*game.proposals, proposal))
    if proposal.permitted:
        return game
    return _pay(game, offer.seat, None, "bad-proposal", offer.play, payments)


def _agree(game: GameState, seat: int) -> GameState:
    if seat not in game.still_to_answer:
        raise _wrong_move(game, f"{game.names[seat]} has no claim to answer")
    return game.changed(agreed=(*game.agreed, seat))


def _settle(game: GameState, payments: list[Payment]) -> GameState:
    if play := next((each.play for each in game.proposals if each.permitted), None):
        forced = game.changed(phase=Phase.FORCED)
        return _pay(forced, game.turn, None, "beaten-claim", play, payments)
    if game.negative:
        return _next_turn(game, game.passes + 1)
    return game.changed(phase=Phase.PLAY, negative=True, proposals=(), agreed=())


def _catch_up(game: GameState, now: CatchUp) -> GameState:
    """An open claim and the passes so far are forgotten."""
    game.house.require_size_of(now.board)
    for anti in now.anti_pieces:
        if now.board.colour_at(anti.space):
            message = f"{anti.space} holds a piece, so it cannot hold an anti-piece"
            raise refusal("space-taken", message, remedy="Leave the anti-piece out.")
    if game.last_round:
        if now.round not in range(1, game.last_round + 1):
            remedy = f"Say which round it is, from 1 to {game.last_round}."
            raise refusal("move-invalid", "a short game counts its rounds", remedy=remedy)
        game = game.changed(round=now.round)
    return game.changed(
        phase=Phase.PLAY,
        board=now.board,
        anti_pieces=Plays.of(now.anti_pieces, now.board.side),
        tokens=now.tokens,
        bank=game.bank + sum(game.tokens) - sum(now.tokens),
        turn=now.seat,
        negative=now.negative or game.anti_pieces_only,
        proposals=(),
        agreed=(),
        passes=0,
        begun=True,
    )


def _next_turn(game: GameState, passes: int) -> GameState:
    phase = Phase.OVER if passes == len(game.names) else Phase.PLAY
    turn = (game.turn + 1) % len(game.names)
    is_short = game.house.length == "short"
    if turn == 0 and is_short:
        is_last = game.round == game.last_round
        phase, game = (Phase.OVER, game) if is_last else (phase, game.changed(round=game.round + 1))
    negative = is_short and game.anti_pieces_only
    return game.changed(
        phase=phase, turn=turn, negative=negative, proposals=(), agreed=(), passes=passes
    )


def _pay(
    game: GameState,
    payer: int,
    payee: int | None,
    cause: Cause,
    play: Play,
    payments: list[Payment],
) -> GameState:
    payments.append(Payment(payer, payee, cause, play, paid=game.tokens[payer] > 0))
    if not game.tokens[payer]:
        return game
    tokens = _with(game.tokens, payer, game.tokens[payer] - 1)
    if payee is None:
        return game.changed(tokens=tokens, bank=game.bank + 1)
    return game.changed(tokens=_with(tokens, payee, tokens[payee] + 1))


def _require_turn(game: GameState, action: Attempt | Claim) -> None:
    if action.seat != game.turn:
        raise _wrong_move(game, f"it is {game.names[game.turn]}’s turn")
    _require_kind(game, action.negative)


def _require_kind(game: GameState, negative: bool) -> None:
    if negative and not game.negative:
        raise _wrong_move(
            game, "negative plays come only after a claim of no positive play has stood"
        )
    if game.negative and not negative:
        if game.anti_pieces_only:
            raise _wrong_move(game, "only negative plays count in the second half of a short game")
        raise _wrong_move(
            game, "the claim of no positive play has stood, so only negative plays count"
        )


def _require_possible(game: GameState, play: Play) -> None:
    if play not in game.possible_plays():
        colour = game.board.colour_at(play.space)
        held = f"a {colour} piece" if colour else f"a {play.colour} anti-piece"
        raise _wrong_move(game, f"{play.space} already holds {held}")


def _wrong_move(game: GameState, message: str) -> InputError:
    return refusal("move-invalid", message, remedy=f"The referee expected {expected(game)}.")


def _named(game: GameState, seats: list[int]) -> str:
    return listed([game.names[seat] for seat in seats], "and")


def _with(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])
