"""The rules and Record of the So Clover! kit, and the check that it is enough for a table."""

import re
from collections.abc import Sequence

from inkref.clover.cards import SPACES, WORDS_ON_A_CARD
from inkref.clover.deal import check_enough_keywords
from inkref.clover.legends import Legend
from inkref.content.clover.keywords import family_problems
from inkref.files.nodes import Keys, Node
from inkref.kits.clover import keyword_cards
from inkref.kits.clover.templates import (
    AID,
    BOARD,
    CARD,
    LEGENDS,
    NAME,
    SCREEN,
    board_fields,
    card_fields,
)
from inkref.kits.kit import Job
from inkref.kits.rulebook import rulebook_pages
from inkref.layout.boxes import Face
from inkref.layout.design import Design
from inkref.layout.pages.parts import Part, plain_pile, whole_page
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase, SourcedText, without_notes
from inkref.problems import Spot, located_at, refusal

_CLOVER_KEYS = Keys("a clover figure", "cards clues")
_CARD_CORNERS = ((-1, -1), (0, -1), (0, 0), (-1, 0))
_LEGENDS_ON_A_PAGE = 20
_COLUMNS = ("date", "names", "players", "decoys", "score", "maximum")
_COMMA = re.compile("[,;،、，]")


def check_keywords_and_boards(job: Job) -> None:
    """Too few of either for the job's players is an error."""
    keywords = keyword_cards.keywords(job)
    family_problems(keywords, job.problems)
    if job.players is None or not keywords:
        return
    with job.problems.collecting(), located_at(Spot(keywords[-1].spot.file)):
        check_enough_keywords(len(keywords), job.players)
    board = job.design.template(BOARD)
    if board.copies < job.players:
        message = f"{job.players} players need a board each, and the kit has {board.copies}"
        raise refusal("boards-too-few", message, board.copies_spot, "Raise its “copies”.")


def rules(job: Job) -> Part:
    steps = {"steps": [{"step": Phrase.of(step)} for step in job.rulebook(NAME).aid]}
    piles = [
        plain_pile(job.design.template(AID), "player aid", steps),
        plain_pile(job.design.template(SCREEN), "screen", steps),
    ]
    pages, first_pages = rulebook_pages(job.kits[NAME], job)
    return Part("rules", "Rules", piles, pages, first_pages=first_pages)


def legends(job: Job, games: Sequence[Legend] = ()) -> Part:
    starts = range(0, len(games) or 1, _LEGENDS_ON_A_PAGE)
    pages = [_legends_page(games[at : at + _LEGENDS_ON_A_PAGE], job.design) for at in starts]
    return Part("legends", "Record of Legends", pages=pages)


def _legends_page(games: Sequence[Legend], design: Design) -> Face:
    rows: list[Fields] = [
        {column: getattr(game, column) for column in _COLUMNS} | {"names": ", ".join(game.names)}
        for game in games
    ]
    rows += [dict.fromkeys(_COLUMNS, "")] * (_LEGENDS_ON_A_PAGE - len(rows))
    return whole_page(design.template(LEGENDS), {"rows": rows}, design.room)


def clover_figure(node: Node, job: Job) -> Face:
    """A board with its four clues, and four cards clockwise from the top left."""
    keys, design = node.fields(_CLOVER_KEYS, job.problems), job.design
    clues = _example_words(keys["clues"], "clues, clockwise from the top. Make up your own", job)
    board = design.template(BOARD).front(board_fields(clues))
    boxes = list(board.boxes)
    places = zip(_CARD_CORNERS, SPACES, _four(keys["cards"]), strict=True)
    for (across, down), place, words in places:
        fields = card_fields(_example_words(words, f"{place} card, clockwise from the top", job))
        card = design.template(CARD).front(fields)
        x, y = board.width / 2 + across * card.width, board.height / 2 + down * card.height
        boxes.append(card.placed(x, y))
    return board._replace(boxes=tuple(boxes))


def _example_words(node: Node, what: str, job: Job) -> list[SourcedText]:
    """The four are one text to translate, since links between words are lost word by word."""
    words = [SourcedText.of(word) for word in _four(node)]
    english = f"{', '.join(word.text for word in words)} {{# the example’s {what}}}"
    wording = job.translation.wording(Phrase(english, {}, node.spot))
    if wording is None:
        return words
    translated = [word.strip() for word in _COMMA.split(without_notes(wording.text))]
    if len(translated) != WORDS_ON_A_CARD or not all(translated):
        message = f"the example needs four words here, and this has {sum(map(bool, translated))}"
        raise refusal(
            "rulebook-block", message, wording.spot, "Write four, with commas between them."
        )
    return [SourcedText(word, wording.spot) for word in translated]


def _four(node: Node) -> list[Node]:
    if len(node.items()) != WORDS_ON_A_CARD:
        raise node.refusal(
            "rulebook-block", "expected a list of four here", "Give one for each side, clockwise."
        )
    return node.items()
