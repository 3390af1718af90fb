"""What a tree means, what it allows on a board, and why."""

from inkref.content.zendo.official_rules import find_official
from inkref.table.session.form import Form, Json
from inkref.table.zendo.drawing import draw_plays, draw_tree
from inkref.table.zendo.setup import ZendoContent, read_house
from inkref.zendo import Board, HouseRules, Play, Summary
from inkref.zendo.analysis.strictness import strictness
from inkref.zendo.play.state import check_places
from inkref.zendo.reasons import verdict_reasons, why_illegal
from inkref.zendo.summary import legal_by_all

_OWN = "the tree"


def quick_check(request: Form, content: ZendoContent, shows_all: bool) -> Json:
    """The `pieces` come in the order they were placed, and the last is judged as a play.

    If that is illegal it is only a try, and stays off the board unless it is placed `anyway`.
    With `asItStands` none is judged. Unless it `shows_all`, the legal plays are not listed.
    """
    cards, house = content.deck.cards, read_house(request.form("house"))
    summary = Summary.parse(request.text("summary"), cards, house)
    trees = {_OWN: summary}
    if request.has("official"):
        rule = find_official(request.text("official"), content.rules, cards)
        trees["the official rule"] = rule.summary
    for tree in trees.values():
        check_places(tree.clause_cards, house)
    plays = [Play.parse(piece, house.board) for piece in request.texts("pieces")]
    before = board = house.empty_board
    for play in plays:
        before, board = board, board.after(play)
    is_judged = plays and not request.is_set("asItStands")
    verdict = _verdict(trees, before, plays[-1], house) if is_judged else None
    if verdict and not verdict["legal"] and not (request.is_set("anyway")):
        board, plays = before, plays[:-1]
    legal = legal_by_all(trees, board, house)
    return {
        "tree": draw_tree(summary.tree),
        "reading": str(summary),
        "sentence": summary.sentence,
        "tokens": summary.clauses,
        "pieces": draw_plays(plays),
        "legal": draw_plays(legal) if shows_all else None,
        "verdict": verdict,
        "strictness": draw_strictness(summary, house) if summary.tree else None,
    }


def draw_strictness(summary: Summary, house: HouseRules) -> Json:
    """How much the tree forbids, with a legal and an illegal play wherever it has one."""
    found = strictness(summary, house)
    examples = [
        {"legal": legal, "pieces": draw_plays(case.board.pieces()), "play": case.play._asdict()}
        for legal, case in ((True, found.legal), (False, found.illegal))
        if case
    ]
    return {"forbids": found.forbids, "sentence": found.sentence, "examples": examples}


def _verdict(trees: dict[str, Summary], board: Board, play: Play, house: HouseRules) -> Json:
    reasons = verdict_reasons(trees, board, play, house)
    by_tree = why_illegal(trees[_OWN], board, play, house, _OWN)
    is_illegal = play not in legal_by_all(trees, board, house)
    return {
        "play": play._asdict(),
        "legal": not is_illegal,
        "heading": f"{play} is {'illegal' if is_illegal else 'legal'}",
        "reasons": [why.text for why in reasons],
        "marked": draw_plays(piece for why in reasons for piece in why.pieces if is_illegal),
        "cards": [card for why in by_tree for card in why.cards],
    }
