"""Previews of the cards and the sheets as SVG, and their problems, for the studio's pages."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from inkref.content.deck.cards import Deck, DeckCard
from inkref.files.tables.headed import WORKBOOK_ENDINGS
from inkref.kits.deck.maker import LayOut, Pick
from inkref.kits.lint import lint_kit
from inkref.kits.print_run import documents_of, files_of
from inkref.layout.boxes import Face, Group, Transform
from inkref.layout.ink import Inker
from inkref.layout.pages.parts import Cutout
from inkref.problems import InputError, Problem, Problems, Spot
from inkref.render.svg import render_svg
from inkref.studio.deck_proofs import (
    CARDS_ON_A_PAGE,
    DeckPage,
    Row,
    cells_by_spot,
    guess_in,
    pages_for,
    tables_of,
)
from inkref.studio.project import Project
from inkref.studio.retyping import LastPage
from inkref.studio.settings import printing_of
from inkref.studio.subjects import Subject
from inkref.studio.wording import reworded
from inkref.table.session.form import Json

_MOST_PROBLEMS = 200
_MOST_IN_A_REPORT = 8

Draw = Callable[[Face], str]


class _OvertakenError(Exception):
    pass


class Proofs:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._last: dict[str, LastPage] = {}
        """At most one, by its deck's name."""

    def page_of(self, subject: Subject, page: int, typed: str, row: Row | None) -> Json:
        """A deck's page that has the `row`, or a game's with the cards that are `typed` first."""
        inputs = {"stamp": f"{self._project.stamp()} {sorted(subject.settings.values())}"}
        # It is taken out while in use, since two tabs may ask at once.
        last = self._last.pop(subject.name, None)
        if last and row and row.is_alone and (card := last.retyped(row.line)):
            self._last = {subject.name: last}
            return {"cards": [card]} | inputs
        try:
            return self._page_of(subject, DeckPage(page, row), typed) | inputs
        except _OvertakenError:
            self._last = {subject.name: last} if last else {}
            return {"isOvertaken": True}

    def _page_of(self, subject: Subject, page: DeckPage, typed: str) -> Json:
        problems, project = Problems(), self._project
        shown: Json = {"cards": [], "back": None, "page": 0, "pages": 1, "total": 0}
        pick = _until_a_save(page.pick, project) if page.row and page.row.gives_way else page.pick
        with problems.collecting():
            cards, drawn = _laid_out(subject.picking(pick), project, problems)
            if (deck := page.deck) and (lay_out := page.lay_out):
                shown = _deck_page(deck, page, cards, drawn)
                last = LastPage(deck, lambda card: _deck_card(card, lay_out(card), drawn))
                self._last = {subject.name: last}
            else:
                shown = _game_page(cards, page.number, typed, drawn)
        return shown | account_of(problems, project, page.deck)


def cards_named(subject: Subject, project: Project, names: Sequence[str]) -> Json:
    """The cards that have these names or keywords, in that order."""
    with suppress(InputError):  # The preview says what is wrong.
        every, drawn = _laid_out(subject, project, Problems())
        by_name = {name: card for card, _ in every for name in card.name.split(" / ")}
        cards = list({id(by_name[n]): by_name[n] for n in names if n in by_name}.values())
        return {
            "cards": [{"name": c.name, "svg": drawn(c.front)} for c in cards[:_MOST_IN_A_REPORT]]
        }
    return {"cards": []}


def sheets_of(subject: Subject, project: Project) -> list[Face]:
    """Each page that “Download the PDF” would give, on its paper."""
    problems, printing, kit = Problems(), printing_of(subject.settings), subject.kit
    job = subject.job(project, problems, is_for_screen=True)
    job.design.resize(printing.dimensions)
    sheets = []
    for parts in files_of(kit.name, job.parts(kit, kit.card_parts), whole=False).values():
        [(paper, document)] = documents_of(kit, parts, job, printing, whole=False).items()
        for page in document.pages:
            width, height = page.size or job.design.paper_size(paper)
            across, down = page.size or document.area
            middle = Transform(1, 0, 0, 1, (width - across) / 2, (height - down) / 2)
            sheets.append(Face(width, height, (Group(page.boxes, middle),)))
    if problems.has_errors:
        raise InputError(*(reworded(each) for each in problems if each.severity == "error"))
    return sheets


def check_of(subject: Subject, project: Project) -> Json:
    """All that `lint` finds. It leaves a deck that changes meanwhile, to hold up no preview."""
    problems, saves, decks = Problems(), project.saves, []

    def every_card(deck: Deck, _: LayOut) -> list[DeckCard]:
        decks.append(deck)
        return deck.cards

    with suppress(_OvertakenError), problems.collecting():
        subject = subject.picking(_until_a_save(every_card, project))
        job = subject.job(project, problems)
        job.design.resize(printing_of(subject.settings).dimensions)
        lint_kit(subject.kit, job, subject.kit.card_parts)
    return account_of(problems, project, *decks) | {"isOvertaken": project.saves != saves}


def account_of(problems: Problems, project: Project, deck: Deck | None = None) -> Json:
    """Each problem has the `cells` that it is about. Where only a row is known, `at` is null."""
    found = sorted(problems, key=lambda one: (one.severity, one.spot.place))
    places = cells_by_spot(deck) if deck and found else {}

    def cell(spot: Spot) -> Json:
        return places.get(spot) or {"sheet": "", "line": spot.line, "at": None}

    def for_the_screen(problem: Problem) -> Json:
        file = problem.spot.file
        spots = [each.spot for each in (problem, *problem.others) if each.spot.line]
        if Path(file or "").suffix.casefold() in WORKBOOK_ENDINGS:  # Its grid lacks rows left out.
            spots = [spot for spot in spots if spot in places]
        cells = [cell(spot) for spot in spots if spot.file == file]
        return reworded(problem).as_json() | {
            "file": file and project.name_of(file),
            "cells": cells,
            "guess": deck and guess_in(problem, deck),
        }

    return {
        "notes": [note.message for note in problems.notes],
        "problems": list(map(for_the_screen, found[:_MOST_PROBLEMS])),
        "moreProblems": max(len(found) - _MOST_PROBLEMS, 0),
    }


def _until_a_save(pick: Pick, project: Project) -> Pick:
    """The same cards, unless the project is saved while they are laid out."""
    saves = project.saves

    def cards(deck: Deck, lay_out: LayOut) -> Iterator[DeckCard]:
        for card in pick(deck, lay_out):
            if project.saves != saves:
                raise _OvertakenError
            yield card

    return cards


def _laid_out(
    subject: Subject, project: Project, problems: Problems
) -> tuple[list[tuple[Cutout, int]], Draw]:
    """Each card once, with its copies; and how to draw a face in the chosen ink."""
    job, printing = (
        subject.job(project, problems, is_for_screen=True),
        printing_of(subject.settings),
    )
    job.design.resize(printing.dimensions)
    cutouts = [
        one for part in job.parts(subject.kit, subject.kit.card_parts) for one in part.cutouts
    ]
    inker, copies = Inker(printing.ink, job.design.theme.palette["ink"]), Counter(map(id, cutouts))
    different = {id(one): one for one in cutouts}  # Copies of a card are one object.
    return (
        [(one, copies[key]) for key, one in different.items()],
        lambda face: render_svg(face._replace(boxes=inker.redraw(face.boxes))),
    )


def _game_page(cards: list[tuple[Cutout, int]], page: int, typed: str, drawn: Draw) -> Json:
    def nearness(cutout: Cutout) -> int:
        return max(len(name) * (name in typed) for name in cutout.name.split(" / "))

    cards = sorted(cards, key=lambda pair: nearness(pair[0]), reverse=True)
    pages = pages_for(len(cards))
    page = min(page, pages - 1)
    back = next((cutout.back for cutout, _ in cards if cutout.back), None)
    shown = [
        {"name": one.name, "copies": copies, "svg": drawn(one.front), "isNear": nearness(one) > 0}
        for one, copies in cards[page * CARDS_ON_A_PAGE :][:CARDS_ON_A_PAGE]
    ]
    total = sum(copies for _, copies in cards)
    return {
        "cards": shown,
        "back": back and drawn(back),
        "page": page,
        "pages": pages,
        "total": total,
    }


def _deck_page(deck: Deck, page: DeckPage, cards: list[tuple[Cutout, int]], drawn: Draw) -> Json:
    usual = next((cutout.back for cutout, _ in cards), None)
    shown = []
    for card, cutout in page.with_cutouts([cutout for cutout, _ in cards]):
        one = _deck_card(card, cutout, drawn)
        if cutout and cutout.back and cutout.back != usual:
            one["back"] = drawn(cutout.back)
        shown.append(one)
    return {
        "cards": shown,
        "back": usual and drawn(usual),
        "page": page.number,
        "pages": pages_for(len(deck.cards)),
        "total": sum(card.copies for card in deck.cards),
        "tables": tables_of(deck),
    }


def _deck_card(card: DeckCard, cutout: Cutout | None, drawn: Draw) -> Json:
    about = {"name": card.name, "copies": card.copies, "sheet": card.group, "line": card.spot.line}
    return about | {"svg": cutout and drawn(cutout.front)}
