"""The rulebook's worked round: its moves are played through the referee, and drawn as they fall."""

from collections.abc import Sequence

from inkref.files.nodes import Keys, Node
from inkref.kits.kit import Job
from inkref.kits.zendo import templates
from inkref.kits.zendo.diagrams import position_fields, verdict_on
from inkref.kits.zendo.figures import captions, row_of_trees, summary_in, tree_panel
from inkref.layout.boxes import Box, Face
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.problems import located_at
from inkref.zendo.board import Play
from inkref.zendo.play.actions import Attempt, Payment, Propose, Summarise
from inkref.zendo.play.moves import parse_move
from inkref.zendo.play.referee import Step, apply, play_written
from inkref.zendo.play.state import GameState, seat_game

_ROUND_KEYS = Keys("a worked round", "official players panels")
_TREE_KEYS = Keys("a tree of a worked round", "title tree", "text")
_PANEL_KEYS = Keys("a panel of a worked round", "moves", "title text")
_MOST_PLAYERS, _MOST_PANELS, _MOST_MOVES = 4, 6, 8
_GAP = 3


def round_figure(node: Node, job: Job) -> Face:
    """The official rule and the players' trees in a row, and then the panels, two abreast."""
    keys = node.fields(_ROUND_KEYS, job.problems)
    official, *players = (
        each.fields(_TREE_KEYS, job.problems)
        for each in (keys["official"], *keys["players"].items(_MOST_PLAYERS))
    )
    with located_at(keys["players"].spot):
        names = [player["title"].text() for player in players]
        game = seat_game(names, summary_in(official["tree"], job))
    trees = [tree_panel(captions(official), game.official, 0, job)]
    for seat, player in enumerate(players):
        summary = summary_in(player["tree"], job)
        with located_at(player["tree"].spot):
            game = apply(game, Summarise(seat, summary)).after
        trees.append(tree_panel(captions(player), summary, game.tokens[seat], job))
    panels = []
    for number, panel in enumerate(keys["panels"].items(_MOST_PANELS), 1):
        texts = panel.fields(_PANEL_KEYS, job.problems)
        steps = _play(texts["moves"], game)
        game = steps[-1].after
        fields = {**captions(texts), **_move_fields(steps), "number": number}
        panels.append(job.design.template(templates.MOVE).front(fields))
    return _arranged(row_of_trees(trees, job), panels, job.translation.right_to_left)


def _play(moves: Node, game: GameState) -> list[Step]:
    written = []
    for node in moves.one_or_more(_MOST_MOVES):
        with located_at(node.spot):
            written.append((parse_move(node.text(), game.names), node.spot))
    if not written:
        raise moves.refusal(
            "rulebook-block", "this panel has no moves", "Write one, such as “Ann red c3”."
        )
    return [step for step, _ in play_written(game, written)]


def _move_fields(steps: Sequence[Step]) -> Fields:
    """The last play that was tried or proposed is the one in the frame, and the one judged."""
    game = steps[-1].after
    pieces, anti_pieces = set(game.board.pieces()), set(game.anti_pieces)
    play: Play | None = None
    rulings: list[Fields] = []
    for before, action, _, _ in reversed(steps):
        if isinstance(action, Attempt | Propose):
            play, rulings = action.play, _rulings(action.play, before)
            (anti_pieces if action.negative else pieces).add(play)
            break
    payments = [_payment(each, game) for step in steps for each in step.payments]
    return {
        "pieces": position_fields(sorted(pieces), play, anti_pieces=sorted(anti_pieces)),
        "rulings": rulings,
        "payments": Phrase.joined(" ", *payments),
        "players": [{"name": Phrase(name), "tokens": held} for name, held in game.scores.items()],
        "count": len(game.names),
    }


def _rulings(play: Play, game: GameState) -> list[Fields]:
    trees = [game.official, *map(game.summary_of, game.seats)]
    return [
        {"name": Phrase(name), "verdict": verdict_on(play, tree, game.board)}
        for name, tree in zip(("Rule", *game.names), trees, strict=True)
    ]


def _payment(payment: Payment, game: GameState) -> Phrase:
    payer = Phrase(game.names[payment.payer])
    if not payment.paid:
        return Phrase("{payer} has no token to pay.", {"payer": payer})
    if payment.payee is None:
        return Phrase("{payer} pays the bank 1.", {"payer": payer})
    payee = Phrase(game.names[payment.payee])
    return Phrase("{payer} pays {payee} 1.", {"payer": payer, "payee": payee})


def _arranged(trees: Face, panels: Sequence[Face], right_to_left: bool) -> Face:
    boxes: list[Box] = [trees.placed(0, 0)]
    bottom = trees.height
    for number, panel in enumerate(panels):
        row, column = divmod(number, 2)
        top = trees.height + _GAP + row * (panel.height + _GAP)
        boxes.append(panel.placed((column ^ right_to_left) * (trees.width - panel.width), top))
        bottom = top + panel.height
    return Face(trees.width, bottom, tuple(boxes))
