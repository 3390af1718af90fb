"""In a record, where a game stood after moves that nobody wrote down."""

from collections.abc import Sequence

from inkref.files.nodes import Keys, Node
from inkref.problems import Problems, listed, located_at, not_a_choice
from inkref.zendo.board import Board, Play
from inkref.zendo.play.actions import MOST_TOKENS, CatchUp

_KEYS = Keys("a position", "board tokens turn", "anti-pieces negative round")


def is_position(move: Node) -> bool:
    """A move such as `A: red c3` has one key."""
    return isinstance(move.value, dict) and len(move.value) > 1


def read_position(move: Node, names: Sequence[str], side: int, problems: Problems) -> CatchUp:
    fields = move.fields(_KEYS, problems)
    with located_at(fields["board"].spot):
        board = Board.parse(fields["board"].text(), side)
    anti_pieces = []
    for node in fields["anti-pieces"].one_or_more() if "anti-pieces" in fields else ():
        with located_at(node.spot):
            anti_pieces.append(Play.parse(node.text().removeprefix("anti "), side))
    return CatchUp(
        names.index(fields["turn"].choice(names, "one of the players")),
        board,
        tuple(anti_pieces),
        _read_tokens(fields["tokens"], names),
        "negative" in fields and fields["negative"].flag(),
        fields["round"].integer(1, 1000) if "round" in fields else None,
    )


def write_position(position: CatchUp, names: Sequence[str]) -> dict[str, object]:
    entry = {
        "board": str(position.board),
        "anti-pieces": list(map(str, position.anti_pieces)),
        "tokens": dict(zip(names, position.tokens, strict=True)),
        "turn": names[position.seat],
        "negative": position.negative,
        "round": position.round,
    }
    return {key: value for key, value in entry.items() if value}


def _read_tokens(node: Node, names: Sequence[str]) -> tuple[int, ...]:
    given = node.entries()
    for name, count in given.items():
        if name not in names:
            spot = count.key_spot or node.spot
            raise not_a_choice("player-unknown", name, "one of the players", names, spot)
    if lacking := [name for name in names if name not in given]:
        message = f"the tokens of {listed(lacking, 'and')} are not given"
        raise node.refusal("key-missing", message, "Give each player’s, as in {A: 3, B: 0}.")
    return tuple(given[name].integer(0, MOST_TOKENS) for name in names)
