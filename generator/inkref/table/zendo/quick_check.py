"""Outside any game: what a tree means, what it allows on a board, and why."""

from inkref.content.official_rules import find_official
from inkref.table.form import Form, Json
from inkref.table.supplies import Supplies
from inkref.table.zendo.drawing import draw_plays, draw_tree
from inkref.table.zendo.setup import read_house
from inkref.zendo import Board, HouseRules, Play, Summary
from inkref.zendo.together import breaches_of_all, legal_by_all


def quick_check(request: Form, supplies: Supplies) -> Json:
    """The `pieces` come in the order they were placed, and the last is judged as a play."""
    cards, house = supplies.deck.cards, read_house(request.form("house"))
    summary = Summary.parse(request.text("summary"), cards)
    trees = {"the tree": summary}
    if request.has("official"):
        rule = find_official(request.text("official"), supplies.rules, cards)
        trees["the official rule"] = rule.summary
    plays = [Play.parse(piece) for piece in request.texts("pieces")]
    before = board = Board()
    for play in plays:
        before, board = board, board.after(play)
    legal = legal_by_all(trees, board, house)
    return {
        "tree": draw_tree(summary.tree),
        "reading": str(summary),
        "sentence": summary.sentence,
        "tokens": summary.clauses,
        "pieces": draw_plays(plays),
        "legal": draw_plays(legal),
        "verdict": _verdict(trees, before, plays[-1], house) if plays else None,
    }


def _verdict(trees: dict[str, Summary], board: Board, play: Play, house: HouseRules) -> Json:
    found = breaches_of_all(trees, board, play, house)
    return {
        "play": play._asdict(),
        "reasons": [f"{breach} in {label}: {breach.demand}" for label, breach in found],
        "marked": draw_plays(piece for _, breach in found for piece in breach.pieces),
    }
