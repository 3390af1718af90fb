from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import content_option, house_option
from inkref.cli.zendo.drawings import draw_board, draw_legal_map, readings, reason_lines
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems, Spot, counted, located_at
from inkref.zendo import Board, HouseRules, Play, Summary
from inkref.zendo.play.state import check_places
from inkref.zendo.reasons import verdict_reasons
from inkref.zendo.summary import breaches_of_all, legal_by_all


@click.command("judge", cls=AnsweringCommand)
@click.argument("summary", nargs=-1)
@click.option("--official", metavar="RULE", help="An official rule: its name, its id or its tree.")
@click.option("--board", metavar="BOARD", help="The rows, north first: ...../..R../ and so on.")
@click.option("--play", metavar="PLAY", help='A colour and a space: "red c3".')
@content_option
@house_option
def zendo_judge(
    summary: tuple[str, ...],
    official: str | None,
    board: str | None,
    play: str | None,
    content: Path | None,
    house: tuple[str, ...],
    problems: Problems,
) -> Answer:
    """Is this play legal, and why?

    With no play, maps the legal ones. With a summary and a rule, a play must be legal by both.
    """
    if not summary and official is None:
        raise click.UsageError("Give a summary, an --official rule, or both.")
    folder = content_folder(content)
    cards = load_clause_deck(folder, problems).cards
    house_rules = HouseRules()
    with problems.collecting():
        house_rules = house_rules.with_settings(house)
    trees: dict[str, Summary] = {}
    side = house_rules.board
    with problems.collecting():
        if official is not None:
            rules = load_official_rules(folder, cards, problems)
            trees["official rule"] = find_official(official, rules, cards).summary
    with problems.collecting():
        if summary:
            trees["summary"] = Summary.parse(" ".join(summary), cards, house_rules)
    with problems.collecting():
        position = house_rules.empty_board if board is None else Board.parse(board, side)
    with problems.collecting():
        move = None if play is None else Play.parse(play, side)
    problems.raise_errors()
    for tree in trees.values():
        check_places(tree.clause_cards, house_rules)
    if move is None:
        return _map(trees, position, house_rules)
    with problems.collecting(), located_at(Spot.in_text(play or "")):
        position.require_empty(move.space)
    if problems.has_errors:
        return Answer(data={"legal": False, "breaches": []}, ok=False)
    return _verdict(trees, position, move, house_rules)


def _map(trees: dict[str, Summary], board: Board, house: HouseRules) -> Answer:
    legal = legal_by_all(trees, board, house)
    total = f"{counted(len(legal), 'legal play')}. Small letters are the colours that may go there."
    text = "\n\n".join([readings(trees), draw_legal_map(board, legal), total])
    return Answer(text, {"plays": [str(play) for play in legal]})


def _verdict(trees: dict[str, Summary], board: Board, play: Play, house: HouseRules) -> Answer:
    found = breaches_of_all(trees, board, play, house)
    verdict = [f"{play} is {'illegal' if found else 'legal'}."]
    reasons = verdict_reasons({f"the {n}": tree for n, tree in trees.items()}, board, play, house)
    verdict += reason_lines(reasons)
    drawing = draw_board(board, play, reasons if found else ())
    breaches = [
        {"tree": label, "part": breach.part, "pieces": [str(piece) for piece in breach.pieces]}
        for label, breach in found
    ]
    text = "\n\n".join([readings(trees), drawing, "\n".join(verdict)])
    data = {"legal": not found, "breaches": breaches, "reasons": [why.text for why in reasons]}
    return Answer(text, data, ok=not found)
