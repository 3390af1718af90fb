from collections.abc import Iterator
from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH, content_option, house_option
from inkref.cli.zendo.drawings import draw_board
from inkref.content.rulebooks import load_rulings
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.content.zendo.record import Replay, replay_record
from inkref.files.folders import content_folder
from inkref.files.yaml_file import read_yaml
from inkref.problems import Problems
from inkref.zendo.play.narration import explain, headline, rulings_met, who_won
from inkref.zendo.play.referee import expected
from inkref.zendo.play.review import review as find_misses
from inkref.zendo.play.state import GameState


@click.command("score", cls=AnsweringCommand)
@click.argument("record", type=PATH)
@click.option("--review", is_flag=True, help="After a finished game, show what the table missed.")
@content_option
@house_option
def zendo_score(
    record: Path, review: bool, content: Path | None, house: tuple[str, ...], problems: Problems
) -> Answer:
    """Replay a game, and explain each token that moved."""
    folder = content_folder(content)
    cards = load_clause_deck(folder, problems).cards
    rules = load_official_rules(folder, cards, problems)
    replay = replay_record(read_yaml(record, problems), cards, rules, problems, house)
    game = replay.game
    lines, steps = [f"Official rule: {game.official}", *_participants(replay), ""], []
    for step, line in zip(replay.steps, replay.lines, strict=True):
        payments = [why.text for why in explain(step)]
        text = headline(step, with_secrets=True)
        lines += [text, *(f"  {payment}" for payment in payments)]
        steps.append({"line": line, "text": text, "payments": payments})
    rulings = load_rulings("zendo", folder, problems)
    if cited := [rulings[name].text() for name in rulings_met(replay.steps) if name in rulings]:
        lines += ["", "Rulings that came up", *(f"  {ruling}" for ruling in cited)]
    lines += ["", draw_board(game.board), "", *_result(game)]
    data: dict[str, object] = {
        "scores": game.scores,
        "finished": game.finished,
        "winners": game.winners,
        "turn": None if game.finished else game.names[game.turn],
        "board": str(game.board),
        "steps": steps,
        "guided": replay.participants.guided,
        "bots": {game.names[seat]: kind for seat, kind in replay.participants.bots.items()},
    }
    if review and not game.finished:
        remedy = "It would give away the plays that are left. Finish the game first."
        problems.warn("game-unfinished", "there is no review of an unfinished game", remedy=remedy)
    elif review:
        review_lines, data["review"] = _review(replay)
        lines += ["", "Review", *review_lines]
    return Answer("\n".join(lines), data)


def _participants(replay: Replay) -> Iterator[str]:
    if bots := replay.participants.bots.items():
        yield "Bots: " + ", ".join(f"{replay.game.names[seat]} ({kind})" for seat, kind in bots)
    if replay.participants.guided:
        yield "This game was guided: the table showed the reasons before each play."


def _result(game: GameState) -> Iterator[str]:
    if game.anti_pieces:
        yield f"Anti-pieces: {', '.join(map(str, game.anti_pieces))}"
    yield "Tokens: " + ", ".join(f"{name} {tokens}" for name, tokens in game.scores.items())
    if not game.finished:
        yield f"Not finished. It is {game.names[game.turn]}’s turn: waiting for {expected(game)}."
    else:
        yield f"{who_won(game)}."


def _review(replay: Replay) -> tuple[list[str], list[dict[str, object]]]:
    lines, data = [], []
    for miss in find_misses(replay.steps):
        line = replay.lines[miss.step]
        lines.append(f"  Line {line}: {miss.text}.")
        fields = {key: value for key, value in miss._asdict().items() if key != "step"}
        data.append({"line": line, **fields})
    return lines or ["  Every claim was true, and no play could have done better."], data
