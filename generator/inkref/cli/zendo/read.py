import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from inkref.camera.zendo import read_photo
from inkref.camera.zendo.overlay import drawn_over
from inkref.camera.zendo.reading import Reading, SeenBoard, SeenTree
from inkref.cli import options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.zendo.check import describe
from inkref.cli.zendo.drawings import branches, draw_board
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.files.folders import content_folder, layouts_folder
from inkref.files.text import read_bytes
from inkref.photo.opening import MAX_PHOTO_BYTES
from inkref.problems import Problems, Spot, listed, located_at, printable
from inkref.storage import write_safely
from inkref.zendo import HouseRules
from inkref.zendo.play.state import check_places

_STATUSES = {"valid": "", "unsure": " is unsure", "invalid": " is laid wrongly"}


@click.command("read", cls=AnsweringCommand)
@click.argument(
    "photos",
    type=options.PATH,
    nargs=-1,
    required=True,
    callback=options.expand_wildcards,
    metavar="PHOTO...",
)
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    help="Write each photo here, as NAME-read.jpg, with the reading drawn over it.",
)
@options.content_option
@options.layouts_option
@options.house_option
def zendo_read(
    photos: tuple[Path, ...],
    out: Path | None,
    content: Path | None,
    layouts: Path | None,
    house: tuple[str, ...],
    problems: Problems,
) -> Answer:
    """Read the trees, the board and the official rule from photos of the table.

    Each tree is checked as “inkref zendo check” would. What cannot be told is named, not guessed.
    """
    # NumPy's threads spend longer waiting for each other than they save. It is not loaded yet.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    house_rules = HouseRules().with_settings(house)
    folder, looks = content_folder(content), layouts_folder(layouts)
    deck = load_clause_deck(folder, problems)
    rules = load_official_rules(folder, deck.cards, problems)
    problems.raise_errors()
    readings: dict[Path, Reading] = {}
    files = []
    for path in dict.fromkeys(photos):
        with problems.collecting(), located_at(spot := Spot(str(path))):
            data = read_bytes(path, MAX_PHOTO_BYTES)
            reading = readings[path] = read_photo(data, deck, rules, looks)
            problems.add(*(replace(problem, spot=spot) for problem in reading.problems))
            if out:
                files.append(_unused_name(out, path))
                write_safely(files[-1], drawn_over(data, reading))
            if reading.board:  # Its size counts, unless --house gives another.
                house_rules = HouseRules(board=reading.board.board.side).with_settings(house)
    seen = [(path, tree) for path, reading in readings.items() for tree in reading.trees]
    trees = [_tree(number, *each, house_rules, problems) for number, each in enumerate(seen, 1)]
    board, official = _board(readings, problems), _official(readings, problems)
    texts = [each.text for each in (*trees, official, board)] + [f"Wrote {file}." for file in files]
    found = {"trees": [tree.data for tree in trees], **board.data, **official.data}
    found["files"] = list(map(str, files))
    return Answer("\n\n".join(filter(None, texts)), found, all(a.ok for a in (*trees, board)))


def _unused_name(folder: Path, photo: Path) -> Path:
    path, number = folder / f"{photo.stem}-read.jpg", 1
    while path.exists():
        number += 1
        path = folder / f"{photo.stem}-read-{number}.jpg"
    return path


def _tree(
    number: int, photo: Path, tree: SeenTree, house: HouseRules, problems: Problems
) -> Answer:
    spot, count = Spot(str(photo)), f"tree {number}"
    found = [replace(p, spot=spot, message=f"{count}: {p.message}") for p in tree.problems]
    problems.add(*found)
    drawing = "\n".join(f"  {printable(line)}" for line in _as_laid(tree, 0))
    checked = Answer(drawing, {"reading": None, "clauses": None})
    with problems.collecting(), located_at(spot):
        if tree.summary:
            check_places(tree.summary.clause_cards, house)
            checked = describe(tree.summary, None, house, Problems())
    status = "invalid" if tree.status == "valid" and not checked.data["reading"] else tree.status
    data = {
        **checked.data,
        "status": status,
        "photo": str(photo),
        "cards": [card.name for card in tree.cards],
        "outlines": [card.outline for card in tree.cards],
        "marks": [{"kind": problem.kind, **problem.facts} for problem in found],
    }
    heading = f"{count.capitalize()}, in {printable(photo.name)}{_STATUSES[status]}:"
    return Answer(f"{heading}\n\n{checked.text}", data, status == "valid")


def _as_laid(tree: SeenTree, index: int | None) -> Iterator[str]:
    if index is None:
        yield "(empty)"
        return
    card = tree.cards[index]
    yield from branches(card.name, [_as_laid(tree, part) for part in card.parts])


def _board(readings: dict[Path, Reading], problems: Problems) -> Answer:
    """The last photo's. A space on which the photos differ is unsure."""
    boards = {path: reading.board for path, reading in readings.items() if reading.board}
    if not boards:
        return Answer(data={"board": None, "unsure_spaces": []})
    path, last = boards.popitem()
    unsure = sorted({*last.unsure, *_differences(last, list(boards.values()))})
    if unsure:
        message = f"cannot tell what is on {listed(unsure)}"
        remedy = "Put each piece in the middle of its space, uncovered, and take the photo again."
        problems.warn("space-unsure", message, Spot(str(path)), remedy)
    text = f"Board: {last.board}\n\n{draw_board(last.board)}"
    return Answer(text, {"board": str(last.board), "unsure_spaces": unsure}, not unsure)


def _differences(last: SeenBoard, others: Sequence[SeenBoard]) -> Iterator[str]:
    for other in others:
        sure = last.spaces.keys() & other.spaces.keys() - set(other.unsure)
        yield from (s for s in sure if other.board.colour_at(s) != last.board.colour_at(s))


def _official(readings: dict[Path, Reading], problems: Problems) -> Answer:
    rules = {each.official.id: each.official for each in readings.values() if each.official}
    if len(rules) > 1:
        message = f"these photos show different official rules: {listed(list(rules))}"
        problems.error("photo-rules-many", message, remedy="Read one game’s photos at a time.")
    if len(rules) != 1:
        return Answer(data={"official": None})
    [rule] = rules.values()
    return Answer(printable(f"Official rule: {rule.name}. {rule.text}"), {"official": rule.id})
