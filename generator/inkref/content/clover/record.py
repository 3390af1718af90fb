"""Reads and writes the record of a So Clover! game."""

import datetime
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from inkref.clover.cards import CARDS, WORDS_ON_A_CARD, Card, OuterWords, outer_words
from inkref.clover.consistency import Where, check_game
from inkref.clover.spelling import folded
from inkref.clover.state import (
    FLAG_REASONS,
    MOST_DECOYS,
    USUAL_DECOYS,
    Board,
    FlaggedKeyword,
    GameState,
)
from inkref.content.clover.yaml_words import word_of
from inkref.files.nodes import FORMAT, Keys, Node
from inkref.files.yaml_file import dump_yaml, read_yaml
from inkref.problems import Problems, Spot, counted, quoted

MAX_BOARDS = 100

_MAX_ITEMS = 100
_MAX_FLAGS = 1000
_FORMAT_WITH_DEALS, _FORMAT_WITH_BOTS = 2, 3
_RECORD = Keys(
    "a So Clover! record",
    "boards",
    "format game decoys language date id flags with-bots",
    _FORMAT_WITH_BOTS,
)
_BOARD = Keys("a board", optional="spectator clues solution attempts right cards decoys")
_FLAG = Keys("a flag", required="keyword reason", optional="by")


@dataclass(frozen=True)
class Record:
    """A game that can have happened, and where each part of it was written."""

    game: GameState
    root: Node

    def spot_of(self, where: Where) -> Spot:
        node = self.root
        for step in where:
            if isinstance(node.value, dict):
                node = next((v for k, v in node.value.items() if k.casefold() == step), node)
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        return node.spot


def read_record(path: Path, problems: Problems) -> Record:
    """Raises an InputError for a record that cannot be read or cannot have happened."""
    found = Problems()
    with found.collecting():
        root = read_yaml(path, found)
        record = Record(_game(root, found), root)
        check_game(record.game, found, record.spot_of)
    problems.add(*found)
    found.raise_errors()
    return record


def record_text(game: GameState) -> str:
    """The game as a record that `read_record` reads back, in the oldest format that holds it."""
    boards = game.counted_boards
    has_deal = game.flags or any(board.cards or board.decoys for board in boards)
    without_bots = _FORMAT_WITH_DEALS if has_deal else FORMAT
    heading = {
        "format": _FORMAT_WITH_BOTS if game.with_bots else without_bots,
        "game": "clover",
        **_filled({"id": game.id, "date": game.date, "language": game.language}),
        "decoys": game.decoys,
        **_filled({"with-bots": game.with_bots}),
    }
    flags = [_filled(flag._asdict()) for flag in game.flags]
    body = {"boards": list(map(_board_fields, boards)), **_filled({"flags": flags})}
    return dump_yaml(heading) + dump_yaml(body, inline_lists=True)


def _board_fields(board: Board) -> dict[str, object]:
    if not board.solution:  # It is still secret, and attempts cannot be judged without it.
        board = replace(board, attempts=())
    # Copies, since YAML would write a value that it meets twice as an alias.
    fields: dict[str, object] = {
        "spectator": board.spectator,
        "right": list(board.right),
        "solution": list(board.solution),
        "attempts": list(map(list, board.attempts)),
        "clues": list(board.clues),
        "cards": list(map(list, board.cards)),
        "decoys": list(map(list, board.decoys)),
    }
    return _filled(fields)


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}


def date_of(node: Node) -> str:
    text = node.text()
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)([T ].*)?", text):
        with suppress(ValueError):
            return datetime.date(int(parts[1]), int(parts[2]), int(parts[3])).isoformat()
    message = f"{quoted(text)} is not a date with the year first"
    raise node.refusal("date-invalid", message, "Write it as year-month-day, such as 2031-12-31.")


def _game(root: Node, problems: Problems) -> GameState:
    name = root.entries().get("game")
    if name and not name.is_blank and "clover" not in folded(name.text()):
        remedy = "Write “game: clover”. For VogonZendo, use “inkref zendo score”."
        raise name.refusal(
            "game-other", f"this is a record of {quoted(name.text())}, not of So Clover!", remedy
        )
    fields = root.fields(_RECORD, problems)
    boards = tuple(_board(node, problems) for node in fields["boards"].items(MAX_BOARDS))
    decoys = next((len(board.decoys) for board in boards if board.decoys), USUAL_DECOYS)
    language, date, game_id = "", "", ""
    with problems.collecting():
        decoys = fields["decoys"].integer(0, MOST_DECOYS) if "decoys" in fields else decoys
    with problems.collecting():
        language = fields["language"].language() if "language" in fields else ""
    with problems.collecting():
        date = date_of(fields["date"]) if "date" in fields else ""
    with problems.collecting():
        game_id = word_of(fields["id"], problems) if "id" in fields else ""
    flags = []
    with problems.collecting():
        for node in fields["flags"].one_or_more(_MAX_FLAGS) if "flags" in fields else []:
            flags.append(_flag(node, problems))
    with_bots = "with-bots" in fields and fields["with-bots"].flag()
    return GameState(boards, decoys, language, date, game_id, tuple(flags), with_bots=with_bots)


def _flag(node: Node, problems: Problems) -> FlaggedKeyword:
    if isinstance(node.value, str):
        remedy = "Write it as “- {keyword: Phylactery, reason: unknown}”, or with “reason: dull”."
        raise node.refusal("flag-invalid", "a flag needs a keyword and a reason", remedy)
    fields = node.fields(_FLAG, problems)
    if not (keyword := word_of(fields["keyword"], problems)):
        raise node.refusal("flag-invalid", "this flag has no keyword", "Write it after “keyword:”.")
    reason = fields["reason"].choice(FLAG_REASONS, "a reason to flag a keyword")
    by = word_of(fields["by"], problems) if "by" in fields else ""
    return FlaggedKeyword(keyword, reason, by)


def _board(node: Node, problems: Problems) -> Board:
    """An empty board stands in for one that cannot be read, so that the rest are still checked."""
    with problems.collecting():
        if node.is_blank:
            raise node.refusal(
                "record-incomplete",
                "this board is empty",
                "Remove it, or add “spectator:” and a name.",
            )
        fields = node.fields(_BOARD, problems)
        absent = Node("", node.spot)
        attempts = _rows(fields.get("attempts", absent))
        cards = cards_in(fields.get("cards", absent), problems)
        shown = outer_words(cards) if len(cards) == CARDS else ()
        board = Board(
            spectator=word_of(fields["spectator"], problems) if "spectator" in fields else "",
            right=tuple(count.integer(0, 99) for count in _listed(fields.get("right", absent))),
            solution=words_in(fields.get("solution", absent), problems) or shown,
            attempts=tuple(words_in(one, problems) for one in attempts),
            clues=words_in(fields.get("clues", absent), problems),
            cards=cards,
            decoys=cards_in(fields.get("decoys", absent), problems),
        )
        return board if cards else board.with_attempts_respelt()
    return Board()


def cards_in(node: Node, problems: Problems) -> tuple[Card, ...]:
    if isinstance(node.value, str) and node.text().isdecimal():
        remedy = "Write each as its four keywords. The number of decoys goes at the top."
        raise node.refusal("value-shape", "expected cards here, not a number", remedy)
    cards = []
    for row in _rows(node):
        words = words_in(row, problems)
        if len(words) != WORDS_ON_A_CARD or not all(words):
            found = counted(sum(map(bool, words)), "keyword")
            remedy = "Write them clockwise from the top, as in [Sun, Lamp, Frog, Rain]."
            raise row.refusal(
                "record-incomplete",
                f"a card has four keywords and no gap, and this has {found}",
                remedy,
            )
        cards.append(Card(*words))
    return tuple(cards)


def _rows(node: Node) -> list[Node]:
    """A single attempt or card may be written without the list around it."""
    items = node.one_or_more(_MAX_ITEMS)
    are_words = all(isinstance(item.value, str) and "," not in item.value for item in items)
    return [node] if items and are_words else [item for item in items if not item.is_blank]


def words_in(node: Node, problems: Problems) -> OuterWords:
    return tuple(word_of(item, problems) for item in _listed(node))


def _listed(node: Node) -> list[Node]:
    """A list's items, also when its brackets were left out."""
    if isinstance(node.value, str) and not node.is_blank:
        return [Node(part, node.spot, is_quoted=True) for part in node.text().split(",")]
    return node.items(_MAX_ITEMS)
