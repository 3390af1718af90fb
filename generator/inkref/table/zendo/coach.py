"""What a guided game tells its one player before each choice. No other game may show any of it."""

from random import Random

from inkref.problems import counted
from inkref.table.session.form import Json
from inkref.table.zendo.drawing import draw_plays
from inkref.table.zendo.event import Event
from inkref.zendo import Play, Summary
from inkref.zendo.bots.strategies import make_bot
from inkref.zendo.cards import Card
from inkref.zendo.play.actions import Attempt, Propose
from inkref.zendo.play.hand import most_usable
from inkref.zendo.play.referee import apply, kind_of_play, play_name
from inkref.zendo.play.review import takings_by_play
from inkref.zendo.play.state import GameState, Phase

_DRAFTER = "greedy"
_BUILDERS = ("strict", "greedy", "lenient")
"""The best first, for a rule that leaves spaces empty. All but the last copy the rule."""
_NEEDS = {
    "relation": "a colour for each of its blanks",
    "count": "a number and a colour",
    "number": "a card that counts, such as At least",
    "vice-versa": "a relation, such as Adjacent to",
}
_WHAT_IS_PERMITTED = {
    False: "A piece must be legal by the official rule and by your own tree. "
    "You take a token from each rival whose tree forbids it.",
    True: "An anti-piece says “this colour may not go here”, and both the official rule and your "
    "tree must agree. You take a token from each rival whose tree would allow that piece.",
}
_TOWARDS_ANTI_PIECES = (
    "You have no piece to play, so claim that. Then come anti-pieces, which take tokens from "
    "rivals whose trees allow too much."
)


def coaching(seen: GameState, seat: int | None) -> Json | None:
    """`lesson` says what this part of the game is about, and the rest what to do in it."""
    if seat is None or seen.finished:
        return None
    if seen.phase is Phase.DRAFT:
        return _drafting(seen, seat)
    if seen.phase is Phase.SUMMARISE:
        return {
            "lesson": "Join your cards into one rule, your tree. Each card in it earns a token. "
            "Copy the official rule as closely as you can. Forbid more, and rivals’ pieces take "
            "your tokens. Forbid less, and their anti-pieces do. If the rule will leave spaces "
            "empty, it is safer to forbid more."
        }
    meanings = [seen.summary_of(player).sentence for player in seen.seats]
    return {"meanings": meanings, **_playing(seen, seat)}


def advised_tree(seen: GameState, seat: int) -> Summary:
    """The best that allows two colours a first play, since a newcomer learns by playing."""
    for builder in _BUILDERS:
        tree = Summary(make_bot(builder, seat, (), Random(0)).build(seen))
        if len({play.colour for play in tree.legal_plays(seen.board, seen.house)}) > 1:
            break
    return tree


def preview(seen: GameState, seat: int, play: Play) -> Json:
    """What would come of the play, as the referee would tell it afterwards."""
    is_answer = seen.phase is Phase.PROPOSE
    step = apply(seen, (Propose if is_answer else Attempt)(seat, play, seen.negative))
    told, name = Event((step,)).told, play_name(play, seen.negative).capitalize()
    if play not in seen.permitted_plays():
        return told | {"permitted": False, "headline": f"{name} is not permitted. If you try it:"}
    whose = f"{seen.names[seen.turn]}’s" if is_answer else "your"
    verdict = f"forbid a {play.colour} there" if seen.negative else "allow it"
    why = f"{name} is permitted: the official rule and {whose} tree both {verdict}"
    if is_answer:
        why += ", so the claim would be beaten."
    else:
        why += ". If you play it:" if step.payments else ". It catches nobody."
    return told | {"permitted": True, "headline": why}


def _drafting(seen: GameState, seat: int) -> Json:
    lesson = (
        "Keep one card, and the rest pass to the left. You will join the cards that you keep into "
        "a rule of your own. A discard earns nothing, but spares you an awkward card."
    )
    if seat not in seen.still_to_pick:
        return {"lesson": lesson}
    return {
        "lesson": lesson,
        "card": make_bot(_DRAFTER, seat, (), Random(0)).pick(seen).card.name,
        "notes": {card.name: _note_on(card, seen, seat) for card in seen.hands[seat]},
    }


def _note_on(card: Card, seen: GameState, seat: int) -> str:
    taken = seen.drafted[seat] or ()
    gain = most_usable([*taken, card]) - most_usable(taken)
    note = (
        f"It adds {counted(gain, 'token')} to your tree."
        if gain
        else f"It earns a token only once you also have {_NEEDS[card.kind]}."
    )
    if seen.official.clause_cards.count(card) > taken.count(card):
        note += " The official rule uses it, so it helps you to copy that."
    return note


def _playing(seen: GameState, seat: int) -> Json:
    takings, player = takings_by_play(seen), seen.names[seen.turn]
    plays = counted(len(takings), f"permitted {kind_of_play(seen.negative)} play")
    best = max(takings, key=takings.__getitem__, default=None)
    if seen.phase is Phase.PROPOSE:
        is_asked = seat in seen.still_to_answer
        lesson = (
            f"The claim is false: {player} has {plays}. If one is proposed, {player} pays a token."
            if takings
            else "The claim is true, so any proposal would cost its proposer a token."
        )
    elif not (is_asked := seat == seen.turn):
        most = takings[best] if best else 0
        lesson = f"{player} has {plays}" + (f", and the best collects {most}." if most else ".")
        if seen.negative and takings:
            lesson += " An anti-piece collects from each tree that would allow the real piece."
    elif takings:
        lesson = f"{_WHAT_IS_PERMITTED[seen.negative]} Small shapes show your {plays}."
    elif not seen.negative and seen.changed(negative=True).permitted_plays():
        lesson = _TOWARDS_ANTI_PIECES
    else:
        lesson = (
            "No piece is permitted, and no anti-piece: that needs an empty space where the rule "
            "and your tree both forbid its colour. So pass. The game ends when everyone does."
        )
        return {"lesson": lesson, "passes": True}
    if not (is_asked and best):
        return {"lesson": lesson}
    return {"lesson": lesson, "hints": draw_plays(takings), "advice": preview(seen, seat, best)}
