"""One run of `inkref pdf`: every file is written, or none is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from inkref.kits import box, first_game, start_page
from inkref.kits.kit import Job, Kit
from inkref.kits.print_advice import advice_on
from inkref.kits.print_log import PrintLog, log_path, read_print_logs
from inkref.layout.boxes import Document
from inkref.layout.design import CARD_PAPER, Design
from inkref.layout.pages.changes import changes_in, fingerprints
from inkref.layout.pages.pagination import Side, paginate, sides_of
from inkref.layout.pages.parts import Part
from inkref.layout.pages.printing import Printing
from inkref.layout.pages.single import single_pages
from inkref.layout.safe_zone import check_safe_zone
from inkref.layout.sizes import CardSize
from inkref.layout.translation.reading import report_lacking
from inkref.problems import Spot
from inkref.render.pdf import render_pdf
from inkref.storage import Batch, all_or_none

Wanted = Mapping[str, Sequence[str] | None]
"""The parts wanted from each kit, each in its own file. None is the whole kit in one."""


@dataclass(frozen=True)
class Order:
    """Where the files go, and how to print."""

    folder: Path
    printing: Printing
    changed_only: bool = False
    sizes: Mapping[str, CardSize] = field(default_factory=dict)
    """For a kit that has a card size of its own."""
    first_game_for: int | None = None
    """A number of players, to print just what their first game needs."""
    with_box: bool = False


@dataclass
class PrintResult:
    pages: dict[Path, int] = field(default_factory=dict)
    new: list[str] = field(default_factory=list)
    take_out: list[str] = field(default_factory=list)


def print_run(
    wanted: Wanted, order: Order, job: Job, earlier: Mapping[str, PrintLog] | None = None
) -> PrintResult:
    """Changes are counted from the `earlier` logs, or else from the last run into the folder."""
    latest = read_print_logs(order.folder, wanted)
    earlier = earlier or latest
    if order.changed_only and not any(log.parts for log in earlier.values()):
        message = "nothing was printed into this folder yet, so all is new"
        job.problems.warn("print-log-missing", message, Spot(str(order.folder)))
    # A first game prints only some of the cards, so it too must suit those in hand.
    is_same_deal = any(log.keyword_cards and log.seed == job.seed for log in latest.values())
    adds_to_deck = order.changed_only or bool(order.first_game_for and is_same_deal)
    job = replace(job, earlier=latest, keep_cards=job.keep_cards or adds_to_deck)
    result = PrintResult()
    documents: dict[tuple[str, str], Document] = {}
    logs = {}
    for game, names in wanted.items():
        kit = job.kits[game]
        printing = replace(order.printing, size=order.sizes.get(game, order.printing.size))
        with job.problems.collecting():
            job.design.resize(printing.dimensions)
            parts = job.parts(kit, names) if names is None or names else []
            boxes = [box.boxes(kit, parts, job, printing)] if order.with_box else []
            if order.first_game_for:
                parts = [first_game.first_share(part, order.first_game_for) for part in parts]
            logs[game] = kit.remember(job, parts, _logged(parts, earlier[game], order))
            if order.changed_only:
                parts = [_changed(p, logs[game], earlier[game], order, result) for p in parts]
            if order.first_game_for:
                opening = (
                    start_page.opening_pages(kit, job, printing) if kit.opens_first_game else []
                )
                files = files_of(game, [first_game.as_one_part(parts, opening)], whole=False)
            else:
                files = files_of(game, parts, names is None, order.changed_only)
            for stem, contents in (files | files_of(game, boxes, whole=False)).items():
                whole = stem == game
                made = documents_of(kit, contents, job, printing, whole)
                documents |= {(stem, paper): document for paper, document in made.items()}
            if order.printing.paper == CARD_PAPER:
                check_safe_zone(parts, job.layouts, job.problems)
    job.problems.raise_errors()
    if order.printing.size:
        job.design.report_unused_size()
    report_lacking(job.translation, job.content, job.problems)
    with all_or_none() as batch:
        for (stem, paper), document in documents.items():
            if document.pages:
                path = _stage(batch, document, job.design, order.folder, stem, paper)
                result.pages[path] = len(document.pages)
                for advice in advice_on(document, paper, job.design):
                    job.problems.note(str(path), advice)
        for game, log in logs.items():
            batch.write(log_path(order.folder, game), log.as_bytes())
    return result


def document_of(
    kit: Kit, parts: Sequence[Part], job: Job, printing: Printing, with_start_page: bool = False
) -> Document:
    if printing.paper == CARD_PAPER:
        return single_pages(kit.title, parts, job.design, printing)
    placed: list[tuple[Part, list[Side]]] = []
    for part in joined(parts) if with_start_page else parts:
        with job.problems.collecting():
            placed.append((part, sides_of(part, job.design, printing)))
    chapters = [(part.title, sides) for part, sides in placed]
    if with_start_page and kit.has_start_page:
        chapters.insert(0, (start_page.TITLE, start_page.start_sides(kit, placed, job, printing)))
    return paginate(kit.title, chapters, job.design, printing)


def joined(parts: Sequence[Part]) -> list[Part]:
    """The parts as a whole kit prints them: a small one shares the sheets of the one before."""
    result: list[Part] = []
    for part in parts:
        if part.joined_title and result:
            piles = [*result[-1].piles, *part.piles]
            result[-1] = replace(result[-1], title=part.joined_title, piles=piles)
        else:
            result.append(part)
    return result


def documents_of(
    kit: Kit, parts: Sequence[Part], job: Job, printing: Printing, whole: bool
) -> dict[str, Document]:
    """One for each paper. A kit at its own size is laid out once for both A4 and Letter."""
    papers = printing.papers
    sizes = {pile.size for part in parts for pile in part.piles if pile.cutouts}
    if not printing.bleed and all(job.design.keeps_to_area(sizes, paper) for paper in papers):
        shared = document_of(kit, parts, job, replace(printing, paper=None), whole)
        return dict.fromkeys(papers, shared)
    return {
        paper: document_of(kit, parts, job, replace(printing, paper=paper), whole)
        for paper in papers
    }


def files_of(
    game: str, parts: list[Part], whole: bool, changed: bool = False
) -> dict[str, list[Part]]:
    """The parts that go in each file, by the start of its name."""
    ending = "-changed" if changed else ""
    if whole:
        return {game + ending: parts}
    return {f"{game}-{part.name}{ending}": [part] for part in parts}


def _logged(parts: Sequence[Part], earlier: PrintLog, order: Order) -> PrintLog:
    printed = {part.name: fingerprints(part) for part in parts}
    if order.first_game_for:  # Its cutouts join those in hand, and replace none.
        for part in parts:
            before = earlier.parts.get(part.name, [])
            new, _ = changes_in(part, printed[part.name], before, order.printing.backs != "none")
            printed[part.name] = before + fingerprints(new)
    return replace(earlier, parts=earlier.parts | printed)


def _changed(
    part: Part, log: PrintLog, earlier: PrintLog, order: Order, result: PrintResult
) -> Part:
    before = earlier.parts.get(part.name, [])
    new, take_out = changes_in(part, log.parts[part.name], before, order.printing.backs != "none")
    result.take_out += take_out
    result.new += [cutout.name for cutout in new.cutouts]
    return new


def write_document(
    document: Document, design: Design, folder: Path, stem: str, paper: str | None
) -> list[Path]:
    """Writes it on the one paper, or else on both, and returns the files."""
    design.problems.raise_errors()
    with all_or_none() as batch:
        papers = Printing(paper=paper).papers
        return [_stage(batch, document, design, folder, stem, each) for each in papers]


def _stage(
    batch: Batch, document: Document, design: Design, folder: Path, stem: str, paper: str
) -> Path:
    path = folder / f"{stem}-{paper}.pdf"
    size = document.area if paper == CARD_PAPER else design.paper_size(paper)
    batch.write(path, render_pdf(document, size))
    return path
