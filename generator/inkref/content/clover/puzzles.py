"""Reads So Clover! boards that are still to be solved."""

from pathlib import Path
from typing import NamedTuple

from inkref.clover.cards import CARDS, Card
from inkref.clover.spelling import folded
from inkref.content.clover.detection.detect import detect_language
from inkref.content.clover.keywords import MAX_KEYWORD_LENGTH
from inkref.content.clover.record import cards_in, words_in
from inkref.files.nodes import Keys, Node
from inkref.files.yaml_file import read_yaml
from inkref.languages import ENGLISH
from inkref.problems import Problems, counted, quoted

_MOST_BOARDS = 2000
_MOST_CARDS = 8
_FILE = Keys("a file of boards to solve", "boards", "format game language")
_BOARD = Keys("a board to solve", "clues cards")


class Puzzle(NamedTuple):
    clues: tuple[str, ...]
    cards: tuple[Card, ...]


def read_puzzles(path: Path, problems: Problems) -> tuple[list[Puzzle], str]:
    """The boards, and the language that the file names or its keywords seem to be in."""
    fields = read_yaml(path, problems).fields(_FILE, problems)
    nodes, puzzles = fields["boards"].items(_MOST_BOARDS), []
    if not nodes:
        remedy = "Add one, with its “clues:” and its “cards:”."
        raise fields["boards"].refusal("record-incomplete", "there is no board to solve", remedy)
    for node in nodes:
        with problems.collecting():
            puzzles.append(_puzzle(node, problems))
    named = fields["language"].language() if "language" in fields else ""
    problems.raise_errors()
    words = dict.fromkeys(word for puzzle in puzzles for card in puzzle.cards for word in card)
    return puzzles, named or detect_language(list(words)) or ENGLISH


def _puzzle(node: Node, problems: Problems) -> Puzzle:
    fields = node.fields(_BOARD, problems)
    clues = words_in(fields["clues"], problems)
    if len(clues) != CARDS or not all(clues):
        problems.error(
            "record-incomplete",
            f"a board has four clues and no gap, and this has {sum(map(bool, clues))}",
            fields["clues"].spot,
            "Write them clockwise from the top, as in [Honey, Castle, Pirate, Winter].",
        )
    cards = cards_in(fields["cards"], problems)
    if not CARDS <= len(cards) <= _MOST_CARDS:
        raise fields["cards"].refusal(
            "record-incomplete",
            f"a board to solve has four to eight cards, and this has {counted(len(cards), 'card')}",
            "List its four cards and up to four decoys, in any order.",
        )
    for part in node.walk():
        if isinstance(part.value, str):
            part.text(MAX_KEYWORD_LENGTH)
    seen = set()
    for card, row in zip(
        cards, (r for r in fields["cards"].items() if not r.is_blank), strict=True
    ):
        for word in card:
            if folded(word) in seen:
                message = f"{quoted(word)} is on this board’s cards twice"
                raise row.refusal("keyword-repeated", message, "Check both against the cards.")
            seen.add(folded(word))
    return Puzzle(clues, cards)
