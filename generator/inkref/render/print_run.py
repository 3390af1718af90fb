"""One run of `inkref pdf`: every file is written, or none is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from inkref.content.print_log import PrintLog, log_path
from inkref.layout.binding import Printing
from inkref.layout.boxes import Document
from inkref.layout.changes import changes_in, fingerprints
from inkref.layout.dealing import words_on
from inkref.layout.design import PAPERS, Design
from inkref.layout.documents import document_of
from inkref.layout.kit import PARTS, build_parts
from inkref.layout.materials import Materials
from inkref.layout.parts import Part
from inkref.render.pdf import render_pdf
from inkref.storage import Batch, writing_together


@dataclass(frozen=True)
class Order:
    """`parts` has the parts wanted from each game, each in its own file. None is the whole kit."""

    parts: Mapping[str, Sequence[str] | None]
    papers: Sequence[str]
    folder: Path
    printing: Printing
    changed_only: bool = False


@dataclass
class Outcome:
    pages: dict[Path, int] = field(default_factory=dict)
    new: list[str] = field(default_factory=list)
    take_out: list[str] = field(default_factory=list)


def print_run(order: Order, materials: Materials, earlier: Mapping[str, PrintLog]) -> Outcome:
    """`earlier` holds each game's log from the last run into the folder."""
    outcome = Outcome()
    documents: dict[str, Document] = {}
    logs = {}
    for game, names in order.parts.items():
        with materials.problems.collecting():
            parts = build_parts(game, names or PARTS[game], materials)
            logs[game] = _log(parts, materials, earlier[game])
            if order.changed_only:
                parts = [_changed(p, logs[game], earlier[game], order, outcome) for p in parts]
            for stem, contents in _files(game, parts, names is None, order.changed_only).items():
                opening = names is None and not order.changed_only
                documents[stem] = document_of(game, contents, materials, order.printing, opening)
    materials.problems.raise_errors()
    with writing_together() as batch:
        for stem, document in documents.items():
            if document.pages:
                paths = _stage(batch, document, materials.design, order.folder / stem, order.papers)
                outcome.pages |= dict.fromkeys(paths, len(document.pages))
        for game, log in logs.items():
            batch.write(log_path(order.folder, game), log.as_bytes())
    return outcome


def _files(game: str, parts: list[Part], whole: bool, changed: bool) -> dict[str, list[Part]]:
    ending = "-changed" if changed else ""
    if whole:
        return {game + ending: parts}
    return {f"{game}-{part.name}{ending}": [part] for part in parts}


def _log(parts: list[Part], materials: Materials, earlier: PrintLog) -> PrintLog:
    log = replace(earlier, parts=earlier.parts | {part.name: fingerprints(part) for part in parts})
    if any(part.name == "cards" for part in parts):
        cards = [words_on(card) for card in materials.keyword_cards]
        return replace(log, seed=materials.seed, keyword_cards=cards)
    return log


def _changed(part: Part, log: PrintLog, earlier: PrintLog, order: Order, outcome: Outcome) -> Part:
    before = earlier.parts.get(part.name, [])
    changes = changes_in(part, log.parts[part.name], before, order.printing.backs != "none")
    outcome.take_out += changes.take_out
    outcome.new += [cutout.name for pile in changes.part.piles for cutout in pile.cutouts]
    return changes.part


def write_document(
    document: Document, design: Design, folder: Path, stem: str, paper: str | None
) -> list[Path]:
    """On the one paper, or else on both."""
    design.problems.raise_errors()
    with writing_together() as batch:
        return _stage(batch, document, design, folder / stem, [paper] if paper else PAPERS)


def _stage(
    batch: Batch, document: Document, design: Design, stem: Path, papers: Sequence[str]
) -> list[Path]:
    paths = [stem.with_name(f"{stem.name}-{paper}.pdf") for paper in papers]
    for path, paper in zip(paths, papers, strict=True):
        batch.write(path, render_pdf(document, design.papers[paper]))
    return paths
