"""How many may play, and what they may be called. Both games have the same limits."""

from collections.abc import Sequence

from inkref.problems import not_a_choice, quoted, refusal

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MAX_NAME_LENGTH = 60


def check_names(names: Sequence[str]) -> None:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        message = f"a game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}"
        raise refusal("players-count", message, remedy="List each player once.")
    for seat, name in enumerate(names):
        check_name(name, names[:seat])


def check_name(name: str, others: Sequence[str]) -> None:
    if not name.strip() or len(name) > MAX_NAME_LENGTH:
        message = f"a name has 1 to {MAX_NAME_LENGTH} characters"
        raise refusal("player-name", message, remedy="Give each player a short name.")
    if name.casefold() in (other.casefold() for other in others):
        message = f"two players are called {quoted(name)}"
        raise refusal("player-name", message, remedy="Add an initial to one of them.")


def seat_of(name: str, names: Sequence[str]) -> int:
    if name not in names:
        raise not_a_choice("player-unknown", name, "one of the players", names)
    return names.index(name)
