"""Finds what cannot have happened in a game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from inkref.clover.cards import (
    CARDS,
    SPACES,
    WORDS,
    WORDS_ON_A_CARD,
    OuterWords,
    cards_of,
    outer_words,
    words_right,
)
from inkref.clover.spelling import folded
from inkref.clover.state import MOST_ATTEMPTS, MOST_DECOYS, Board, GameState
from inkref.problems import Problem, Problems, Severity, Spot, counted, quoted

Where = tuple[str | int, ...]
"""The way to a part of a game, by field and index: `("boards", 0, "right", 1)`."""

_ORDER = "Write the eight outer keywords clockwise, from the left one of the top pair."
_CARD_ORDER = "Write the cards clockwise from the top left, and each card clockwise from its top."


class _Fault(NamedTuple):
    where: Where
    message: str
    remedy: str
    severity: Severity = "error"


def check_game(
    game: GameState, problems: Problems, spot_of: Callable[[Where], Spot] = lambda _: Spot()
) -> None:
    """Add the game's faults to `problems`, and raise an InputError if those have an error."""
    for where, message, remedy, severity in _game_faults(game):
        problems.add(Problem("record-inconsistent", message, spot_of(where), remedy, severity))
    problems.raise_errors()


def _game_faults(game: GameState) -> Iterator[_Fault]:
    if not game.boards:
        yield _Fault(("boards",), "this game has no boards", "Add one for each player.")
    if not 0 <= game.decoys <= MOST_DECOYS:
        remedy = f"Give a number from 0 to {MOST_DECOYS}."
        yield _Fault(("decoys",), f"a board cannot have {game.decoys} decoys", remedy)
    # As `check_names` compares them, so that whoever may join a game may be in its record.
    spectators = [board.spectator.casefold() for board in game.boards]
    for index, board in enumerate(game.boards):
        if board.spectator and spectators[index] in spectators[:index]:
            yield _Fault(
                ("boards", index, "spectator"),
                f"{quoted(board.spectator)} has a second board, but each player is Spectator once",
                "Give each player a different name, and each game its own record.",
            )
        if board.decoys and len(board.decoys) != game.decoys:
            yield _Fault(
                ("boards", index, "decoys"),
                f"this board has {counted(len(board.decoys), 'decoy')}, "
                f"and the game has {game.decoys} for each",
                "List every decoy of the board, or correct “decoys:” at the top.",
            )
            continue
        for fault in _board_faults(board):
            yield fault._replace(where=("boards", index, *fault.where))
    yield from _flag_faults(game)


def _flag_faults(game: GameState) -> Iterator[_Fault]:
    """A flag may name someone who has no board here: they left before it was solved."""
    raised = set()
    for index, flag in enumerate(game.flags):
        if (key := (folded(flag.keyword, game.language), folded(flag.by))) in raised:
            message = f"{quoted(flag.keyword)} is flagged twice"
            yield _Fault(("flags", index), message, "Keep one, or say with “by:” who gave each.")
        raised.add(key)


def _board_faults(board: Board) -> list[_Fault]:
    """Each stage relies on the ones before it."""
    for stage in (
        _deal_faults,
        _shape_faults,
        _solution_faults,
        _half_right_cards,
        _undealt_cards,
        _impossible_cards,
        _count_faults,
    ):
        if faults := list(stage(board)):
            return faults
    return []


def _deal_faults(board: Board) -> Iterator[_Fault]:
    if board.cards and len(board.cards) != CARDS:
        message = f"a board has four cards, and this has {len(board.cards)}"
        yield _Fault(("cards",), message, "Write the extra cards under “decoys:”.")
    dealt = set() if board.cards else set(map(folded, board.solution))
    for field, cards in (("cards", board.cards), ("decoys", board.decoys)):
        for index, card in enumerate(cards):
            for side, word in enumerate(card):
                if folded(word) in dealt:
                    message = f"{quoted(word)} is dealt to this board twice"
                    yield _Fault((field, index, side), message, "A keyword is on one card only.")
                dealt.add(folded(word))


def _solution_faults(board: Board) -> Iterator[_Fault]:
    if board.cards and board.solution:
        shown = outer_words(board.cards)
        right = words_right(shown, board.solution)
        if not all(right):
            index = right.index(False)
            yield _Fault(
                ("solution", index),
                f"the cards show {quoted(shown[index])} here, not {quoted(board.solution[index])}",
                f"{_CARD_ORDER} With “cards”, you can leave “solution” out.",
            )


def _undealt_cards(board: Board) -> Iterator[_Fault]:
    """Unless both the cards and the decoys are given, a strange word may be on one of the rest."""
    dealt = [tuple(map(folded, card)) for card in board.cards + board.decoys]
    follows = {card[side - 1]: card[side] for card in dealt for side in range(WORDS_ON_A_CARD)}
    card_with = {word: card for card in dealt for word in card}
    for number, attempt in enumerate(board.attempts):
        laid = []
        for space, words in enumerate(cards_of(attempt)):
            first, second = map(folded, words)
            where = ("attempts", number, (2 * space - 1) % WORDS)
            if not (first in follows or second in follows or (board.cards and board.decoys)):
                continue
            if follows.get(first) != second:
                message = "no card of this board shows {} and then {}".format(*map(quoted, words))
                yield _Fault(where, message, f"Check the spelling. {_ORDER}")
            elif card_with[first] in laid:
                message = f"the card at the {SPACES[space]} lies in another space too"
                yield _Fault(where, message, _ORDER)
            else:
                laid.append(card_with[first])


def _shape_faults(board: Board) -> Iterator[_Fault]:
    if board.clues and len(board.clues) != CARDS:
        message = f"a board has four clues, and this has {len(board.clues)}"
        remedy = 'Write them top, right, bottom, left, with "" for one that you have forgotten.'
        yield _Fault(("clues",), message, remedy)
    if board.solution:
        yield from _word_faults(board.solution, ("solution",))
    elif board.attempts:
        remedy = "Add “solution:”, or count the right cards yourself, as in “right: [2, 4]”."
        yield _Fault(("attempts",), "these attempts have no solution to be judged by", remedy)
    for index, attempt in enumerate(board.attempts):
        yield from _word_faults(attempt, ("attempts", index))
    for index, count in enumerate(board.right):
        if not 0 <= count <= CARDS:
            message = f"{count} cards cannot be right on a board of four"
            yield _Fault(("right", index), message, "Give the right cards, not the points.")


def _word_faults(words: OuterWords, where: Where) -> Iterator[_Fault]:
    if len(words) != WORDS or not all(words):
        written = counted(sum(map(bool, words)), "keyword")
        yield _Fault(where, f"expected eight keywords and no gap, but found {written}", _ORDER)
        return
    keys = [folded(word) for word in words]
    for index, key in enumerate(keys):
        if key in keys[:index]:
            yield _Fault((*where, index), f"{quoted(words[index])} is on this board twice", _ORDER)


def _half_right_cards(board: Board) -> Iterator[_Fault]:
    for number, attempt in enumerate(board.attempts):
        right = words_right(board.solution, attempt)
        for index in range(WORDS):
            partner = (index + 1 if index % 2 else index - 1) % WORDS
            if right[partner] and not right[index]:
                yield _Fault(
                    ("attempts", number, index),
                    f"{quoted(attempt[partner])} is right, so the other word of its card must be "
                    f"{quoted(board.solution[index])}, not {quoted(attempt[index])}",
                    "Check the spelling. Words 8 and 1 share a card, as do 2–3, 4–5 and 6–7.",
                )


def _count_faults(board: Board) -> Iterator[_Fault]:
    counts = board.counts
    field = "attempts" if len(board.attempts) == len(counts) else "right"
    if board.right and board.right != counts:
        message = f"the attempts have {list(counts)} cards right, not {list(board.right)}"
        yield _Fault(("right",), message, "Remove “right”, or correct the attempts.")
    elif board.is_perfect and len(counts) > 1:
        message = "the first attempt was perfect, so there is no second"
        yield _Fault((field, 1), message, "Remove this attempt, or correct the first.")
    elif len(counts) > MOST_ATTEMPTS:
        message = "this is a third attempt, and the team has only two"
        yield _Fault((field, MOST_ATTEMPTS), message, "Remove it.")
    elif len(counts) == MOST_ATTEMPTS and counts[1] < counts[0]:
        yield _Fault(
            (field, 1),
            f"the second attempt has fewer cards right ({counts[1]}) than the first ({counts[0]})",
            "It counts as written. Right cards normally stay on the board, and count again.",
            "warning",
        )


def _impossible_cards(board: Board) -> Iterator[_Fault]:
    """The first card, if any, that cannot have lain as it did.

    Wherever a card lies it shows two neighbours in its ring of four, always clockwise, so each
    sighting tells which word follows which.
    """
    solution, attempts = board.solution, board.attempts[:MOST_ATTEMPTS]
    boards = [cards_of(tuple(map(folded, words))) for words in (solution, *attempts)]
    follows = dict(boards[0])
    for number, attempt in enumerate(attempts):
        for space, (first, second) in enumerate(boards[number + 1]):
            if not _link(first, second, follows):
                reason = "no turn of a card shows {} and then {}, given this board's other words"
            elif any(sum(a in _card(first, follows) for a, _ in cards) > 1 for cards in boards):
                reason = "if {} and {} share a card, that card lies in two spaces at once"
            else:
                continue
            words = map(quoted, cards_of(attempt)[space])
            yield _Fault(
                ("attempts", number, (2 * space - 1) % WORDS), reason.format(*words), _ORDER
            )
            return


def _link(first: str, second: str, follows: dict[str, str]) -> bool:
    """Note that one word follows the other, and say whether they still fit in a ring of four."""
    if first in follows or second in follows.values():
        return follows.get(first) == second
    follows[first] = second
    card = _card(first, follows)
    is_ring = all(word in follows for word in card)
    return len(card) == WORDS_ON_A_CARD if is_ring else len(card) <= WORDS_ON_A_CARD


def _card(word: str, follows: dict[str, str]) -> set[str]:
    """All the words that are known to share a card with this one."""
    card = {word}
    while more := {w for link in follows.items() if card.intersection(link) for w in link} - card:
        card |= more
    return card
