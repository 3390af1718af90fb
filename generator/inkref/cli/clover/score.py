"""`inkref clover score`"""

from dataclasses import asdict
from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH, Sources, games_option, list_options
from inkref.clover import Verdict
from inkref.clover.cards import cards_of, cards_right
from inkref.clover.state import Board, GameState
from inkref.content.clover.clue_checker import CheckedClue, ClueChecker
from inkref.content.clover.keywords import deck_keywords
from inkref.content.clover.legends import LegendsFile, Saved
from inkref.content.clover.record import read_record
from inkref.files.folders import content_folder
from inkref.problems import Problems, counted, located_at


@click.command("score", cls=AnsweringCommand)
@click.argument("record", type=PATH)
@click.option("--save", is_flag=True, help="Add the game to the Record of Legends.")
@list_options
@games_option
def clover_score(
    record: Path, save: bool, sources: Sources, data: Path, problems: Problems
) -> Answer:
    """Score a recorded game, and check its clues."""
    written = read_record(record, problems)
    game = written.game
    content = content_folder(sources.content)
    checker = ClueChecker(deck_keywords(sources.keywords, content, problems, sources.choices))
    lines, boards = [], []
    for index, board in enumerate(game.boards):
        clues = checker.check_board(board, sources.choices.language or game.language)
        for clue in clues:
            if clue.ruling.verdict == Verdict.FORBIDDEN:
                problems.warn(
                    "clue-forbidden",
                    f"this clue is forbidden: {clue.ruling.reason}",
                    written.spot_of(("boards", index, "clues", clue.zone)),
                    "The board scores as it was played, since the table may overrule the check.",
                )
        lines += [*_board_lines(index + 1, board), *_clue_lines(board, clues)]
        boards.append(_board_json(board, clues))
    lines.append(_total_line(game))
    saved = None
    if save and not problems.has_errors:
        with problems.collecting(), located_at(written.spot_of(("boards",))):
            saved = LegendsFile(data).add(game)
            lines.append(_saved_line(saved))
    return Answer(
        "\n".join(lines),
        {
            "total": game.total,
            "maximum": game.maximum,
            "finished": game.is_finished,
            "decoys": game.decoys,
            "boards": boards,
            "saved": saved and {"new": not saved.earlier, "rank": saved.rank, "of": saved.out_of},
        },
    )


def _board_json(board: Board, clues: list[CheckedClue]) -> dict[str, object]:
    return {
        "spectator": board.spectator,
        "score": board.score,
        "right": board.counts,
        "finished": board.is_finished,
        "clues": [{"clue": c.clue, "keywords": c.pair, **asdict(c.ruling)} for c in clues],
    }


def _board_lines(number: int, board: Board) -> list[str]:
    lines = [f"{board.spectator or f'Board {number}'}: {_outcome(board)}"]
    for ordinal, attempt in zip(("first", "second"), board.attempts, strict=False):
        cards = zip(cards_of(board.solution), cards_right(board.solution, attempt), strict=True)
        if missed := ["/".join(card) for card, is_right in cards if not is_right]:
            lines.append(f"  missed at the {ordinal} attempt: {', '.join(missed)}")
    return lines


def _clue_lines(board: Board, clues: list[CheckedClue]) -> list[str]:
    if any(board.clues) and not board.solution:
        return ["  clues not checked: this board has no solution"]
    rulings = [clue.ruling for clue in clues if clue.ruling.verdict != Verdict.ALLOWED]
    return [f"  {ruling.verdict} clue: {ruling.reason}" for ruling in rulings]


def _outcome(board: Board) -> str:
    points = counted(board.score, "point")
    match board.counts:
        case _ if board.is_perfect:
            return f"{points}, all four right at the first attempt"
        case (first, second):
            return f"{points}, {first} right at the first attempt and {second} at the second"
        case (first,):
            return f"{points} so far, {first} right at the first attempt and one attempt left"
        case _:
            return f"{points} so far, no attempt yet"


def _total_line(game: GameState) -> str:
    total = f"{game.total} of {game.maximum}, with {counted(game.decoys, 'decoy')}"
    return f"Total: {total}" if game.is_finished else f"Total so far: {total}"


def _saved_line(saved: Saved) -> str:
    place = f"number {saved.rank} of {saved.out_of} with as many players and decoys"
    if saved.earlier is None:
        return f"Added to the Record of Legends: {place}."
    if saved.earlier != saved.legend:
        return (
            f"Corrected in the Record of Legends, where it scored {saved.earlier.score}: {place}."
        )
    return (
        f"Already in the Record of Legends: {place}.\n"
        "If this is another game with the same scores, give its record its own “date:” or “id:”."
    )
